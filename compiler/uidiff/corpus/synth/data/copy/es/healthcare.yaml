# A dental clinic. The format is described in copy.py.
brands: [Clínica Albadent, Dental Los Olmos, Clínica Brisalta]
about:
  - Clínica dental de barrio para toda la familia, con especialistas propios y presupuestos cerrados.
nav: [Tratamientos, Especialistas, Urgencias, Financiación, La clínica]
actions: [Pedir cita, Llamar ahora]
item_action: Pedir valoración
search: Busca un tratamiento
notices:
  - En agosto abrimos de 9 a 15 h, también para urgencias
heroes:
  - Ven al dentista sin miedo | Te explicamos cada paso y paramos en cuanto levantes la mano.
  - Solo lo que tu boca necesita | Verás las radiografías con nosotros antes de decidir cualquier tratamiento.
  - Si duele, te vemos hoy | Guardamos huecos para urgencias todas las mañanas y todas las tardes.
item_headings: [Nuestros tratamientos]
categories: [Prevención, Ortodoncia, Cirugía, Infantil]
items:
  - Limpieza dental | Retiramos el sarro y revisamos tus encías. | Prevención | 40 minutos | medical | 50-70
  - Alineadores transparentes | Férulas a medida que te quitas para comer. | Ortodoncia | 12 a 18 meses | person | 2900-4200
  - Implante con corona | Reponemos la pieza con planificación en tres dimensiones. | Cirugía | Anestesia local | lab | 1300-1800
  - Sellado de muelas | Protege de la caries los primeros molares definitivos. | Infantil | Desde 6 años | team | 25-45
  - Férula de descarga | Evita el desgaste si aprietas los dientes al dormir. | Prevención | Dos visitas | laptop | 190-290
  - Protector deportivo | Hecho a medida para hockey, baloncesto o judo. | Infantil | En una semana | sport | 70-110
features:
  - Presupuesto cerrado | Lo recibes por escrito y no cambia a mitad del tratamiento. | file
  - Siempre tu dentista | Te atiende la misma persona en cada revisión. | user
  - Pago por fases | Abonas cada parte cuando se hace, nunca por adelantado. | card
articles:
  - Por qué sangran las encías al cepillarte | Suele ser inflamación y conviene revisarla cuanto antes. | medical
  - Cuándo llevar al niño a su primera revisión | El primer cumpleaños es un buen momento para conocernos. | person
  - El café mancha menos con estos hábitos | Un vaso de agua después ayuda más de lo que parece. | coffee
stories:
  - head: Volver al sillón después de quince años | Así acompañamos a quienes llevan media vida aplazando la cita. | interior
    body:
      - Primero, hablar | La visita inicial transcurre en un despacho, sin instrumental a la vista. Preguntamos qué salió mal la última vez y acordamos una señal para descansar.
      - De menos a más | Empezamos por sesiones cortas y tratamientos sencillos. A la tercera cita, la mayoría ya viene sin acompañante y habiendo dormido bien la noche anterior.
stats:
  - 9.400 | Pacientes
  - 22 | Años en el barrio
  - 8 | Especialistas
metrics: [Citas, Primeras visitas, Revisiones, Urgencias]
quotes:
  - Mi hija pregunta cuándo toca volver, con eso lo digo todo.
  - Fui por una segunda opinión y me salvaron la muela.
faq:
  - ¿La primera visita se paga? | No, la exploración y el presupuesto son gratuitos.
  - ¿Trabajáis con seguros? | Con varios. Dinos cuál tienes y comprobamos tu cobertura.
  - ¿Puedo ir estando embarazada? | Sí, avísanos al pedir cita para adaptar la revisión.
steps:
  - Pide cita | Elige mañana o tarde, por teléfono o aquí.
  - Te exploramos | Revisamos dientes, encías y mordida con calma.
  - Tú decides | Te llevas a casa las opciones y sus precios.
forms:
  - Te llamamos | Cuéntanos qué te pasa y a qué hora prefieres que hablemos.
plans:
  - Peques | Para menores de catorce años
  - Adulto | Para mantener la boca sana
  - Familia | Para cuatro personas
perks: [Revisión anual, Radiografías incluidas, Dos limpiezas al año, Urgencias sin coste]
roles: [Higienista dental, Ortodoncista]
