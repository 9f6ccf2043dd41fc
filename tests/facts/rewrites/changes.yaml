# Three single-fact changes to each NN-after.md. `old` occurs exactly once in that file.
"01":
  - {kind: figure, old: "up twelve percent", new: "up fifteen percent"}
  - {kind: roles, old: "Maren Oakhurst, our operations director, put Tobias Quill", new: "Tobias Quill, our operations director, put Maren Oakhurst"}
  - {kind: modal, old: "It has to be signed", new: "It can be signed"}
"02":
  - {kind: attachment, old: "27 bees in fields with wide hedges and 16 in", new: "16 bees in fields with wide hedges and 27 in"}
  - {kind: citation, old: "(Okonde, 2017)", new: "(Penhallow and Dray, 2022)"}
  - {kind: hedge, old: "thick growth may give shelter", new: "thick growth gives shelter"}
"03":
  - {kind: unit, old: "500 GB", new: "500 MB"}
  - {kind: code, old: "verify --full /srv/archive", new: "verify --fast /srv/archive"}
  - {kind: direction, old: "Peak memory use is down", new: "Peak memory use is up"}
"04":
  - {kind: link, old: "https://fernlink.example/docs/t2.pdf", new: "https://fernlink.example/docs/t3.pdf"}
  - {kind: negation, old: "You won't need to solder", new: "You will need to solder"}
  - {kind: code, old: "`dialout`", new: "`plugdev`"}
"05":
  - {kind: date, old: "May 12, 2026", new: "March 12, 2026"}
  - {kind: quotation, old: "Another summer like that", new: "Another winter like that"}
  - {kind: name, old: "Odile Marchbank", new: "Odile Fairbank"}
"06":
  - {kind: modal, old: "You should take the train", new: "You must take the train"}
  - {kind: link, old: "https://expenses.brindlecote.example/start", new: "https://travel.brindlecote.example/start"}
  - {kind: figure, old: "a flat €45", new: "a flat €54"}
"07":
  - {kind: roles, old: "Edmund Farrow was hired by Threlkeld", new: "Threlkeld was hired by Edmund Farrow"}
  - {kind: direction, old: "tolls dropped", new: "tolls climbed"}
  - {kind: date, old: "October 2, 1802", new: "October 20, 1802"}
"08":
  - {kind: attachment, old: "11 kg, against 19 kg", new: "19 kg, against 11 kg"}
  - {kind: negation, old: "does not extend to the straps", new: "extends to the straps"}
  - {kind: name, old: "Anders Whitlock", new: "Magnus Whitlock"}
"09":
  - {kind: unit, old: "for ten days", new: "for ten weeks"}
  - {kind: citation, old: "(Imrie et al., 2020)", new: "(Imrie et al., 2016)"}
  - {kind: hedge, old: "Better testing is probably part", new: "Better testing is part"}
"10":
  - {kind: quotation, old: "entirely without interest", new: "entirely without discipline"}
  - {kind: figure, old: "Sixteen notebooks", new: "Six notebooks"}
  - {kind: negation, old: "He never brought it up", new: "He brought it up"}
