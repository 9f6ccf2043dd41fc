"""Learn from evaluations: the corpus, usage figures, calibration and improvement."""
