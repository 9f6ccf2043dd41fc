# Measured from examples/samples by `copydesk critic init`; the last two were added to it.
# essay_target is uses in 1,000 words; for sentence-length, mean words a sentence.
# With null, a marker is reported but not checked. A note in parentheses after a space
# ends a pattern, and may say case-insensitive.
markers:
- {id: em-dash, regex: '—|--', essay_target: 0.0}
- {id: antithesis-not, regex: ', not\b', essay_target: 0.23}
- {id: colon-verdict, regex: '\w: +[^\W\d]', essay_target: 0.0}
- {id: ai-connectives, regex: '\b(however|moreover|furthermore|additionally)\b (case-insensitive)', essay_target: 0.0}
- {id: okay, regex: '\bokay\b (case-insensitive)', essay_target: 0.0}
- {id: you-know, regex: '\byou know(?=[,.]) (case-insensitive)', essay_target: 0.0}
- {id: right-tag, regex: ', right\?', essay_target: 0.0}
- {id: kind-of, regex: '\bkind of\b (case-insensitive)', essay_target: 0.23}
- {id: so-initial, regex: '(?<=^|[.!?] )So\b', essay_target: 1.15}
- {id: maybe, regex: '\bmaybe\b (case-insensitive)', essay_target: 0.23}
- {id: i-think, regex: '\bI think\b', essay_target: 0.92}
- {id: sentence-length, regex: 'mean words a sentence', essay_target: 16.68}
- {id: in-order-to, regex: '\bin order to\b (case-insensitive)', essay_target: 0.0}
- {id: articles, regex: '\b(the|a|an)\b (case-insensitive; only for interest)', essay_target: null}
