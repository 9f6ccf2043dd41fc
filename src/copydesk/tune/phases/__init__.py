"""The phases of a run. Each can be entered again at any point, and skips what is done."""
