# A pump manufacturer. The format is described in copy.py.
brands: [Kerbholt Pumpen, Aumer Hydrotec, Velmatik Gruppe]
about:
  - Als Familienunternehmen fertigen wir Pumpen und Anlagen für Wasserwerke und Industrie.
nav: [Lösungen, Branchen, Service, Standorte, Presse]
actions: [Vertrieb anfragen, Lösungen ansehen]
item_action: Zum Datenblatt
search: Produkt oder Baureihe
notices:
  - Jetzt für den Ausbildungsstart im September bewerben
heroes:
  - Wir halten Wasser in Bewegung | Unsere Anlagen versorgen Städte und Werke in über vierzig Ländern.
  - Weniger Strom je Kubikmeter | Genau ausgelegte Laufräder senken Ihre Kosten über Jahrzehnte.
  - Vom Guss bis zum Prüfstand | Alle wichtigen Teile entstehen in unserem Stammwerk im Siegerland.
item_headings: [Unsere Geschäftsfelder]
categories: [Wasser, Industrie, Marine, Service]
items:
  - Brunnenpumpen | Fördern Trinkwasser zuverlässig aus großer Tiefe. | Wasser | Bis 400 m | fields
  - Druckerhöhung | Gleichmäßiger Druck bis ins oberste Stockwerk. | Wasser | Anschlussfertig | city
  - Prozesspumpen | Dichtungslos gebaut für Säuren und Laugen. | Industrie | Bis 250 °C | lab
  - Kühlkreisläufe | Komplette Stationen für Walzwerke und Gießereien. | Industrie | Nach Maß | factory
  - Ballastsysteme | Seewasserfeste Aggregate für enge Maschinenräume. | Marine | Aus Bronze | ship
  - Fernüberwachung | Sensoren melden Verschleiß, bevor die Anlage steht. | Service | Rund um die Uhr | chart
features:
  - Einzeln geprüft | Jede Pumpe verlässt das Werk mit eigenem Messprotokoll. | check
  - Teile für Jahrzehnte | Wir liefern Ersatz noch dreißig Jahre nach dem Kauf. | box
  - Schnell vor Ort | Unsere Monteure starten von achtzehn Stützpunkten. | truck
articles:
  - Neue Montagehalle nimmt den Betrieb auf | Am Stammsitz entstehen damit sechzig zusätzliche Arbeitsplätze. | factory
  - Auftragseingang wächst um sieben Prozent | Vor allem Kommunen erneuern ihre Wasserwerke. | chart
  - Unsere Auszubildenden gewinnen Landespreis | Ihr Prüfgerät ist bereits in der Fertigung im Einsatz. | team
stories:
  - head: Pumpentausch bei laufender Versorgung | Ein Wasserwerk wird erneuert, ohne dass ein Hahn trocken bleibt. | city
    body:
      - Fünf Stunden Zeit | So lange reicht nachts der Hochbehälter. Unser Team hatte deshalb jede Leitung vermessen und den Einbau im Werk zweimal geprobt.
      - Ein Fünftel gespart | Um halb fünf lief das neue Aggregat an. Seitdem braucht das Werk deutlich weniger Strom, und die Nachbarn schlafen bei offenem Fenster.
stats:
  - 1.850 | Beschäftigte
  - 43 | Exportländer
  - 1923 | Gegründet
metrics: [Aufträge, Auslieferungen, Serviceeinsätze, Prüfläufe]
quotes:
  - Das Ersatzteil für unsere Anlage von 1994 kam über Nacht.
  - Die berechneten Verbrauchswerte wurden im Betrieb sogar unterboten.
faq:
  - Warten Sie auch Fremdfabrikate? | Ja, in unseren Werkstätten und bei Ihnen vor Ort.
  - Wo finde ich die Seriennummer? | Auf dem Typenschild seitlich am Lagerträger.
  - Wie werden wir Lieferant? | Senden Sie Ihr Profil an unseren zentralen Einkauf.
steps:
  - Bedarf messen | Wir erfassen Menge, Druck und Medium.
  - Anlage auslegen | Sie erhalten Kennlinien und ein Festpreisangebot.
  - In Betrieb nehmen | Wir montieren und schulen Ihr Personal.
forms:
  - Technische Anfrage | Beschreiben Sie Ihre Förderaufgabe, unser Vertrieb meldet sich.
plans:
  - Inspektion | Für einzelne Aggregate
  - Wartung | Für Anlagen im Dauerbetrieb
  - Vollservice | Für kritische Infrastruktur
perks: [Jährliche Prüfung, Ferndiagnose, Verschleißteile inklusive, Notdienst]
roles: [Geschäftsführung, Konstruktion]
