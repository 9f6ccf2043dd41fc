"""A copy desk for people who write with language models. The model writes; code referees."""

__version__ = "0.2.0"
