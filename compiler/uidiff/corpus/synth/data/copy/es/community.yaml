# A community of cyclists. The format is described in copy.py.
brands: [La Grupeta Abierta, Foro Piñón Libre, Rodadores del Sur]
about:
  - Comunidad de aficionados a la bici para compartir rutas, resolver averías y salir en compañía.
nav: [Grupos, Foro, Quedadas, Rutas, Mercadillo]
actions: [Únete, Abrir un tema]
item_action: Unirme
search: Busca en el foro
notices:
  - Este domingo hay salida de iniciación por la vía verde
heroes:
  - Aquí nadie se queda atrás | Encuentra gente de tu ritmo y espera arriba a quien venga después.
  - Ese ruidito tiene arreglo | Sube un vídeo y alguien te dirá qué tornillo apretar.
  - Las mejores rutas acaban en almuerzo | Recorridos probados por socios, con sus fuentes y sus bares.
item_headings: [Grupos con más actividad]
categories: [Carretera, Montaña, Ciudad, Viajes]
items:
  - Puertos del domingo | Subidas largas, ritmo constante y café en la cima. | Carretera | Nivel medio | mountains
  - Sendas y trialeras | Estado de los caminos después de cada tormenta. | Montaña | 2.100 miembros | forest
  - Al trabajo en bici | Itinerarios tranquilos y compañía para los primeros días. | Ciudad | A diario | city
  - Taller compartido | Aprende a centrar ruedas y ajustar el cambio. | Ciudad | Los jueves | bicycle
  - Con alforjas | Consejos para cruzar la península sin prisas. | Viajes | 640 temas | map
  - Vías verdes en familia | Salidas llanas con remolques, sillitas y merienda. | Viajes | Mensual | fields
features:
  - Buen ambiente | Moderamos a diario y ninguna pregunta sobra. | heart
  - Rutas comprobadas | Cada recorrido indica cuándo se hizo por última vez. | pin
  - Sin anuncios | Nos mantenemos con las cuotas de los socios. | shield
articles:
  - Cómo rodar en grupo sin sustos | Señales, relevos y distancias para tu primera salida. | bicycle
  - El mapa de fuentes supera los mil puntos | Gracias a quienes las habéis revisado este verano. | map
  - Así fue la marcha nocturna de julio | Doscientas luces y un chocolate con churros al llegar. | city
stories:
  - head: Aprender a pedalear a los sesenta | Una pregunta en el foro acabó creando una escuela. | person
    body:
      - Sin pedales | Escribió que le daba vergüenza no saber montar. Tres vecinos la citaron en un aparcamiento vacío, bajaron el sillín y caminaron a su lado.
      - Doce kilómetros | Dos meses después completó su primera ruta. Ahora es ella quien recibe cada sábado a los adultos que llegan con el mismo miedo.
stats:
  - 19.000 | Miembros
  - 3.400 | Rutas
  - 48 | Grupos locales
metrics: [Temas nuevos, Respuestas, Quedadas, Rutas subidas]
quotes:
  - Me mudé sin conocer a nadie y ya tengo grupeta.
  - Arreglé el cambio siguiendo un hilo de hace seis años.
faq:
  - ¿Por qué salta la cadena al subir? | Mide el desgaste y comprueba que la patilla esté recta.
  - ¿Qué llevo a mi primera salida? | Casco, agua, una cámara de repuesto y algo de comer.
  - ¿Puedo ir con bici eléctrica? | Claro, siempre que te adaptes al ritmo del grupo.
steps:
  - Crea tu perfil | Dinos por dónde sueles rodar.
  - Preséntate | Saluda en el grupo de tu zona.
  - Sal a rodar | Apúntate a la próxima quedada.
forms:
  - Escribe a moderación | Propón una quedada o avísanos de un mensaje fuera de lugar.
plans:
  - Gregario | Para apoyar el foro
  - Escalador | Para salir cada semana
  - Peña | Para clubes enteros
perks: [Insignia de socio, Mapas sin conexión, Uso del taller, Foro privado]
roles: [Guía de ruta, Responsable del foro]
