# An operator of walking and cycling holidays. The format is described in copy.py.
brands: [Wanderkauz, Talwärts Reisen, Pfad & Pedal]
about:
  - Wir veranstalten Rad- und Wanderreisen mit Gepäcktransport, vom Wattenmeer bis nach Südtirol.
nav: [Reisen, Regionen, Angebote, Leihräder, Katalog]
actions: [Reise finden, Termine ansehen]
item_action: Jetzt buchen
search: Wohin soll es gehen?
notices:
  - Bis 31. Januar buchen und 8 % Frühbucherrabatt sichern
heroes:
  - Sie wandern, wir tragen den Koffer | Jeden Abend wartet Ihr Gepäck schon im nächsten Gasthof, meist gleich neben der Sauna.
  - Immer dem Fluss nach | Flache Etappen, ruhige Uferwege und genug Zeit für eine Einkehr beim Winzer.
  - Urlaub ab Bahnsteig | Alle Touren beginnen an einem Bahnhof, Ihr Auto darf also zu Hause bleiben.
item_headings: [Beliebte Touren]
categories: [Wandern, Radreisen, Rad & Schiff, Kurzurlaub]
items:
  - Vom Tegernsee nach Sterzing | Über die Alpen auf leichten Wegen, ganz ohne Matratzenlager. | Wandern | 7 Etappen | mountains | 1200-1500
  - Moselradweg ab Trier | Zwischen Steillagen und Straußwirtschaften gemütlich bis nach Koblenz rollen. | Radreisen | 205 km | bicycle | 690-900
  - Rügen und Hiddensee | Tagsüber zu den Kreidefelsen radeln, nachts an Bord schlafen. | Rad & Schiff | 8 Tage | ship | 950-1300
  - Harzer Hochmoore | Auf Bohlenwegen zum Brocken und durchs Bodetal wieder hinab. | Wandern | 5 Tage | forest | 480-640
  - Bamberger Kellertour | Ein Wochenende mit Domführung, Brotzeit und fränkischem Rauchbier. | Kurzurlaub | 2 Nächte | landmark | 220-310
  - Ostseeküste ab Lübeck | Seebäder, Backsteingotik und Fischbrötchen auf dem Weg nach Stralsund. | Radreisen | 6 Tage | beach | 720-940
price_unit: pro Person
features:
  - Gepäck reist mit | Bis 17 Uhr steht Ihr Koffer in der nächsten Unterkunft. | truck
  - Geprüfte Strecken | Jeden Weg gehen wir vor der Saison noch einmal selbst ab. | pin
  - Hilfe bei Pannen | Unser Werkstattbus ist auch sonntags binnen zwei Stunden bei Ihnen. | phone
articles:
  - Was in den Tagesrucksack gehört und was nicht | Mit unserer Packliste bleiben Sie unter fünf Kilo, Regenjacke und Brotzeit inklusive. | bag
  - Mit dem E-Bike in den Fernzug | Wann Sie reservieren sollten und wie das Umsteigen ohne Hektik gelingt. | train
  - Fünf Touren für den goldenen Oktober | Wenn im Tal der Nebel liegt, beginnt oben die schönste Wanderzeit. | mountains
stories:
  - head: Unterwegs mit dem Wegewart im Allgäu | Bevor die ersten Gäste kommen, müssen vierzig Kilometer Steige vom Winter befreit werden. | forest
    body:
      - Farbe und Säge | Um sechs Uhr früh beginnt der Aufstieg. Im Rucksack stecken zwei Dosen Lack, eine Klappsäge und neue Schrauben für die Wegweiser, die der Schnee auch in diesem Jahr wieder umgedrückt hat.
      - Die letzte Brücke | Am Tobel hat das Schmelzwasser drei Bohlen mitgenommen. Der Senn von nebenan hilft beim Tragen, und am Abend ist der Übergang wieder frei. Zu Pfingsten kann die Saison beginnen.
stats:
  - 140 | Touren im Programm
  - 96 % | Weiterempfehlung
  - 18.500 | Gäste im Jahr
metrics: [Buchungen, Anreisen, Leihräder, Anfragen]
quotes:
  - Die Wegbeschreibung war so genau, dass wir das Handy eine Woche kaum brauchten.
  - Platter Reifen bei Cochem, vierzig Minuten später saß ich wieder im Sattel.
faq:
  - Darf mein Hund mitkommen? | Auf den meisten Wanderreisen ja. Die Hotels berechnen dafür einen kleinen Aufpreis.
  - Wie schwer darf der Koffer sein? | Wir befördern pro Person ein Gepäckstück mit bis zu zwanzig Kilogramm.
  - Kann ich kostenlos umbuchen? | Bis 28 Tage vor der Anreise verlegen wir Ihren Termin ohne Gebühr.
steps:
  - Tour aussuchen | Wählen Sie Region, Schwierigkeit und Ihren Tag der Anreise.
  - Unterlagen erhalten | Karten und Kofferanhänger kommen drei Wochen vorher per Post.
  - Losziehen | Nach dem Frühstück starten Sie in Ihrem eigenen Tempo.
forms:
  - Wunschreise anfragen | Nennen Sie uns Zeitraum und Gruppengröße, wir schicken Ihnen binnen zwei Tagen einen Vorschlag.
plans:
  - Talweg | Für eine Reise im Jahr
  - Höhenweg | Für alle, die öfter aufbrechen
  - Gipfel | Für Familien und Stammgäste
perks: [Clubpreise, Wanderkarten gratis, Flexibel umbuchen, Leihrad inklusive]
roles: [Tourenplanung, Gästebetreuung]
