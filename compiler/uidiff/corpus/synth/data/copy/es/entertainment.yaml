# A streaming service for films and series. The format is described in copy.py.
brands: [Butaca Nueve, Sesión Golfa TV, Cinealba]
about:
  - Plataforma de cine, series y documentales en español, elegidos uno a uno.
nav: [Catálogo, Series, Películas, Estrenos, Infantil]
actions: [Empieza a ver, Ver tráiler]
item_action: Ver ahora
search: Título, género o reparto
notices:
  - Este viernes llega el final de temporada más esperado
heroes:
  - Esta noche hay plan | Dinos cuánto tiempo tienes y te proponemos tres buenas historias.
  - Del festival a tu sofá | Las películas que no llegaron al cine de tu ciudad están aquí.
  - Un capítulo más y a dormir | Series de las dos orillas, con estrenos todos los viernes.
item_headings: [Lo más visto]
categories: [Drama, Comedia, Suspense, Documental]
items:
  - Marea muerta | Una inspectora vuelve a la ría donde desapareció su hermano. | Suspense | 8 episodios | ship
  - Junta extraordinaria | Doce vecinos, un ascensor y ningún acuerdo posible. | Comedia | 3 temporadas | apartments
  - El año del granizo | Tres hermanas heredan una viña y sus deudas. | Drama | 112 min | fields
  - Compás de espera | Una guitarrista prepara su regreso a los tablaos. | Documental | 84 min | music
  - Tercera regional | El peor equipo de la liga ficha a una notaria. | Comedia | Estreno | sport
  - Andén cero | El último metro llega con un pasajero de menos. | Suspense | Miniserie | train
features:
  - Sin cortes | Ningún anuncio interrumpe lo que estás viendo. | play
  - Descarga y viaja | Lleva tus capítulos al tren sin gastar datos. | cloud
  - Para todos | Subtítulos y audiodescripción en cada estreno. | users
articles:
  - Todo lo que llega en octubre | Catorce películas, tres series y un clásico restaurado. | film
  - Cinco miniseries para un domingo de lluvia | Se empiezan tras el café y se acaban antes de cenar. | coffee
  - Arranca en Almería nuestro primer wéstern | El rodaje durará nueve semanas en pleno desierto. | desert
stories:
  - head: Rodar cuando manda la marea | El equipo recuerda la escena más difícil de la temporada. | beach
    body:
      - Cuarenta minutos | Era el tiempo que el arenal quedaba al descubierto cada madrugada. Ensayaron una semana en un polideportivo, con la orilla marcada con cinta.
      - La toma buena | Al tercer día entró una niebla que no estaba en el guion. La directora siguió grabando y ese plano abre hoy la serie.
stats:
  - 4.200 | Títulos
  - 12 | Estrenos al mes
  - 380.000 | Suscriptores
metrics: [Reproducciones, Suscriptores, Descargas, Valoraciones]
quotes:
  - Por fin paso más tiempo viendo que buscando.
  - Encontré la película que mi padre llevaba años nombrando.
faq:
  - ¿Funciona en mi televisor? | En casi todos los modelos con conexión a internet.
  - ¿Puedo verlo de viaje? | Sí, en cualquier país de la Unión Europea.
  - ¿Hay control parental? | Puedes limitar cada perfil por edad y ponerle clave.
steps:
  - Elige tu plan | La primera semana corre de nuestra cuenta.
  - Crea los perfiles | Cada uno tendrá su propia lista.
  - Dale al play | Empieza en el móvil y sigue en la tele.
forms:
  - Pide un título | Dinos qué película echas de menos e intentaremos conseguirla.
plans:
  - Butaca | Para una pantalla
  - Palco | Para compartir en pareja
  - Sala | Para toda la casa
perks: [Catálogo completo, Descargas, Calidad 4K, Preestrenos]
roles: [Guionista, Responsable de catálogo]
