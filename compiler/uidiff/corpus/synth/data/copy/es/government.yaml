# A town council. The format is described in copy.py.
brands: [Ayto. Valdeolmar, Ayto. Torrelinde, Ayto. Navalbrezo]
about:
  - Portal municipal con los trámites, las ayudas y los avisos oficiales para los vecinos.
nav: [Trámites, Ayuntamiento, Transparencia, Tributos, Barrios]
actions: [Pedir cita previa, Sede electrónica]
item_action: Iniciar trámite
search: ¿Qué trámite buscas?
notices:
  - El plazo voluntario del IBI termina el 20 de noviembre
heroes:
  - Tu ayuntamiento, sin colas | Presenta solicitudes y descarga certificados a cualquier hora del día.
  - Decide en qué se invierte | Vota las propuestas de tu barrio en los presupuestos participativos.
  - ¿Acabas de mudarte? | Empadrónate y accede al centro de salud, los colegios y las ayudas.
item_headings: [Trámites más usados]
categories: [Padrón, Movilidad, Urbanismo, Ayudas]
items:
  - Volante de empadronamiento | Acredita tu domicilio con un documento firmado electrónicamente. | Padrón | Inmediato | document
  - Tarjeta de residente | Aparca en la zona regulada de tu barrio. | Movilidad | Anual | car
  - Obra menor | Comunica reformas que no afecten a la estructura. | Urbanismo | En línea | house
  - Beca de comedor | Para alumnado de infantil y primaria del municipio. | Ayudas | Plazo abierto | dish
  - Ayuda al alquiler joven | Dirigida a menores de treinta y cinco años. | Ayudas | Según renta | apartments
  - Cambio de domicilio | Actualiza tus datos si te mudas dentro del municipio. | Padrón | Con cita | map
features:
  - Una sola ventanilla | Resuelve gestiones de cualquier concejalía en el mismo mostrador. | home
  - Menos papeles | No te pedimos documentos que ya tenga la Administración. | file
  - Avisos al móvil | Te informamos cada vez que avanza tu expediente. | bell
articles:
  - El pleno aprueba la reforma del mercado | Los puestos se trasladarán a una carpa durante diez meses. | landmark
  - Cortes de tráfico por las fiestas patronales | El centro permanecerá cerrado desde el viernes a mediodía. | car
  - El contenedor marrón llega a todos los barrios | Los cubos domésticos se reparten en los centros cívicos. | plant
stories:
  - head: La ribera se abre al paseo | Concluye la recuperación de tres kilómetros de orilla junto al puente viejo. | forest
    body:
      - De escombrera a parque | Las brigadas han retirado novecientas toneladas de residuos y plantado fresnos y álamos. La senda es accesible y cuenta con cuatro fuentes de agua potable.
      - Próxima fase | En otoño se licitará la pasarela que unirá ambas márgenes. El proyecto puede consultarse en el registro y admite alegaciones durante treinta días hábiles.
stats:
  - 46.200 | Habitantes
  - 140 | Trámites en línea
  - 8 min | Espera media
metrics: [Expedientes, Citas, Incidencias, Certificados]
quotes:
  - Saqué el volante desde el móvil en la puerta del colegio.
  - Avisé de un bache y lo arreglaron esa misma semana.
faq:
  - ¿Necesito certificado digital? | Para firmar solicitudes sí, pero no para pedir cita.
  - ¿Puedo fraccionar un recibo? | Sí, solicítalo antes de que acabe el periodo voluntario.
  - ¿Cómo me deshago de un mueble? | Pide la recogida gratuita y te indicaremos qué noche sacarlo.
steps:
  - Identifícate | Accede con tu DNI electrónico o certificado.
  - Presenta la solicitud | Adjunta los documentos y guarda el justificante.
  - Sigue el expediente | La resolución llegará a tu carpeta ciudadana.
forms:
  - Quejas y sugerencias | Cuéntanos qué ocurre y dónde, y lo trasladaremos al servicio responsable.
plans:
  - Abono joven | Para menores de treinta años
  - Abono general | Para usar las instalaciones municipales
  - Abono familiar | Para todo el hogar
perks: [Piscina cubierta, Reserva de pistas, Descuento en talleres, Campus de verano]
roles: [Secretaría general, Auxiliar de registro]
