"""The library of principles: the shipped guides, house guides and the free full texts."""
