# The moves of chat prose since 2025. Each rule is one kind of move, in whatever words.

- id: throat-clearing.particular-kind
  reason: It opens on a mood that is said to be rare, and makes the reader wait for the subject.
  message: “{match}” sets a mood before the subject. Start with the thing itself.
  habit: chat-moves
  weight: 2
  min_rate: 1.5
  phrases:
    - ^there('s| is) a (particular|certain|specific|special|peculiar|strange|quiet|unique) (kind|sort|type|flavor|flavour|brand) of
    - ^there('s| is) something
  after: '(?<=of)|(?: \w+ly)? (?!wrong|odd|else|off|funny|missing)\w+ about\b'
  catches: There is a particular kind of tiredness that comes with moving house.
  allows: There is something wrong about the bill.

- id: contrast.not-exactly
  kind: structure
  reason: It tries a word, takes it back and offers another, to make a plain claim seem hard won.
  message: “{match}” takes back one word to offer another. Give the second.
  habit: contrasts
  weight: 2
  markers: [antithesis-not, not-x-but-y]
  min_rate: 2.5
  phrases: [not, (isn't|wasn't|aren't|weren't)]
  after: ' [^.!?;:,—\n]{1,40}, (?:exactly|really|quite|precisely|not exactly|not really|not quite)(?:[.;,] | ?— ?)(?:it|they|this|that|more|just|but)\b'
  catches: It is not grief, exactly. It is a sort of draught.
  allows: It is not exactly a mile to the shop.

- id: stock.more-than-it-seems
  reason: It promises a hidden depth, in place of showing what is there.
  message: “{match}” promises depth. Say what follows from the point.
  habit: chat-moves
  weight: 1.5
  min_rate: 2.5
  phrases:
    - (matter|matters|mattered) (|far |much |a lot )more than
    - (subtler|deeper|more important|more subtle|more interesting) than
  after: ' (?:it|you|they|we|most people|people)(?:''d| might| may| would| first)? (?:seem|sound|look|think|expect|reali[sz]e|appear)s?\b'
  catches: The hinge is brass. That matters more than it might seem.
  allows: The hinge matters more than the latch.

- id: stock.it-matters
  reason: It tells the reader that a point is important, in place of showing what follows from it.
  message: “{match}” rates the point. Say what follows from it.
  habit: chat-moves
  weight: 1.5
  min_rate: 2.5
  phrases:
    - (that|this|that last|this last) (difference|part|detail|point|order|framing|gap|shift|choice|nuance) matters
    - ^(|and |but )(that|this) matters
    - (what|that|which) (actually|really|truly) matters
    - (that's|that is|this is) (exactly |precisely |)the point.
    - (is|are) doing (a lot of|real|all the|most of the) work (here|in that)
    - worth (sitting with|pausing on|naming|flagging|taking seriously|dwelling on)
  unless_after: ' (?:\w+ ){0,2}more than\b'
  catches: The hinge is brass. That matters.
  allows: It matters to the tenants whether the hinge is brass.

- id: throat-clearing.heres-what
  reason: It holds up a sign that says a point is coming.
  message: “{match}” only promises a point. Make the point.
  habit: chat-moves
  weight: 1.5
  min_rate: 1.5
  phrases:
    - (here's|here is) what (i've|i have|we've|we have|i|we) (learned|learnt|noticed|realized|realised|discovered|keep|wish)
    - (here's|here is) (what|how|why|where) (i'd|was actually|is actually|it actually|that actually|really|changed|surprised|most people|no one|makes this|that means|this means)
    - (here's|here is) (what's|the) (actually|really|interesting|honest|uncomfortable|hard part|tricky|real|core|surprising|short version)
    - (here's|here is) my honest
    - ^(let me|i want to|i'll) be (direct|honest|blunt|clear|straight|upfront|candid|precise|real)
    - ^(i want to|i'd|let me|i'm going to|i have to) (gently |)push back
    - "^the (short|honest|simple|blunt) (version|answer|truth):"
  catches: Here's what I've learned from ten years of bees.
  allows: Here is what the hive weighed in May.

- id: puffery.whether-you
  reason: It lists kinds of reader to say that the text is for everyone, which says nothing.
  message: “{match}” addresses everyone. Cut it, and say what the thing does.
  habit: chat-moves
  weight: 1.5
  min_rate: 2.5
  phrases: ["^(|so |and |so, )whether (you're|you are|you need|you want|you prefer|you've|it's)"]
  after: '(?! (?:\w+ ){0,4}or not\b)(?=[^.!?\n]{3,140}\bor\b(?! not\b)[^.!?\n]*,)'
  catches: Whether you're baking for two or feeding a street, this tin will do.
  allows: Tell us whether you are coming by bus or by train, please.

- id: puffery.meet-the
  reason: An advertisement introduces a thing as if it were a person.
  message: “{match}” is an advertisement's opening. Say what the thing is.
  habit: chat-moves
  weight: 1.5
  match_case: true
  phrases: [^(Meet|Say hello to)]
  after: ' (?:(?:the|your|our) (?!team\b|author|maintainer|requirement|following)[\w-]+|[A-Z][\w-]*)(?=(?: [\w-]+){0,3}(?::|,| ?—) ?(?:the|an?|your|our)\b|(?: [A-Z0-9][\w-]*){0,2}[.!:—]|(?: [\w-]+){0,2} that\b)'
  scope: [paragraph]
  catches: Meet the Kestrel, the kettle that thinks ahead.
  allows: Meet the driver at the gate at nine.

- id: stock.everything-between
  reason: It stretches two examples over everything, so the reader learns nothing of the range.
  message: “{match}” claims everything. Name what is covered.
  habit: chat-moves
  weight: 1.5
  phrases: [(and|or) (everything|anything|everyone|everywhere|anywhere) in between, "and so much more"]
  catches: We mend clocks, bicycles and everything in between.
  allows: Delete the two markers and the lines between them.

- id: closer.question
  level: suggestion
  reason: A last question to the reader asks for a reply, and takes the place of an ending.
  message: The text ends by questioning the reader. End on your point, unless you need the answer.
  habit: chat-moves
  weight: 1.5
  min_rate: 2
  detector: closing-questions
  catches: I sold the car. I bought a bike. It rained. I got fit. What would you give up?
  allows: Would you sell the car? I did. I bought a bike. It rained. I got fit.

- id: vocabulary.sincerity
  level: suggestion
  reason: A word that vouches for one claim casts doubt on the others, and “quietly” lends false drama.
  message: “{match}” is one of {count} words that vouch for a claim. Cut it.
  habit: chat-moves
  min_count: 2
  min_rate: 5
  swaps:
    (genuinely|honestly|truly|frankly|quietly): ""
  phrases: [genuine, honest (answer|take|truth|assessment|version|accounting|reason|caveat|summary)]
  # Said of how someone speaks or moves, the word is meant.
  unless_before: '\b(?:said|says|asked|spoke|speak|sat|sit|stood|walked|answer|answered|whispered|yours|not|more|very|so|and|as) '
  unless_after: '(?<=quietly)(?![ ]\w)|(?<=quietly) (?:in|on|at|to|as|and|into|through|for|with)\b'
  catches: It is genuinely useful, and it has quietly replaced my oven.
  allows: “Go,” she said quietly. He answered honestly.

- id: stock.the-real
  level: suggestion
  reason: Calling one thing “the real” one implies a false one that the reader never held.
  message: “{match}” is one of {count} claims to see through things. State the point.
  habit: chat-moves
  min_count: 2
  min_rate: 4
  phrases:
    - the (real|actual|deeper|core|true|hard|uncomfortable) (question|problem|issue|cost|risk|answer|work|value|test|fix|reason|challenge|tension|bottleneck|danger|goal|point|failure)
    - (what|what's|what is|how it|who) actually
    - actually (works|matters|happens|happened|means|needs|helps|changed)
    - (load-bearing|smoking gun|single most|single biggest)
  catches: The real problem is the drain. Here is what actually works.
  allows: The real estate is cheap, but the problem is the drain.
