lanham.prepositional-chains:
  - message: "{phrases} prepositional phrases run in a row. Find the action, and make it a verb."
    kind: structure
    detector: prepositional-chains

lanham.is-forms:
  - message: “{match}” has a verb hiding in it. Use that verb.
    phrases:
      - (is|are|was|were|am|be) (supportive|indicative|reflective|suggestive|illustrative|desirous|appreciative|dismissive|in need|in possession|in receipt|in violation) of
      - (is|are|was|were|am|be) in (agreement|compliance|conflict) with
      - (is|are|was|were|be) (reliant|dependent) (on|upon)
      - (is|are|was|were) of the (opinion|belief|view)

lanham.slow-windup:
  - message: “{match}” is a run-up. Begin with the statement.
    swaps:
      ^what (i|we) (would like|want|wish|am trying|are trying) to (say|point out|stress|emphasise|emphasize) (here |)is that: ""
      ^the (point|thing) (to be made|i want to make|to remember|to note) (here |)is that: ""
      ^(i|we) (would like|want|wish) to (point out|mention|stress|note) that: ""
      ^the fact of the matter is that: ""

lanham.compound-verbs:
  - message: “{match}” delays the verb that matters. Use that one alone.
    phrases: [(proceed|proceeds|proceeded) to, (is|are|was|were) in a position to, (take|takes|took) steps to]
    unless_after: ' (?:the|an?|their|his|her|its|our|your|step|section|trial|court|checkout|\d|\ufffc)'

lanham.official-style:
  - message: “{match}” is the voice of an office. Say it as one person to another.
    phrases: [
      pursuant to, (above|afore)(-referenced|-mentioned|mentioned), aforesaid, hereby, herewith, hereinafter,
      heretofore, (please |)be advised that, the undersigned, it has come to (our|my) attention, forthwith,
    ]

lanham.sentence-length:
  - message: "{run} sentences in a row have {low} to {high} words. Join two, or cut one short."
    kind: structure
    level: suggestion
    detector: even-sentences
    options: {run: 5, within: 0.08}

lanham.shapeless-sentence:
  - message: "{links} “and”s string this sentence together. Group its parts, and rank them."
    kind: structure
    detector: strung-sentences

lanham.polysyllabic-drone:
  - message: Long words run on without a rest in “{match}”. Put a short one among them.
    kind: structure
    detector: long-word-runs
