# An arthouse cinema with streaming. The format is described in copy.py.
brands: [Erlenau Lichtspiel, Kino Flimmerhof, Saal Sieben]
about:
  - Programmkino mit drei Sälen und einem Heimkino-Angebot für Filme abseits des Üblichen.
nav: [Programm, Vorschau, Heimkino, Filmreihen, Gutscheine]
actions: [Karten kaufen, Trailer ansehen]
item_action: Zum Film
search: Titel oder Regie
notices:
  - Dienstag ist Kinotag mit ermäßigtem Eintritt
heroes:
  - Licht aus, Handy auch | Zwei Stunden woanders sein, im roten Sessel oder auf dem Sofa.
  - Filme, über die man noch redet | Wir sehen jeden Titel selbst, bevor er ins Programm kommt.
  - Sommernächte im Innenhof | Bei Einbruch der Dunkelheit beginnt die Vorstellung, Decken liegen bereit.
item_headings: [Diese Woche neu]
categories: [Drama, Komödie, Krimi, Doku]
items:
  - Die letzte Fähre | Zwei Schwestern räumen das Haus auf der Hallig. | Drama | 108 Min. | ship | 9-13
  - Eigenbedarf für Anfänger | Eine Hausgemeinschaft erfindet ein Gespenst gegen den Vermieter. | Komödie | Ab 6 Jahren | apartments | 9-13
  - Kalter Forst | Eine Försterin findet das Auto eines Vermissten. | Krimi | Ab 16 Jahren | forest | 9-14
  - Schicht im Schacht Neun | Ehemalige Bergleute fahren ein letztes Mal ein. | Doku | 89 Min. | factory | 8-11
  - Blech und Segen | Die Dorfkapelle landet versehentlich auf einem Rockfestival. | Komödie | Vorpremiere | music | 10-14
  - Nachtzug nach Triest | Sechs Fahrgäste und ein Koffer zu viel. | Krimi | OmU | train | 9-13
price_unit: pro Karte
features:
  - Kaum Werbung | Nach drei Trailern beginnt bei uns der Film. | play
  - Im Original | Viele Titel zeigen wir mit deutschen Untertiteln. | globe
  - Gäste im Saal | Jeden Monat stellen sich Filmschaffende Ihren Fragen. | users
articles:
  - Unsere fünf Entdeckungen vom Festival | Diese Filme holen wir im Herbst ins Haus. | film
  - Stummfilmabend mit Klavier ist zurück | Die Musik entsteht live vor der Leinwand. | music
  - Neue Sessel für den großen Saal | Die alten Reihen versteigern wir am Sonntag. | chair
stories:
  - head: Der Mann hinter dem Projektor | Einmal im Monat läuft bei uns noch echter Film. | film
    body:
      - Sechs schwere Rollen | Unser Vorführer lässt jede Kopie durch die Finger gleiten und prüft die Klebestellen. Manche stammen von Kollegen, die er vor vierzig Jahren kannte.
      - Ein Punkt oben rechts | Erscheint das Zeichen, bleiben ihm Sekunden für die Überblendung. Gelungen ist der Abend, wenn unten im Saal niemand etwas bemerkt hat.
stats:
  - 320 | Filme im Jahr
  - 3 | Säle
  - 94.000 | Besuche
metrics: [Karten, Vorstellungen, Abrufe, Abos]
quotes:
  - Ich gehe hin, ohne das Programm zu lesen, und bereue es nie.
  - Endlich ein Kino, in dem alle den Abspann abwarten.
faq:
  - Kann ich Karten zurückgeben? | Bis eine Stunde vor Beginn in Ihrem Konto.
  - Gibt es Rollstuhlplätze? | In jedem Saal, die Begleitperson zahlt nichts.
  - Wie lange gilt ein Leihfilm? | Nach dem Start haben Sie 48 Stunden Zeit.
steps:
  - Film wählen | Das neue Programm erscheint jeden Montag.
  - Platz sichern | Suchen Sie Ihren Sessel im Saalplan aus.
  - Zurücklehnen | Am Einlass genügt Ihr Handy.
forms:
  - Saal mieten | Nennen Sie uns Termin, Gästezahl und Ihren Wunschfilm.
plans:
  - Sofa | Für Filme daheim
  - Parkett | Für zwei Besuche im Monat
  - Loge | Für Kino ohne Limit
perks: [Heimkino inklusive, Freie Platzwahl, Einladung zu Premieren, Begleitung gratis]
roles: [Programmleitung, Vorführtechnik]
