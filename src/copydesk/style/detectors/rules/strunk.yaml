# Each principle has a list of lint rules, without id or reason; `lint:` borrows one of lint's own.
# Patterns see lower case, unless `match_case` is set. See docs/craft.md.

strunk.possessive:
  - message: “{match}” is not the possessive. Write “{replacement}”.
    swaps: {"it's own": its own, "its'": its, "your's": yours, "their's": theirs, "her's": hers, "our's": ours}
    unless_before: "'"
  - message: “{match}” needs an apostrophe if it owns what follows.
    phrases: [(last|next|this) (years|weeks|months), (todays|yesterdays|tomorrows|childrens|womens|mens)]
    after: '(?= [a-z])(?! (?:and|or|of|in|ago|before|after|later|were|are|have|had|to|at|on|with|the|as|he|she|they)\b)'
    unless_before: '\b(?:the|his|her|its|their|my|our|these|those|to|can|will|would|may|could) '

strunk.pronoun-case:
  - message: “{match}” follows a preposition, so it needs “me”. Drop the other person to hear it.
    phrases: [and i]
    before: '\b(?:to|for|with|between|from) (?:you|him|her|(?:my \w+)|[a-z]+) '
    after: '(?=[.?!])'
  - message: Write “{replacement}”.
    swaps: {between you and i: between you and me}

strunk.colon:
  - message: The words before this colon are not a whole clause. Drop the colon.
    pattern: '(?P<at>\b(?:includes?|including|such as|consists of)):(?= [a-z])'

strunk.dash:
  - message: This sentence has {dashes} dashes. Keep one pair at most.
    kind: structure
    detector: crowded-dashes

strunk.comma-splice:
  - message: “{match}” joins two sentences here. Put a semicolon or a full stop before it.
    kind: structure
    detector: comma-splices

strunk.spelling:
  - message: “{match}” is misspelt. Write “{replacement}”.
    skip_names: true
    swaps: {
      definately: definitely, seperate: separate, seperately: separately, seperated: separated,
      accomodation: accommodation, accomodate: accommodate, recieve: receive, recieved: received,
      occured: occurred, occurence: occurrence, untill: until, wierd: weird, alot: a lot,
      neccessary: necessary, acheive: achieve, beleive: believe, existance: existence,
      independant: independent, goverment: government, enviroment: environment, truely: truly,
      begining: beginning, arguement: argument, embarass: embarrass, noticable: noticeable,
      priviledge: privilege, publically: publicly, refered: referred, tommorow: tomorrow,
      concensus: consensus, maintainance: maintenance, persistant: persistent, sucessful: successful,
    }

strunk.active-voice:
  - message: “{match}” names the doer last. Make the doer the subject, unless the topic is the thing done.
    level: suggestion
    detector: passives
    options: {agent: true}
    min_rate: 6
  - message: “{match}” is one of {count} passives here with no doer. Say who acts, where it matters.
    level: suggestion
    detector: passives
    weight: 0.6
    min_count: 3
    min_rate: 35

strunk.double-passive:
  - message: “{match}” hangs one passive on another. Say who tried to do what.
    phrases: ["(is|are|was|were|been|be) (attempted|tried|hoped|begun|sought|threatened|omitted|forgotten|endeavoured) to be"]
    after: ' \w+'

strunk.expletive-opening:
  - message: “{match}” holds the real subject back. Start with the subject.
    phrases: [^there (is|are|was|were|exist|exists|will be|have been|has been)]
    after: '(?= (?!no\b|not\b|nothing\b|none\b|little\b|so\b|such\b|times\b|cases\b|evidence\b|a (?:\w+ )?(?:chance|risk|possibility|reason|sense|feeling)\b)(?:(?!(?:is|are|to|in|of|for|and|but|as)\b)[\w''-]+ ){1,4}(?:who|which|that(?! (?:the|an?|i|we|you|they|he|she|it|this|there)\b)) )'

strunk.positive-form:
  - message: Say what is so. Try “{replacement}” for “{match}”.
    swaps:
      did not accept: refused
      did not remember: forgot
      did not succeed: failed
      did not have enough: had too little
      did not pay (any|much) attention to: ignored
      did not have much confidence in: distrusted
      not very often: seldom
      not honest: dishonest

strunk.the-fact-that:
  - lint: wordiness.the-fact-that
  - message: “{match}” can nearly always go. Try “that” alone, or recast the clause.
    phrases: [the fact that]
    weight: 0.6

strunk.relative-padding:
  - message: “{match}” can go, and the description will stand alone.
    phrases: [who (is|was)]
    before: '\w, '
    after: '(?= (?:the|an?) (?!(?:\w+ )?(?:reason|same|way|case|one|only|\w+est|most|bit|lot|little|good|shame|problem|point)\b)(?:[\w''-]+ ){0,4}[\w''-]+,)'

strunk.as-to-whether:
  - message: Write “{replacement}” for “{match}”.
    swaps: {as to whether: whether, the question as to whether: whether, as yet: yet, as of yet: yet}
    unless_after: '(?<=yet) another\b'

strunk.filler-nouns:
  - message: “{match}” wraps one word in an empty noun. Use that word alone.
    phrases: [of (a|an)]
    after: ' \w+ (?:nature|character)(?=[.,;]| (?:and|but|that)\b)'
    unless_before: '\b(?:code|value|width|use|name|position|index|occurrences?) '
  - message: “{match}” wraps one word in an empty noun. Use an adverb.
    phrases: [(on|in) (a|an)]
    after: ' (?!first\b|per-|case-|similar\b|same\b|different\b|\w+-\w+-)[\w-]+ (?:basis|manner|fashion)\b(?! (?:of|for|that|to|as|show|magazine))'

strunk.factor-feature:
  - message: “{match}” says only that it mattered. Say what it did.
    phrases: [(a|an|the) (contributing|major|key|important|significant|big|crucial|deciding) factor in]

strunk.etc:
  - message: The list is already marked as a sample, so “{match}” adds nothing.
    phrases: [etc, and so on, and so forth]
    before: '(?:\bsuch as|\bfor example|\bincluding|\be\.g\.),? [^.;()\n]{1,70}'

strunk.announced-interest:
  - message: “{match}” promises interest. Cut it, and let the fact supply it.
    swaps:
      (it is|it's) (interesting|fascinating|curious|amusing) (to note |to observe |)that: ""
      ^(interestingly|fascinatingly|funnily|interestingly enough|funnily enough): ""

strunk.less-fewer:
  - message: These can be counted, so “{match}” should be “{replacement}”.
    swaps: {less: fewer}
    after: '(?= (?:people|items|things|errors|mistakes|words|cars|jobs|users|students|children|employees|problems|options|bugs|files|steps|customers|questions|books)\b)'
    unless_before: '\b(?:or|the|much|even|still) '
  - message: These can be counted, so “{match}” should be “{replacement}”.
    swaps: {amount: number}
    after: '(?= of (?:people|items|things|errors|chairs|words|cars|jobs|users|students|children|employees|times|customers|questions)\b)'

strunk.literally:
  - message: “{match}” is here to add force to a figure of speech. Cut it.
    swaps: {literally: ""}
    after: '(?= (?:explod|died|dying|dead|killing|kill me|blew|blown|on fire|starving|flew|flying|glued|melt|the (?:best|worst)|a million|tons|forever|everywhere|every(?:one|thing)|drown|insane))'

strunk.one-of-the-most:
  - message: “{match}” is a worn opening. Start with the thing itself.
    phrases: [^one of the most]

strunk.respective:
  - message: “{match}” is seldom needed. Cut it, unless the pairing is in doubt.
    swaps: {respective: ""}
    before: '\b(?:their|our|your) '

strunk.very:
  - message: “{match}” is one of {count} intensifiers here. Cut it, or find a stronger word.
    swaps: {(very|really|extremely|incredibly|truly|utterly|totally|terribly|immensely|hugely): ""}
    after: '(?= [a-z])(?! (?:much|first|last|same|least|end|beginning|well|own|few|little|next|top|bottom|is|are|was|were|do|did|does|have|has|need|needs|want|wanted|know|think|like|mean|means|an?|the|be|to|in)\b)'
    unless_before: '(?:\b(?:the|this|that|its|his|her|their|not|never|yours)|n''t) '
    weight: 0.6
    min_count: 2
    min_rate: 4

strunk.confused-words:
  - message: “{match}” has the wrong word. Write “{replacement}”.
    swaps: {
      then usual: than usual, then expected: than expected, rather then: rather than,
      more then one: more than one, less then half: less than half, the affect of: the effect of,
      an affect on: an effect on, no affect on: no effect on, side affects: side effects,
      principle affect: principal effect, principle reason: principal reason,
      principle investigator: principal investigator, loose track: lose track,
      loose weight: lose weight, sneak peak: sneak peek, free reign: free rein,
      baited breath: bated breath, tow the line: toe the line,
      for all intensive purposes: for all intents and purposes, per say: per se,
    }
  - message: “{match}” should have “have”.
    phrases: [(could|should|would|must) of]
    unless_after: ' (?:course|necessity|itself|late)\b'

strunk.doubled-negation:
  - message: “{match}” holds two negatives. Write “{replacement}”.
    swaps:
      irregardless: regardless
      (couldn't|could not) hardly: could hardly
      (can't|cannot) hardly: can hardly
      (couldn't|could not) scarcely: could scarcely
      without hardly: with hardly

strunk.opinion-as-fact:
  - message: “{match}” asserts what it should show. Give the evidence, or own the opinion.
    phrases:
      - (an undeniable|an indisputable|an undisputed|an incontrovertible|a well-known|a proven) fact
      - (everyone|everybody) knows that
      - (no one|nobody) (can|could) deny
      - it (is undeniable|is indisputable|cannot be denied)

strunk.reporting-verbs:
  - message: “{match}” draws the eye from what was said. Try “said”.
    swaps: {(opined|averred|expostulated|ejaculated|enthused|quipped|interjected|intoned|chortled|asseverated): said}
    before: '["\ufffc] (?:[a-z]+ ){0,2}'

strunk.person-who:
  - message: “{match}” delays the verb. Go straight to what they do.
    phrases: ["(is|was|am) (a|the kind of|the sort of|the type of) (person|man|woman) who"]
    unless_before: '\b(?:there|here|this|it|that) '

strunk.thanks-in-advance:
  - message: “{match}” is a form-letter phrase. Say it as you would in person.
    phrases:
      - (enclosed|attached) please find
      - please find (enclosed|attached)
      - (do not|don't) hesitate to (call|contact|ask|reach out|get in touch|email|let)
      - (thanks|thank you|thanking you) in advance
      - at your earliest convenience
      - (i|we) hope this (email|message|letter|note) finds you well
      - (as per|per) your (request|letter|email)

strunk.comprise:
  - message: The whole comprises its parts. Write “{replacement}”.
    swaps: {comprised of: composed of}

strunk.absolutes:
  - message: “{match}” grades what has no degrees. Drop the first word.
    phrases: ["(very|most|quite|rather|extremely|somewhat|highly|really|fairly|totally|completely) (unique|unanimous|infinite|unprecedented)"]
    unless_after: '(?<=most unique) \w+s\b'
    unless_before: '\bnot '

strunk.and-or:
  - message: “{match}” leaves the reader to work out the cases. Try “or”, adding “or both” if it matters.
    phrases: [and/or]

strunk.suffix-coinages:
  - message: “{match}” is a makeshift word. Recast the sentence.
    phrases:
      - (weather|money|price|cost|time|career|health|business|performance|size|content|tax|budget|work|food|sales)-wise
      - (thusly|muchly|overly much|pricewise|taxwise|moneywise|weatherwise)

strunk.overstatement:
  - message: “{match}” claims more than a reader will grant. Give the fact that impressed you.
    skip_names: true
    phrases: [
      world-changing, earth-shattering, mind-blowing, jaw-dropping, game-changing, groundbreaking,
      life-changing, unparalleled, unrivalled, unrivaled, second to none, the best thing ever,
      infinitely (better|worse|more), (absolutely|utterly) (amazing|incredible|stunning|perfect),
      revolutionary (new|product|approach|technology|app|update|platform|tool),
    ]

strunk.needless-words:
  - lint: wordiness.padding
  - lint: wordiness.in-order-to
    level: suggestion
    weight: 0.5
  - message: Try “{replacement}” for “{match}”.
    swaps:
      the reason why: the reason
      came to an end: ended
      there is no doubt but that: no doubt
      regardless of whether or not: whether or not
      for all intents and purposes: in effect
  - message: “{match}” can go. The verb after it already says that the work is going on.
    phrases: [(is|are|am|was|were|we're|i'm) (currently |)in the process of]

strunk.loose-sentences:
  - message: "{run} sentences in a row are two clauses tied by and, but or so. Rebuild one or two."
    kind: structure
    detector: loose-sentences

strunk.breezy-manner:
  - message: “{match}” performs high spirits. Get on with the matter.
    phrases: [(okay|ok|hey|well) folks, buckle up, hold on to your hats, drum roll please, you guessed it, spoiler alert]
