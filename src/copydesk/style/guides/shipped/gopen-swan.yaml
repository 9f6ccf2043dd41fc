id: gopen-swan
title: The Science of Scientific Writing
source: >-
  George D. Gopen and Judith A. Swan, "The Science of Scientific Writing", American Scientist 78
  (1990). Its stated principles, and others drawn from its method of reader expectations.
url: https://www.americanscientist.org/blog/the-long-view/the-science-of-scientific-writing
focus: Putting information where readers expect to find it.
language: en
principles:
  - id: gopen-swan.subject-verb-gap
    name: Keep the subject near its verb
    category: clarity
    tags: [word-order, subjects]
    rule: >-
      Bring the verb soon after the subject, because readers treat whatever intervenes as an
      interruption.
    detect: >-
      Look for ten or more words of inserted matter between a subject and its verb. Brief
      appositives are fine, as is verb-final order where the grammar requires it.
    bad: >-
      The sensor, which had been installed on the north mast during the storms of the previous
      winter, failed.
    good: >-
      The sensor failed. It had been installed on the north mast during the storms of the previous
      winter.
    severity: major
    languages: [any]

  - id: gopen-swan.stress-position
    name: Put the news at the point of closure
    category: emphasis
    tags: [endings, stress]
    rule: Place what you want remembered where the sentence comes to rest.
    detect: >-
      Find the most important new item, and flag it if dates, sources or conditions follow it and
      take the stress. Those may come last when they are the news.
    bad: Mortality doubled in the treated group, according to the records we reviewed in May.
    good: According to the records we reviewed in May, mortality in the treated group doubled.
    severity: major
    languages: [any]

  - id: gopen-swan.whose-story
    name: Open with the one whose story it is
    category: cohesion
    tags: [topics]
    rule: >-
      Readers take a sentence to be about whatever comes first, so put its true protagonist there.
    detect: >-
      Ask whom the surrounding passage follows, and flag a sentence that hands the lead to a
      bystander. A deliberate change of viewpoint is exempt.
    bad: This chapter follows the salmon. Bears catch many of them at the falls.
    good: This chapter follows the salmon. Many of them are caught by bears at the falls.
    severity: moderate
    languages: [any]

  - id: gopen-swan.old-before-new
    name: Put old information before new
    category: cohesion
    tags: [old-new, topics]
    rule: Use the start of a sentence to link back, and bring in new material afterwards.
    detect: >-
      Look for a sentence that opens on something unseen and reaches the known item only later.
      The first sentence of a piece is exempt.
    bad: The lake holds a layer of ash. An eruption in Iceland in 1783 produced this ash.
    good: The lake holds a layer of ash. This ash came from an eruption in Iceland in 1783.
    severity: major
    languages: [any]

  - id: gopen-swan.right-link
    name: Link back with the right piece
    category: cohesion
    tags: [old-new, topics]
    rule: >-
      Of the things already mentioned, begin with the one that the new sentence really continues.
    detect: >-
      Look for an opening that is familiar but incidental, sending the reader down the wrong
      thread. Any link will do if the earlier sentence had one idea.
    bad: In March we found a crack in the rotor. March was also when it grew to 4 mm.
    good: In March we found a crack in the rotor. The crack grew to 4 mm that month.
    severity: moderate
    languages: [any]

  - id: gopen-swan.no-link
    name: Give every sentence a foothold
    category: cohesion
    tags: [old-new]
    rule: Include something in each sentence that connects it to what came before.
    detect: >-
      Look for a sentence in mid-paragraph made wholly of new material, its tie supplied late or
      never. A marked new section may start fresh.
    bad: >-
      The wheat yellowed early. Sulphur is scarce in sandy ground. The wheat grew in such ground.
    good: The wheat yellowed early. It grew in sandy ground, where sulphur is scarce.
    severity: major
    languages: [any]

  - id: gopen-swan.context-first
    name: Give the context before the claim
    category: reader
    tags: [order]
    rule: Supply the setting or condition before asking the reader to take in what depends on it.
    detect: >-
      Look for a late frame that forces the reader to reinterpret, above all a condition after an
      instruction. A frame that is the news may come last.
    bad: Press the red button to wipe the drive, but only if the backup has finished.
    good: Only if the backup has finished, press the red button to wipe the drive.
    severity: moderate
    languages: [any]

  - id: gopen-swan.main-clause-weight
    name: Put the main idea in the main clause
    category: emphasis
    tags: [clauses]
    rule: Make grammatical rank agree with importance.
    detect: >-
      Look for the chief finding in a when- or which-clause while the main clause holds something
      routine. Narrative may invert this for surprise.
    bad: We were recalibrating the scale, which revealed that every earlier weight was wrong.
    good: Every earlier weight was wrong, as we found on recalibrating the scale.
    severity: moderate
    languages: [any]

  - id: gopen-swan.one-point-per-unit
    name: Give each sentence one job
    category: structure
    tags: [sentences]
    rule: Let a sentence make a single point, however many words that takes.
    detect: >-
      Look for unrelated purposes, such as a method and a recommendation, sharing a sentence.
      Several facts that build one point are fine.
    bad: The samples were frozen within an hour, and future studies should recruit more women.
    good: The samples were frozen within an hour. Future studies should recruit more women.
    severity: moderate
    languages: [any]

  - id: gopen-swan.competing-stresses
    name: Do not crowd the stress position
    category: emphasis
    tags: [stress, sentences]
    rule: >-
      A sentence is too long when it has more things to emphasise than places to emphasise them.
    detect: Count the items of real news against the points of closure. Do not judge by word count.
    bad: The alloy, which costs half as much and never corrodes, cracks at low temperatures.
    good: The alloy costs half as much and never corrodes. But at low temperatures it cracks.
    severity: moderate
    languages: [any]

  - id: gopen-swan.secondary-stress
    name: Make a second point of closure
    category: punctuation
    tags: [stress, semicolon, colon]
    rule: Use a colon or semicolon to give two closely tied points an ending each.
    detect: >-
      Look for a claim and its explanation run together with loose connectives, so that the first
      passes unstressed. Unrelated points want separate sentences.
    bad: The trial failed in that the vaccine spoiled in transit.
    good: >-
      The trial failed: the vaccine spoiled in transit.
    severity: minor
    languages: [any]

  - id: gopen-swan.stale-stress
    name: Do not end on what the reader already has
    category: emphasis
    tags: [stress, old-new]
    rule: Keep repeated material out of the place where readers expect the payoff.
    detect: >-
      Look for consecutive sentences that close on the same known phrase. A deliberate refrain is
      exempt.
    bad: >-
      We tested the new resin. Heat does not soften the new resin. Acid does not mark the new
      resin.
    good: We tested the new resin. It is neither softened by heat nor marked by acid.
    severity: minor
    languages: [any]

  - id: gopen-swan.logical-gap
    name: Write down the missing step
    category: reader
    tags: [logic]
    rule: State the link in the reasoning that is too familiar for you to notice.
    detect: >-
      Look for a conclusion that needs a premise given nowhere, or only afterwards. Steps that the
      intended readers all know may be skipped.
    bad: The mussels were small, so the mill must be running. (Its outflow stunts them.)
    good: The mill's outflow stunts mussels. These were small, so the mill must be running.
    severity: major
    languages: [any]

  - id: gopen-swan.explicit-relation
    name: Say how two statements are related
    category: cohesion
    tags: [connectives, logic]
    rule: Tell the reader whether the next statement is a cause, a contrast or a consequence.
    detect: >-
      Look for adjacent facts whose relation could be guessed in more than one way. Plain sequence
      needs no connective.
    bad: The dose was raised. The fever continued. The drug was changed.
    good: Although the dose was raised, the fever continued, so the drug was changed.
    severity: moderate
    languages: [any]

  - id: gopen-swan.weighty-aside
    name: Promote an aside or cut it
    category: emphasis
    tags: [asides]
    rule: Give important material a clause of its own, since readers discount anything in brackets.
    detect: >-
      Look for a parenthesis or insertion that changes the conclusion. Citations, units and minor
      glosses belong in asides.
    bad: The survey (which half the villages refused to take) shows broad support.
    good: The survey shows broad support. But half the villages refused to take it.
    severity: moderate
    languages: [any]

  - id: gopen-swan.follow-through
    name: Take up what you have stressed
    category: cohesion
    tags: [stress, expectations]
    rule: When a sentence ends by raising something new, deal with it next.
    detect: >-
      Look for a stressed puzzle or claim that is dropped, or resumed only after other business. A
      closing pointer to future work is exempt.
    bad: >-
      One core showed a startling anomaly. The cores were stored in Bergen. The anomaly was a band
      of soot.
    good: >-
      The cores were stored in Bergen. One showed a startling anomaly: a band of soot.
    severity: moderate
    languages: [any]

  - id: gopen-swan.announced-count
    name: Deliver the list you promised
    category: structure
    tags: [expectations, lists]
    rule: After announcing a set of items, give that many, in that order, recognisably.
    detect: Check counts and previews against what follows. A list openly called partial is exempt.
    bad: We measured depth, then flow. The flow was 2 m/s. The depth was 3 m.
    good: We measured depth, then flow. The depth was 3 m. The flow was 2 m/s.
    severity: moderate
    languages: [any]

  - id: gopen-swan.data-layout
    name: Lay out data from the known to the found
    category: structure
    tags: [tables, numbers]
    rule: In a table or series, put the variable that gives context first and the result after it.
    detect: >-
      Look for results that precede their labels, or pairs given in shifting order. Follow the
      reading direction of the language.
    bad: We read 14 °C at noon, at one o'clock 16 °C, and 19 °C at two.
    good: At noon we read 14 °C; at one o'clock, 16 °C; at two, 19 °C.
    severity: minor
    languages: [any]

  - id: gopen-swan.expected-section
    name: Put material in the section where readers look for it
    category: structure
    tags: [sections]
    rule: Keep procedure, findings and interpretation in the parts that the genre assigns to them.
    detect: >-
      Look for results in the methods, or new methods in the discussion. Genres without fixed
      sections are exempt.
    bad: |-
      Methods

      We weighed 40 chicks, and the mean was 31 g.
    good: |-
      Methods

      We weighed 40 chicks.

      Results

      The mean was 31 g.
    severity: moderate
    languages: [any]

  - id: gopen-swan.interpret-data
    name: Tell the reader what the numbers mean
    category: reader
    tags: [numbers]
    rule: Present data together with the point you want drawn from them.
    detect: >-
      Look for a recital of values with no comparison or conclusion. Appendices and reference
      tables may simply list.
    bad: Plot A gave 4 tonnes with no compost. Plot B gave 8 tonnes with compost.
    good: >-
      The plot with compost gave twice as much: 8 tonnes on B against 4 on A.
    severity: major
    languages: [any]

  - id: gopen-swan.keep-the-substance
    name: Clarify without diluting
    category: reader
    tags: [precision]
    rule: >-
      Make difficult material readable by arranging it well, not by swapping exact terms for loose
      ones.
    detect: >-
      Look for homely vagueness where expert readers need the precise term or value. A lay
      audience may need a gloss as well.
    bad: The stuff went funny when it got hottish (the polymer turned opaque at 60 °C).
    good: The polymer turned opaque at 60 °C.
    severity: moderate
    languages: [any]

  - id: gopen-swan.one-reading
    name: Leave room for one interpretation
    category: clarity
    tags: [ambiguity]
    rule: Word a claim so that careful readers cannot come away with different versions of it.
    detect: >-
      Try to construct a second plausible meaning from grouping or quantity words. Ignore readings
      that nobody would entertain.
    bad: We excluded old samples and slides, though only the samples were old.
    good: We excluded slides and old samples.
    severity: major
    languages: [any]

  - id: gopen-swan.name-the-relation
    name: Choose the verb that states the relation
    category: clarity
    tags: [verbs, precision]
    rule: Say what one thing does to another instead of noting that they are somehow connected.
    detect: >-
      Look for involves, relates to and plays a role in where the writer knows the direction of
      the effect. Is associated with is right for a mere correlation.
    bad: Salt plays a role in relation to the freezing point, in a downward direction.
    good: Salt lowers the freezing point.
    severity: moderate
    languages: [any]

  - id: gopen-swan.unintroduced-item
    name: Introduce a thing before treating it as known
    category: cohesion
    tags: [old-new, reference]
    rule: Do not refer to the second batch or this effect until the reader has met it.
    detect: >-
      Look for definite references with no earlier mention. Things implied by the setting, such as
      the roof of a house, need no introduction.
    bad: The second batch spoiled. We had made two batches.
    good: We had made two batches. The second spoiled.
    severity: moderate
    languages: [any]

  - id: gopen-swan.false-promise
    name: Keep the promise of the opening
    category: structure
    tags: [expectations, paragraphs]
    rule: Make the paragraph go where its first sentence points.
    detect: >-
      Compare the opener's promise with what is delivered, and flag a paragraph that ends on a
      different question. A signalled reversal is fine.
    bad: >-
      The new filter is cheap. It costs £40 but needs a £15 cartridge every week, so it is not
      cheap at all.
    good: The new filter only looks cheap. It costs £40 but needs a £15 cartridge every week.
    severity: major
    languages: [any]

  - id: gopen-swan.both-sides
    name: Develop both sides of a comparison
    category: structure
    tags: [expectations, comparison]
    rule: Having set two things side by side, report on each in the same terms.
    detect: >-
      Look for a comparison in which one party vanishes or is measured differently. A well-known
      baseline may be left implicit.
    bad: We compared two kilns. The gas kiln fires in six hours. The wood kiln takes half a day.
    good: We compared two kilns. The gas kiln fires in six hours, the wood kiln in twelve.
    severity: moderate
    languages: [any]

  - id: gopen-swan.action-in-verb
    same_as: williams.nominalisation
    name: Let the verb carry the action
    category: clarity
    tags: [verbs, nominalisation]
    rule: Readers look to the verb to learn what happens, so put the event there.
    detect: >-
      List the verbs of a passage and see whether they tell its story. Definitions may rest on is.
    bad: Inhibition of the enzyme by copper takes place.
    good: Copper inhibits the enzyme.
    severity: major
    languages: [any]
