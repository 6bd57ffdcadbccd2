# A reforestation charity. The format is described in copy.py.
brands: [Fundación Quejigo, Raíces del Jaral, Monte Rebrota]
about:
  - Entidad sin ánimo de lucro que recupera montes quemados y riberas con especies autóctonas.
nav: [Programas, Voluntariado, Colabora, Colegios, Transparencia]
actions: [Hazte socio, Ven a plantar]
item_action: Participar
search: Busca una actividad
notices:
  - Quedan plazas para la plantación del domingo, con autobús
heroes:
  - Después del fuego, bellotas | Devolvemos el bosque a las laderas que no pueden recuperarse solas.
  - Plantar es solo el principio | Regamos y cuidamos cada árbol durante sus tres primeros veranos.
  - Dedica una mañana al monte | Nosotros ponemos la azada, los guantes y el almuerzo.
item_headings: [Nuestros programas]
categories: [Bosques, Ríos, Educación, Ciencia]
items:
  - Laderas vivas | Encinas y quejigos para sujetar el suelo quemado. | Bosques | De octubre a marzo | mountains
  - Vivero comunitario | Criamos plantones con semillas de la comarca. | Bosques | Los sábados | plant
  - Orillas limpias | Retiramos residuos y cañas invasoras del cauce. | Ríos | Mensual | forest
  - Un bosque por colegio | Cada clase siembra y cuida su propia parcela. | Educación | Primaria | books
  - Censo de aves | Contamos las especies que regresan cada primavera. | Ciencia | Sin experiencia | camera
  - Guardianes del agua | Vecinos que analizan fuentes y arroyos. | Ríos | 42 puntos | lab
features:
  - Especies de aquí | Plantamos lo que siempre creció en cada valle. | leaf
  - Cuentas auditadas | Publicamos en qué se gasta cada euro. | file
  - Con los pueblos | Acordamos cada actuación con vecinos y ganaderos. | users
articles:
  - Ocho de cada diez plantones superan el verano | Los riegos de apoyo marcaron la diferencia. | chart
  - Cómo germinar bellotas en casa | Solo necesitas un envase hondo y algo de paciencia. | plant
  - La nutria vuelve al tramo restaurado | Nuestras cámaras la grabaron tres noches seguidas. | forest
stories:
  - head: Diez años después del incendio | Volvemos a la primera ladera que plantamos. | forest
    body:
      - Todo era ceniza | Subimos veinte personas con cubos y un remolque prestado. Aquel verano perdimos la mitad de las plantas y aprendimos a buscar la sombra de las piedras.
      - Ya dan sombra | Hoy los robles pasan de tres metros y debajo nacen otros que nadie sembró. Los arrendajos se han quedado con nuestro trabajo.
stats:
  - 310.000 | Árboles plantados
  - 5.200 | Socios
  - 780 | Hectáreas
metrics: [Plantones, Voluntarios, Jornadas, Socios nuevos]
quotes:
  - Mis hijos visitan su encina como si fuera de la familia.
  - Acabé con agujetas y con ganas de repetir.
faq:
  - ¿Pueden ir niños? | Sí, desde los cinco años y con un adulto.
  - ¿Desgrava mi donación? | Sí, te enviamos el certificado antes de la renta.
  - ¿Se suspende si llueve? | Solo con aviso meteorológico, y te escribimos la víspera.
steps:
  - Elige jornada | Consulta las fechas de tu provincia.
  - Apúntate | La inscripción incluye el seguro.
  - Ponte las botas | Allí te enseñamos todo lo demás.
forms:
  - Colabora con nosotros | Cuéntanos si ofreces tiempo, un terreno o el apoyo de tu empresa.
plans:
  - Bellota | Un árbol cada mes
  - Encina | Para cuidar una parcela
  - Dehesa | Para familias y empresas
perks: [Memoria anual, Plaza preferente, Rutas guiadas, Jornada privada]
roles: [Responsable de vivero, Guía ambiental]
