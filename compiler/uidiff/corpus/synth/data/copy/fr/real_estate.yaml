# An estate agency. The format is described in copy.py.
brands: [Pierre & Perron, Agence du Lavoir, Clévane Immobilier]
about:
  - Agence indépendante spécialisée dans la vente de maisons et d’appartements en ville et alentour.
nav: [Acheter, Vendre, Estimer, Gestion, Quartiers]
actions: [Voir les biens, Estimer mon bien]
item_action: Visiter
search: Ville ou code postal
notices:
  - Portes ouvertes samedi à la résidence des Charmilles
heroes:
  - Votre prochaine adresse est ici | Nous visitons chaque bien avant de vous le proposer, cave comprise.
  - Vendez au juste prix | Notre estimation s’appuie sur les ventes réellement signées dans votre rue.
  - Un jardin à dix minutes de la gare | Créez une alerte et découvrez nos exclusivités en avant-première.
item_headings: [Nos exclusivités]
categories: [Appartements, Maisons, Neuf, Terrains]
items:
  - T3 de caractère | Parquet, moulures et balcon filant sur cour calme. | Appartements | 72 m² | interior | 250000-320000
  - Longère rénovée | Quatre chambres, un poêle et un verger clos. | Maisons | DPE C | house | 340000-430000
  - T4 avec terrasse | Dernier étage, deux parkings et frais de notaire réduits. | Neuf | Livraison en juin | apartments | 390000-480000
  - Terrain viabilisé | Plat, borné et libre de tout constructeur. | Terrains | 620 m² | fields | 75000-110000
  - Studio près des facultés | Vendu meublé, au pied du tramway. | Appartements | 23 m² | city | 90000-125000
  - Maison de pêcheur | Une courette au sud, à deux pas du port. | Maisons | 4 pièces | beach | 280000-360000
price_unit: FAI
features:
  - Dossiers complets | Diagnostics et charges vous sont remis dès la visite. | file
  - Un seul interlocuteur | La même personne vous suit jusqu’à l’acte de vente. | user
  - Visites en soirée | Nous ouvrons les portes après votre journée de travail. | key
articles:
  - Ce que le DPE change à votre achat | Comment chiffrer les travaux avant de faire une offre. | document
  - Les prix se stabilisent dans le centre | Les petites surfaces restent les plus recherchées ce trimestre. | chart
  - "Copropriété : trois documents à lire absolument | Les procès-verbaux d’assemblée en disent plus que l’annonce. | apartments"
stories:
  - head: Ils ont acheté l’ancienne école | Deux familles se partagent un bâtiment resté vide dix ans. | house
    body:
      - Trop grand pour un seul | Personne ne voulait de ces trois cents mètres carrés. Nous avons présenté l’un à l’autre deux couples qui cherchaient dans le même village.
      - Le préau en commun | Un géomètre a divisé les lieux et les travaux ont duré un an. Chacun a son entrée, mais on dîne ensemble sous le tilleul.
stats:
  - 980 | Biens vendus
  - 61 | Jours pour vendre
  - 3 | Agences
metrics: [Mandats, Visites, Offres reçues, Compromis]
quotes:
  - On nous a signalé les défauts avant même les qualités.
  - Appartement vendu en cinq semaines, au prix de l’estimation.
faq:
  - Les honoraires sont-ils compris ? | Oui, seuls les frais de notaire s’ajoutent au prix affiché.
  - Puis-je me rétracter ? | Vous disposez de dix jours après la notification du compromis.
  - L’estimation est-elle payante ? | Non, et elle ne vous engage à rien.
steps:
  - Décrivez votre projet | Quartier, surface et budget guident notre sélection.
  - Visitez | Revenez avec un artisan si besoin.
  - Signez | Nous préparons le dossier avec votre notaire.
forms:
  - Demander une estimation | Indiquez l’adresse et la surface, nous vous rappelons dès demain.
plans:
  - Essentiel | Pour déléguer les loyers
  - Confort | Pour une gestion complète
  - Sérénité | Pour plusieurs logements
perks: [Envoi des quittances, Suivi des travaux, États des lieux, Garantie des loyers]
roles: [Gestionnaire de biens, Juriste]
