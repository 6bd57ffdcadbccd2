# A freight and logistics group. The format is described in copy.py.
brands: [Groupe Ardexo, Transports Neuvial, Calmadis Fret]
about:
  - Groupe familial de transport et de logistique, présent sur la route, le rail et le fleuve.
nav: [Nos métiers, Le groupe, Engagements, Implantations, Presse]
actions: [Demander une étude, Découvrir le groupe]
item_action: Voir l’activité
search: Un métier, un site
notices:
  - Notre rapport annuel de durabilité est en ligne
heroes:
  - Vos marchandises, à l’heure dite | Soixante agences relient chaque nuit vos usines à vos clients.
  - Le bon mode pour chaque kilomètre | Nous combinons train, barge et camion pour réduire vos émissions.
  - Trois générations sur la route | Un actionnariat familial qui investit dans les équipes et la durée.
item_headings: [Nos activités]
categories: [Route, Multimodal, Entreposage, Conseil]
items:
  - Messagerie palettes | Des départs quotidiens vers tous les départements. | Route | En 24 à 48 h | map
  - Livraison urbaine | Utilitaires électriques et vélos-cargos en centre-ville. | Route | 18 villes | bicycle
  - Combiné rail-route | Vos remorques voyagent de Lille à Avignon. | Multimodal | 5 trains par semaine | train
  - Fret fluvial | Des conteneurs acheminés du Havre à Paris. | Multimodal | Axe Seine | ship
  - Logistique de santé | Stockage sous température contrôlée et suivi des lots. | Entreposage | De 2 à 8 °C | medical
  - Pilotage des flux | Une équipe optimise l’ensemble de vos transports. | Conseil | Sur mesure | chart
features:
  - Moyens propres | Nos conducteurs sont salariés et formés dans notre école. | truck
  - Suivi en direct | Chaque envoi est localisé jusqu’à la signature. | pin
  - Carbone mesuré | Les émissions figurent sur chacune de vos factures. | leaf
articles:
  - Une nouvelle plateforme ouvre près d’Orléans | Le site, relié au rail, emploiera cent vingt personnes. | factory
  - Le chiffre d’affaires progresse de 6 % | Le multimodal porte la croissance de l’exercice. | chart
  - Notre école accueille sa dixième promotion | Vingt-quatre apprentis préparent le permis poids lourd. | team
stories:
  - head: Deux mille camions de moins sur l’autoroute | Un embouteilleur a basculé ses flux vers le train. | train
    body:
      - Revoir les horaires | Le train n’attend pas. Il a fallu avancer la préparation des commandes de deux heures et repenser le chargement avec les caristes de l’usine.
      - Un an plus tard | La ponctualité a gagné trois points et les émissions ont chuté. Nos conducteurs, affectés aux trajets courts, dorment chez eux tous les soirs.
stats:
  - 3 400 | Collaborateurs
  - 60 | Agences
  - 98,2 % | Livré à l’heure
metrics: [Expéditions, Palettes, Tournées, Litiges]
quotes:
  - Même en décembre, nos magasins ont été livrés à l’heure.
  - Au moindre aléa, on nous appelle avec une solution.
faq:
  - Livrez-vous hors de France ? | Oui, dans vingt-deux pays européens avec nos partenaires.
  - Y a-t-il un volume minimal ? | Non, nous enlevons dès la première palette.
  - Comment devenir sous-traitant ? | Adressez licence et attestations à notre service achats.
steps:
  - Diagnostic | Nous analysons un an de vos expéditions.
  - Ligne pilote | Le schéma est testé pendant un mois.
  - Déploiement | Un responsable de compte suit les résultats.
forms:
  - Contacter nos équipes | Décrivez vos volumes et vos destinations pour recevoir une première étude.
plans:
  - Régional | Pour des envois ponctuels
  - National | Pour des flux réguliers
  - Dédié | Pour externaliser sa logistique
perks: [Suivi des envois, Enlèvement quotidien, Bilan carbone, Stockage réservé]
roles: [Responsable d’exploitation, Analyste des flux]
