# The formulas of particular kinds of text: posts, READMEs, letters and answers.

- id: stock.social
  reason: The set pieces of a post that is written for reach. Readers scroll past them.
  message: “{match}” is a social-media formula. Tell what happened, and stop.
  habit: stock-language
  weight: 2
  min_rate: 1.5
  phrases: [
    (humbled|honored|honoured|thrilled|beyond excited|incredibly proud|incredibly excited) to (share|be part of),
    humbled and (honored|honoured|grateful), humbled to announce, ^read that again, (this is|it's|that's) just the beginning,
    (we're|i'm|we are) just getting started, (nobody|no one) (tells you|talks about|is talking about|warns you) about,
    lessons (i|we) learned the hard way, (and it|that|which|this) changed everything, ^(unpopular opinion|hot take),
    (what|here's what) (it|that|this) taught me about, (most people|most leaders|most founders|most teams|most companies) (miss|get wrong|get this wrong|overlook|don't realize|never realize),
    outside (of |)your comfort zone, (biggest|real|secret|your) superpower, ^then it hit me,
    (grateful|thankful) for (this|the) (journey|incredible|amazing), (this|my|an) incredible journey,
    here's to (the next|what's next|new|many more|building), (the|this) next chapter of my,
  ]
  catches: I'm humbled to share that I have joined the bakery.
  allows: I start at the bakery on Monday.

- id: closer.engagement
  reason: It asks for a reaction in place of earning one.
  message: “{match}” is bait for replies. End on your point, or ask what you really want to know.
  habit: stock-language
  weight: 1.5
  min_rate: 2.5
  phrases:
    - (drop|share) (it|them|yours|your thoughts|your answer|your story|your experience|your take) (in the comments|below)
    - (let me know|let us know|tell me|let's discuss) in the comments
    - (repost|share this|save this|bookmark this) (if|for later|post|to help|with someone)
    - (if this resonated|if this resonates|follow me for more|tag someone who|drop a comment|what's your take)
    - (i'd|would) love to hear your (thoughts|take|perspective|experience)
    - ^(agree|thoughts|agree or disagree|who's with me|ready to get started|ready to dive in)?
    - ^happy (coding|building|writing|learning|cooking|gardening|travels|reading)!
  catches: Repost if this helped you.
  allows: Write to the editor if you know the mill's history.

- id: stock.correspondence
  reason: The padding of a form letter, which the reader skips to find what is wanted.
  message: “{match}” is a form-letter phrase. Say what you want, or what you did.
  habit: stock-language
  weight: 1.5
  min_rate: 1.5
  phrases: [
    (i hope|hope) (you're|you are) (doing well|having a great), i hope this (note|letter) finds you well,
    (i|just) wanted to (reach out|circle back|touch base|take a moment), (i'm|i am) reaching out (to|because|regarding),
    (truly|sincerely|genuinely) appreciate, i completely understand, (make sure|ensure) (we're|we are) aligned,
    (don't|do not) hesitate to (let|contact), (find|schedule) (a|some) time to connect, best support (you|your),
    (i am|i'm) writing to express my, proven track record, (align|aligns) (perfectly|closely|seamlessly|strongly) with,
    perfectly (align|aligns|aligned) with, (i would|i'd) welcome the (opportunity|chance), your continued (success|support|partnership),
    (i am|i'm) confident that my, (particularly|especially) drawn to, results-(driven|oriented), your patience and understanding,
    any inconvenience this may have caused, (excited|thrilled) about the opportunity, (make|drive|create) (a |)meaningful (impact|contribution|change),
  ]
  catches: I wanted to reach out about the invoice.
  allows: The invoice is three weeks late.

- id: stock.explainer
  reason: The patter of a chat answer, which rates its own points as it makes them.
  message: “{match}” is explainer's patter. Make the point, and let it stand.
  habit: stock-language
  weight: 1.5
  min_rate: 2.5
  phrases: [
    the key (insight|takeaway|idea here|thing here), (that's|that is) the (whole|entire) (point|game|trick|idea),
    (does|do|doing) (the|most of the|a lot of|a lot of the|all the) heavy lifting, (that|this|the) distinction matters,
    and it matters because, the real (magic|power|win|unlock|insight|lesson|shift|story here),
    (this is|that's|here's) where (the magic|things get interesting|it gets interesting),
    ^think of it (as|like), (gets|get) you surprisingly far, (is|are) your best friend, really shines,
    (earns|earn) (its|their) keep, (the|a) (real|genuine) game changer, (is|are) table stakes, (your|our) north star,
    (here's|here is) (the part|what i know|what i mean|the key|the reality|the bottom line|a quick breakdown|a breakdown),
    (quietly|fundamentally) (reshaping|reshaped|transforming|transformed|rewriting|shifts|changed how|changes how),
  ]
  catches: The key insight is that the oven is too cool.
  allows: The oven is too cool.

- id: puffery.product
  reason: Every project says this of itself, so it tells a reader nothing about this one.
  message: “{match}” is sales talk. Give the figure or the example that earns it.
  habit: stock-language
  min_rate: 2.5
  weight: 1.5
  phrases: [
    blazing(|ly) fast, lightning fast, production-(ready|grade), feature-rich, (developer|user)-first, with ease,
    developer experience in mind, with (simplicity|performance|flexibility|scalability|developers) in mind,
    (powerful|simple|lightweight) yet (simple|powerful|flexible|intuitive|lightweight|elegant), (has|have) you covered,
    so you can focus on what, focus on what (matters|really matters),
    "in (minutes|seconds)(,|) not (hours|days|weeks|minutes)", (all-in-one|one-stop|go-to) (solution|platform|toolkit|shop),
    (maximum|unmatched|unrivaled|unrivalled) (performance|flexibility|productivity|efficiency),
  ]
  catches: It is blazingly fast and production-ready.
  allows: It sorts a million rows in two seconds.

- id: stock.announcement
  reason: The padding of a notice from management, which readers take as a sign of bad news.
  message: “{match}” is corporate padding. Say what is changing, and for whom.
  habit: stock-language
  min_rate: 1.5
  phrases: [
    (has|have) not gone unnoticed, as we navigate (this|these|the), (remains|remain) (our|my|a) (top|highest) priority,
    (remain|remains|are deeply|is deeply|are fully) committed to, (emerge|come out|come back) stronger, stronger than ever,
    (hard work|passion|resilience) and (dedication|commitment), change can be (difficult|hard|challenging|unsettling),
    (was|is) not (a decision|one) (we|i) (made|took|take) lightly, (was not|wasn't) made lightly, my door is always open,
    i want to (start by acknowledging|take a moment to|be transparent), (position|positions|positioning) us (for|to), long-term success,
    (lay|lays|laying|provides|provide) (a|the) (solid|strong) foundation, (exciting|next) (new |)chapter (for|in our), (our|this) shared (vision|commitment|mission),
  ]
  catches: Your patience has not gone unnoticed.
  allows: Thank you for waiting.

- id: stock.pep-talk
  reason: All-purpose encouragement, which takes the place of a fact that would reassure.
  message: “{match}” is a pep talk. Say what is hard, and how to get past it.
  habit: stock-language
  weight: 1.5
  min_rate: 1.5
  phrases: [
    can (feel|seem) (overwhelming|intimidating|daunting), (simpler|easier) than you (might |)think, (you've|you) got this!,
    (it|this) doesn't have to be (hard|complicated|overwhelming|that way|perfect), (don't|do not) be afraid to experiment,
    trust the process, progress over perfection, (be|being) (kind|gentle|patient) (to|with) yourself, consistency is key,
    (small|tiny) (steps|changes|habits|wins) (add up|compound|can make a big|make a big), your future self will thank you,
    (you'll|you will) be (well on your way|up and running in), (make|makes) all the difference, set(|s) (you|yourself) up for success,
    celebrate (the |your |)small wins, (find|do) what works (best |)for you, stopped me in my tracks, that's when (i realized|it clicked|it hit me),
  ]
  catches: Tax can feel overwhelming.
  allows: The form has 41 boxes, and you need six.
