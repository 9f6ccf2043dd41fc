# Phrases are separated by commas. A star after a word takes in its inflections.
# `firm` phrases state the thing outright, so losing one can be proved. `loose` phrases can
# stand in for a firm one, but have other uses, so their own loss proves nothing.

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
  after all, above all, at all, all in all, first of all, most of all, all right, all the same,
  what's more, what is more, more importantly, most importantly, once more, more or less,
  fall* short, fall* asleep, fall* back, drop* off, drop* by, grow* up, give* rise, look* after,
  as soon as possible, if possible, where possible, make* it possible, make* sure, right now,
  what kind of, this kind of, that kind of, the kind of, a kind of, any kind of, some kind of,
  what sort of, this sort of, that sort of, the sort of, a sort of, any sort of, some sort of,
  same kind of, same sort of, every kind of, one kind of, which kind of, how many, how often, most often,
  more often than not, not to worry, no less, not for nothing, no mean feat, like it or not,
  believe it or not, not be happier, not be prouder, not be more, not wait, not help but,
  not get enough, not go wrong, no stranger, second to none, nothing but, not a moment too soon,
  nothing if not, no end, no way around, no two ways, no sweat, no fuss, no frills, no thanks,
  no big deal, no exception, no exceptions, no ifs, no sooner,
  may be wondering, might be wondering, may wonder, might wonder, might ask, may ask,
  might think, may think, might expect, may have heard, may have noticed, might have noticed,
  might have guessed, may sound, might sound, might say, could say, be that as it may,
  come what may, should know, should mention, should add, a must, must - see, must - have,
  must - try, must - visit, must - read, should you, frequently asked, have* to do with, has to do with, as many, so many, too many, the most, at most

negation:
  firm: >-
    not, no, never, none, neither, nor, nobody, nothing, nowhere, without, fail* to, unable,
    refuse* to, decline* to
  contrast: rather than, instead of, as opposed to
  loose: >-
    fail*, failure, lack*, refuse*, refusal, reject*, deny*, decline*, avoid*, prevent*, stop*,
    cease*, halt*, quit*, miss*, omit*, skip*, exclude*, except, absent, absence, free, zero, nil,
    hardly, barely, scarcely, rarely, seldom, little, few, only, alone, unless, until, yet to, ban*,
    forbid*, prohibit*, bar*, block*, ignore*, neglect*, overlook*, forget*, lose*, instead, non,
    rule* out, turn* down, leave* out, hold* off, keep* from, short of, far from, too, nope, nah,
    wrong, false, doubt*, dispute*, oppose*, against, off, out of, closed, shut, gone, empty,
    optional, same, steady, flat, stay*, remain*, still, wait*, pending, silent, beyond, outside,
    exempt*, spare*, abandon*, give* up, resist*, struggle*, regardless, whatever, minus, intact,
    open question, mystery, anything but, drop*, scrap*, cancel*, withhold*, hard to, 0,
    broken, poor, bad, badly, useless, away, aside, apart, clear of, escape*, elude*, defy*, rid,
    void, devoid, deprive*, waive*, vain, tricky, too early, too soon, undecided, ditch*, dodge*,
    suspend*, retire*, remove*, eliminate*, forgo*, refrain*, discourage*, deter*, hide*, secret,
    trouble, difficulty, difficult, hard, naught, zilch, nada, all but, overdue, late, beats me, other than, independent, free of,
    less than, not quite, to come, lay off, steer clear, keep* out, stay* away, off limits, leave* alone,
    pass* on, pass* up, go* without, back* out, opt* out, pull* out, put* off, shun*, shelve*, veto*,
    withdraw*, restrict*, limit*, protect*, guard*, save*, end*, disappear*, vanish*, expire*, lapse*,
    dead, died, blank, bare, idle, dry, vacant, foreign, stranger, new to, fiction, myth, moot,
    minimal, negligible, scant, scarce, slim, thin, sparse, shortage, gap, defeat*, baffle*, stump*,
    puzzle*, guess, voluntary, illegal, offline, down, locked, stuck, fixed,
    awaiting, outstanding, immune, proof, safe from, otherwise, vary*, differ*,
    different, separate, mistake, error, waste*, overrated, harder, worse, wary, reluctant

# Classes in one family can stand in for each other, unless `strengths` sets them apart.
hedges:
  possible:
    firm: may, might, could, perhaps, maybe, possibly, conceivably, possible that
    loose: >-
      can, possible, possibility, potential, potentially, chance, chances, risk*, able, allowed,
      permitted, option, optional, free to, welcome to, if, whether, would, hope*, unclear, uncertain,
      not sure, not necessarily, capable, let*, allow*, enable*, ability, manage*, unable, impossible,
      no way, room to, eligible, entitled, arguably, liable, suspect*, wonder*, possibilities,
      threat*, danger, in danger, prone, known to, scope, in theory, with luck, hopefully, up to you,
      feel free, fine, okay, ok, conceivable, plausible, plausibly, candidate, on the cards, open to,
      rule* out, explanation, theory, hypothesis, in case, depending, want*, wish*, choose*, worth, consider*, right to, get* to
  likely:
    firm: probably, likely, presumably, unlikely
    loose: probable, expect*, odds, bet, likelihood, should, predict*, project*, forecast*, doubt*,
      chances, suspect*, count* on, set to, on course, on track, good chance, imagine*, dare say, assume*,
      anticipate*, no doubt, doubtless, surely, money is on
  apparent:
    firm: >-
      seem*, appear* to, appear* that, apparently, seemingly, reportedly, allegedly, supposedly,
      alleged, suggest* that, thought to, believed to, said to
    loose: >-
      appear*, suggest*, look*, sound*, indicate*, hint*, point* to, imply*, claim*, allege*, report*,
      according to, say*, evidently, apparent, sign, signs, estimate*, preliminary, tentative, feel*,
      credit*, reputed, reputedly, rumour*, rumor*, legend, story goes, word is, by all accounts, tell*,
      hear*, accuse*, attribute*, understood, ostensibly, on the face of it, impression, come* across,
      strike*, evidence, as far as, as if, as though, supposed to, meant to, purported, purportedly
  opinion:
    firm: i think, i believe, i suspect, i guess, i reckon, i suppose, in my opinion, in my view
    loose: think*, believe*, guess*, reckon*, suppose*, opinion, view, hunch, to me, my sense, figure*,
      for me, for my money, if you ask me, personally, i find, i would say, my take, to my mind,
      as i see it, in my book, convinced, strike* me, bet, consider*, regard*
  usual:
    firm: usually, typically, generally, normally, often, frequently, commonly, tend* to, mostly
    loose: >-
      largely, mainly, primarily, predominantly, chiefly, in general, as a rule, common, usual,
      typical, frequent, regularly, routinely, widely, most, many, a lot, on average, ordinarily,
      tendency, by and large, on the whole, plenty, lots, normal, traditionally,
      all the time, most of the time, more often than not, time and again, again and again, habit,
      bulk, majority, main, norm, standard, routine, regular, average, apt to, prone, inclined, liable,
      used to, keep*, always, forever, constantly, repeatedly, as often as not, nine times, customary,
      customarily, would, expect*, popular, widespread, general, broadly
  occasional:
    firm: sometimes, occasionally, at times, now and then, from time to time, in some cases
    loose: occasional, some, can, once in a while, on occasion, now and again, every so often, odd, known to,
      here and there, off and on, on and off, intermittent, intermittently, periodically, sporadic,
      sporadically, not always, a few, certain
  rare:
    firm: rarely, seldom, hardly ever, almost never
    loose: rare, uncommon, infrequently, not often, unusual, few, hardly, barely, scarcely, seldom
  partial:
    firm: partly, partially, almost, nearly
    loose: >-
      in part, part of, partial, virtually, practically, just about, close to, near, all but, not quite,
      pretty much, some, much, roughly, essentially, basically, shy of, just under, one reason,
      half, share, contribute*, help*, factor, to a degree, to some extent, up to a point, next to,
      as good as, more or less, hardly, barely, scarcely, little, minimal, most, verge, brink,
      getting on for, best part, approach*, pretty well, near enough
  softened:
    loose: kind of, sort of, kinda, sorta, somewhat, a bit, a little, slightly, relatively, fairly
  required:
    firm: must, shall, required to, obliged to, mandatory, compulsory
    loose: >-
      have* to, has to, had to, got to, gotta, need*, need* to, require*, requirement, necessary, essential,
      obligation, sure, ensure*, imperative, due, mandate*, crucial, vital, critical, important,
      demand*, insist*, oblige*, compel*, bound to, no choice, supposed to, is to, are to,
      force*, not allowed, only, prohibit*, forbid*, ban*,
      deadline, rule, rules, condition, compulsorily, obligatory, duty, expect*, not optional, no exceptions,
      make* sure, call* for, until, unless, off limits, at the latest
  advised:
    firm: should, ought
    loose: >-
      recommend*, recommendation, advise*, advice, advisable, best, better, encourage*, urge*,
      suggest*, good idea, worth, want*, supposed to, meant to, ideally, wise, try*, please, aim*,
      expect*, do well, idea, tip, smart, sensible, pays, may as well, need*, deserve*, call* for, ask*,
      argue*, propose*, time to, right, intend*, due, prefer*, favour*, favor*, if i were you
  sure:
    loose: will, always, definitely, certainly, invariably, undoubtedly, guaranteed, prove*, show*, confirm*

# Loose words so common that they stand in only for a hedge of their own class.
faint: >-
  some, say, tell, hear, look, feel, sound, report, claim, view, figure, if, whether, would, let,
  want, wish, choose, consider, worth, fine, keep, main, much, many, most, half, help, share, near,
  part of, little, few, only, best, better, right, ask, try, sure, due, important, appear, regard, evidence

families:
  - possible likely apparent opinion
  - usual occasional rare
  - possible occasional
  - usual partial
  - partial softened
  - required advised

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

# Each scale lists its poles. A change is one pole put for another.
directions:
  amount:
    up: >-
      rise*, increase*, grow*, growth, climb*, jump*, surge*, soar*, raise*, boost*, expand*, gain*,
      spike*, up, upward, upwards, higher, more, greater, larger, bigger, lift*, swell*, hike*,
      double*, triple*, widen*, extend*, lengthen*, longer, add*, uptick, expansion
    down: >-
      fall*, decrease*, decline*, drop*, reduce*, reduction, shrink*, dip*, cut*, plunge*, plummet*,
      sink*, slide*, slip*, slump*, tumble*, lower*, down, downward, downwards, less, fewer, smaller,
      halve*, narrow*, shorten*, shorter, trim*, slash*, diminish*, dwindle*, lessen*, shave*
  level: {high: "high, highest, maximum", low: "low, lowest, minimum"}
  size: {large: "large, largest, big, biggest", small: "small, smallest"}
  place: {above: "above, exceed*", below: "below, beneath"}
  time: {before: "before, earlier, prior to, ahead of, early", after: "after, later, behind, late"}
  order: {first: "first, earliest", last: "last, latest"}
  age: {older: "older, oldest", younger: "younger, youngest, newer, newest"}
  quality:
    better: better, best, improve*, improvement, outperform*, strengthen*, stronger, strongest
    worse: worse, worst, worsen*, deteriorate*, degrade*, underperform*, weaken*, weaker, weakest
  speed: {faster: "faster, fastest, quicker, accelerate*, speed* up", slower: "slower, slowest, slow*"}
  price: {cheaper: "cheaper, cheapest, cheap", dearer: "pricier, dearer, costlier, expensive"}
  ease: {easier: "easier, easiest, easy", harder: "harder, hardest, difficult"}
  heat: {warmer: "warmer, hotter, warmest, hottest, hot", colder: "colder, cooler, coldest, cold"}
  weight: {heavier: "heavier, heaviest", lighter: "lighter, lightest"}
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
  share: {all: "all, every", most: "most, majority", some: "some", few: "minority"}
  compass:
    north: north, northern
    south: south, southern
    east: east, eastern
    west: west, western
  season: {spring: spring, summer: summer, autumn: autumn, winter: winter}
  daytime: {morning: "morning, mornings", evening: "evening, evenings"}
  week: {weekday: "weekday, weekdays", weekend: "weekend, weekends"}

# “Not” with one of a pair may be reworded as the other.
opposites: >-
  good poor, good bad, cheap expensive, cheap costly, cheap pricey, cheap dear, easy hard, big small,
  long short, long brief, new old, fast slow, early late, high low, far near, true false, right wrong,
  safe dangerous, safe risky, full empty, strong weak, clear vague, clear murky, common rare,
  public private, alive die, survive die, live die, remember forget, like hate, like dislike, win lose,
  work fail, work break, succeed fail, stay leave, go stay, change keep, change stay, change same,
  move stay, come miss, attend miss, agree object, agree disagree, allow ban, accept reject,
  approve reject, include exclude, cover exclude, wet dry, hot cold, warm cold, loud quiet, speak quiet,
  say quiet, rich poor, happy sad, same different, differ same, finish continue, stop continue,
  stop keep, end continue, sleep awake, present absent, need optional, pay free, cost free,
  charge free, heavy light, deep shallow, wide narrow, thick thin, clean dirty, sure doubt, know wonder,
  simple complex, simple complicated, permanent temporary, busy quiet, enough short, trust suspect,
  start wait, matter irrelevant, guilty innocent, well ill, well sick, late time, real fake
