id: strunk
title: The Elements of Style
source: >-
  William Strunk Jr., The Elements of Style (1918). Principles tagged white follow the later
  editions revised by E. B. White.
url: https://www.gutenberg.org/ebooks/37134
focus: Correct usage, plain composition and commonly misused words.
language: en
principles:
  - id: strunk.possessive
    name: Put the apostrophe where it belongs
    category: punctuation
    tags: [apostrophe]
    rule: >-
      Mark a possessive noun with an apostrophe, and leave it out of possessive pronouns and plain
      plurals.
    detect: >-
      Look for a possessive with no apostrophe, a plural with one, or it's where its is meant. A
      consistent house style for names ending in s is not a fault.
    bad: The co-op raised it's prices and blamed last years harvest.
    good: The co-op raised its prices and blamed last year's harvest.
    severity: minor
    languages: [en]

  - id: strunk.serial-comma
    name: Separate the last items of a series
    category: punctuation
    tags: [comma, lists]
    rule: >-
      Put a comma before the closing conjunction of a list when the last two items could be read
      as a pair.
    detect: >-
      Look for a list whose final items fuse, or seem to rename the first. A clear list that
      follows a house style without this comma is fine.
    bad: She thanked her lawyers, her dentist and her mother.
    good: She thanked her lawyers, her dentist, and her mother.
    severity: minor
    languages: [en]

  - id: strunk.paired-commas
    name: Close the aside you open
    category: punctuation
    tags: [comma, asides]
    rule: An aside in the middle of a sentence takes a mark on each side.
    detect: >-
      Look for an appositive or interruption with an opening comma and no closing one, or the
      reverse. An aside at either end of the sentence needs only one.
    bad: Our treasurer, Ines Duarte will present the accounts.
    good: Our treasurer, Ines Duarte, will present the accounts.
    severity: moderate
    languages: [any]

  - id: strunk.restrictive-clauses
    name: Let commas show whether a clause defines
    category: punctuation
    tags: [comma, relative-clauses]
    rule: >-
      Leave the commas off a clause that picks out which ones you mean, and put them round a
      clause that merely adds information.
    detect: >-
      Ask whether the clause narrows its noun. Flag punctuation that turns some into all, or all
      into some. The choice between that and which is not itself a fault.
    bad: Passengers, who have no ticket, will be fined; the rest may board.
    good: Passengers who have no ticket will be fined; the rest may board.
    severity: moderate
    languages: [en]

  - id: strunk.comma-before-conjunction
    name: Mark the joint between two clauses
    category: punctuation
    tags: [comma, clauses]
    rule: Put a comma before a conjunction that starts a second full clause.
    detect: >-
      Look for a new subject that is first misread as an object of the previous verb. Two very
      short clauses can do without the comma.
    bad: The vet examined the mare and the foal waited outside in the trailer.
    good: The vet examined the mare, and the foal waited outside in the trailer.
    severity: minor
    languages: [en]

  - id: strunk.comma-splice
    name: Do not splice sentences with a comma
    category: punctuation
    tags: [comma, clauses]
    rule: >-
      Join two complete statements with a conjunction or a semicolon, or make them two sentences.
    detect: >-
      Look for independent clauses held by a comma alone, often before however or therefore. Short
      matched clauses and dialogue may be spliced on purpose.
    bad: The pump arrived on Monday, however, nobody had ordered the hose.
    good: The pump arrived on Monday; however, nobody had ordered the hose.
    severity: moderate
    languages: [en]

  - id: strunk.fragments
    name: Do not strand part of a sentence
    category: usage
    tags: [fragments]
    rule: Keep a dependent phrase or clause attached to the sentence it completes.
    detect: >-
      Look for a full stop where a comma belongs, leaving a piece with no main verb. Headings,
      list items, speech and a rare emphatic fragment are exempt.
    bad: We cancelled the picnic. Because the river had flooded the meadow.
    good: We cancelled the picnic because the river had flooded the meadow.
    severity: moderate
    languages: [any]

  - id: strunk.dangling-modifier
    name: Give an opening phrase the right subject
    category: usage
    tags: [modifiers]
    rule: An opening participle or description should belong to the subject that comes next.
    detect: >-
      Attach the opening phrase to the grammatical subject and see whether the result is absurd.
      Set phrases such as judging by or given are exempt.
    bad: After soaking overnight, you should boil the beans for an hour.
    good: After soaking overnight, the beans should boil for an hour.
    severity: moderate
    languages: [any]

  - id: strunk.agreement
    name: Match the verb to its true subject
    category: usage
    tags: [grammar, white]
    rule: The verb takes its number from the head of the subject, whatever nouns come between.
    detect: >-
      Look for a verb that agrees with the nearest noun instead of the subject. Collective nouns
      may be plural in British usage.
    bad: Each of the lifeboats have a radio.
    good: Each of the lifeboats has a radio.
    severity: moderate
    languages: [any]

  - id: strunk.pronoun-case
    name: Use the pronoun form the sentence calls for
    category: usage
    tags: [grammar, pronouns, white]
    rule: Choose I or me, she or her, as you would if the pronoun stood alone.
    detect: >-
      Remove the other half of a pair and listen; also look for myself standing in for I or me.
      Dialogue and It's me are fine.
    bad: Please send the keys to Farid and I.
    good: Please send the keys to Farid and me.
    severity: minor
    languages: [en]

  - id: strunk.who-whom
    name: Do not use whom as a subject
    category: usage
    tags: [grammar, pronouns]
    rule: >-
      Write who when the pronoun is the subject of its own clause, even if a phrase such as we
      believe intervenes.
    detect: >-
      Look for whom or whomever doing the action of a verb. Who as an object is normal in all but
      the most formal prose.
    bad: We hired the welder whom we thought was fastest.
    good: We hired the welder who we thought was fastest.
    severity: minor
    languages: [en]

  - id: strunk.colon
    name: Put a colon after a complete lead-in
    category: punctuation
    tags: [colon, white]
    rule: >-
      A colon follows a statement that could stand alone; it does not cut a verb or preposition
      from its object.
    detect: >-
      Look for a colon straight after include, are, such as or of in running text. A lead-in to a
      displayed list is exempt.
    bad: >-
      The kit includes: a splint, gauze, and tape.
    good: The kit includes a splint, gauze, and tape.
    severity: minor
    languages: [en]

  - id: strunk.dash
    name: Save the dash for a real break
    category: punctuation
    tags: [dash, white]
    rule: Reach for a dash only when a comma, colon or full stop would be too weak.
    detect: >-
      Look for several dashes close together doing the work of ordinary marks. One pair round an
      abrupt aside is fine, as are dashes that mark dialogue.
    bad: The ferry was late — again — so we ate — badly — at the terminal.
    good: The ferry was late again, so we ate, badly, at the terminal.
    severity: minor
    languages: [any]

  - id: strunk.hyphen
    name: Hyphenate a compound before its noun
    category: punctuation
    tags: [hyphen, white]
    rule: >-
      Tie together words that act as one adjective when they could otherwise be grouped wrongly.
    detect: >-
      Look for an open compound modifier that allows a second reading. Adverbs ending in -ly and
      familiar open compounds need no hyphen.
    bad: The grant is for small animal hospitals, the kind that treat cats and rabbits.
    good: The grant is for small-animal hospitals, the kind that treat cats and rabbits.
    severity: minor
    languages: [en]

  - id: strunk.parentheses
    name: Punctuate around a parenthesis as if it were absent
    category: punctuation
    tags: [asides]
    rule: The host sentence keeps its own punctuation, placed after the closing bracket.
    detect: >-
      Lift the parenthesis out and check what remains for a stray or missing mark. A whole
      sentence in brackets keeps its full stop inside.
    bad: When the kiln cools, (usually by Friday) we unload it.
    good: When the kiln cools (usually by Friday), we unload it.
    severity: minor
    languages: [any]

  - id: strunk.quotation-marks
    name: Keep quotation marks for exact words
    category: punctuation
    tags: [quotation]
    rule: Put marks round what was actually said, and none round reported speech.
    detect: >-
      Look for quoted matter whose pronouns or tenses have been shifted to fit the report. A short
      verbatim phrase woven into a sentence is fine.
    bad: The foreman told us that "he would ring us the next day."
    good: The foreman told us that he would ring us the next day.
    severity: moderate
    languages: [any]

  - id: strunk.numerals
    name: Write figures in a steady, readable form
    category: usage
    tags: [numbers]
    rule: Use figures for dates and serial numbers, and write like quantities alike.
    detect: >-
      Look for spelled-out dates or reference numbers, and for figures and words mixed within one
      comparison. Dialogue and legal formulas are exempt.
    bad: >-
      See table fourteen: twelve lambs were born in March and 31 in April.
    good: >-
      See table 14: 12 lambs were born in March and 31 in April.
    severity: minor
    languages: [any]

  - id: strunk.one-topic-paragraph
    name: Give each topic its own paragraph
    category: structure
    tags: [paragraphs]
    rule: Start a new paragraph when the subject changes, and only then.
    detect: >-
      Look for a paragraph that covers unrelated matters, or one topic chopped into several.
      Dialogue and news style break more often by convention.
    bad: >-
      The roof needs new slates. The worst gap is over the porch. The choir now meets on Tuesdays.
      It needs tenors.
    good: |-
      The roof needs new slates. The worst gap is over the porch.

      The choir now meets on Tuesdays. It needs tenors.
    severity: major
    languages: [any]

  - id: strunk.topic-sentence
    name: Say early what the paragraph is about
    category: structure
    tags: [paragraphs]
    rule: Open an explanatory paragraph with the sentence that its details support.
    detect: >-
      Look for details that cannot be interpreted until a late sentence names their subject.
      Narrative and a deliberate build to a conclusion are exempt.
    bad: The seals leak. The bearings whine. Parts take months. The old press is wearing out.
    good: The old press is wearing out. The seals leak, the bearings whine, and parts take months.
    severity: moderate
    languages: [any]

  - id: strunk.paragraph-ending
    name: End the paragraph on its business
    category: structure
    tags: [paragraphs, endings]
    rule: Close a paragraph with its consequence or strongest detail, not a side remark.
    detect: >-
      Look for a last sentence that wanders off after the point has landed. A bridge to the next
      paragraph is fine.
    bad: Inspectors found cracks in both piers. The bridge must close. They came by van.
    good: Inspectors, who came by van, found cracks in both piers. The bridge must close.
    severity: moderate
    languages: [any]

  - id: strunk.active-voice
    name: Prefer the active to the passive
    category: clarity
    tags: [passive, verbs]
    rule: Let the one who acts be the subject unless you have a reason to put the receiver first.
    detect: >-
      Look for passives, above all with a by-phrase, that read more directly when turned round.
      Leave one whose agent is unknown or irrelevant, or that keeps the paragraph on its topic.
    bad: The budget was rejected by the trustees, and a new one was requested by the chair.
    good: The trustees rejected the budget, and the chair requested a new one.
    severity: moderate
    languages: [any]

  - id: strunk.double-passive
    name: Do not hang one passive on another
    category: clarity
    tags: [passive, verbs]
    rule: Recast a passive verb that governs a passive infinitive.
    detect: >-
      Look for shapes such as was attempted to be or is proposed to be, followed by a participle.
      Is expected to be finished and similar idioms are fine.
    bad: The wreck was attempted to be raised by divers in June.
    good: Divers tried to raise the wreck in June.
    severity: moderate
    languages: [en]

  - id: strunk.expletive-opening
    name: Start with something real
    category: concision
    tags: [expletives, openings]
    rule: Replace an empty there is or it is frame with the subject and verb it delays.
    detect: >-
      Look for there is or there are followed by a noun and that or who. Plain statements of
      existence, and a frame that introduces the next topic, are fine.
    bad: There are three valves that control the flow to the boiler.
    good: Three valves control the flow to the boiler.
    severity: minor
    languages: [en]

  - id: strunk.positive-form
    name: Say what is so
    category: clarity
    tags: [negatives]
    rule: Use the direct word instead of negating its opposite.
    detect: >-
      Look for not with a verb or adjective where one positive word means the same. Keep real
      denials, prohibitions and contrasts.
    bad: The bank did not accept Lena's cheque, and she did not have enough cash.
    good: The bank refused Lena's cheque, and she had too little cash.
    severity: minor
    languages: [any]

  - id: strunk.concrete-language
    name: Name what can be pictured
    category: diction
    tags: [concreteness]
    rule: Name the thing, the act or the amount that a reader can picture.
    detect: >-
      Look for broad labels standing where the writer evidently knows the particulars. Summaries
      may generalise; never invent detail to mend the fault.
    bad: >-
      The premises experienced a rodent-related situation, with rats affecting the flour by eating
      it.
    good: Rats ate the flour on the premises.
    severity: major
    languages: [any]

  - id: strunk.needless-words
    name: Cut words that do no work
    category: concision
    tags: [wordiness]
    rule: Remove every word whose loss changes neither sense nor tone.
    detect: >-
      Try deleting each phrase, and flag a sentence that loses several with no harm. A long
      sentence is not at fault if all of it informs.
    bad: The reason why the shop shut is because the lease that it had came to an end.
    good: The shop shut because its lease ended.
    severity: moderate
    languages: [any]

  - id: strunk.the-fact-that
    name: Unwrap "the fact that"
    category: concision
    tags: [wordiness]
    rule: Replace a phrase built on the fact that with a conjunction or a plain clause.
    detect: >-
      Look for due to, despite, in view of or aware of before the fact that. Leave it where the
      sentence has no simpler grammar.
    bad: Due to the fact that the lift is broken, the class will meet downstairs.
    good: Because the lift is broken, the class will meet downstairs.
    severity: minor
    languages: [en]

  - id: strunk.relative-padding
    name: Drop an idle "who is" or "which was"
    category: concision
    tags: [wordiness, relative-clauses]
    rule: Let a description follow its noun directly when a relative pronoun and be add nothing.
    detect: >-
      Look for who is, which was or that are before an appositive or participle. Keep them if
      their loss invites a misreading.
    bad: Dr Osei, who is the clinic's director, signed the forms that were required.
    good: Dr Osei, the clinic's director, signed the required forms.
    severity: minor
    languages: [en]

  - id: strunk.stepwise-statement
    name: Combine steps that make one idea
    category: concision
    tags: [sentences]
    rule: Fold a run of small sentences into one when together they state a single thing.
    detect: >-
      Look for neighbours that each add one attribute and repeat the rest. Instructions and
      writing for beginners may go step by step.
    bad: We bought a van. The van is electric. It is second-hand. We use it for deliveries.
    good: We bought a second-hand electric van for deliveries.
    severity: moderate
    languages: [any]

  - id: strunk.loose-sentences
    name: Break up a run of two-clause sentences
    category: rhythm
    tags: [sentences, variety]
    rule: Do not build sentence after sentence from two clauses tied by and, but or so.
    detect: >-
      Look for three or more such sentences in a row. One or two are natural, and a storyteller
      may want the lilt.
    bad: >-
      The fair opened at ten, and crowds came early. Rain fell at noon, but few left. The band
      played at six, and everyone danced.
    good: >-
      Crowds came early to the fair, which opened at ten. Few left when rain fell at noon. At six
      the band played, and everyone danced.
    severity: minor
    languages: [any]

  - id: strunk.parallel-form
    name: Give like ideas like form
    category: structure
    tags: [parallelism, lists]
    rule: Put the members of a list or comparison in the same grammatical shape.
    detect: >-
      Look for a series that mixes nouns, infinitives and clauses. Items that differ in kind need
      not be forced to match.
    bad: The job involves feeding the calves, to mend fences, and you keep the books.
    good: The job involves feeding the calves, mending fences, and keeping the books.
    severity: moderate
    languages: [any]

  - id: strunk.correlatives
    name: Balance both halves of a pair
    category: usage
    tags: [parallelism]
    rule: Follow each half of either-or, both-and or not only-but also with the same construction.
    detect: >-
      Compare what comes straight after each marker. Flag a first marker placed too early or too
      late.
    bad: You can either pay by card or by cheque.
    good: You can pay either by card or by cheque.
    severity: minor
    languages: [any]

  - id: strunk.modifier-placement
    name: Keep a modifier beside what it modifies
    category: clarity
    tags: [modifiers, word-order]
    rule: Place a describing phrase or relative clause next to the word it describes.
    detect: >-
      Look for a phrase that attaches to a nearer, wrong word. Distance is harmless when only one
      reading occurs to anyone.
    bad: We sold the piano to a neighbour with carved legs.
    good: We sold the piano with carved legs to a neighbour.
    severity: moderate
    languages: [any]

  - id: strunk.limiting-words
    name: Aim "only" and "not" at the right word
    category: clarity
    tags: [modifiers, scope]
    rule: Set a limiting word where its reach cannot be mistaken.
    detect: >-
      Look for only, almost, even or all with not, placed so that the claim changes. Idiomatic
      early placement is fine if no one would misread it.
    bad: All the seats are not taken; four remain.
    good: Not all the seats are taken; four remain.
    severity: minor
    languages: [any]

  - id: strunk.summary-tense
    name: Hold one tense in a summary
    category: usage
    tags: [tense]
    rule: Choose past or present for a retelling and stay with it.
    detect: >-
      Look for tense changes that mark no change of time. Earlier events and standing truths
      properly take their own tense.
    bad: The heroine leaves the farm, found work in Lyon, and writes home.
    good: The heroine leaves the farm, finds work in Lyon, and writes home.
    severity: moderate
    languages: [any]

  - id: strunk.summary-attribution
    name: Attribute a summary once
    category: concision
    tags: [sources]
    rule: >-
      Make clear whose argument you are reporting, then report it without tagging every sentence.
    detect: >-
      Look for a string of she says, she adds, she goes on to note. Repeat the tag when sources
      alternate or a claim is contested.
    bad: >-
      Marsh says rents rose. She adds that wages stalled. She goes on to note that families left.
    good: By Marsh's account, rents rose, wages stalled, and families left.
    severity: minor
    languages: [any]

  - id: strunk.as-to-whether
    name: Let "whether" stand alone
    category: concision
    tags: [wordiness]
    rule: Strip as to, the question of and an idle or not from around whether, how and why.
    detect: >-
      Look for as to whether, as to why and the question of whether. Keep or not when it means
      regardless.
    bad: Nobody is sure as to whether the well is safe.
    good: Nobody is sure whether the well is safe.
    severity: minor
    languages: [en]

  - id: strunk.filler-nouns
    name: Remove "nature", "character" and "case" as filler
    category: concision
    tags: [wordiness, nouns]
    rule: Do not prop a plain adjective or quantifier on a noun that means nothing.
    detect: >-
      Look for of a technical nature, of this character, in many cases and on a daily basis. Legal
      and medical cases are real ones.
    bad: The repairs are of a temporary nature and are checked on a weekly basis.
    good: The repairs are temporary and are checked weekly.
    severity: minor
    languages: [en]

  - id: strunk.factor-feature
    name: Say what the "factor" does
    category: diction
    tags: [nouns, vagueness]
    rule: Replace is a factor in, and its kin, with a verb that states the effect.
    detect: >-
      Look for factor, feature or aspect with be and an adjective of importance. Mathematical
      factors and product features are exempt.
    bad: Frost was a contributing factor in the loss of the crop.
    good: Frost contributed to the loss of the crop.
    severity: minor
    languages: [en]

  - id: strunk.etc
    name: Do not trail off with "etc."
    category: usage
    tags: [lists]
    rule: >-
      Finish the list or mark it as a sample, but do not do both or leave the reader to guess what
      matters.
    detect: >-
      Look for etc. or and so on after such as, including or for example, or hiding items the
      reader needs. An obvious sequence may end with it.
    bad: Bring warm layers such as gloves, scarves, etc.
    good: Bring warm layers such as gloves and scarves.
    severity: minor
    languages: [en]

  - id: strunk.announced-interest
    name: Do not announce that it is interesting
    category: tone
    tags: [metadiscourse]
    rule: Present the striking thing and let the reader be struck.
    detect: >-
      Look for interestingly, it is interesting that, or a promise that a story is funny.
      Explaining why a result was unexpected is useful.
    bad: It is interesting to note that the eels cross wet fields at night.
    good: The eels cross wet fields at night.
    severity: minor
    languages: [any]

  - id: strunk.kind-of
    same_as: zinsser.little-qualifiers
    name: Keep "kind of" for kinds
    category: tone
    tags: [qualifiers]
    rule: Use kind of and sort of to classify, not to blur an adjective or verb.
    detect: >-
      Look for either phrase meaning somewhat. Dialogue and deliberately casual prose are exempt.
    bad: The second coat was kind of streaky, and it sort of peeled at the edges.
    good: The second coat was streaky, and it peeled at the edges.
    severity: minor
    languages: [en]

  - id: strunk.less-fewer
    name: Use "fewer" for things you count
    category: usage
    tags: [misused-words]
    rule: Write fewer and number with countable plurals, less and amount with quantities.
    detect: >-
      Look for less or amount of before a plural noun. Time, money, distance and one less take
      less.
    bad: Less people came, so we needed a smaller amount of chairs.
    good: Fewer people came, so we needed a smaller number of chairs.
    severity: minor
    languages: [en]

  - id: strunk.literally
    name: Keep "literally" literal
    category: usage
    tags: [misused-words]
    rule: Do not use literally to strengthen a figure of speech.
    detect: >-
      Ask whether the thing really happened as worded. The word is right when it warns that a
      familiar figure is, for once, fact.
    bad: The switchboard literally exploded with complaints.
    good: The switchboard was swamped with complaints.
    severity: minor
    languages: [any]

  - id: strunk.one-of-the-most
    name: Avoid the "one of the most" opening
    category: diction
    tags: [openings, formulas]
    rule: Open with what the subject is or does instead of a vague place in a ranking.
    detect: >-
      Look for one of the most important, or the like, at the head of a piece or paragraph. A
      ranking backed by figures is fine.
    bad: One of the most important things about sourdough is that it needs time.
    good: Above all, sourdough needs time.
    severity: minor
    languages: [en]

  - id: strunk.respective
    name: Drop a needless "respective"
    category: concision
    tags: [wordiness]
    rule: Leave out respective and respectively when the pairing is already plain.
    detect: >-
      Delete the word and see whether anything is lost. Technical lists of matched values may need
      it.
    bad: The delegates went back to their respective hotels.
    good: The delegates went back to their hotels.
    severity: minor
    languages: [en]

  - id: strunk.very
    name: Trade "very" for a stronger word
    category: diction
    tags: [qualifiers]
    rule: Choose a word that is strong enough without a booster.
    detect: >-
      Look for very, really or extremely before an ordinary adjective, especially in clusters. The
      very end and quoted speech are fine.
    bad: The climbers were very tired and really hungry.
    good: The climbers were exhausted and famished.
    severity: minor
    languages: [any]

  - id: strunk.while
    name: Do not let "while" blur time and contrast
    category: usage
    tags: [connectives]
    rule: Use although, but or and when while could be taken to mean at the same time.
    detect: >-
      Look for while joining events that are not simultaneous. A concessive while that cannot
      mislead is fine.
    bad: Ana works the day shift while Tom covers nights.
    good: Ana works the day shift, and Tom covers nights.
    severity: minor
    languages: [en]

  - id: strunk.confused-words
    name: Tell look-alike words apart
    category: usage
    tags: [misused-words]
    rule: Check a word that has a near twin, such as affect and effect or principal and principle.
    detect: >-
      Look for the wrong member of a pair: loose for lose, then for than, flaunt for flout. Effect
      a change is correct.
    bad: The principle affect of the drought was that we sold more hay then usual.
    good: The principal effect of the drought was that we sold more hay than usual.
    severity: moderate
    languages: [en]

  - id: strunk.incomplete-comparison
    name: Complete the comparison
    category: usage
    tags: [comparison]
    rule: Compare like with like, and supply every word each half of the comparison needs.
    detect: >-
      Look for a thing compared with a place or owner, or as good or better than with its second
      as missing. An obvious standard may go unstated.
    bad: The rents in Leeds are lower than York.
    good: Rents are lower in Leeds than in York.
    severity: moderate
    languages: [any]

  - id: strunk.doubled-negation
    name: Do not negate twice by accident
    category: usage
    tags: [negatives, misused-words]
    rule: Words such as hardly, scarcely and regardless already contain their negative.
    detect: >-
      Look for can't hardly, without scarcely, irregardless and no doubt but that. Dialect in
      dialogue is exempt.
    bad: Irregardless of the lamp, we couldn't hardly see the path.
    good: Regardless of the lamp, we could hardly see the path.
    severity: moderate
    languages: [en]

  - id: strunk.opinion-as-fact
    name: Keep "fact" for what can be checked
    category: honesty
    tags: [claims]
    rule: Do not present a judgement of taste or value as established fact.
    detect: >-
      Look for it is a fact, the truth is or undeniably attached to an evaluation. Verifiable
      statements may be called facts.
    bad: It is an undeniable fact that the old station was more beautiful.
    good: I think the old station was more beautiful.
    severity: moderate
    languages: [any]

  - id: strunk.reporting-verbs
    name: Use "said" unless you mean more
    category: diction
    tags: [sources, dialogue]
    rule: >-
      Pick claim, admit or declare only when you intend the doubt, guilt or ceremony they imply.
    detect: >-
      Look for coloured or showy substitutes for said. A verb that accurately reports the act,
      such as denied or asked, is fine.
    bad: >-
      "The shop opens at nine," she opined. "Ten on Sundays," he averred.
    good: >-
      "The shop opens at nine," she said. "Ten on Sundays," he said.
    severity: minor
    languages: [any]

  - id: strunk.person-who
    name: Skip the "is a person who" frame
    category: concision
    tags: [wordiness]
    rule: Attach the description straight to its subject without first naming the obvious class.
    detect: >-
      Look for is a man who, is someone who, is something that and is a place where. Definitions
      need the class word.
    bad: Marta is a person who checks every invoice.
    good: Marta checks every invoice.
    severity: minor
    languages: [en]

  - id: strunk.thanks-in-advance
    name: Ask without stock courtesies
    category: tone
    tags: [letters, formulas]
    rule: Make the request plainly and politely instead of wrapping it in letter-writing formulas.
    detect: >-
      Look for thanking you in advance, please do not hesitate, and enclosed please find. An
      ordinary please or thank you is welcome.
    bad: Enclosed please find the lease. Please do not hesitate to call with questions.
    good: The lease is enclosed. Please call with any questions.
    severity: minor
    languages: [en]

  - id: strunk.spelling
    name: Use standard spelling
    category: usage
    tags: [spelling]
    rule: Spell words the accepted way, and keep to one national convention.
    detect: >-
      Look for misspellings, eye-catching shortcuts and mixed conventions. Names, quotations and
      code stay as they are.
    bad: We definately need seperate accomodation for the crew.
    good: We definitely need separate accommodation for the crew.
    severity: moderate
    languages: [any]

  - id: strunk.comprise
    name: Let the whole comprise the parts
    category: usage
    tags: [misused-words, white]
    rule: A whole comprises, or is composed of, its parts.
    detect: >-
      Look for comprised of, or parts said to comprise the whole, in formal prose. Patent language
      is exempt.
    bad: The estate is comprised of four farms.
    good: The estate comprises four farms.
    severity: minor
    languages: [en]

  - id: strunk.absolutes
    name: Do not grade an absolute
    category: usage
    tags: [misused-words, white]
    rule: Leave words such as unique, unanimous and essential without degrees.
    detect: >-
      Look for very, most or somewhat before an all-or-nothing adjective. Almost and nearly are
      logical.
    bad: The chapel has a very unique ceiling.
    good: The chapel has a unique ceiling.
    severity: minor
    languages: [any]

  - id: strunk.and-or
    name: Resolve "and/or"
    category: usage
    tags: [formulas, white]
    rule: Say whether you mean one, the other or both.
    detect: >-
      Look for and/or and similar slashed choices in running prose. Forms and specifications that
      define the term are exempt.
    bad: Offenders face a fine and/or a ban.
    good: Offenders face a fine, a ban, or both.
    severity: minor
    languages: [en]

  - id: strunk.suffix-coinages
    name: Do not coin words with a handy suffix
    category: diction
    tags: [coinages, white]
    rule: >-
      Use the existing phrase instead of tacking -wise, -ize or -ly onto a word that does not want
      it.
    detect: >-
      Look for makeshifts such as budget-wise, thusly and solutionize. Settled words such as
      clockwise and sterilize are fine.
    bad: Weather-wise, the week was poor, and thusly the hay stayed out.
    good: The week's weather was poor, so the hay stayed out.
    severity: minor
    languages: [en]

  - id: strunk.overstatement
    name: Do not overstate
    category: tone
    tags: [claims, white]
    rule: Keep praise and alarm in proportion, since one inflated claim puts the rest in doubt.
    detect: >-
      Look for superlatives and extremes that the stated facts cannot carry. Evident comic
      exaggeration is exempt.
    bad: This revolutionary, world-changing update starts the app two seconds faster.
    good: This update starts the app two seconds faster.
    severity: moderate
    languages: [any]

  - id: strunk.breezy-manner
    name: Do not mistake chatter for charm
    category: tone
    tags: [voice, white]
    rule: Get on with the matter instead of performing your own high spirits.
    detect: >-
      Look for forced slang, winks and greetings that carry nothing. A warm or informal voice that
      informs is fine.
    bad: >-
      Okay folks, buckle up, because yours truly has news: the library now opens on Sundays!
    good: The library now opens on Sundays.
    severity: moderate
    languages: [any]

  - id: strunk.clear-speaker
    name: Show who is speaking
    category: clarity
    tags: [dialogue, white]
    rule: Attribute dialogue often enough that the reader never has to count back.
    detect: >-
      Look for untagged lines when more than one person could have said them. A short exchange
      between two distinct voices needs no tags.
    bad: >-
      Jo, Amir and Kit stared at the map. "North." "South." The first voice had been Kit's and the
      second Jo's.
    good: Jo, Amir and Kit stared at the map. "North," said Kit. "South," said Jo.
    severity: moderate
    languages: [any]

  - id: strunk.emphatic-end
    same_as: gopen-swan.stress-position
    name: Finish on the word that counts
    category: emphasis
    tags: [endings]
    rule: Arrange the sentence so that its weightiest words come last.
    detect: >-
      Look for a sentence whose news is followed by routine matter. Not every sentence has a
      climax to place.
    bad: The dam may fail, the survey found last week.
    good: Last week the survey found that the dam may fail.
    severity: major
    languages: [any]
