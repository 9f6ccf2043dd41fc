- id: proofreading.doubled-word
  reason: A word typed twice is easy to miss, above all across a line break.
  message: “{match}” says the word twice. Remove one.
  detector: doubled-words
  kind: wordiness
  catches: We rode to the the coast.
  allows: She had had enough of Bora Bora.
