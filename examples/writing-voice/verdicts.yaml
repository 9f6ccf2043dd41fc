# Judgments of examples/samples/sealed-for-life.md, in the form that --verdicts takes.
stance:
  verdict: pass
  quotes: ["He's right about some of it."]
snark-audit:
- {quote: I'd like to see his carbon wheels do that, level: L2, target: published opinion}
- {quote: he's saving them for another issue, level: L2, target: published opinion}
- {quote: made of something like cheese, level: L1, target: artifact}
unhedged-predictions:
- she's no more going to sell the bike than sell her front door
