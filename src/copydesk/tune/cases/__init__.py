"""The test cases that the user already has, and their way back out to other tools."""
