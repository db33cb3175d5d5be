"""The code that runs beside the engine, in the replay's environment. It imports nothing else of ours."""
