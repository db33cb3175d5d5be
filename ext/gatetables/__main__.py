import sys

from gatetables.cli import main

sys.exit(main())
