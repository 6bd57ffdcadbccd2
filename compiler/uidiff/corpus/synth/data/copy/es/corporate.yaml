# A renewable energy group. The format is described in copy.py.
brands: [Grupo Solanar, Cierzalia Energía, Nortelia Renovable]
about:
  - Desarrollamos, construimos y operamos instalaciones renovables para la industria en España y Portugal.
nav: [Negocios, Proyectos, Sostenibilidad, Inversores, Prensa]
actions: [Conoce el grupo, Solicitar estudio]
item_action: Más información
search: Buscar en el grupo
notices:
  - Ya está disponible el informe anual de sostenibilidad
heroes:
  - Energía que se queda en el territorio | Cada planta deja empleo, ingresos y caminos arreglados en su comarca.
  - Tu fábrica tiene un tejado que aprovechar | Lo convertimos en electricidad a precio estable durante quince años.
  - Del primer plano al último kilovatio | Un mismo equipo responde de la instalación toda su vida útil.
item_headings: [Áreas de negocio]
categories: [Solar, Eólica, Redes, Servicios]
items:
  - Plantas fotovoltaicas | Grandes instalaciones compatibles con el pastoreo. | Solar | 820 MW | fields
  - Autoconsumo industrial | Cubiertas solares instaladas sin parar la producción. | Solar | Llave en mano | factory
  - Parques eólicos | Aerogeneradores con detección y parada ante aves. | Eólica | 14 parques | mountains
  - Almacenamiento | Baterías que guardan el mediodía para la noche. | Redes | 160 MWh | network
  - Recarga de flotas | Puntos de carga para cocheras y centros logísticos. | Redes | Hasta 300 kW | car
  - Centro de control | Vigilamos y ajustamos cada planta desde Zaragoza. | Servicios | 24 horas | chart
features:
  - Ingeniería propia | Diseñamos en casa y conocemos cada equipo instalado. | settings
  - Producción garantizada | Si generamos menos de lo pactado, abonamos la diferencia. | shield
  - Empleo local | Formamos al personal de mantenimiento en cada comarca. | users
articles:
  - Conectamos nuestra mayor planta en Extremadura | Producirá el equivalente al consumo de sesenta mil hogares. | fields
  - La facturación crece un 11 % hasta junio | El autoconsumo impulsa los resultados del semestre. | chart
  - Veinte becas de formación profesional en Teruel | Incluyen alojamiento y prácticas remuneradas en parque. | team
stories:
  - head: Seiscientas ovejas en plantilla | Un acuerdo con ganaderos sustituye a las desbrozadoras. | fields
    body:
      - Sombra y pasto | Elevamos los paneles y protegimos el cableado para que el rebaño pasara sin riesgo. Debajo, la hierba aguanta verde hasta bien entrado junio.
      - Ganan las dos partes | El pastor ahorra pienso y nosotros reducimos el peligro de incendio. El modelo se extenderá a otras cinco plantas durante el próximo año.
stats:
  - 1,4 GW | En operación
  - 920 | Profesionales
  - 31 | Años de actividad
metrics: [Plantas activas, Proyectos, Inspecciones, Contratos]
quotes:
  - Por primera vez sabemos cuánto costará la luz el año que viene.
  - Montaron la cubierta en plena campaña sin molestarnos.
faq:
  - ¿Arrendáis terrenos? | Sí, estudiamos fincas próximas a una subestación.
  - ¿Cómo puedo ser proveedor? | Envía tu documentación al departamento de compras.
  - ¿Qué pasa con los paneles viejos? | Los entregamos a un gestor autorizado para reciclarlos.
steps:
  - Analizamos | Estudiamos tu consumo hora a hora.
  - Construimos | Asumimos permisos, compras y montaje.
  - Operamos | Recibes un informe de producción mensual.
forms:
  - Contacta con desarrollo de negocio | Indícanos tu sector y consumo anual para preparar un primer estudio.
plans:
  - Supervisión | Para cubiertas pequeñas
  - Preventivo | Para naves industriales
  - Integral | Para grandes plantas
perks: [Monitorización remota, Revisión anual, Limpieza de paneles, Repuestos incluidos]
roles: [Dirección financiera, Responsable de obra]
