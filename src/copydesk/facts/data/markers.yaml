# Phrases are separated by commas. A star after a word takes in its inflections.
#
# firm   states the thing outright, so its loss can be proved.
# same   restates a firm phrase when it governs the same words. It has other uses, so its own
#        loss proves nothing.
# loose  may or may not do the job. New in the right place, it makes a certain change a doubt.
#        It never makes a change go unreported.

# Idioms that look like a marker and are none.
idioms: >-
  not only, not just, not merely, not simply, not to mention, no doubt, without a doubt,
  without doubt, without question, no wonder, no secret, last but not least, or not, if not,
  no matter, not least, none other than, nothing short of, no small, not be overstated,
  not be understated, not have been more, not be more, not hesitate, never mind, no denying, not deny, no surprise, no exaggeration,
  without further ado, goes without saying, look no further, than ever, never before, why not,
  no kidding, no joke, not get me wrong, make no mistake, needless to say, no worries, not worry,
  no problem, should be noted, must be noted, must be said, should be said, have to say, must say,
  have to admit, must admit, may as well, might as well, as you may know, as you might expect,
  after all, all but, above all, at all, all in all, first of all, most of all, all right, all the same,
  what's more, what is more, more importantly, most importantly, once more, more or less,
  fall* short, fall* asleep, fall* back, drop* off, drop* by, grow* up, give* rise, look* after,
  as soon as possible, if possible, where possible, make* it possible, make* sure, right now,
  what kind of, this kind of, that kind of, the kind of, a kind of, any kind of, some kind of,
  what sort of, this sort of, that sort of, the sort of, a sort of, any sort of, some sort of,
  same kind of, same sort of, every kind of, one kind of, which kind of, how many, how often, most often,
  more often than not, not to worry, no less, not for nothing, no mean feat, like it or not,
  believe it or not, not be happier, not be prouder, not wait, not help but,
  not get enough, not go wrong, no stranger, second to none, nothing but, not a moment too soon,
  nothing if not, no end, no way around, no two ways, no sweat, no fuss, no frills, no thanks,
  no big deal, no exception, no exceptions, no ifs, no sooner,
  may be wondering, might be wondering, may wonder, might wonder, might ask, may ask,
  might think, may think, might expect, may have heard, may have noticed, might have noticed,
  might have guessed, may sound, might sound, might say, could say, be that as it may,
  come what may, should know, should mention, should add, should note, i should say,
  should point out, should stress, should explain, should admit, should confess, must confess,
  must note, must stress, a must, must - see, must - have,
  must - try, must - visit, must - read, should you, frequently asked, have* to do with, has to do with, as many, so many, too many, the most

negations:
  contrast:
    firm: rather than, instead of, as opposed to, in place of
  plain:
    firm: >-
      not, no, never, none, neither, nor, nobody, nothing, nowhere, without, fail* to, unable,
      refuse* to, decline* to
    same: >-
      lack*, refuse*, refusal, reject*, deny*, avoid*, prevent*, stop*, cease*, omit*, skip*,
      exclude*, absent, absence, free of, free from, - free, zero, ban*, forbid*, prohibit*, non,
      rule* out, turn* down, leave* out, exempt*, yet to, fail*, miss*
    loose: >-
      failure, decline*, halt*, quit*, except, free, nil, hardly, barely, scarcely, rarely, seldom,
      little, few, only, alone, unless, until, bar*, block*, ignore*, neglect*, overlook*, forget*,
      lose*, instead, hold* off, keep* from, short of, far from, too, nope, nah, wrong, false,
      doubt*, dispute*, oppose*, against, off, out of, closed, shut, gone, empty, optional, wait*,
      pending, silent, beyond, outside, spare*, abandon*, give* up, resist*, struggle*, regardless,
      whatever, minus, open question, mystery, anything but, drop*, scrap*, cancel*, withhold*, 0,
      broken, poor, bad, badly, useless, away, aside, apart, clear of, escape*, rid, waive*, tricky,
      suspend*, remove*, eliminate*, refrain*, trouble, difficulty, difficult, hard, all but, late,
      other than, independent, less than, not quite, to come, keep* out, pass* on, pass* up,
      back* out, opt* out, pull* out, put* off, withdraw*, limit*, minimal, negligible, scant,
      scarce, thin, voluntary, down, stuck, awaiting, outstanding, otherwise, mistake, myth,
      remain* to be, disappear*, vanish*, stay* as, differ*, different, vary*

# Classes in one family can stand in for each other, unless `strengths` sets them apart.
hedges:
  possible:
    firm: may, might, could, perhaps, maybe, possibly, conceivably, possible that
    same: >-
      can, possible, possibility, potential, potentially, chance, able to, allowed to, permitted to,
      free to, welcome to, arguably, entitled to, eligible, unable, risk*
    loose: >-
      chances, able, allowed, permitted, option, optional, if, whether, hope*, unclear, uncertain,
      not sure, not necessarily, capable, let*, allow*, enable*, ability, manage*, impossible,
      no way, room to, liable, possibilities, threat*, danger, prone, known to, scope, in theory,
      with luck, hopefully, up to you, feel free, fine, okay, ok, conceivable, plausible, plausibly,
      candidate, open to, rule* out, explanation, theory, hypothesis, in case, depending, want*,
      wish*, choose*, worth, consider*, right to, get* to, wonder*
  likely:
    firm: probably, likely, presumably, unlikely
    same: probable, expect*, odds are, chances are, likelihood, should, good chance, anticipate*, hope* to, aim* to
    loose: >-
      odds, bet, predict*, project*, forecast*, doubt*, count* on, set to, on course, on track,
      imagine*, dare say, assume*, doubtless, surely, money is on
  apparent:
    firm: >-
      seem*, appear* to, appear* that, apparently, seemingly, reportedly, allegedly, supposedly,
      alleged, suggest* that, thought to, believed to, said to
    same: >-
      appear*, suggest*, look* like, look* as if, look* as though, look* to, sound* like, indicate*,
      hint*, point* to, imply*, allege*, evidently, apparent, reputedly, purportedly, ostensibly,
      story goes, word is
    loose: >-
      look*, sound*, claim*, report*, according to, say*, sign, signs, estimate*, preliminary,
      tentative, feel*, credit*, reputed, rumour*, rumor*, legend,
      by all accounts, tell*, hear*, accuse*, attribute*, understood, on the face of it, impression,
      come* across, strike*, evidence, as far as, as if, as though, purported
  opinion:
    firm: i think, i believe, i suspect, i guess, i reckon, i suppose, in my opinion, in my view
    same: >-
      think*, believe*, guess*, reckon*, suppose*, suspect*, hunch, for my money, if you ask me,
      i would say, my take, to my mind, as i see it
    loose: opinion, view, to me, my sense, figure*, for me, personally, i find, in my book, convinced, regard*
  usual:
    firm: usually, typically, generally, normally, often, frequently, commonly, tend* to, mostly
    same: >-
      largely, mainly, primarily, predominantly, chiefly, in general, as a rule, common, usual,
      typical, frequent, regularly, routinely, ordinarily, tendency, by and large, on the whole,
      most of the time, for the most part, in most cases, a lot, on average
    loose: >-
      widely, lots, normal, traditionally, all the time, more often than not,
      time and again, again and again, habit, bulk, main, norm, standard, routine,
      regular, average, apt to, inclined, used to, keep*, forever, constantly, repeatedly,
      nine times, customary, customarily, popular, widespread, general, broadly
  occasional:
    firm: sometimes, occasionally, at times, now and then, from time to time, in some cases
    same: >-
      occasional, can, once in a while, on occasion, now and again, every so often, here and there,
      off and on, on and off, intermittent, intermittently, periodically, sporadic, sporadically
    loose: odd, not always, certain
  rare:
    firm: rarely, seldom, hardly ever, almost never
    same: rare, uncommon, infrequently, unusual
    loose: few, hardly, barely, scarcely
  partial:
    firm: partly, partially, almost, nearly
    same: >-
      in part, part of, partial, virtually, practically, just about, close to, all but, not quite,
      pretty much, to a degree, to some extent, as good as, near enough, hardly, barely, scarcely
    loose: >-
      near, much, roughly, essentially, basically, shy of, just under, one reason, half, share,
      contribute*, help*, factor, up to a point, next to, more or less, little, minimal, verge,
      brink, getting on for, best part, approach*, pretty well
  softened:
    same: kind of, sort of, kinda, sorta, somewhat, a bit, a little, slightly, relatively, fairly
  required:
    firm: must, shall, required to, obliged to, mandatory, compulsory
    same: >-
      have* to, has to, had to, got to, gotta, need*, need* to, require*, requirement, necessary,
      obligatory, obligation, oblige*, supposed to, be sure to, make* sure
    loose: >-
      essential, sure, ensure*, imperative, due, mandate*, crucial, vital, critical, important,
      demand*, insist*, compel*, bound to, no choice, is to, are to, force*, not allowed,
      only, prohibit*, forbid*, ban*, deadline, rule, rules, condition, duty, not optional,
      call* for, until, unless, off limits, at the latest
  advised:
    firm: should, ought
    same: >-
      recommend*, recommendation, advise*, advice, advisable, good idea, supposed to, meant to,
      ideally, need* to, had better, would better, best to, want* to
    loose: >-
      best, better, encourage*, urge*, wise, try*, please, aim*, do well, idea, tip, smart, sensible,
      pays, deserve*, ask*, argue*, propose*, time to, right, intend*, prefer*, favour*, favor*,
      if i were you
  sure:
    same: will, would, always, definitely, certainly, invariably, undoubtedly, guarantee*, established, surely, sure to, prove*, show*, confirm*
  some:
    firm: some, most
    same: a few, several, many, a number of, majority, a handful, a couple, plenty, a lot of, lots of
  excepted:
    firm: unless, except, provided that, on condition, as long as, so long as
    same: >-
      if, when, only, until, without, but, apart from, other than, save, bar, provided, providing,
      excepted, exception, excluding, aside, besides, subject to, otherwise, assuming, given, once
  prompt:
    firm: immediately, at once, straight away, right away, same day, same - day, without delay, promptly
    same: instantly, on the spot, as soon as, that day, right then, straightaway, there and then, straight, now

families:
  - possible likely apparent opinion
  - usual occasional rare
  - possible occasional
  - usual partial
  - partial softened
  - required advised
  - some usual occasional

# One of these put for the other changes how strong the claim is.
strengths:
  - possible likely
  - possible required
  - possible advised
  - required advised
  - usual occasional
  - usual rare
  - occasional rare
  - possible sure
  - likely sure
  - usual sure
  - occasional sure
  - apparent sure
  - advised sure

# Each scale lists its poles. A change is one pole put for another.
directions:
  amount:
    up: >-
      rise*, increase*, grow*, growth, climb*, jump*, surge*, soar*, raise*, boost*, expand*, gain*,
      spike*, up, upward, upwards, higher, more, greater, larger, bigger, lift*, swell*, hike*,
      double*, triple*, widen*, extend*, lengthen*, longer, heavier, add*, uptick, expansion,
      too much, too many, overstate*, overestimate*
    down: >-
      fall*, decrease*, decline*, drop*, reduce*, reduction, shrink*, dip*, cut*, plunge*, plummet*,
      sink*, slide*, slip*, slump*, tumble*, lower*, down, downward, downwards, less, fewer, smaller,
      halve*, narrow*, shorten*, shorter, lighter, trim*, slash*, diminish*, dwindle*, lessen*, shave*,
      too little, too few, understate*, underestimate*
  level: {high: "high, highest, maximum", low: "low, lowest, minimum"}
  size: {large: "large, largest, big, biggest", small: "small, smallest"}
  place: {above: "above, exceed*, top, upper", below: "below, beneath, bottom"}
  time: {before: "before, earlier, sooner, prior to, ahead of, early, beforehand", after: "after, later, behind, late, afterwards, afterward"}
  order: {first: "first, earliest", last: "last, latest"}
  age: {older: "older, oldest", younger: "younger, youngest, newer, newest"}
  quality:
    better: better, best, improve*, improvement, outperform*, strengthen*, strong, stronger, strongest
    worse: worse, worst, worsen*, deteriorate*, degrade*, underperform*, weaken*, weak, weaker, weakest
  speed: {faster: "fast, faster, fastest, quickly, quicker, accelerate*, speed* up", slower: "slower, slowest, slowly, slow*"}
  price: {cheaper: "cheaper, cheapest, cheap", dearer: "pricier, dearer, costlier, expensive"}
  ease: {easier: "easier, easiest, easy", harder: "harder, hardest, difficult"}
  heat: {warmer: "warmer, hotter, warmest, hottest, hot", colder: "colder, cooler, coldest, cold"}
  weight: {heavier: "heavy, heavier, heaviest", lighter: "lighter, lightest"}
  contest: {won: "win*, victory", lost: "lose*"}
  result: {succeeded: "succeed*, success, pass*", failed: "fail*, failure"}
  balance: {profit: "profit, profits, surplus", loss: "loss, losses, deficit, shortfall"}
  verdict:
    accepted: approve*, accept*, uphold*, support*, in favour, in favor, endorse*, vote* for, agree*
    rejected: reject*, deny*, overturn*, oppose*, refuse*, veto*, turn* down, vote* against, disagree*
  leave: {allowed: "allow*, permit*", banned: "ban*, forbid*, prohibit*"}
  switch: {enabled: "enable*, turn* on, switch* on", disabled: "disable*, turn* off, switch* off"}
  door: {opened: "open*, reopen*", closed: "close*, shut*"}
  scope: {included: "include*", excluded: "exclude*"}
  trade: {bought: "buy*, purchase*", sold: "sell*"}
  border: {imported: "import*", exported: "export*"}
  sign: {positive: "positive, positively", negative: "negative, negatively"}
  share:
    all: all, every, everyone, everybody, anyone, anybody
    most: most, majority
    some: some, several, a few, a handful
    few: few, minority
  condition:
    only: provided, providing, as long as, so long as, only if, unless, on condition, except
    regardless: whether or not, even if, regardless
  cause: {because: because, so: "which is why, therefore"}
  compass:
    north: north, northern
    south: south, southern
    east: east, eastern
    west: west, western
  length: {long: "long, longest, tall, taller", short: "short, shortest, brief"}
  depth: {deep: "deep, deeper, deepest", shallow: "shallow, shallower, shallowest"}
  width: {wide: "wider, widest, thick, thicker, broader", narrow: "narrower, narrowest, thin, thinner"}
  shade: {dark: "darker, darkest, darken*", pale: "lighter, paler, lighten*"}
  damp: {wet: "wet, wetter, wettest", dry: "dry, drier, driest"}
  noise: {loud: "loud, louder, loudest, noisy, noisier, busier, busiest", quiet: "quiet, quieter, quietest"}
  wealth: {rich: "richer, richest, wealthier, wealthiest", poor: "poorer, poorest"}
  distance: {near: "nearer, nearest, closer, closest", far: "farther, farthest, furthest"}
  safety: {safer: "safer, safest", riskier: "riskier, riskiest"}
  grip: {tight: "tighter, tighten*, stricter", loose: "looser, loosen*, relax*"}
  slope: {uphill: "uphill, upstream, upstairs, ascent", downhill: "downhill, downstream, downstairs, descent"}
  plan: {over: "over budget, overspend*, overspent", under: "under budget, underspend*, underspent"}
  side: {inside: "inside, indoors, indoor", outside: "outside, outdoors, outdoor"}
  turn: {clockwise: clockwise, anticlockwise: "anticlockwise, counterclockwise"}
  season: {spring: spring, summer: summer, autumn: autumn, winter: winter}
  daytime: {morning: "morning, mornings", evening: "evening, evenings"}
  limit: {least: "at least, no less than", most: "at most, no more than"}
  period: {day: daily, week: weekly, month: monthly, year: "yearly, annually", hour: hourly}
  week: {weekday: "weekday, weekdays", weekend: "weekend, weekends"}
