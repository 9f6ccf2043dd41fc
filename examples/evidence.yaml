# Invented for copydesk: the town, the sources and every figure.
question: Did Harwick's night buses pay off?
parts:
  - {id: riders, question: "How many people rode them?"}
  - {id: punctuality, question: "Did they run on time?"}
  - {id: safety, question: "Did the streets get safer?"}
  - {id: cost, question: "What did they cost?"}
sources:
  - {id: audit, title: Harwick transit audit 2025, path: sources/audit.md}
  - {id: survey, title: Riders' union survey, path: sources/survey.txt}
quotes:
  - source: audit
    part: riders
    topic: Ridership
    text: Night ridership rose 18% to 41,200 trips a month.
  - source: survey
    part: riders
    topic: Ridership
    text: About 55% of passengers were travelling to or from work.
  - source: audit
    part: punctuality
    topic: Reliability
    text: Night buses ran on time on 87% of trips.
  - source: survey
    part: punctuality
    topic: Reliability
    text: Night buses ran on time on 74% of trips.
  - source: audit
    part: safety
    topic: Safety
    text: Reported assaults at night bus stops fell from 31 to 22.
  - source: audit
    part: safety
    topic: Safety
    text: Better lighting may explain part of the fall, since 40 stops were relit in the same year.
gaps:
  - {part: cost, text: No source states the running cost.}
