# An academy for exams and languages. The format is described in copy.py.
brands: [Academia Atril, Aula Almenara, Centro Temaria]
about:
  - Preparamos oposiciones, idiomas y pruebas de acceso con grupos reducidos, en el aula y a distancia.
nav: [Cursos, Convocatorias, Método, Profesorado, Campus]
actions: [Matricúlate, Clase de prueba]
item_action: Reservar plaza
search: ¿Qué quieres estudiar?
notices:
  - Matrícula gratuita en los grupos que empiezan en febrero
heroes:
  - Tu plaza empieza con un plan | Sabrás qué estudiar cada semana y cuánto te falta para llegar.
  - Estudia sin dejar de trabajar | Clases de tarde que quedan grabadas para repasarlas cuando puedas.
  - Este año sí cae el B2 | Conversación desde el primer día y un simulacro cada mes.
item_headings: [Cursos con plazas]
categories: [Oposiciones, Idiomas, Acceso, Informática]
items:
  - Auxiliar administrativo | Legislación, ofimática y psicotécnicos con test semanales. | Oposiciones | 9 meses | document | 110-150
  - Inglés B2 | Las cuatro destrezas con exámenes de años anteriores. | Idiomas | 3 h semanales | books | 70-100
  - Intensivo de selectividad | Matemáticas, lengua e historia para subir la nota. | Acceso | Mañanas | team | 160-240
  - Agente forestal | Temario, reconocimiento de especies y pruebas físicas. | Oposiciones | Semipresencial | forest | 120-170
  - Programación desde cero | Aprende construyendo tu primera aplicación para la web. | Informática | En línea | code | 90-140
  - Química para grado superior | Formulación y problemas resueltos paso a paso. | Acceso | Sábados | lab | 60-90
price_unit: al mes
features:
  - Temario al día | Si cambia la ley, recibes el tema corregido esa semana. | book
  - Tutoría personal | Revisamos contigo los avances y el plan cada quince días. | user
  - Simulacros reales | Mismo tiempo, misma plantilla y los mismos nervios del examen. | clock
articles:
  - Cómo organizar las vueltas al temario | Un calendario sencillo para no olvidar el tema uno. | books
  - Cuándo compensa arriesgar en un tipo test | Hacemos las cuentas según lo que reste cada fallo. | chart
  - Abrimos la sala de estudio los domingos | Cuarenta puestos con enchufe y silencio hasta las nueve. | interior
stories:
  - head: Aprobar con dos hijos y turno de mañana | Una antigua alumna cuenta cómo consiguió plaza al segundo intento. | person
    body:
      - Tres horas diarias | Estudiaba de nueve a doce de la noche y escuchaba los temas en el autobús. La primera vez se quedó a cuatro décimas del corte.
      - El cuaderno de fallos | Su tutora le propuso apuntar cada error y repasarlo los viernes. Un año después encontró su nombre en la lista y llamó a la academia antes que a casa.
stats:
  - 2.300 | Aprobados
  - 26 | Años enseñando
  - 12 | Alumnos por aula
metrics: [Matrículas, Clases, Test realizados, Tutorías]
quotes:
  - Llegué sin hábito de estudio y salí con plaza en mi ciudad.
  - El día del examen me pareció un simulacro más.
faq:
  - ¿Puedo entrar con el curso empezado? | Sí, te preparamos un plan para alcanzar al grupo.
  - ¿El material está incluido? | La cuota cubre el temario digital y todos los test.
  - ¿Y si falto a clase? | Tienes la grabación en el campus esa misma noche.
steps:
  - Pide orientación | Revisamos tu titulación y el tiempo del que dispones.
  - Prueba una clase | Conoce al grupo sin pagar nada.
  - Empieza tu plan | Recibes el temario y tu calendario de estudio.
forms:
  - Solicita información | Dinos qué quieres preparar y te explicamos requisitos, fechas y horarios.
plans:
  - Por libre | Para estudiar a tu ritmo
  - En grupo | Con clase todas las semanas
  - Intensivo | Para la recta final
perks: [Test ilimitados, Clases grabadas, Simulacros corregidos, Tutoría individual]
roles: [Docente de idiomas, Jefatura de estudios]
