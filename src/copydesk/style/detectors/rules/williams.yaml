williams.nominalisation:
  - message: “{match}” hides an action in a noun. Try the verb “{verb}”, with its doer as subject.
    detector: nominalisations
  - message: “{match}” may hide an action in a noun. Look for the verb.
    detector: nominalisations
    options: {listed: false}
    weight: 0.5
    quiet: true

williams.empty-verbs:
  - lint: wordiness.buried-verb
  - message: “{match}” props a noun on an empty verb. Turn the noun into the verb.
    phrases:
      - (conduct|conducts|conducted|conducting|perform|performs|performed|performing|undertake|undertakes|undertook|carry out|carries out|carried out) (a|an|the) (review|analysis|investigation|examination|assessment|evaluation|inspection|comparison|search|calculation|exploration|installation)
      - (make|makes|made|making) (a|an) (decision|recommendation|determination|assumption|assessment|attempt|adjustment|announcement|suggestion|contribution|improvement|selection|observation|modification|examination|evaluation|payment of)
      - (give|gives|gave|giving|provide|provides|provided|providing|offer|offers|offered) (a|an) (explanation|description|indication|demonstration|summary|illustration|estimation|definition) of
      - (have|has|had|having|hold|holds|held) a discussion (about|of|on)
      - (reach|reaches|reached|come to|comes to|came to) (a|an) (conclusion|agreement|decision|realisation|realization)
      - (take|takes|took|taking|taken) into consideration
      - (give|gives|gave|given|giving) (consideration|approval|authorisation|authorization) to
      - (provide|provides|provided|providing) assistance
      - (place|places|placed|put|puts) (an |)emphasis on

williams.linked-abstractions:
  - message: “{match}” links one abstraction to another. Try two clauses, with “because” or “so”.
    kind: structure
    phrases: [(result|results|resulted) in, (lead|leads|led) to, (was|is) (due to|the result of|caused by), (gave|gives) rise to]
    before: '\b\w{3,}(?:ation|ure|ment|ction|sion) (?:of|to|in) [^.,;:\n]{1,40} '
    after: ' (?:the|an?|our|their|its|his|her) (?:\w+ )?\w{3,}(?:tion|ment|sion) (?:of|in)\b'

williams.quality-nouns:
  - message: “{match}” turns a quality into a possession. Use the adjective.
    phrases: ["(has|have|had|exhibit|exhibits|exhibited|possess|possesses|possessed|display|displays) (applicability|reliability|relevance|validity|accuracy|significance|importance|suitability|durability|similarity)"]
    after: '(?=[.,;]| (?:to|for|in|and)\b)'

williams.own-your-acts:
  - message: “{match}” hides you. Write “I” or “we”.
    phrases: [the present (author|authors|writer|writers), it is (concluded|hypothesised|hypothesized|submitted|felt|hoped) that]

williams.shifted-responsibility:
  - message: “{match}” admits a fault and names nobody. Say who did it.
    phrases: [(mistakes|errors) (were|have been) made, any inconvenience (caused|this may have caused|this may cause), if anyone was offended, it is regretted that]

williams.throat-clearing:
  - message: Several warm-up phrases come before the subject. Keep one at most.
    kind: structure
    phrases: ["^(so|well|now|and|but|however|therefore|indeed|thus|anyway|of course|in any case|basically|actually|in fact)"]
    after: '(?:, (?:in any case|on the whole|all things considered|of course|in fact|basically|in a sense|generally speaking|anyway|to be honest|as it were|in general|for the most part|that said|actually)){2,},'

williams.cleft-emphasis:
  - message: “{match}” is a drum roll. Save it for a point that needs one.
    phrases: [^what]
    after: ' (?:this|that|it|the \w+|we|they) (?:does|do|did|means|shows|tells us) (?:is|was)\b'

williams.verbal-tics:
  - message: “{match}” is one of {count} filler words here. Cut it.
    swaps: {(basically|actually|essentially|practically|virtually|honestly|frankly): ""}
    unless_after: ' (?:all|every\w*|no|none|any|impossible|identical|the same)\b'
    weight: 0.6
    min_count: 2
    min_rate: 3

williams.redundant-pairs:
  - message: The two words of “{match}” mean the same. Try “{replacement}”.
    swaps: {
      first and foremost: first, any and all: all, full and complete: complete, true and accurate: accurate,
      hopes and desires: hopes, hope and trust: hope, basic and fundamental: basic, various and sundry: various,
      goals and objectives: goals, aims and objectives: aims, null and void: void, safe and secure: safe,
      fair and equitable: fair, over and above: beyond, unless and until: until,
      one and the same: the same, part and parcel: part, plain and simple: plain, ways and means: ways,
      always and forever: always, final and conclusive: final, help and assistance: help,
      various and diverse: various, new and innovative: new, complete and total: total, complete and utter: utter,
      whole and entire: whole, neat and tidy: tidy, right and proper: proper, wants and desires: wants,
    }
    skip_names: true
  - message: The two words of “{match}” mean the same. Write “{replacement}”.
    swaps: {each and every: every}
    unless_after: ' (?:other|of)\b'
    safe: true

williams.redundant-modifiers:
  - lint: wordiness.redundant
  - message: “{match}” says it twice. Try “{replacement}”.
    swaps: {
      merge together: merge, merged together: merged, join together: join, joined together: joined,
      combined together: combined, reverted back: reverted, return back: return, returned back: returned,
      true facts: facts, actual facts: facts, past experience: experience, past memories: memories,
      new innovation: innovation, new innovations: innovations, advance warning: warning,
      close proximity: proximity, completely eliminate: eliminate, completely destroyed: destroyed,
      completely finished: finished, exact same: same, sum total: total, still remains: remains,
      terrible tragedy: tragedy, sudden impulse: impulse, personal opinion: opinion,
      basic essentials: essentials, mutual cooperation: cooperation, plan ahead: plan, atm machine: ATM,
    }

williams.redundant-categories:
  - message: The first word of “{match}” implies the rest. Keep it alone.
    phrases:
      - (oval|round|square|rectangular|circular|triangular) in shape
      - (pink|red|blue|green|yellow|black|white|brown|grey|gray|bright|dark|pale) in (colour|color)
      - (large|small|big|tiny|huge|larger|smaller) in size
      - (few|many|fewer) in number
      - (heavy|light) in weight
      - (short|long|brief) in (duration|length)
      - (shiny|attractive|odd|strange) in appearance
  - message: Try “{replacement}” for “{match}”.
    swaps: {period of time: period, periods of time: periods}

williams.phrase-for-word:
  - lint: wordiness.roundabout

williams.stacked-negatives:
  - message: The reader must cancel {negatives} negatives here. Say what is so, or what to do.
    kind: structure
    detector: stacked-negatives

williams.announced-topic:
  - message: “{match}” announces a topic. Make the topic the subject.
    phrases: ["^(when it comes to|with regard to|with regards to|in regard to|with respect to|as regards|in terms of|on the subject of|turning now to)"]

williams.anonymous-observer:
  - message: “{match}” brings in an observer with no name. State what was seen.
    phrases:
      - it (has been|was|is|can be|may be|will be) (observed|seen|noticed|found|determined|noted) that
      - (is|are|was|were|has been|have been) (found|observed|seen) to

williams.attention-flags:
  - lint: throat-clearing.worth-noting
    unless_after: '(?<=to consider)|(?<=essential to)|(?<=crucial to)|(?<=vital to)|(?<=imperative to)'

williams.stacked-hedges:
  - message: “{match}” hedges twice. Keep one hedge.
    phrases:
      - (may|might|could) (possibly|perhaps|potentially|conceivably|arguably|maybe|seem to|appear to|tend to)
      - (seems|seem|seemed|appears|appear|appeared) to (possibly|perhaps|suggest|indicate|be somewhat|be fairly|be relatively)
      - (perhaps|possibly|maybe|arguably) (somewhat|slightly|possibly|perhaps)
      - it (could|might|may) (|perhaps |possibly )be (argued|said|the case|possible) that
      - it (would seem|would appear|seems possible|seems likely) that
    # “All that we could possibly carry” is emphasis.
    unless_before: '\b(?:what|how|who|(?:all|anything|everything|as|than)(?: that)? \w+) '
  - message: This sentence hedges {hedges} times. Keep the one that states your real doubt.
    kind: structure
    detector: hedged-sentences
  - message: “{match}” is a hedge. Keep it if the doubt is real.
    phrases: [perhaps, possibly, arguably, presumably, seemingly, apparently, conceivably, to some (extent|degree), to a certain (extent|degree), it (seems|appears) that, in some ways]
    unless_before: '(?:\bcould|\bcan|\bcannot|n''t) '
    weight: 0.4
    quiet: true

williams.certainty-markers:
  - message: “{match}” insists, and insisting invites doubt. Cut it.
    swaps:
      ^(obviously|clearly|undoubtedly|unquestionably|undeniably),: ""
      (undoubtedly|unquestionably|undeniably|indisputably|without a doubt|beyond a shadow of a doubt): ""
      it is (obvious|self-evident) that: ""

williams.long-introduction:
  - message: The reader waits {words} words for the main clause. Put it first, or split the sentence.
    kind: structure
    detector: long-introductions

williams.sprawl:
  - message: "{clauses} relative clauses hang one from another. End the sentence sooner."
    kind: structure
    detector: chained-clauses
  - message: This sentence runs for {words} words without a full pause. Split it.
    kind: structure
    level: suggestion
    detector: unbroken-sentences

williams.credit-sources:
  - lint: attribution.vague
    unless_before: '\b(?:our|my|these|those|their|his|her|this|the|two|both|\w+''s) (?:\w+ )?'

williams.conjunction-comma:
  - message: No pause follows an opening conjunction. Drop the comma.
    swaps: {"^but,": but, "^and,": and, "^yet,": yet}
    # A second comma soon after may close an aside.
    unless_after: '[^.!?\n]{0,70},'

williams.needless-attitude:
  - message: “{match}” is one of {count} reminders that this is your view. One is enough.
    phrases: [i (think|believe|feel that|personally think), in my (opinion|view|humble opinion), it seems to me]
    unless_after: ' (?:about|of|in|so)\b|[.?!]'
    weight: 0.5
    min_count: 3
    min_rate: 6

williams.restatement:
  - message: “{match}” starts a second try. Keep the better of the two.
    phrases: ["^(in other words|to put it another way|put another way|put differently|that is to say|to reiterate)"]

williams.trim-the-end:
  - message: “{match}” trails after the point. End sooner.
    phrases: [as far as that goes, as it were, so to speak, if you will, for what that is worth, and whatnot]
    before: ', '
    after: '(?=[.!]|, at the end of the day)'

williams.inclusive-reference:
  - message: “{match}” leaves some people out. Try the plural, or a word that covers everyone.
    phrases: [(every|each|any)]
    after: ' (?:surgeon|doctor|nurse|user|student|employee|programmer|developer|writer|reader|customer|manager|engineer|citizen|teacher) (?:must|should|can|will|may) \w+ (?:his|her)\b(?! or|/)'
  - message: “{match}” leaves some people out. Try “{replacement}”.
    skip_names: true
    swaps: {mankind: humanity, manpower: staff, man-hours: hours of work}
