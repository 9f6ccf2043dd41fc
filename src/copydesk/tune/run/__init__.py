"""Start a run, and move it from question to question."""
