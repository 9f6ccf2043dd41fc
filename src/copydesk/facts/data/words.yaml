# Words that state no fact alone.
function: >-
  a an the this that these those there here it its itself they them their theirs themselves he him
  his himself she her hers herself we us our ours ourselves i me my mine myself you your yours
  yourself who whom whose which what when where why how whether whatever whoever whenever wherever
  be am is are was were been being have has had having do does did done doing will would shall
  should can could may might must ought 's and or but nor so yet if then than as because although
  though while whilst whereas since unless until till of in on at by for with without from to into
  onto upon about above below across after against along among amongst around before behind beside
  besides between beyond down during inside near off out outside over per through throughout toward
  towards under up via within not no never none neither either both each every any all some such
  other others another own same one ones more most less least much many few very too also just only
  even still again ever else once now already however therefore thus hence moreover furthermore
  additionally nevertheless nonetheless meanwhile consequently accordingly instead rather indeed
  otherwise anyway namely respectively etc e g eg ie s t something anything everything nothing
  someone anyone everyone somebody anybody everybody nobody get gets got gotten getting let lets
  mr mrs ms dr prof plus minus cannot

# Emphasis, signposts, puffery and chat. Cutting or adding these loses no fact.
filler: >-
  actually basically essentially really truly simply quite pretty fairly literally honestly frankly
  obviously clearly certainly definitely absolutely surely totally utterly extremely incredibly
  highly deeply remarkably notably importantly interestingly ultimately overall finally lastly
  firstly secondly thirdly specifically particularly especially particular fact course note noting
  worth important crucial vital pivotal key essential remarkable incredible amazing impressive
  stunning vibrant rich robust seamless seamlessly comprehensive innovative groundbreaking
  transformative revolutionary powerful exciting fascinating profound unwavering meticulous
  meticulously invaluable unparalleled testament tapestry landscape realm journey delve dive
  embark underscore showcase boast nestled bustling breathtaking multifaceted intricate nuanced
  holistic dynamic conclusion summary summarize summarise addition order terms regard regarding
  thing things stuff way kind sort lot lots bit okay ok well yes yeah yep oh hey hello please
  thanks thrilled delighted excited proud inspiring sure great hope happy glad various respective given following said

# A form that no stemmer would trace, after the word it belongs to.
irregular: >-
  arise arose arisen, bear bore borne, beat beaten, become became, begin began begun, bend bent,
  bind bound, bite bitten, blow blew blown, break broke broken, bring brought, build built,
  burn burnt, buy bought, catch caught, choose chose chosen, come came, deal dealt, dig dug,
  draw drew drawn, drink drank drunk, drive drove driven, eat ate eaten, fall fell fallen, feed fed,
  feel felt, fight fought, find found, flee fled, fly flew flown, forbid forbade forbidden,
  forget forgot forgotten, freeze froze frozen, give gave given, go went gone goes, grow grew grown,
  hang hung, hear heard, hide hid hidden, hold held, keep kept, know knew known, lay laid, lead led,
  learn learnt, leave left, lend lent, lose lost, make made, mean meant, meet met,
  outgrow outgrew outgrown, oversee oversaw overseen, overtake overtook overtaken, pay paid,
  rebuild rebuilt, rewrite rewrote rewritten, ride rode ridden, ring rang rung, rise rose risen,
  run ran, say said, see saw seen, seek sought, sell sold, send sent, shake shook shaken, shoot shot,
  show shown, shrink shrank shrunk, sing sang sung, sink sank sunk, sit sat, sleep slept, slide slid,
  speak spoke spoken, speed sped, spend spent, stand stood, steal stole stolen, stick stuck,
  strike struck, swim swam swum, take took taken, teach taught, tear tore torn, tell told,
  think thought, throw threw thrown, understand understood, undergo underwent undergone,
  uphold upheld, wake woke woken, wear wore worn, win won, withdraw withdrew withdrawn,
  write wrote written, child children, man men, woman women, foot feet, tooth teeth, mouse mice,
  life lives, wife wives, shelf shelves, analysis analyses, criterion criteria, die died dying

# Words that a rewrite may put for one another. They help to find a claim again in new words;
# a word belongs to the first group that lists it.
synonyms:
  - use utilize utilise employ leverage harness usage
  - begin start commence launch initiate kick onset
  - end finish conclude complete completion terminate
  - stop cease halt discontinue quit
  - show demonstrate reveal display exhibit illustrate
  - say state tell announce declare remark mention explain
  - buy purchase acquire acquisition
  - sell sale
  - help assist aid assistance facilitate
  - need require requirement necessitate necessary
  - make create produce generate production creation
  - build construct construction erect
  - big large huge enormous massive vast sizable sizeable substantial considerable
  - small little tiny modest slight
  - rise increase grow growth climb jump surge soar raise boost expand expansion
  - fall decrease decline drop reduce reduction shrink dip cut plunge plummet diminish slash
  - find discover discovery detect identify locate
  - give provide supply offer grant deliver
  - receive obtain
  - keep retain maintain preserve
  - stay remain
  - try attempt
  - choose select pick opt choice selection
  - change alter modify modification adjust amend vary
  - fix repair mend resolve solve remedy
  - problem issue trouble difficulty challenge snag
  - error mistake fault bug defect flaw
  - cause trigger induce provoke
  - result outcome consequence
  - allow permit enable permission
  - ban prohibit forbid
  - ask request inquire enquire
  - answer reply respond response
  - check verify confirm inspect examine validate
  - study research investigation investigate
  - researcher scientist investigator
  - people person individual folk
  - child kid youngster
  - worker employee staff personnel workforce
  - customer client shopper buyer
  - company firm business corporation
  - doctor physician clinician
  - drug medicine medication
  - illness disease sickness
  - lawyer attorney solicitor
  - student pupil
  - resident inhabitant
  - home house dwelling residence household
  - live reside inhabit dwell
  - car automobile vehicle
  - bike bicycle
  - road street
  - shop store
  - film movie
  - picture image photo photograph
  - money fund cash
  - cost price expense expenditure spend
  - job role occupation
  - aim goal objective purpose target
  - plan proposal propose scheme
  - method approach technique procedure
  - part portion component section segment piece
  - area region zone district
  - place site location spot situate
  - type category variety
  - main primary principal chief major
  - whole entire full total
  - enough sufficient adequate
  - extra additional further
  - fast quick rapid swift speedy
  - hard difficult tough
  - easy simple straightforward
  - near nearby close
  - often frequently commonly
  - usually typically generally normally
  - mostly mainly largely primarily chiefly predominantly
  - later subsequently subsequent afterwards afterward
  - earlier previously previous prior formerly
  - first initial initially original originally
  - disappear vanish
  - seem appear
  - docs documentation
  - last final
  - current currently present presently today
  - next upcoming
  - happen occur occurrence
  - include contain comprise consist cover
  - remove delete eliminate erase removal
  - move relocate shift transfer migrate migration
  - send transmit dispatch
  - leave depart departure
  - reach achieve attain hit
  - think believe reckon suppose belief
  - know aware knowledge
  - see observe notice observation
  - want wish desire
  - worry concern fear
  - call name term dub
  - approve approval endorse authorize authorise
  - reject refuse refusal
  - decide decision determine
  - expect anticipate predict forecast
  - improve enhance improvement better
  - harm damage hurt injure injury
  - die death dead perish
  - beat defeat
  - win victory
  - lose loss
  - fail failure
  - succeed success successful
  - hire recruit
  - fire dismiss sack
  - run operate manage operation
  - link connect associate tie connection association
  - talk speak discuss discussion conversation
  - write author
  - publish release publication
  - collect gather
  - arrest apprehend detain
  - establish founded
  - trip ride
  - rider passenger
  - rule regulation
  - agreement contract deal
  - risk danger hazard
  - effect impact affect influence
  - correct accurate
  - wrong incorrect
  - famous renowned
  - similar alike resemble
  - pay payment
  - prove proof
  - long lengthy length
  - annual yearly annually year
  - monthly month
  - weekly week
  - daily day
  - benefit gain advantage
  - room space
  - old legacy
  - cheap inexpensive affordable
  - quit resign
  - wait delay postpone
  - clear obvious plain
  - lend loan
  - cancel scrap
  - work function
  - recover heal
  - phone ring telephone
  - permanent lasting
  - owe debt
  - evidence sign indication

# Verbs and links whose two sides may change places with no change of meaning.
symmetric: >-
  meet marry join equal match resemble border face play merge partner agree talk date share differ
  combine link compare versus vs plus become call know near next together alongside with is was are were

# Ranks and forms of address, which are no part of a name.
titles: >-
  messrs mr mrs ms miss mx dr doctor prof professor sir dame lord lady rev st president senator mayor
  councillor councilor councilman councilwoman governor judge justice captain colonel general
  sergeant officer chief director chair chairman chairwoman minister secretary king queen prince
  princess aunt uncle mum mom dad mother father grandma grandpa granny
  gran nan nana grandad granddad grandmother grandfather auntie mam mama papa mummy daddy inc ltd llc corp co plc jr sr

# Capitals that name nothing.
not_names: >-
  i ok okay tv tl dr tldr fyi btw imo imho lol asap ps faq aka diy god am pm ad bc bce ce
  wi fi wifi internet web eek yay wow omg

# Names that a voice may add or drop as a figure of speech. Their loss is only a doubt.
allusions: >-
  christmas easter english latin greek earth heaven hell christ jesus hollywood herculean murphy
  goldilocks frankenstein achilles rubik tetris jenga lego einstein sisyphus everest cinderella
  santa id pdf url app diy atm agm sms csv cpu gps pin dvd faq mvp cv hq hr

# Names for one thing.
aliases:
  - us, usa, united states, america, american, americans, states
  - uk, united kingdom, britain, british, great britain
  - eu, european union
  - france, french
  - spain, spanish
  - netherlands, dutch, holland
  - denmark, danish, dane
  - wales, welsh
  - ireland, irish
  - norway, norwegian, norse
  - poland, polish
  - finland, finnish
  - switzerland, swiss
  - ai, artificial intelligence
  - ceo, chief executive
  - cfo, finance chief, finance director
  - cto, technology chief
  - gp, family doctor
  - co2, carbon dioxide

# These are names even at the start of a sentence.
given_names: >-
  aaron adam ahmed aisha alan alex ali alice amanda amy ana andrew angela ann anna anne anthony
  barbara ben beth betty bill bob brian carl carlos carol catherine charles charlie chen chris
  claire clara dan dana daniel dave david deborah diana donald edward elena elizabeth ella emily
  emma eric eva eve fatima frank fred gary george hannah harry helen henry ian ivan jack jacob james
  jane janet jason jean jeff jennifer jessica jill jim joan joe john jose joseph josh juan julia
  julie karen kate ken kevin kim laura lee lena leo linda lisa lucy luis luke margaret maria marie
  mark martha martin mary matt matthew maya mei mia michael michelle mike mohammed nancy nick nina
  noah olivia omar pat patricia patrick paul pete peter priya rachel raj rebecca richard rob robert
  ruth ryan sam sandra sara sarah scott simon sofia sophie stephen steve steven sue susan ted thomas
  tim tom tony victor wei william yuki zoe

# Words so plain that, new in a clause, they cannot be what carries a denial or a hedge.
neutral: >-
  remain stay continue make take give bring come go put use see find say tell know mean include play work run pay offer
  happen become part person people time day year place number case point always usually often

# Near a figure, these say that it is a limit or an estimate. A final “s” is dropped to match.
bounding: >-
  limit limited cap capped maximum minimum max ceiling floor least most deadline threshold than
  estimate estimated roughly approximately about around some exceed exceeded beyond range region
  neighbourhood neighborhood approaching nearing allowed allowance room reckon guess ballpark top
  barely thereabout call put say best

# These bound a figure, or only place it: “over 40 people”, “over ten years”.
bounding_prepositions: over past within inside under to above below beyond near around until before after by

# Words about the sources, not about the world. A quote rarely calls itself a source.
reporting: >-
  according source passage article text document quote report state say mention describe note find
  show indicate provide information discuss give put add tell explain whichever

# Words that talk about the text or praise its subject. A sentence of these states no fact.
vague: >-
  power role play community passion momentum lesson journey challenge success commitment committed
  truth story experience mention deserve look difference future spirit heart impact value matter
  importance significance dedication vision chapter beginning moment world life reminder remind
  remember remain real hard simple good better best new big together forward ahead step thank
  patience apology apologies sorry sincere accept dear welcome question answer point idea caveat
  takeaway highlight reflect demonstrate show prove believe feel think know want tell turn end
  several strong true deep everything possible opportunity potential progress legacy magic
  overwhelming news adventure thrive smooth daunting cornerstone explore perfect prepare guide dream
  unforgettable enjoy hesitate frustrating companion resilience transform surprising love detail
  wonderful ready valuable unpack imagine shine transparency trust insight overview outline proactive
  engaging lively ambitious inspire celebrate appreciate grateful embrace empower unlock elevate
  navigate foster ensure excellence innovation ingenuity creativity confidence enduring timeless
  secret wonder treasure gem beauty charm heritage tuned reader curious smart effort priority

# Words that a rewording adds or drops in passing.
light: version make become take put call use know go come give keep stay place name find happen include part time lie

# Words that can say what a figure says. With a new one near, its loss is only a doubt.
amounts: >-
  no none nothing never nobody without free altogether nought nil all every everyone everything
  entirely fully whole half halve halved halves evenly halfway both pair couple twin twins double
  doubles doubled twice triple triples tripled third thirds quarter quarters fifth tenth one dozen
  hundred grand fiver tenner

# The same for a date or a length of time.
times: >-
  half couple quarter quarterly every other alternate hour hourly clock lunch lunchtime overnight day
  daily week weekly weekday weekdays weekend weekends fortnight fortnightly month monthly months year
  years yearly annual annually anniversary decade decades century q1 q2 q3 q4
