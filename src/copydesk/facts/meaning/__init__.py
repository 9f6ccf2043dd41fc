"""A judge reads every changed passage. Not named `judge`, which would hide the function."""
