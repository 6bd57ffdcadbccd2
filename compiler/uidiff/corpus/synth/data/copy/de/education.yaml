# An adult education centre. The format is described in copy.py.
brands: [Lernhaus Erlenau, Kolleg am Wall, Abendwerk]
about:
  - Wir bieten Erwachsenen Abendkurse und Bildungsurlaube, in der Altstadt und online.
nav: [Kurse, Bildungsurlaub, Prüfungen, Beratung, Lernorte]
actions: [Kurs finden, Programm ansehen]
item_action: Platz buchen
search: Thema oder Kursnummer
notices:
  - Die Anmeldung für das Frühjahrssemester ist geöffnet
heroes:
  - Nach Feierabend etwas Neues | Lernen Sie in kleinen Gruppen, ohne Noten und nah an Ihrem Alltag.
  - Fünf Tage für Ihren Kopf | Nutzen Sie Ihren Bildungsurlaub, beim Antrag an den Arbeitgeber helfen wir.
  - Der Abschluss ist noch drin | Unsere Lehrgänge passen auch neben Schichtdienst und Familie in die Woche.
item_headings: [Kurse mit freien Plätzen]
categories: [Sprachen, Beruf, Kultur, Gesundheit]
items:
  - Italienisch A1 | Bestellen, nach dem Weg fragen und die Antwort verstehen. | Sprachen | 12 Abende | books | 110-150
  - Buchführung kompakt | Vom ersten Beleg bis zum einfachen Jahresabschluss. | Beruf | 5 Tage | chart | 260-380
  - Programmieren mit Python | Lästige Büroaufgaben mit eigenen kleinen Skripten erledigen. | Beruf | Online | code | 180-260
  - Fotografieren bei Nacht | Mit Stativ und langer Belichtung durch den Hafen. | Kultur | Samstags | camera | 45-75
  - Rückenfit | Kräftigung für alle, die den Tag über sitzen. | Gesundheit | 10 Termine | sport | 70-100
  - Töpfern an der Scheibe | Die erste eigene Schale drehen, glasieren und brennen. | Kultur | Wochenende | bowl | 90-130
price_unit: pro Kurs
features:
  - Kleine Gruppen | Bei höchstens zwölf Teilnehmenden kommen alle zu Wort. | users
  - Faire Gebühren | Studierende und Arbeitsuchende zahlen bei uns die Hälfte. | tag
  - Zentral gelegen | Vom Bahnhof sind es fünf Minuten, alle Räume sind stufenlos erreichbar. | pin
articles:
  - Bildungsurlaub beantragen in drei Schritten | Welche Fristen gelten und was Ihr Betrieb von Ihnen braucht. | document
  - Vokabeln behalten mit zehn Minuten am Tag | Eine Dozentin erklärt, warum Pausen beim Lernen helfen. | books
  - Neue Lehrküche im Hinterhaus eröffnet | An sechs Kochinseln starten im März die ersten Kurse. | dish
stories:
  - head: Mit 47 noch einmal zur Prüfung | Eine Lagerarbeiterin holt abends ihren Realschulabschluss nach. | person
    body:
      - Angst vor Brüchen | Am ersten Abend wäre sie an der Tür fast umgekehrt. Dann merkte sie, dass auch die anderen seit Jahrzehnten kein Mathebuch geöffnet hatten, und blieb.
      - Das Zeugnis am Kühlschrank | Zwei Jahre lang machte sie die Hausaufgaben gemeinsam mit ihrem Sohn. Im August beginnt sie eine Umschulung zur Speditionskauffrau, in ihrem alten Betrieb.
stats:
  - 860 | Kurse im Jahr
  - 190 | Lehrkräfte
  - 92 % | Bestehen die Prüfung
metrics: [Anmeldungen, Laufende Kurse, Freie Plätze, Zertifikate]
quotes:
  - Nach zwei Semestern habe ich in Bologna zum ersten Mal frei geplaudert.
  - Hier ist keine Frage peinlich, das hatte ich in der Schule nie.
faq:
  - Welche Stufe passt zu mir? | Unser kostenloser Einstufungstest dauert etwa zwanzig Minuten.
  - Kann ich zurücktreten? | Bis sieben Tage vor Kursbeginn erstatten wir die volle Gebühr.
  - Bekomme ich eine Bescheinigung? | Ja, wenn Sie mindestens achtzig Prozent der Termine besucht haben.
steps:
  - Kurs wählen | Suchen Sie nach Thema, Wochentag oder Lernort.
  - Anmelden | Die Bestätigung mit Raumnummer kommt per E-Mail.
  - Mitmachen | Wir buchen erst nach dem ersten Termin ab.
forms:
  - Beratung anfragen | Schreiben Sie uns Ihr Ziel, wir suchen den passenden Kurs heraus.
plans:
  - Hörerkarte | Für Vorträge am Abend
  - Kurskarte | Für einen festen Wochentermin
  - Lernpass | Für alle mit vielen Interessen
perks: [Freier Eintritt zu Vorträgen, Frühere Anmeldung, Lehrbücher inklusive, Einzelberatung]
roles: [Programmleitung, Lehrkraft]
