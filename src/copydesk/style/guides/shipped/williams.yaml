id: williams
title: >-
  Style: Lessons in Clarity and Grace
source: >-
  Joseph M. Williams, Style: Lessons in Clarity and Grace (later editions with Joseph Bizup).
url: https://en.wikipedia.org/wiki/Style:_Lessons_in_Clarity_and_Grace
focus: >-
  Characters and actions, flow, concision, the shape of sentences and documents, and the ethics of
  style.
language: en
principles:
  - id: williams.characters-as-subjects
    name: Make the main characters subjects
    category: clarity
    tags: [subjects, characters]
    rule: Put the people or things the story is about in the subject position.
    detect: >-
      Look for the real actor tucked into a possessive or a prepositional phrase while an
      abstraction is the subject. An abstraction that is itself the topic may be the subject.
    bad: The hope on the part of the nurses is for shorter shifts.
    good: The nurses hope for shorter shifts.
    severity: major
    languages: [any]

  - id: williams.nominalisation
    name: Put actions in verbs
    category: clarity
    tags: [nominalisation, verbs]
    rule: Express the important action as a verb instead of a noun made from one.
    detect: >-
      Look for nouns in -tion, -ment, -ance or -al that hold what happens while the verb says
      little. Nouns that name a thing or sum up an earlier sentence are fine.
    bad: Our examination of the ledger led to the identification of two errors.
    good: We examined the ledger and identified two errors.
    severity: major
    languages: [any]

  - id: williams.empty-verbs
    name: Drop the empty verb before an action noun
    category: concision
    tags: [nominalisation, verbs]
    rule: Turn make, conduct or perform plus a noun into the single verb hidden in the noun.
    detect: >-
      Look for pairs such as make a decision, conduct a review and give consideration to. Keep
      idioms whose one-word form means something else.
    bad: The panel will conduct a review of the bids and make a decision on Friday.
    good: The panel will review the bids and decide on Friday.
    severity: moderate
    languages: [any]

  - id: williams.linked-abstractions
    name: Turn linked abstractions into clauses
    category: clarity
    tags: [nominalisation, causation]
    rule: When one event causes another, write two clauses and join them with because, if or when.
    detect: >-
      Look for two action nouns connected by resulted in, led to or was due to. Names of
      well-known processes can be linked this way.
    bad: The supplier's failure to deliver resulted in our postponement of the launch.
    good: Because the supplier failed to deliver, we postponed the launch.
    severity: moderate
    languages: [any]

  - id: williams.quality-nouns
    name: Put qualities in adjectives
    category: clarity
    tags: [nominalisation, adjectives]
    rule: >-
      Say that something is accurate or has failed, not that it possesses accuracy or exhibits
      failure.
    detect: >-
      Look for has, shows or lacks with a noun in -ity, -ness or -ence. A measured quantity, such
      as a density of 2.7, is exempt.
    bad: The method has applicability to clay soils and exhibits reliability.
    good: The method is applicable to clay soils and is reliable.
    severity: minor
    languages: [any]

  - id: williams.missing-characters
    name: Bring back the missing actor
    category: clarity
    tags: [characters]
    rule: Name who acts when the reader needs to know who is to do what.
    detect: >-
      Look for sentences of duty or decision with no one in them. Leave the actor out when it is
      anyone at all or already plain.
    bad: This notice is for tenants. Notification prior to any repainting is a requirement.
    good: Tenants must give notice before they repaint.
    severity: major
    languages: [any]

  - id: williams.abstract-characters
    name: Do not crowd an abstraction with others
    category: clarity
    tags: [characters, abstraction]
    rule: >-
      If a concept must be your main character, surround it with plain verbs and familiar nouns.
    detect: >-
      Look for an abstract subject amid several more abstractions, so that nothing can be
      pictured. Experts can handle the standard terms of their field.
    bad: Inflation's erosion of the valuation of savings is a source of spending acceleration.
    good: Inflation erodes what savings are worth, so people spend sooner.
    severity: moderate
    languages: [any]

  - id: williams.summing-noun
    name: Use a noun to pick up the last sentence
    category: cohesion
    tags: [nominalisation, reference]
    rule: Refer back to a whole event with a short noun phrase instead of retelling it.
    detect: >-
      Look for a subject that repeats the previous sentence as a clause. This is the place where a
      noun made from a verb earns its keep.
    bad: The council refused the permit. That the council refused the permit surprised the builder.
    good: The council refused the permit. The refusal surprised the builder.
    severity: minor
    languages: [any]

  - id: williams.useful-passive
    name: Use the passive when it serves the flow
    category: cohesion
    tags: [passive]
    rule: >-
      Choose the passive when it keeps a familiar topic first and moves a long new agent to the
      end.
    detect: >-
      Look for an active sentence that opens with a bulky stranger and ends on the running topic.
      Do not ask for a passive where the active already flows.
    bad: The village has one well. A charity run by retired engineers from Porto dug it.
    good: The village has one well. It was dug by a charity run by retired engineers from Porto.
    severity: minor
    languages: [any]

  - id: williams.own-your-acts
    name: Say "we" for what you did as author
    category: tone
    tags: [first-person, passive]
    rule: >-
      Use the first person for arguing, concluding and choosing, which only you could have done.
    detect: >-
      Look for it is concluded, it was decided or the present author. Routine procedures may stay
      passive, and some journals insist.
    bad: It is concluded by the present authors that the dye is stable.
    good: We conclude that the dye is stable.
    severity: minor
    languages: [any]

  - id: williams.noun-stack
    name: Unstack long strings of nouns
    category: clarity
    tags: [nouns]
    rule: Break a pile of nouns apart with prepositions or a verb that shows how they relate.
    detect: >-
      Look for four or more nouns in a row, or three in an unfamiliar compound. Established terms
      and proper names are exempt.
    bad: Read the hospital waste disposal contract renewal review procedure.
    good: Read the procedure for reviewing renewals of the hospital's contract for waste disposal.
    severity: moderate
    languages: [en]

  - id: williams.consistent-topics
    name: Keep a steady string of topics
    category: cohesion
    tags: [topics, paragraphs]
    rule: Let the sentences of a passage begin with a small, related set of subjects.
    detect: >-
      List the first few words of each sentence and see whether they name the same characters. A
      real change of topic may change them.
    bad: >-
      Otters returned in 2019. Cleaner water drew them. Crayfish make up their diet. The old weir
      shelters them.
    good: >-
      Otters returned in 2019, drawn by cleaner water. They eat crayfish and shelter in the old
      weir.
    severity: major
    languages: [any]

  - id: williams.throat-clearing
    name: Do not pile up openers
    category: cohesion
    tags: [openings]
    rule: Allow at most one connective or attitude word before the topic of a sentence.
    detect: >-
      Look for several transitions, evaluations and frames queued ahead of the subject. One
      orienting phrase is helpful.
    bad: So, in any case, on the whole, all things considered, the harvest was good.
    good: On the whole, the harvest was good.
    severity: minor
    languages: [any]

  - id: williams.thematic-threads
    name: Carry key concepts through the passage
    category: cohesion
    tags: [themes, paragraphs]
    rule: Keep the few ideas a passage is about visible in its wording from start to finish.
    detect: >-
      Look for sentences related to the stated theme only by unspoken inference. Pronouns and near
      relatives of the key words count as threads.
    bad: The new oven saves money. Gas use is a third lower. The engineer calls half as often.
    good: >-
      The new oven saves money. It saves on gas, using a third less, and on the engineer, who
      calls half as often.
    severity: moderate
    languages: [any]

  - id: williams.faked-cohesion
    name: Do not fake logic with connectives
    category: cohesion
    tags: [connectives]
    rule: Use therefore, thus and however only where the ideas stand in that relation.
    detect: >-
      Test each connective: does the sentence follow from, or cut against, the last? Also flag a
      moreover or furthermore on every sentence.
    bad: The museum opened in 1962. Therefore, it has a café. However, the café sells tea.
    good: The museum opened in 1962. It has a café, which sells tea.
    severity: moderate
    languages: [any]

  - id: williams.monotonous-subjects
    name: Relieve a drumbeat of identical subjects
    category: rhythm
    tags: [topics, variety]
    rule: Keep the topic steady without starting every sentence with the very same words.
    detect: >-
      Look for four or so sentences with an identical opening and shape. Deliberate rhetorical
      repetition is exempt, and readers notice sameness less than writers do.
    bad: >-
      The app stores receipts. The app sorts them. The app totals them. The app exports a report.
    good: The app stores receipts, then sorts and totals them. It also exports a report.
    severity: minor
    languages: [any]

  - id: williams.trim-the-end
    name: Trim the tail of the sentence
    category: emphasis
    tags: [endings, wordiness]
    rule: Stop when the point has been made.
    detect: >-
      Look for closing words that add nothing, such as in this regard or as it were. A needed
      qualification should be moved, not cut.
    bad: The scheme ran out of money, as far as that goes, at the end of the day.
    good: The scheme ran out of money.
    severity: minor
    languages: [any]

  - id: williams.complexity-last
    name: Put the hard part last
    category: emphasis
    tags: [endings, terms]
    rule: >-
      Lead with what is short and simple, and let a new technical term or a long list arrive at
      the end.
    detect: >-
      Look for an unfamiliar term or heavy series at the start and its easy explanation
      afterwards. Glossary entries are exempt.
    bad: Vernalisation is what botanists call a plant's need for cold before it flowers.
    good: >-
      Botanists have a name for a plant's need for cold before it flowers: vernalisation.
    severity: moderate
    languages: [any]

  - id: williams.cleft-emphasis
    name: Spend emphatic frames sparingly
    category: emphasis
    tags: [clefts]
    rule: Use what-clauses and it-clefts only to mark a real contrast.
    detect: >-
      Look for What X does is, or It is X that, with no alternative in view, especially in a run.
      One that corrects a mistaken belief is doing its job.
    bad: What the filter does is trap sand. What this means is that the pump lasts longer.
    good: The filter traps sand, so the pump lasts longer.
    severity: minor
    languages: [en]

  - id: williams.launch-the-theme
    name: End the opening sentence on the coming theme
    category: emphasis
    tags: [themes, paragraphs]
    rule: Close a paragraph's first sentence with the idea the rest will develop.
    detect: >-
      Compare the last words of the opener with what follows. Flag an opener that stresses
      something never mentioned again.
    bad: >-
      Theft is the main worry at our depot in Hull. Pallets vanish weekly, and two vans have gone.
    good: >-
      At our depot in Hull, the main worry is theft. Pallets vanish weekly, and two vans have
      gone.
    severity: moderate
    languages: [any]

  - id: williams.state-the-problem
    name: Open with a problem, not a topic
    category: structure
    tags: [introductions]
    rule: Tell readers early what is wrong or unknown, so that they have a reason to go on.
    detect: >-
      Look for an introduction that names a subject area and no trouble or question. Reference
      pages and routine notices are exempt.
    bad: >-
      This memo is about invoices. It covers several matters, among them their lateness, which
      holds up wages.
    good: Late invoices are holding up wages.
    severity: major
    languages: [any]

  - id: williams.shared-context
    name: Begin on common ground
    category: structure
    tags: [introductions]
    rule: Set out what readers already accept, briefly, before you upset it.
    detect: >-
      Look for an opening that rebuts a view it has not yet stated. Readers who live with the
      problem need no run-up.
    bad: It is not the salt after all. Salt is what residents have long blamed for the dying limes.
    good: Residents have long blamed salt for the dying limes. It is not the salt after all.
    severity: moderate
    languages: [any]

  - id: williams.so-what
    name: Say what the problem costs
    category: reader
    tags: [introductions, stakes]
    rule: Tie the problem to a consequence that these readers care about.
    detect: >-
      Ask so what of the stated problem, and see whether the text answers nearby. Do not demand
      stakes that are obvious.
    bad: >-
      The two clocks differ by a minute. Doses are timed by one and logged by the other. Some get
      repeated.
    good: >-
      Because doses are timed by one clock and logged by another that differs by a minute, some
      get repeated.
    severity: major
    languages: [any]

  - id: williams.main-point-early
    name: State the main point up front
    category: structure
    tags: [introductions, point]
    rule: Give your answer or request by the end of the introduction.
    detect: >-
      Find the sentence that the whole piece supports, and flag it if it is buried or absent.
      Stories and essays of discovery may hold it back.
    bad: We visited three sites. We compared rents. We spoke to staff. We recommend Dock Street.
    good: >-
      We recommend Dock Street, having visited three sites, compared rents, and spoken to staff.
    severity: major
    languages: [any]

  - id: williams.section-opening
    name: Frame each section
    category: structure
    tags: [sections]
    rule: Start a section with a short passage that gives its point and its part in the whole.
    detect: >-
      Look for a heading followed at once by raw detail. Short reference entries and steps need no
      frame.
    bad: |-
      Costs

      Tiles are £900. Labour is £2,400. Labour is thus the main cost.
    good: |-
      Costs

      The main cost is labour, at £2,400. Tiles are £900.
    severity: moderate
    languages: [any]

  - id: williams.principled-order
    name: Order the parts on a principle
    category: structure
    tags: [order]
    rule: Arrange material by time, by importance or by logic, in a way the reader can recognise.
    detect: >-
      Look for steps out of sequence or reasons that could be shuffled without loss. Items of
      equal rank may come in any order.
    bad: Bake the loaf for an hour. Before that, let it rise. Knead it first.
    good: Knead the loaf, let it rise, and bake it for an hour.
    severity: major
    languages: [any]

  - id: williams.signal-the-turn
    name: Show where one part ends
    category: structure
    tags: [sections, transitions]
    rule: Mark the move from one stage of a discussion to the next.
    detect: >-
      Look for a shift, say from benefits to risks, that the reader discovers only some way in. A
      heading is signal enough.
    bad: The drug eases pain. It helps sleep. It harms the liver. It is addictive.
    good: >-
      The drug eases pain and helps sleep. But it has dangers: it harms the liver and is
      addictive.
    severity: moderate
    languages: [any]

  - id: williams.relevance
    name: Make every part serve the point
    category: structure
    tags: [point]
    rule: >-
      Keep a sentence only if it gives background, reason, evidence or another view of the point
      at hand.
    detect: >-
      Ask what job each passage does for the claim. Flag what is there only because the writer
      found it out; a marked aside is allowed.
    bad: The boiler is unsafe. Its maker once sponsored a cycling team. Its flue leaks fumes.
    good: >-
      The boiler is unsafe: its flue leaks fumes. (Its maker, incidentally, once sponsored a
      cycling team.)
    severity: major
    languages: [any]

  - id: williams.discovery-narrative
    name: Report the finding, not the hunt
    category: structure
    tags: [order, point]
    rule: >-
      Organise by what the reader needs to understand instead of the order in which you learned
      it.
    detect: >-
      Look for first I tried, then I looked, with the result at the end. A methods section or a
      post-mortem timeline is meant to be a history.
    bad: >-
      First I checked the cable, which was fine. Then I checked the router, also fine. Then I
      found the bill was unpaid.
    good: The bill was unpaid. The cable and the router, which I checked first, were fine.
    severity: moderate
    languages: [any]

  - id: williams.conclusion
    name: Make the conclusion go somewhere
    category: structure
    tags: [endings]
    rule: Close by giving the point with its significance or the next step.
    detect: >-
      Look for an ending that only lists the topics covered. A very short piece needs no
      conclusion.
    bad: >-
      In conclusion, this report has discussed the leak, its growth, and the need for repair
      before winter.
    good: The leak is growing and must be repaired before winter.
    severity: moderate
    languages: [any]

  - id: williams.informative-title
    name: Put the key ideas in the title
    category: structure
    tags: [headings]
    rule: Build titles and headings from the concepts that the text develops.
    detect: >-
      Look for a heading so general that it could top any document. Required headings such as
      Methods are exempt.
    bad: |-
      Some Thoughts

      Night deliveries would halve our fuel bill.
    good: |-
      Night deliveries and the fuel bill

      Night deliveries would halve our fuel bill.
    severity: minor
    languages: [any]

  - id: williams.verbal-tics
    name: Delete verbal tics
    category: concision
    tags: [fillers]
    rule: Cut words that are the written form of clearing one's throat.
    detect: >-
      Look for basically, actually, essentially and for all intents and purposes where nothing is
      contrasted. Keep an actually that corrects an expectation.
    bad: The fuse basically just blew, and we actually had essentially no spare.
    good: The fuse blew, and we had no spare.
    severity: minor
    languages: [any]

  - id: williams.redundant-pairs
    name: Use one word of a doubled pair
    category: concision
    tags: [redundancy]
    rule: Where two joined words mean the same, keep the better one.
    detect: >-
      Look for each and every, first and foremost, hopes and desires. Legal terms of art, and
      pairs that differ in sense, are exempt.
    bad: First and foremost, each and every guest must sign in.
    good: First, every guest must sign in.
    severity: minor
    languages: [any]

  - id: williams.redundant-modifiers
    name: Cut a modifier that its word implies
    category: concision
    tags: [redundancy]
    rule: Do not add what the noun or verb already contains.
    detect: >-
      Look for end result, advance planning, revert back and completely destroy. Keep a modifier
      that draws a real distinction.
    bad: The end result of our advance planning was that the two clubs merged together.
    good: The result of our planning was that the two clubs merged.
    severity: minor
    languages: [any]

  - id: williams.redundant-categories
    name: Do not name the category as well
    category: concision
    tags: [redundancy]
    rule: Let a word imply the class it belongs to.
    detect: >-
      Look for blue in colour, small in size, period of time and the field of chemistry. Keep the
      class word if the term is ambiguous without it.
    bad: The pills are oval in shape and pink in colour.
    good: The pills are oval and pink.
    severity: minor
    languages: [any]

  - id: williams.inferable-detail
    name: Leave out what any reader infers
    category: concision
    tags: [redundancy]
    rule: Skip the steps and circumstances that the main statement takes for granted.
    detect: >-
      Look for narration of routine sub-actions or built-in purposes. Safety instructions may
      spell everything out.
    bad: She took out her phone, dialled the number, waited for an answer, and ordered a taxi.
    good: She phoned for a taxi.
    severity: moderate
    languages: [any]

  - id: williams.phrase-for-word
    name: Replace a phrase with a word
    category: concision
    tags: [wordiness]
    rule: Use if, before, about or can in place of the long phrase that means the same.
    detect: >-
      Look for in the event that, prior to, with regard to, in order to and has the ability to.
      Keep a longer form that prevents a misreading.
    bad: In the event that it snows, staff have the ability to leave prior to five.
    good: If it snows, staff can leave before five.
    severity: moderate
    languages: [any]

  - id: williams.stacked-negatives
    name: Do not stack negatives
    category: clarity
    tags: [negatives]
    rule: Rewrite a sentence that makes the reader cancel one negative against another.
    detect: >-
      Count not, unless, except and without along with verbs such as fail, deny and prevent. Two
      or more that interact are a fault; separate denials are not.
    bad: Do not fail to sign unless you are not attending.
    good: Sign if you are attending.
    severity: major
    languages: [any]

  - id: williams.announced-topic
    name: Do not announce the topic and then state it
    category: concision
    tags: [metadiscourse]
    rule: Make the topic the subject instead of introducing it with a phrase of its own.
    detect: >-
      Look for as far as X is concerned, when it comes to and in terms of, followed by a pronoun
      for the same thing. A real change of subject may be flagged once.
    bad: When it comes to the brakes, they need new pads.
    good: The brakes need new pads.
    severity: minor
    languages: [any]

  - id: williams.anonymous-observer
    name: Cut the anonymous observer
    category: concision
    tags: [metadiscourse]
    rule: State the thing without adding that it has been seen, noted or found.
    detect: >-
      Look for it has been observed that, it can be seen that and was found to be. Keep
      attribution that names a source or limits a claim.
    bad: It has been observed that the glue is found to fail in frost.
    good: The glue fails in frost.
    severity: minor
    languages: [any]

  - id: williams.attention-flags
    name: Do not order the reader to notice
    category: concision
    tags: [metadiscourse]
    rule: Give a point weight by where you put it, not by a preface saying that it matters.
    detect: >-
      Look for it is important to note, it should be emphasised and it is worth mentioning. A
      labelled safety warning is exempt.
    bad: It is important to note that the gate locks at dusk.
    good: The gate locks at dusk.
    severity: minor
    languages: [any]

  - id: williams.stacked-hedges
    name: Hedge once
    category: tone
    tags: [hedges]
    rule: Express a doubt with one well-chosen qualifier.
    detect: >-
      Look for two or more of may, perhaps, seem, suggest and somewhat on the same claim. Separate
      doubts may each have their own.
    bad: The results may possibly suggest that the coating could perhaps slow rust.
    good: The results suggest that the coating may slow rust.
    severity: moderate
    languages: [any]

  - id: williams.certainty-markers
    name: Do not insist that it is obvious
    category: tone
    tags: [intensifiers]
    rule: Leave out words that demand agreement; a plain statement sounds surer.
    detect: >-
      Look for clearly, obviously, undoubtedly and as everyone knows standing in for support. An
      of course that concedes a point is fine.
    bad: Obviously, the northern route is undoubtedly cheaper.
    good: The northern route is cheaper.
    severity: moderate
    languages: [any]

  - id: williams.overclaiming
    name: Limit the claim to the evidence
    category: honesty
    tags: [hedges, claims]
    rule: Qualify a generalisation as far as your support requires.
    detect: >-
      Look for proves, always, never and all resting on a small or partial sample. Definitions and
      complete counts need no hedge.
    bad: Our survey of nine cafés proves that customers always prefer china cups.
    good: In our survey of nine cafés, customers preferred china cups.
    severity: major
    languages: [any]

  - id: williams.truisms
    name: Do not belabour the obvious
    category: reader
    tags: [redundancy]
    rule: Leave out statements that no reader could doubt or fail to know.
    detect: >-
      Look for platitudes and definitions of everyday things. What is obvious to an expert may be
      news to a beginner.
    bad: >-
      Food is something everyone needs, and prices are what we pay for it. Bread rose 9% this
      year.
    good: Bread rose 9% this year.
    severity: moderate
    languages: [any]

  - id: williams.restatement
    name: Say it once
    category: concision
    tags: [redundancy]
    rule: Do not follow a clear statement with the same statement in other words.
    detect: >-
      Look for in other words, or a second sentence with no new content. A plain gloss on a hard
      technical claim is useful.
    bad: The hall is fully booked. In other words, no dates are free. There is no availability.
    good: The hall is fully booked.
    severity: moderate
    languages: [any]

  - id: williams.long-introduction
    name: Reach the subject soon
    category: clarity
    tags: [openings, sentences]
    rule: Keep an introductory clause short, or move it after the main clause.
    detect: >-
      Look for twenty or so words before the main subject arrives. A brief condition or setting
      belongs in front.
    bad: >-
      Because the supplier in Gdańsk that makes the hinges for all of our larger cabinets has
      closed for the whole of August, orders will be late.
    good: >-
      Orders will be late, because the supplier in Gdańsk that makes the hinges for all of our
      larger cabinets has closed for the whole of August.
    severity: moderate
    languages: [any]

  - id: williams.long-subject
    name: Keep the subject short
    category: clarity
    tags: [subjects, sentences]
    rule: Do not pack a whole story into the grammatical subject.
    detect: >-
      Look for a subject of a dozen words or more followed by a slight verb. A long proper name is
      not a fault.
    bad: >-
      The decision of the school to move sports day to a weekday in the middle of the harvest
      annoyed parents.
    good: >-
      The school annoyed parents by deciding to move sports day to a weekday in the middle of the
      harvest.
    severity: moderate
    languages: [any]

  - id: williams.verb-object-gap
    name: Keep the verb next to its object
    category: clarity
    tags: [word-order]
    rule: Move an interrupting phrase from between a verb and what it acts on.
    detect: >-
      Look for a comma-bound phrase straight after a transitive verb. A short phrase may come
      first when the object is very long.
    bad: The lab must label, before the courier comes on Friday, every sample.
    good: Before the courier comes on Friday, the lab must label every sample.
    severity: minor
    languages: [en]

  - id: williams.sprawl
    name: Do not chain clause to clause
    category: structure
    tags: [sentences, relative-clauses]
    rule: Stop a sentence that grows by hooking each new clause to the end of the last.
    detect: >-
      Look for three or more trailing clauses with which, that, who or because. Length alone is
      not the fault.
    bad: >-
      We hired a firm that uses a crane that needs a permit, which takes a month, which delays the
      roof.
    good: We hired a firm whose crane needs a permit. That takes a month and delays the roof.
    severity: moderate
    languages: [any]

  - id: williams.resumptive-modifier
    name: Repeat a key word to extend a sentence
    category: rhythm
    tags: [modifiers]
    rule: >-
      When a clause must reach back to an earlier noun, say the noun again and go on from there.
    detect: >-
      Look for a trailing which or that far from the word it develops. The device grows mannered
      if used often.
    bad: She proposed a tax on empty shops in the town's older streets that would raise little.
    good: >-
      She proposed a tax on empty shops in the town's older streets, a tax that would raise
      little.
    severity: minor
    languages: [any]

  - id: williams.summative-modifier
    name: Sum up a clause before commenting on it
    category: cohesion
    tags: [modifiers, reference]
    rule: Replace a which that points at a whole clause with a noun that names it.
    detect: >-
      Look for a which that could mean either the last noun or the entire statement. Leave it if
      only one reading is possible.
    bad: The firm dropped its bonus, which angered the drivers.
    good: The firm dropped its bonus, a move that angered the drivers.
    severity: minor
    languages: [any]

  - id: williams.free-modifier
    name: Let a participle carry an accompanying action
    category: rhythm
    tags: [modifiers]
    rule: >-
      Attach a simultaneous action by the same subject as a closing phrase instead of a new
      sentence.
    detect: >-
      Look for a second sentence that repeats the subject only to say how the first was done. Do
      not add participles that merely comment on significance.
    bad: The tug edged in. As it did so, it pushed the barge. It also churned up mud.
    good: The tug edged in, pushing the barge and churning up mud.
    severity: minor
    languages: [en]

  - id: williams.short-to-long
    name: Order a series from short to long
    category: rhythm
    tags: [lists]
    rule: Put the longest member of a pair or list at the end.
    detect: >-
      Look for a bulky item followed by one or two curt ones. Time order, rank and deliberate
      anticlimax come first.
    bad: >-
      He packed a letter from the consul granting passage through the mountains, bread, and socks.
    good: >-
      He packed bread, socks, and a letter from the consul granting passage through the mountains.
    severity: minor
    languages: [any]

  - id: williams.false-coordination
    name: Coordinate only what belongs together
    category: structure
    tags: [parallelism, logic]
    rule: Join items with and only when they are of one kind and rank.
    detect: >-
      Look for grammatically matched items that mix levels, or a class listed beside its own
      member. Comic mismatch is exempt.
    bad: The stall sells fruit, apples, and vegetables.
    good: The stall sells vegetables and fruit, including apples.
    severity: moderate
    languages: [any]

  - id: williams.lost-connection
    name: Show where the second branch attaches
    category: clarity
    tags: [parallelism]
    rule: In a long coordination, repeat the word that introduces each branch.
    detect: >-
      Look for an and whose second half could join the sentence at more than one place. Short
      pairs need no repetition.
    bad: Tell staff that the alarm rings when doors are forced and the police must be called.
    good: Tell staff that the alarm rings when doors are forced and that the police must be called.
    severity: moderate
    languages: [any]

  - id: williams.squinting-modifier
    name: Do not let a modifier face both ways
    category: clarity
    tags: [modifiers, ambiguity]
    rule: Move an adverb that could belong to the words before it or the words after.
    detect: >-
      Look for often, quickly or a time phrase between two verbs. Flag it only if the two readings
      differ.
    bad: Patients who walk often recover sooner.
    good: Patients who often walk recover sooner.
    severity: moderate
    languages: [any]

  - id: williams.sentence-point-first
    name: Lead a long sentence with its claim
    category: structure
    tags: [sentences, point]
    rule: Open a long sentence with a short main statement and let the support follow.
    detect: >-
      Look for a heap of particulars whose bearing appears only in the last few words. An
      occasional planned suspension is exempt.
    bad: Damp in the cellar, rot in the joists, and wiring from the 1950s are why we withdrew.
    good: >-
      We withdrew for three reasons: damp in the cellar, rot in the joists, and wiring from the
      1950s.
    severity: moderate
    languages: [any]

  - id: williams.balance
    name: Balance the two sides of a contrast
    category: rhythm
    tags: [elegance, parallelism]
    rule: When two ideas are weighed against each other, let their phrasing answer part for part.
    detect: >-
      Look for an important contrast obscured by unequal wording. Do not ask for symmetry in
      routine statements, or where the contrast is invented.
    bad: The old line was slow but cheap, whereas high fares go with the speed of the new one.
    good: The old line was slow but cheap; the new one is fast but dear.
    severity: minor
    languages: [any]

  - id: williams.weighty-ending
    name: End on a word with weight
    category: rhythm
    tags: [elegance, endings]
    rule: Close a key sentence on a strong noun or verb instead of a string of little words.
    detect: >-
      Look for a climactic sentence that dribbles out in pronouns and particles. A final
      preposition is not an error in itself.
    bad: Hunger is what the settlers were most afraid of then.
    good: The settlers then feared nothing so much as hunger.
    severity: minor
    languages: [en]

  - id: williams.chiasmus
    name: Cross the order to close a contrast
    category: rhythm
    tags: [elegance]
    rule: >-
      At a high point, reversing the order of a pair's second half can bring the key word to the
      end.
    detect: >-
      Look for a closing parallel that ends on its weaker term. This is an ornament: credit it
      when it works, and seldom ask for it.
    bad: We gained a harbour by the treaty, and we lost our fleet by the war.
    good: We gained a harbour by the treaty, and by the war we lost our fleet.
    severity: minor
    languages: [any]

  - id: williams.suspension
    name: Keep suspense for a point that repays it
    category: emphasis
    tags: [elegance]
    rule: Delay the main clause only when what finally comes is worth the wait.
    detect: >-
      Look for a drum roll of clauses, or a teasing question, that ends in something slight.
      Deliberate bathos is exempt.
    bad: >-
      After all the meetings, after all the memos, after all the doubt, one thing emerged: we kept
      the same stapler.
    good: After the meetings, memos and doubt, we kept the same stapler.
    severity: minor
    languages: [any]

  - id: williams.short-for-force
    name: Give a blunt point a short sentence
    category: emphasis
    tags: [sentences]
    rule: Let a decisive fact stand by itself after longer sentences.
    detect: >-
      Look for a turning point tacked onto a long sentence as one more clause. The effect wears
      out if every paragraph ends so.
    bad: >-
      The crew bailed through the night and threw the cargo over the side at dawn, and the ship
      sank.
    good: >-
      The crew bailed through the night and threw the cargo over the side at dawn. The ship sank.
    severity: minor
    languages: [any]

  - id: williams.apt-metaphor
    name: Fit the metaphor to the matter
    category: diction
    tags: [metaphor]
    rule: Use a figure only if its associations suit the subject and make it plainer.
    detect: >-
      Look for an image that is grander, sillier or harder than the literal statement. Playful
      writing has more room.
    bad: The new payroll form is a phoenix soaring from the ashes of the old, with two fewer boxes.
    good: The new payroll form has two fewer boxes than the old.
    severity: moderate
    languages: [any]

  - id: williams.shifted-responsibility
    name: Do not write yourself out of the blame
    category: honesty
    tags: [ethics, characters]
    rule: When you caused harm, be the subject of the verb that says so.
    detect: >-
      Look for apologies and notices in which errors occur, or objects and victims act, while the
      responsible party does only kind things. Unknown causes are exempt.
    bad: Mistakes were made in our office, and your records became deleted.
    good: Our office made mistakes and deleted your records.
    severity: major
    languages: [any]

  - id: williams.buried-bad-news
    name: Do not bury what the reader must know
    category: honesty
    tags: [ethics]
    rule: Give unwelcome news the prominence that you would want if you were the reader.
    detect: >-
      Look for a cost, risk or loss of rights slipped into a subordinate clause among
      pleasantries. Tact that leaves the news plain is fine.
    bad: Our fresh new statements, which reflect a fee rise to £12, now come in colour.
    good: Your fee is rising to £12. Our new statements also come in colour.
    severity: major
    languages: [any]

  - id: williams.wilful-obscurity
    name: Do not make it hard to seem deep
    category: honesty
    tags: [ethics, abstraction]
    rule: Let the prose be no more difficult than the idea.
    detect: >-
      Paraphrase the passage, and flag it if a simple thought is all that remains. Hard ideas may
      need hard sentences.
    bad: Queueing enacts a spatialised temporality of deferral wherein subjects await their turn.
    good: People in a queue stand and wait their turn.
    severity: major
    languages: [any]

  - id: williams.fair-objections
    name: Meet the reader's objection
    category: reader
    tags: [argument]
    rule: Acknowledge the strongest doubt a reasonable reader will have, and answer it.
    detect: >-
      Look for an argument that ignores an evident counter-case or waves it away. Neutral reports
      and instructions are exempt.
    bad: >-
      Buy the dearer pump. Only a fool would fuss that it costs double; it lasts three times as
      long.
    good: Buy the dearer pump. It does cost double, but it lasts three times as long.
    severity: moderate
    languages: [any]

  - id: williams.dropped-quotation
    name: Weave a quotation into your sentence
    category: cohesion
    tags: [quotation, sources]
    rule: Introduce quoted words so that the reader knows whose they are and why they are here.
    detect: >-
      Look for a quotation standing alone with no lead-in, or one that breaks the grammar round
      it. Epigraphs are exempt.
    bad: The harvest was poor. "We lost half the plums." Grower Ida Voss said that.
    good: >-
      The harvest was poor: "We lost half the plums," said grower Ida Voss.
    severity: moderate
    languages: [any]

  - id: williams.quote-selectively
    name: Quote only the words that matter
    category: concision
    tags: [quotation, sources]
    rule: >-
      Paraphrase routine information and keep quotation for wording that is evidence or is
      memorable.
    detect: >-
      Look for long quotations of plain facts. Legal and textual analysis may need the whole
      passage.
    bad: >-
      The clerk said, "The office will be open from nine on weekdays, and the new rule is a
      disgrace."
    good: >-
      The clerk said that the office would open from nine on weekdays, and called the new rule "a
      disgrace."
    severity: minor
    languages: [any]

  - id: williams.credit-sources
    name: Show whose idea it is
    category: honesty
    tags: [sources]
    rule: Name the source of a borrowed claim where you use it.
    detect: >-
      Look for studies show or experts agree with no source, and for summaries that blur into the
      writer's own view. Common knowledge needs no credit.
    bad: Experts agree that hedges cut wind damage. (I read this in Okafor's 2021 trial.)
    good: Okafor's 2021 trial found that hedges cut wind damage.
    severity: major
    languages: [any]

  - id: williams.folklore-rules
    name: Do not contort a sentence for a false rule
    category: usage
    tags: [folklore]
    rule: >-
      Split an infinitive, end on a preposition or begin with But when that is the natural
      wording.
    detect: >-
      Look for stiffness or ambiguity caused by dodging one of these. Never flag the natural forms
      themselves.
    bad: We expect more than to double the yield, a result for which we have been hoping.
    good: We expect to more than double the yield, a result we have been hoping for.
    severity: minor
    languages: [en]

  - id: williams.inclusive-reference
    name: Do not assume the reader's sex
    category: tone
    tags: [pronouns]
    rule: Refer to people in general with words that cover all of them.
    detect: >-
      Look for a generic he, or a job given a sex by default. A plural or singular they mends it;
      particular people keep their own pronouns.
    bad: Every surgeon must wash his hands, and every nurse must wash hers.
    good: All surgeons and nurses must wash their hands.
    severity: moderate
    languages: [en]

  - id: williams.subject-comma
    name: Put no lone comma between subject and verb
    category: punctuation
    tags: [comma]
    rule: However long the subject, do not cut it from its verb with a single comma.
    detect: >-
      Look for a comma that marks only a breath before the main verb. A pair of commas round an
      aside is correct.
    bad: Anyone who parked behind the bakery on Monday, should call the office.
    good: Anyone who parked behind the bakery on Monday should call the office.
    severity: minor
    languages: [en]

  - id: williams.introductory-comma
    name: Close off an introductory element
    category: punctuation
    tags: [comma, openings]
    rule: Put a comma after an opening clause or phrase that could run on into the subject.
    detect: >-
      Look for a long opener, or a short one that misleads, with no comma. A brief phrase of time
      or place can go without.
    bad: By the time we had finished painting the fence was in shadow.
    good: By the time we had finished painting, the fence was in shadow.
    severity: minor
    languages: [en]

  - id: williams.list-semicolons
    name: Use semicolons in a list that contains commas
    category: punctuation
    tags: [semicolon, lists]
    rule: Separate complex items with a stronger mark than the one inside them.
    detect: >-
      Look for a series in which you cannot tell items from their descriptions. Simple lists take
      commas.
    bad: We met Ruiz, the mayor, Chen, the engineer, and Bell, the clerk.
    good: We met Ruiz, the mayor; Chen, the engineer; and Bell, the clerk.
    severity: minor
    languages: [any]

  - id: williams.conjunction-comma
    name: Put no comma straight after a conjunction
    category: punctuation
    tags: [comma, connectives]
    rule: Let but, yet, and or although run directly into its clause.
    detect: >-
      Look for a comma after the conjunction with no aside following. A paired comma that opens an
      interruption is correct.
    bad: The van was old. But, it started every morning.
    good: The van was old. But it started every morning.
    severity: minor
    languages: [en]

  - id: williams.semicolon-equals
    name: Put a full clause on each side of a semicolon
    category: punctuation
    tags: [semicolon]
    rule: Outside lists, use a semicolon only where a full stop could also stand.
    detect: >-
      Look for a semicolon before a phrase, a dependent clause or a list that wants a colon.
      Elliptical parallel clauses are fine.
    bad: We closed early; because the power was off.
    good: We closed early because the power was off.
    severity: minor
    languages: [en]

  - id: williams.coordinate-adjectives
    name: Separate only equal adjectives with commas
    category: punctuation
    tags: [comma, adjectives]
    rule: Put a comma between adjectives when and would fit there, and not otherwise.
    detect: >-
      Try swapping the adjectives or inserting and. Flag a comma in a fixed sequence, or one
      between the last adjective and its noun.
    bad: They bought three, old, stone, cottages.
    good: They bought three old stone cottages.
    severity: minor
    languages: [en]

  - id: williams.reasons-and-evidence
    name: Back a claim with a reason
    category: honesty
    tags: [argument, claims]
    rule: Attach to each contestable claim the reason or evidence that supports it.
    detect: >-
      Look for a disputed assertion that is repeated or insisted on while its support is absent or
      far away. Shared premises need no defence.
    bad: >-
      We need a second oven. We just do. On another matter, we turn away 30 orders a week for lack
      of oven space.
    good: We need a second oven, because we turn away 30 orders a week for lack of oven space.
    severity: major
    languages: [any]

  - id: williams.clauses-to-phrases
    name: Shrink a minor clause to a phrase
    category: concision
    tags: [sentences, wordiness]
    rule: >-
      Give a small idea a small structure: an adjective or a phrase instead of a full clause.
    detect: >-
      Look for subordinate clauses whose subject and verb only repeat or fill. A clause that
      carries a real point should keep its verb.
    bad: When you are choosing a ladder, pick one that has feet that are made of rubber.
    good: When choosing a ladder, pick one with rubber feet.
    severity: minor
    languages: [any]

  - id: williams.needless-attitude
    name: Do not narrate your own thinking
    category: concision
    tags: [metadiscourse, first-person]
    rule: >-
      In a piece that is plainly your view, leave out the running report that you think, feel and
      believe it.
    detect: >-
      Look for I think, I feel that and in my opinion on sentence after sentence. Keep one that
      separates your view from a fact or from someone else's.
    bad: >-
      I think the rota is unfair. In my opinion, nights should rotate, and I feel that weekends
      should too.
    good: I think the rota is unfair. Nights should rotate, and so should weekends.
    severity: minor
    languages: [any]

  - id: williams.unequal-clauses
    name: Subordinate the lesser clause
    category: structure
    tags: [clauses]
    rule: When one of two joined statements is background to the other, show it in the grammar.
    detect: >-
      Look for and linking a circumstance and an event as if they were equals. Statements of equal
      weight are rightly coordinated.
    bad: The hall was built in 1911 and it burned down last night.
    good: The hall, built in 1911, burned down last night.
    severity: minor
    languages: [any]

  - id: williams.familiar-first
    same_as: gopen-swan.old-before-new
    name: Begin with what the reader knows
    category: cohesion
    tags: [old-new]
    rule: Start from information already in play and move towards the unfamiliar.
    detect: >-
      Look for sentences that begin with news and end on what was just said. An opening sentence
      has nothing to link to.
    bad: We rent a barn. Swallows and a family of owls nest in the barn.
    good: We rent a barn. It is a nesting place for swallows and a family of owls.
    severity: major
    languages: [any]

  - id: williams.unbroken-subject
    same_as: gopen-swan.subject-verb-gap
    name: Do not interrupt subject and verb
    category: clarity
    tags: [word-order]
    rule: Move a long insertion out from between the subject and its verb.
    detect: Look for a clause wedged in straight after the subject. A word or two does no harm.
    bad: The caterer, because the kitchen had flooded twice during the previous week, withdrew.
    good: The caterer withdrew because the kitchen had flooded twice during the previous week.
    severity: major
    languages: [any]

  - id: williams.affirmative
    same_as: strunk.positive-form
    name: Prefer the affirmative
    category: clarity
    tags: [negatives]
    rule: Translate a negated word into its plain opposite.
    detect: >-
      Look for not many, not often and not the same. Keep a negative that answers an assertion.
    bad: Not many buses run, and they are not often full.
    good: Few buses run, and they are rarely full.
    severity: minor
    languages: [any]
