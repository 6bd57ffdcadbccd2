name: Deutsch
direction: ltr
script: latin
currency: {pattern: "{} €", per_dollar: 0.92}
thousands: "."
decimal: ","
date: "{day}. {month} {year}"
months: [Jan., Feb., März, Apr., Mai, Juni, Juli, Aug., Sept., Okt., Nov., Dez.]
weekdays: [Mo, Di, Mi, Do, Fr, Sa, So]
people: [Henrike Saalbach, Jannik Oberwald, Derya Kaltner, Malte Rosenkötter, Frauke Lindhorst, Emre Wiesinger,
  Annika Tessmar, Korbinian Aumer, Milena Dornfeld, Torben Haselow, Svenja Brückel, Lukas Pawellek]
places: [Bad Erlenau, Tannbrück, Lindenwerda, Oberhaslau, Wesselsiel, Rautenfurt]
streets: [Am Färbergraben 14, Kornblumenweg 7, Alte Salzstraße 112]
companies: [Nordlanz, Velmatik, Kerbholt, Aurenta, Tessmark, Lumwerk]
words:
  home: Startseite
  about: Über uns
  contact: Kontakt
  help: Hilfe
  blog: Blog
  careers: Karriere
  privacy: Datenschutz
  terms: AGB
  accessibility: Barrierefreiheit
  company: Unternehmen
  resources: Service
  rights: Alle Rechte vorbehalten.
  menu: Menü
  sign_in: Anmelden
  sign_up: Registrieren
  welcome: Willkommen zurück
  password: Passwort
  forgot: Passwort vergessen?
  remember: Angemeldet bleiben
  account: Mein Konto
  settings: Einstellungen
  notifications: Mitteilungen
  profile: Profil
  search: Suchen
  results: Ergebnisse
  filters: Filter
  sort: Sortieren
  newest: Neueste
  popular: Beliebt
  featured: Empfohlen
  new: Neu
  all: Alle
  view_all: Alle ansehen
  learn_more: Mehr erfahren
  read_more: Weiterlesen
  previous: Zurück
  next: Weiter
  save: Speichern
  cancel: Abbrechen
  send: Senden
  share: Teilen
  follow: Folgen
  edit: Bearbeiten
  export: Exportieren
  reset: Zurücksetzen
  continue: Fortfahren
  name: Name
  email: E-Mail
  phone: Telefon
  address: Adresse
  message: Nachricht
  date: Datum
  location: Ort
  category: Kategorie
  price: Preis
  total: Gesamt
  summary: Zusammenfassung
  status: Status
  active: Aktiv
  pending: Offen
  done: Erledigt
  rating: Bewertung
  reviews: Bewertungen
  details: Details
  overview: Überblick
  dashboard: Dashboard
  reports: Berichte
  activity: Letzte Aktivitäten
  this_month: Dieser Monat
  versus: zum Vormonat
  progress: Fortschritt
  calendar: Kalender
  events: Nächste Termine
  hours: Öffnungszeiten
  latest: Aktuelles
  most_read: Meistgelesen
  related: Auch interessant
  contents: Auf dieser Seite
  minutes: '{} Min. Lesezeit'
  discussions: Diskussionen
  new_topic: Neues Thema
  replies: Antworten
  views: Aufrufe
  members: Mitglieder
  pricing: Preise
  pricing_title: Der passende Tarif für Sie
  pricing_lead: Starten Sie mit dem, was Sie heute brauchen. Wechseln oder kündigen können Sie monatlich.
  monthly: Monatlich
  yearly: Jährlich
  per_month: /Monat
  choose: Tarif wählen
  why: Ihre Vorteile
  how: So funktioniert es
  faq: Häufige Fragen
  testimonials: Das sagen andere
  team: Unser Team
  partners: Unsere Partner
  need_help: Noch Fragen?
  help_lead: Wir antworten in der Regel innerhalb eines Werktags. Schreiben Sie uns oder rufen Sie an.
  newsletter: Nichts mehr verpassen
  newsletter_lead: Einmal im Monat das Wichtigste per E-Mail. Sie können sich jederzeit abmelden.
  subscribe: Abonnieren
  consent: Ich akzeptiere die AGB und die Datenschutzerklärung.
