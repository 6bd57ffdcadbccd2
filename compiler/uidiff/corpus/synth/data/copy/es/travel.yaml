# A travel agency for trips around Spain. The format is described in copy.py.
brands: [Viajes Alcaraván, Rumbo Jara, Trotasendas]
about:
  - Agencia de escapadas por la península y las islas, con grupos pequeños y guías de la zona.
nav: [Viajes, Destinos, Puentes, Grupos, Ofertas]
actions: [Buscar viaje, Ver salidas]
item_action: Reservar
search: ¿Adónde quieres ir?
notices:
  - Ya a la venta las salidas de Semana Santa
heroes:
  - Este puente, sal de la autovía | Pueblos, calas y casas rurales a pocas horas de casa, con todo reservado.
  - El norte se disfruta despacio | Acantilados por la mañana, sidra al mediodía y una manta para dormir en agosto.
  - Tú solo haz la maleta | Nos ocupamos del tren, del hotel y de esa mesa tan difícil de conseguir.
item_headings: [Próximas salidas]
categories: [Senderismo, Islas, Ciudades, Enoturismo]
items:
  - Camino desde Sarria | Los últimos cien kilómetros hasta Santiago, sin cargar la mochila. | Senderismo | 6 etapas | forest | 520-740
  - Calas de Menorca | Kayak, caldereta y atardeceres desde un hotel familiar en Ciutadella. | Islas | 7 noches | beach | 780-1100
  - Patios de Córdoba | La judería en flor y una visita nocturna a la Mezquita. | Ciudades | 2 noches | landmark | 210-320
  - Vendimia en La Rioja | Corta racimos, pisa la uva y almuerza chuletillas al sarmiento. | Enoturismo | 3 días | fields | 290-420
  - Picos de Europa | La garganta del Cares y los lagos con guía de montaña. | Senderismo | 5 días | mountains | 480-650
  - Lanzarote volcánica | Senderos de lava, salinas y travesía en barco a La Graciosa. | Islas | 6 noches | desert | 690-960
price_unit: por persona
features:
  - Grupos de catorce | Cabemos en las tabernas y caminos a los que no llega el autocar. | users
  - Pago en tres plazos | Reserva con una señal y abona el resto sin intereses. | card
  - Guías de la tierra | Viven allí todo el año y saben dónde se come bien. | pin
articles:
  - Seis pueblos para dormir fresco en agosto | Están a más de mil metros, tienen río y todavía quedan habitaciones libres. | house
  - Cómo evitar las ampollas en el Camino | Una podóloga peregrina explica qué calcetines llevar y cuándo conviene parar a descansar. | shoe
  - La cornisa cantábrica en tren de vía estrecha | De Ferrol a Bilbao sin prisa, con las cinco paradas que más nos gustan. | train
stories:
  - head: Tres días con los últimos pastores trashumantes | Acompañamos a mil ovejas merinas desde las tierras altas de Soria hacia las dehesas. | fields
    body:
      - "Al paso del rebaño | Salimos con escarcha y los mastines por delante. En la cañada nadie mira el reloj: se avanza mientras las ovejas quieren y se almuerza donde hay agua, casi siempre de pie y con navaja."
      - Migas junto al fuego | Al caer la tarde se monta el redil y aparece la sartén. El mayoral cuenta que de niño bajaban veinte rebaños por este mismo camino. Hoy quedan tres, y su sobrina llevará uno.
stats:
  - 120 | Rutas propias
  - 97 % | Nos recomiendan
  - 14.300 | Viajeros al año
metrics: [Reservas, Viajeros, Salidas, Consultas]
quotes:
  - Fui sola al Camino y volví con una cuadrilla para el año que viene.
  - Se canceló el ferri y en media hora ya teníamos otro hotel.
faq:
  - ¿Puedo viajar sin acompañante? | Claro. Puedes compartir habitación con alguien del grupo o pagar el suplemento individual.
  - ¿Incluye seguro? | Todos los viajes llevan asistencia médica, y el seguro de anulación es opcional.
  - ¿Desde dónde se sale? | Hay salidas desde Madrid, Valencia y Zaragoza, o puedes unirte en destino.
steps:
  - Elige destino | Filtra por fechas, presupuesto y ganas de caminar.
  - Paga la señal | Con el veinte por ciento tu plaza queda confirmada.
  - Conoce al grupo | Tu guía te escribe una semana antes de salir.
forms:
  - Pide un viaje a medida | Dinos cuántos sois y qué os apetece, y te enviamos presupuesto en dos días.
plans:
  - Escapada | Para un par de puentes al año
  - Travesía | Para quien no para en casa
  - Gran Ruta | Para viajar con toda la familia
perks: [Precios de socio, Reserva anticipada, Cambios sin coste, Seguro de anulación]
roles: [Guía de montaña, Agente de viajes]
