"""What did a rewrite change? Each module here checks one kind of fact in two aligned texts."""
