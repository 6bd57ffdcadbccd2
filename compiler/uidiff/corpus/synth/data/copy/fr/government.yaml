# A town hall. The format is described in copy.py.
brands: [Ville de Valcerise, Montaubrac, Saint-Aubrin]
about:
  - Le site officiel de la mairie réunit vos démarches, les décisions du conseil et la vie des quartiers.
nav: [Démarches, La mairie, Enfance, Cadre de vie, Solidarité]
actions: [Prendre rendez-vous, Signaler un problème]
item_action: Faire la demande
search: Rechercher une démarche
notices:
  - Les inscriptions scolaires sont ouvertes jusqu’au 31 mars
heroes:
  - Votre mairie, à toute heure | Effectuez vos démarches en ligne et suivez leur avancement depuis chez vous.
  - Vos idées font la ville | Votez pour les projets du budget participatif dans votre quartier.
  - "Vous venez d’emménager ? | École, déchets, stationnement : tout pour bien vous installer."
item_headings: [Démarches fréquentes]
categories: [État civil, Famille, Urbanisme, Voirie]
items:
  - Acte de naissance | Demandez une copie intégrale ou un extrait. | État civil | Gratuit | document
  - Carte d’identité | Remplissez la pré-demande avant de venir au guichet. | État civil | Sur rendez-vous | card
  - Inscription à la cantine | Le tarif dépend de votre quotient familial. | Famille | En ligne | dish
  - Déclaration de travaux | Pour une clôture, une façade ou un abri. | Urbanisme | Délai d’un mois | house
  - Stationnement résident | Garez-vous à tarif réduit dans votre secteur. | Voirie | Valable un an | car
  - Retrait des encombrants | Nos agents passent devant chez vous sur inscription. | Voirie | Le jeudi | chair
features:
  - Un guichet unique | Un seul accueil pour l’état civil, l’école et les élections. | home
  - Suivi en ligne | Un message vous prévient à chaque étape du dossier. | bell
  - Aide au numérique | Un conseiller vous accompagne gratuitement à la médiathèque. | users
articles:
  - Le conseil municipal adopte le budget | Les taux restent stables et deux écoles seront rénovées. | landmark
  - Travaux rue des Vanniers jusqu’en juin | Le réseau d’eau est remplacé, les commerces restent ouverts. | city
  - Des composteurs distribués samedi au marché | Munissez-vous d’un justificatif de domicile pour retirer le vôtre. | plant
stories:
  - head: Les cours d’école passent au vert | Trois établissements ont troqué leur bitume contre des arbres cet été. | forest
    body:
      - Dessinées par les élèves | Les classes ont travaillé six mois avec le service des espaces verts. Elles ont demandé de l’ombre, un potager et un coin tranquille pour lire.
      - Ouvertes le samedi | Dès le mois de mai, les habitants pourront en profiter le week-end. Les quatre dernières écoles de la commune seront aménagées d’ici deux ans.
stats:
  - 34 800 | Habitants
  - 85 | Démarches en ligne
  - 260 | Associations
metrics: [Demandes, Rendez-vous, Signalements, Actes délivrés]
quotes:
  - J’ai inscrit mes deux enfants à la cantine en cinq minutes.
  - Le lampadaire signalé lundi était réparé le jeudi.
faq:
  - Comment s’inscrire pour voter ? | En ligne ou en mairie, avec une pièce d’identité et un justificatif.
  - Peut-on louer une salle ? | Oui, déposez votre demande au moins un mois avant.
  - Les conseils sont-ils publics ? | Chacun peut y assister ou les suivre en direct.
steps:
  - Connectez-vous | Un seul compte suffit pour tout le foyer.
  - Déposez le dossier | Une photo lisible des justificatifs suffit.
  - Recevez la réponse | Elle arrive dans votre espace personnel.
forms:
  - Écrire à la mairie | Votre message sera transmis au service compétent sous deux jours.
plans:
  - Pass Jeune | Pour les moins de 26 ans
  - Pass Ville | Pour les équipements municipaux
  - Pass Famille | Pour tout le foyer
perks: [Prêts à la médiathèque, Entrée au musée, Accès à la piscine, Stages de vacances]
roles: [Responsable de l’accueil, Urbaniste]
