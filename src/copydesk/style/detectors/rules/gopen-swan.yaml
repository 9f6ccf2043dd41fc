gopen-swan.subject-verb-gap:
  - message: "{words} words stand between the subject and its verb. Move them, or give them a sentence."
    kind: structure
    detector: subject-verb-gaps

gopen-swan.name-the-relation:
  - message: “{match}” says that there is a link, and not what it is. Name the effect.
    phrases:
      - (play|plays|played|playing) (a|an|a key|a crucial|a vital|a pivotal|a significant|a major|a critical|a central|an important|an essential) (role|part) in
      - (has|have|had) (an impact|an influence|a bearing|implications) (on|for)
