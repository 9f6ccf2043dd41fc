"""The commands that learn a voice and write in it."""
