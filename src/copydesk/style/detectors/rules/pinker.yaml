pinker.signposting:
  - lint: throat-clearing.signpost
    unless_after: '(?<=the truth is)|(?<=the reality is)'
  - message: “{match}” describes the text in place of getting on with it.
    phrases: ["in this (section|chapter|essay|article|post|blog post|paragraph)(,|) (we|i)( will|'ll| shall| are going to| am going to|) (discuss|explore|examine|look at|describe|cover|explain|talk about)"]
  - message: “{match}” describes the text in place of getting on with it.
    phrases:
      - the (rest|remainder) of this (paper|article|essay|chapter) is (organised|organized|structured)
      - (this|the next|the following) (section|chapter|essay) will (discuss|explore|examine|describe|cover)

pinker.professional-narcissism:
  - message: “{match}” is about the field, and the reader came for the subject.
    phrases:
      - a growing body of (literature|research|work|scholarship)
      - (received|attracted|drawn|gained|garnered) (increasing|growing|considerable|much|little|significant|scant) (attention|interest)
      - (gap|gaps) in the literature
      - (few|little) (studies have|research has) (examined|explored|investigated|addressed)

pinker.apologising:
  - message: “{match}” pleads that the subject is hard. Say what you can about it.
    phrases:
      - complex and (multifaceted|nuanced|controversial) (concept|issue|topic|subject|question|problem|phenomenon)
      - (is|are) (notoriously |extremely |)(difficult|hard) to define
      - (more|further) research is needed

pinker.metaconcepts:
  - message: “{match}” wraps the thing in a concept. Name the thing.
    phrases: [from (a|an)]
    after: ' (?!different\b|new\b|fresh\b|\w+er\b|\w+''s)[\w-]+ (?:perspective|standpoint|point of view)\b'
  - message: “{match}” wraps the thing in a concept. Name the thing.
    phrases: [(shortage|crisis|emergency|conflict|classroom|interview) (situation|scenario), on a (conceptual|practical|fundamental|strategic) level]

pinker.backward-pointers:
  - message: “{match}” sends the reader back to count. Repeat the name.
    phrases: [the (former|latter)]
    after: '(?=[.,;]| (?:is|was|are|were|has|have|had|can|will|would|does|did|may|and|being|held|(?!united\b)\w+ed)\b)'

pinker.unprompted-denial:
  - lint: contrast.not-x-but-y
    # “Not only … but also” adds a second claim, and denies nothing.
    unless_after: '(?<=only)|[^.!?\n]{1,110}\bbut also\b'
  - lint: contrast.denial
  - lint: contrast.reversal

pinker.misnegation:
  - message: “{match}” probably says the opposite of what you mean.
    swaps:
      cannot be underestimated: cannot be overestimated
      cannot be understated: cannot be overstated
      impossible to underestimate: impossible to overestimate
      could care less: couldn't care less
      fail to miss: fail to notice

pinker.malaprops:
  - message: “{match}” does not mean what the shorter word that it resembles does. Check the sense.
    phrases: [fulsome, (love|loves|beautifully|elegantly|elegant and|clean and) (the |)simplistic, the enormity of the task, very penultimate]

pinker.doubled-connective:
  - message: “{match}” repeats a link that the sentence has already made. Keep one.
    phrases: [but, yet]
    before: '(?:^|[.!?] )(?:although|even though) [^,.;:!?\n]{1,65}, '
  - message: “{match}” makes one link twice. Keep one word.
    phrases: [but (however|nevertheless|nonetheless|yet), (thus|so|hence) therefore, "in addition(,|) also", and also too]
    unless_after: '(?<=however) (?:much|many|you|we|it|hard|long)\b|(?<=yet) (?:another|again|more)\b'
