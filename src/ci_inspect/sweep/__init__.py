"""Many runs from one file: models x tasks x conditions, in one process or on Ray."""
