# A vocational training centre. The format is described in copy.py.
brands: [Institut Varenne, Campus Établi, Forméa Loire]
about:
  - Centre de formation pour adultes, nous préparons à des métiers qui recrutent dans la région.
nav: [Formations, Alternance, Financement, Campus, Entreprises]
actions: [Candidater, Voir le catalogue]
item_action: S’inscrire
search: Un métier, un diplôme
notices:
  - Portes ouvertes le samedi 14 mars, de 9 h à 17 h
heroes:
  - Changez de métier, pas de région | Des parcours courts, en atelier et en entreprise, avec un diplôme à la clé.
  - Apprenez en faisant | Dès la première semaine, vous travaillez sur de vraies commandes.
  - Votre expérience vaut un diplôme | Nous vous accompagnons du premier dossier jusqu’au passage devant le jury.
item_headings: [Prochaines sessions]
categories: [Numérique, Artisanat, Gestion, Santé]
items:
  - Développement web | Concevez une application complète et mettez-la en ligne. | Numérique | 7 mois | code
  - CAP Pâtissier | Pâtes, crèmes et entremets dans notre laboratoire. | Artisanat | En alternance | cake
  - Gestion de la paie | Bulletins, congés et déclarations sociales sur cas réels. | Gestion | À distance | document
  - Secrétariat médical | Accueil des patients, dossiers et vocabulaire du soin. | Santé | Niveau bac | medical
  - Mécanique cycle | Diagnostiquez et réparez vélos classiques et électriques. | Artisanat | 420 heures | bicycle
  - Réseaux informatiques | Installez et dépannez le parc d’une petite entreprise. | Numérique | Bac + 2 | network
features:
  - Formateurs en activité | Ils exercent encore le métier qu’ils vous enseignent. | briefcase
  - Aide au financement | Nous montons avec vous le dossier de prise en charge. | file
  - Petites promotions | Douze stagiaires au plus, chacun à son poste de travail. | users
articles:
  - Se reconvertir à quarante ans, par où commencer ? | Trois questions à se poser avant de quitter son poste. | person
  - Trouver son alternance avant l’été | Le calendrier et les conseils de nos entreprises partenaires. | team
  - Un nouvel atelier vélo ouvre sur le campus | Douze pieds de réparation attendent la promotion de septembre. | bicycle
stories:
  - head: Du guichet de banque au laboratoire | À trente-huit ans, une ancienne conseillère a décroché son CAP. | cake
    body:
      - Une semaine d’essai | Elle a d’abord posé des congés pour suivre un artisan dès quatre heures du matin. Le vendredi, épuisée, elle déposait son dossier de candidature.
      - Le jour de l’examen | Sept heures d’épreuve et un feuilletage recommencé plus tard, elle obtenait son diplôme. Son maître de stage l’a embauchée le lundi suivant.
stats:
  - 91 % | De réussite
  - 640 | Stagiaires par an
  - 210 | Entreprises d’accueil
metrics: [Candidatures, Stagiaires, Sessions, Diplômes]
quotes:
  - Je redoutais de retourner en classe, j’ai surtout vécu à l’atelier.
  - J’ai signé mon CDI trois semaines avant la fin du parcours.
faq:
  - Faut-il avoir le bac ? | Pas toujours, un entretien et un test suffisent souvent.
  - Serai-je rémunéré ? | En alternance, vous percevez un salaire dès le premier mois.
  - Le campus est-il accessible ? | Oui, et notre référente handicap adapte les postes et les épreuves.
steps:
  - Venez vous informer | Une réunion a lieu chaque mardi soir.
  - Passez l’entretien | Nous faisons le point sur votre projet.
  - Faites votre rentrée | Votre place est confirmée avec le financement.
forms:
  - Parler de mon projet | Décrivez votre parcours, nous vous rappelons sous deux jours.
plans:
  - Autonome | Pour réviser à son rythme
  - Tutorat | Pour un suivi chaque semaine
  - Diplôme | Pour préparer un examen
perks: [Cours en ligne, Devoirs corrigés, Accès aux ateliers, Examens blancs]
roles: [Responsable pédagogique, Secrétaire de scolarité]
