# A photography studio. The format is described in copy.py.
brands: [Studio Vaudrier, Atelier Grain Fin, Chambre Sépiane]
about:
  - Studio marseillais de photographie, entre reportage, architecture et nature morte.
nav: [Séries, Commandes, Tirages, Carnet, Expositions]
actions: [Voir les séries, Parler d’un projet]
item_action: Voir la série
search: Un lieu, un sujet
notices:
  - Exposition à l’atelier jusqu’au 28 juin, entrée libre
heroes:
  - Attendre la bonne lumière | Nous revenons trois fois s’il le faut, pour une seule image.
  - Des gens, des gestes, des lieux | Nous photographions le travail tel qu’il se fait, sans mise en scène.
  - Une image finit sur du papier | Chaque tirage est réalisé, contrôlé et signé dans notre atelier.
item_headings: [Travaux récents]
categories: [Reportage, Portrait, Architecture, Nature morte]
items:
  - Quai de nuit | Un hiver avec les lamaneurs du grand port. | Reportage | 32 images | ship
  - Les saisonniers | Visages de vendangeurs à la fin du dernier rang. | Portrait | Argentique | person
  - Béton au soleil | Les grands ensembles du littoral, à midi pile. | Architecture | Commande publique | apartments
  - Terres cuites | Le catalogue d’une céramiste installée à Aubagne. | Nature morte | Édition | bowl
  - Estives | Quatre mois auprès d’une bergère du Mercantour. | Reportage | Noir et blanc | mountains
  - Après l’entracte | Des théâtres à l’italienne vidés de leur public. | Architecture | À la chambre | stage
features:
  - Équipe légère | Nous venons à deux et votre activité continue. | camera
  - Droits clairs | Supports et durée de cession figurent sur le devis. | file
  - Retouche discrète | Nous ajustons la lumière sans changer les visages. | layers
articles:
  - Pourquoi nous chargeons encore des pellicules | Douze vues obligent à regarder avant de déclencher. | camera
  - Photographier ceux qui détestent poser | Tout commence par un café, appareil rangé. | person
  - Notre premier livre part à l’impression | Deux jours de calage pour retrouver les bons noirs. | books
stories:
  - head: Dix matins dans les salins | Carnet d’une commande en Camargue, pendant la récolte. | beach
    body:
      - Trop de blanc | Le premier jour, toutes les images étaient brûlées. Un saunier nous a conseillé de venir avant six heures, quand les tables sont encore roses.
      - L’image imprévue | Le dernier matin, l’équipe s’est abritée du mistral derrière un camion. Cette pause de cinq minutes est devenue la couverture du livre.
stats:
  - 260 | Commandes
  - 14 | Expositions
  - 3 | Livres parus
metrics: [Séances, Images livrées, Tirages, Demandes]
quotes:
  - Nos ouvriers ont tous demandé un tirage pour chez eux.
  - C’est le premier portrait de moi que je supporte.
faq:
  - Vous déplacez-vous ? | Partout en France, en train dès que possible.
  - Sous quel délai livrez-vous ? | Comptez dix jours après votre choix sur planche.
  - Les tirages sont-ils numérotés ? | Oui, chaque image est limitée à trente exemplaires.
steps:
  - Repérage | Nous découvrons les lieux et leur lumière.
  - Prise de vue | Une journée, au rythme de votre équipe.
  - Sélection | Vous choisissez dans une galerie privée.
forms:
  - Proposer une commande | Précisez le sujet, les dates et l’usage prévu des images.
plans:
  - Contact | Quelques images par mois
  - Planche | Un reportage par trimestre
  - Collection | Un suivi toute l’année
perks: [Galerie privée, Retouche incluse, Droits pour la presse, Tirages signés]
roles: [Photographe, Iconographe]
