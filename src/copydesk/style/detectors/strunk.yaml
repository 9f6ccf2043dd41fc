strunk.the-fact-that:
  - lint: wordiness.the-fact-that
