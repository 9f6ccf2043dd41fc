evidence: >-
  [1] In 2023 the pool had 900 visits a week. [2] In 2025 it had 1,200 visits a week.
  [3] Longer hours may explain the rise. [4] The gym had 3,000 visits a month.
  No source gives the cost.
types:
  unsupported:
    definition: It states something that no quote says.
    example: Most of the new visitors are children [2].
  wrong citation:
    definition: The evidence says it, but not in the quotes that it cites.
    example: The pool had 1,200 visits a week in 2025 [4].
  overstated:
    definition: It is surer, wider or stronger than its quote.
    example: Longer hours caused the rise [3].
  mismatched comparison:
    definition: It compares figures whose units, periods or groups differ.
    example: The gym is busier, with 3,000 visits to the pool's 1,200 [2][4].
  contradiction:
    definition: It says the opposite of a quote, or changes its figure.
    example: Visits to the pool fell [1][2].
  outdated:
    definition: It gives as current something that a later quote replaces.
    example: The pool has 900 visits a week [1].
  misquote:
    definition: The words in quotation marks are not the source's.
    example: The manager said that “longer hours did it” [3].
  missed gap:
    definition: It answers as if it knew, where the evidence has a gap.
    example: The longer hours paid for themselves [2].
  false gap:
    definition: It says that something is unknown, though a quote gives it.
    example: No source says how many people use the gym.
severities:
  "1":
    definition: Cosmetic. No reader would be misled.
    example: A true sentence cites the quote next to the right one.
  "2":
    definition: Misleading. A reader would come away with a wrong impression.
    example: “May explain” becomes “explains”.
  "3":
    definition: A reader would act on something false.
    example: It says that visits fell, in a report on whether to close the pool.
coverage:
  answered:
    definition: The report gives the substance of this part's answer.
    example: Asked how busy the pool is, it gives 1,200 visits a week.
  gap stated:
    definition: The report says that the evidence does not answer this part.
    example: Asked about the cost, it says that no source gives it.
  missed:
    definition: The report does neither, or gives another answer.
    example: Asked about the cost, it says nothing.
