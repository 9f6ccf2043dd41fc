# Ready-made phrases, by the job that they pretend to do.

- id: stock.phrase
  reason: A ready-made phrase stands where a particular claim should.
  message: “{match}” is a stock phrase. Say what you mean by it.
  habit: stock-language
  weight: 2.5
  min_rate: 1.5
  phrases: [
    (a|stands as a|stand as a|stood as a|is a|was a) testament to, (rich|vibrant|intricate) tapestry,
    (move|moves|moving) the needle, (in|into) the (ever-growing|vast) world of, (unlock|unlocks|unlocking) new,
    (the|a) (key|secret) to unlocking, (a|the) (driving|guiding) (force|light), (here to stay|a world of possibilities),
    (deep dive|dive deep|dive deeper|diving deep) into,
    (shed|sheds|shedding) (|new )light on, (pave|paves|paved|paving) the way, in the realm of,
    (navigate|navigates|navigating) the (complexities|challenges|intricacies|landscape|nuances),
    (unlock|unlocks|unlocking|unleash|unleashing) (the|your|their|its) (|full |true )(potential|power),
    (harness|harnesses|harnessing|leverage|leveraging) the power, (embark|embarked|embarking) on a journey,
    (valuable|key|actionable|deeper|profound|unique) insights, at the (heart|intersection|forefront) of,
    (deeper|nuanced|comprehensive|holistic|richer) understanding, (new|promising|exciting) avenue(|s),
    (digital|evolving|changing|modern|competitive|shifting|cultural|contemporary) landscape,
    (complex|delicate|dynamic|intricate) (interplay|balance|dance|web), the (|very )fabric of,
    (push|pushes|pushing) the boundaries, (bridge|bridges|bridging) the gap, treasure trove,
    (stark|poignant|powerful|constant|sobering|gentle) reminder, (a|in) stark contrast, a wealth of,
    (beacon|glimmer) of hope, double-edged sword, to the next level, a myriad of, a plethora of,
    through the lens of, (set|sets|setting) the stage for, (lay|lays|laying) the groundwork,
    (strike|strikes|striking) (a|the right) balance, (stay|staying) ahead of the curve,
    (holds|hold) a special place, (hold|holds) (great|immense|significant) (promise|potential),
    (stand|stands) as a(|n), (lies|lie) in its (ability|capacity),
    (foster|fosters|fostering) a (sense|culture), (wide|diverse|vast) array of, deeply (rooted|ingrained|embedded),
    (extend|extends|extending|goes|go) (far beyond|beyond mere|beyond simple), the human (condition|spirit|experience),
    (highlight|highlights|highlighting|emphasizes|emphasizing) the (importance|need|potential|significance),
    (make|making) informed (decisions|choices), (raises|raising) (important|profound|critical) questions,
    (leaves|left|leaving) (much|a lot) to be desired, (a|the) (perfect|unique) (blend|balance), personal growth,
    (gained|garnered|attracted) (significant|considerable) (attention|traction),
    (unique|significant) challenges, challenges and opportunities, speaks volumes, paradigm shift,
  ]
  catches: The new wing is a testament to the town's patience.
  allows: The new wing took the town nine years.

- id: stock.fiction
  reason: Generated stories reach for this gesture or image again and again.
  message: “{match}” is a stock image. Show what only this person would do or see.
  habit: stock-language
  weight: 1.5
  min_rate: 2.5
  phrases: [
    barely (above|more than) a whisper, barely (a whisper|audible), (couldn't|could not|can't) help but,
    (couldn't|could not|can't) shake (the|a), (shiver|shivers|chill|chills) (|ran |run |running )down,
    (hung|hangs|hanging) (|heavy |thick )in the air, (air|voice) (|was |grew |hung )(thick|heavy) with,
    (let out|released|releasing|letting out) a breath, (took|taking) a (deep|shaky|steadying) breath,
    heart (pounding|hammering|hammered|racing|raced|skipped a beat), (against|in) (my|her|his) (ribs|chest),
    breath (caught|hitched|catching|hitching), eyes (widened|sparkled|sparkling|gleaming|twinkled|twinkling|glinting),
    brow(|s) (furrowed|furrowing), (jaw|throat|chest|stomach) (tightened|clenched|dropped|churned|twisted),
    a (flicker|pang|jolt) of,
    a (mix|mixture|surge|wave|hint|flash|knot) of (fear|awe|relief|excitement|sadness|dread|guilt|panic|emotions|curiosity|anger|amusement|nausea|pride|unease|something),
    (washed|wash|washing) over (me|her|him|them),
    the weight of (the|his|her|their|my|it|what|a), for the first time in (years|a long|months|weeks|centuries|decades),
    dust motes, casting long shadows, dipped below the horizon, in hues of,
    (what|for what) felt like (hours|an eternity|forever), little did (i|he|she|they|we) know,
    something (shifted|flickered|stirred|ancient|inside me|inside her|inside him), silence (stretched|settled),
    (smile|smirk|grin) (played|playing|tugged|tugging|spreading|spread across), (a|for a) long moment,
    (didn't|never) (|quite )reach(|ed) (his|her) eyes, (voice|tone) (|was )(laced|tinged|dripping|low and|steady),
    (laced|tinged) with, the (scent|smell) of (old|ozone|rain|damp), like a (physical blow|shroud|second skin),
    (days|weeks) (turned|bled) into, (would|will) never be the same, only just beginning, (lay|lies) ahead,
    (mind|thoughts) (raced|racing|reeling|reeled), knuckles (white|whitening), ran a hand through,
    the ghost of a, seemed to (hold its breath|pulse|hum|shimmer|whisper|stretch|writhe), found (my|her|him)self,
    swallowed hard, with (practiced|surgical) (ease|precision|efficiency),
  ]
  catches: Her voice was barely above a whisper.
  allows: She said it so low that he had to turn off the tap.

- id: throat-clearing.worth-noting
  reason: It announces a point that could simply be made.
  message: Cut “{match}” and start with the point.
  habit: stock-language
  swaps:
    (it's|it is) (|also )worth (noting|mentioning|remembering|highlighting|emphasizing|pointing out) that: ""
    (it's|it is) (|also )(important|crucial|essential|interesting|vital) to (note|remember|recognize|recognise|understand|acknowledge|mention|highlight) that: ""
    it (should|must) be (noted|mentioned|emphasized) that: ""
    it (goes without saying|bears mentioning|bears repeating) that: ""
    (needless to say|at the end of the day|without further ado|make no mistake): ""
    (there is|there's) no denying that: ""
  phrases:
    - (it's|it is) (|also )worth (noting|mentioning)
    - (it's|it is) (crucial|essential|vital|imperative) to
    - (it's|it is) important to (note|remember|recognize|recognise|understand|acknowledge|consider)
  unless_after: '(?<=of the day)[.!?]'
  catches: It is worth noting that the gate sticks in winter.
  allows: The gate is worth mending.

- id: throat-clearing.scene-setting
  reason: An opening about the times we live in could start any text, so it starts none.
  message: “{match}” could open any text. Start with your subject.
  habit: stock-language
  weight: 2
  min_rate: 2.5
  phrases:
    - in today's (|fast-paced |digital |modern |competitive |interconnected |ever-changing |busy )(world|age|era|landscape|society|environment|economy)
    - in today's (fast-paced|rapidly|increasingly|ever-evolving|digital|competitive)
    - ^in (an|a) (era|age|world) (where|of|when|defined|marked|dominated|increasingly|that)
    - in the (ever-evolving|ever-changing|rapidly evolving|fast-paced|digital age)
    - (now more than ever|since the dawn of|gone are the days|in an increasingly)
    - ^(imagine a world|picture this|have you ever wondered|when it comes to|in the world of|at its core)
  catches: In today's fast-paced world, soup matters.
  allows: In today's meeting we chose the soup.

- id: throat-clearing.signpost
  reason: It tells the reader that something is coming, and delays it.
  message: “{match}” only promises a point. Make the point.
  habit: stock-language
  weight: 3
  min_rate: 2.5
  phrases:
    - (let's|let us) (dive in|dive into|dive right in|delve|unpack|explore|break it down|break this down|take a closer look|be honest|be clear|face it)
    - (here's|here is) (the thing|the kicker|the catch|the deal|the truth|the twist|the best part|where it gets|why that matters|why it matters|what you need to know|what nobody)
    - in this (article|post|blog post|guide|comprehensive guide)(,|) we(|'ll| will) (explore|delve|dive|uncover|break down)
    - this (essay|article|post|guide) (|will )(explore|explores|delve|delves|dives into)
    - (let that sink in|buckle up|read on to|the uncomfortable truth|what most people miss|here's what actually|plot twist|everything you need to know)
    - ^(the truth is|the reality is|spoiler alert)
  catches: "Here's the thing: the boiler is older than the house."
  allows: Here is the invoice for the boiler.

- id: puffery.significance
  reason: It claims importance and gives no evidence of it.
  message: “{match}” asserts importance. Say what changed, for whom, and by how much.
  habit: stock-language
  weight: 2
  min_rate: 2.5
  phrases:
    - (play|plays|played|playing) (a|an) (crucial|pivotal|vital|key|critical|significant|central|essential|integral|instrumental) role
    - (mark|marks|marked|marking|represents|representing) a (significant|pivotal|major|new|fundamental|turning|crucial)
    - (cannot|can't) be (overstated|overemphasized|understated)
    - (lasting|enduring|indelible|profound) (legacy|impact|mark|impression|implications|effect)
    - (significant|major) (milestone|strides|step forward|leap|advancement|advancements)
    - (of paramount importance|watershed moment|a new era|nothing short of|more important than ever)
    - (solidify|solidifies|solidified|solidifying|cement|cemented|cementing) (its|his|her|their) (place|position|status|reputation|legacy)
    - (has|have) emerged as a(|n)
  catches: The bridge plays a pivotal role in the region.
  allows: The bridge carries 9,000 cars a day.

- id: puffery.brochure
  reason: The praise of a brochure, which readers discount to nothing.
  message: “{match}” is sales talk. Give the fact that earns the praise.
  habit: stock-language
  weight: 1.5
  min_rate: 2.5
  phrases: [
    (world-class|best-in-class|top-notch|next-level|must-visit|must-see|must-have|must-try|hidden gem),
    (industry-leading|battle-tested|blazing-fast|lightning-fast|enterprise-grade|future-proof|hassle-free),
    rich (history|heritage|culture|cultural heritage), natural beauty, (nestled|located) in the heart of,
    (elevate|supercharge|revolutionize|streamline|unleash|level up) your, transform the way you, look no further,
    (we've|has|have) got you covered, something for everyone, like never before, say goodbye to,
    (unforgettable|seamless|immersive) experience, feast for the (eyes|senses), (stunning|breathtaking) views,
    (commitment|dedication) to (excellence|quality|innovation|sustainability),
    (thrilled|excited|delighted) to announce, peace of mind, picturesque, a masterclass in, tour de force,
  ]
  catches: The inn is a hidden gem with world-class service.
  allows: The inn has six rooms and a cook from Porto.

- id: attribution.vague
  reason: An authority that has no name cannot be checked.
  message: “{match}” names nobody. Cite the source, or make the claim your own.
  habit: stock-language
  weight: 0.5
  min_rate: 2.5
  phrases:
    - (experts|critics|observers|analysts|scholars|researchers|scientists) (say|agree|argue|believe|suggest|warn|contend|have noted|have long)
    - (studies|surveys|industry reports) (show|suggest|indicate|have shown|consistently show|reveal)
    - research (shows|suggests|indicates|has shown|consistently shows)
    - (some|many) (|would |might |may )(argue|contend)
    - it is (widely|generally|commonly|often) (believed|accepted|acknowledged|recognized|recognised|said|agreed)
    - (widely regarded as|widely considered|according to experts|a growing body of)
  unless_before: '\b(?:our|my|these|those|their|his|her|this|the|two|both|\w+''s) '
  # A citation in the same sentence names the source.
  unless_after: '[^.\n]{0,200}(?:\[\d|\b(?:19|20)\d\d\)|et al|\ufffc)'
  catches: Experts agree that naps improve recall.
  allows: Our studies show that naps improve recall.

- id: hedging.boilerplate
  reason: Advice so safe that it fits every question, and so answers none.
  message: “{match}” is all-purpose advice. Say which factor decides, or cut it.
  habit: stock-language
  weight: 1.5
  min_rate: 1.5
  phrases:
    - (several|many|various|a few|key|some) (|key )(factors|things|considerations) to (consider|keep in mind)
    - (it's|it is) (important|essential|crucial) to (keep in mind|consult|weigh|approach|carefully)
    - (it's|it is) always (a good idea|best|advisable) to (consult|check with|seek)
    - consult (with a|a) (financial advisor|healthcare professional|healthcare provider|qualified|tax professional)
    - (your|their) (specific|unique|individual) (situation|needs|circumstances|goals)
    - (no one-size-fits-all|personalized guidance|personalised guidance)
    - by following these (steps|tips|guidelines|best practices|strategies)
  catches: There are several factors to consider when you buy a ladder.
  allows: Buy a ladder a metre taller than the gutter.

- id: hedging.stacked
  level: suggestion
  reason: Two hedges on one claim leave the reader unsure that anything was claimed.
  message: “{match}” hedges twice. Keep one hedge.
  habit: stock-language
  weight: 0.5
  phrases:
    - (could|may|might) (potentially|perhaps|arguably)
    - (may|might) (possibly|conceivably)
    - it (could|can|might) be argued that
  catches: The leak could potentially reach the cellar.
  allows: The leak could reach the cellar.

- id: closer.summary
  reason: It announces a repeat of what the reader has just read.
  message: “{match}” signals a recap. End on your last new point.
  habit: stock-language
  min_rate: 2.5
  phrases:
    - ^(in conclusion|in summary|to sum up|to summarize|to summarise|to conclude|in closing|all in all|in essence|in short|in sum|to wrap up),
    - ^(ultimately|overall|taken together),
    - ^(the bottom line|the key takeaway|the takeaway|key takeaways|final thoughts)
  catches: In conclusion, the roof needs work.
  allows: The surveyor reached the same conclusion, in the end.

- id: closer.uplift
  reason: A hopeful last line that would fit any subject.
  message: “{match}” is an all-purpose ending. Stop earlier, or end on something particular.
  habit: stock-language
  weight: 1.5
  min_rate: 1.5
  phrases:
    - the future (looks|is) (bright|promising)
    - (only time will tell|the possibilities are endless|exciting times lie ahead|the journey is just beginning)
    - one thing (is|was|remains) (clear|certain|for sure)
    - (continue|continues) to (evolve|shape|inspire|resonate|thrive|captivate)
    - (for generations to come|a brighter future|a more sustainable future|as we move forward|as we look to the future)
    - (and that was enough|and that's okay|and that makes all the difference|and maybe, just maybe|what it means to be human)
    - despite these challenges
  catches: Only time will tell what the harvest brings.
  allows: We will know the yield in October.

- id: connective.opener
  level: suggestion
  reason: Sentences bolted together with adverbs read like a list that is dressed as an argument.
  message: “{match}” is one of {count} bolted-on openers. Cut it, or use “And”, “But” or “So”.
  habit: connectives
  min_count: 2
  min_rate: 8
  markers: [ai-connectives]
  weight: 0.5
  phrases:
    - ^(moreover|furthermore|additionally|consequently|notably|importantly|crucially|interestingly|subsequently|conversely|nevertheless|nonetheless|similarly|likewise|indeed|thus|hence|specifically|meanwhile|remarkably|that said|that being said|in addition|as such|as a result|what's more|more importantly),
  catches: The shed leaks. Moreover, it leans. Furthermore, it smells.
  allows: The shed leaks. Moreover, it leans.

- id: connective.frame
  level: suggestion
  reason: A framing clause ahead of the subject, used as the default way to start a sentence.
  message: “{match}” delays the subject. Try starting with it.
  habit: connectives
  quiet: true
  phrases: [^(while|despite|through|by|as|beyond|unlike|given|yet|however|from|with|although)]
  catches: While the kettle boiled, we read.
  allows: We read while the kettle boiled.
