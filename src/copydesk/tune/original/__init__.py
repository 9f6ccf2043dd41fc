"""The skill as the user keeps it: reading it, changing a copy, and writing changes back."""
