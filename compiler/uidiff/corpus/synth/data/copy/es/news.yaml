# A regional daily newspaper. The format is described in copy.py.
brands: [El Faro del Jaral, Diario Ribereño, La Voz del Olmar]
about:
  - Periódico independiente con información de la provincia, sus comarcas y su gente, sostenido por los lectores.
nav: [Opinión, Provincia, Economía, Deportes, Cultura, Sucesos]
actions: [Suscríbete, Edición impresa]
item_action: Leer columna
search: Buscar noticias
notices:
  - "En directo: el pleno vota hoy los presupuestos municipales"
heroes:
  - Lo que pasa aquí, contado desde aquí | Tenemos corresponsales en cada comarca para llegar adonde no van las cámaras.
  - El periodismo cercano te necesita | Tu suscripción paga las horas que lleva leerse un contrato público entero.
  - La provincia que se queda sin médicos | Recorremos cuarenta consultorios rurales para saber cuántos días abren de verdad.
item_headings: [Firmas y secciones]
categories: [Local, Economía, Deportes, Cultura]
items:
  - Ruegos y preguntas | La crónica de lo que no recoge el acta del pleno. | Local | Los martes | landmark
  - La cesta | Precios, sueldos y alquileres explicados con la calculadora delante. | Economía | Los jueves | coins
  - Desde la grada | El fútbol modesto, visto con bufanda y bocadillo. | Deportes | Los lunes | sport
  - Fila siete | Estrenos de teatro y conciertos, sin elogios de compromiso. | Cultura | Los viernes | stage
  - A pie de surco | Cosechas, lonjas y regadíos en boca de los agricultores. | Economía | Quincenal | fields
  - Libros de viejo | Lecturas rescatadas de los puestos del rastro dominical. | Cultura | Los domingos | books
features:
  - Noticias contrastadas | Comprobamos antes de publicar y rectificamos a la vista de todos. | check
  - Tu pueblo primero | Elige municipio y recibe solo los avisos que te afectan. | pin
  - Cuentas claras | Cada año publicamos de dónde sale nuestro dinero. | chart
articles:
  - El tren regional recupera dos frecuencias en marzo | Los viajeros podrán llegar a la capital antes de las ocho. | train
  - Los embalses cierran el otoño al 61 % | Las últimas lluvias alejan las restricciones, aunque los regantes piden prudencia. | mountains
  - El alquiler sube un 9 % en el casco antiguo | Las asociaciones vecinales reclaman un límite a los pisos turísticos. | apartments
  - Un gol en el descuento acerca el ascenso | El equipo remonta con diez jugadores y depende de sí mismo. | sport
  - La campaña de la aceituna arranca sin cuadrillas | Las cooperativas calculan que faltan seiscientos jornaleros para recoger a tiempo. | fields
  - Las obras del mercado destapan unas termas romanas | Patrimonio paraliza los trabajos durante tres meses para documentar el hallazgo. | landmark
stories:
  - head: La escuela que reabrió con cinco alumnos | Dos familias recién llegadas devuelven el recreo a un pueblo de noventa vecinos. | house
    body:
      - Once años cerrada | Los pupitres seguían allí, tapados con sábanas. El alcalde ofreció las antiguas casas de los maestros a quien viniera con hijos, y en un mes recibió más de doscientas cartas de toda España.
      - Todos en la misma aula | La pequeña tiene cuatro años y el mayor, once. La maestra prepara cinco clases distintas cada día, y a media mañana los jubilados se acercan a la valla solo para oír el jaleo.
stats:
  - 210.000 | Lectores al mes
  - 14 | Corresponsales
  - 1978 | Primer número
metrics: [Noticias, Lecturas, Suscriptores, Comentarios]
quotes:
  - Es el único periódico que vino cuando nos cerraron el consultorio.
  - Vivo fuera desde hace años y sigo desayunando con las noticias de casa.
faq:
  - ¿Cómo envío una carta al director? | Mándanos un máximo de doscientas palabras con tu nombre y localidad.
  - ¿Puedo compartir mi suscripción? | Puedes leer en tres dispositivos y regalar cinco artículos al mes.
  - ¿Dónde consulto ejemplares antiguos? | La hemeroteca digital permite buscar por fecha, municipio o palabra.
steps:
  - Elige modalidad | Solo digital o con el periódico en tu buzón.
  - Marca tu comarca | La portada se ordena según los lugares que sigues.
  - Lee sin límites | El acceso se activa al momento en todos tus dispositivos.
forms:
  - Escribe a la redacción | Si sabes algo que deberíamos investigar, cuéntanoslo. Nunca revelamos nuestras fuentes.
plans:
  - Digital | Para estar al día
  - Quiosco | Para hojear la edición completa
  - Papel | Para recibirlo cada mañana
perks: [Artículos sin límite, Boletín matinal, Hemeroteca completa, Reparto a domicilio]
roles: [Cronista, Fotoperiodista]
