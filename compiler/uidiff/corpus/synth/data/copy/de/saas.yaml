# Software for craft businesses. The format is described in copy.py.
brands: [Werktakt, Kolonna, Aufmaßwerk]
about:
  - Die Bürosoftware für Handwerksbetriebe verbindet Angebot, Einsatzplanung und Rechnung, am Schreibtisch wie auf der Baustelle.
nav: [Funktionen, Gewerke, Schnittstellen, Kunden, Anleitungen]
actions: [Kostenlos testen, Demo buchen]
item_action: Modul ansehen
search: Anleitungen durchsuchen
notices:
  - "Neu: E-Rechnungen empfangen und direkt dem Auftrag zuordnen"
heroes:
  - Feierabend statt Zettelwirtschaft | Stunden, Material und Fotos landen direkt im Auftrag, die Rechnung ist danach fast fertig.
  - Wer ist morgen auf welcher Baustelle? | Planen Sie Kolonnen und Fahrzeuge auf einer Tafel, die alle im Blick haben.
  - Das Angebot steht vor der Rückfahrt | Aufmaß eintippen, Positionen wählen und noch beim Kunden unterschreiben lassen.
item_headings: [Module für Ihren Betrieb]
categories: [Büro, Baustelle, Planung, Auswertung]
items:
  - Digitale Plantafel | Einsätze verschieben und dabei Urlaub und Berufsschule gleich mitsehen. | Planung | Live-Abgleich | laptop | 19-35
  - Mobile Stempeluhr | Arbeitszeit, Fahrten und Pausen mit zwei Fingertipps erfassen. | Baustelle | Auch offline | phone | 6-12
  - Angebot und Rechnung | Von der Kalkulation über Abschläge bis zur Schlussrechnung. | Büro | Mit E-Rechnung | document | 25-45
  - Bautagebuch | Fotos, Wetter und Mängel sauber nach Datum abgelegt. | Baustelle | PDF-Export | camera | 9-18
  - Nachkalkulation | Zeigt je Auftrag, wo Stunden und Material davongelaufen sind. | Auswertung | Tagesaktuell | chart | 15-29
  - Großhandelsanbindung | Holt Ihre Einkaufspreise jede Nacht in den Artikelstamm. | Büro | 60 Lieferanten | network | 12-24
price_unit: pro Monat
features:
  - Läuft im Keller | Die App speichert ohne Empfang und gleicht später alles ab. | cloud
  - Server in Deutschland | Ihre Daten liegen verschlüsselt in zwei getrennten Rechenzentren. | lock
  - Hotline ab sechs | Wir sind erreichbar, bevor Ihr erster Wagen vom Hof fährt. | phone
articles:
  - Was die E-Rechnung für kleine Betriebe ändert | Welche Formate zählen und warum ein einfaches PDF nicht mehr genügt. | document
  - So berechnen Sie Ihren Stundensatz richtig | Ein Rechenbeispiel mit Fahrzeiten, Krankheitstagen und den Kosten der Werkstatt. | chart
  - Version 5 bringt Sprachnotizen auf die Baustelle | Diktierte Berichte erscheinen als Text im Auftrag, auch bei Baulärm. | phone
stories:
  - head: Wie eine Dachdeckerei ihren Samstag zurückbekam | Vierzehn Beschäftigte, ein Schuhkarton voller Stundenzettel und eine Umstellung in drei Wochen. | team
    body:
      - Der Karton im Flur | Jeden Freitag sammelte die Chefin zerknitterte Zettel aus den Transportern ein. Was unleserlich war, wurde geschätzt, und manche Rechnung ging erst zwei Monate nach der Abnahme aus dem Haus.
      - Eine Kolonne fängt an | Zuerst stempelten nur drei Gesellen mit dem Handy. Als ihre Überstunden auf die Minute stimmten, wollten die anderen auch. Heute ist das Büro am Freitagmittag mit allem durch.
stats:
  - 6.800 | Betriebe
  - 99,9 % | Verfügbarkeit
  - 7 Std. | Pro Woche gespart
metrics: [Offene Aufträge, Angebote, Einsätze, Aktive Nutzer]
quotes:
  - Sogar unser Altgeselle nutzt die App, und der hasst sein Handy.
  - Unsere Rechnungen gehen jetzt am Tag der Abnahme raus.
faq:
  - Können wir alte Kundendaten übernehmen? | Ja, wir importieren Ihre Tabellen und prüfen sie gemeinsam auf Dubletten.
  - Bekommt das Steuerbüro einen Zugang? | Ein Lesezugang für Belege und Buchungen ist in jedem Tarif enthalten.
  - Verlängert sich der Test automatisch? | Nein, er endet nach dreißig Tagen, ohne dass Sie kündigen müssen.
steps:
  - Betrieb anlegen | Briefkopf hochladen und die Stundensätze Ihres Gewerks eintragen.
  - Team einladen | Alle erhalten einen Link zur App aufs Handy.
  - Auftrag starten | Ab jetzt sammeln sich Zeiten und Belege von selbst.
forms:
  - Vorführung vereinbaren | In dreißig Minuten spielen wir einen typischen Auftrag aus Ihrem Gewerk durch.
plans:
  - Solo | Für Selbstständige ohne Büro
  - Werkstatt | Für Teams bis fünfzehn Personen
  - Meister | Für Betriebe mit mehreren Standorten
perks: [Unbegrenzte Angebote, Mobile App, Export fürs Steuerbüro, Schulung vor Ort]
roles: [Produktleitung, Technischer Support]
