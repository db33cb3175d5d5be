"""The user's pip settings, read as pip reads them. pip itself need not be installed."""

import os
import sys
from configparser import RawConfigParser
from pathlib import Path

from platformdirs import PlatformDirs


def pip_settings() -> dict[str, str]:
    """Each option by its long name. The environment overrides the files."""
    parser = RawConfigParser()
    parser.read(_files(), encoding="utf-8")
    options = [item for section in ("global", "download") if section in parser for item in parser.items(section)]
    options += [(name.removeprefix("PIP_"), value) for name, value in os.environ.items() if name.startswith("PIP_")]
    return {name.lower().replace("_", "-"): value for name, value in options if value}


def _files() -> list[Path]:
    """From the lowest priority to the highest."""
    chosen = os.environ.get("PIP_CONFIG_FILE")
    if chosen == os.devnull:
        return []
    dirs = PlatformDirs("pip", appauthor=False, roaming=True, multipath=True)
    home = Path.home()
    system = [*dirs.site_config_dir.split(os.pathsep), "/etc"]
    user = [] if chosen else [f"{home}/.pip", f"{home}/.config/pip", dirs.user_config_dir]
    name = "pip.ini" if os.name == "nt" else "pip.conf"
    return [Path(folder, name) for folder in (*system, *user, sys.prefix)] + ([Path(chosen)] if chosen else [])
