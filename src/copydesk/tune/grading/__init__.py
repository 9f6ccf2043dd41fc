"""Run a skill on test inputs, and grade what it writes."""
