"""The command that edits a draft."""
