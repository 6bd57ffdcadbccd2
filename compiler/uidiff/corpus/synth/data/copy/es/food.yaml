# A rice restaurant. The format is described in copy.py.
brands: [Arrocería La Mota, Casa Tancat, El Sarmiento Azul]
about:
  - Casa de comidas junto al puerto, con arroces a leña y pescado de la lonja.
nav: [La carta, Menú del día, Bodega, Grupos, Para llevar]
actions: [Reservar mesa, Ver la carta]
item_action: Pedir
search: Busca un plato
notices:
  - Los jueves hay arroz al horno en el menú del día
heroes:
  - El domingo se come arroz | Capa fina, fuego de naranjo y el socarrat para quien llegue primero.
  - De la lonja a tu mesa | Compramos cada tarde lo que traen las barcas y con eso cocinamos.
  - Aquí la sobremesa no se cobra | Tu mesa es tuya hasta que se acabe la conversación.
item_headings: [Nuestras especialidades]
categories: [Entrantes, Arroces, Postres, Bebidas]
items:
  - Esgarraet con bacalao | Pimiento asado, ajo y aceite de la sierra. | Entrantes | Para compartir | bowl | 9-13
  - Sepia a la plancha | Con majado de perejil y un poco de alioli. | Entrantes | De lonja | dish | 14-18
  - Paella valenciana | Pollo, conejo, garrofón y judía verde a leña. | Arroces | Mínimo dos | dish | 17-22
  - Meloso de bogavante | Con caldo de roca hecho cada mañana. | Arroces | Por encargo | bowl | 26-33
  - Torrija de horchata | Caramelizada al momento, con helado de canela. | Postres | Casera | cake | 6-9
  - Agua de Valencia | Cava y zumo de naranjas recién exprimidas. | Bebidas | Jarra de litro | drink | 16-21
features:
  - Fuego de leña | Cada arroz se empieza cuando te sientas. | bolt
  - Huerta propia | Las verduras se cogen a diez minutos de aquí. | leaf
  - Aptos para celíacos | Todos nuestros arroces se preparan sin gluten. | check
articles:
  - Vuelven las clóchinas a la carta | Solo estarán hasta agosto, al vapor y con limón. | bowl
  - Tres trucos para un buen socarrat | El oído avisa antes que la vista. | dish
  - Cata de vinos de bobal este viernes | Cuatro copas y cuatro tapas con su bodeguera. | bottle
stories:
  - head: Un día de siega en la Albufera | Visitamos a la familia que cultiva nuestro arroz. | fields
    body:
      - Barro hasta las rodillas | En septiembre se vacían los campos y llegan las garzas. El agricultor muerde un grano para decidir si se entra hoy o mañana.
      - Del secadero al paellero | La cosecha reposa unas semanas antes de pasar por el molino. El primer saco lo probamos juntos, con pato y anguila, como manda la costumbre.
stats:
  - 1974 | Abrimos en
  - 16 | Arroces en carta
  - 90 | Vinos de la zona
metrics: [Reservas, Comensales, Encargos, Menús servidos]
quotes:
  - Acabamos rascando la paella con la cuchara, como en casa.
  - Celebramos los ochenta de mi madre y todo salió redondo.
faq:
  - ¿Hay que encargar el arroz? | Los fines de semana es mejor elegirlo al reservar.
  - ¿Tenéis opciones veganas? | Sí, paella de verduras y varios entrantes de huerta.
  - ¿Puedo llevarme la paella? | Claro, dejas una fianza y devuelves el recipiente otro día.
steps:
  - Elige el arroz | Dinos cuál quieres y para cuántos.
  - Fija la hora | Lo sacamos del fuego justo a tiempo.
  - Recoge y sirve | Llega a casa reposado y en su punto.
forms:
  - Comidas de grupo | Indícanos fecha y comensales y te proponemos tres menús.
plans:
  - Jueves | Un menú por semana
  - Habitual | Tres comidas semanales
  - De la casa | De lunes a viernes
perks: [Menú con postre, Café incluido, Mesa reservada, Catas de temporada]
roles: [Responsable de sala, Sumiller]
