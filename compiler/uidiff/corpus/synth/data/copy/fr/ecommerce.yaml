# An online shop for refurbished electronics. The format is described in copy.py.
brands: [Second Déclic, Revolta Store, L’Établi Mobile]
about:
  - Boutique de téléphones, d’ordinateurs et de matériel photo reconditionnés dans notre atelier près d’Angers.
nav: [Produits, Arrivages, Bons plans, Reprise, Réparation]
actions: [Voir les offres, Estimer ma reprise]
item_action: Ajouter au panier
search: Un modèle, une référence
notices:
  - "Soldes d’hiver : livraison offerte en point relais jusqu’à dimanche"
heroes:
  - Comme neuf, sauf le prix | Chaque appareil est démonté, nettoyé et testé en France, puis garanti deux ans.
  - Équipez la rentrée sans vous ruiner | Des portables fiables pour le lycée et la fac, livrés prêts à l’emploi.
  - Vos tiroirs valent de l’argent | Envoyez-nous votre ancien téléphone, sa valeur sera déduite de votre commande.
item_headings: [Meilleures ventes]
categories: [Téléphones, Ordinateurs, Audio, Photo]
items:
  - Smartphone Orée 8 | Débloqué tout opérateur, avec batterie neuve et câble fourni. | Téléphones | 128 Go | phone | 240-380
  - Portable Sillage 14 | Léger, silencieux et doté d’un clavier AZERTY rétroéclairé. | Ordinateurs | Très bon état | laptop | 430-690
  - Casque Calme II | Réduction de bruit active et coussinets remplacés en atelier. | Audio | 30 h d’écoute | headphones | 85-140
  - Hybride Focale M5 | Un boîtier compact vendu avec son zoom et deux batteries. | Photo | 24 Mpx | camera | 390-620
  - Enceinte Galet | Étanche et robuste, elle vous suit de la douche au camping. | Audio | Sans fil | music | 35-65
  - Portable Arène 16 | Carte graphique dédiée et écran fluide pour jouer longtemps. | Ordinateurs | 1 To | game | 740-1100
price_unit: TTC
features:
  - Garantie deux ans | En cas de panne, nous réparons ou échangeons sous cinq jours. | shield
  - Quarante contrôles | Écran, micro, capteurs et connectique passent tous au banc d’essai. | check
  - Trente jours d’essai | Le retour est gratuit et vous n’avez rien à justifier. | refresh
articles:
  - Six réglages pour ménager votre batterie | Limiter la charge et fuir la chaleur lui font gagner une bonne année. | phone
  - Quel ordinateur choisir pour des études de droit ? | L’autonomie et le clavier comptent bien plus que la puissance du processeur. | laptop
  - Débuter en photo avec un seul objectif | Une focale fixe d’occasion reste la meilleure école pour apprendre à cadrer. | camera
stories:
  - head: Quarante-huit heures dans la vie d’un téléphone repris | Du colis ouvert le lundi à la remise en vente, visite de notre atelier. | phone
    body:
      - Effacer, puis ausculter | Avant toute chose, la mémoire est entièrement vidée. Une technicienne passe ensuite la carte sous la loupe et cherche la moindre trace d’humidité, première cause des pannes qui surviennent des mois plus tard.
      - Changer le nécessaire | Une batterie fatiguée part au recyclage, un écran intact reste en place. L’appareil tourne alors toute une nuit sur le banc de test avant de recevoir sa note et sa nouvelle boîte.
stats:
  - 92 000 | Appareils sauvés
  - 24 mois | De garantie
  - 4,7/5 | Note des clients
metrics: [Commandes, Colis expédiés, Reprises, Retours]
quotes:
  - J’ai cherché la rayure annoncée pendant dix minutes sans la trouver.
  - Un souci de micro, un appel, et le téléphone était échangé dans la semaine.
faq:
  - La batterie est-elle neuve ? | Nous la remplaçons dès que sa capacité passe sous 88 % de sa valeur d’origine.
  - Livrez-vous en Corse ? | Oui, au même tarif que sur le continent, avec deux jours de délai supplémentaires.
  - Puis-je payer en plusieurs fois ? | Le paiement par carte en trois fois est proposé à la validation du panier.
steps:
  - Choisissez l’état | Seul l’aspect change, tous nos appareils fonctionnent parfaitement.
  - Passez commande | Avant 15 h, votre colis part le jour même.
  - Renvoyez l’ancien | Glissez-le dans la même boîte, l’étiquette est fournie.
forms:
  - Contacter le service client | Précisez votre numéro de commande et le modèle, un technicien vous répondra.
plans:
  - Essentiel | Pour protéger un appareil
  - Sérénité | Pour le téléphone et l’ordinateur
  - Foyer | Pour équiper toute la famille
perks: [Livraison offerte, Diagnostic gratuit, Casse prise en charge, Appareil de prêt]
roles: [Responsable d’atelier, Spécialiste qualité]
