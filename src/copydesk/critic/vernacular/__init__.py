"""The last stage that writes: move marker rates toward the idiolect, with no model."""
