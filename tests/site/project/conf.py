extensions = ["gatetables"]
templates_path = []  # a theme appends to the default list, which all builds in one process share
