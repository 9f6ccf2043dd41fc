# A pre-registered trial. Edit freely until `copydesk trial run` freezes it, with its inputs.
format: protocol
version: 1

question: $question

# Evidence files, or folders of them, from this file's folder.
inputs:$inputs

# As --model spells them, or {name: …, endpoint: …}. With none, `trial run --model` names one.
# An endpoint, a remote model or a command that is named here runs only with --trust.
models:$models

seeds: $seeds

# A0  free text
# A1  a prompt for facts, caveats and gaps only, with a length
# A2  A1 with the citation schema
# A3  compiled, one draft
# A4  compiled, best of three
# Your own: {name: terse, prompt: "…"} or {name: mine, command: "./write.sh {model} {seed}"}
arms:$arms

words: 200  # the length that A1 and A2 ask for
rounds: 2  # of review and fix, in stage 2

measures:
  primary: [defect-rate, defects-a-report, severity-3-a-report, coverage]
  computed: [invalid-ids, absent-figures, absent-abbreviations, uncited, words, seconds, fallback-share]

# Decision rules. For each model, pooled over the labelled seeds, an arm passes when:
#   1. its defect rate is below the threshold, and below the baseline's;
#   2. it has no invalid id, and no sentence whose cited quotes lack its figures;
#   3. its coverage is not below the baseline's;
#   4. its severity-3 defects a report are not above the baseline's.
# A pass can stand on one run; a discard needs a second.
# Ties go to the lower fallback share, then to seconds.
rules:
  baseline: A0
  threshold: 15.4%

# After the freeze, each change needs an entry: {date: YYYY-MM-DD, reason: "…"}
deviations: []

# The labelling key. It cannot change after the freeze.
key:
$key
