name: Français
direction: ltr
script: latin
currency: {pattern: "{} €", per_dollar: 0.92}
thousands: "\u00a0"
decimal: ","
date: "{day} {month} {year}"
months: [janv., févr., mars, avr., mai, juin, juil., août, sept., oct., nov., déc.]
weekdays: [lun., mar., mer., jeu., ven., sam., dim.]
people: [Maëlle Kervadec, Thibault Roussenac, Inès Belkadir, Augustin Ferrandel, Solène Vaudrier, Yanis Morlaine,
  Capucine Delorges, Bastien Chauvrel, Aïcha Lantenay, Rémi Pradelles, Océane Tissandre, Gaspard Neuvial]
places: [Saint-Aubrin, Port-Lannec, Valcerise, Montaubrac, Brézy-sur-Loire, Les Aulnières]
streets: [14 rue des Vanniers, 82 avenue des Charmilles, 3 quai de la Corderie]
companies: [Orvélia, Calmadis, Brévane, Soltéra, Nivelys, Ardexo]
words:
  home: Accueil
  about: À propos
  contact: Contact
  help: Aide
  blog: Blog
  careers: Recrutement
  privacy: Confidentialité
  terms: Mentions légales
  accessibility: Accessibilité
  company: Entreprise
  resources: Ressources
  rights: Tous droits réservés.
  menu: Menu
  sign_in: Connexion
  sign_up: Créer un compte
  welcome: Heureux de vous revoir
  password: Mot de passe
  forgot: Mot de passe oublié ?
  remember: Se souvenir de moi
  account: Mon compte
  settings: Paramètres
  notifications: Notifications
  profile: Profil
  search: Rechercher
  results: Résultats
  filters: Filtres
  sort: Trier par
  newest: Récents
  popular: Populaire
  featured: À la une
  new: Nouveau
  all: Tout
  view_all: Tout voir
  learn_more: En savoir plus
  read_more: Lire la suite
  previous: Précédent
  next: Suivant
  save: Enregistrer
  cancel: Annuler
  send: Envoyer
  share: Partager
  follow: Suivre
  edit: Modifier
  export: Exporter
  reset: Réinitialiser
  continue: Continuer
  name: Nom
  email: E-mail
  phone: Téléphone
  address: Adresse
  message: Message
  date: Date
  location: Lieu
  category: Catégorie
  price: Prix
  total: Total
  summary: Récapitulatif
  status: Statut
  active: Actif
  pending: En attente
  done: Terminé
  rating: Note
  reviews: Avis
  details: Détails
  overview: Aperçu
  dashboard: Tableau de bord
  reports: Rapports
  activity: Activité récente
  this_month: Ce mois-ci
  versus: sur un mois
  progress: Progression
  calendar: Calendrier
  events: Prochains rendez-vous
  hours: Horaires
  latest: Actualités
  most_read: Les plus lus
  related: À découvrir aussi
  contents: Sur cette page
  minutes: '{} min de lecture'
  discussions: Discussions
  new_topic: Nouveau sujet
  replies: Réponses
  views: Vues
  members: Membres
  pricing: Tarifs
  pricing_title: La formule qui vous convient
  pricing_lead: Commencez par l’essentiel. Nos formules sont sans engagement et modifiables à tout moment.
  monthly: Mensuel
  yearly: Annuel
  per_month: /mois
  choose: Choisir
  why: Nos engagements
  how: Comment ça marche
  faq: Questions fréquentes
  testimonials: Vos témoignages
  team: Notre équipe
  partners: Nos partenaires
  need_help: Besoin d’aide ?
  help_lead: Notre équipe répond en général sous un jour ouvré. Écrivez-nous, nous saurons vous orienter.
  newsletter: Gardons le contact
  newsletter_lead: Une lettre par mois avec l’essentiel de notre actualité. Désinscription en un clic.
  subscribe: S’abonner
  consent: J’accepte les conditions et la politique de confidentialité.
