# A neighbourhood bistro. The format is described in copy.py.
brands: [Le Tablier Bleu, Chez Mirabeline, Bistrot des Aulnes]
about:
  - Bistrot de quartier à la cuisine de marché, où tout est préparé sur place.
nav: [La carte, Formule midi, La cave, Privatisation, À emporter]
actions: [Réserver une table, Voir l’ardoise]
item_action: Commander
search: Un plat, un vin
notices:
  - La terrasse rouvre le 2 avril, midi et soir
heroes:
  - L’ardoise change, l’appétit reste | Chaque matin, le marché décide de ce que vous mangerez à midi.
  - Ça mijote depuis l’aube | Des plats en cocotte, posés sur la table avec du pain pour saucer.
  - Déjeuner en quarante-cinq minutes | Entrée, plat et café, sans arriver en retard au bureau.
item_headings: [À l’ardoise]
categories: [Entrées, Plats, Desserts, Boissons]
items:
  - Velouté de potimarron | Éclats de châtaigne et crème crue de la ferme. | Entrées | Végétarien | bowl | 8-11
  - Œufs en meurette | Sauce au vin rouge, lardons et croûtons aillés. | Entrées | Œufs fermiers | dish | 10-13
  - Blanquette de veau | Servie en cocotte avec son riz de Camargue. | Plats | Viande française | bowl | 20-25
  - Burger au cantal | Bœuf d’Aubrac, oignons confits et frites fraîches. | Plats | 180 g | burger | 18-22
  - Tarte Tatin | Pommes longuement caramélisées, servie tiède avec sa crème. | Desserts | Fait maison | cake | 8-11
  - Pichet de gamay | Un rouge de Touraine léger, servi un peu frais. | Boissons | 50 cl | bottle | 14-19
features:
  - Tout est maison | Des fonds de sauce aux glaces, rien n’arrive tout prêt. | check
  - Produits de saison | Notre maraîchère livre trois matins par semaine. | leaf
  - Service tardif | La cuisine reste ouverte après la sortie du théâtre. | clock
articles:
  - Les saint-jacques sont de retour | Elles arrivent d’Erquy le mardi et le vendredi. | dish
  - Notre recette de riz au lait | Du lait entier, une gousse de vanille et de la patience. | bowl
  - Un vigneron de Chinon au comptoir jeudi | Cinq cuvées à goûter autour d’une planche de rillettes. | bottle
stories:
  - head: Au marché avec la cheffe | À six heures, le menu du jour n’existe pas encore. | fields
    body:
      - Le tour des étals | Elle fait un premier passage sans rien acheter. Les poireaux sont beaux, le merlu abordable, et l’ardoise s’écrit peu à peu dans sa tête.
      - Rien ne se perd | En cuisine, les arêtes partent au fumet et les fanes au potage. À onze heures, l’équipe goûte tout, debout, avant d’ouvrir la porte.
stats:
  - 42 | Couverts
  - 19 | Producteurs
  - 130 | Vins en cave
metrics: [Réservations, Couverts, Commandes, Bons cadeaux]
quotes:
  - La blanquette vaut celle de ma grand-mère, ne lui dites pas.
  - Dès la deuxième visite, on nous appelait par nos prénoms.
faq:
  - Faut-il réserver ? | Le soir, c’est conseillé. Le comptoir reste sans réservation.
  - Prenez-vous les titres-restaurant ? | Oui, du lundi au vendredi, sur place et à emporter.
  - Et en cas d’allergie ? | Prévenez-nous, la cuisine adapte la plupart des plats.
steps:
  - Consultez l’ardoise | Elle est en ligne dès dix heures.
  - Choisissez l’heure | Nous préparons votre commande au dernier moment.
  - Passez au comptoir | Vos plats vous attendent en bocaux consignés.
forms:
  - Organiser un repas | Précisez la date et le nombre de convives pour recevoir nos menus.
plans:
  - Voisin | Un déjeuner par semaine
  - Habitué | Trois midis par semaine
  - Pensionnaire | Tous les jours ouvrés
perks: [Plat du jour, Café offert, Table attitrée, Soirées dégustation]
roles: [Responsable de salle, Aide de cuisine]
