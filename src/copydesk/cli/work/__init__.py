"""The commands that write reports, run experiments and browse guides and models."""
