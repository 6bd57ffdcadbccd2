# An online shop for home goods. The format is described in copy.py.
brands: [Heimwinkel, Stube & Zarge, Wohnkontor Elm]
about:
  - Wir verkaufen Möbel, Leuchten und Haushaltswaren aus kleinen Werkstätten, die auch nach Jahren noch Ersatzteile liefern.
nav: [Sortiment, Neuheiten, Räume, Geschenke, Restposten]
actions: [Jetzt stöbern, Zu den Angeboten]
item_action: In den Warenkorb
search: Artikel oder Nummer suchen
notices:
  - Bis Sonntag liefern wir alle Leuchten versandkostenfrei
heroes:
  - Einmal kaufen, lange behalten | Massives Holz, ehrliche Verarbeitung und Schrauben, die sich wieder lösen lassen.
  - Licht für lange Abende | Unsere neuen Leseleuchten sind stufenlos dimmbar und ab sofort auf Lager.
  - Platz ist in der kleinsten Küche | Durchdachte Helfer für alle, die auf sechs Quadratmetern gern groß kochen.
item_headings: [Oft gekauft]
categories: [Möbel, Leuchten, Küche, Balkon]
items:
  - Stuhl Arvid | Aus geölter Eiche, mit handgeflochtener Sitzfläche und Filzgleitern. | Möbel | Massivholz | chair | 160-240
  - Tischleuchte Runa | Mundgeblasenes Opalglas auf einem schweren Fuß aus Messing. | Leuchten | Dimmbar | lamp | 90-150
  - Steinzeugschale Salzbrand | Im Westerwald gedreht, geeignet für Backofen und Spülmaschine. | Küche | 24 cm | bowl | 24-42
  - Isolierflasche Förde | Hält Tee zwölf Stunden heiß und bleibt im Ranzen dicht. | Küche | 0,75 Liter | bottle | 22-36
  - Pflanzkübel Terra | Frostfester Ton mit Untersetzer, groß genug für einen Olivenbaum. | Balkon | Winterhart | plant | 35-65
  - Sofa Lotte | Zweisitzer mit Federkern und abnehmbarem Bezug aus Schurwolle. | Möbel | 164 cm breit | interior | 890-1400
price_unit: inkl. MwSt.
features:
  - Kauf auf Rechnung | Sie zahlen erst, wenn alles ausgepackt ist und gefällt. | card
  - 60 Tage Rückgabe | Das Etikett liegt bei, große Möbel holen wir wieder ab. | refresh
  - Schnell verschickt | Lagerware verlässt unser Haus bei Bestellung bis 14 Uhr noch heute. | truck
articles:
  - So verschwinden Wasserflecken vom Eichentisch | Mit Schleifvlies, etwas Öl und einer Viertelstunde Zeit wird die Platte wieder schön. | interior
  - Wie viel Lumen braucht ein Esstisch? | Eine kleine Rechenhilfe für Helligkeit, Lichtfarbe und die richtige Höhe. | lamp
  - Diese Kräuter gedeihen auch auf dem Nordbalkon | Minze, Kerbel und Bärlauch kommen mit erstaunlich wenig Sonne aus. | plant
stories:
  - head: Zu Besuch in der Stuhlwerkstatt | In Ostwestfalen baut ein Familienbetrieb seit drei Generationen fast dasselbe Modell. | chair
    body:
      - Erst einmal warten | Zwei Jahre liegt das Holz unter dem Vordach, bevor es eine Säge sieht. Die Meisterin prüft jede Bohle selbst und sortiert aus, was sich später in einer geheizten Wohnung verziehen könnte.
      - Hundert Meter Kordel | Für die Sitzfläche braucht ein geübter Flechter knapp zwei Stunden. Ist sie nach zwanzig Jahren durchgesessen, kommt der Stuhl einfach zurück und wird am selben Tisch neu bespannt.
stats:
  - 3.200 | Artikel auf Lager
  - 74 | Werkstätten
  - 4,8 | Sterne im Schnitt
metrics: [Bestellungen, Pakete, Retouren, Neukunden]
quotes:
  - Gut verpackt, ganz ohne Plastik, und die Spedition kam auf die Minute.
  - Nach sechs Jahren bekam ich noch ein Ersatzglas für meine Lampe.
faq:
  - Liefern Sie an Abholstationen? | Ja, alle Pakete bis zehn Kilogramm. Möbel bringt die Spedition nach Absprache.
  - Gibt es Stoffmuster? | Wir schicken Ihnen bis zu fünf Muster kostenlos nach Hause.
  - Wann erhalte ich meine Erstattung? | Spätestens fünf Werktage, nachdem Ihre Rücksendung bei uns eingegangen ist.
steps:
  - Aussuchen | Maße und Lieferzeit stehen direkt bei jedem Artikel.
  - Bestellen | Zahlen Sie per Rechnung, Lastschrift oder Karte.
  - Auspacken | Am Vortag nennen wir Ihnen das Zeitfenster der Zustellung.
forms:
  - Frage zur Bestellung | Nennen Sie uns bitte Ihre Bestellnummer, dann können wir gleich nachsehen.
plans:
  - Basis | Für gelegentliche Einkäufe
  - Stammkunde | Für alle, die gerade einrichten
  - Gewerbe | Für Büros und Ferienwohnungen
perks: [Kostenloser Versand, Früher Zugang zu Aktionen, Verlängerte Garantie, Aufbauservice]
roles: [Einkauf, Lagerleitung]
