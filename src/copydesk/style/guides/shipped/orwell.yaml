id: orwell
title: Politics and the English Language
source: George Orwell, "Politics and the English Language", Horizon (1946).
url: https://www.orwellfoundation.com/the-orwell-foundation/orwell/essays-and-other-works/politics-and-the-english-language/
focus: Stale, inflated and evasive language, and the thinking it hides.
language: en
principles:
  - id: orwell.dying-metaphors
    name: Retire worn-out figures of speech
    category: diction
    tags: [cliches, metaphor]
    rule: Drop an image so familiar that nobody sees it any more.
    detect: >-
      Look for stock figures such as tip of the iceberg, level playing field and low-hanging
      fruit. Fully dead metaphors that work as plain words are fine.
    bad: These complaints are the tip of the iceberg, and fixing them is no walk in the park.
    good: There are many more complaints than these, and fixing them is hard.
    severity: moderate
    languages: [any]

  - id: orwell.mixed-metaphors
    name: Do not mix images
    category: diction
    tags: [metaphor]
    rule: Picture your metaphor, and do not join it to another that cannot share the scene.
    detect: >-
      Look for two figures in one thought whose literal senses collide. A knowing joke is exempt.
    bad: We must iron out the bottlenecks before they snowball.
    good: We must clear the delays before they grow.
    severity: moderate
    languages: [any]

  - id: orwell.false-limbs
    name: Use the simple verb
    category: concision
    tags: [verbs, wordiness]
    rule: Replace a padded verbal phrase with the one verb it stands for.
    detect: >-
      Look for serves to, has a tendency to, is indicative of and has an impact on. Keep a phrase
      that adds a real shade of meaning.
    bad: The baffle serves to reduce noise but has a tendency to rattle.
    good: The baffle reduces noise but tends to rattle.
    severity: moderate
    languages: [en]

  - id: orwell.short-words
    name: Prefer the short, everyday word
    category: diction
    tags: [plain-words]
    rule: Do not use a long or learned word when a common one means the same.
    detect: >-
      Look for utilise, commence, endeavour, ascertain and their like. A longer word that is more
      exact should stay.
    bad: Staff should endeavour to utilise the rear door when works commence.
    good: Staff should try to use the rear door when works begin.
    severity: moderate
    languages: [any]

  - id: orwell.foreign-phrases
    name: Do not decorate with foreign phrases
    category: diction
    tags: [plain-words]
    rule: Use the English expression when there is one.
    detect: >-
      Look for inter alia, vis-à-vis, raison d'être and similar tags used for polish. Terms of art
      before a specialist audience are exempt.
    bad: The report covers, inter alia, our position vis-à-vis the landlord.
    good: The report covers, among other things, our position towards the landlord.
    severity: minor
    languages: [en]

  - id: orwell.jargon
    name: Translate the jargon
    category: diction
    tags: [jargon, reader]
    rule: Use ordinary words in place of a trade's private ones when writing for outsiders.
    detect: >-
      Look for specialist terms that have an everyday equivalent and an audience that lacks them.
      Among specialists the term may be the plain word.
    bad: Dear parent, your child presented with pyrexia and emesis.
    good: Dear parent, your child came in with a fever and vomiting.
    severity: moderate
    languages: [any]

  - id: orwell.meaningless-words
    name: Avoid words that point to nothing
    category: diction
    tags: [vagueness]
    rule: Do not rely on approving words that no observation could confirm or refute.
    detect: >-
      Swap the word for its opposite, and flag it if the reader would learn equally little. A term
      that the text defines is fine.
    bad: The murals, which show dockers at work, have a vital, authentic, deeply human resonance.
    good: The murals show dockers at work.
    severity: moderate
    languages: [any]

  - id: orwell.loaded-labels
    name: Do not let a label do the arguing
    category: honesty
    tags: [politics, claims]
    rule: Describe what was done instead of pinning on a word that only signals approval or hatred.
    detect: >-
      Look for undemocratic, extremist, elitist and the like used with no stated meaning. A label
      that is defined and supported is fair.
    bad: The committee's tyrannical, anti-freedom diktat shuts the park at ten.
    good: The committee's rule shuts the park at ten.
    severity: major
    languages: [any]

  - id: orwell.not-un
    name: Avoid the "not un-" dodge
    category: clarity
    tags: [negatives]
    rule: Commit to the quality instead of denying its opposite.
    detect: >-
      Look for not unlike, not insignificant and not uncommon. Keep one that marks a true middle
      ground or answers a denial.
    bad: Delays are not uncommon, and the cost is not insignificant.
    good: Delays are common, and the cost is significant.
    severity: minor
    languages: [en]

  - id: orwell.euphemism
    name: Call the harsh thing by its name
    category: honesty
    tags: [euphemism, politics]
    rule: Do not choose a phrase because it keeps the reader from picturing what happened.
    detect: >-
      Look for soft abstractions covering death, dismissal, force or failure. Gentleness towards
      the bereaved is not deceit.
    bad: Forty packers were impacted by a rightsizing that ended their jobs.
    good: Forty packers lost their jobs.
    severity: major
    languages: [any]

  - id: orwell.prefabricated-phrases
    name: Do not assemble prose from ready-made strips
    category: diction
    tags: [cliches, formulas]
    rule: Choose words for your meaning instead of accepting the phrases that arrive in one piece.
    detect: >-
      Look for runs of stock wording such as in this day and age or last but not least. An
      isolated idiom in casual prose is harmless.
    bad: In this day and age, it goes without saying that, last but not least, shops need websites.
    good: Shops now need websites.
    severity: moderate
    languages: [any]

  - id: orwell.grand-adjectives
    same_as: strunk.overstatement
    name: Do not dignify with grand adjectives
    category: tone
    tags: [inflation]
    rule: Leave out the ceremonial words that make ordinary or shabby business sound momentous.
    detect: >-
      Look for historic, momentous, landmark and epoch-making with nothing to justify them. An
      event shown to be a first may be called one.
    bad: In a historic and momentous step, the two councils will share a gritting lorry.
    good: The two councils will share a gritting lorry.
    severity: moderate
    languages: [any]

  - id: orwell.resounding-close
    name: Do not round off with a commonplace
    category: concision
    tags: [endings, formulas]
    rule: Resist the sonorous formula that ends a sentence or paragraph and says nothing.
    detect: >-
      Look for only time will tell, remains to be seen and cannot be overstated. A specific open
      question is worth stating.
    bad: The tram opens in May. What the future holds, only time will tell.
    good: The tram opens in May.
    severity: moderate
    languages: [any]

  - id: orwell.slogans
    name: Do not recite the party line
    category: honesty
    tags: [politics, formulas]
    rule: Put a position in words you have thought out, not in the chants of your side.
    detect: >-
      Look for strings of campaign or corporate catchphrases that could be spoken without
      thinking. Quoted slogans under discussion are exempt.
    bad: >-
      We stand shoulder to shoulder with hard-working families to deliver real change: a bus at 6
      a.m.
    good: We will run a bus at 6 a.m. for working families.
    severity: moderate
    languages: [any]

  - id: orwell.evasive-inflation
    name: Do not smother an ugly position in qualifications
    category: honesty
    tags: [politics]
    rule: State what you are defending so plainly that you would have to own it.
    detect: >-
      Look for long concessive wind-ups round a conclusion that would shock if put briefly. Honest
      complexity names its costs.
    bad: >-
      While mindful of legitimate sensitivities, we feel a degree of non-payment of June wages may
      be an unavoidable part of the transition.
    good: We think we may be unable to pay some June wages during the transition.
    severity: major
    languages: [any]

  - id: orwell.false-science
    name: Do not borrow the air of science
    category: honesty
    tags: [inflation, claims]
    rule: Do not dress a preference or a guess in the vocabulary of measurement.
    detect: >-
      Look for objectively, optimal, exponential and empirically where nothing was measured. The
      words are right in their technical sense.
    bad: In my view the blue logo is objectively optimal and exponentially nicer.
    good: In my view the blue logo is the best, and much nicer.
    severity: moderate
    languages: [any]

  - id: orwell.meaning-first
    name: Know what you mean before you phrase it
    category: clarity
    tags: [vagueness]
    rule: Make each sentence assert something that you could restate if asked.
    detect: >-
      Look for fluent sentences that yield no claim, or whose words contradict their evident
      intent. Do not confuse difficulty with emptiness.
    bad: The question of lateness is one that speaks to where we are around buses, which are late.
    good: The buses are late.
    severity: major
    languages: [any]

  - id: orwell.nothing-barbarous
    name: Break a rule before writing something ugly
    category: tone
    tags: [judgement]
    rule: Do not obey a maxim of style at the price of a sentence no one would say.
    detect: >-
      Look for telegraphic or twisted prose produced by cutting every small word or shunning every
      passive. Notes and headlines may be clipped.
    bad: Mother bore me 1980, Leeds. Parents relocated family Hull thereafter.
    good: I was born in Leeds in 1980. My parents later moved the family to Hull.
    severity: moderate
    languages: [any]

  - id: orwell.cut-words
    same_as: strunk.needless-words
    name: Cut what can be cut
    category: concision
    tags: [wordiness]
    rule: Strike out any word the sentence can live without.
    detect: Look for words whose removal costs nothing. Keep those that carry sense or courtesy.
    bad: We are at present in the process of counting the votes.
    good: We are counting the votes.
    severity: moderate
    languages: [any]

  - id: orwell.active
    same_as: strunk.active-voice
    name: Use the active where you can
    category: clarity
    tags: [passive]
    rule: Turn a passive round when the active says the same.
    detect: Look for passives with a known agent. Leave those that keep the topic in front.
    bad: The square was cleared by police.
    good: Police cleared the square.
    severity: moderate
    languages: [any]
