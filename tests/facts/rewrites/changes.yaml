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
"11":
  - {kind: code, old: "--to r8841", new: "--to r8814"}
  - {kind: unit, old: "down for 83 minutes", new: "down for 83 seconds"}
  - {kind: hedge, old: "which probably tripled", new: "which tripled"}
"12":
  - {kind: attachment, old: "comes to £42,000. Converting the boat comes to £31,000", new: "comes to £31,000. Converting the boat comes to £42,000"}
  - {kind: citation, old: "(Garrow and Teague, 2023)", new: "(Garrow and Teague, 2013)"}
  - {kind: name, old: "Hamish Dunnet", new: "Hamish Lorimer"}
"13":
  - {kind: unit, old: "2 tablespoons treacle", new: "2 teaspoons treacle"}
  - {kind: quotation, old: "looks like mortar", new: "looks like porridge"}
  - {kind: modal, old: "You can lay foil", new: "You must lay foil"}
"14":
  - {kind: roles, old: "Danny Sprake was fouled in the box by Orsini", new: "Orsini was fouled in the box by Danny Sprake"}
  - {kind: figure, old: "crowd of 14,200", new: "crowd of 12,400"}
  - {kind: direction, old: "a 5% reduction", new: "a 5% increase"}
"15":
  - {kind: link, old: "https://ferries.maren.example/vessary", new: "https://ferries.maren.example/ansel"}
  - {kind: negation, old: "wild camping isn't allowed", new: "wild camping is allowed"}
  - {kind: date, old: "June 15", new: "July 15"}
"16":
  - {kind: attachment, old: "Yoghurt sales grew 3%. Cheese, the star, grew 18%", new: "Yoghurt sales grew 18%. Cheese, the star, grew 3%"}
  - {kind: direction, old: "Liquid milk has now dropped", new: "Liquid milk has now risen"}
  - {kind: quotation, old: "inconsistent in practice", new: "consistent in practice"}
"17":
  - {kind: date, old: "March 1982", new: "March 1984"}
  - {kind: roles, old: "Fenwright moved Vantongeren up", new: "Vantongeren moved Fenwright up"}
  - {kind: citation, old: " (Estuary Defence Panel, 2021)", new: ""}
"18":
  - {kind: figure, old: "0.5 percent", new: "5 percent"}
  - {kind: hedge, old: "We'd probably get some", new: "We'd certainly get some"}
  - {kind: name, old: "Alma Prewitt", new: "Nora Prewitt"}
"19":
  - {kind: code, old: "`next_cursor`", new: "`next_page`"}
  - {kind: link, old: "https://docs.tidewatch.example/v3/migrating", new: "https://docs.tidewatch.example/v2/migrating"}
  - {kind: modal, old: "you must wait as long", new: "you should wait as long"}
"20":
  - {kind: negation, old: "isn't covered by", new: "is covered by"}
  - {kind: unit, old: "within 28 days", new: "within 28 weeks"}
  - {kind: roles, old: "Sunil Marwood's 63 kg pumpkin won him the Harbottle Cup, which Ms Achebe handed over", new: "Ms Achebe's 63 kg pumpkin won her the Harbottle Cup, which Sunil Marwood handed over"}
