"""The commands that check a draft."""
