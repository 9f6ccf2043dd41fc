"""Whether an agent would choose the skill: a test of its description."""
