name: Español
direction: ltr
script: latin
currency: {pattern: "{} €", per_dollar: 0.92}
thousands: "."
decimal: ","
date: "{day} {month} {year}"
months: [ene, feb, mar, abr, may, jun, jul, ago, sept, oct, nov, dic]
weekdays: [lun, mar, mié, jue, vie, sáb, dom]
people: [Nerea Valcuende, Íñigo Sarralde, Rocío Almenar, Brais Outeiral, Lucía Peñalbo, Andrés Quintanar,
  Montse Ribalter, Samir Olmedilla, Candela Brizuela, Joaquín Terradas, Inés Carrizal, Mateo Villaseca]
places: [Valdeolmar, Puerto Almendro, Torrelinde, San Telmo del Río, Navalbrezo, Castrojaral]
streets: ["Calle de los Tintoreros, 14", "Avenida del Almendral, 82", "Plaza del Aljibe, 3"]
companies: [Olmeva, Brisalta, Nortelia, Calvenza, Arduval, Tesalba]
words:
  home: Inicio
  about: Quiénes somos
  contact: Contacto
  help: Ayuda
  blog: Blog
  careers: Empleo
  privacy: Privacidad
  terms: Aviso legal
  accessibility: Accesibilidad
  company: Empresa
  resources: Recursos
  rights: Todos los derechos reservados.
  menu: Menú
  sign_in: Acceder
  sign_up: Crear cuenta
  welcome: Hola de nuevo
  password: Contraseña
  forgot: ¿Olvidaste tu clave?
  remember: Recordarme
  account: Mi cuenta
  settings: Ajustes
  notifications: Notificaciones
  profile: Perfil
  search: Buscar
  results: Resultados
  filters: Filtros
  sort: Ordenar por
  newest: Recientes
  popular: Popular
  featured: Destacado
  new: Nuevo
  all: Todo
  view_all: Ver todo
  learn_more: Saber más
  read_more: Leer más
  previous: Anterior
  next: Siguiente
  save: Guardar
  cancel: Cancelar
  send: Enviar
  share: Compartir
  follow: Seguir
  edit: Editar
  export: Exportar
  reset: Restablecer
  continue: Continuar
  name: Nombre
  email: Correo
  phone: Teléfono
  address: Dirección
  message: Mensaje
  date: Fecha
  location: Ubicación
  category: Categoría
  price: Precio
  total: Total
  summary: Resumen
  status: Estado
  active: Activo
  pending: Pendiente
  done: Completado
  rating: Valoración
  reviews: Opiniones
  details: Detalles
  overview: Vista general
  dashboard: Panel
  reports: Informes
  activity: Actividad reciente
  this_month: Este mes
  versus: vs. mes anterior
  progress: Progreso
  calendar: Calendario
  events: Próximos eventos
  hours: Horario
  latest: Últimas noticias
  most_read: Lo más leído
  related: Te puede interesar
  contents: En esta página
  minutes: '{} min de lectura'
  discussions: Debates
  new_topic: Nuevo tema
  replies: Respuestas
  views: Visitas
  members: Miembros
  pricing: Tarifas
  pricing_title: Un plan a tu medida
  pricing_lead: Empieza por lo que necesitas hoy. Sin permanencia, cambia de plan o date de baja cuando quieras.
  monthly: Mensual
  yearly: Anual
  per_month: /mes
  choose: Elegir plan
  why: Por qué elegirnos
  how: Cómo funciona
  faq: Preguntas frecuentes
  testimonials: Lo que dicen de nosotros
  team: Nuestro equipo
  partners: Colaboradores
  need_help: ¿Necesitas ayuda?
  help_lead: Respondemos casi todas las consultas en un día laborable. Escríbenos y te echamos una mano.
  newsletter: No te pierdas nada
  newsletter_lead: Un correo al mes con nuestras novedades. Puedes darte de baja cuando quieras.
  subscribe: Suscribirme
  consent: Acepto las condiciones y la política de privacidad.
