# A community health centre. The format is described in copy.py.
brands: [Santé des Aulnes, Centre Ambrelle, Pôle Santé Lannec]
about:
  - Centre de santé réunissant médecins, sages-femmes et kinésithérapeutes, sans dépassement d’honoraires.
nav: [Consultations, Praticiens, Prévention, Vos droits, Accès]
actions: [Prendre rendez-vous, Mes résultats]
item_action: Voir les créneaux
search: Spécialité ou praticien
notices:
  - Vaccination contre la grippe sans rendez-vous le mercredi
heroes:
  - Des soins près de chez vous | Une équipe qui se parle et vous suit à tous les âges.
  - Un médecin dans la journée | Des créneaux sont ouverts chaque matin pour ce qui ne peut attendre.
  - Et si on faisait le point ? | Un bilan de prévention permet de parler sommeil, alimentation et dépistages.
item_headings: [Nos consultations]
categories: [Médecine, Examens, Maternité, Rééducation]
items:
  - Médecine générale | Suivi courant, certificats et renouvellement de vos ordonnances. | Médecine | 20 minutes | medical
  - Téléconsultation | Échangez avec votre médecin sans vous déplacer. | Médecine | En vidéo | laptop
  - Prise de sang | Sur ordonnance, avec résultats le soir même. | Examens | Dès 7 h 30 | lab
  - Suivi de grossesse | La même sage-femme jusqu’au retour à la maison. | Maternité | Chaque mois | person
  - École du dos | Des exercices en petit groupe pour bouger sans crainte. | Rééducation | 10 séances | sport
  - Bilan cardiaque | Électrocardiogramme et échographie au cours du même rendez-vous. | Examens | Sur courrier | chart
features:
  - Tiers payant | Vous n’avancez pas la part prise en charge. | card
  - Dossier partagé | Avec votre accord, vos soignants consultent les mêmes informations. | file
  - Ouvert le samedi | Nous recevons aussi en semaine jusqu’à vingt heures. | clock
articles:
  - "Bronchiolite : les signes qui doivent alerter | Notre pédiatre explique quand consulter sans attendre. | medical"
  - Bien se préparer à une prise de sang | Être à jeun n’est pas toujours nécessaire, vérifiez votre ordonnance. | lab
  - Un groupe de marche chaque jeudi matin | Une heure à allure douce, encadrée par un kinésithérapeute. | forest
stories:
  - head: En tournée avec nos infirmières | Chaque matin, elles aident trente patients à rester chez eux. | car
    body:
      - Premier arrêt à sept heures | Une injection, un pansement, un pilulier à vérifier. La visite dure un quart d’heure, assez pour remarquer un essoufflement ou un réfrigérateur vide.
      - Le point de midi | De retour au centre, elles retrouvent les médecins autour des dossiers délicats. Un traitement est ajusté, une visite avancée, et une hospitalisation souvent évitée.
stats:
  - 24 | Soignants
  - 11 600 | Patients suivis
  - 6 j/7 | D’ouverture
metrics: [Consultations, Nouveaux patients, Analyses, Vaccinations]
quotes:
  - Après deux ans de recherche, j’ai enfin un médecin traitant.
  - On a pris le temps de tout expliquer à mon père.
faq:
  - Acceptez-vous de nouveaux patients ? | Oui, en priorité les habitants de la commune et des environs.
  - Que dois-je apporter ? | Votre carte Vitale, votre attestation de mutuelle et vos ordonnances.
  - Qui appeler la nuit ? | En cas d’urgence, composez le 15 ou le 112.
steps:
  - Choisissez un créneau | En ligne ou auprès du secrétariat.
  - Passez à l’accueil | Venez dix minutes avant pour votre dossier.
  - Retrouvez vos documents | Ordonnances et résultats restent dans votre espace.
forms:
  - Écrire au secrétariat | Pour toute question administrative. Ce formulaire ne convient pas aux urgences.
plans:
  - Découverte | Un atelier santé par mois
  - Forme | Une activité adaptée par semaine
  - Équilibre | Un accompagnement complet
perks: [Ateliers de prévention, Gymnastique douce, Conseils en nutrition, Bilan de forme]
roles: [Médecin généraliste, Kinésithérapeute]
