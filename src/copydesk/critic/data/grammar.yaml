# Words that the vernacular pass knows, beside the closed classes of text/english.py. It has no
# parser, so it edits only where these make the shape of a sentence plain.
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
