# A regional daily newspaper. The format is described in copy.py.
brands: [Erlenauer Bote, Weserland-Kurier, Tagblatt am Elm]
about:
  - Die unabhängige Tageszeitung für Stadt und Landkreis berichtet aus Rathaus, Wirtschaft, Kultur und Vereinen.
nav: [Kolumnen, Lokales, Politik, Wirtschaft, Sport, Kultur]
actions: [Jetzt abonnieren, E-Paper lesen]
item_action: Zur Kolumne
search: Thema oder Ort suchen
notices:
  - "Liveticker: Der Kreistag stimmt heute über den Haushalt ab"
heroes:
  - Wissen, was vor der Haustür passiert | Unsere Redaktion sitzt in jeder Ratssitzung und fragt nach, wenn Zahlen nicht stimmen.
  - Die Zeitung von morgen schon heute | Ab 20 Uhr steht die komplette Ausgabe mit allen Lokalteilen bereit.
  - Was wird aus der Innenstadt? | Unsere Serie begleitet ein Jahr lang Händler, Vermieter und neue Ideen.
item_headings: [Kolumnen und Serien]
categories: [Lokales, Wirtschaft, Sport, Kultur]
items:
  - Rathausflur | Was beschlossen wurde und worüber man lieber geschwiegen hat. | Lokales | Dienstags | landmark
  - Soll und Haben | Mieten, Löhne und Strompreise, für die Region nachgerechnet. | Wirtschaft | Mittwochs | coins
  - Dritte Halbzeit | Geschichten von den Ascheplätzen zwischen Kreisklasse und Oberliga. | Sport | Montags | sport
  - Parkett links | Premieren und Konzerte, besprochen ohne falsche Rücksicht. | Kultur | Freitags | stage
  - Gleis drei | Eine Pendlerin notiert, was sie im Regionalexpress erlebt. | Lokales | Alle zwei Wochen | train
  - Hofgespräch | Landwirte erzählen von Ernte, Preisen und der Nachfolge. | Wirtschaft | Monatlich | fields
features:
  - Vor Ort recherchiert | Sechs Lokalredaktionen kennen die Menschen hinter den Meldungen. | pin
  - Zwei Quellen | Wir prüfen jede Nachricht und machen Korrekturen deutlich sichtbar. | check
  - Ihr Ort zuerst | Wählen Sie Ihre Gemeinde und erhalten Sie passende Eilmeldungen. | bell
articles:
  - Kanalbrücke bleibt bis zum Herbst gesperrt | Gutachter fanden weitere Risse, Pendler müssen elf Kilometer Umweg einplanen. | car
  - Stadtrat gibt grünes Licht für 240 Wohnungen | Auf dem alten Güterbahnhof soll jede dritte Wohnung gefördert werden. | apartments
  - Handballerinnen steigen in letzter Sekunde auf | Ein Siebenmeter entscheidet das Derby vor 1.400 Zuschauern in der Kreissporthalle. | sport
  - Gießerei sichert Standort bis Ende des Jahrzehnts | Betriebsrat und Geschäftsführung einigen sich nach einer langen Verhandlungsnacht. | factory
  - Trockener Mai setzt der Gerste zu | Der Kreisbauernverband rechnet auf sandigen Böden mit einem Fünftel weniger Ertrag. | fields
  - Stadttheater zieht für zwei Jahre ins Depot | Während der Sanierung wird zwischen alten Straßenbahngleisen weitergespielt. | stage
stories:
  - head: Ein Dorf kauft seine letzte Kneipe | Weil sich kein Pächter fand, gründeten 180 Einwohner kurzerhand eine Genossenschaft. | house
    body:
      - Zettel an der Tür | Als die Wirtin nach vierzig Jahren aufhörte, verloren Chor, Feuerwehr und Skatrunde auf einen Schlag ihren Treffpunkt. Zur ersten Versammlung im Gerätehaus kamen so viele, dass die Stühle nicht reichten.
      - Zapfen nach Dienstplan | Seit April ist an vier Abenden geöffnet, hinter dem Tresen stehen Freiwillige. Gewinn erwartet niemand. Der Vorstand wäre zufrieden, wenn es im nächsten Jahr für eine neue Heizung reicht.
stats:
  - 64.000 | Leser täglich
  - 6 | Lokalausgaben
  - 1949 | Gegründet
metrics: [Artikel, Seitenaufrufe, Neue Abos, Leserbriefe]
quotes:
  - Ohne den Lokalteil wüsste ich nicht, was der Gemeinderat eigentlich beschließt.
  - Ich wohne längst in Hamburg und lese trotzdem jeden Abend das E-Paper.
faq:
  - Meine Zeitung kam nicht. Was nun? | Melden Sie sich bis zehn Uhr, dann liefern wir am selben Tag nach.
  - Kann ich im Urlaub pausieren? | Ja, oder Sie spenden Ihre Ausgaben solange an ein Seniorenheim.
  - Wie reiche ich einen Leserbrief ein? | Schicken Sie höchstens 1.500 Zeichen mit Ihrem Namen und Wohnort.
steps:
  - Abo wählen | Digital, gedruckt oder nur am Wochenende auf Papier.
  - Ausgabe festlegen | Bestimmen Sie, welcher Lokalteil für Sie vorn steht.
  - Loslesen | Alle Artikel sind sofort nach der Bestellung freigeschaltet.
forms:
  - Hinweis an die Redaktion | Sie wissen etwas, worüber wir berichten sollten? Wir behandeln Ihre Nachricht vertraulich.
plans:
  - Online | Für den Überblick zwischendurch
  - E-Paper | Für die ganze Ausgabe am Tablet
  - Komplett | Mit gedruckter Zeitung zum Frühstück
perks: [Alle Artikel online, Morgenbriefing, Archiv seit 1949, Zustellung bis 6 Uhr]
roles: [Chefredaktion, Lokalredaktion]
