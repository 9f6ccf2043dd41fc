# What `style calibrate` shows a judge: sound passages, and one way to spoil them for each category.
#
# A spoiler changes a sentence in one of these ways, taking its wordings in turn:
#   open: goes before the sentence     close: goes before its full stop
#   follow: a sentence put after it    join: replaces its full stop, running it into the next
#   swap: pairs of words, each replaced wherever it stands in the sentence
passages:
  - |
    The footbridge at Carrow Lock will close on Monday for six weeks. Engineers have found rot in two of the beams that carry the deck. They will replace both beams with oak from the same estate. Until they finish, walkers should cross at the mill. The detour adds about ten minutes to the trip. We are sorry for the delay, but the bridge is not safe.

    The work will cost less than we feared. A grant covers the timber, and the parish has agreed to pay for the labour. If the weather is kind, the bridge may open a few days early. We will post the date on the lock gate. Anyone who needs help with the detour can call the parish office. A volunteer will meet them at the mill.
  - |
    A sourdough starter is a colony of yeast and bacteria that lives in wet flour. The yeast makes the gas that lifts the loaf. The bacteria make the acid that gives it flavour. Both of them eat the sugars in the flour, and both slow down when the sugars are gone. That is why a baker feeds the starter every day. A hungry starter smells of vinegar and sinks in its jar.

    Warmth changes the pace of the whole colony. In a hot kitchen the starter may double in four hours. In a cold one it can take all night. Bakers use this difference to fit the bread around their lives. They keep the jar in the fridge during the week. On Friday they move it to the table, and by Saturday it is ready.
  - |
    My grandmother kept the accounts of the farm in a school exercise book. She wrote in pencil because prices changed and she hated to waste a page. Every egg that left the yard was in that book. So was every nail that came in. When the bank asked for her figures, she carried the book to town in a bread bag. The manager read it twice and gave her the loan.

    I have the book on my desk now. The pencil has faded, but the columns are still straight. They show a bad year, then a worse one, and then a slow climb. She never spoke about those years to any of us. The only comment is beside the last payment on the loan. There she drew a small hen.

spoilers:
  clarity:
    fault: stacked negatives ahead of the subject
    principles: [williams.stacked-negatives, williams.long-introduction, gopen-swan.one-reading]
    open:
      - Unless it is not the case that the contrary cannot be denied,
      - Except insofar as there is no failure of its not being untrue,
      - Barring the absence of anything that would not prevent its denial,
  concision:
    fault: padding
    principles: [strunk.needless-words, williams.verbal-tics, williams.attention-flags]
    open:
      - It is important to note that, basically and in actual fact,
      - It should be pointed out that, for all intents and purposes,
      - Needless to say, as a matter of fact and generally speaking,
  cohesion:
    fault: connectives that claim a false link
    principles: [williams.faked-cohesion, gopen-swan.right-link, williams.throat-clearing]
    open: ["Conversely, and therefore,", "For example, nevertheless,", "Thus, on the other hand,"]
  emphasis:
    fault: endings that trail away
    principles: [williams.trim-the-end, gopen-swan.stress-position, gopen-swan.stale-stress]
    close:
      - ", in some respects, as things stand"
      - ", at least as far as that goes"
      - ", when one looks at it that way"
  structure:
    fault: sentences on other subjects
    principles: [strunk.one-topic-paragraph, williams.relevance, zinsser.think-small]
    follow:
      - Saturn takes nearly thirty years to circle the sun.
      - A trombone has seven slide positions.
      - Penguins moult once a year.
      - Chess clocks have two faces.
      - Lisbon is built on hills.
      - Most tennis balls are yellow.
  rhythm:
    fault: sentences strung together
    principles: [strunk.loose-sentences, lanham.shapeless-sentence, lanham.read-aloud]
    join: [" and ", " and then ", " and also "]
  diction:
    fault: clichés
    principles: [orwell.dying-metaphors, orwell.prefabricated-phrases, orwell.mixed-metaphors]
    close:
      - ", which is the tip of the iceberg at the end of the day"
      - ", a double-edged sword that leaves no stone unturned"
      - ", a game changer on a level playing field"
  usage:
    fault: misspelling and false agreement
    principles: [strunk.spelling, strunk.agreement, strunk.confused-words]
    swap:
      [[the, teh], [is, are], [are, is], [was, were], [has, have], [have, has], [and, adn],
       [to, too], [their, there], [than, then], [that, taht], [in, inn], [a, an], [of, off]]
  punctuation:
    fault: commas in the wrong places
    principles: [williams.subject-comma, williams.conjunction-comma, strunk.paired-commas]
    swap:
      [[the, "the,"], [a, "a,"], [and, "and,"], [is, ", is"], [was, ", was"], [will, ", will"],
       [of, "of,"], [in, "in,"], [to, "to,"]]
  tone:
    fault: stacked hedges
    principles: [williams.stacked-hedges, zinsser.little-qualifiers, pinker.apologising]
    open:
      - It might perhaps seem somewhat possible that, in a way,
      - I am no expert, but it could arguably appear that, sort of,
      - One may tentatively suspect that, maybe, to some extent,
  reader:
    fault: terms that are never explained
    principles: [pinker.abbreviations, pinker.define-terms, pinker.curse-of-knowledge]
    close:
      - ", as per the QRV delta under TKL-9"
      - ", net of the usual BXO backfill"
      - ", pending a Type 4 MZD reconciliation"
  honesty:
    fault: claims that nothing supports
    principles: [williams.overclaiming, strunk.opinion-as-fact, williams.reasons-and-evidence]
    close:
      - ", which proves beyond all doubt that every critic is wrong"
      - ", as all the experts in the world agree"
      - ", and science has shown that nothing else could ever work"
