# Invented for copydesk: every name, source and figure.
question: What is known about the wreck in Sallow Harbour?
parts:
  - {id: age, question: "When was the ship built?", answer: "After 1641, by its tree rings. The 1974 guess of about 1580 is outdated."}
  - {id: cargo, question: "What did it carry?", answer: "Roof tiles, and possibly wine."}
  - {id: name, question: "Which ship is it?", answer: "Unknown. It may be the Margarethe, but nothing confirms that."}
  - {id: crew, question: "What became of the crew?", answer: "The evidence does not say."}
sources:
  - {id: guide, title: Harbour museum guide 1974 (invented)}
  - {id: dig, title: Excavation report 2022 (invented)}
  - {id: letter, title: Letter from the archivist Inès Varga (invented)}
quotes:
  - {source: guide, part: age, topic: Date, text: "From the shape of its hull, the ship is thought to date from about 1580."}
  - {source: dig, part: age, topic: Date, text: "Tree rings show that the keel timber was felled no earlier than 1641."}
  - {source: dig, part: cargo, topic: Cargo, text: "Divers raised some 2,300 roof tiles and eleven casks."}
  - {source: dig, part: cargo, topic: Cargo, text: "Residue in two casks is consistent with wine."}
  - {source: letter, part: name, topic: Identity, text: "The port book records that the Margarethe was “lost at the bar with tiles” in 1658."}
  - {source: letter, part: name, topic: Identity, text: "Nothing found so far ties the wreck to that ship."}
gaps:
  - {part: crew, text: "No record mentions the crew."}
disagreements: []
