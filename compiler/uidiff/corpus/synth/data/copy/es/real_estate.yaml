# An estate agency. The format is described in copy.py.
brands: [Fincas Aljibe, Zaguán y Llave, Inmo Torrelinde]
about:
  - Inmobiliaria de barrio dedicada a la compraventa de pisos y casas con la documentación revisada.
nav: [Viviendas, Vender, Obra nueva, Hipotecas, Zonas]
actions: [Buscar vivienda, Valorar mi piso]
item_action: Pedir visita
search: Barrio o municipio
notices:
  - Últimas seis viviendas en la promoción del Almendral
heroes:
  - Hay un piso con tu luz | Te decimos a qué hora entra el sol antes de que vayas a verlo.
  - Vende sin marearte | Filtramos las visitas y preparamos los papeles hasta el día de la firma.
  - Quédate en el barrio | Conocemos cada portal y sabemos cuáles tienen derrama a la vista.
item_headings: [Recién publicadas]
categories: [Pisos, Áticos, Casas, Obra nueva]
items:
  - Exterior junto al mercado | Tercero con ascensor, dos balcones y suelo hidráulico. | Pisos | 3 dormitorios | interior | 240000-310000
  - Ático con terraza | Orientado al sur, con garaje y trastero incluidos. | Áticos | 88 m² | city | 340000-430000
  - Adosado con patio | En urbanización con piscina, cerca del colegio. | Casas | 4 dormitorios | house | 310000-390000
  - Residencial Los Tilos | Aerotermia, zonas verdes y entrega en primavera. | Obra nueva | Calificación A | apartments | 260000-350000
  - Apartamento en la playa | Reformado y amueblado, a dos calles del paseo. | Pisos | 56 m² | beach | 160000-220000
  - Casa de pueblo | Muros de piedra, bodega y huerto con pozo. | Casas | Para reformar | fields | 65000-98000
features:
  - Sin cargas ocultas | Pedimos la nota simple antes de publicar cada anuncio. | file
  - Fotos fieles | Lo que ves aquí es lo que encuentras al abrir. | camera
  - Contigo en notaría | Revisamos la escritura y cambiamos luego los suministros. | key
articles:
  - Qué firmas en un contrato de arras | Plazos, importes y qué ocurre si alguien se echa atrás. | document
  - Los barrios donde más sube el metro cuadrado | Comparamos las ventas cerradas en los últimos doce meses. | chart
  - Cinco arreglos que ayudan a vender antes | Pintar y despejar el pasillo rinde más que cambiar la cocina. | interior
stories:
  - head: De un cuarto sin ascensor a un bajo con patio | Un matrimonio jubilado vende y compra en la misma mañana. | apartments
    body:
      - Sesenta y ocho escalones | No querían alejarse de su médico ni de su frutería. Buscamos en solo seis calles y esperamos cuatro meses a que saliera el piso adecuado.
      - Dos firmas seguidas | Citamos a todas las partes en la misma notaría y pactamos quince días para la mudanza. Los geranios fueron lo primero en llegar.
stats:
  - 1.100 | Viviendas vendidas
  - 52 | Días para vender
  - 4 | Oficinas
metrics: [Inmuebles, Visitas, Ofertas, Firmas]
quotes:
  - Nos enseñaron tres pisos y los tres tenían sentido.
  - Vendí la casa de mis padres sin viajar más que para firmar.
faq:
  - ¿El precio incluye impuestos? | No, te damos por escrito el cálculo de todos los gastos.
  - ¿Puedo hacer una oferta? | Sí, la trasladamos a la propiedad ese mismo día.
  - ¿Hacéis visitas los sábados? | Por la mañana y siempre con cita previa.
steps:
  - Cuéntanos qué buscas | Zona, presupuesto y aquello a lo que no renuncias.
  - Visita con calma | Vuelve cuantas veces necesites.
  - Recoge las llaves | Nosotros coordinamos banco y notaría.
forms:
  - Valoración gratuita | Dinos dónde está tu vivienda y cuántos metros tiene.
plans:
  - Cobro | Para caseros con tiempo
  - Gestión | Para delegar el alquiler
  - Integral | Para varias viviendas
perks: [Emisión de recibos, Atención de averías, Búsqueda de inquilino, Seguro de impago]
roles: [Agente comercial, Responsable de firmas]
