orwell.dying-metaphors:
  - lint: stock.fiction
    weight: 0.7
  - message: “{match}” is too worn to call up a picture. Say the plain thing, or find your own image.
    phrases: [
      tip of the iceberg, walk in the park, low-hanging fruit, (think|thinking) outside (of |)the box,
      level playing field, level the playing field, double-edged sword, elephant in the room, perfect storm,
      silver bullet, silver lining, slippery slope, achilles(|') heel, swan song, hotbed of, melting pot,
      (toe|toes|toed|toeing) the line, (no|an) axe to grind, grist (to|for) the mill, ride roughshod,
      shoulder to shoulder with, (play|plays|played|playing) into the hands, (leave|leaves|left|leaving) no stone unturned,
      (hit|hits|hitting) the ground running, (hit|hits) the nail on the head, back to the drawing board,
      (reinvent|reinventing|reinvented) the wheel, (move|moved|moving) the goalposts, (raise|raises|raised|raising) the bar,
      (push|pushes|pushed|pushing) the envelope, (bite|bit|biting) the bullet, needle in a haystack, can of worms,
      light at the end of the tunnel, the (last|final) straw, (a|the) drop in the (ocean|bucket), piece of cake,
      par for the course, the ball is in (your|their|our) court, on the same page, uphill battle, best of both worlds,
      (a|the) blessing in disguise, (avoid|avoided|avoids) (it |them |)like the plague, calm before the storm,
      (cut|cuts|cutting) to the chase, dead as a doornail, crystal clear, (spread|spreads|spreading) like wildfire,
      in the nick of time, (stand|stands|stood) the test of time, tried and (true|tested), water under the bridge,
      (throw|threw|thrown|throwing) in the towel, (burn|burning|burned) the midnight oil, a breath of fresh air,
      by leaps and bounds, few and far between, easier said than done, in the same boat, icing on the cake,
      (a|the) recipe for disaster, (add|adds|added|adding) insult to injury, (go|goes|went|going) the extra mile,
      (barking|bark) up the wrong tree, (beat|beating) (around|about) the bush, between a rock and a hard place,
      (a|the) (rich|vibrant|intricate) tapestry, (a|the) beacon of hope, (pave|paves|paved|paving) the way,
      (scratch|scratched|scratches|scratching) the surface, (a|the) wake-up call, (a|the) game changer,
      the writing (is |was |)on the wall, (a|the) far cry from, in the blink of an eye, treasure trove, an emotional rollercoaster,
    ]

orwell.false-limbs:
  - message: “{match}” stands in for one plain verb. Use that verb.
    phrases:
      - (serve|serves|served) to
      - (has|have|had|exhibit|exhibits|show|shows) a tendency to
      - (has|have|had) the effect of
      - (render|renders|rendered) (inoperative|impossible|unnecessary)
      - (make|makes|made) contact with
      - (serve|serves|served) the purpose of
      - (militate|militates) against
    unless_before: '\b(?:is|are|was|were|be|been|being) '
    unless_after: '(?<=to) (?:be|the|an?|all|each|them|him|her|us|you|me|their|our|your|\w+[^s]s)\b'

orwell.short-words:
  - lint: wordiness.utilize
  - message: Try “{replacement}” for “{match}”.
    skip_names: true
    swaps: {
      commence: begin, commences: begins, commenced: began, endeavo(u|)r to: try to,
      endeavo(u|)red to: tried to, ascertain: find out, ameliorate: improve, expedite: speed up,
      expeditiously: quickly, necessitates: requires, necessitate: require, elucidate: explain,
      remuneration: pay, cognizant: aware, cognisant: aware, effectuate: bring about, henceforth: from now on,
      a plethora of: many, a multitude of: many, a myriad of: many, utili(s|z)ation of: use of,
    }

orwell.foreign-phrases:
  - message: Some readers will stop at “{match}”. Try “{replacement}”.
    swaps: {
      inter alia: among other things, vis-(à|a)-vis: towards, mutatis mutandis: with the necessary changes,
      ceteris paribus: other things being equal, sine qua non: essential, raison d'(ê|e)tre: purpose,
      ipso facto: by that very fact, modus operandi: method, weltanschauung: world view,
      au fait: familiar, au courant: up to date, ex post facto: after the fact, viz: namely,
    }
    unless_before: '\bdata '

orwell.not-un:
  - message: “{match}” says yes by denying no. Say it directly, if you mean it.
    phrases: ["not (uncommon|unusual|unlikely|unreasonable|unimportant|unaware|unfamiliar|unheard of|unjustified|unpleasant|unattractive|unsympathetic|unrelated|insignificant|inconsiderable|infrequent|infrequently|inconceivable|dissimilar)"]

orwell.prefabricated-phrases:
  - lint: stock.phrase
    weight: 0.7
  - message: “{match}” comes ready-made. Cut it, or choose words for this occasion.
    phrases: [
      in this day and age, last but not least, when all is said and done, in the final analysis,
      the fact of the matter, in any way shape or form, "in any way, shape(,|) or form",
      be that as it may, all things being equal, for what it's worth, it stands to reason, all walks of life,
      in no uncertain terms, leaves much to be desired, a step in the right direction, in the grand scheme of things,
    ]

orwell.resounding-close:
  - message: “{match}” is a ready-made ending. Stop at the last fact.
    phrases: [
      what the future holds, only time will tell, (it|that) remains to be seen, the rest is history,
      the future (looks|is) bright, the possibilities are endless, exciting times lie ahead,
      the journey (is just beginning|has just begun), for generations to come, one thing is (clear|certain),
    ]
    after: '(?=[.!:])'

orwell.euphemism:
  - message: “{match}” keeps the reader from seeing what happened. Name it.
    phrases: [
      (rightsizing|right-sizing|rightsized), collateral damage, enhanced interrogation, negative growth,
      workforce (reduction|optimisation|optimization|adjustment), reduction in force, involuntary separation,
      negative patient outcome, revenue enhancement, economical with the truth, headcount reduction,
    ]
