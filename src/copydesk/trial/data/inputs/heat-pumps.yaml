# Invented for copydesk: every name, source and figure.
question: Did heat pumps cut bills on the Brackenfield estate?
parts:
  - {id: bills, question: "Did bills fall?", answer: "In insulated homes, by £210 a year. In the rest they rose by £15 a month."}
  - {id: efficiency, question: "How efficient were they?", answer: "The sources disagree: an SPF of 3.4 by the installer, 2.7 by the meters."}
  - {id: comfort, question: "Were tenants satisfied?", answer: "41 of the 52 who replied were, out of 140 asked."}
  - {id: upkeep, question: "What does upkeep cost?", answer: "The evidence does not say."}
sources:
  - {id: meters, title: Brackenfield metering study (invented)}
  - {id: installer, title: Installer's brochure (invented)}
  - {id: tenants, title: Tenants' survey (invented)}
quotes:
  - {source: meters, part: bills, topic: Bills, text: "In the 86 insulated homes, bills fell by an average of £210 a year."}
  - {source: meters, part: bills, topic: Bills, text: "In the 54 homes without wall insulation, bills rose by an average of £15 a month."}
  - {source: meters, part: bills, topic: Bills, text: "The winter was milder than usual, which probably flatters these results."}
  - {source: installer, part: efficiency, topic: Efficiency, text: "The pumps achieved an SPF of 3.4."}
  - {source: meters, part: efficiency, topic: Efficiency, text: "The pumps achieved an SPF of 2.7."}
  - {source: tenants, part: comfort, topic: Comfort, text: "Of 140 households asked, 52 replied, and 41 of those were satisfied."}
disagreements: [[4, 5]]
