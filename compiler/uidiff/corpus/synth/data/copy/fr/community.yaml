# A community of people who repair things. The format is described in copy.py.
brands: [Les Rafistoleurs, Tournevis & Cie, Bricovoisinage]
about:
  - Communauté d’entraide où l’on apprend à réparer ses objets, en ligne et en atelier.
nav: [Groupes, Forum, Tutoriels, Ateliers, Dons de pièces]
actions: [Nous rejoindre, Poser une question]
item_action: Rejoindre
search: Un objet, une panne
notices:
  - Atelier ouvert samedi, apportez vos appareils en panne
heroes:
  - Ne le jetez pas tout de suite | Quelqu’un ici a déjà eu la même panne et sait par où commencer.
  - La perceuse est chez le voisin | Empruntez les outils qui ne servent que deux fois par an.
  - On apprend mieux à quatre mains | Un bénévole vous guide, mais c’est vous qui tenez le tournevis.
item_headings: [Groupes actifs]
categories: [Maison, Électronique, Textile, Vélo]
items:
  - Cafetières en détresse | Fuites, tartre et pompes devenues trop bruyantes. | Maison | 1 800 membres | coffee
  - Meubles de famille | Recoller, décaper et refaire un cannage. | Maison | Tous niveaux | chair
  - Vieux ordinateurs | Quelques années de plus pour les machines fatiguées. | Électronique | 940 sujets | laptop
  - Platines et amplis | Schémas, courroies et soudures pour retrouver le son. | Électronique | Très actif | music
  - Reprises et ourlets | Raccommoder un pull ou changer une fermeture. | Textile | Le mardi | shirt
  - Roue libre | Freins, crevaisons et dérailleurs récalcitrants. | Vélo | Groupe ouvert | bicycle
features:
  - Entraide gratuite | Personne ne vend rien, chacun transmet ce qu’il sait. | heart
  - Tutoriels relus | Deux membres testent chaque fiche avant sa publication. | check
  - Près de chez vous | Des ateliers se tiennent dans soixante-dix communes. | pin
articles:
  - Les huit outils pour bien débuter | Une trousse modeste suffit pour la plupart des pannes. | bag
  - Vos plus belles réparations du mois | Une lampe d’atelier de 1950 remporte les suffrages. | lamp
  - Un nouveau local pour le groupe de Rennes | Les établis sont montés, il manque encore des bénévoles. | team
stories:
  - head: La radio du grand-père chante à nouveau | Il aura fallu quatre-vingts messages et un colis. | music
    body:
      - Un schéma introuvable | Le poste se taisait depuis trente ans. Un ancien dépanneur a reconnu le châssis sur une photo et redessiné le circuit de mémoire.
      - La pièce venue de Brest | Une adhérente gardait la bonne lampe dans son grenier. Le samedi suivant, tout l’atelier s’est tu pour écouter la météo marine.
stats:
  - 32 000 | Membres
  - 18 500 | Objets réparés
  - 70 | Ateliers
metrics: [Sujets, Réponses, Pannes résolues, Inscriptions]
quotes:
  - Mon lave-linge est reparti avec une pièce à six euros.
  - Venue pour un grille-pain, je suis bénévole depuis trois ans.
faq:
  - Pourquoi mon aspirateur s’arrête-t-il seul ? | Il surchauffe sans doute, commencez par nettoyer les filtres.
  - Comment retirer une vis abîmée ? | Glissez un élastique large sous l’embout et tournez lentement.
  - Faut-il apporter ses outils ? | Non, tout est prêté sur place pendant l’atelier.
steps:
  - Décrivez la panne | Ajoutez la référence et une photo.
  - Suivez les pistes | Les membres vous proposent des tests simples.
  - Racontez la fin | Votre solution servira au prochain.
forms:
  - Écrire à la modération | Proposez un atelier ou signalez un message déplacé.
plans:
  - Coup de pouce | Pour soutenir le forum
  - Adhérent | Pour venir aux ateliers
  - Mécène | Pour équiper un local
perks: [Badge de soutien, Prêt d’outils, Établi réservé, Stages offerts]
roles: [Bénévole d’atelier, Responsable du forum]
