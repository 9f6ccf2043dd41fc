# The markers that `critic init` measures. Each id has an operator in the vernacular pass.
markers:
- {id: em-dash, regex: '—|--'}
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
