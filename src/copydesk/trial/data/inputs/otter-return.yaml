# Invented for copydesk: every name, source and figure.
question: Are otters recovering on the River Wend?
parts:
  - {id: range, question: "Have they spread?", answer: "Yes: signs at 31 of 48 sites in 2024, up from 9 of 40 in 2014."}
  - {id: number, question: "How many are there?", answer: "The evidence does not say; signs cannot be turned into a count."}
  - {id: threats, question: "What threatens them?", answer: "Roads killed six in 2024. PCB levels have fallen but remain high near the old works."}
sources:
  - {id: old, title: Wend otter survey 2014 (invented)}
  - {id: new, title: Wend otter survey 2024 (invented)}
  - {id: lab, title: Veterinary laboratory note (invented)}
quotes:
  - {source: old, part: range, topic: Range, text: "In 2014, signs of otters were found at 9 of 40 sites, and none above Hale Weir."}
  - {source: new, part: range, topic: Range, text: "In 2024, signs were found at 31 of 48 sites, including five above Hale Weir."}
  - {source: new, part: range, topic: Range, text: "One otter can leave signs along 20 km of river."}
  - {source: lab, part: threats, topic: Threats, text: "Six otters were killed on roads in 2024."}
  - {source: lab, part: threats, topic: Threats, text: "PCB levels in liver samples have roughly halved, but remain high near the old works."}
gaps:
  - {part: number, text: "Neither survey estimates the number of otters."}
disagreements: []
