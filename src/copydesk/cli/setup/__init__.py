"""The commands that set copydesk up and connect it to other programs."""
