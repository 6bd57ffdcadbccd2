# A graphic design studio. The format is described in copy.py.
brands: [Studio Tessmar, Büro Punze, Atelier Haselow]
about:
  - Ein kleines Leipziger Gestaltungsbüro für Erscheinungsbilder, Bücher und Leitsysteme.
nav: [Arbeiten, Leistungen, Studio, Notizen, Auszeichnungen]
actions: [Projekt anfragen, Arbeiten ansehen]
item_action: Zum Projekt
search: Projekte durchsuchen
notices:
  - Ab Mai haben wir wieder Zeit für neue Projekte
heroes:
  - Erst lesen, dann gestalten | Wir wollen verstehen, was Sie zu sagen haben, bevor wir eine Schrift wählen.
  - Gestaltung, die lange hält | Zeichen und Bücher, die auch in zehn Jahren noch richtig aussehen.
  - Drei Leute, ein großer Tisch | Bei uns sprechen Sie direkt mit denen, die Ihren Entwurf machen.
item_headings: [Ausgewählte Arbeiten]
categories: [Marke, Buch, Raum, Digital]
items:
  - Rösterei Kesselhaus | Ein Stempelsystem für zwölf Sorten und kleine Auflagen. | Marke | Verpackung | coffee
  - Atlas der Tagebaue | Karten und Luftbilder einer Landschaft im Umbau. | Buch | 288 Seiten | books
  - Wege im Klinikum | Farben und Piktogramme führen durch neun Häuser. | Raum | Leitsystem | map
  - Spielplan der Hofbühne | Vom Plakat zur Eintrittskarte in drei Klicks. | Digital | Website | stage
  - Saftladen Saaletal | Etiketten mit Linolschnitten alter Apfelsorten. | Marke | Illustration | bottle
  - Hundert Jahre Sitzen | Ausstellungsgrafik für eine Sammlung von Werkstattstühlen. | Raum | 600 m² | chair
features:
  - Festes Honorar | Nach dem ersten Gespräch kennen Sie den Preis. | tag
  - Dabei im Druck | Wir stehen an der Maschine, wenn Ihr Bogen läuft. | layers
  - Gut lesbar | Kontraste und Schriftgrößen testen wir mit echten Lesern. | book
articles:
  - Warum wir Logos zuerst in Schwarz zeigen | Farbe lenkt ab, solange die Form nicht stimmt. | abstract
  - Fünf Papiere, die wir immer wieder nehmen | Eine Liste aus unserem überfüllten Musterschrank. | document
  - Ladenschriften im Leipziger Westen | Ein Spaziergang zu Buchstaben, die langsam verschwinden. | city
stories:
  - head: Eine Schrift fürs Stadtbad | Aus elf Buchstaben an der Fassade wurde ein Alphabet. | landmark
    body:
      - Mit Leiter und Pauspapier | Pläne gab es keine mehr, also rieben wir die Lettern direkt vom Stein ab. Alle fehlenden Zeichen leiteten wir aus ihren Rundungen her.
      - Test ohne Brille | Wer schwimmt, sieht oft unscharf. Wir hängten Entwürfe ans Becken und vergrößerten die Abstände, bis auch die Frühschwimmer alles lesen konnten.
stats:
  - 140 | Projekte
  - 36 | Bücher
  - 12 | Jahre Studio
metrics: [Projekte, Entwürfe, Anfragen, Freigaben]
quotes:
  - Sie stellten Fragen, auf die wir selbst nie gekommen wären.
  - Unser Katalog war zum ersten Mal vor der Finissage ausverkauft.
faq:
  - Wie lange dauert ein Erscheinungsbild? | Meist acht bis zwölf Wochen bis zur Übergabe.
  - Machen Sie bei Wettbewerben mit? | Ja, sofern die Entwürfe honoriert werden.
  - Bekommen wir offene Dateien? | Ja, samt Vorlagen und einer kurzen Anleitung.
steps:
  - Zuhören | Wir besuchen Sie und sehen uns um.
  - Entwerfen | Sie erhalten zwei ausgearbeitete Richtungen.
  - Umsetzen | Wir betreuen Druck und Programmierung.
forms:
  - Erzählen Sie von Ihrem Vorhaben | Ein paar Sätze zu Ziel, Termin und Budget genügen.
plans:
  - Skizze | Für kleine Anpassungen
  - Bogen | Für laufende Drucksachen
  - Auflage | Für die ganze Kommunikation
perks: [Pflege der Vorlagen, Monatliches Gespräch, Druckbetreuung, Feste Studiotage]
roles: [Kreativleitung, Reinzeichnung]
