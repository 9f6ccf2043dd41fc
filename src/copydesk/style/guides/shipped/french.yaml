id: french
title: Écrire clairement en français
source: >-
  Conseils traditionnels de la rédaction française, dont plusieurs figurent dans Rédiger
  clairement (Commission européenne, 2011).
url: https://op.europa.eu/en/publication-detail/-/publication/725b7eb0-d92e-11e5-8fea-01aa75ed71a1
focus: Lourdeurs, calques et tours administratifs propres au français.
language: fr
principles:
  - id: french.verbes-ternes
    name: Remplacer le verbe passe-partout
    category: diction
    tags: [verbes]
    rule: Préférez un verbe précis à « faire », « mettre », « avoir » ou « il y a ».
    detect: >-
      Cherchez les verbes ternes qui se répètent là où un verbe propre existe. Les auxiliaires et
      les locutions figées ne sont pas en cause.
    bad: Il y a une erreur dans le rapport que Léa a fait.
    good: Le rapport que Léa a rédigé contient une erreur.
    severity: minor
    languages: [fr]

  - id: french.style-nominal
    same_as: williams.empty-verbs
    name: Rendre l'action au verbe
    category: concision
    tags: [verbes, nominalisation]
    rule: Écrivez le verbe plutôt que « procéder à » ou « effectuer » suivi d'un nom.
    detect: >-
      Cherchez les noms en -tion ou en -ment portés par un verbe vide. Les titres admettent le
      style nominal.
    bad: Nous procéderons à la vérification des compteurs lundi.
    good: Nous vérifierons les compteurs lundi.
    severity: moderate
    languages: [fr]

  - id: french.cascade-de-complements
    same_as: lanham.prepositional-chains
    name: Rompre la cascade de « de »
    category: concision
    tags: [prepositions]
    rule: N'enchaînez pas les compléments du nom.
    detect: >-
      Cherchez quatre « de », « du » ou « des » à la file. Les noms officiels restent tels quels.
    bad: Le report de la date du début des travaux de rénovation de l'école est confirmé.
    good: >-
      C'est confirmé : la rénovation de l'école commencera plus tard.
    severity: moderate
    languages: [fr]

  - id: french.qui-que
    same_as: williams.sprawl
    name: Alléger les « qui » et les « que »
    category: structure
    tags: [subordonnees]
    rule: Remplacez une partie des subordonnées par un nom, un adjectif ou un infinitif.
    detect: >-
      Cherchez trois relatives ou complétives accrochées l'une à l'autre. Une anaphore voulue
      n'est pas une faute.
    bad: Je pense que le devis que l'artisan qui est venu hier a laissé est trop élevé.
    good: Je trouve trop élevé le devis laissé par l'artisan venu hier.
    severity: moderate
    languages: [fr]

  - id: french.pleonasmes
    same_as: williams.redundant-modifiers
    name: Supprimer le pléonasme
    category: concision
    tags: [redondance]
    rule: Ne répétez pas ce que le mot contient déjà.
    detect: >-
      Cherchez « prévoir à l'avance », « collaborer ensemble », « au jour d'aujourd'hui ».
      L'insistance voulue d'un dialogue est permise.
    bad: Au jour d'aujourd'hui, il faut prévoir à l'avance ses congés.
    good: Aujourd'hui, il faut prévoir ses congés.
    severity: minor
    languages: [fr]

  - id: french.anglicismes
    name: Écarter le calque de l'anglais
    category: diction
    tags: [anglicismes]
    rule: Employez le tour français quand le calque n'apporte rien.
    detect: >-
      Cherchez « faire sens », « adresser un problème », « être en charge de ». Les emprunts
      installés et les usages régionaux admis ne sont pas visés.
    bad: Nora est en charge du budget et va adresser ce problème.
    good: Nora est chargée du budget et va traiter ce problème.
    severity: moderate
    languages: [fr]

  - id: french.chevilles
    name: Choisir la vraie préposition
    category: diction
    tags: [prepositions]
    rule: Dites le rapport exact au lieu d'écrire « au niveau de » ou « en termes de ».
    detect: >-
      Cherchez ces locutions quand il n'est question ni de hauteur ni de vocabulaire. Leur sens
      propre est correct.
    bad: Au niveau des délais, nous avons un retard de deux jours.
    good: Nous avons deux jours de retard.
    severity: minor
    languages: [fr]

  - id: french.participe-detache
    same_as: strunk.dangling-modifier
    name: Rattacher le participe au sujet
    category: usage
    tags: [syntaxe]
    rule: Un participe placé en tête doit se rapporter au sujet de la principale.
    detect: >-
      Vérifiez qui accomplit l'action du participe, surtout dans les formules de politesse. La
      proposition participiale a son propre sujet.
    bad: Espérant une réponse rapide, veuillez agréer mes salutations.
    good: Espérant une réponse rapide, je vous prie d'agréer mes salutations.
    severity: moderate
    languages: [fr]

  - id: french.adverbes-en-ment
    name: Espacer les adverbes en -ment
    category: rhythm
    tags: [adverbes]
    rule: N'accumulez pas ces adverbes longs, qui riment entre eux.
    detect: >-
      Cherchez-en deux ou trois dans une même phrase. Un adverbe isolé qui précise le sens peut
      rester.
    bad: Elle a rapidement et soigneusement relu entièrement le contrat.
    good: Elle a relu tout le contrat, vite et avec soin.
    severity: minor
    languages: [fr]

  - id: french.jargon-administratif
    same_as: lanham.official-style
    name: Quitter le ton du guichet
    category: tone
    tags: [administration]
    rule: Adressez-vous au lecteur avec les mots de tous les jours.
    detect: >-
      Cherchez « susmentionné », « il vous appartient de », « dans les meilleurs délais » dans un
      texte destiné au public. Les actes juridiques ont leurs formules.
    bad: >-
      Il vous appartient de nous faire parvenir la pièce susmentionnée dans les meilleurs délais.
    good: Envoyez-nous ce document dès que possible.
    severity: major
    languages: [fr]

  - id: french.tour-impersonnel
    same_as: strunk.active-voice
    name: Nommer celui qui agit
    category: clarity
    tags: [passif]
    rule: Préférez la voix active au passif impersonnel.
    detect: >-
      Cherchez « il a été décidé » ou « il est demandé » quand l'auteur de l'action est connu. Un
      agent inconnu justifie le passif.
    bad: Il a été décidé par le conseil que la piscine serait fermée.
    good: Le conseil a décidé de fermer la piscine.
    severity: moderate
    languages: [fr]

  - id: french.cliches
    same_as: orwell.dying-metaphors
    name: Fuir l'image usée
    category: diction
    tags: [cliches]
    rule: Dites la chose elle-même plutôt que la formule que tout le monde attend.
    detect: >-
      Cherchez « cerise sur le gâteau », « tirer la sonnette d'alarme », « force est de constater
      ». Un cliché détourné à dessein est permis.
    bad: Force est de constater que les médecins tirent la sonnette d'alarme.
    good: Les médecins donnent l'alerte.
    severity: moderate
    languages: [fr]

  - id: french.constructions-fautives
    name: Respecter la construction du verbe
    category: usage
    tags: [syntaxe]
    rule: Donnez à chaque verbe le complément qu'il demande.
    detect: >-
      Cherchez « pallier à », « se rappeler de » devant un nom, ou un complément commun à deux
      verbes de régimes différents. Le dialogue familier est libre.
    bad: Pour pallier à la panne, rappelez-vous du code.
    good: Pour pallier la panne, rappelez-vous le code.
    severity: moderate
    languages: [fr]

  - id: french.typographie
    name: Suivre la typographie française
    category: punctuation
    tags: [typographie]
    rule: Employez les guillemets français, et écrivez les jours et les mois sans majuscule.
    detect: >-
      Cherchez les habitudes anglaises : guillemets droits, majuscules aux mois, point décimal.
      Les espaces devant la ponctuation varient selon les pays.
    bad: Le Lundi 3 Mars, elle a répondu "oui".
    good: Le lundi 3 mars, elle a répondu « oui ».
    severity: minor
    languages: [fr]

  - id: french.subjonctif
    name: Choisir le mode que la conjonction demande
    category: usage
    tags: [syntaxe]
    rule: Mettez le subjonctif après « bien que » et l'indicatif après « après que ».
    detect: >-
      Vérifiez le mode après chaque conjonction, et cherchez le conditionnel après un « si » de
      condition. Le « si » interrogatif admet le conditionnel.
    bad: Bien que la salle est petite, nous viendrions si vous nous inviteriez.
    good: Bien que la salle soit petite, nous viendrions si vous nous invitiez.
    severity: moderate
    languages: [fr]

  - id: french.accord-du-participe
    name: Accorder le participe passé
    category: usage
    tags: [accord]
    rule: Avec « avoir », accordez le participe avec le complément direct placé avant lui.
    detect: >-
      Cherchez un « que », un « les » ou un « la » complément devant le verbe. « Fait » suivi d'un
      infinitif reste invariable.
    bad: Les factures que j'ai reçu hier sont payées.
    good: Les factures que j'ai reçues hier sont payées.
    severity: moderate
    languages: [fr]

  - id: french.dont
    name: Ne pas doubler « dont »
    category: usage
    tags: [syntaxe, subordonnees]
    rule: >-
      « Dont » contient déjà « de » : ne le reprenez ni par « en » ni par un possessif.
    detect: >-
      Cherchez « dont » suivi de « son », de « leur » ou de « en » pour le même nom, et « c'est de
      cela dont ». Un possessif qui renvoie à un autre nom est correct.
    bad: Voici l'élève dont son père est menuisier.
    good: Voici l'élève dont le père est menuisier.
    severity: moderate
    languages: [fr]

  - id: french.interrogation-indirecte
    name: Ne pas inverser dans l'interrogation indirecte
    category: usage
    tags: [syntaxe]
    rule: >-
      Une question rapportée perd « est-ce que », l'inversion du pronom et le point
      d'interrogation.
    detect: >-
      Cherchez ces marques après « se demander » ou « savoir ». Une question citée entre
      guillemets les garde.
    bad: Je me demande quand est-ce que le train part ?
    good: Je me demande quand le train part.
    severity: minor
    languages: [fr]

  - id: french.on-flottant
    name: Fixer le sens de « on »
    category: cohesion
    tags: [pronoms]
    rule: Dans un même passage, « on » doit désigner les mêmes personnes.
    detect: >-
      Cherchez un « on » qui vaut tour à tour « nous », « eux » et « tout le monde ». Le « on »
      des vérités générales ne gêne pas.
    bad: Au guichet, on nous a dit qu'on fermait, alors on est repartis.
    good: Au guichet, le personnel nous a dit qu'il fermait, alors nous sommes repartis.
    severity: moderate
    languages: [fr]

  - id: french.negation-complete
    name: Écrire la négation en entier
    category: usage
    tags: [negation]
    rule: À l'écrit, gardez le « ne » que l'oral laisse tomber.
    detect: >-
      Cherchez « pas », « jamais » ou « rien » sans « ne », surtout après « on » devant une
      voyelle. Le dialogue et les messages familiers sont libres.
    bad: On a pas reçu le colis et le livreur répond jamais.
    good: On n'a pas reçu le colis et le livreur ne répond jamais.
    severity: minor
    languages: [fr]

  - id: french.homophones
    name: Distinguer les finales en -é et en -er
    category: usage
    tags: [orthographe]
    rule: Écrivez l'infinitif après une préposition, et le participe après un auxiliaire.
    detect: >-
      Remplacez le verbe par « vendre » ou « vendu » pour entendre la bonne forme. Une citation
      garde sa graphie.
    bad: Merci de signé le devis que nous avons envoyer.
    good: Merci de signer le devis que nous avons envoyé.
    severity: moderate
    languages: [fr]
