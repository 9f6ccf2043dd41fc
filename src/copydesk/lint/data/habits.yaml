# The terms of the tell score. Their weights are fitted, and kept in calibration.json.
- id: stock-language
  title: stock words and phrases
  advice: Say the specific thing that each one stands in for.
- id: formal-words
  title: formal or vague words
  advice: Each is fine alone; swap some for the word you would say aloud.
- id: participles
  title: trailing participle clauses
  advice: End the sentence at the comma, or give the clause its own subject.
- id: contrasts
  title: staged contrasts
  advice: State the claim without first denying one that nobody made.
- id: triads
  title: lists of three
  advice: Keep the items that matter, however many that is.
- id: dashes
  title: dashes
  advice: Use a comma or a full stop for most of them.
- id: connectives
  title: opening connectives
  advice: Let the order of the sentences carry the link.
- id: flourishes
  title: set-piece sentence shapes
  advice: Put the detail in a plain clause, or cut it.
- id: chat-moves
  title: moves of chat prose
  advice: Make the point without announcing it, rating it or vouching for it.
- id: reveals
  title: reveals after a colon
  advice: Put the point in the sentence, and keep the colon for lists and examples.
- id: shorthand
  title: signs for words
  advice: Write the word that each arrow, plus or slash stands for.
- id: bold
  title: bold labels and phrases
  advice: Drop the labels and write sentences. Keep bold for the one thing that must be seen.
- id: headings
  title: template headings
  advice: Name each section's subject, with no number, label or rule above it.
- id: formatting
  title: clipped and decorated bullets
  advice: Write connected sentences where the points depend on each other.
- id: even-rhythm
  title: even sentence lengths
  advice: Join two sentences, or cut one short.
  unit: "% variation"
  rule: rhythm.uniform-sentences
- id: commas
  title: clauses hung on commas
  advice: Turn some asides and add-ons into sentences, or drop them.
  rule: punctuation.commas
