"""An interpreter for the Python that gates are written in. It never imports or executes upstream's code."""
