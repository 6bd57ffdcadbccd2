# An inn with regional cooking. The format is described in copy.py.
brands: [Zum Erlenwirt, Gasthaus Kornrad, Wirtshaus Rösle]
about:
  - Unser Gasthaus kocht schwäbisch, mit Zutaten von Höfen aus der Nachbarschaft.
nav: [Speisekarte, Mittagstisch, Biergarten, Feiern, Gutscheine]
actions: [Tisch reservieren, Zur Karte]
item_action: Bestellen
search: Gericht suchen
notices:
  - Ab Martini gibt es Gans, bitte zwei Tage vorher bestellen
heroes:
  - Hier wird noch geschabt | Unsere Spätzle kommen vom Brett und die Soße köchelt seit gestern.
  - Feierabend unter Kastanien | Sobald die Sonne scheint, öffnen wir den Garten hinterm Haus.
  - Sonntags gibt es Braten | Bringen Sie die Familie mit, wir stellen die Schüsseln auf den Tisch.
item_headings: [Aus unserer Küche]
categories: [Suppen, Hauptgerichte, Süßes, Getränke]
items:
  - Flädlesuppe | Kräftige Rinderbrühe mit Pfannkuchenstreifen und frischem Schnittlauch. | Suppen | Hausgemacht | bowl | 6-8
  - Zwiebelrostbraten | Vom Weiderind, mit Trollingersoße und handgeschabten Spätzle. | Hauptgerichte | 220 g | dish | 27-33
  - Kässpätzle | Mit Bergkäse, Schmelzzwiebeln und einem kleinen Blattsalat. | Hauptgerichte | Vegetarisch | bowl | 14-18
  - Dinnete mit Speck | Knuspriger Fladen mit Sauerrahm und jungem Lauch. | Hauptgerichte | Aus dem Holzofen | pizza | 11-14
  - Ofenschlupfer | Warmer Auflauf aus Hefezopf und Äpfeln mit Vanillesoße. | Süßes | Mit Mandeln | cake | 7-10
  - Streuobstschorle | Naturtrüb, gepresst aus den Äpfeln unserer eigenen Wiese. | Getränke | 0,5 Liter | drink | 4-6
features:
  - Kurze Wege | Fleisch, Eier und Linsen kommen von der Alb. | leaf
  - Platz zum Feiern | In unserer Scheune sitzen bis zu achtzig Gäste. | users
  - Auch zum Mitnehmen | Alle Gerichte füllen wir gern in Pfandschalen ab. | box
articles:
  - Der erste Spargel ist da | Bis Johanni servieren wir ihn mit Kratzete und Butter. | dish
  - So gelingt schwäbischer Kartoffelsalat | Warme Brühe und eine Stunde Geduld sind das Geheimnis. | bowl
  - Mostfest am letzten Samstag im September | Wir pressen im Hof, dazu gibt es Zwiebelkuchen. | drink
stories:
  - head: Donnerstag ist Maultaschentag | Sechshundert Stück entstehen, bevor der erste Gast kommt. | dish
    body:
      - Vier Meter Teig | Um sieben liegt die erste Bahn auf dem Tisch. Die Seniorchefin verstreicht Brät und Spinat, gewogen hat sie die Zutaten noch nie.
      - Brühe oder Pfanne | Mittags schwimmen sie in der Suppe, abends werden sie mit Ei geröstet. Was besser schmeckt, klärt der Stammtisch seit dreißig Jahren vergeblich.
stats:
  - 1911 | In Familienhand seit
  - 14 | Partnerhöfe
  - 120 | Plätze im Garten
metrics: [Reservierungen, Gäste, Bestellungen, Gutscheine]
quotes:
  - Der Rostbraten ist jeden Umweg von der Autobahn wert.
  - Die Kinder bekamen Spätzle mit Soß, bis sie satt waren.
faq:
  - Gibt es vegane Gerichte? | Ja, mindestens zwei stehen immer auf der Karte.
  - Sind Hunde erlaubt? | Gern, ein Wassernapf steht am Eingang bereit.
  - Wie lange gibt es warme Küche? | Bis 21 Uhr, danach servieren wir Vesper.
steps:
  - Gerichte wählen | Die Tageskarte steht ab zehn Uhr online.
  - Uhrzeit angeben | Wir kochen passend zu Ihrer Ankunft.
  - Abholen | Ihre Bestellung wartet heiß an der Theke.
forms:
  - Feier anfragen | Nennen Sie uns Anlass, Datum und Gästezahl für einen Menüvorschlag.
plans:
  - Mittagsgast | Einmal pro Woche
  - Stammgast | Für drei Mittage pro Woche
  - Kostgänger | Für jeden Werktag
perks: [Tagesgericht mit Salat, Kaffee danach, Fester Tisch, Lieferung ins Büro]
roles: [Küchenleitung, Servicekraft]
