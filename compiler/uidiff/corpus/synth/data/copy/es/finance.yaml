# A savings bank. The format is described in copy.py.
brands: [Caja Valdeolmar, Banco Arduval, Caja del Jaral]
about:
  - Entidad de ahorro para familias, autónomos y gente del campo, con oficina cerca y banca móvil.
nav: [Productos, Particulares, Autónomos, Seguros, Oficinas]
actions: [Hazte cliente, Simular hipoteca]
item_action: Ver condiciones
search: Busca un producto
notices:
  - Recuerda que nunca te pediremos tus claves por SMS
heroes:
  - Tu nómina, sin comisiones | Cuenta, tarjeta y transferencias sin tener que contratar nada más.
  - La misma cuota hasta el final | Con la hipoteca fija sabes hoy lo que pagarás dentro de veinte años.
  - Seguimos en tu pueblo | Abrimos la caja toda la mañana y te atendemos sin cita.
item_headings: [Para tu día a día]
categories: [Cuentas, Ahorro, Préstamos, Inversión]
items:
  - Cuenta Nómina | Con tarjeta de débito y transferencias inmediatas. | Cuentas | Sin comisiones | card
  - Cuenta Autónomos | Aparta el IVA de cada cobro automáticamente. | Cuentas | Con datáfono | phone
  - Depósito a un año | Conoces los intereses desde el primer día. | Ahorro | 2,25 % TAE | coins
  - Hipoteca Fija | Financia hasta el ochenta por ciento de tu vivienda. | Préstamos | Hasta 30 años | house
  - Anticipo de cosecha | Cubre los gastos de campaña y paga al vender. | Préstamos | A 12 meses | fields
  - Cartera Indexada | Fondos diversificados cuyo valor puede subir o bajar. | Inversión | Desde 50 € | chart
features:
  - Gestor personal | Tienes su teléfono directo y conoce tu situación. | user
  - Ahorros protegidos | Tus depósitos cuentan con la garantía que marca la ley. | shield
  - Control desde el móvil | Apaga la tarjeta o cambia sus límites al instante. | lock
articles:
  - TIN y TAE, en qué se diferencian | Te explicamos qué cifra mirar para comparar dos préstamos. | chart
  - Qué revisar antes de confirmar la renta | Las deducciones autonómicas son las que más se olvidan. | document
  - Cuánto ahorrar antes de comprar piso | A la entrada hay que sumar impuestos y otros gastos. | apartments
stories:
  - head: La oficina que llega sobre ruedas | Nuestro autobús atiende cada semana a treinta pueblos sin sucursal. | car
    body:
      - Los martes, en la plaza | Aparca junto a la fuente a las nueve y ya hay vecinos esperando. Vienen a sacar la pensión, pagar un recibo o preguntar por una carta.
      - Más que efectivo | La gestora enseña a usar el móvil y a reconocer mensajes fraudulentos. Este año también ha firmado a bordo dos hipotecas y el préstamo de una quesería.
stats:
  - 180.000 | Clientes
  - 112 | Oficinas
  - 1926 | Año de fundación
metrics: [Transferencias, Recibos, Pagos con tarjeta, Cuentas nuevas]
quotes:
  - Me explicaron la hipoteca hasta que la entendí entera.
  - Cambiaron todos mis recibos sin que yo moviera un dedo.
faq:
  - ¿Qué hago si pierdo la tarjeta? | Bloquéala en la aplicación o llámanos a cualquier hora.
  - ¿Puedo devolver un recibo? | Sí, desde el propio movimiento y durante ocho semanas.
  - ¿La cuenta admite dos titulares? | Sí, y cada uno tendrá su tarjeta y sus claves.
steps:
  - Rellena tus datos | Solo necesitas el DNI y un móvil.
  - Verifica tu identidad | Basta una videollamada de dos minutos.
  - Estrena tu cuenta | Recibes el IBAN en el momento.
forms:
  - Habla con un gestor | Dinos qué necesitas y te llamamos desde tu oficina más cercana.
plans:
  - Básica | Para los gastos diarios
  - Plus | Para quien viaja a menudo
  - Negocio | Para autónomos y comercios
perks: [Tarjeta de débito, Transferencias inmediatas, Cajeros en el extranjero, Seguro de viaje]
roles: [Analista de riesgos, Responsable de oficina]
