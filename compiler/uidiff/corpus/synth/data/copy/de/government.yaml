# A town administration. The format is described in copy.py.
brands: [Stadt Tannbrück, Stadt Rautenfurt, Stadt Lindenwerda]
about:
  - Das Serviceportal der Stadtverwaltung bündelt Anträge, Termine und amtliche Bekanntmachungen.
nav: [Bürgerservice, Rathaus, Stadtrat, Bauen, Familie]
actions: [Termin vereinbaren, Mangel melden]
item_action: Zum Antrag
search: Was möchten Sie erledigen?
notices:
  - Wegen des Feiertags verschiebt sich die Müllabfuhr um einen Tag
heroes:
  - Ihr Rathaus hat online immer offen | Stellen Sie Anträge von zu Hause und verfolgen Sie den Bearbeitungsstand.
  - Neu in der Stadt? | Hier finden Sie alles von der Anmeldung bis zum Abfallkalender.
  - Reden Sie beim Marktplatz mit | Die Entwürfe für den Umbau liegen bis Ende April öffentlich aus.
item_headings: [Häufig gesucht]
categories: [Meldewesen, Verkehr, Wohnen, Familie]
items:
  - Wohnsitz anmelden | Melden Sie Ihren Einzug innerhalb von zwei Wochen. | Meldewesen | Online möglich | house
  - Personalausweis beantragen | Bringen Sie Ihr bisheriges Dokument zum Termin mit. | Meldewesen | Mit Termin | card
  - Bewohnerparkausweis | Gilt ein Jahr in der Zone Ihres Hauptwohnsitzes. | Verkehr | Sofort gültig | car
  - Sperrmüll abholen lassen | Bis zu drei Kubikmeter, zweimal im Jahr. | Wohnen | Gebührenfrei | chair
  - Kitaplatz vormerken | Wählen Sie bis zu drei Einrichtungen im Stadtgebiet. | Familie | Bis 31. Januar | team
  - Wohngeld beantragen | Zuschuss zur Miete für Haushalte mit geringem Einkommen. | Wohnen | Mit Nachweisen | apartments
features:
  - Ohne Wartemarke | Mit Termin sind Sie meist nach zehn Minuten an der Reihe. | clock
  - Sicher ausgewiesen | Nutzen Sie die Online-Funktion Ihres Personalausweises. | lock
  - Eine Nummer | Das Bürgertelefon verbindet Sie mit der zuständigen Stelle. | phone
articles:
  - Rat beschließt Neubau der Grundschule Nord | Ab übernächstem Sommer ist dort Platz für 320 Kinder. | books
  - Wahlhelferinnen und Wahlhelfer gesucht | Für die Kommunalwahl sind noch achtzig Plätze zu besetzen. | document
  - Bahnhofstraße erhält geschützte Radwege | Während der Arbeiten wird die Buslinie 4 umgeleitet. | bicycle
stories:
  - head: Dreihundert neue Bäume für die Südstadt | Das Grünflächenamt bereitet die heißesten Straßen auf trockene Sommer vor. | forest
    body:
      - Wo gepflanzt wird | Messungen zeigten im Juli bis zu sechs Grad Unterschied zum Stadtpark. Den Anfang machen deshalb die Straßen rund um Schule und Seniorenzentrum.
      - Gießpaten gesucht | Junge Bäume brauchen in den ersten Jahren wöchentlich rund hundert Liter Wasser. Wer eine Patenschaft übernimmt, erhält vom Bauhof Kanne und Gießsack.
stats:
  - 58.400 | Einwohner
  - 126 | Online-Dienste
  - 9 | Ortsteile
metrics: [Anträge, Termine, Mängelmeldungen, Bescheide]
quotes:
  - Die Ummeldung war in der Mittagspause erledigt.
  - Montag die kaputte Laterne gemeldet, Donnerstag brannte sie wieder.
faq:
  - Brauche ich einen Termin? | Für Ausweise ja, fertige Dokumente können Sie ohne Termin abholen.
  - Kann mich jemand vertreten? | In vielen Fällen genügt eine schriftliche Vollmacht.
  - Wie bezahle ich Gebühren? | Online per Lastschrift, vor Ort bar oder mit Karte.
steps:
  - Leistung wählen | Prüfen Sie, welche Unterlagen Sie benötigen.
  - Antrag senden | Laden Sie Nachweise als Foto oder PDF hoch.
  - Bescheid erhalten | Die Antwort kommt in Ihr digitales Postfach.
forms:
  - Ihr Anliegen an die Verwaltung | Wir leiten Ihre Nachricht an das zuständige Amt weiter.
plans:
  - Stadtpass | Für Bücherei und Museum
  - Stadtpass Plus | Mit Hallenbad und Freibad
  - Familienpass | Für den ganzen Haushalt
perks: [Ausleihe in der Bücherei, Eintritt ins Stadtmuseum, Städtische Bäder, Ferienprogramm]
roles: [Amtsleitung, Sachbearbeitung]
