# Software for staff time and shifts. The format is described in copy.py.
brands: [Turnalia Nube, Fichaflor, Cuadrantia]
about:
  - Programa de control horario, turnos y vacaciones para pymes que quieren dejar atrás las hojas de cálculo.
nav: [Producto, Sectores, Integraciones, Clientes, Guías]
actions: [Prueba gratis, Pedir una demo]
item_action: Ver módulo
search: Busca en las guías
notices:
  - Ya puedes cargar los festivos locales de cada centro
heroes:
  - El cuadrante, listo antes del café | Reparte los turnos del mes en minutos y avisa a toda la plantilla.
  - Fichar sin perseguir a nadie | Tu equipo registra la jornada desde el móvil y tú solo revisas las incidencias.
  - Agosto ya no es un rompecabezas | Aprueba vacaciones viendo quién se queda y qué puestos faltan por cubrir.
item_headings: [Módulos disponibles]
categories: [Jornada, Turnos, Documentos, Análisis]
items:
  - Fichaje móvil | Entradas, salidas y pausas con un solo toque. | Jornada | Sin conexión | phone | 12-24
  - Planificador de turnos | Respeta los descansos del convenio y detecta los solapes. | Turnos | Vista mensual | laptop | 22-45
  - Reparto de nóminas | Sube un único archivo y cada persona recibe la suya. | Documentos | Con acuse | document | 10-20
  - Bolsa de horas | Compara lo trabajado con la jornada anual de cada contrato. | Análisis | En tiempo real | chart | 9-18
  - Cambios entre compañeros | Ellos acuerdan el cambio y tú das el visto bueno. | Turnos | Con avisos | team | 8-16
  - Conector para gestorías | Envía altas, bajas y horas extra al cerrar el mes. | Documentos | API abierta | network | 15-30
price_unit: al mes
features:
  - Registro siempre a mano | Descarga cuatro años de fichajes si llega una inspección. | file
  - Datos en Europa | Ciframos la información y hacemos copias de seguridad cada hora. | lock
  - Soporte con nombre | Te atiende por teléfono la misma persona que configuró tu cuenta. | chat
articles:
  - Cinco errores habituales en el registro de jornada | Las pausas sin anotar y los olvidos de salida encabezan la lista. | document
  - Cómo calcular las vacaciones a tiempo parcial | Días naturales o laborables, explicados con tres ejemplos de contratos reales. | chart
  - El nuevo modo quiosco llega a las tabletas | Una pantalla en la entrada basta para que fiche todo el almacén. | laptop
stories:
  - head: Una cadena de panaderías jubila su pizarra | Con nueve despachos y un obrador nocturno, cada baja provocaba veinte llamadas. | team
    body:
      - Fotos borrosas del horario | Los turnos se escribían a rotulador y circulaban por el móvil. Siempre había alguien mirando la versión de la semana anterior, y más de un domingo una tienda amaneció con la persiana bajada.
      - Un solo calendario | Ahora los huecos se ofrecen a quien tiene horas disponibles y suelen cubrirse en diez minutos. La encargada publica el mes con tres semanas de antelación y ha vuelto a librar los lunes.
stats:
  - 5.400 | Empresas
  - 99,9 % | Disponibilidad
  - 3 min | Espera en soporte
metrics: [Fichajes, Turnos cubiertos, Incidencias, Usuarios activos]
quotes:
  - Antes tardaba dos tardes en cerrar el mes. Ahora, veinte minutos.
  - La plantilla lo entendió el primer día, sin cursillos ni manuales.
faq:
  - ¿Admite jornada partida? | Sí, puedes definir varios tramos diarios y un horario intensivo de verano.
  - ¿Qué pasa si alguien olvida fichar? | Recibe un aviso y propone la corrección, que queda anotada en el historial.
  - ¿Puede entrar mi gestoría? | Tiene su propio acceso gratuito para consultar y descargar los informes.
steps:
  - Importa la plantilla | Sube tu hoja de cálculo tal como la tienes.
  - Define los horarios | Añade centros, festivos y las reglas de tu convenio.
  - Invita al equipo | Reciben un enlace y pueden fichar ese mismo día.
forms:
  - Te lo enseñamos en directo | Cuéntanos cómo son vuestros turnos y preparamos una demostración con tu caso.
plans:
  - Inicio | Para negocios de un solo local
  - Pyme | Para equipos con turnos rotativos
  - Grupo | Para varias sedes y convenios
perks: [Fichajes ilimitados, Gestión de ausencias, Firma electrónica, Acceso a la API]
roles: [Responsable de producto, Analista de datos]
