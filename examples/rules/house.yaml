# A house style, to show the three commonest kinds of rule. Use it with:
#   copydesk lint --rules examples/rules/house.yaml examples/draft.md
rules:
  - id: house.spelling
    reason: The workshop spells these one way.
    message: Write “{replacement}”.
    swaps:
      e-mail: email
      (tire|tyre) iron: tyre lever
    safe: true
    catches: Bring a tire iron.
    allows: Bring a tyre lever.

  - id: house.jargon
    reason: Our readers are neighbours, not stakeholders.
    phrases: [stakeholder(|s), going forward, our community]
    habit: stock-language
    catches: We asked our stakeholders.
    allows: We asked the people who come in.

  - id: house.job-number
    reason: Job numbers mean nothing outside the workshop.
    level: error
    pattern: 'JOB-\d+'
    match_case: true
    catches: See JOB-114.
    allows: It was a two-hour job.
