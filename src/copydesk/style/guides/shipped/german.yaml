id: german
title: Klares Deutsch
source: >-
  Überlieferte Regeln der deutschen Stillehre, unter anderem nach Wolf Schneider, Deutsch für
  Profis.
url: https://de.wikipedia.org/wiki/Wolf_Schneider
focus: Nominalstil, Satzklammer, Amtsdeutsch und andere Lasten deutscher Sätze.
language: de
principles:
  - id: german.nominalstil
    same_as: williams.nominalisation
    name: Verben statt Hauptwörter
    category: clarity
    tags: [nominalisierung, verben]
    rule: Drücken Sie Handlungen mit Verben aus, nicht mit Wörtern auf -ung.
    detect: >-
      Achten Sie auf gehäufte Substantivierungen mit „erfolgen“ oder „stattfinden“. Feste
      Fachbegriffe und Überschriften sind ausgenommen.
    bad: Nach Prüfung des Antrags durch uns erfolgt die Überweisung des Betrags.
    good: Wir prüfen den Antrag und überweisen dann den Betrag.
    severity: major
    languages: [de]

  - id: german.streckverben
    same_as: williams.empty-verbs
    name: Streckverben kürzen
    category: concision
    tags: [verben]
    rule: Ersetzen Sie ein Funktionsverbgefüge durch das einfache Verb.
    detect: >-
      Suchen Sie Fügungen wie „zur Anwendung bringen“ oder „in Augenschein nehmen“. Wo das Gefüge
      etwas anderes bedeutet als das Verb, bleibt es.
    bad: Die neue Regel kommt ab Mai zur Anwendung.
    good: Die neue Regel gilt ab Mai.
    severity: moderate
    languages: [de]

  - id: german.schachtelsatz
    same_as: pinker.centre-embedding
    name: Schachtelsätze auflösen
    category: clarity
    tags: [satzbau]
    rule: Hängen Sie Nebensätze an, statt sie ineinanderzuschieben.
    detect: >-
      Achten Sie auf Nebensätze in Nebensätzen und auf Verben, die sich am Ende stauen. Ein kurzer
      Einschub stört nicht.
    bad: Der Bus, der die Kinder, die im Dorf, das keine Schule hat, wohnen, abholt, fällt aus.
    good: Das Dorf hat keine Schule. Der Bus, der die Kinder dort abholt, fällt aus.
    severity: major
    languages: [de]

  - id: german.verbklammer
    name: Die Satzklammer eng halten
    category: clarity
    tags: [satzbau, verben]
    rule: Lassen Sie den zweiten Teil des Verbs nicht zu lange auf sich warten.
    detect: >-
      Zählen Sie die Wörter zwischen den Verbteilen; bei mehr als etwa zehn geht der Faden
      verloren. Eine kurze Klammer ist normales Deutsch.
    bad: >-
      Der Rat lehnte den Plan nach einer langen Debatte über die Kosten der neuen Turnhalle am
      Stadtrand ab.
    good: >-
      Der Rat lehnte den Plan ab, nachdem er lange über die Kosten der neuen Turnhalle am
      Stadtrand debattiert hatte.
    severity: major
    languages: [de]

  - id: german.linksattribute
    name: Nicht alles vor das Hauptwort packen
    category: clarity
    tags: [attribute]
    rule: Lösen Sie ein langes vorangestelltes Attribut in einen eigenen Satz auf.
    detect: >-
      Achten Sie auf viele Wörter zwischen Artikel und Substantiv. Ein oder zwei Adjektive sind
      unbedenklich.
    bad: Die seit dem Sturm im März für Lastwagen gesperrte Brücke wird saniert.
    good: Die Brücke wird saniert. Seit dem Sturm im März ist sie für Lastwagen gesperrt.
    severity: moderate
    languages: [de]

  - id: german.bandwurmwoerter
    name: Bandwurmwörter zerlegen
    category: diction
    tags: [komposita]
    rule: Zerlegen Sie Zusammensetzungen, die sich nicht auf einen Blick lesen lassen.
    detect: >-
      Suchen Sie Gelegenheitsbildungen aus vier oder mehr Gliedern. Eingeführte Wörter und
      Gesetzesnamen bleiben.
    bad: Bitte beachten Sie die Fahrradstellplatzvergaberichtlinie.
    good: Bitte beachten Sie die Richtlinie zur Vergabe der Fahrradstellplätze.
    severity: moderate
    languages: [de]

  - id: german.amtsdeutsch
    same_as: lanham.official-style
    name: Amtsdeutsch übersetzen
    category: tone
    tags: [verwaltung]
    rule: Schreiben Sie so, wie Sie es dem Leser am Schalter sagen würden.
    detect: >-
      Suchen Sie „seitens“, „zwecks“, „diesbezüglich“ und „hiermit“ in Texten für Laien. Rechtlich
      vorgeschriebene Formeln sind ausgenommen.
    bad: Zwecks Terminvereinbarung wird unsererseits um Ihren Anruf gebeten.
    good: Bitte rufen Sie uns an, um einen Termin zu vereinbaren.
    severity: major
    languages: [de]

  - id: german.passiv
    same_as: strunk.active-voice
    name: Sagen, wer handelt
    category: clarity
    tags: [passiv]
    rule: Wählen Sie das Aktiv, wenn der Handelnde bekannt und wichtig ist.
    detect: >-
      Achten Sie auf Passivsätze mit „von“ oder „durch“ und auf „es wird gebeten“. Ist der
      Handelnde gleichgültig, passt das Passiv.
    bad: Vom Vorstand wurde beschlossen, dass der Beitrag erhöht wird.
    good: Der Vorstand hat beschlossen, den Beitrag zu erhöhen.
    severity: moderate
    languages: [de]

  - id: german.fuellwoerter
    same_as: williams.verbal-tics
    name: Füllwörter streichen
    category: concision
    tags: [fuellwoerter]
    rule: Streichen Sie Partikeln, die weder Sinn noch Ton verändern.
    detect: >-
      Suchen Sie Häufungen von „eigentlich“, „irgendwie“, „quasi“ und „halt“. In wörtlicher Rede
      tragen sie oft den Ton.
    bad: Die Heizung ist eigentlich quasi irgendwie schon repariert.
    good: Die Heizung ist schon repariert.
    severity: minor
    languages: [de]

  - id: german.doppelungen
    same_as: williams.redundant-modifiers
    name: Nichts doppelt sagen
    category: concision
    tags: [redundanz]
    rule: Lassen Sie Beiwörter und Vorsilben weg, die schon im Wort stecken.
    detect: >-
      Suchen Sie „neu renoviert“, „Rückantwort“ und „bereits schon“. Ein Beiwort, das
      unterscheidet, bleibt.
    bad: Ihre Rückantwort zur neu renovierten Wohnung liegt bereits schon vor.
    good: Ihre Antwort zur renovierten Wohnung liegt schon vor.
    severity: minor
    languages: [de]

  - id: german.genitivketten
    name: Genitivketten sprengen
    category: concision
    tags: [attribute]
    rule: Reihen Sie nicht ein Genitivattribut an das andere.
    detect: >-
      Achten Sie auf drei oder mehr Genitive in Folge. Amtliche Namen lassen sich nicht ändern.
    bad: Die Höhe der Kosten der Sanierung des Daches der Schule ist offen.
    good: Noch ist offen, was es kostet, das Schuldach zu sanieren.
    severity: moderate
    languages: [de]

  - id: german.anglizismen
    name: Unnötige Anglizismen meiden
    category: diction
    tags: [anglizismen]
    rule: Nehmen Sie das deutsche Wort, wenn es dasselbe sagt.
    detect: >-
      Suchen Sie Bürojargon wie „committen“, „asap“ und „Learnings“. Eingebürgerte Wörter und
      Fachbegriffe sind in Ordnung.
    bad: Bitte forwarden Sie mir asap die Learnings aus dem Call.
    good: Bitte leiten Sie mir möglichst bald die Erkenntnisse aus dem Gespräch weiter.
    severity: minor
    languages: [de]

  - id: german.hauptsache-im-hauptsatz
    same_as: williams.attention-flags
    name: Die Nachricht nicht im dass-Satz verstecken
    category: concision
    tags: [satzbau]
    rule: Machen Sie die Aussage zum Hauptsatz und streichen Sie den leeren Vorspann.
    detect: >-
      Achten Sie auf Einleitungen wie „Es ist darauf hinzuweisen, dass“. Nennt der Vorspann eine
      Quelle, hat er seinen Zweck.
    bad: Es ist darauf hinzuweisen, dass das Wasser am Montag abgestellt wird.
    good: Am Montag wird das Wasser abgestellt.
    severity: minor
    languages: [de]

  - id: german.getrennte-komposita
    name: Zusammensetzungen zusammenschreiben
    category: usage
    tags: [komposita, rechtschreibung]
    rule: Schreiben Sie zusammengesetzte Substantive in einem Wort oder mit Bindestrich.
    detect: >-
      Suchen Sie Leerzeichen nach englischem Muster mitten im Kompositum. Geschützte Eigennamen
      bleiben, wie sie sind.
    bad: Den Kunden Parkplatz finden Sie hinter dem Garten Center.
    good: Den Kundenparkplatz finden Sie hinter dem Gartencenter.
    severity: moderate
    languages: [de]

  - id: german.indirekte-rede
    name: Fremde Aussagen in den Konjunktiv setzen
    category: honesty
    tags: [konjunktiv, quellen]
    rule: Zeigen Sie mit dem Konjunktiv, wie weit eine wiedergegebene Aussage reicht.
    detect: >-
      Achten Sie auf Folgesätze im Indikativ, die wie eigene Feststellungen klingen. Nach „laut“
      und „zufolge“ ist der Indikativ richtig.
    bad: Der Wirt sagt, die Küche ist sauber. Die Kontrolle hat sich geirrt, meint er.
    good: Der Wirt sagt, die Küche sei sauber. Die Kontrolle habe sich geirrt.
    severity: moderate
    languages: [de]

  - id: german.doppelte-modalitaet
    name: Können und müssen nur einmal sagen
    category: concision
    tags: [modalverben]
    rule: Streichen Sie das Modalverb, wenn ein Substantiv oder Adjektiv dasselbe schon ausdrückt.
    detect: >-
      Suchen Sie „Möglichkeit“, „Erlaubnis“ oder „in der Lage“ zusammen mit „können“ oder
      „dürfen“. Zwei verschiedene Modalitäten dürfen nebeneinanderstehen.
    bad: Gäste haben die Erlaubnis, im Hof parken zu dürfen.
    good: Gäste dürfen im Hof parken.
    severity: minor
    languages: [de]

  - id: german.das-dass
    name: „das“ und „dass“ unterscheiden
    category: usage
    tags: [rechtschreibung]
    rule: Schreiben Sie „das“, wo „dieses“ oder „welches“ passt, und sonst „dass“.
    detect: >-
      Machen Sie nach jedem Komma die Ersatzprobe. Zitate in alter Rechtschreibung bleiben
      unverändert.
    bad: Wir hoffen, das das Paket, dass Sie bestellt haben, morgen kommt.
    good: Wir hoffen, dass das Paket, das Sie bestellt haben, morgen kommt.
    severity: moderate
    languages: [de]

  - id: german.nebensatzkomma
    name: Nebensätze mit Komma abtrennen
    category: punctuation
    tags: [komma]
    rule: >-
      Setzen Sie vor und hinter jeden Nebensatz ein Komma, aber keines hinter eine bloße Angabe am
      Satzanfang.
    detect: >-
      Suchen Sie fehlende Kommas an Nebensätzen und das englische Komma nach einer Einleitung.
      Zwischen Hauptsätzen mit „und“ ist das Komma freigestellt.
    bad: Nach dem Essen, prüfen wir ob der Ofen aus ist.
    good: Nach dem Essen prüfen wir, ob der Ofen aus ist.
    severity: moderate
    languages: [de]

  - id: german.kasus
    name: Den Fall nach der Präposition richten
    category: usage
    tags: [grammatik]
    rule: >-
      Setzen Sie in der Schriftsprache den Genitiv nach „wegen“ und den Dativ nach „gemäß“ und
      „entgegen“.
    detect: >-
      Prüfen Sie den Fall nach diesen Präpositionen. Umgangssprache und regionale Standards sind
      ausgenommen.
    bad: Wegen dem Regen fällt das Fest entgegen des Plans aus.
    good: Wegen des Regens fällt das Fest entgegen dem Plan aus.
    severity: minor
    languages: [de]

  - id: german.weil-verbstellung
    name: Nach „weil“ das Verb ans Ende
    category: usage
    tags: [satzbau]
    rule: Bauen Sie den Satz nach „weil“ und „obwohl“ als Nebensatz, oder schreiben Sie „denn“.
    detect: >-
      Achten Sie auf das gebeugte Verb an zweiter Stelle nach diesen Wörtern. In wörtlicher Rede
      ist das üblich.
    bad: Wir schließen früher, weil die Heizung ist kaputt.
    good: Wir schließen früher, weil die Heizung kaputt ist.
    severity: minor
    languages: [de]

  - id: german.subjekt-objekt
    name: Subjekt und Objekt kenntlich machen
    category: clarity
    tags: [satzbau]
    rule: Stellen Sie das Objekt nur dann voran, wenn seine Form den Fall verrät.
    detect: >-
      Suchen Sie Sätze, in denen Nominativ und Akkusativ gleich lauten und beide Seiten handeln
      könnten. Klärt ein Artikel den Fall, ist die Umstellung frei.
    bad: Die Firma verklagt die Stadt; Klägerin ist die Stadt.
    good: Die Stadt verklagt die Firma.
    severity: moderate
    languages: [de]
