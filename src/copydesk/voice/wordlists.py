"""Words that belong to grammar and manner, whatever the subject."""

from __future__ import annotations

FUNCTION_WORDS = tuple(
    """a about above according across actually after afterwards again against ago ah all almost
    alone along already also although always am among amongst an and another any anybody anyhow
    anyone anything anyway anywhere apparently are aren't around as aside at away back basically be
    became because become becomes been before behind being below beside besides best better between
    beyond bit both but by can can't cannot certain certainly clearly could couldn't course
    currently definitely despite did didn't do does doesn't doing don't done down due during e each
    earlier either else elsewhere enough especially etc even eventually ever every everybody
    everyone everything everywhere exactly except fact fairly far few finally first for former from
    further furthermore g generally get gets getting given go goes going gonna good got guess had
    hadn't has hasn't have haven't having he he'd he'll he's hence her here here's hers herself him
    himself his hope hopefully how however i i'd i'll i'm i've if in including indeed inside instead
    into is isn't it it'll it's its itself just kind know last later latter least less let let's
    like likely little lot lots made make many may maybe me mean meanwhile might mine more moreover
    most mostly much must my myself near nearly need neither never nevertheless next no nobody none
    nor not nothing now nowhere obviously of off often oh ok okay on once one ones only onto or
    other others otherwise ought our ours ourselves out outside over own particularly per perhaps
    please possibly pretty probably quite rather really recently right said same say says see seem
    seemed seems several shall she she'd she'll she's should shouldn't simply since so some somebody
    somehow someone something sometimes somewhat somewhere soon sort still such sure than thanks
    that that's the their theirs them themselves then there there's therefore these they they'd
    they'll they're they've thing things think this those though through throughout thus till to
    together too toward towards typically under unfortunately unless unlike until up upon us use
    used using usually very via want was wasn't way we we'd we'll we're we've well were weren't what
    what's whatever when whenever where whereas wherever whether which while whilst who who's
    whoever whole whom whose why will with within without won't would wouldn't yeah yes yet you
    you'd you'll you're you've your yours yourself""".split()  # noqa: SIM905
)
