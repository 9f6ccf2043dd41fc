# Shapes of sentences. They survive a change of words, so a rewrite has to mend them directly.

- id: contrast.not-x-but-y
  kind: structure
  reason: It knocks down a claim that nobody made, to give the real one some drama.
  message: “{match}” sets up a denial. State the second half directly.
  habit: contrasts
  weight: 1.5
  markers: [antithesis-not, not-x-but-y]
  min_rate: 2
  phrases:
    - (not|isn't|wasn't|aren't|weren't|doesn't|don't|didn't) (just|only|merely|simply|about)
  after: ' [^.!?;:—\n]{1,110}?(?:,? but(?: also)?\b|(?:[;,.:] | ?— ?)(?:it|they|this|that|he|she|we|you)(?:''s|''re| is| are| was| were| also)\b)'
  catches: It's not just a kettle, it's a way of life.
  allows: It is not just yet time to boil the kettle.

- id: contrast.denial
  kind: structure
  reason: A denial and then a reveal, where the reveal alone would do.
  message: “{match}” denies one thing to reveal another. State the second.
  habit: contrasts
  weight: 1.5
  markers: [antithesis-not, not-x-but-y]
  min_rate: 2
  phrases: [(isn't|wasn't|aren't|weren't), (is|was|are|were|it's|that's|they're) (not|no longer)]
  unless_after: ' (?:just|only|merely|simply|about|sure|able|going|possible|meant|known|available|subject|present|set|found|very|yet|\w+[^e\W]ed)\b'
  unless_before: '\b(?:if|when|unless|because|since|that|which|while|although|though) [^.,;]{0,50}'
  after: ' [^.!?;:,—\n]{1,60}(?:(?:[;.] | ?— ?)(?:it|they|this)(?:''s|''re| is| are| was| were)|, (?:it''s|they''re))\b(?! not\b)'
  catches: The problem isn't the oven. It's the flour.
  allows: If the oven isn't hot, it's best to wait.

- id: contrast.reversal
  kind: structure
  reason: The same verb, first denied and then affirmed, to make a claim sound like a discovery.
  message: “{match}” denies one thing to reveal another. State the second.
  habit: contrasts
  markers: [antithesis-not, not-x-but-y]
  phrases: [(don't|doesn't|didn't)]
  after: ' (have|need|want|fail|lack|buy|sell|build|hire|matter) [^.!?;:,—\n]{1,50}(?:[;.] | ?— ?)(?:it|they|you|we) \1(?:s|ed)?\b(?! (?:to|been|not)\b)'
  catches: Most shops don't have a stock problem. They have a shelf problem.
  allows: Most shops don't have a cellar. They rent a garage.

- id: contrast.future
  kind: structure
  reason: A prediction that is staged as a denial and then a reveal.
  message: “{match}” denies one thing to reveal another. State the second.
  habit: contrasts
  weight: 1.5
  markers: [antithesis-not, not-x-but-y]
  phrases: [(won't|will not) (be|come from|belong to)]
  after: ' (?:the|an?|those|about|who) [^.!?;:,—\n]{1,70}(?:[;.,] | ?— ?)(?:it|they)(?:''ll| will) (?:be|come from|belong to)\b'
  catches: The winners won't be the fastest. They'll be the calmest.
  allows: The shop won't be open. It will be shut until May.

- id: contrast.question
  kind: structure
  reason: It swaps a question that nobody asked for the one that the writer can answer.
  message: “{match}” sets aside a question that nobody asked. Ask the real one.
  habit: contrasts
  weight: 1.5
  markers: [antithesis-not, not-x-but-y]
  phrases: [question (isn't|is not|is no longer) (whether|if)]
  after: '[^.!?;:\n]{0,80}?\bbut (?:how|when|what|who|why|whether)\b'
  catches: The question isn't whether to move, but when.
  allows: The question is whether to move.

- id: contrast.stop-start
  kind: structure
  reason: A slogan in two halves, of which the first scolds the reader for nothing.
  message: “{match}” is a slogan. Give the advice, and the reason for it.
  habit: contrasts
  weight: 1.5
  phrases: [^stop]
  after: ' \w+ing\b[^.!?\n]{0,50}(?:[.,;]| and)\s+start \w+ing\b'
  catches: Stop chasing titles. Start chasing impact.
  allows: Stop stirring when it thickens. Start the rice.

- id: contrast.not-but
  kind: structure
  level: suggestion
  reason: “Not X but Y” corrects a mistake. If the reader has not made it, Y is enough.
  message: “{match}” is a staged correction. Keep the denial only if someone believes it.
  habit: contrasts
  min_rate: 4
  markers: [antithesis-not, not-x-but-y]
  phrases: [not]
  after: ' (?:(?:as|because|with|by|in|from|for|of|to|through|out of|on|at) [^.!?;:\n]{1,70}?[,—]? ?but (?:rather )?(?:as|because|with|by|in|from|for|of|to|through|out of|on|at)|(?:an?|the) [^.!?;:,\n]{1,50},? but (?:rather )?(?:an?|the))\b'
  catches: She stayed not out of duty but out of spite.
  allows: She did not stay, but she rang later.

- id: contrast.x-not-y
  kind: structure
  level: suggestion
  reason: Sentence after sentence that ends on what something is not sounds like a row of slogans.
  message: “{match}” is one of {count} closing denials. Keep those that correct a real mistake.
  habit: contrasts
  weight: 0.75
  min_count: 2
  min_rate: 5
  markers: [antithesis-not]
  phrases: [not]
  before: '[\w\ufffc)](?:, | ?— ?)'
  unless_after: ' (?:yet|at|even|really|that|so|now|to|always|quite|me|you|him|her|us)\b'
  after: '(?: [\w''\ufffc-]+){1,6}(?=[.!:;)]| ?—|$)'
  catches: It is a scalpel, not a hammer. Trust the dough, not the clock.
  allows: It is a scalpel, not a hammer.

- id: contrast.fragments
  kind: structure
  reason: A countdown of what something is not, before the text says what it is.
  message: “{match}” lists what it is not. Say what it is.
  habit: contrasts
  min_rate: 2
  phrases: [^(not|no)]
  unless_after: ' (?:all|every|one|matter)\b'
  after: ' [^.!?,\n]{1,30}[.,] (?:not|no|just|only|but) [^.!?,\n]{1,40}[.,](?: just [^.!?\n]{1,40}\.)?'
  catches: No fees. No forms. Just lunch.
  allows: No fees are due until March.

- id: contrast.more-than
  kind: structure
  level: suggestion
  reason: It ranks the subject above a description that nobody offered.
  message: “{match}” inflates by comparison. Say what the thing is.
  habit: contrasts
  min_rate: 3
  phrases:
    - more than (just|merely|simply|a mere|mere)
    - less (about|like|a matter of)
    - (far from being|rather than merely|rather than simply|rather than just)
  unless_before: '\bmore or '
  catches: The library is more than just a building.
  allows: The library has more than 9,000 books, and looks more or less like a barn.

- id: triad.reflex
  kind: structure
  level: suggestion
  reason: Three qualities in a row are often there for the beat, and one of them carries the point.
  message: “{match}” is a reflex three. Keep the one that you can back up.
  habit: triads
  min_rate: 5
  detector: triads
  options: {abstract: true}
  markers: [triad, rule-of-three]
  catches: The tool is efficient, reliable, and scalable.
  allows: We bought flour, eggs and milk.

- id: triad.habit
  kind: structure
  level: suggestion
  reason: When every list has three items, the count comes from the rhythm and not the subject.
  message: “{match}” is one of {count} lists of three. Let some have two items, or four.
  habit: triads
  min_count: 3
  min_rate: 14
  detector: triads
  markers: [triad, rule-of-three]
  catches: It is fast, small and cheap. We plan, build and ship. They came with hope, grit and luck.
  allows: We bought flour, eggs, sugar and milk.

- id: participle.commentary
  kind: structure
  reason: A clause tacked on to say what the fact means, with nobody behind the opinion.
  message: “{match}” tacks on a comment. End the sentence before it, or give the claim its own.
  habit: participles
  weight: 1.5
  min_rate: 2
  detector: trailing-participles
  options:
    only: &commentary [
      highlighting, underscoring, emphasizing, emphasising, showcasing, reflecting, demonstrating,
      illustrating, signaling, signalling, symbolizing, ensuring, fostering, enhancing, cementing,
      solidifying, reinforcing, contributing, paving, marking, offering, empowering, embodying,
      revealing, shaping, positioning, facilitating, promoting, transforming, exemplifying,
    ]
  catches: Sales rose in May, highlighting the strength of the brand.
  allows: Highlighting the text copies it.

- id: participle.trailing
  kind: structure
  level: suggestion
  reason: Sentence after sentence that trails off in an “-ing” clause gets a sing-song fall.
  message: “{match}” starts one of {count} trailing clauses. Give some their own sentence.
  habit: participles
  min_count: 3
  min_rate: 14
  detector: trailing-participles
  options: {but: *commentary}
  catches: >-
    She left the room, closing the door. He sat back down, rubbing his eyes.
    The dog got up, wagging its tail.
  allows: They sell gear for hiking, climbing and sailing.

- id: flourish.absolute
  kind: structure
  level: suggestion
  reason: A stage direction hung on the end of a sentence, as in “, her voice trembling”.
  message: “{match}” is one of {count} stage directions. Cut those that the scene implies.
  habit: flourishes
  min_count: 2
  min_rate: 2
  pattern: ', (?P<at>(?:his|her|their|its|my|each) (?:\w+ )?(?:(?:voice|eyes|gaze|tone|expression|face|heart|breath|fingers|hands|mind) (?:an?|low|soft|wide|barely|steady|flat|calm|full|still|\w+(?:ing|ed))|\w+ (?!\w*thing)\w{2,}ing|\w+ an?)\b)'
  catches: Ana rose from the desk, her voice trembling. Tom kept to his seat, his eyes narrowing.
  allows: Ana rose from the desk, and her voice shook.

- id: flourish.apposition
  kind: structure
  level: suggestion
  reason: A noun phrase that restates the sentence as an image, as in “, a quiet reminder of…”.
  message: “{match}” glosses what was just said. Trust the first telling.
  habit: flourishes
  min_count: 3
  min_rate: 5
  pattern: ', (?P<at>an? (?!few|lot|bit|couple|number)(?:[\w-]+,? ){1,3}(?:of|that|against|to)\b)'
  catches: >-
    The clock ticked on, a small engine of regret. The tap dripped, a sound that filled the flat.
    He kept the key, a last tie to the place.
  allows: The clock ticked and the tap dripped.

- id: flourish.simile
  kind: structure
  level: suggestion
  reason: When every detail is like something else, none is seen for itself.
  message: “{match}” starts one of {count} comparisons. Keep the best.
  habit: flourishes
  weight: 0.5
  min_count: 4
  min_rate: 5
  phrases: [like (a|an), as (if|though), the kind (of|that)]
  catches: It hung like a flag, as if waiting. It fell like a stone, as though shot.
  allows: It fell like a stone.

- id: flourish.self-answer
  kind: structure
  reason: A question of two or three words, asked only so that the writer can answer it.
  message: “{match}” is a drum roll. Join the question and its answer in one statement.
  habit: flourishes
  weight: 2
  min_rate: 2.5
  phrases:
    - ^(|and |but )the (result|catch|answer|problem|fix|key|point|trick|outcome|impact|reality|cost|payoff|bottom line|hard part|real problem|real lesson|biggest lesson|solution|best part|kicker|twist|truth|secret|reason|takeaway|verdict|goal|lesson|difference|upshot|good news|bad news|worst part|irony)?
    - ^(why does this matter|why does it matter|sound familiar|and honestly)?
  catches: We moved the desk. The result? Silence.
  allows: What was the result?

- id: flourish.fragment-question
  kind: structure
  level: suggestion
  reason: The start of a statement, cut off with a question mark so that the rest sounds like news.
  message: “{match}” is a drum roll. Join it to its answer.
  habit: flourishes
  min_rate: 3
  detector: fragment-questions
  min_count: 2
  catches: Six months later? Sales doubled. My advice? Start now.
  allows: And why? Nobody knows. But you? You left.

- id: punctuation.dash-density
  kind: structure
  level: suggestion
  reason: Dashes in place of every other mark give all sentences the same lurch.
  message: One of {count} dashes. Turn most into commas or full stops.
  habit: dashes
  min_count: 3
  min_rate: 25
  detector: dashes
  markers: [em-dash]
  catches: The plan—such as it was—failed. We tried again—twice—and went home.
  allows: The plan—such as it was—failed in 1990–91.

- id: punctuation.commas
  kind: structure
  level: suggestion
  reason: A sentence with many add-ons, each behind a comma, buries its main clause.
  message: This sentence hangs {commas} commas on one clause. Split it, or drop an aside.
  quiet: true
  detector: comma-chains
  catches: Later, tired and cold, we walked home, past the mill, over the bridge, and slept.
  allows: Later, we walked home and slept.

- id: rhythm.uniform-sentences
  kind: structure
  level: suggestion
  reason: Sentences of one length drone, and nothing in them stands out.
  message: From here, {run} sentences in a row have {low} to {high} words. Cut one short, or join two.
  min_rate: 5
  detector: even-sentences
  options: {run: 6, within: 0.2}
  catches: >-
    The team met early on Monday to plan the week. The budget was the first item on the list.
    The design was the second item that they raised. Nobody had any strong views about the new logo.
    The lunch order took longer than all the rest. They agreed to meet again on the next Monday.
  allows: >-
    The team met. The budget, which had been put off twice since Easter, came first and took
    an hour. Then lunch. Nobody had views on the logo. They left at three, tired. It rained.

- id: rhythm.uniform-paragraphs
  kind: structure
  level: suggestion
  reason: Paragraphs cut to one size give a small point as much room as a large one.
  message: From here, {run} paragraphs in a row have {low} to {high} words. Give the main point more room.
  min_rate: 5
  detector: even-paragraphs
  options: {run: 4, within: 0.1}
  catches: |
    The north field was sown with barley in the first week of April, and it came up well despite a dry spell that lasted until the middle of May.

    The south field was left to grass for a second year, since the drains there have failed and nobody has yet found the time to dig them out again.

    The orchard gave a fair crop of apples but hardly any pears, which we put down to the late frost that caught the blossom in the last week of April.

    The kitchen garden fed the house from June until October, and the surplus went to a stall at the gate, where it earned enough to pay for the seed.
  allows: |
    The north field was sown with barley in the first week of April, and it came up well despite a dry spell that lasted until the middle of May.

    The south field flooded.

- id: rhythm.repeated-opener
  kind: structure
  level: suggestion
  reason: Two sentences that open alike can be emphasis; more become a tic.
  message: "{run} sentences in a row open with “{match}”. Start one another way, or join them."
  min_rate: 5
  detector: repeated-openers
  options: {run: 3, ignore: [the, a, an, i, if]}
  catches: We met. We argued for an hour. We left.
  allows: We met. We argued for an hour. Nobody won.

- id: rhythm.repeated-paragraph-opener
  kind: structure
  level: suggestion
  reason: Paragraphs that all open alike read as a filled-in template.
  message: "{run} paragraphs in a row open with “{match}”. Lead each with its own point."
  min_rate: 5
  detector: repeated-paragraph-openers
  options: {run: 4, ignore: [the, a, an, i, if, when, in, return, returns]}
  catches: "Another cost is rent.\n\nAnother is heat.\n\nAnother is wages.\n\nAnother is tax."
  allows: "One cost is rent.\n\nAnother is heat."

- id: rhythm.staccato
  kind: structure
  level: suggestion
  reason: A burst of fragments is a stock way to sound punchy.
  message: "{run} tiny sentences in a row. Join them, or keep the one that lands."
  habit: flourishes
  min_rate: 3
  detector: staccato
  catches: We rebuilt the till. Faster. Simpler. Better.
  allows: We rebuilt the till. It is faster.
