id: zinsser
title: On Writing Well
source: William Zinsser, On Writing Well.
url: https://en.wikipedia.org/wiki/William_Zinsser
focus: Uncluttered nonfiction in a human voice, from lead to ending.
language: en
principles:
  - id: zinsser.appended-prepositions
    name: Drop the particle the verb does not need
    category: concision
    tags: [clutter, verbs]
    rule: Leave off an up, out or off that adds nothing to its verb.
    detect: >-
      Look for head up, meet up with, continue on and off of. Keep particles that change the
      sense, as in give up.
    bad: Priya will head up the team and continue on with the audit.
    good: Priya will head the team and continue the audit.
    severity: minor
    languages: [en]

  - id: zinsser.inflated-now
    name: Say "now" or say nothing
    category: concision
    tags: [clutter, time]
    rule: Let the tense or one short word tell the time.
    detect: >-
      Look for at this point in time, at the present time and going forward. Keep a time word that
      marks a contrast.
    bad: At this point in time we have no vacancies.
    good: We have no vacancies now.
    severity: minor
    languages: [en]

  - id: zinsser.propping-adverbs
    name: Let the verb work without an adverb
    category: diction
    tags: [adverbs]
    rule: Choose one exact verb instead of a vague verb steered by an adverb.
    detect: >-
      Look for pairs such as said quietly, walked slowly and looked quickly. An adverb that no
      verb could absorb should stay.
    bad: He looked quickly at the clock and ran quickly to the door.
    good: He glanced at the clock and dashed to the door.
    severity: minor
    languages: [any]

  - id: zinsser.decorative-adjectives
    name: Keep only the adjectives that inform
    category: diction
    tags: [adjectives]
    rule: Do not give every noun an adjective out of habit.
    detect: >-
      Look for stock epithets and strings of adjectives stating what the noun implies. One that
      distinguishes this thing from others is working.
    bad: Cold white snow lay on the tall, towering, lofty peaks.
    good: Snow lay on the high peaks.
    severity: minor
    languages: [any]

  - id: zinsser.little-qualifiers
    name: Drop the timid softeners
    category: tone
    tags: [qualifiers]
    rule: Say how it was without a bit, rather or pretty much.
    detect: >-
      Look for small diminishers scattered through plain statements. Keep one that reports a real
      degree.
    bad: The soup was a bit cold, the bread was rather stale, and the café was pretty much empty.
    good: The soup was cold, the bread was stale, and the café was almost empty.
    severity: minor
    languages: [any]

  - id: zinsser.be-yourself
    name: Sound like a person
    category: tone
    tags: [voice, first-person]
    rule: Write in a voice you could use aloud, with I or we where you mean yourself.
    detect: >-
      Look for an institutional mask in a letter, memoir or opinion piece. Formal instruments may
      be impersonal.
    bad: The undersigned wishes to convey that the visit was a source of enjoyment.
    good: I enjoyed the visit.
    severity: major
    languages: [any]

  - id: zinsser.unity-of-person
    name: Keep one point of view
    category: cohesion
    tags: [unity, pronouns]
    rule: Decide whether you are writing as I, to you or about them, and hold to it.
    detect: >-
      Look for drift among one, you, we and they for the same people. A marked change of viewpoint
      is fine.
    bad: When one arrives, you sign the book, and then visitors get a badge.
    good: When you arrive, you sign the book and get a badge.
    severity: moderate
    languages: [any]

  - id: zinsser.unity-of-mood
    name: Keep one register
    category: tone
    tags: [unity]
    rule: Choose how formal the piece is and do not lurch.
    detect: >-
      Look for slang in sober prose, or brochure language in a personal story. A controlled shift
      for effect is exempt.
    bad: The tribunal weighed the evidence and reckoned the landlord was dodgy.
    good: The tribunal weighed the evidence and found the landlord untrustworthy.
    severity: moderate
    languages: [any]

  - id: zinsser.think-small
    name: Cover one corner well
    category: structure
    tags: [unity, scope]
    rule: Decide on the one thought that the reader should leave with, and narrow the piece to it.
    detect: >-
      Look for a short text that promises a vast subject or starts many theses. Surveys and
      reference works are broad by design.
    bad: >-
      This note covers bread, its history and its meaning, and mainly why my loaf sank: old yeast.
    good: >-
      This note explains why my loaf sank: old yeast.
    severity: major
    languages: [any]

  - id: zinsser.lead
    name: Earn the second sentence
    category: structure
    tags: [openings]
    rule: Begin with a fact, scene or question that makes the reader want the next line.
    detect: >-
      Look for an opening that is generic while something arresting waits below. Functional
      documents should open with their purpose instead.
    bad: Libraries offer many services. Ours lends out a live tortoise.
    good: Among its many services, our library lends out a live tortoise.
    severity: major
    languages: [any]

  - id: zinsser.stock-leads
    name: Avoid the ready-made opening
    category: diction
    tags: [openings, formulas]
    rule: Do not begin with a device that has opened a thousand other pieces.
    detect: >-
      Look for have you ever wondered, imagine a world, since the dawn of time and the dictionary
      definition. A real question that the piece answers is fine.
    bad: Have you ever wondered what makes bread rise? The answer is yeast.
    good: Yeast makes bread rise.
    severity: moderate
    languages: [any]

  - id: zinsser.stop-when-done
    name: Stop when you are done
    category: structure
    tags: [endings]
    rule: End at the moment the material is complete, without cranking up a summary.
    detect: >-
      Look for in summary or all in all after a natural ending in a short piece. Long reports may
      need a recapitulation.
    bad: She locked the shop for the last time. In summary, as we have seen, the shop closed.
    good: She locked the shop for the last time.
    severity: moderate
    languages: [any]

  - id: zinsser.exclamation
    name: Do not shout
    category: punctuation
    tags: [exclamation]
    rule: Let word order supply the emphasis that an exclamation mark begs for.
    detect: >-
      Look for exclamation marks on ordinary statements or jokes, and any doubled marks. Real
      cries in dialogue are fine.
    bad: The new rota is out! It starts on Monday!!
    good: The new rota is out. It starts on Monday.
    severity: minor
    languages: [any]

  - id: zinsser.early-turn
    name: Signal a change of direction at once
    category: cohesion
    tags: [connectives]
    rule: Put but, yet or meanwhile at the start, so that the reader turns when you do.
    detect: >-
      Look for a however or though that arrives at the end of a long sentence. One placed just
      after a short subject is fine.
    bad: The plan is cheap. It would take six years and close the only bridge, however.
    good: The plan is cheap. But it would take six years and close the only bridge.
    severity: minor
    languages: [any]

  - id: zinsser.contractions
    name: Contract where you would in speech
    category: tone
    tags: [voice]
    rule: In conversational prose, use the contractions that you would say.
    detect: >-
      Look for a friendly text made stiff by do not and I am throughout. Formal documents and
      emphatic denials may spell them out.
    bad: Hi Sam, I am sorry I cannot come, but I will ring you, so do not worry.
    good: Hi Sam, I'm sorry I can't come, but I'll ring you, so don't worry.
    severity: minor
    languages: [en]

  - id: zinsser.business-buzzwords
    name: Drop the fashionable office word
    category: diction
    tags: [jargon, clutter]
    rule: Say what people will do instead of reaching for this year's management vocabulary.
    detect: >-
      Look for leverage, synergy, circle back, ideate and similar vogue terms. Their literal and
      financial senses are exempt.
    bad: Let's touch base on Monday and leverage our learnings from the pilot.
    good: Let's talk on Monday and use what we learned from the pilot.
    severity: moderate
    languages: [any]

  - id: zinsser.journalese
    name: Avoid headline words in prose
    category: diction
    tags: [cliches]
    rule: Do not use the overheated shorthand that exists only in newspapers.
    detect: >-
      Look for famed, slammed, eyeing, beef up and sparked fury. Actual headlines have the excuse
      of space.
    bad: The famed chef slammed plans to beef up parking fees.
    good: The famous chef criticised plans to raise parking fees.
    severity: minor
    languages: [en]

  - id: zinsser.travelese
    name: Describe the place, not the brochure
    category: diction
    tags: [cliches, description]
    rule: Choose the details that set this place apart, and skip the words that every place gets.
    detect: >-
      Look for nestled, quaint, bustling, hidden gem and land of contrasts. A literal, observed
      detail is never at fault.
    bad: Nestled in the hills, this quaint hidden gem boasts a bakery in a former jail.
    good: This hill village has a bakery in a former jail.
    severity: moderate
    languages: [any]

  - id: zinsser.trust-the-material
    name: Let the fact make its own effect
    category: reader
    tags: [restraint]
    rule: Do not tell readers what to feel about something they can judge for themselves.
    detect: >-
      Look for amazingly, tragically or an explanation of the joke after a telling detail.
      Interpreting technical data is a different matter.
    bad: Amazingly, she swam the strait at 71, which is a truly astonishing feat.
    good: She swam the strait at 71.
    severity: moderate
    languages: [any]

  - id: zinsser.human-element
    name: Find the people in the subject
    category: reader
    tags: [people]
    rule: Explain an institution or a process through someone it touches.
    detect: >-
      Look for features and public notices with systems in the foreground and persons in the
      margin. Specifications are exempt.
    bad: >-
      Rural dialysis provision entails a transport burden, three hours a visit in the instance of
      Mr Adeyemi.
    good: >-
      Like other rural patients, Mr Adeyemi must travel for dialysis: three hours a visit.
    severity: moderate
    languages: [any]

  - id: zinsser.step-by-step
    name: Build an explanation from one fact
    category: reader
    tags: [explanation]
    rule: >-
      Start with the single thing a newcomer must know, and add each idea only when it can rest on
      the last.
    detect: >-
      Look for an explanation that starts from its most advanced consequence. Experts may want the
      result first.
    bad: >-
      Lift-off follows from net buoyancy, given the lower density that results when a balloon's
      air is heated.
    good: Heated air is less dense. A balloon full of it is therefore buoyant, and lifts off.
    severity: major
    languages: [any]

  - id: zinsser.human-scale
    name: Relate the unfamiliar to something known
    category: reader
    tags: [explanation, numbers]
    rule: Give a quantity or mechanism in terms that a reader can picture.
    detect: >-
      Look for very large, very small or oddly expressed figures offered to lay readers.
      Specialists need the exact value and unit.
    bad: The tap loses 0.000694 litres a minute.
    good: The tap loses 0.000694 litres a minute, about a litre a day.
    severity: minor
    languages: [any]

  - id: zinsser.no-condescension
    name: Do not talk down
    category: tone
    tags: [audience]
    rule: Treat the reader as a capable adult who happens not to know this yet.
    detect: >-
      Look for don't worry, simply and even you can, and for nursery explanations. Writing for
      children has its own level.
    bad: Don't worry your head about the scary form! Simply pop your name in the little box.
    good: Write your name in the box on the form.
    severity: moderate
    languages: [any]

  - id: zinsser.clutter
    same_as: strunk.needless-words
    name: Clear the clutter
    category: concision
    tags: [clutter, wordiness]
    rule: Bracket each word that is not working, and see whether the sentence misses it.
    detect: >-
      Look for sentences that could be halved with no loss. Detail that informs is not clutter.
    bad: I might add that what we have is a total of six ladders in all.
    good: We have six ladders.
    severity: moderate
    languages: [any]

  - id: zinsser.cliches
    same_as: orwell.dying-metaphors
    name: Refuse the cliché
    category: diction
    tags: [cliches]
    rule: Pass over the first figure of speech that comes, since it came to everyone else too.
    detect: >-
      Look for images that you can finish before reading them. A cliché knowingly twisted is
      exempt.
    bad: Finding the fault was like looking for a needle in a haystack.
    good: The fault was very hard to find.
    severity: moderate
    languages: [any]
