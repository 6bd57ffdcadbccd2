# An online shop for clothes and accessories. The format is described in copy.py.
brands: [Lino y Esparto, Almazuela Moda, Tienda Marjal]
about:
  - Ropa, calzado y complementos hechos en talleres de Alicante, Ubrique y Galicia, en tiradas cortas.
nav: [Colección, Mujer, Hombre, Novedades, Rebajas]
actions: [Ver colección, Ir a rebajas]
item_action: Añadir a la cesta
search: Busca prendas o colores
notices:
  - Segundas rebajas con hasta un 40 % de descuento
heroes:
  - Vuelve el tiempo del lino | Camisas frescas que aguantan de la oficina a la última terraza.
  - Zapatos para patear la ciudad | Piel flexible, suela cosida y ni una rozadura el primer día.
  - Menos armario, mejores prendas | Básicos que combinan entre sí y siguen como nuevos tras cien lavados.
item_headings: [Los más vendidos]
categories: [Ropa, Calzado, Bolsos, Accesorios]
items:
  - Camisa Tabarca | Lino lavado, cuello mao y botones de nácar natural. | Ropa | 5 colores | shirt | 49-75
  - Alpargata Cala | Suela de yute cosida a mano con refuerzo de goma. | Calzado | Tallas 36 a 45 | shoe | 35-55
  - Bandolera Sierra | Piel de curtido vegetal con bolsillo interior y correa regulable. | Bolsos | Hecha en Ubrique | bag | 110-170
  - Reloj Meridiana | Esfera esmaltada, caja de acero y correa fácil de cambiar. | Accesorios | 38 mm | watch | 120-190
  - Camiseta Ría | Rayas marineras tejidas en algodón grueso que no se deforma. | Ropa | Unisex | shirt | 28-42
  - Botín Maestrazgo | Serraje impermeable y forro cálido para los días de lluvia. | Calzado | Suela cosida | shoe | 115-160
price_unit: IVA incluido
features:
  - Entrega en 48 horas | En tu casa o en un punto de recogida de la península. | truck
  - Cambio de talla gratis | Te llevamos la nueva y recogemos la anterior en la misma visita. | refresh
  - Talleres cercanos | La etiqueta te dice quién cosió tu prenda y dónde. | tag
articles:
  - Cómo lavar el lino sin que encoja | Agua fría, poco centrifugado y una percha bastan para olvidarte de la plancha. | shirt
  - Qué calzado llevar a una boda en el campo | Tres opciones que sobreviven al césped y a la barra libre. | shoe
  - Tu bolso también necesita crema en invierno | Cinco minutos al mes evitan que la piel se reseque y se cuartee. | bag
stories:
  - head: Las manos que cosen nuestras alpargatas | En un pueblo de La Rioja, ocho artesanas mantienen un oficio aprendido en casa. | shoe
    body:
      - De la trenza a la suela | El yute llega en madejas y se enrolla sobre un banco de madera gastado por los años. Cada talla pide un número exacto de vueltas que aquí nadie necesita apuntar en ningún sitio.
      - Puntada a puntada | La lona se une con aguja larga y un protector de cuero en la palma. Un par lleva media hora de trabajo, y este año dos aprendices se han sentado por fin a la mesa.
stats:
  - 23 | Talleres
  - 86.000 | Pedidos enviados
  - 4,7 | Nota media
metrics: [Pedidos, Envíos, Devoluciones, Clientes nuevos]
quotes:
  - Lo pedí el lunes y el martes ya lo llevaba puesto. Talla perfecta.
  - Tercer verano con las mismas alpargatas y siguen dando guerra.
faq:
  - ¿Enviáis a Canarias? | Sí, en unos cinco días laborables y con los trámites de aduana incluidos.
  - ¿Y si estoy entre dos tallas? | En calzado elige la menor, porque la piel cede con el uso.
  - ¿Cuánto tiempo tengo para devolver? | Treinta días desde la entrega, siempre que la prenda conserve su etiqueta.
steps:
  - Elige tu talla | Compara tus medidas con las de cada prenda.
  - Paga como prefieras | Con tarjeta, desde el móvil o contra reembolso.
  - Pruébatelo en casa | Si no te convence, pasamos a recogerlo gratis.
forms:
  - Consulta sobre tu pedido | Indícanos el número de pedido y lo revisamos hoy mismo con el almacén.
plans:
  - Hilo | Para compras de vez en cuando
  - Trama | Para estrenar cada temporada
  - Telar | Para vestir a toda la casa
perks: [Envíos gratis, Rebajas anticipadas, Arreglo de bajos, Asesoría de estilo]
roles: [Patronista, Responsable de almacén]
