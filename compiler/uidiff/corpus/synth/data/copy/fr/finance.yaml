# A mutual bank. The format is described in copy.py.
brands: [Banque Orvélia, Crédit des Aulnes, Caisse Brévane]
about:
  - Banque mutualiste au service des particuliers et des artisans, en agence comme sur mobile.
nav: [Nos offres, Particuliers, Professionnels, Simulateurs, Agences]
actions: [Ouvrir un compte, Simuler un prêt]
item_action: Voir l’offre
search: Une offre, une question
notices:
  - "Vigilance : nous ne demandons jamais vos codes par téléphone"
heroes:
  - Une banque qui vous appartient | Devenez sociétaire et votez chaque année les orientations de votre caisse.
  - Vos fins de mois sans surprise | L’application anticipe vos prélèvements et affiche ce qu’il vous reste.
  - Les clés de votre premier logement | Votre dossier est étudié ici, avec une réponse sous cinq jours.
item_headings: [Nos solutions]
categories: [Comptes, Épargne, Crédits, Assurances]
items:
  - Compte Quotidien | Une carte et des virements instantanés sans frais. | Comptes | Sans engagement | card
  - Compte Ado | Une première carte, avec des plafonds fixés par les parents. | Comptes | Dès 12 ans | phone
  - Livret Projets | Une épargne disponible qui finance l’économie locale. | Épargne | 2 % brut | coins
  - Assurance vie | Des supports variés, avec un risque de perte en capital. | Épargne | Dès 50 € | chart
  - Prêt immobilier | Un taux fixe et des mensualités modulables. | Crédits | Jusqu’à 25 ans | house
  - Assurance habitation | Déclarez un sinistre en quelques photos. | Assurances | Assistance incluse | apartments
features:
  - Un conseiller attitré | Vous avez sa ligne directe et il connaît vos projets. | user
  - Dépôts garantis | Votre argent bénéficie de la garantie légale des dépôts. | shield
  - Carte sous contrôle | Bloquez-la et ajustez vos plafonds en temps réel. | lock
articles:
  - Combien garder en épargne de précaution ? | Trois mois de dépenses couvrent la plupart des imprévus. | coins
  - "Calculer sa capacité d’emprunt avant de visiter | Revenus, apport et charges : la méthode en cinq minutes. | house"
  - Reconnaître un faux conseiller au téléphone | S’il vous presse de valider une opération, raccrochez. | phone
stories:
  - head: Une librairie sauvée par sa vendeuse | Récit d’une reprise financée par l’épargne du quartier. | books
    body:
      - Trois mois pour décider | Le propriétaire partait à la retraite sans successeur. Sa salariée connaissait chaque client, mais n’avait jamais lu un bilan ni demandé de crédit.
      - Un prêt sur sept ans | Nous avons bâti le prévisionnel ensemble et différé les premières échéances. Deux ans plus tard, la boutique ouvre le dimanche matin et emploie un apprenti.
stats:
  - 96 000 | Sociétaires
  - 58 | Agences
  - 1907 | Année de création
metrics: [Virements, Prélèvements, Paiements, Comptes ouverts]
quotes:
  - J’ai la même conseillère depuis huit ans, cela change tout.
  - Mes prélèvements ont été transférés sans une seule démarche.
faq:
  - Comment faire opposition ? | Depuis l’application ou par téléphone, à toute heure.
  - Où trouver mon RIB ? | Il se télécharge dans votre espace, rubrique Documents.
  - Puis-je déposer un chèque ? | Oui, en agence ou par courrier, signé au dos.
steps:
  - Remplissez le formulaire | Dix minutes et une pièce d’identité suffisent.
  - Signez en ligne | Un code reçu par SMS valide le contrat.
  - Recevez votre carte | Elle arrive sous cinq jours ouvrés.
forms:
  - Être rappelé | Indiquez votre projet et le moment qui vous arrange.
plans:
  - Essentiel | Pour les dépenses courantes
  - Confort | Pour le budget du foyer
  - Horizon | Pour voyager souvent
perks: [Carte de paiement, Virements instantanés, Retraits à l’étranger, Assurance voyage]
roles: [Analyste crédit, Responsable d’agence]
