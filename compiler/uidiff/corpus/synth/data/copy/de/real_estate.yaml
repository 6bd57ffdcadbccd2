# An estate agency. The format is described in copy.py.
brands: [Giebel & Grund, Saalbach Immo, Wohnlotse Elm]
about:
  - Wir vermitteln Häuser und Eigentumswohnungen in Stadt und Umland, seit über zwanzig Jahren.
nav: [Immobilien, Verkaufen, Bewertung, Neubau, Ratgeber]
actions: [Immobilie finden, Wert ermitteln]
item_action: Zum Exposé
search: Ort oder Postleitzahl
notices:
  - Offene Besichtigung im Mühlenquartier am Sonntag ab 11 Uhr
heroes:
  - Ankommen und bleiben | Wir kennen die Straßen, die Schulwege und die Häuser, die bald frei werden.
  - Was ist Ihr Haus heute wert? | Unsere Einschätzung beruht auf echten Verkäufen in Ihrer Nachbarschaft.
  - Ein Zimmer mehr, bitte | Mit einem Suchauftrag sehen Sie neue Angebote vor allen anderen.
item_headings: [Neu im Angebot]
categories: [Wohnungen, Häuser, Neubau, Grundstücke]
items:
  - Altbau am Stadtpark | Drei Zimmer mit Stuck, Dielen und Südbalkon. | Wohnungen | 94 m² | interior | 380000-470000
  - Reihenhaus mit Garten | Ruhige Spielstraße, die Grundschule liegt um die Ecke. | Häuser | 5 Zimmer | house | 450000-560000
  - Penthouse am Kanal | Erstbezug mit Dachterrasse, Aufzug und Wärmepumpe. | Neubau | Klasse A+ | apartments | 690000-850000
  - Bauplatz am Waldrand | Voll erschlossen und ohne Bindung an einen Bauträger. | Grundstücke | 640 m² | forest | 150000-210000
  - Apartment in Uninähe | Vermietet, mit Einbauküche und eigenem Kellerraum. | Wohnungen | 31 m² | city | 120000-160000
  - Resthof mit Scheune | Fachwerk mit neuem Dach und angrenzender Weide. | Häuser | Baujahr 1904 | fields | 340000-440000
features:
  - Unterlagen komplett | Grundbuchauszug und Energieausweis liegen zur Besichtigung bereit. | file
  - Einzeltermine | Sie sehen sich in Ruhe um, ohne Gedränge. | key
  - Bis zur Übergabe | Wir begleiten Sie zum Notar und lesen die Zähler ab. | check
articles:
  - Den Energieausweis richtig lesen | Was die Klassen über Ihre künftigen Heizkosten verraten. | document
  - Preise im Umland ziehen wieder an | Besonders gefragt sind Orte mit eigenem Bahnanschluss. | chart
  - Worauf Sie beim Hausgeld achten sollten | Eine zu kleine Rücklage kann später teuer werden. | apartments
stories:
  - head: Abschied vom Elternhaus | Drei Geschwister verkaufen nach fünfzig Jahren das Haus ihrer Kindheit. | house
    body:
      - Drei Preisvorstellungen | Jeder hatte eine andere Summe im Kopf. Erst der gemeinsame Rundgang vom Keller bis zum Dach brachte eine Zahl, die alle mittragen konnten.
      - Der Apfelbaum bleibt | Den Zuschlag bekam eine junge Familie aus dem Nachbarort. Bei der Übergabe erklärte die älteste Schwester noch, wann der Boskoop geschnitten wird.
stats:
  - 1.450 | Verkaufte Objekte
  - 58 | Tage bis Verkauf
  - 23 | Jahre vor Ort
metrics: [Objekte, Besichtigungen, Suchaufträge, Notartermine]
quotes:
  - Auch den feuchten Keller hat man uns offen gezeigt.
  - Nach sechs Wochen saßen wir schon beim Notar.
faq:
  - Wer zahlt die Provision? | Bei uns tragen Käufer und Verkäufer je die Hälfte.
  - Brauche ich eine Finanzierungszusage? | Erst wenn wir das Objekt für Sie reservieren sollen.
  - Darf ein Gutachter mitkommen? | Gern, dafür vereinbaren wir einen zweiten Termin.
steps:
  - Wünsche nennen | Lage, Größe und Budget genügen für den Anfang.
  - Besichtigen | Auch abends oder am Samstag.
  - Beurkunden | Den Vertragsentwurf gehen wir vorher gemeinsam durch.
forms:
  - Bewertung anfordern | Beschreiben Sie Lage, Baujahr und Wohnfläche, wir melden uns morgen.
plans:
  - Abrechnung | Für Selbstverwalter
  - Verwaltung | Für eine vermietete Wohnung
  - Sorglos | Für ganze Mietshäuser
perks: [Nebenkostenabrechnung, Prüfung der Mieteingänge, Handwerkerservice, Neuvermietung]
roles: [Objektberatung, Wertermittlung]
