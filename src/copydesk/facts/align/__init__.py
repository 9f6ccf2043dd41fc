"""Find the sentences, words and items of one text again in another."""
