# French, Spanish, German and Russian, in the form that en.yaml explains: the ways to say that nothing changed, and
# the plainest ways to say that something did.
filler: >-
  le, la, les, un, une, des, du, légèrement, peu, el, los, las, una, del, ligeramente, poco, der, die, das, ein(e|en|), etwas, leicht,
  немного, слегка, чуть, sichtbare(n|r|), visibles, visuelle(n|s|), видимых, заметных
verb: est, sont, semble(nt|), été, es, son, está(n|), parece(n|), ha, tiene(n|), hay, ist, sind, wirkt, wurde(n|), hat, gibt, стал(а|о|и|), выгляд(ит|ят)
split: et, y, und, и
split contrast: mais, pero, aber, но, однако
split except: sauf, hormis, à part, excepté, excepto, salvo, außer, bis auf, кроме, за исключением
from: von
to: à, par, por, zu, auf, durch, на
than: que, qu'avant, par rapport, als, чем
instead: au lieu de, en lugar de, en vez de, (an|)statt, вместо
side before: première (image|capture), avant, primera (imagen|captura), antes, ersten (bild|screenshot), vorher, первом (изображении|скриншоте), раньше
side after: >-
  (deuxième|seconde) (image|capture), après, maintenant, désormais, segunda (imagen|captura), después, ahora, zweiten (bild|screenshot), nachher,
  втором (изображении|скриншоте), теперь
pair: deux (images|captures), (dos|ambas) (imágenes|capturas), beide(n|) (bilder|bildern|screenshots), изображени(я|ями), скриншот(ы|ами)
not: pas, aucun(e|), sans, sin, ningun(a|o), ningún, nicht, kein(e|en|erlei|), не, нет, без, никаких, ni
same: >-
  identique(s|), inchangé(e|)(s|), même(s|), idéntic(a|o)(s|), igual(es|), mism(a|o)(s|), coinciden, identisch, unverändert, gleich(e|en|), (die|das)selbe(n|), stimmen,
  идентичн(ы|ые|о), одинаков(ы|ые|о), совпадают
same none: rien, nada, nichts, ничего, отсутствуют
rest: le reste, el resto, lo demás, ansonsten, sonst, alles andere, остальн(ое|ые|ом)
looking: comparé, comparaison, comparar, comparado, vergleich, verglichen, сравни(в|л)
change: >-
  changé(e|), modifié(e|), remplacé(e|), différent(e|)(s|), cambi(ó|ado|a), diferente(s|), reemplaz(ó|ado|ada), geändert, verändert, ersetzt, anders,
  измен(ился|илась|илось|ились|ён|ен|ена|ено), замен(ён|ен|ена|ено), отлича(ется|ются)
change noun: >-
  différence(s|), changement(s|), diferencia(s|), cambio(s|), unterschied(e|), (ver|)änderung(en|), (раз|от)личи(й|я|е), изменени(й|я|е), разниц(ы|а)
move: >-
  déplacé(e|), décalé(e|), desplaz(ado|ada|ó), movido, movió, verschoben, gerückt, (смещ|сдвинут)(ён|ен|ена|ено|а|о|), (смести|сдвину)(лся|лась|лось)
kind button: bouton, botón, schaltfläche, кнопк(а|и|е|у)
kind link: lien, enlace, ссылк(а|и|е|у)
kind heading: titre, título, encabezado, überschrift, titel, заголов(ок|ка|ке)
kind paragraph: paragraphe, párrafo, absatz(es|), абзац(а|е|)
kind text: texte, texto, текст(а|е|), надпис(ь|и)
kind field: champ, campo, (eingabe|such|)feld(es|s|), пол(е|я)
kind icon: icône, icono, иконк(а|и), значок
kind box: carte, tarjeta, karte, карточк(а|и|е), блок(а|)
kind bar: barre, barra, leiste, панел(ь|и)
place top: en haut, superior, oben, (в|с)верху, верхн(ем|ей)
place bottom: en bas, inferior, unten, (в|с)низу, нижн(ем|ей)
topic text: texte, police, texto, fuente, letra, schrift, текст(а|е|), шрифт(а|)
topic letters: lettres, letras, buchstaben, букв(ы|ами|)
topic lines: lignes, líneas, zeilen, строк(и|ами|)
topic tracking: interlettrage, (buchstaben|zeichen)abstand, laufweite, межбуквенн(ый|ое)
topic leading: interligne, interlineado, zeilen(abstand|höhe), межстрочн(ый|ое)
topic size: taille, tamaño, (schrift|)größe, размер
topic colour: couleur, (schrift|text|)farbe, цвет(а|)
topic background: fond, fondo, hintergrund(farbe|), фон(а|)
topic gradient: dégradé, degradado, (farb|)verlauf, градиент
topic opacity: opacité, opacidad, deckkraft
topic border: bordure, contour, borde, rahmen, rand, рамк(а|и|у), обводка
topic corners: coins, esquinas, ecken, угл(ы|ов), скругление
topic space: espace(ment|), marge, espacio, espaciado, margen, relleno, (innen|)abstand, отступ, расстояние, интервал
topic shadow: sombra, schatten, тень
degree amount 1: augmenté(e|), más, aument(ó|ado), mayor, mehr, erhöht, более
degree amount -1: moins, réduit(e|), diminué(e|), menos, menor, redu(jo|cido), weniger, verringert, менее
degree size 1: plus (grand|grande|gros), agrandi(e|), más grande, größer(e|en|), vergrößert, больше, крупнее, увелич(ен|ился|илось|ена)
degree size -1: plus petit(e|), más pequeñ(o|a), kleiner(e|en|), verkleinert, меньше, мельче, уменьш(ен|ился|илось|ена)
degree thick 1: plus (gras|grasse|épais|épaisse), más grues(o|a), fetter(e|), dicker(e|en|), жирнее, толще
degree thick -1: plus fin(e|), moins gras, más (fino|fina|delgado|delgada), dünner(e|en|), тоньше
degree dark 1: plus (foncé|foncée|sombre), más oscur(o|a), dunkler(e|en|), темнее, потемнел(а|)
degree dark -1: plus clair(e|), más clar(o|a), heller(e|en|), светлее, посветлел(а|)
degree fade 1: plus (pâle|transparente), estompé(e|), más (tenue|pálido|transparente), blasser, transparenter, бледнее, прозрачнее
degree round 1: plus arrondi(s|), más redondead(as|os|o), runder(e|), stärker abgerundet, круглее, более (скругл|закругл)(ённые|енные|ёнными|енными|ены)
degree round -1: moins arrondi(s|), menos redondead(as|os|o), eckiger(e|), weniger abgerundet, острее, менее (скругл|закругл)(ённые|енные|ёнными|енными|ены)
degree loose 1: plus espacé(e|)s, más separad(as|os), weiter auseinander, шире
degree loose -1: plus (serré|rapproché)(e|)(s|), más junt(as|os), enger, плотнее
degree present 1: ajouté(e|), añadid(o|a), hinzugefügt, добавлен(а|о|)
degree present -1: supprimé(e|), disparu, elimin(ado|ada|ó), falta, entfernt, fehlt, (удал|пропа|исчез)(ён|ен|ено|ена|л|ло|ла|)
heading up: vers le haut, hacia arriba, nach oben, вверх, выше
heading down: vers le bas, hacia abajo, nach unten, вниз, ниже
heading left: vers la gauche, hacia la izquierda, nach links, влево, левее
heading right: vers la droite, hacia la derecha, nach rechts, вправо, правее
state bold 3: gras, negrita, fett, жирны(й|м)
style line dashed: tirets, discontinu(o|a), gestrichelt(e|en|), пунктирн(ая|ой|ую)
