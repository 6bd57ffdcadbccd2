# Invoicing software for small firms. The format is described in copy.py.
brands: [Facturelle, Comptilo, Devizen Pro]
about:
  - Logiciel de devis, de facturation et de suivi de trésorerie conçu pour les indépendants et les TPE.
nav: [Fonctions, Métiers, Intégrations, Clients, Guides]
actions: [Essai gratuit, Voir la démo]
item_action: Découvrir
search: Chercher dans les guides
notices:
  - "Nouveau : recevez les factures électroniques de vos fournisseurs"
heroes:
  - Facturez en deux minutes, relances comprises | Du devis signé au virement reçu, tout s’enchaîne sans la moindre ressaisie.
  - Votre comptable va vous adorer | Justificatifs classés, TVA calculée et écritures prêtes à chaque fin de mois.
  - Sachez où vous en serez en mars | Votre prévision de trésorerie se met à jour à chaque mouvement bancaire.
item_headings: [Tous les modules]
categories: [Ventes, Achats, Trésorerie, Comptabilité]
items:
  - Devis en ligne | Vos clients signent et versent l’acompte depuis leur téléphone. | Ventes | Signature incluse | document | 9-18
  - Notes de frais | Photographiez le ticket, le montant et la TVA sont reconnus. | Achats | Sur mobile | phone | 6-14
  - Rapprochement bancaire | Chaque virement retrouve tout seul la facture correspondante. | Trésorerie | Quotidien | card | 10-22
  - Relances automatiques | Trois rappels courtois, envoyés au rythme que vous fixez. | Ventes | Personnalisable | laptop | 7-15
  - Prévisionnel | Simulez une embauche ou un achat avant de vous engager. | Trésorerie | Sur 12 mois | chart | 15-32
  - Passerelle cabinet | Transmet vos écritures et vos pièces à votre expert-comptable. | Comptabilité | Export FEC | network | 8-16
price_unit: HT par mois
features:
  - Mentions à jour | Vos modèles suivent la réglementation sans que vous ayez à y penser. | check
  - Hébergé en France | Vos pièces sont chiffrées et archivées pendant dix ans. | lock
  - Assistance à Nantes | Des spécialistes de la gestion vous répondent six jours sur sept. | chat
articles:
  - "Facturation électronique : par où commencer ? | Le calendrier, les formats et trois vérifications à faire dans votre fichier clients. | document"
  - Relancer un impayé sans froisser son client | Nos modèles de messages, du simple rappel à la mise en demeure. | coins
  - Le tableau de bord affiche désormais vos marges | Comparez vos prestations et repérez celles qui vous coûtent du temps. | chart
stories:
  - head: Comment une menuiserie a réduit ses retards de paiement | Le carnet de commandes était plein, mais le compte restait dans le rouge. | team
    body:
      - Des factures du dimanche | Le gérant s’occupait des papiers une fois par mois, sur la table de la cuisine. Les acomptes étaient rarement réclamés et personne ne savait vraiment quels chantiers avaient déjà été réglés.
      - Trente jours de gagnés | La facture part maintenant le soir de la pose, avec un lien de paiement. Le délai moyen est tombé de cinquante-deux à vingt et un jours, et le découvert a disparu.
stats:
  - 38 000 | Entreprises
  - 99,9 % | Disponibilité
  - 6 h | Gagnées par mois
metrics: [Factures émises, Devis signés, Relances, Clients actifs]
quotes:
  - Ma déclaration de TVA me prenait la matinée, elle tient dans une pause café.
  - Je n’osais pas relancer. Le logiciel le fait, et les clients paient.
faq:
  - Est-ce adapté aux micro-entreprises ? | Oui, la franchise de TVA et le suivi des plafonds sont prévus.
  - Puis-je garder ma numérotation ? | Indiquez votre dernier numéro de facture, la série reprend à la suite.
  - Comment récupérer mes données ? | Une archive complète se télécharge à tout moment depuis vos paramètres.
steps:
  - Saisissez votre SIRET | Les coordonnées de votre entreprise se remplissent automatiquement.
  - Reliez votre banque | La connexion sécurisée ne sert qu’à lire vos opérations.
  - Envoyez un devis | Vous êtes prévenu dès que votre client l’ouvre.
forms:
  - Demander une démonstration | Décrivez votre activité, nous vous montrons l’outil en vingt minutes.
plans:
  - Solo | Pour démarrer son activité
  - Équipe | Pour les TPE avec salariés
  - Cabinet | Pour gérer plusieurs sociétés
perks: [Factures illimitées, Synchronisation bancaire, Accès comptable, API et connecteurs]
roles: [Responsable produit, Analyste de données]
