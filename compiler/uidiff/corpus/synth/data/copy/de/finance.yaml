# A cooperative bank. The format is described in copy.py.
brands: [Elmtaler Bank, Bankhaus Rautner, Nordlanz Bank]
about:
  - Als Genossenschaftsbank begleiten wir Menschen und Betriebe der Region beim Zahlen, Sparen und Bauen.
nav: [Produkte, Privatkunden, Firmenkunden, Banking, Filialen]
actions: [Konto eröffnen, Beratung buchen]
item_action: Zu den Konditionen
search: Produkt oder Frage suchen
notices:
  - "Vorsicht vor falschen Anrufen: Wir fragen nie nach Ihrer TAN"
heroes:
  - Ihr Geld bleibt in der Region | Aus Ihren Einlagen werden Kredite für Häuser und Werkstätten nebenan.
  - Ein Konto, das mitrechnet | Sehen Sie sofort, was nach Miete und Abschlägen übrig bleibt.
  - Der Weg ins eigene Haus | Wir rechnen ehrlich durch, welche Rate zu Ihrem Leben passt.
item_headings: [Konten und mehr]
categories: [Konten, Sparen, Kredite, Vorsorge]
items:
  - Girokonto Direkt | Mit Debitkarte und Überweisungen in Echtzeit. | Konten | Online eröffnen | card
  - Junges Konto | Für Schule, Ausbildung und Studium ohne Grundpreis. | Konten | Bis 27 Jahre | phone
  - Tagesgeld | Ihre Rücklage bleibt jeden Tag verfügbar. | Sparen | 2,1 % p. a. | coins
  - Fondssparplan | Monatlich breit gestreut anlegen, Kurse können schwanken. | Sparen | Ab 25 € | chart
  - Baufinanzierung | Fester Zins und jährliche Sondertilgung ohne Aufpreis. | Kredite | Bis 20 Jahre | house
  - Privatrente | Beiträge anpassen, wenn sich Ihr Leben ändert. | Vorsorge | Flexibel | person
features:
  - Einlagen geschützt | Für Ihr Guthaben gilt die gesetzliche Einlagensicherung. | shield
  - Feste Ansprechperson | Sie erreichen Ihre Beratung direkt, ohne Warteschleife. | user
  - Karte im Griff | Sperren Sie Ihre Karte mit einem Tipp in der App. | lock
articles:
  - Wie groß sollte der Notgroschen sein? | Drei Monatsausgaben sind für viele Haushalte ein guter Anfang. | coins
  - Freistellungsauftrag vor Jahresende prüfen | So verteilen Sie Ihren Pauschbetrag sinnvoll auf mehrere Konten. | document
  - Diese Nebenkosten kommen beim Hauskauf dazu | Notar, Grundbuch und Steuer gehören von Anfang an ins Budget. | house
stories:
  - head: Eine Gesellin übernimmt die Backstube | Wie eine Nachfolge mit wenig Eigenkapital gelang. | cake
    body:
      - Zahlen auf dem Mehltisch | Das erste Gespräch fand morgens um sechs im Betrieb statt. Gemeinsam gingen wir drei Jahresabschlüsse durch und planten den neuen Ofen gleich mit ein.
      - Luft im ersten Jahr | Ein Förderdarlehen mit tilgungsfreiem Start schloss die Lücke. Alle elf Beschäftigten sind geblieben, und im Herbst kommt ein Auszubildender dazu.
stats:
  - 41.000 | Mitglieder
  - 17 | Filialen
  - 1898 | Gegründet
metrics: [Überweisungen, Daueraufträge, Kartenzahlungen, Neue Konten]
quotes:
  - Der Kontowechsel lief, ohne dass ich einen Brief schreiben musste.
  - Unsere Beraterin riet vom zu teuren Haus ab. Zum Glück.
faq:
  - Karte verloren, was nun? | Sperren Sie sie sofort in der App oder telefonisch.
  - Wie ändere ich mein Limit? | Im Online-Banking unter Einstellungen, bestätigt mit einer Freigabe.
  - Wie werde ich Mitglied? | Sie zeichnen mindestens einen Geschäftsanteil und erhalten Stimmrecht.
steps:
  - Antrag ausfüllen | Das dauert online etwa acht Minuten.
  - Identität bestätigen | Per Video oder mit Ausweis in der Filiale.
  - Konto umziehen | Wir informieren Arbeitgeber und Zahlungspartner für Sie.
forms:
  - Gespräch vereinbaren | Wir beraten Sie in der Filiale, am Telefon oder per Video.
plans:
  - Direkt | Für alle, die online buchen
  - Klassik | Mit Service am Schalter
  - Premium | Für Vielreisende
perks: [Debitkarte, Echtzeitüberweisungen, Kreditkarte, Reiseversicherung]
roles: [Kundenberatung, Filialleitung]
