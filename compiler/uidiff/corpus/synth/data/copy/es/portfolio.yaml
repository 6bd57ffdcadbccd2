# An architecture studio. The format is described in copy.py.
brands: [Estudio Celosía, Taller Almenar, Cal y Sombra]
about:
  - Estudio sevillano de arquitectura dedicado a rehabilitar casas, patios y pequeños espacios públicos.
nav: [Proyectos, Estudio, Proceso, Cuaderno, Premios]
actions: [Ver proyectos, Hablemos]
item_action: Ver proyecto
search: Buscar por obra
notices:
  - Nuestras maquetas se exponen en el estudio hasta junio
heroes:
  - Construimos con sombra | Patios, muros gruesos y aire cruzado antes que una máquina más.
  - Casi todo estaba ya ahí | Escuchamos al edificio y conservamos cuanto todavía puede servir.
  - Casas para vivirlas despacio | Dibujamos a partir de tus costumbres, del desayuno a la siesta.
item_headings: [Obra seleccionada]
categories: [Vivienda, Interiores, Público, Paisaje]
items:
  - Casa del Limonero | Tres crujías abiertas a un patio recuperado. | Vivienda | 180 m² | house
  - Corral de vecinos | Nueve viviendas que comparten galería y azotea. | Vivienda | Rehabilitación | apartments
  - Café La Alacena | Una barra de barro cocido en una antigua mercería. | Interiores | Local | coffee
  - Biblioteca del Pósito | Salas de lectura bajo las bóvedas del granero. | Público | Primer premio | books
  - Mirador del Olivar | Un banco de piedra seca de cuarenta metros. | Paisaje | Jaén | fields
  - Piso sin pasillo | Un solo mueble de pino ordena toda la planta. | Interiores | 64 m² | interior
features:
  - Oficios de aquí | Trabajamos con caleros, herreros y ceramistas de la provincia. | users
  - A pie de obra | Visitamos cada semana y te enviamos un acta con fotos. | camera
  - Costes medidos | Ajustamos el presupuesto antes de tirar el primer tabique. | chart
articles:
  - Por qué seguimos encalando las fachadas | La cal transpira, refresca y se repara con una brocha. | house
  - Lo que una maqueta enseña mejor que la pantalla | Basta sacarla al sol para entender un patio. | abstract
  - Apuntes de un viaje por el Alentejo | Chimeneas, zócalos y otras lecciones de arquitectura sin firma. | landmark
stories:
  - head: El arco que apareció tras el tabique | Un hallazgo nos obligó a redibujar la casa entera. | interior
    body:
      - Sonaba a hueco | El albañil paró al segundo golpe. Detrás del yeso había un arco de ladrillo que no figuraba en ningún plano, justo donde iba el baño.
      - Cambiar de idea | Movimos las instalaciones y dejamos la fábrica a la vista. La obra se alargó tres semanas y hoy la familia come debajo cada día.
stats:
  - 74 | Obras terminadas
  - 9 | Premios
  - 16 | Años de oficio
metrics: [Proyectos, Planos, Visitas de obra, Licencias]
quotes:
  - Pasamos agosto casi sin encender el aire acondicionado.
  - Entendieron cómo vivimos mejor que nosotros mismos.
faq:
  - ¿Hacéis reformas pequeñas? | Sí, a veces basta con cambiar una sola habitación.
  - ¿Tramitáis la licencia? | Nos ocupamos del ayuntamiento y, si hace falta, de Patrimonio.
  - ¿Cómo calculáis los honorarios? | Con un precio cerrado que se abona por fases.
steps:
  - Visitamos | Medimos el lugar y hablamos sin prisa.
  - Dibujamos | Verás planos, maqueta y muestras de materiales.
  - Construimos | Dirigimos la obra hasta el último remate.
forms:
  - Cuéntanos tu proyecto | Dinos dónde está, cómo es ahora y qué te gustaría cambiar.
plans:
  - Croquis | Para resolver dudas
  - Plano | Para reformar por tu cuenta
  - Obra | Para un seguimiento continuo
perks: [Consulta mensual, Revisión de presupuestos, Selección de materiales, Visitas semanales]
roles: [Interiorista, Paisajista]
