"""The offline score: principles that code can detect."""
