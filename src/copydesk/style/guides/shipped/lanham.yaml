id: lanham
title: Revising Prose
source: Richard A. Lanham, Revising Prose.
url: https://owl.purdue.edu/owl/general_writing/academic_writing/paramedic_method.html
focus: Rescuing sentences from the official style, and restoring their shape and sound.
language: en
principles:
  - id: lanham.prepositional-chains
    name: Break the chain of prepositions
    category: concision
    tags: [prepositions]
    rule: Do not string one prepositional phrase after another.
    detect: >-
      Look for four or more in a row, especially with of. Addresses, titles and directions may
      need them.
    bad: The cause of the delay in the delivery of the parts for the repair of the lift is snow.
    good: Snow delayed the parts needed to repair the lift.
    severity: moderate
    languages: [any]

  - id: lanham.is-forms
    name: Do not lean on "is"
    category: clarity
    tags: [verbs]
    rule: Replace a form of be with a verb that does something, where one is hiding nearby.
    detect: >-
      Look for a run of sentences resting on is or are, and for is supportive of or is in need of.
      Definitions and identities need be.
    bad: The board is supportive of the plan but is in need of figures.
    good: The board supports the plan but needs figures.
    severity: moderate
    languages: [any]

  - id: lanham.slow-windup
    name: Skip the run-up
    category: concision
    tags: [openings]
    rule: Cut the run-up and begin with the statement.
    detect: >-
      Look for openings such as what I would like to say is or the point to be made is that. A
      phrase that sets time or place is not a run-up.
    bad: What I would like to point out here is that the roof leaks.
    good: The roof leaks.
    severity: moderate
    languages: [any]

  - id: lanham.compound-verbs
    name: Use a simple verb, not a train of them
    category: concision
    tags: [verbs]
    rule: Drop helper verbs that only postpone the action.
    detect: >-
      Look for proceeded to, is going to be able to and began to try to. Keep begin or try when
      starting or attempting is the point.
    bad: The guard proceeded to open the gate and then went on to wave us in.
    good: The guard opened the gate and then waved us in.
    severity: minor
    languages: [en]

  - id: lanham.official-style
    name: Translate the official style
    category: tone
    tags: [bureaucratese]
    rule: Rewrite administrative ritual as something one person could say to another.
    detect: >-
      Look for pursuant to, hereby, the above-referenced and it is requested that in text for
      ordinary readers. Operative legal wording is exempt.
    bad: Pursuant to the above-referenced notice, residents are hereby advised to remove bins.
    good: As the notice says, residents should remove their bins.
    severity: major
    languages: [any]

  - id: lanham.sentence-length
    name: Vary the length of sentences
    category: rhythm
    tags: [variety, sentences]
    rule: Mix long sentences with short ones as the thought requires.
    detect: Look for five or so sentences of nearly equal length. Lists of steps may be uniform.
    bad: >-
      The market opens at six daily. The fish arrives by small van. The buyers gather near the
      door. The bidding starts soon after that. The hall empties well before nine.
    good: >-
      The market opens at six daily. The fish arrives by small van, the buyers gather near the
      door, and soon the bidding starts. Well before nine, the hall empties.
    severity: moderate
    languages: [any]

  - id: lanham.shapeless-sentence
    name: Give the sentence a shape
    category: rhythm
    tags: [sentences]
    rule: Group a sentence's parts so that its layout shows how the ideas rank and relate.
    detect: >-
      Mark off the rhythmic units, and flag a long run of equal pieces with no peak or pause. A
      breathless narrator may be deliberate.
    bad: >-
      We drove to the coast and looked for the boat and found it gone and asked at the pub and
      heard it was sold.
    good: >-
      We drove to the coast to look for the boat, but it was gone. At the pub we asked, and heard
      that it was sold.
    severity: moderate
    languages: [any]

  - id: lanham.read-aloud
    name: Write what can be read aloud
    category: rhythm
    tags: [sound, voice]
    rule: Revise any sentence that the voice cannot deliver with natural stress.
    detect: >-
      Say it with feeling, and flag tongue-twisters and stretches with nowhere to breathe.
      Formulas and citations are not meant for speech.
    bad: Statistically systematically assessed sixth-session statistics still surprised us.
    good: >-
      We assessed the figures from the sixth session by systematic statistical methods, and they
      still surprised us.
    severity: moderate
    languages: [any]

  - id: lanham.polysyllabic-drone
    name: Relieve a drone of long words
    category: rhythm
    tags: [sound, plain-words]
    rule: Set short words among the long ones so that the stresses can be heard.
    detect: >-
      Look for four or more long Latinate words in a row. A fixed technical name cannot be helped.
    bad: Interdepartmental communication necessitates considerable organisational flexibility.
    good: For departments to talk to each other, the organisation has to bend a good deal.
    severity: minor
    languages: [en]

  - id: lanham.blurred-focus
    same_as: williams.redundant-pairs
    name: Do not offer several tries at one word
    category: concision
    tags: [lists, redundancy]
    rule: Pick the word you mean instead of listing near misses for the reader to average.
    detect: >-
      Look for three or more overlapping terms in a series. A list of distinct things is fine.
    bad: We want to improve, enhance, strengthen and upgrade the signage.
    good: We want to improve the signage.
    severity: minor
    languages: [any]

  - id: lanham.typographic-emphasis
    name: Make the layout serve attention
    category: emphasis
    tags: [typography]
    rule: Use bold, capitals and other display sparingly, so that they direct the eye.
    detect: >-
      Look for so many highlighted words that none stands out. Defined terms and a single warning
      may be marked.
    bad: You **must** bring **photo ID** to the **front desk** by **NOON** on **Friday**.
    good: You must bring photo ID to the front desk by **noon on Friday**.
    severity: minor
    languages: [any]

  - id: lanham.who-does-what
    same_as: williams.characters-as-subjects
    name: Ask who does what to whom
    category: clarity
    tags: [characters]
    rule: Find the actor and the act, and build the sentence on them.
    detect: >-
      Look for sentences from which you must reconstruct the doer. States of affairs may have
      none.
    bad: A refusal of entry to us was the doorman's response.
    good: The doorman refused us entry.
    severity: major
    languages: [any]

  - id: lanham.lard
    same_as: strunk.needless-words
    name: Measure the lard
    category: concision
    tags: [wordiness]
    rule: Compare a sentence with its leanest faithful version, and keep the difference small.
    detect: >-
      Look for sentences that lose a third or more of their words in revision. Meaning must
      survive the cut.
    bad: The situation with the kettle is such that it is not in working order.
    good: The kettle does not work.
    severity: moderate
    languages: [any]
