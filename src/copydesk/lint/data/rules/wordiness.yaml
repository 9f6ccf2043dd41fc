# People pad as much as models do, so these are advice: none counts toward the tell score.

- id: wordiness.in-order-to
  kind: wordiness
  level: suggestion
  reason: “To” alone states a purpose.
  message: Write “{replacement}” for “{match}”.
  swaps: {in order to: to}
  safe: true
  # Only a verb can follow.
  unless_after: '(?! [\w\ufffc])| (?:the|an?|my|your|his|her|its|our|their|and|or|with|by|for|in|as|is|means|can)\b'
  # Things that are put or found in order; and verbs that would fuse with “to”, as in “have to”.
  unsafe_before: '\b(?:(?:put|puts|putting|keeps?|keeping|kept|gets?|getting|got|sets?|setting|arrang\w+|sort(?:s|ed|ing)?|list(?:s|ed|ing)?|rank\w*) (?:(?:them|things|everything|(?:\w+ ){0,2}(?:\w+[^\Ws]s|house|life|room|desk|paperwork)) )?(?:back )?|(?:(?<!this )(?<!that )(?<!which )(?<!it )(?:is|was)|are|were|be|been|(?:is|was|are|were|be|been|''s|seem(?:s|ed)?) (?:not|never|now|still|also|quite|hardly|entirely|perfectly|clearly)|(?:is|was|are|were)n''t|seem(?:s|ed)?|needs?|needed|ha(?:ve|s|d)|wants?|wanted|going|used|back|all) )'
  catches: We left early in order to catch the ferry.
  allows: The papers were in order to the last page.

- id: wordiness.the-fact-that
  kind: wordiness
  level: suggestion
  reason: One conjunction does the work of a phrase built on “the fact that”.
  message: Write “{replacement}” for “{match}”.
  swaps:
    (due to|owing to|because of|on account of) the fact that: because
    (despite|in spite of|notwithstanding) the fact that: although
  safe: true
  unsafe_before: '\b(?:credit|respect|attention|thanks|weight) (?:is |was )?'
  catches: The match was moved due to the fact that the pitch had flooded.
  allows: The fact that it flooded surprised nobody.

- id: wordiness.padding
  kind: wordiness
  level: suggestion
  reason: The shorter form means the same in every sentence.
  message: Write “{replacement}” for “{match}”.
  swaps:
    at this point in time: at this point
    at that point in time: at that point
    at this moment in time: at this moment
    until such time as: until
    during the course of: during
    each and every: every
    in close proximity to: close to
    for the simple reason that: because
  safe: true
  unless_after: '(?<=every) (?:other|of)\b|(?<=course of) (?:action|treatment|study|antibiotics)\b'
  catches: We will wait until such time as the paint is dry.
  allows: We will wait until the paint is dry.

- id: wordiness.big-quantity
  kind: wordiness
  level: suggestion
  reason: Once, the size is often the point. As a habit, it is padding.
  message: Try “{replacement}” for “{match}”.
  swaps:
    (a large number|a great number|a large quantity) of: many
    the (vast|great) majority of: most
  min_rate: 3
  catches: The vast majority of riders agree.
  allows: Most riders agree.

- id: wordiness.roundabout
  kind: wordiness
  level: suggestion
  reason: Several words stand where one would usually do. Read the sentence after swapping.
  message: Try “{replacement}” for “{match}”.
  swaps:
    in the event that: if
    (has|have) the (ability|capacity|capability) to: can
    in (light|view) of the fact that: because
    a sufficient (number|amount) of: enough
    (with regard|with regards|in regard|in regards|with reference) to: regarding
    for the purpose of: for
    at the present (time|moment): now
    in the not too distant future: soon
    on a daily basis: daily
    on a weekly basis: weekly
    on a monthly basis: monthly
    on a regular basis: regularly
    in a timely (manner|fashion): promptly
    prior to: before
    subsequent to: after
    in the vicinity of: near
    in excess of: over
    with the exception of: except for
    by means of: by
    so as to: to
    the question as to whether: whether
    as to whether: whether
    in the midst of: amid
    in spite of: despite
  # A statistician's prior is a noun.
  unless_after: '(?:(?<=\ba prior to)|(?<=\bthe prior to)|(?<=gaussian prior to)|(?<=uniform prior to)|(?<=midst of) \w+ing\b)'
  # “Can” cannot follow another helping verb.
  unless_before: '(?:\b(?:will|would|may|might|must|should|could|shall|can|to|not)|n''t|''ll|''d)(?: then| also| still| now| always| \w+ly)? |\b(?:do|does|did|will|would|should)(?: \w+){1,3} '
  catches: Call us in the event that the pump fails.
  allows: Call us if the pump fails.

- id: wordiness.buried-verb
  kind: wordiness
  level: suggestion
  reason: The action is hidden in a noun, and an empty verb props it up.
  message: Try “{replacement}” for “{match}”.
  swaps:
    make a decision: decide
    made a decision: decided
    (take into consideration|give consideration to): consider
    (conduct|carry out) an investigation (of|into): investigate
    (conduct|perform|carry out) an analysis of: analyse
    (come to|reach) the conclusion: conclude
    (came to|reached) the conclusion: concluded
    provide assistance to: help
    make use of: use
    makes use of: uses
    is indicative of: indicates
    is in need of: needs
    am of the opinion: think
    make an attempt: try
    put an emphasis on: stress
  unless_after: '(?<=conclusion)(?! that\b)|(?<=attempt)(?! to\b)|(?<=opinion)(?! that\b)|(?<=decision) (?:tree|log|record|table|matrix)\b'
  catches: The board will make a decision on Friday.
  allows: The board will decide on Friday.

- id: wordiness.redundant
  kind: wordiness
  level: suggestion
  reason: One of the words already holds the meaning of the other.
  message: “{match}” says it twice. Try “{replacement}”.
  swaps:
    end result: result
    final outcome: outcome
    past history: history
    advance planning: planning
    added bonus: bonus
    free gift: gift
    unexpected surprise: surprise
    basic fundamentals: fundamentals
    (general consensus|consensus of opinion): consensus
    absolutely essential: essential
    completely unanimous: unanimous
    very unique: unique
    revert back: revert
    repeat again: repeat
    collaborate together: collaborate
    combine together: combine
    any and all: all
    the reason is because: the reason is that
  catches: The end result was a lighter frame.
  allows: The result was a lighter frame.

- id: wordiness.utilize
  kind: wordiness
  level: suggestion
  reason: “Use” says the same in fewer syllables.
  message: Try “{replacement}” for “{match}”.
  swaps:
    utili(z|s)e: use
    utili(z|s)es: uses
    utili(z|s)ed: used
    utili(z|s)ing: using
  catches: The heater utilizes waste steam.
  allows: CPU utilization stayed low.
