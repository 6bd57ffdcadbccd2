# An animal shelter. The format is described in copy.py.
brands: [Tierheim Erlenau, Pfotenhof Elm, Tierhilfe Wessel]
about:
  - Unser gemeinnütziger Verein versorgt Fundtiere aus dem Landkreis und sucht ihnen ein Zuhause.
nav: [Angebote, Vermittlung, Spenden, Ehrenamt, Der Verein]
actions: [Jetzt spenden, Tiere kennenlernen]
item_action: Mehr dazu
search: Tier oder Thema suchen
notices:
  - Wir brauchen dringend Pflegestellen für junge Katzen
heroes:
  - Hier wartet jemand auf Sie | Rund hundert Hunde, Katzen und Kaninchen suchen ihre Menschen.
  - Eine Stunde Gassi hilft schon | Schenken Sie unseren Hunden einen Nachmittag außerhalb des Zwingers.
  - Auch graue Schnauzen wollen heim | Bei alten Tieren beteiligen wir uns an den Arztkosten.
item_headings: [So helfen wir]
categories: [Vermittlung, Mitmachen, Beratung, Notfälle]
items:
  - Hundevermittlung | Mehrere Treffen und ein Probetag vor dem Einzug. | Vermittlung | Mit Termin | pet
  - Pflegestelle werden | Ein Zuhause auf Zeit, das Futter stellen wir. | Mitmachen | Ab 4 Wochen | house
  - Gassigruppe | Nach einer Einweisung geht es in den Stadtwald. | Mitmachen | Ab 18 Jahren | forest
  - Kinder lesen Katzen vor | Scheue Tiere gewöhnen sich an ruhige Stimmen. | Mitmachen | Mittwochs | books
  - Verhaltenssprechstunde | Rat bei Bellen, Angst und Ärger im Revier. | Beratung | Kostenlos | team
  - Fundtiernotdienst | Wir holen verletzte Tiere ab und versorgen sie. | Notfälle | Tag und Nacht | medical
features:
  - Gründlich untersucht | Jedes Tier zieht geimpft und gechippt bei Ihnen ein. | check
  - Ehrlich beraten | Wir erzählen auch von den schwierigen Seiten. | chat
  - Spenden kommen an | Unseren Kassenbericht können alle einsehen. | heart
articles:
  - So kommt Ihr Hund ruhig durch Silvester | Rollläden, Radio und ein sicherer Rückzugsort helfen. | pet
  - Das neue Katzenhaus ist bezugsfertig | Sechs helle Zimmer mit Auslauf ersetzen die Container. | house
  - Igel gefunden, was nun? | Woran Sie erkennen, ob er wirklich Hilfe braucht. | forest
stories:
  - head: Bruno zieht nach 900 Tagen aus | Unser treuester Bewohner hat ein eigenes Sofa. | pet
    body:
      - "Immer übersehen | Groß, schwarz und am Gitter laut: Die meisten gingen an ihm vorbei. Ein pensionierter Briefträger blieb stehen und kam dann jeden Morgen wieder."
      - Der Probetag | Nach drei Monaten durfte Bruno mit nach Hause. Am Abend kam ein Foto vom schlafenden Hund, dazu die Frage nach dem Vertrag.
stats:
  - 540 | Vermittelt im Jahr
  - 85 | Ehrenamtliche
  - 1962 | Gegründet
metrics: [Aufnahmen, Vermittlungen, Patenschaften, Anfragen]
quotes:
  - Man hat uns den passenden Hund gezeigt, nicht den niedlichsten.
  - Die Gassirunde ist der beste Termin meiner Woche.
faq:
  - Wofür ist die Schutzgebühr? | Sie deckt einen Teil von Impfung und Kastration.
  - Nehmen Sie Sachspenden an? | Gern Futter, Handtücher und waschbare Decken.
  - Bekomme ich eine Spendenquittung? | Ja, wir verschicken sie gesammelt im Februar.
steps:
  - Auskunft ausfüllen | Erzählen Sie uns von Ihrem Alltag.
  - Kennenlernen | Besuchen Sie das Tier mehrmals.
  - Einziehen | Auch danach beraten wir Sie weiter.
forms:
  - Ich möchte helfen | Schreiben Sie uns, wann Sie Zeit haben und was Ihnen liegt.
plans:
  - Futterpate | Füllt einen Napf
  - Tierpate | Versorgt ein Tier
  - Hofpate | Trägt auch Operationen mit
perks: [Patenurkunde, Post vom Schützling, Besuchszeiten für Paten, Einladung zum Hoffest]
roles: [Tierpflege, Vereinsvorstand]
