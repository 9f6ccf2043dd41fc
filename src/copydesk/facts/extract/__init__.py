"""Read what a text states: words, figures, dates, names, and the markers that turn a claim."""
