id: pinker
title: The Sense of Style
source: Steven Pinker, The Sense of Style (2014).
url: https://en.wikipedia.org/wiki/The_Sense_of_Style
focus: What the reader knows, how sentences are parsed, and coherent argument.
language: en
principles:
  - id: pinker.curse-of-knowledge
    name: Remember what the reader does not know
    category: reader
    tags: [audience]
    rule: Write for someone intelligent who has not been inside your project.
    detect: >-
      Look for private labels, local nicknames and assumed history. Notes between close colleagues
      may take these for granted.
    bad: Use the Tuesday fix on Big Blue. (That means restarting the upstairs printer.)
    good: Restart the upstairs printer.
    severity: major
    languages: [any]

  - id: pinker.define-terms
    name: Explain a term when it first appears
    category: reader
    tags: [terms]
    rule: Add a few words of explanation to a technical term that the reader will need.
    detect: >-
      Look for a necessary term used before, or without, its gloss. Do not ask for definitions
      that the audience would find insulting.
    bad: >-
      Check the freeboard before loading. Low freeboard is dangerous. Freeboard is the hull's
      height above water.
    good: >-
      Before loading, check the freeboard, the hull's height above water. Low freeboard is
      dangerous.
    severity: major
    languages: [any]

  - id: pinker.abbreviations
    name: Go easy on abbreviations
    category: reader
    tags: [terms]
    rule: Spell a name out unless its short form is well known or will be used often.
    detect: >-
      Look for undefined initials, or several coined for a single use. Forms more familiar than
      their expansions, such as DNA, are fine.
    bad: >-
      The tenants' panel (TP) sent the repair plan (RP) to the site office (SO), and the SO
      returned the RP to the TP.
    good: The tenants' panel sent the repair plan to the site office, which returned it.
    severity: moderate
    languages: [any]

  - id: pinker.give-an-example
    name: Follow an abstraction with an example
    category: reader
    tags: [examples]
    rule: Show one case of a general claim while the reader is still trying to grasp it.
    detect: >-
      Look for explanations that stay general throughout, or whose instance comes too late. Simple
      claims need none.
    bad: >-
      Defaults steer choices. Inertia shapes outcomes. Framing matters. Few staff leave a pension
      they were put into.
    good: >-
      Defaults steer choices: few staff leave a pension they were put into. Inertia and framing
      shape outcomes.
    severity: moderate
    languages: [any]

  - id: pinker.signposting
    name: Cut the tour guide's patter
    category: concision
    tags: [metadiscourse]
    rule: Discuss the subject instead of describing how you are going to discuss it.
    detect: >-
      Look for previews and recaps such as this section will discuss. A brief map of a long
      document is useful.
    bad: In this section, we will discuss why bees swarm. Bees swarm when the hive is crowded.
    good: Bees swarm when the hive is crowded.
    severity: moderate
    languages: [any]

  - id: pinker.professional-narcissism
    name: Write about the subject, not the field
    category: reader
    tags: [openings]
    rule: Tell readers about the world, not about how busy researchers have been with it.
    detect: >-
      Look for openings on growing interest or a large literature. A review of the field is
      properly about the field.
    bad: >-
      A growing body of literature has drawn increasing attention to the finding that crows
      remember faces.
    good: Crows remember faces, research has found.
    severity: moderate
    languages: [any]

  - id: pinker.apologising
    name: Do not apologise for the difficulty
    category: tone
    tags: [metadiscourse]
    rule: Skip the warning that the topic is complex and hard to define, and start explaining.
    detect: >-
      Look for ritual disclaimers that name no particular limit. A specific limitation should be
      stated.
    bad: >-
      Trust is a complex and multifaceted concept that is difficult to define. Here it means
      lending without a receipt.
    good: Here, trust means lending without a receipt.
    severity: minor
    languages: [any]

  - id: pinker.shudder-quotes
    name: Do not hold words in tongs
    category: punctuation
    tags: [quotation]
    rule: Use an ordinary expression without quotation marks, or choose another.
    detect: >-
      Look for marks round common idioms that no one is being quoted as saying. Words mentioned as
      words, and terms the writer disputes, may take them.
    bad: New staff need time to "settle in" and "learn the ropes."
    good: New staff need time to settle in and learn the ropes.
    severity: minor
    languages: [any]

  - id: pinker.metaconcepts
    name: Remove concepts about concepts
    category: concision
    tags: [abstraction, nouns]
    rule: Name the thing instead of a level, framework, process or perspective of it.
    detect: >-
      Look for container nouns that can be dropped along with their prepositions. Keep one that is
      the real topic.
    bad: From a staffing perspective, at the ward level, we have a shortage situation.
    good: The ward is short of staff.
    severity: moderate
    languages: [any]

  - id: pinker.classic-style
    name: Show the reader something
    category: tone
    tags: [voice, concreteness]
    rule: Write as if pointing out, to an equal, something that both of you can look at.
    detect: >-
      Look for prose about observations, stimuli and outcomes where a scene could be shown.
      Contracts and standards have other aims.
    bad: An approach response was exhibited by the goats upon presentation of the bucket stimulus.
    good: The goats came over when they were shown the bucket.
    severity: moderate
    languages: [any]

  - id: pinker.garden-path
    name: Do not lead the reader up a garden path
    category: clarity
    tags: [ambiguity, syntax]
    rule: Keep the small words that stop a sentence from being parsed wrongly at first.
    detect: >-
      Look for a place where you had to back up, often a dropped that or who was. Omission is fine
      when no false reading arises.
    bad: The clerk sent the parcel complained.
    good: The clerk who was sent the parcel complained.
    severity: moderate
    languages: [any]

  - id: pinker.centre-embedding
    name: Do not nest clause within clause
    category: clarity
    tags: [syntax]
    rule: Finish one clause before opening another inside it.
    detect: >-
      Look for several subjects waiting at once and their verbs arriving in a heap. One level of
      embedding is ordinary.
    bad: The flat that the agent whom my sister recommended showed us was damp.
    good: My sister recommended an agent, who showed us a flat. It was damp.
    severity: major
    languages: [any]

  - id: pinker.pronoun-reference
    name: Give each pronoun one owner
    category: cohesion
    tags: [pronouns, reference]
    rule: Make sure that he, she, it, they or this can point to only one thing.
    detect: >-
      Look for two plausible antecedents, or none. A pronoun that continues the obvious topic is
      fine.
    bad: When the drill hit the pipe, it cracked (the pipe, that is).
    good: The pipe cracked when the drill hit it.
    severity: major
    languages: [any]

  - id: pinker.synonym-switching
    name: Call one thing by one name
    category: cohesion
    tags: [terms]
    rule: Keep the same word for the same thing, since a new word suggests a new thing.
    detect: >-
      Look for rotating synonyms, above all in comparisons and instructions. Pronouns and plain
      class words are not switches.
    bad: >-
      Trams carry 200 people, while buses carry 80. The railed vehicles also outlast their
      rubber-tyred cousins.
    good: Trams carry 200 people, while buses carry 80. Trams also outlast buses.
    severity: moderate
    languages: [any]

  - id: pinker.backward-pointers
    name: Do not send the reader back to count
    category: cohesion
    tags: [reference]
    rule: Repeat the name instead of writing the former, the latter or the aforementioned.
    detect: >-
      Look for pointers that can be resolved only by rereading. Numbered cross-references are
      fine.
    bad: We tried lime and cement. The latter cracked, but the former held.
    good: We tried lime and cement. The cement cracked, but the lime held.
    severity: minor
    languages: [any]

  - id: pinker.unprompted-denial
    name: Deny only what someone might believe
    category: clarity
    tags: [negatives]
    rule: Do not knock down a notion that the reader never held in order to present your own.
    detect: >-
      Look for it is not X, it is Y where nobody proposed X. Correcting a real and stated
      misconception is fine.
    bad: A compost heap is not just a pile. It's a way to turn peelings into soil.
    good: A compost heap turns peelings into soil.
    severity: moderate
    languages: [any]

  - id: pinker.misnegation
    name: Check which way the sentence points
    category: clarity
    tags: [negatives, logic]
    rule: >-
      Work through a negative combined with a word of degree to be sure it says what you intend.
    detect: >-
      Look for cannot be underestimated, could care less and no X is too small to ignore. Flag
      only a literal sense opposite to the meaning.
    bad: The value of clean water cannot be underestimated.
    good: The value of clean water cannot be overestimated.
    severity: major
    languages: [any]

  - id: pinker.proportion
    name: Give space in proportion to importance
    category: structure
    tags: [argument]
    rule: Spend most of your words on your main claim, and gather the exceptions in one place.
    detect: >-
      Look for a passage whose bulk argues against its stated point. A balanced survey may divide
      its space evenly.
    bad: >-
      The path is safe. It is muddy in March. One stile wobbles. A gate sticks. Still, it is safe.
    good: Apart from March mud, a wobbly stile and a sticking gate, the path is safe.
    severity: moderate
    languages: [any]

  - id: pinker.doubled-connective
    name: Mark a relation once
    category: concision
    tags: [connectives]
    rule: Use a single connective for a single link.
    detect: >-
      Look for although with yet, because with therefore, or also with as well. Correlative pairs
      such as if and then are fine.
    bad: Although the oven is old, yet it nevertheless also bakes well too.
    good: Although the oven is old, it also bakes well.
    severity: minor
    languages: [any]

  - id: pinker.paragraph-breaks
    name: Give the eye somewhere to rest
    category: structure
    tags: [paragraphs]
    rule: Break a long stretch of text at its natural pauses, even within one topic.
    detect: >-
      Look for a block of a few hundred words, or several distinct stages, with no break. Short
      paragraphs need no further cutting.
    bad: >-
      To start, drain the tank and remove the lid. Scrub the walls and rinse them twice. The next
      day, check the seals and replace any that have split. Refill the tank and test the water.
    good: |-
      To start, drain the tank and remove the lid. Scrub the walls and rinse them twice.

      The next day, check the seals and replace any that have split. Refill the tank and test the water.
    severity: minor
    languages: [any]

  - id: pinker.malaprops
    name: Check the fancy word's meaning
    category: usage
    tags: [misused-words]
    rule: Do not use an impressive word as a longer form of one it merely resembles.
    detect: >-
      Look for fulsome meaning full, simplistic meaning simple, or penultimate meaning greatest.
      Senses that careful writers now accept are fine.
    bad: Users love the simplistic layout and the fulsome index.
    good: Users love the simple layout and the full index.
    severity: moderate
    languages: [en]

  - id: pinker.false-dichotomy
    name: Do not argue from a false choice
    category: honesty
    tags: [argument, logic]
    rule: Treat a matter of degree or of many options as what it is.
    detect: >-
      Look for either-or framing that the text's own facts undercut. Some choices do have only two
      sides.
    bad: Either we ban cars or the high street dies, though a lower speed limit might also save it.
    good: A ban on cars might save the high street, and so might a lower speed limit.
    severity: moderate
    languages: [any]

  - id: pinker.anecdote-as-trend
    name: Do not mistake a story for a trend
    category: honesty
    tags: [argument, claims]
    rule: Offer a single case as an illustration, never as proof of a pattern or a cause.
    detect: >-
      Look for a general or causal claim whose only support is one incident. An anecdote beside
      real evidence is fine.
    bad: My neighbour's heat pump broke, so heat pumps are getting less reliable.
    good: >-
      My neighbour's heat pump broke, though one case cannot show that heat pumps are getting less
      reliable.
    severity: major
    languages: [any]

  - id: pinker.accidental-echo
    name: Avoid accidental jingles
    category: rhythm
    tags: [sound]
    rule: Reword a chance rhyme, or one word used in two senses close together.
    detect: >-
      Listen for chiming endings and repeats that draw attention from the sense. Repeating a key
      term in the same sense is good practice.
    bad: At present we present the station's ventilation evaluation.
    good: We now present our assessment of the station's ventilation.
    severity: minor
    languages: [any]

  - id: pinker.zombie-nouns
    same_as: williams.nominalisation
    name: Bring the verbs back to life
    category: clarity
    tags: [nominalisation]
    rule: Undo the suffix that has turned an event into a thing.
    detect: >-
      Look for sentences where abstract nouns act and people do not. Established names of things
      are exempt.
    bad: Cancellation of the match by the referee was the occurrence at noon.
    good: The referee cancelled the match at noon.
    severity: major
    languages: [any]

  - id: pinker.compulsive-hedging
    same_as: williams.stacked-hedges
    name: Qualify on purpose
    category: tone
    tags: [hedges]
    rule: State the real limit of a claim instead of padding it with reflexive softeners.
    detect: Look for several cushions on one statement. One that reflects actual doubt should stay.
    bad: It would seem that the queue is arguably somewhat shorter.
    good: The queue seems shorter.
    severity: moderate
    languages: [any]
