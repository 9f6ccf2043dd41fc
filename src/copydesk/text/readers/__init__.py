"""One module for each format. Each has `read(builder)`, which walks `builder.source`."""
