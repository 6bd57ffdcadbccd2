# A holiday operator for the French regions. The format is described in copy.py.
brands: [Chemins d’Ajonc, Escapia, La Malle Buisson]
about:
  - Agence de séjours à pied, à vélo et au fil de l’eau dans les régions de France.
nav: [Séjours, Régions, En famille, Promotions, Brochure]
actions: [Trouver un séjour, Voir les départs]
item_action: Réserver
search: Où voulez-vous partir ?
notices:
  - Les départs des ponts de mai sont ouverts
heroes:
  - Prenez les chemins de traverse | Des itinéraires tranquilles, de bonnes tables d’hôtes et vos bagages livrés à chaque étape.
  - Le dépaysement à trois heures de train | Tous nos séjours commencent dans une gare, où votre hôte vient vous chercher.
  - Cet été, suivez la marée | De criques en ports de pêche, découvrez le littoral loin des plages bondées.
item_headings: [Nos coups de cœur]
categories: [Randonnée, À vélo, Fluvial, Week-ends]
items:
  - Tour du Queyras | Mélèzes, lacs d’altitude et nuits en gîte dans les hameaux. | Randonnée | 7 jours | mountains | 740-980
  - La Loire des châteaux | De Blois à Saumur par les levées et les caves troglodytes. | À vélo | 190 km | bicycle | 650-890
  - Canal du Midi | Une pénichette sans permis pour passer les écluses en famille. | Fluvial | 7 nuits | ship | 520-820
  - Belle-Île par la côte | Le tour de l’île à pied, entre landes et falaises. | Randonnée | 5 jours | beach | 560-720
  - Vignes d’Alsace | Deux jours de villages à colombages, avec dîner chez un vigneron. | Week-ends | 2 nuits | fields | 240-360
  - Les Cévennes avec un âne | Il porte les sacs, les enfants mènent la marche. | Randonnée | 6 jours | forest | 590-780
price_unit: par personne
features:
  - Bagages transportés | Votre valise vous attend chaque soir dans la chambre suivante. | truck
  - Adresses testées | Nous avons dormi et dîné chez chacun de nos hôtes. | home
  - Paiement échelonné | Réglez votre séjour en trois fois, sans frais de dossier. | card
articles:
  - Cinq îles où oublier la voiture | De Groix à Porquerolles, on y circule à pied ou à bicyclette. | beach
  - "Première nuit en refuge, mode d’emploi | Drap de sac, lampe frontale et dîner à heure fixe : l’essentiel à savoir. | mountains"
  - Le train de nuit pour gagner les Pyrénées | Couché à Paris, on chausse ses brodequins dès huit heures le lendemain. | train
stories:
  - head: Sur l’Aubrac, le jour de la transhumance | Fin mai, les troupeaux fleuris montent à l’estive et tout le plateau les accompagne. | fields
    body:
      - Départ à l’aube | Les sonnailles réveillent le village avant cinq heures. On fixe du houx entre les cornes, on avale un café, puis la route disparaît sous une centaine de vaches qui connaissent déjà le chemin.
      - L’aligot au buron | Vingt kilomètres plus haut, la table est dressée contre le mur de basalte. L’éleveur compte ses bêtes une dernière fois et s’assoit enfin. Elles ne redescendront qu’à la mi-octobre, avec les premiers froids.
stats:
  - 160 | Itinéraires
  - 95 % | Clients satisfaits
  - 430 | Hôtes partenaires
metrics: [Réservations, Voyageurs, Départs, Devis envoyés]
quotes:
  - Les enfants ont marché six jours sans râler, ils parlent encore de l’âne.
  - Un carnet de route impeccable et des hôtes qui nous attendaient comme des amis.
faq:
  - Quel niveau faut-il ? | Chaque fiche indique le dénivelé et les heures de marche, étape par étape.
  - Peut-on partir seul ? | Oui, en petit groupe accompagné ou en liberté, avec un supplément pour la chambre.
  - Quand régler le solde ? | Un acompte confirme la réservation, le reste est dû trente jours avant le départ.
steps:
  - Choisissez un séjour | Comparez les régions, les niveaux et les dates disponibles.
  - Recevez le carnet | Cartes et bonnes adresses arrivent quinze jours avant le départ.
  - Partez léger | Nous suivons vos bagages et restons joignables tous les jours.
forms:
  - Demander un devis | Indiquez vos dates et vos envies, un conseiller vous répond sous deux jours.
plans:
  - Balade | Pour un séjour par an
  - Échappée | Pour partir à chaque saison
  - Grand Tour | Pour toute la tribu
perks: [Tarifs adhérents, Cartes offertes, Report sans frais, Assurance annulation]
roles: [Guide de randonnée, Responsable des séjours]
