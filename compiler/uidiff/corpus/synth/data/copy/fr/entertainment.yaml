# A performing arts venue. The format is described in copy.py.
brands: [La Corderie Bleue, Scène des Aulnes, Le Grand Hublot]
about:
  - Salle de spectacles installée dans un ancien entrepôt, dédiée au théâtre, à la musique et au cirque.
nav: [La saison, Billetterie, En famille, Captations, Le lieu]
actions: [Prendre ses places, Voir la saison]
item_action: Réserver
search: Un artiste, un spectacle
notices:
  - La billetterie de la nouvelle saison ouvre le 12 juin
heroes:
  - Ce soir, on sort | Soixante spectacles à dix minutes de chez vous, bar ouvert dès 19 heures.
  - Une saison la tête en l’air | Acrobates et funambules prennent possession de la grande halle.
  - Venez sans rien connaître | Notre équipe vous aide à choisir votre premier spectacle.
item_headings: [À l’affiche]
categories: [Théâtre, Concert, Cirque, Jeune public]
items:
  - Les Chaises du fond | Un repas de noces vu par la table des oubliés. | Théâtre | 1 h 35 | chair | 18-32
  - Fanfare Minuit Pile | Onze cuivres pour un bal qui finit dehors. | Concert | Debout | music | 14-24
  - Porte-à-faux | Cinq acrobates sur un plateau qui penche. | Cirque | Dès 8 ans | stage | 16-30
  - La Baleine en retard | Un conte d’ombres et de papier découpé. | Jeune public | 40 minutes | ship | 6-11
  - Terminus, tout le monde | Une contrôleuse raconte trente ans de trains de nuit. | Théâtre | Seule en scène | train | 14-26
  - Pellicule et contrebasse | Un film muet accompagné par un trio de jazz. | Concert | Ciné-concert | film | 11-20
price_unit: la place
features:
  - Tarifs doux | Moitié prix pour les étudiants et les demandeurs d’emploi. | tag
  - Bord de scène | Le jeudi, les artistes restent pour discuter. | chat
  - Salle accessible | Boucle magnétique et places adaptées à chaque représentation. | heart
articles:
  - Une compagnie en résidence tout l’hiver | Ses répétitions sont ouvertes le mercredi après-midi. | stage
  - Nous cherchons quarante choristes amateurs | Inutile de lire la musique pour rejoindre l’aventure. | music
  - Trois spectacles à revoir chez vous | Les captations restent en ligne jusqu’à la rentrée. | film
stories:
  - head: Douze heures avant le lever de rideau | Une journée de montage avec l’équipe technique. | stage
    body:
      - Le camion de huit heures | Trois tonnes de décor attendent sur le quai. Pendant que les machinistes assemblent le plancher, la régisseuse règle un à un quatre-vingts projecteurs.
      - Silence plateau | À dix-neuf heures, on passe un dernier coup de balai. Le public ne saura jamais que la porte du deuxième acte coinçait encore au goûter.
stats:
  - 60 | Spectacles par an
  - 640 | Places
  - 48 000 | Spectateurs
metrics: [Billets vendus, Abonnés, Représentations, Invitations]
quotes:
  - J’y ai traîné mon fils, c’est lui qui a voulu revenir.
  - On voit bien de partout, même du dernier rang.
faq:
  - C’est complet, que faire ? | Des places se libèrent souvent au guichet le soir même.
  - Puis-je échanger mon billet ? | Oui, jusqu’à la veille de la représentation.
  - Peut-on dîner sur place ? | Le bar sert soupes et tartines avant le spectacle.
steps:
  - Choisissez une date | Parcourez la saison par mois ou par genre.
  - Placez-vous | Sélectionnez vos sièges sur le plan.
  - Entrez | Présentez le billet sur votre téléphone.
forms:
  - Venir en groupe | Indiquez le spectacle et le nombre de places souhaitées.
plans:
  - Strapontin | Un spectacle par mois
  - Orchestre | Pour sortir souvent
  - Balcon | Pour venir à deux
perks: [Tarif réduit, Réservation prioritaire, Échanges gratuits, Visite des coulisses]
roles: [Responsable technique, Artiste en résidence]
