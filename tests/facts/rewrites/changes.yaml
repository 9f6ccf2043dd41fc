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
"21":
  - {kind: figure, old: "We had 71 sick days", new: "We had 61 sick days"}
  - {kind: roles, old: "Ines Valcourt, who's in charge there, talked Duncan Ashby", new: "Duncan Ashby, who's in charge there, talked Ines Valcourt"}
  - {kind: modal, old: "That day has to be paid", new: "That day may be paid"}
"22":
  - {kind: attachment, old: "averaged 26.8 °C. Those on shaded streets averaged 25.1 °C", new: "averaged 25.1 °C. Those on shaded streets averaged 26.8 °C"}
  - {kind: citation, old: "(Szabo, 2021)", new: "(Szabo, 2012)"}
  - {kind: hedge, old: "Some of the rest might come from", new: "Some of the rest comes from"}
"23":
  - {kind: unit, old: "down to 8 ms", new: "down to 8 seconds"}
  - {kind: code, old: "--since 24h", new: "--since 48h"}
  - {kind: negation, old: "Old workers can't read", new: "Old workers can read"}
"24":
  - {kind: link, old: "https://floodwatch.example/forum/gauges", new: "https://floodwatch.example/forum/sensors"}
  - {kind: direction, old: "brings the count down", new: "brings the count up"}
  - {kind: unit, old: "30 cm off the ground", new: "30 inches off the ground"}
"25":
  - {kind: date, old: "April 1, 2026", new: "August 1, 2026"}
  - {kind: quotation, old: "operations, exams and funerals", new: "operations, exams and weddings"}
  - {kind: roles, old: "Colm Hartigan accused Achebe", new: "Achebe accused Colm Hartigan"}
"26":
  - {kind: name, old: "Port Averill", new: "Port Ellery"}
  - {kind: modal, old: "flights must be booked", new: "flights should be booked"}
  - {kind: direction, old: "23 percent increase", new: "23 percent decrease"}
"27":
  - {kind: citation, old: "(Lathom, 1974)", new: "(Verhoeven, 2008)"}
  - {kind: hedge, old: "he probably cribbed it", new: "he cribbed it"}
  - {kind: attachment, old: "420 men, 65 horses", new: "65 men, 420 horses"}
"28":
  - {kind: figure, old: "another €85", new: "another €95"}
  - {kind: name, old: "Ferris Cycles", new: "Hollis Cycles"}
  - {kind: negation, old: "the maker hasn't seen", new: "the maker has seen"}
"29":
  - {kind: link, old: "https://elmsworth.example/bp-diary", new: "https://elmsworth.example/bp-log"}
  - {kind: date, old: "January 12", new: "January 21"}
  - {kind: quotation, old: "the one bad morning", new: "the one bad reading"}
"30":
  - {kind: code, old: "`statement_timeout`", new: "`lock_timeout`"}
  - {kind: figure, old: "£41,700", new: "£47,100"}
  - {kind: negation, old: "We didn't expose any personal data", new: "We exposed personal data"}
"31":
  - {kind: attachment, old: "coordinator cost £16,200. Tools and insurance cost £7,300", new: "coordinator cost £7,300. Tools and insurance cost £16,200"}
  - {kind: name, old: "Garrow Hardware", new: "Tindall Hardware"}
  - {kind: hedge, old: "the difficulty may be getting", new: "the difficulty is getting"}
"32":
  - {kind: date, old: "October 1994", new: "October 1996"}
  - {kind: quotation, old: "Left hand still useless", new: "Right hand still useless"}
  - {kind: unit, old: "140 miles", new: "140 kilometres"}
"33":
  - {kind: attachment, old: "£495 for the tracker and £995 for the fix", new: "£995 for the tracker and £495 for the fix"}
  - {kind: citation, old: "Ferreira and Nakamura (2020)", new: "Ferreira and Nakamura (2016)"}
  - {kind: link, old: "https://thornburyvale.example/calculator", new: "https://thornburyvale.example/rates"}
"34":
  - {kind: direction, old: "participation rose", new: "participation fell"}
  - {kind: modal, old: "must register by noon", new: "may register by noon"}
  - {kind: figure, old: "The district's 44 buses", new: "The district's 54 buses"}
"35":
  - {kind: roles, old: "Harold Minchin is retiring as treasurer after 26 years. Bettina Roake takes over", new: "Bettina Roake is retiring as treasurer after 26 years. Harold Minchin takes over"}
  - {kind: negation, old: "isn't suitable for wheelchairs", new: "is suitable for wheelchairs"}
  - {kind: date, old: "May 27", new: "June 27"}
"36":
  - {kind: code, old: "--state pending", new: "--state active"}
  - {kind: unit, old: "retired key for 14 days", new: "retired key for 14 weeks"}
  - {kind: code, old: "`keys:admin`", new: "`keys:read`"}
"37":
  - {kind: roles, old: "inspectors had warned the co-op", new: "the co-op had warned inspectors"}
  - {kind: hedge, old: "a strain that seems to match", new: "a strain that matches"}
  - {kind: name, old: "Keel Laboratories", new: "Marlow Laboratories"}
"38":
  - {kind: citation, old: "(Ito, 2019)", new: "(Imai, 2019)"}
  - {kind: negation, old: "which did not fund the research", new: "which funded the research"}
  - {kind: figure, old: "seven words a minute ahead", new: "nine words a minute ahead"}
"39":
  - {kind: link, old: "https://droversway.example/tides", new: "https://droversway.example/times"}
  - {kind: quotation, old: "you don't look like pioneers", new: "you don't look like thieves"}
  - {kind: modal, old: "but have to be on a lead", new: "but can be on a lead"}
"40":
  - {kind: direction, old: "Roof tile sales were up 4%", new: "Roof tile sales were down 4%"}
  - {kind: attachment, old: "in 12 weeks, and took 29", new: "in 29 weeks, and took 12"}
  - {kind: date, old: "November 28", new: "December 28"}
"41":
  - {kind: attachment, old: "Prep accounted for 31%, customers' plates for 54%", new: "Prep accounted for 54%, customers' plates for 31%"}
  - {kind: name, old: "Hobb Lane Farm", new: "Marsh End Farm"}
  - {kind: modal, old: "it has to be binned", new: "it can be binned"}
"42":
  - {kind: citation, old: "(Amsel, 2009)", new: "(Amsel, 2019)"}
  - {kind: direction, old: "salt use fell 30%", new: "salt use rose 30%"}
  - {kind: hedge, old: "Salamanders could be more sensitive", new: "Salamanders are more sensitive"}
"43":
  - {kind: unit, old: "200 MB for Plus", new: "200 GB for Plus"}
  - {kind: code, old: "`inkfold export --all`", new: "`inkfold export --recent`"}
  - {kind: date, old: "December 15", new: "November 15"}
"44":
  - {kind: code, old: "--lang eng --deskew", new: "--lang eng --despeckle"}
  - {kind: link, old: "https://corrowmills.example/tracker", new: "https://corrowmills.example/progress"}
  - {kind: negation, old: "You shouldn't wear gloves", new: "You should wear gloves"}
"45":
  - {kind: figure, old: "46 film posters", new: "64 film posters"}
  - {kind: quotation, old: "they were very nearly right", new: "they were very badly wrong"}
  - {kind: name, old: "Jonah Teague", new: "Jonah Merrick"}
"46":
  - {kind: roles, old: "Augustus Pell, the owner of the mill, had been warned in 1924 by an inspector, Lyle Hatcher", new: "Lyle Hatcher, an inspector, had been warned in 1924 by the owner of the mill, Augustus Pell"}
  - {kind: unit, old: "seventy feet in height", new: "seventy meters in height"}
  - {kind: citation, old: "(Ames, 1952)", new: "(Barlow, 1952)"}
"47":
  - {kind: roles, old: "Sarkis wouldn't permit cuts, director Hugo Lanyon has told", new: "Director Hugo Lanyon wouldn't permit cuts, Sarkis has told"}
  - {kind: direction, old: "Advance sales are up", new: "Advance sales are down"}
  - {kind: date, old: "October 22", new: "October 29"}
"48":
  - {kind: attachment, old: "the company puts in 6% of your salary and you put in 4%", new: "the company puts in 4% of your salary and you put in 6%"}
  - {kind: modal, old: "You should fill in a nomination form", new: "You must fill in a nomination form"}
  - {kind: negation, old: "doesn't include bonuses", new: "includes bonuses"}
"49":
  - {kind: hedge, old: "has probably been lost", new: "has been lost"}
  - {kind: figure, old: "£17,500", new: "£15,700"}
  - {kind: link, old: "https://ravensmoor.example/notices/room-b", new: "https://ravensmoor.example/notices/room-a"}
"50":
  - {kind: quotation, old: "sold a cabbage", new: "sold a carrot"}
  - {kind: roles, old: "Desmond Pike accuses Lomond", new: "Lomond accuses Desmond Pike"}
  - {kind: hedge, old: "Some drivers will probably decamp", new: "Some drivers will decamp"}
"51":
  - {kind: figure, old: "picked up 18 wholesale", new: "picked up 28 wholesale"}
  - {kind: roles, old: "Ilse Varnock, the head baker, asked Dov Prentiss, a mechanic,", new: "Dov Prentiss, a mechanic, asked Ilse Varnock, the head baker,"}
  - {kind: modal, old: "riders have to ring", new: "riders can ring"}
"52":
  - {kind: attachment, old: "1,460 ppm in the control rooms and 780 ppm", new: "780 ppm in the control rooms and 1,460 ppm"}
  - {kind: citation, old: "(Moravec, 2020)", new: "(Tessaly, 2020)"}
  - {kind: hedge, old: "asthma seemed to gain more", new: "asthma gained more"}
"53":
  - {kind: unit, old: "capped at 15 minutes", new: "capped at 15 hours"}
  - {kind: code, old: "requeue --held", new: "requeue --all"}
  - {kind: negation, old: "payloads were never exposed", new: "payloads were exposed"}
"54":
  - {kind: link, old: "https://tarnbox.example/docs/remote", new: "https://tarnbox.example/docs/cloud"}
  - {kind: code, old: "--daily 02:30", new: "--weekly 02:30"}
  - {kind: direction, old: "buys a smaller vault", new: "buys a bigger vault"}
"55":
  - {kind: quotation, old: "we have nothing in reserve", new: "we have nothing to sell"}
  - {kind: direction, old: "passenger numbers are down", new: "passenger numbers are up"}
  - {kind: name, old: "Garrow Marine", new: "Tolland Marine"}
"56":
  - {kind: date, old: "arrive on 27 October", new: "arrive on 23 October"}
  - {kind: roles, old: "Hanne Dufresne is in charge, with Kit Osei", new: "Kit Osei is in charge, with Hanne Dufresne"}
  - {kind: modal, old: "Monitors should stay", new: "Monitors must stay"}
"57":
  - {kind: citation, old: "(Garside, 1974)", new: "(Garside, 1987)"}
  - {kind: attachment, old: "priced at £70,000 had cost £118,000", new: "priced at £118,000 had cost £70,000"}
  - {kind: unit, old: "seven miles of iron", new: "seven kilometres of iron"}
"58":
  - {kind: quotation, old: "we are not happy either", new: "we are not worried either"}
  - {kind: link, old: "https://halvorn.example/support/lifetime", new: "https://halvorn.example/support/warranty"}
  - {kind: negation, old: "the company didn't get", new: "the company did get"}
"59":
  - {kind: hedge, old: "will probably do best", new: "will do best"}
  - {kind: date, old: "by 15 September", new: "by 15 August"}
  - {kind: figure, old: "Some seven in ten", new: "Some nine in ten"}
"60":
  - {kind: name, old: "Mrs Adeyemi", new: "Mrs Lockhart"}
  - {kind: direction, old: "I was sleeping more", new: "I was sleeping less"}
  - {kind: negation, old: "He couldn't read music", new: "He could read music"}
