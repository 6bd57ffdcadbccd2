# An outpatient medical centre. The format is described in copy.py.
brands: [MVZ Am Lindentor, Praxis Erlenhof, Medicum Tannbrück]
about:
  - In unserem Ärztehaus arbeiten Hausärzte, Fachärztinnen und Therapeuten für Kassen- und Privatversicherte zusammen.
nav: [Leistungen, Fachbereiche, Sprechzeiten, Rezepte, Anfahrt]
actions: [Termin buchen, Rezept bestellen]
item_action: Termin wählen
search: Beschwerde oder Fachgebiet
notices:
  - Grippeimpfung mittwochs von 14 bis 17 Uhr ohne Termin
heroes:
  - Gut versorgt unter einem Dach | Vom Blutbild bis zur Physiotherapie liegt alles nur eine Etage entfernt.
  - Wir hören erst einmal zu | Für das erste Gespräch planen wir eine halbe Stunde ein.
  - Heute krank, heute dran | Unsere Akutsprechstunde ist werktags ab acht Uhr für Sie da.
item_headings: [Unsere Leistungen]
categories: [Hausarzt, Diagnostik, Orthopädie, Kinder]
items:
  - Check-up ab 35 | Blutwerte, Blutdruck und ein Gespräch über Ihre Risiken. | Hausarzt | Kassenleistung | medical
  - Videosprechstunde | Befunde besprechen, ohne im Wartezimmer zu sitzen. | Hausarzt | Online | laptop
  - Langzeit-EKG | Ein kleines Gerät zeichnet Ihren Herzschlag im Alltag auf. | Diagnostik | 24 Stunden | chart
  - Laboruntersuchung | Morgens Blut abnehmen, meist abends das Ergebnis. | Diagnostik | Ab 7.30 Uhr | lab
  - Sportsprechstunde | Hilfe bei Beschwerden an Knie, Schulter und Sehnen. | Orthopädie | Donnerstags | sport
  - Vorsorge für Kinder | Alle U-Untersuchungen mit Blick in den Impfpass. | Kinder | 45 Minuten | person
features:
  - Eine Akte | Alle Behandelnden kennen Ihre Befunde und Medikamente. | file
  - Lange geöffnet | Dienstags und donnerstags behandeln wir bis 20 Uhr. | clock
  - Hausbesuche | Wer nicht zu uns kommen kann, wird daheim versorgt. | home
articles:
  - Blutdruck zu Hause richtig messen | Fünf Minuten Ruhe und die passende Manschette machen den Unterschied. | medical
  - Was nach einem Zeckenstich zu tun ist | So entfernen Sie das Tier und beobachten die Stelle. | forest
  - Neue Kinderärztin verstärkt unser Team | Ab April nehmen wir wieder Familien neu auf. | team
stories:
  - head: Unterwegs mit der Versorgungsassistentin | Jeden Vormittag besucht sie Menschen in den umliegenden Dörfern. | car
    body:
      - Acht Adressen bis Mittag | Im Kofferraum liegen Verbandszeug, Messgeräte und ein Tablet. Sie prüft Wunden, nimmt Blut ab und schaut nebenbei, ob genug zu trinken im Haus ist.
      - Die Ärztin am Bildschirm | Ist etwas unklar, schaltet sie die Praxis per Video dazu. Vielen Hochbetagten erspart das eine anstrengende Fahrt und manchmal auch das Krankenhaus.
stats:
  - 18 | Ärztinnen und Ärzte
  - 7 | Fachbereiche
  - 14 Min. | Mittlere Wartezeit
metrics: [Termine, Rezepte, Befunde, Impfungen]
quotes:
  - Endlich hat mir jemand meine Werte verständlich erklärt.
  - Untersuchung und Röntgen waren an einem Vormittag erledigt.
faq:
  - Brauche ich eine Überweisung? | Meist nicht, wir sagen es Ihnen bei der Terminvergabe.
  - Was soll ich mitbringen? | Gesundheitskarte, Medikationsplan und vorhandene Arztbriefe.
  - Wer hilft am Wochenende? | Der ärztliche Bereitschaftsdienst, bei Lebensgefahr der Notruf 112.
steps:
  - Termin wählen | Buchen Sie online oder am Telefon.
  - Bogen ausfüllen | Ihre Vorgeschichte können Sie zu Hause eintragen.
  - Vorbeikommen | Melden Sie sich am Empfang im Erdgeschoss.
forms:
  - Rückruf anfordern | Nennen Sie kurz Ihr Anliegen. Bitte nutzen Sie das Formular nicht im Notfall.
plans:
  - Aktiv | Zum Training nach der Therapie
  - Vital | Für regelmäßige Vorsorge
  - Rundum | Mit persönlicher Begleitung
perks: [Medizinisches Gerätetraining, Rückenkurse, Ernährungsberatung, Jährlicher Leistungstest]
roles: [Ärztliche Leitung, Pflegefachkraft]
