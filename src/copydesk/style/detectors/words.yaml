# Words that the detectors in craft_words.py need. Each list is separated by spaces.

irregular-participles: >-
  beaten begun bent bitten blown bought brought built caught chosen cut dealt done drawn driven eaten
  felt flown forbidden forgiven forgotten fought found given grown heard held hidden hit hung kept
  known laid led left lent lost made meant met overcome overridden overseen overtaken overwritten paid
  put read rebuilt rewritten run said seen sent set shaken shot shown sold sought spent split spoken
  stolen struck sung swept taken taught thought thrown told torn undertaken understood withdrawn
  withheld won worn woven written

# After “be”, these nearly always describe a state. They count only with a doer.
states: >-
  accustomed advanced aged alarmed allowed amazed annoyed armed ashamed associated attached based
  bent blessed booked bored born broken called closed committed complicated composed comprised
  concerned confused connected convinced crowded cut dated dedicated delighted deprecated depressed
  designed detailed determined devoted disabled disappointed divorced done dressed embarrassed engaged
  entitled equipped excited exhausted expected experienced fascinated filled finished fixed focused
  frightened frustrated hidden honored honoured impressed inclined intended interested involved known
  left licensed limited linked located locked lost married meant mixed motivated named needed obliged
  obsessed opposed outdated overwhelmed packed permitted pleased poised prepared puzzled qualified
  related relaxed relieved required restricted retired rooted satisfied scared seated set shocked
  situated skilled sophisticated suited supposed surprised terrified thrilled tied tired troubled
  used worn worried

not-participles: bed red shed need indeed speed seed feed greed hundred naked wicked sacred rugged ragged jagged beloved crooked

# Nouns that name an action, with the verb of each.
actions: {
  acceptance: accept, achievement: achieve, acquisition: acquire, adoption: adopt, allocation: allocate,
  alteration: alter, approval: approve, assessment: assess, attainment: attain, avoidance: avoid,
  calculation: calculate, cancellation: cancel, clarification: clarify, commencement: begin,
  completion: complete, confirmation: confirm, consideration: consider, consolidation: consolidate,
  construction: build, continuation: continue, coordination: coordinate, creation: create,
  cultivation: cultivate, deletion: delete, demonstration: demonstrate, deployment: deploy,
  destruction: destroy, detection: detect, determination: determine, development: develop,
  discussion: discuss, dissemination: spread, elimination: eliminate, enforcement: enforce,
  enhancement: enhance, establishment: establish, estimation: estimate, evaluation: evaluate,
  examination: examine, exclusion: exclude, execution: execute, expansion: expand,
  exploration: explore, facilitation: ease, formulation: formulate, identification: identify,
  implementation: implement, improvement: improve, inclusion: include, incorporation: incorporate,
  initiation: start, inspection: inspect, installation: install, integration: integrate,
  introduction: introduce, investigation: investigate, maintenance: maintain, management: manage,
  maximisation: maximise, maximization: maximize, measurement: measure, minimisation: minimise,
  minimization: minimize, modification: modify, observation: observe, optimisation: optimise,
  optimization: optimize, postponement: postpone, preparation: prepare, preservation: preserve,
  prevention: prevent, prioritisation: prioritise, prioritization: prioritize, promotion: promote,
  provision: provide, realisation: realise, realization: realize, recognition: recognise,
  reduction: reduce, rejection: reject, removal: remove, replacement: replace, retention: keep,
  submission: submit, termination: end, transformation: transform, utilisation: use, utilization: use,
  validation: validate, verification: verify,
}
