# Formatting and signs that do a sentence's work. A list, a table or a heading is no fault itself.

- id: formatting.bold-lead-ins
  kind: structure
  level: suggestion
  reason: Points that each start with a bold label break an explanation into slides.
  message: “{match}” is one of {count} bold labels. Write sentences, or drop the labels.
  habit: bold
  min_count: 3
  min_rate: 12
  detector: bold-lead-ins
  catches: |
    - **Speed:** it starts at once.
    - **Size:** it fits in a pocket.
    - **Price:** it costs a pound.
  allows: |
    - It starts at once.
    - It fits in a **small** pocket.
    - **Note:** it costs a pound.

- id: formatting.bold-phrases
  kind: structure
  level: suggestion
  reason: When many phrases are in bold, none stands out, and the reader skips the rest.
  message: “{match}” is one of {count} phrases in bold. Keep bold for the one that must be seen.
  habit: bold
  weight: 0.6
  min_count: 4
  min_rate: 25
  detector: bold-phrases
  catches: It is **fast**, and **small**, but **not cheap**, so **ask first**.
  allows: Click **Save**, then select **File**, choose **Print** and press **Enter**.

- id: formatting.labelled-headings
  kind: structure
  level: suggestion
  reason: A number or a label in front of each heading shows the outline, and delays the subject.
  message: “{match}” is one of {count} headings with a number or a label. Keep the half that informs.
  habit: headings
  min_count: 3
  min_rate: 6
  detector: labelled-headings
  catches: "## 1. Cost\n\n## 2. Risk\n\n## The catch: rust\n\n## Part 4: Next year"
  allows: "# Boilers: a buyer's guide\n\n## Cost\n\n## Risk\n\n## 3 ways to pay"

- id: formatting.ruled-headings
  kind: structure
  level: suggestion
  reason: A heading already starts a section, so a rule above it only adds clutter.
  message: “{match}” is one of {count} headings under a horizontal rule. Delete the rules.
  habit: headings
  min_count: 3
  min_rate: 4
  detector: ruled-headings
  catches: "Rent.\n\n---\n\n## Heat\n\n---\n\n## Wages\n\n---\n\n## Tax"
  allows: "Rent.\n\n---\n\nYears later, the rent had doubled."

- id: formatting.stock-headings
  kind: structure
  level: suggestion
  reason: Headings from a template show the outline of every such text, and nothing of this one.
  message: “{match}” is one of {count} stock headings. Say what the section claims.
  habit: headings
  weight: 2
  min_count: 2
  min_rate: 2
  scope: [heading]
  phrases:
    - (tl;dr|bottom line|key takeaways|final thoughts|wrapping up|the big picture|the road ahead|looking ahead)
    - key (benefits|features|insight|insights|considerations|findings|principles|lessons)
    - (the hidden cost|the takeaway|pro tips|the honest|the real|the core|the deeper|the lesson|the fix|the catch|the payoff|what actually)
    - (why it matters|why this matters|why this works|what it means for you|what this means|putting it all together)
  catches: "## Why it matters\n\nIt leaks.\n\n## Key takeaways"
  allows: "## The leak\n\nIt matters.\n\n## What the plumber said"

- id: formatting.fragment-bullets
  kind: structure
  level: suggestion
  reason: List after list of clipped phrases leaves the reader to work out how the points connect.
  message: “{match}” is one of {count} clipped bullets. Join related ones in a sentence.
  habit: formatting
  weight: 0.5
  min_count: 6
  min_rate: 120
  detector: fragment-lists
  catches: |
    - Lower running costs
    - Less noise at night
    - Simpler to repair

    But:

    - Slow on hills
    - Few charging points
    - Dear to insure
  allows: |
    - two cups of flour
    - a pinch of salt
    - one large egg

- id: formatting.emoji-lead-ins
  kind: structure
  level: suggestion
  reason: An emoji on each heading or bullet is decoration that readers link with chat output.
  message: One of {count} lines that open with an emoji or an arrow. Let the words lead.
  habit: formatting
  min_count: 3
  min_rate: 10
  detector: emoji-lead-ins
  catches: "## 🚀 Launch\n\n## 💡 Ideas\n\n## ✅ Done"
  allows: "## Launch\n\nWe did it 🚀"

- id: punctuation.signs
  kind: structure
  level: suggestion
  reason: A sign in place of a word is a note to oneself. An arrow may mean “becomes”, “causes” or “then”.
  message: “{match}” is one of {count} signs that stand for words. Write the word.
  habit: shorthand
  min_count: 3
  min_rate: 6
  detector: signs-for-words
  catches: Rain → mud, so boots + socks take ~2 days to dry.
  allows: Choose File → Print, and set the paper to 20 × 30 cm, since 2 + 2 = 4.

- id: punctuation.slashes
  kind: structure
  level: suggestion
  reason: A slash leaves the reader to guess whether “and” or “or” is meant.
  message: “{match}” is one of {count} slashed pairs. Write “and” or “or”, or choose one.
  habit: shorthand
  weight: 0.5
  min_count: 3
  min_rate: 8
  detector: slash-pairs
  catches: Check the doors/windows for rust/damp each spring/autumn.
  allows: Give it read/write access to /srv/www/files and/or docs/index.md.

- id: punctuation.label-dashes
  kind: structure
  level: suggestion
  reason: A few words, a dash and a gloss, line after line, are notes that were never written up.
  message: One of {count} glosses hung on a dash. Make each a sentence, or use a table.
  habit: dashes
  weight: 0.5
  min_count: 4
  min_rate: 20
  detector: label-dashes
  markers: [em-dash]
  catches: "- Rent — too high\n- Heat — rising\n- Wages — flat\n- Tax — due"
  allows: "- Rent is too high.\n- Heat is dearer."

- id: punctuation.colon-reveal
  kind: structure
  level: suggestion
  reason: Sentence after sentence that stops at a colon to unveil its point sounds like a sales pitch.
  message: “{match}” is one of {count} reveals after a colon. Say most of them straight.
  habit: reveals
  min_count: 3
  min_rate: 12
  detector: colon-reveals
  catches: >-
    The cause was simple: a loose wire. The fix was simpler: some black tape.
    One thing remains: the bill itself.
  allows: "Bring the following: a coat, a hat, a map, and some lunch."
