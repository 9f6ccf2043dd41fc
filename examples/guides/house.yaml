id: house
title: Harbour Transit house style
focus: Notices that passengers read in a hurry.
principles:
  - id: new-time-first
    name: Lead with the new time
    category: reader
    tags: [notices]
    rule: In a notice of a change, give the new time before the reason.
    detect: Look for a reason or an apology ahead of the time. Safety warnings come first.
    bad: Because of dredging, the last ferry will leave at 21:40.
    good: The last ferry will leave at 21:40 because of dredging.
    severity: major
