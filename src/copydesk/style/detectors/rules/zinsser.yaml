zinsser.appended-prepositions:
  - message: The verb needs no help. Try “{replacement}” for “{match}”.
    swaps: {
      head up: head, heads up the: heads the, headed up: headed, continue on with: continue,
      continued on with: continued, meet up with: meet, met up with: met, face up to: face,
      test out: test, tested out: tested, start off with: start with, finish up: finish, separate out: separate,
    }
    after: '(?:(?<=up the)|(?<!head up)(?<!headed up)|(?= (?:the|an?|our) (?:\w+ )?(?:team|group|committee|project|department|office|unit|effort)\b))(?! of\b)'

zinsser.inflated-now:
  - message: Try “{replacement}” for “{match}”.
    swaps:
      at (this|the present) (point|moment) in time: now
      at the (present|current) (time|moment): now
      at this juncture: now

zinsser.propping-adverbs:
  - message: “{match}” leans on its adverb. Find a verb that needs none.
    phrases:
      - (ran|walked|looked|ate) (quickly|slowly|rapidly|swiftly|hurriedly)
      - (said|spoke) (softly|quietly|loudly|angrily)
      - (whispered|murmured|tiptoed) (softly|quietly)
      - (shouted|yelled|screamed|blared) loudly
      - (smiled|grinned) (happily|widely|broadly)
      - (clenched|gripped|clutched) tightly

zinsser.little-qualifiers:
  - message: “{match}” is one of {count} small qualifiers here. Cut it, and say the thing.
    phrases: [a (|little )bit, rather, pretty much, somewhat, fairly, (sort|kind) of, in a sense, quite]
    unless_before: '(?:\b(?:would|or|but|not|the|this|that|what|which|any|some|a|an|every|same|one|\w+ed|different|new|special|other|right|wrong|of|\w+''s)|''d|n''t) '
    after: '(?= [a-z])(?! (?:than|of|an?|the|like|to|as|more|and|some|in|by|with)\b)'
    weight: 0.6
    min_count: 2
    min_rate: 4

zinsser.stock-leads:
  - message: “{match}” could open any piece. Open with what is particular to this one.
    phrases:
      - ^(have you ever wondered|did you know that|imagine a world|picture this|it was a dark and stormy|since the dawn of|since the beginning of time|throughout history)
      - (webster's|the dictionary|merriam-webster) defines
      - ^in today's (|fast-paced |digital |modern |competitive |interconnected |ever-changing |busy )(world|age|era|society|landscape)

zinsser.exclamation:
  - message: This is one of {count} exclamation marks. Let the words carry the surprise.
    kind: structure
    pattern: '!(?<=[a-z]!)!*(?=\s|$)'
    weight: 0.5
    min_count: 2
    min_rate: 5

zinsser.business-buzzwords:
  - message: “{match}” is office jargon. Say what will be done.
    phrases: [
      (touch|touched|touching) base, (circle|circling|circled) back, learnings, synerg(y|ies|istic), value-add,
      leverag(e|es|ed|ing) (our|the|their|your|its|existing), (move|moves|moving) the needle, core competenc(y|ies),
      best-in-class, best-of-breed, thought leader(|s|ship), paradigm shift, mission-critical, boil the ocean,
      (ideate|ideating), operationali(s|z)(e|ed|ing), incentivi(s|z)(e|ed|es|ing), impactful, actionable insights,
      take (this|it) offline, win-win, ^going forward, on a going-forward basis, results-driven, value proposition,
    ]
    unless_before: '\b(?:financial|operating) '

zinsser.journalese:
  - message: “{match}” lives only in headlines. Use the word that people say.
    skip_names: true
    phrases: [
      famed, (beef|beefs|beefed|beefing) up, (slams|slammed|blasts|blasted) (plans|critics|the decision|the proposal|the government),
      embattled, (sparked|sparks) (outrage|fury|controversy|fears), eleventh-hour, war of words, hot-button, mulls,
      (sent|sends|sending) shock(| )waves, cash-strapped, tight-lipped, (raised|raising) eyebrows,
    ]

zinsser.travelese:
  - message: “{match}” comes from the brochure. Give a detail that only this place has.
    skip_names: true
    phrases: [
      nestled (in|among|between|amid), quaint, hidden gem(|s), picturesque, off the beaten (path|track),
      (breathtaking|stunning|sweeping) (view|views|vistas|scenery), sun-(drenched|kissed|dappled), must-(see|visit),
      steeped in (history|tradition), (city|land) of contrasts, where old meets new, bustling (streets|market|markets|city|metropolis),
    ]

zinsser.no-condescension:
  - message: “{match}” talks down to the reader. Give the fact or the step alone.
    phrases:
      - don't worry your (|pretty |little |pretty little )head
      - (as any child knows|even a child can|any fool can|as you should know|as everyone knows|it's not rocket science|easy peasy)

zinsser.stop-when-done:
  - message: “{match}” cranks up a summary. Stop when the material does.
    phrases: ["^(in conclusion|in summary|to sum up|to summarise|to summarize|to conclude|in closing|all in all|to wrap up),"]
