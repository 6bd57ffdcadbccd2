# A regional daily newspaper. The format is described in copy.py.
brands: [L’Écho des Aulnes, La Vigie du Val, Le Petit Ligérin]
about:
  - Quotidien régional indépendant, nous couvrons la vie des communes, l’économie, le sport et la culture.
nav: [Chroniques, Ma commune, Économie, Sports, Culture, Faits divers]
actions: [Je m’abonne, Lire le journal]
item_action: Lire la chronique
search: Un sujet, une commune
notices:
  - "En direct : le département placé en vigilance orange crues"
heroes:
  - L’actualité commence au bout de votre rue | Nos journalistes suivent les conseils municipaux, les audiences et les matchs du dimanche.
  - Le journal de demain dès ce soir | Feuilletez votre édition locale à partir de 22 heures, sur tous vos écrans.
  - Où va l’eau de nos rivières ? | Six mois d’enquête auprès des agriculteurs, des industriels et des élus du bassin.
item_headings: [Nos rendez-vous]
categories: [Local, Économie, Sports, Culture]
items:
  - Couloirs de mairie | Les décisions du conseil et ce qui se murmure après. | Local | Le mardi | landmark
  - Le porte-monnaie | Loyers, carburant et salaires passés à la calculette. | Économie | Le jeudi | coins
  - Main courante | Le rugby des villages, raconté depuis la buvette. | Sports | Le lundi | sport
  - Strapontin | Les spectacles de la semaine, vus et jugés sans complaisance. | Culture | Le vendredi | stage
  - Jour de marché | Un producteur, son étal et les comptes de sa ferme. | Économie | Le samedi | fields
  - Marque-page | Les libraires du département défendent leur roman du moment. | Culture | Le dimanche | books
features:
  - Sur le terrain | Huit agences locales et des correspondants dans chaque canton. | pin
  - Des faits vérifiés | Nous recoupons nos informations et signalons toutes nos corrections. | check
  - Alertes sur mesure | Choisissez vos communes et ne recevez que ce qui vous concerne. | bell
articles:
  - La ligne de TER rouvrira à la rentrée | Après trois ans de travaux, huit allers-retours quotidiens desserviront la vallée. | train
  - La maternité obtient un sursis de deux ans | L’arrivée de deux praticiens éloigne la fermeture redoutée par les élus. | medical
  - "Gel tardif : les vignerons font leurs comptes | Un tiers des bourgeons seraient perdus sur les parcelles les plus basses. | fields"
  - Les basketteuses s’offrent une place en finale | Menées de douze points à la pause, elles ont renversé le leader. | sport
  - L’ancienne filature accueillera quatre-vingts logements | Le chantier débutera en mars et conservera la grande cheminée de brique. | apartments
  - La papeterie reprise par ses propres salariés | Le tribunal de commerce valide le projet de coopérative et sauve cent emplois. | factory
stories:
  - head: Le village qui a retrouvé son boulanger | Sans commerce depuis six ans, la commune a racheté le fournil et passé une annonce. | house
    body:
      - Douze kilomètres pour une baguette | Les plus âgés dépendaient d’un voisin ou d’un distributeur souvent en panne. Le conseil municipal a fini par voter les travaux, à une voix près, sans savoir si quelqu’un se présenterait.
      - La file du dimanche | Un ancien routier reconverti a rallumé le four en octobre. Il espérait cent clients par jour, il en sert le double. Sur la place, on reparle déjà de rouvrir le café.
stats:
  - 180 000 | Lecteurs par jour
  - 8 | Éditions locales
  - 1944 | Premier numéro
metrics: [Articles publiés, Pages vues, Abonnés, Commentaires]
quotes:
  - Sans vos comptes rendus, personne ne saurait ce que vote l’intercommunalité.
  - Installée à Lyon, je lis toujours la page de mon village en premier.
faq:
  - Comment annoncer un événement ? | Transmettez-le à votre agence locale au moins cinq jours à l’avance.
  - Puis-je suspendre la livraison ? | Oui, ou faire suivre le journal sur votre lieu de vacances.
  - Comment consulter les archives ? | Les abonnés peuvent rechercher dans tous les numéros, par date ou par commune.
steps:
  - Choisissez une offre | En numérique seul ou avec le journal papier.
  - Indiquez votre commune | Votre édition locale s’affiche alors en priorité.
  - Bonne lecture | Tous les articles sont accessibles dès votre inscription.
forms:
  - Alerter la rédaction | Vous avez une information à nous confier ? Le secret des sources est garanti.
plans:
  - Numérique | Pour suivre l’actualité en continu
  - Week-end | Avec le papier le samedi
  - Intégral | Pour le recevoir chaque matin
perks: [Articles en illimité, Lettre du matin, Accès aux archives, Portage à domicile]
roles: [Journaliste, Secrétaire de rédaction]
