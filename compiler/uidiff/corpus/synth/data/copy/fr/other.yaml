# A food aid charity. The format is described in copy.py.
brands: [Le Panier Commun, Tablée Solidaire, Les Glaneurs d’Ici]
about:
  - Association qui collecte les invendus et les redistribue aux habitants en difficulté.
nav: [Nos actions, Être aidé, Bénévolat, Faire un don, L’association]
actions: [Je donne, Devenir bénévole]
item_action: Participer
search: Une action, une antenne
notices:
  - Grande collecte les 28 et 29 novembre, rejoignez-nous
heroes:
  - Bien manger ne devrait pas être un luxe | Chaque semaine, deux mille foyers remplissent leur panier chez nous.
  - Rien ne se jette, tout se partage | Les invendus du matin sont sur une table le soir même.
  - Vous avez deux heures ? | Il y a toujours des cagettes à trier et un café à servir.
item_headings: [Nos actions]
categories: [Collecte, Distribution, Ateliers, Jardins]
items:
  - Ramasse du matin | Nos camions passent dans les commerces partenaires. | Collecte | 6 jours sur 7 | car
  - Glanage aux champs | Nous cueillons ce que les maraîchers ne vendront pas. | Collecte | En saison | fields
  - Épicerie solidaire | Chacun choisit ses produits pour une petite participation. | Distribution | Sur dossier | bag
  - Paniers étudiants | Des produits frais distribués sur le campus. | Distribution | Le jeudi | books
  - Cuisine partagée | On prépare ensemble un repas, puis on le mange. | Ateliers | Gratuit | dish
  - Potager du quartier | Vingt parcelles cultivées au pied des immeubles. | Jardins | Ouvert à tous | plant
features:
  - Accueil sans jugement | Un bénévole vous reçoit en toute confidentialité. | heart
  - Des produits frais | Fruits et légumes composent la moitié des paniers. | leaf
  - Comptes publiés | Ils sont certifiés et consultables chaque année. | file
articles:
  - Quarante tonnes réunies en un week-end | Merci aux six cents bénévoles de la collecte. | team
  - Un camion frigorifique financé par vos dons | Il desservira douze villages dès janvier. | car
  - Trois recettes pour sauver le pain rassis | Les idées de notre atelier du mardi. | cake
stories:
  - head: Des deux côtés du comptoir | Accueillie il y a trois ans, elle tient aujourd’hui l’épicerie. | person
    body:
      - Pousser la porte | Après son licenciement, elle est passée trois fois devant le local sans entrer. On lui a offert un café avant de lui demander son nom.
      - Rendre la pareille | Elle a retrouvé un emploi, mais garde ses samedis pour l’association. Elle repère tout de suite ceux qui hésitent sur le trottoir.
stats:
  - 2 000 | Foyers aidés
  - 340 | Bénévoles
  - 410 t | Sauvées par an
metrics: [Paniers, Bénévoles, Collectes, Donateurs]
quotes:
  - Ici, je fais mes courses comme tout le monde.
  - Mon pain du soir ne finit plus à la poubelle.
faq:
  - Comment obtenir une aide ? | Venez à une permanence, nous ferons le point ensemble.
  - Mon don est-il déductible ? | Oui, un reçu fiscal vous est envoyé.
  - Quels produits apporter ? | Conserves, huile et produits d’hygiène non entamés.
steps:
  - Faites-vous connaître | Indiquez vos disponibilités et votre quartier.
  - Essayez une matinée | Un bénévole expérimenté vous accompagne.
  - Trouvez votre rythme | Chaque semaine ou de temps en temps.
forms:
  - Proposer mon aide | Du temps, des denrées ou un local ? Dites-nous tout.
plans:
  - Cabas | Un panier par mois
  - Cagette | Pour soutenir une famille
  - Tablée | Pour financer un atelier
perks: [Reçu fiscal, Lettre aux donateurs, Visite de l’entrepôt, Repas annuel]
roles: [Responsable d’antenne, Bénévole d’accueil]
