"""Do quotes support a sentence? The checks are those of a rewrite, made one way."""
