# Word classes for the vernacular pass. It has no parser, so it edits only where these
# closed classes make the shape of a sentence plain.
subject: i we you he she it they there nobody nothing everyone everybody everything someone somebody
object: me us you him her it them
article: a an the
determiner: >-
  the a an this that these those my our your his her its their some any each every no most many
  both all few several another
auxiliary: >-
  am is are was were has have had do does did will would shall should can could may might must
  cannot ought
modal: will would shall should can could may might must
be: am is are was were be been being
preposition: >-
  about above across after against along among around as at before behind below between beyond by
  during for from in inside into like near of off on onto out outside over per since than through
  to toward towards under until up upon via with within without
conjunction: and but or nor so yet
subordinator: >-
  if when whenever while whilst although though because since unless until whereas once after
  before as where wherever
relative: that which who whom whose what whatever how why whether
question: what why how who where when which
negation: not no never neither nor nobody nothing none without hardly
adverb: >-
  also always never still just often only even already now then simply really actually usually
  sometimes all both again
# Past tenses that are never a participle, and present tenses that are seldom a plural noun.
finite: >-
  ate became began blew broke came chose drew drove fell flew forgot gave got grew knew ran rang
  rode rose sang saw shook spoke stole threw took went woke wore wrote allows applies arrives asks
  becomes begins believes belongs brings comes contains creates depends exists expects fails feels
  finds follows gets gives goes grows happens helps includes keeps knows lets lies looks loses
  makes means needs pays provides reads remains requires runs says seems sees sends shows sits
  stays takes tells thinks tries uses wants wins works writes
# Past tenses that may also be a participle, as those in -ed may.
past: >-
  bought brought built caught felt found held kept left lost made meant met paid said sat sent sold
  spent stood stuck taught thought told won
verb: >-
  add allow ask be become bring build buy call change choose come create cut do fail find fix follow
  get give go guess have help hide keep know learn leave let look lose make move pay put raise read
  rely repair replace return rewrite risk run say see sell send set show sit spend start stay stop
  take talk tell think throw try use wait walk watch work write
# These announce a list or a speech, so a colon in their sentence is no verdict.
announces: >-
  following follows example examples include includes including namely these below such two three
  four five six several few note tip step question questions said says say wrote writes asked asks
  wonders either both one other another number something thing things
# A colon after one of these points ahead, and “That is” would point back.
points-ahead: this here too again so
# A tail that opens with one of these adds to a sentence that was already whole.
adds: >-
  and or but which though if including both not even especially mostly usually often mainly
  probably perhaps maybe sometimes just only
# After “not”, these make something other than a plain contrast.
not-contrast: >-
  just only merely simply even yet really quite very so too much at least that because to if when
  once one all every always necessarily entirely exactly unlike long far counting including until
  without anymore now ever otherwise vice
