# Single words, from those a reader spots at once to those that tell only by their number.

- id: vocabulary.stock-word
  reason: Readers have met this word so often in generated text that they stop at it.
  message: “{match}” is a stock word. Name the specific thing, or use a plain word.
  habit: stock-language
  weight: 2
  skip_names: true
  min_rate: 1.5
  phrases: [
    delv(e|es|ed|ing), tapestr(y|ies), multifaceted, multi-faceted, intricacies, intricate(|ly),
    interplay, pivotal, meticulous(|ly), underscoring, showcas(es|ing), seamless(|ly),
    groundbreaking, transformative, unwavering(|ly), indelible, ever-(evolving|changing|shifting),
    unparalleled, game-chang(er|ers|ing), synerg(y|ies|istic), supercharg(e|es|ing), bustling,
    nestled, labyrinthine, kaleidoscope, cacophony, palpable, unyielding, newfound, commendable,
    garner(|s|ed|ing), revolutioni(z|s)(e|es|ing), unflinching(|ly), thought-provoking,
    awe-inspiring, captivat(e|es|ing), enigmatic, ethereal, otherworldly, gossamer, thrum(|med|ming),
    liminal, ineffable, linchpin, quintessential, indomitable, trailblaz(er|ers|ing), unbeknownst,
    camaraderie, poignant(|ly), solace, testament, spearhead(|s|ed|ing), burgeoning, symphony of,
  ]
  unless_before: '\b(?:old|new|will and|woven) '
  catches: The report delves into the county's drainage.
  allows: She read from the New Testament.

- id: vocabulary.underscore
  reason: “Underscores” tells the reader that a point matters, in place of showing why.
  message: “{match}” only asserts weight. Try “shows”, or state the point.
  habit: stock-language
  weight: 2
  phrases: [underscore(|s|d)]
  after: '(?= (?:the|a|an|how|its|their|that|this|our|why|just|both)\b)'
  unless_before: '\b(?:an|the|with|and|or|leading|trailing|double|single|two|of) '
  catches: The outage underscores the need for a spare pump.
  allows: Replace each space with an underscore.

- id: vocabulary.inflated
  level: suggestion
  reason: These words sound weighty and say little. One is harmless; a cluster reads as filler.
  message: “{match}” is one of {count} inflated words here. Use a plain one, or give the detail.
  habit: stock-language
  min_count: 2
  min_rate: 10
  skip_names: true
  phrases: [
    leverag(e|es|ed|ing), foster(s|ed|ing), foster (a|an|the|greater|innovation|collaboration),
    harness(es|ing), harness (the|their|its), crucial(|ly), comprehensive(|ly), enhanc(e|es|ing),
    bolster(|s|ed|ing), elevat(es|ing), empower(|s|ed|ing), streamlin(e|es|ing), unveil(|s|ing),
    embark(|s|ed|ing), resonat(e|es|ed|ing), encompass(|es|ed|ing), transcend(|s|ed|ing),
    illuminat(e|es|ing), elucidat(e|es|ed|ing), exemplif(y|ies|ied|ying), epitomi(z|s)(e|es|ed),
    underpin(|s|ned|ning|nings), grappl(e|es|ed|ing), cultivat(e|es|ing), navigating, unravel(|s|ing),
    necessitat(e|es|ed|ing), (reshap|redefin|reimagin)ing, reshap(e|es|ed), propel(|s|led|ling),
    surpass(|es|ed|ing), embod(y|ies|ied|ying), permeat(e|es|ed|ing), intertwin(e|es|ed|ing),
    interwoven, imbu(e|es|ed|ing), evok(e|es|ing), boast(s|ing), showcas(e|ed), unlocking,
    profound(|ly), vibrant, nuanced, holistic, innovative, compelling, invaluable, paramount, indispensable,
    remarkabl(e|y), formidable, pervasive, enduring, far-reaching, cutting-edge, impactful,
    actionable, insightful, noteworthy, cornerstone, hallmark, bedrock, catalyst, beacon, realm(|s),
    myriad, plethora, advancement(|s), complexities, nuances, resilience, endeavo(|u)r(|s),
    foundational, interconnected(|ness), inextricably, undeniabl(e|y), effortless(|ly), stark(|ly),
    relentless(|ly), breathtaking, mesmeri(z|s)ing, immersive, exceptional(|ly), renowned, esteemed,
    cherish(|ed|es), heartfelt, heartwarming, harmonious(|ly), captivated, daunting, pressing need,
    adept, keen (eye|sense|understanding|interest), amidst, akin to, (serve|serves|served|serving) as a(|n), a sense of,
    fraught, steeped in,
    brimming with, teeming with, replete with, rooted in, poised to, tailored, notably, versatil(e|ity),
  ]
  catches: We leverage comprehensive data to foster a vibrant team.
  allows: The second bolt is crucial, so check it twice.

- id: vocabulary.abstract
  level: suggestion
  reason: The all-purpose words of reports and essays, which fit any subject and so describe none.
  message: “{match}” would fit any subject. Say what happens.
  habit: formal-words
  weight: 0.7
  quiet: true
  phrases: [
    significant(|ly), insights, diverse, various, vital, essential, critical(|ly), valuable,
    robust(|ness), novel, dynamics, landscape(|s), paradigm(|s), broader, deeper, nuance, complex,
    highlight(|s|ed|ing), emphasi(z|s)(e|es|ed|ing), demonstrat(e|es|ing), facilitat(e|es|ed|ing),
    ensur(es|ing), enabl(es|ing), offer(s|ing), reveal(s|ing), reflect(s|ing), shap(ed|ing),
    explor(e|es|ing|ation), examin(es|ing), addressing, navigat(e|es|ed), align(|s|ing) with,
    mitigat(e|es|ing), prioriti(z|s)(e|es|ing), optimi(z|s)ing, utili(z|s)(e|es|ed|ing|ation),
    incorporat(es|ing), integrating, employ(s|ing), introduces, presents, exhibit(s|ing), enhanced,
    enhancement(|s), effective(ly|ness), efficacy, potential, implications, challenges, strategies,
    perspectives, aspects, evolving, emerg(e|es|ed|ing), increasingly, particularly, ultimately,
    fundamental(|ly), inherent(|ly), substantial(|ly), extensive, rigorous(|ly), sophisticated,
    superior, promising, notable, prominent, distinct(|ive), unique, meaningful, strategic(|ally),
    sustainable, societal, systemic, contemporary, narrative(|s), significance, commitment,
    dedication, well-being, journey, thriv(e|es|ing), embrac(e|es|ed|ing), striv(e|es|ing),
    engaging, authentic(|ity), genuine(|ly), deeply, truly, merely, thereby, across, beyond, within,
    alongside, despite, characteri(z|s)ed by, marked by, driven by, grounded in, aimed at, aims to,
    seeks to, contribut(e|es|ing) to, remains, often, frequently, consistently, seemingly,
    applicability, adaptability, methodolog(y|ies), traditional, conventional, avenues,
    scenarios, outcomes, capabilities, transform(s|ed|ing), powerful, immense(|ly), vast, subtle,
    tangible, lasting, ongoing, widespread, overarching, integral, prevalent, unprecedented, lens,
    confront(|s|ed|ing), exacerbat(e|es|ed|ing), perpetuat(e|es|ed|ing), amplif(y|ies|ied|ying),
    pos(e|es|ing), crafted, crafting, curated, thoughtful(|ly), cohesive, resilient, uncover(|s|ing),
    maintaining, preserving, achieving, capturing, influencing, promoting, prompting, featuring,
    dynamic, innovation, complexity, limitations, serves, lies in, guiding, collective, insight,
    focusing on, seeking, ultimate, understanding of, emotional, burden, interactions, expertise,
  ]
  catches: The study offers valuable insights into various challenges.
  allows: The study counted 212 voles in May.

- id: vocabulary.formal
  level: suggestion
  reason: A dressed-up word where speech has a plain one, as when a text has been “polished”.
  message: “{match}” is stiff. Use the word that you would say aloud.
  habit: formal-words
  quiet: true
  phrases: [
    numerous, individuals, possess(|es|ed|ing), acquir(e|ing), commenc(e|es|ed|ing), opt(|ed|ing) for,
    opt(ed|ing) to, resid(e|es|ed|ing), inquir(e|ed|ing), comprehend, attain(|ed|ing), assist(|ed|ing),
    assistance, primary, primarily, predominantly, initially, subsequently, consequently, conversely,
    additionally, furthermore, moreover, nevertheless, nonetheless, regrettably, fortunately,
    undoubtedly, exceedingly, incredibly, remarkably, considerabl(e|y), ample, beneficial,
    advantageous, detrimental, enjoyable, delightful, memorable, appealing, intriguing, fascinating,
    unwind, indulg(e|ing), savo(|u)r(|ed|ing), eager(|ly), thrilled, appreciat(e|ion), grateful,
    gratitude, encounter(|ed|ing), discovered, stumbled upon, ventur(ed|ing), proceeded to,
    engag(e|ed|ing) in, pursu(e|ing|it|its), aspir(e|ing|ations), convey(|s|ing), deem(|s|ed),
    entail(|s), concerning, albeit, solely, swiftly, promptly, occasionally,
    typically, approximately, thoroughly, resulting in, leading to, allow(s|ing) (me|us),
    allowing, providing, making it, lack(s|ing), fails to, struggl(e|es|ed|ing) (to|with),
    expressed, sought, sparked, remain(|ed), reminiscent, lacklust(er|re), underwhelming,
    standout, stands out, ambi(e|a)nce, establishment, cuisine, culinary, flavo(|u)rful, array of,
    range of, opportunit(y|ies), experiences, surroundings, preferences, essence,
    circumstances, concerns, overall, advisable, prudent, viable, optimal, sufficient,
    straightforward, manageable, for instance, in contrast, in my view, firstly, secondly, lastly, afterward,
    upon, amid, yet, surprisingly,
  ]
  catches: Numerous individuals opted for the ferry.
  allows: Many people took the ferry.

- id: vocabulary.atmosphere
  level: suggestion
  reason: The default mood words of generated fiction, which every scene gets whatever it is about.
  message: “{match}” is ready-made mood. Find the detail that belongs to this scene alone.
  habit: formal-words
  skip_names: true
  quiet: true
  phrases: [
    flicker(|s|ed|ing), shimmer(|s|ed|ing), glint(|ed|ing), gleam(|ed|ing), glimmer(|ed|ing),
    glow(|ed|ing), puls(e|ed|ing), hum(|s|med|ming), echo(|es|ed|ing), whisper(|s|ed|ing),
    murmur(|s|ed|ing), linger(|s|ed|ing), loom(|s|ed|ing), etched, swirl(|ed|ing), drift(ed|ing),
    danc(ed|ing) (across|in|on|with), cascad(ed|ing), rippl(e|ed|ing), trembl(ed|ing), crackl(ed|ing),
    bloom(ed|ing), unfurl(|ed|ing), unfold(|s|ed|ing), coil(ed|ing), clung, settl(ed|ing), shifted,
    soften(ed|ing), tighten(ed|ing), widen(ed|ing), narrow(ed|ing), hesitated, paused, exhaled, tilted,
    traced, tracing, clutch(ed|ing), stretch(ed|ing), casting, bathed, woven, weav(e|es|ing), carved,
    fractured, shatter(ed|ing), faint(|ly), gaze, scent, shadows, silence, stillness, warmth, weight,
    ache, hollow, unspoken, unseen, unreadable, unease, unsettling, uncanny, impossibly, deliberate(|ly),
    practiced, weathered, worn, sterile, pristine, sleek, polished, jagged, obsidian, crimson, amber,
    iridescent, luminous, fluorescent, ozone, acrid, metallic, tang, tendrils, cobblestone(|s),
    ancient, forgotten, quiet(|ly), gentle, softly, steady, fragile, fleeting, familiar, distant,
    rhythm(|ic), chaos, chaotic, mundane, serene, eerie, haunting, raw, frantic, desperate, precise,
    precision, anticipation, determination, curiosity, defiance, reverence, trepidation, longing,
    certainty, clarity, presence, expression, beneath, something (else|deeper|older|shifted),
    barely, carefully, seemed to, for a moment,
    countless,
  ]
  catches: A faint hum lingered beneath the silence.
  allows: The fridge was running.
