# A forum for allotment gardeners. The format is described in copy.py.
brands: [Laubenfunk, Beetnachbarn, Parzelle Zwölf]
about:
  - Im Forum für Kleingarten und Balkon teilen Mitglieder Wissen, Saatgut und Werkzeug.
nav: [Gruppen, Forum, Tauschbörse, Treffen, Wissen]
actions: [Mitmachen, Frage stellen]
item_action: Beitreten
search: Beiträge durchsuchen
notices:
  - Das Saatgutpaket geht wieder auf Reisen, trag dich ein
heroes:
  - Frag einfach über den Zaun | Irgendwer hier hatte dieselben Läuse und weiß, was geholfen hat.
  - Erste Parzelle, keine Ahnung? | Wir begleiten dich durch dein erstes Jahr, Beet für Beet.
  - Zu viele Zucchini gibt es nicht | Tausche Ernte und Ableger mit Leuten aus deiner Nähe.
item_headings: [Aktive Gruppen]
categories: [Gemüse, Obst, Selbstbau, Natur]
items:
  - Tomatenrunde | Alte Sorten, Anzucht und der Kampf gegen Braunfäule. | Gemüse | 4.200 Mitglieder | plant
  - Einkochen und Einlegen | Rezepte für alles, was gleichzeitig reif wird. | Gemüse | Täglich aktiv | bowl
  - Baumschnitt | Zeig deinen Apfelbaum, bevor du zur Säge greifst. | Obst | Mit Fachberatung | forest
  - Laube sanieren | Dach, Dämmung und Solarstrom mit kleinem Budget. | Selbstbau | 860 Themen | house
  - Wilde Ecken | Platz für Igel, Wildbienen und Totholz. | Natur | Offene Gruppe | fields
  - Stadtbalkon | Ernten auf vier Quadratmetern im dritten Stock. | Gemüse | Für Neulinge | apartments
features:
  - Freundlicher Ton | Ehrenamtliche sorgen dafür, dass jede Frage willkommen ist. | heart
  - Ohne Werbung | Die Beiträge unserer Fördermitglieder bezahlen den Server. | shield
  - In deiner Nähe | Finde Gärten mit ähnlichem Boden und Wetter. | pin
articles:
  - Was im Februar schon auf die Fensterbank darf | Paprika ja, Tomaten warten besser noch vier Wochen. | plant
  - Eure schönsten Lauben des Jahres | Die zehn Favoriten aus unserem Fotowettbewerb. | house
  - Hundert Mitglieder testen torffreie Erde | Die Ergebnisse unterscheiden sich stärker als erwartet. | chart
stories:
  - head: Ein Wochenende gegen die Brombeeren | Auf einen Hilferuf im Forum kamen vierzehn Leute. | team
    body:
      - Irgendwo stand eine Laube | Die neue Pächterin hatte nur ein Foto gepostet. Am Samstag standen Fremde mit Astscheren, Schubkarren und einem Blech Streuselkuchen vor dem Tor.
      - Fund im Dickicht | Zum Vorschein kamen zwei Johannisbeeren und eine intakte Handpumpe. Inzwischen trifft sich die Runde jeden Monat in einem anderen Garten.
stats:
  - 28.000 | Mitglieder
  - 410.000 | Beiträge
  - 65 | Ortsgruppen
metrics: [Neue Themen, Antworten, Mitglieder, Tauschangebote]
quotes:
  - Foto hochgeladen, zehn Minuten später kannte ich den Schädling.
  - Mein halber Garten stammt aus der Tauschbörse.
faq:
  - Warum rollen meine Tomaten die Blätter ein? | Oft liegt es an Hitze oder zu viel Dünger.
  - Was hilft wirklich gegen Schnecken? | Morgens gießen, abends absammeln und Jungpflanzen mit Kragen schützen.
  - Darf ich hier Pflanzen verkaufen? | Nein, bei uns wird nur getauscht und verschenkt.
steps:
  - Profil anlegen | Ein Spitzname und deine Region genügen.
  - Garten zeigen | Stell dich mit ein paar Fotos vor.
  - Mitreden | Frag nach oder teile deine Erfahrung.
forms:
  - Schreib der Moderation | Du planst ein Treffen oder möchtest einen Beitrag melden?
plans:
  - Keimling | Für einen kleinen Beitrag
  - Staude | Für treue Mitglieder
  - Obstbaum | Für ganze Vereine
perks: [Förderabzeichen, Mehr Platz für Fotos, Aussaatkalender, Eigener Vereinsbereich]
roles: [Moderation, Fachberatung]
