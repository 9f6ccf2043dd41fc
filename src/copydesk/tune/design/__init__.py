"""The design audit: what can be seen in a skill without running it."""
