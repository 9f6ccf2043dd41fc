# The markers that `critic init` measures. Each of these has an operator in the vernacular pass.
markers:
- {id: em-dash, regex: '(?<=\S) (?:—|–|-{1,3}) (?=\S)|—|(?<=\w)-{2,3}(?=\w)'}
- {id: antithesis-not, regex: ', not\b'}
- {id: colon-verdict, regex: '\w: +[^\W\d]'}
- {id: ai-connectives, regex: '\b(however|moreover|furthermore|additionally)\b (case-insensitive)'}
- {id: okay, regex: '\bokay\b (case-insensitive)'}
- {id: you-know, regex: '\byou know(?=[,.]) (case-insensitive)'}
- {id: right-tag, regex: ', right\?'}
- {id: kind-of, regex: '\bkind of\b (case-insensitive)'}
- {id: so-initial, regex: '(?<=^|[.!?] )So\b'}
- {id: maybe, regex: '\bmaybe\b (case-insensitive)'}
- {id: i-think, regex: '\bI think\b'}
- {id: sentence-length, regex: 'mean words a sentence'}
# These have no operator. They are common enough to be measured in a short draft.
- {id: commas, regex: ',(?= )'}
- {id: semicolons, regex: ';(?= )'}
- {id: parentheses, regex: '\((?=\w)'}
- {id: questions, regex: '\?+'}
- {id: exclamations, regex: '!+'}
- {id: ellipses, regex: '\.{3,}|…'}
- {id: contractions, regex: '(?<=\w)[’''](?:t|re|ve|ll|m|d)\b'}
- {id: i-me-my, regex: '\b(?:I|[Mm]e|[Mm]y)\b'}
- {id: lower-case-i, regex: '(?<![\w(.])i(?=[ ’''])'}
- {id: and-but-initial, regex: '(?<=^|[.!?] )(?:And|But)\b'}
- {id: articles, regex: '\b(?:the|an?)\b (case-insensitive)'}
- {id: long-words, regex: '\b[a-z](?=[a-z]{8,}\b)'}  # One letter, so that it excuses no tell.
- {id: you-your, regex: '\byour?\b (case-insensitive)'}
- {id: and, regex: '\band\b'}
