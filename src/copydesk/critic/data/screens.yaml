# Cues are matched as whole words against a sentence in lower case, quotations left out.
# `catches` and `leaves` run as tests.
stance:
  contempt:
    cues:
      - 'idiots?|idiotic|morons?|moronic|imbeciles?|fools?|clowns?|cretins?|sheeple|hacks who'
      - 'stupid(?:ity|ly)?|dumb|clueless|incompeten(?:t|ce)|pathetic|laughable|brainless|ignorant'
      - 'lazy (?:people|\w+(?:ers|ors|ists))|too (?:lazy|dim|thick) to|can''t be bothered'
      - 'anyone with (?:half )?a brain|should know better|has no business'
    catches: Only a clueless manager would sign this.
    leaves: The manager signed it on Tuesday.
  distance:
    cues:
      - 'these people|people like (?:that|them|this)|the masses|the average \w+ (?:cannot|can''t|never)'
      - 'most people (?:simply |just )?(?:don''t|do not|fail to|can''t|cannot|never)'
      - 'any (?:competent|serious|real|sensible) \w+|needless to say|everyone knows'
    catches: Any competent mechanic would have seen it.
    leaves: I didn't see it until the wheel came off.
  curiosity:
    cues:
      - '(?:i|we) (?:still )?(?:wonder(?:ed)?|wanted to (?:know|see|understand)|asked (?:myself|ourselves))'
      - '(?:i|we) (?:was|were) (?:wrong|surprised|curious|puzzled)|i (?:still )?(?:don''t|do not) know'
      - '(?:i|we) (?:tried|measured|counted|built|took it apart)|turn(?:s|ed) out'
    catches: I wanted to know why the bolt was there.
    leaves: The bolt holds the rack.
tom-device:
  model:
    cues:
      - '(?<!i )(?<!we )(?:believes?|believed|assumes?|assumed|imagines?|imagined|fears?|feared)'
      - '(?:thinks|wants|expects|hopes|supposes|worries|reckons|intends|cares about)'
      - '(?:they|he|she|people|\w{3,}s) (?:think|thought|want|wanted|expect|expected|hope|worry)'
      - 'mental model|(?:my|our|the|a) (?:model|theory|picture) (?:of|is)|theory of mind'
      - 'in (?:his|her|their|the \w+''s) (?:mind|head|view|world)|point of view|convinced'
      - '(?:was|were|is|are) (?:afraid|thinking|trying to)|(?:his|her|their) (?:motive|idea|fear)'
    catches: The designer believes that nobody rides in the rain.
    leaves: I believe the bearing is worn.
  prediction:
    cues:
      - 'predicts?|predicted|predictions?|it (?:would )?follows?|if so|in that case'
      - '(?:we|i|you|one)(?: would| should|''d) (?:expect|see|find)|(?:we|i) expect'
      - 'if [^,]{1,100},(?: then)? [^,]{0,80}?(?:should|would|will|ought to|must|\w+''ll|\w+''d)'
      - '(?:he|she|they)(?: will| would| won''t| wouldn''t|''ll)|should (?:show|have|contain|be missing)'
    catches: If that is so, the hub should have no seal.
    leaves: The hub has no seal.
  test:
    cues:
      - '(?:i|we) (?:then )?(?:checked|tested|looked|opened|measured|counted|ran|read|searched|tried)'
      - 'sure enough|turn(?:s|ed) out|as (?:predicted|expected)|and indeed|in fact|bears? (?:it|this) out'
      - 'confirm(?:s|ed)|refute[sd]|held up|(?:predictions?|model|theory) (?:held|holds|failed|fails)'
      - 'the \w+ (?:shows?|showed)|(?:check|test)(?:ed|ing)? (?:it |this |that )?against|let''s check'
    catches: I opened three hubs, and sure enough there was no seal.
    leaves: Hubs come in several widths.
snark-audit:
  irony:
    cues:
      - 'so-called|(?:his|her|its|their) (?:infinite )?wisdom|what could (?:possibly )?go wrong'
      - '(?:helpfully|conveniently|naturally|magically|thoughtfully|bravely|apparently|allegedly)'
      - 'surprise, surprise|to (?:nobody|no one)''s surprise|good luck with|because of course|shocking(?:ly)?'
      - 'genius(?:es)?|bless (?:him|her|them|it|their|his)|i''d like to see|thanks a lot|slow clap'
    catches: The maker, in its infinite wisdom, glued the battery in.
    leaves: The maker glued the battery in.
  mockery:
    cues:
      - 'idiots?|idiotic|morons?|fools?|clowns?|clueless|stupid|laughable|ridiculous|ludicrous|absurd'
      - 'dumpster fire|train ?wreck|garbage|a joke|abomination|monstrosity|snake oil|excuse for an?'
    catches: The manual is a joke.
    leaves: The manual has forty pages.
