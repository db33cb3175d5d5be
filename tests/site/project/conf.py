extensions = ["gatetables"]
