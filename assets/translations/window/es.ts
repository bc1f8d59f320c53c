<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="es">
<context>
    <name>AccountNotes</name>
    <message>
        <source>Check again: the account and the answers differ.</source>
        <translation>Compruebe de nuevo: el relato y las respuestas no coinciden.</translation>
    </message>
    <message>
        <source>Add to the answers</source>
        <translation>Añadir a las respuestas</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>The account answers open questions: {signs}.</source>
        <translation>El relato contesta preguntas pendientes: {signs}.</translation>
    </message>
</context>
<context>
    <name>AccountsTab</name>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Función</translation>
    </message>
    <message>
        <source>May sign in</source>
        <translation>Puede entrar</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Accounts</source>
        <translation>Cuentas</translation>
    </message>
    <message>
        <source>Lock after this many idle minutes</source>
        <translation>Minutos sin uso antes de bloquear</translation>
    </message>
    <message>
        <source>Recovery key</source>
        <translation>Clave de recuperación</translation>
    </message>
    <message>
        <source>Add an account</source>
        <translation>Añadir una cuenta</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Leave the password empty to keep it.</source>
        <translation>Deje la contraseña vacía para conservarla.</translation>
    </message>
</context>
<context>
    <name>AuditTab</name>
    <message>
        <source>When</source>
        <translation>Cuándo</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Quién</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Qué</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Registro</translation>
    </message>
    <message>
        <source>Audit trail</source>
        <translation>Historial</translation>
    </message>
</context>
<context>
    <name>BreathCounter</name>
    <message>
        <source>Full minute</source>
        <translation>Minuto completo</translation>
    </message>
    <message>
        <source>Count again</source>
        <translation>Contar de nuevo</translation>
    </message>
    <message>
        <source>Given: start the timer</source>
        <translation>Administrado: iniciar el temporizador</translation>
    </message>
    <message>
        <source>Fast for this age ({limit} or more).</source>
        <translation>Rápida para esta edad ({limit} o más).</translation>
    </message>
    <message>
        <source>Count again in {time}.</source>
        <translation>Cuente de nuevo en {time}.</translation>
    </message>
    <message>
        <source>Start the minute</source>
        <translation>Iniciar el minuto</translation>
    </message>
    <message>
        <source>Tap at each breath</source>
        <translation>Toque en cada respiración</translation>
    </message>
    <message>
        <source>Tap, or press the space bar, each time the chest rises.</source>
        <translation>Toque, o pulse la barra espaciadora, cada vez que suba el pecho.</translation>
    </message>
    <message>
        <source>A quick count is not sure enough here: count a full minute.</source>
        <translation>Aquí un conteo rápido no es lo bastante seguro: cuente un minuto completo.</translation>
    </message>
    <message>
        <source>If no trial is possible, go on to the result.</source>
        <translation>Si no es posible la prueba, pase al resultado.</translation>
    </message>
    <message>
        <source>Seconds left: {seconds}</source>
        <translation>Segundos restantes: {seconds}</translation>
    </message>
    <message>
        <source>Type the number of breaths that you counted.</source>
        <translation>Escriba el número de respiraciones que contó.</translation>
    </message>
</context>
<context>
    <name>Checklist</name>
    <message>
        <source>Given</source>
        <translation>Dado</translation>
    </message>
</context>
<context>
    <name>ChoiceTile</name>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
</context>
<context>
    <name>ClinicPage</name>
    <message>
        <source>Clinic</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Import and export</source>
        <translation>Importar y exportar</translation>
    </message>
</context>
<context>
    <name>Consent</name>
    <message>
        <source>May the recordings be kept?</source>
        <translation>¿Se pueden conservar las grabaciones?</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Ask the patient or caregiver. The words and scores are always kept.</source>
        <translation>Pregunte al paciente o al cuidador. El texto y las puntuaciones siempre se guardan.</translation>
    </message>
</context>
<context>
    <name>ContributionChart</name>
    <message>
        <source>Contributions to the score</source>
        <translation>Aportes a la puntuación</translation>
    </message>
    <message>
        <source>not provided</source>
        <translation>no aportado</translation>
    </message>
    <message>
        <source>not used</source>
        <translation>no usado</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntuación</translation>
    </message>
</context>
<context>
    <name>CoughPanel</name>
    <message>
        <source>Ask for three coughs, an arm's length from the microphone.</source>
        <translation>Pida que tosa tres veces, a un brazo de distancia del micrófono.</translation>
    </message>
</context>
<context>
    <name>DashboardPage</name>
    <message>
        <source>Screenings a week, by band</source>
        <translation>Tamizajes por semana y nivel</translation>
    </message>
    <message>
        <source>Week</source>
        <translation>Semana</translation>
    </message>
    <message>
        <source>Village</source>
        <translation>Localidad</translation>
    </message>
    <message>
        <source>Worker</source>
        <translation>Agente</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>By week</source>
        <translation>Por semana</translation>
    </message>
    <message>
        <source>By village</source>
        <translation>Por localidad</translation>
    </message>
    <message>
        <source>By worker</source>
        <translation>Por agente</translation>
    </message>
    <message>
        <source>Dashboard</source>
        <translation>Estadísticas</translation>
    </message>
    <message>
        <source>Screenings</source>
        <translation>Tamizajes</translation>
    </message>
    <message>
        <source>Referrals</source>
        <translation>Referencias</translation>
    </message>
    <message>
        <source>Overdue follow-ups</source>
        <translation>Controles atrasados</translation>
    </message>
    <message>
        <source>Deaths</source>
        <translation>Muertes</translation>
    </message>
    <message>
        <source>No screenings in this period.</source>
        <translation>No hay tamizajes en este periodo.</translation>
    </message>
    <message>
        <source>Not yet reviewed</source>
        <translation>Sin revisar</translation>
    </message>
    <message>
        <source>Not given</source>
        <translation>Sin indicar</translation>
    </message>
</context>
<context>
    <name>Date</name>
    <message>
        <source>Today's date</source>
        <translation>Fecha de hoy</translation>
    </message>
    <message>
        <source>What is the date today?</source>
        <translation>¿Qué fecha es hoy?</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>month/day/year</source>
        <translation>mes/día/año</translation>
    </message>
    <message>
        <source>day/month/year</source>
        <translation>día/mes/año</translation>
    </message>
</context>
<context>
    <name>DetailsTab</name>
    <message>
        <source>Answers</source>
        <translation>Respuestas</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Weights and versions</source>
        <translation>Pesos y versiones</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>Not assessed</source>
        <translation>Sin evaluar</translation>
    </message>
    <message>
        <source>Profile {name}, version {version}. Thresholds {moderate} and {high}.</source>
        <translation>Perfil {name}, versión {version}. Umbrales {moderate} y {high}.</translation>
    </message>
    <message>
        <source>Guideline version {guideline}. MultiSense {app}.</source>
        <translation>Guía clínica, versión {guideline}. MultiSense {app}.</translation>
    </message>
    <message>
        <source>Screened: {band}, {action}.</source>
        <translation>Tamizaje: {band}, {action}.</translation>
    </message>
</context>
<context>
    <name>DuplicatesTab</name>
    <message>
        <source>Patient</source>
        <translation>Paciente</translation>
    </message>
    <message>
        <source>May be the same as</source>
        <translation>Puede ser el mismo que</translation>
    </message>
    <message>
        <source>No patient seems to be registered twice.</source>
        <translation>Ningún paciente parece estar registrado dos veces.</translation>
    </message>
    <message>
        <source>Duplicates</source>
        <translation>Duplicados</translation>
    </message>
    <message>
        <source>Is this one person?</source>
        <translation>¿Es la misma persona?</translation>
    </message>
    <message>
        <source>Yes, keep A's details</source>
        <translation>Sí, conservar A</translation>
    </message>
    <message>
        <source>Yes, keep B's details</source>
        <translation>Sí, conservar B</translation>
    </message>
    <message>
        <source>These may be twins. Ask the caregiver.</source>
        <translation>Pueden ser gemelos. Pregunte a la familia.</translation>
    </message>
    <message>
        <source>A merge can be undone on the patient's page.</source>
        <translation>Una fusión se puede deshacer en la página del paciente.</translation>
    </message>
    <message>
        <source>Visits</source>
        <translation>Visitas</translation>
    </message>
    <message>
        <source>No, two people</source>
        <translation>No, son dos personas</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
</context>
<context>
    <name>Entrance</name>
    <message>
        <source>Training, without an account</source>
        <translation>Formación, sin cuenta</translation>
    </message>
    <message>
        <source>Pneumonia screening that works without a network.</source>
        <translation>Tamizaje de neumonía que funciona sin conexión.</translation>
    </message>
    <message>
        <source>The records stay on this computer, encrypted.</source>
        <translation>Los registros se quedan en este equipo, cifrados.</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Su nombre</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Restaurar una copia</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Contraseña</translation>
    </message>
    <message>
        <source>Forgot the password?</source>
        <translation>¿Olvidó la contraseña?</translation>
    </message>
    <message>
        <source>Sign in</source>
        <translation>Entrar</translation>
    </message>
    <message>
        <source>Make the first account. It can add the others later.</source>
        <translation>Cree la primera cuenta. Con ella podrá añadir las demás.</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>Bienvenido</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>Crear la cuenta</translation>
    </message>
    <message>
        <source>I have kept the key</source>
        <translation>He guardado la clave</translation>
    </message>
    <message>
        <source>Recovery key</source>
        <translation>Clave de recuperación</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>An administrator can give you a new password. Or use the printed key.</source>
        <translation>Un administrador puede darle una contraseña nueva. O use la clave impresa.</translation>
    </message>
    <message>
        <source>Or the recovery key</source>
        <translation>O la clave de recuperación</translation>
    </message>
    <message>
        <source>The records, accounts and passwords that are here now are kept.</source>
        <translation>Se conservan los registros, cuentas y contraseñas que hay aquí.</translation>
    </message>
    <message>
        <source>The backup is restored.</source>
        <translation>La copia se ha restaurado.</translation>
    </message>
    <message>
        <source>These were damaged, and are lost:</source>
        <translation>Esto estaba dañado y se ha perdido:</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurar</translation>
    </message>
</context>
<context>
    <name>EvidenceTab</name>
    <message>
        <source>No file was kept for this signal.</source>
        <translation>No se guardó ningún archivo de esta señal.</translation>
    </message>
</context>
<context>
    <name>FilmView</name>
    <message>
        <source>Chest X-ray</source>
        <translation>Radiografía de tórax</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>Mapa de calor</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>Brillo</translation>
    </message>
    <message>
        <source>Contrast</source>
        <translation>Contraste</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Acercar</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Alejar</translation>
    </message>
</context>
<context>
    <name>FollowUp</name>
    <message>
        <source>Last visit, {date}</source>
        <translation>Última visita, {date}</translation>
    </message>
    <message>
        <source>Given</source>
        <translation>Dado</translation>
    </message>
    <message>
        <source>Not recorded as given</source>
        <translation>No consta como dado</translation>
    </message>
</context>
<context>
    <name>Form</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>GeneralTab</name>
    <message>
        <source>The translations are model-translated and not reviewed.</source>
        <translation>Las traducciones las hizo un modelo y están sin revisar.</translation>
    </message>
    <message>
        <source>Change my password</source>
        <translation>Cambiar mi contraseña</translation>
    </message>
    <message>
        <source>Language and appearance</source>
        <translation>Idioma y aspecto</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Contraseña</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
</context>
<context>
    <name>Home</name>
    <message>
        <source>New visit</source>
        <translation>Nueva visita</translation>
    </message>
    <message>
        <source>Hello, {name}</source>
        <translation>Hola, {name}</translation>
    </message>
    <message>
        <source>Emergency</source>
        <translation>Emergencia</translation>
    </message>
    <message>
        <source>To do</source>
        <translation>Por hacer</translation>
    </message>
    <message>
        <source>All of today's work</source>
        <translation>Todo el trabajo de hoy</translation>
    </message>
    <message>
        <source>Route list</source>
        <translation>Lista de ruta</translation>
    </message>
    <message>
        <source>Give the date</source>
        <translation>Indicar la fecha</translation>
    </message>
    <message>
        <source>Nobody is waiting. Referrals, messages and checks appear here.</source>
        <translation>Nadie espera. Aquí aparecen las referencias, los mensajes y los controles.</translation>
    </message>
    <message>
        <source>Show more</source>
        <translation>Mostrar más</translation>
    </message>
    <message>
        <source>Record the answer</source>
        <translation>Anotar la respuesta</translation>
    </message>
    <message>
        <source>I have read it</source>
        <translation>Lo he leído</translation>
    </message>
    <message>
        <source>Follow-up visit</source>
        <translation>Visita de control</translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>Completar</translation>
    </message>
    <message>
        <source>Correct the date</source>
        <translation>Corregir la fecha</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Unfinished visit: {name}, {time}</source>
        <translation>Visita sin terminar: {name}, {time}</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Sin nombre</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
</context>
<context>
    <name>Lab</name>
    <message>
        <source>Invented case</source>
        <translation>Caso ficticio</translation>
    </message>
    <message>
        <source>Weights and thresholds</source>
        <translation>Pesos y umbrales</translation>
    </message>
    <message>
        <source>Lesson: {lesson}</source>
        <translation>Lección: {lesson}</translation>
    </message>
    <message>
        <source>The score is {distance} below {band}.</source>
        <translation>La puntuación está {distance} por debajo de {band}.</translation>
    </message>
    <message>
        <source>The score is {distance} above the start of {band}.</source>
        <translation>La puntuación supera en {distance} el inicio de {band}.</translation>
    </message>
</context>
<context>
    <name>LastCheck</name>
    <message>
        <source>Do not wait</source>
        <translation>No esperar</translation>
    </message>
    <message>
        <source>Why is the record being corrected?</source>
        <translation>¿Por qué se corrige el registro?</translation>
    </message>
    <message>
        <source>Still analysing: {signals}.</source>
        <translation>Aún se analiza: {signals}.</translation>
    </message>
    <message>
        <source>Check again: the account and the answers differ.</source>
        <translation>Compruebe de nuevo: el relato y las respuestas no coinciden.</translation>
    </message>
    <message>
        <source>The visit is not saved yet. {cause}</source>
        <translation>La visita aún no se ha guardado. {cause}</translation>
    </message>
</context>
<context>
    <name>LookPicker</name>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Aspecto</translation>
    </message>
</context>
<context>
    <name>LungEvidence</name>
    <message>
        <source>Not used</source>
        <translation>No usado</translation>
    </message>
    <message>
        <source>Tier {tier}: lead {lead}, {needed} needed</source>
        <translation>Etapa {tier}: ventaja de {lead}, se necesita {needed}</translation>
    </message>
    <message>
        <source>Reports on similar recordings of other people</source>
        <translation>Informes de grabaciones parecidas de otras personas</translation>
    </message>
    <message>
        <source>Decided at tier L: the sound clearly matched one answer.</source>
        <translation>Decidido en la etapa L: el sonido coincidía claramente con una respuesta.</translation>
    </message>
    <message>
        <source>Decided at tier M: the match was close, so the sound's features decided.</source>
        <translation>Decidido en la etapa M: había poca diferencia y decidieron los rasgos del sonido.</translation>
    </message>
    <message>
        <source>Decided at tier H: still close, so {model} weighed similar recordings.</source>
        <translation>Decidido en la etapa H: seguía habiendo poca diferencia y {model} valoró grabaciones parecidas.</translation>
    </message>
    <message>
        <source>Decided at tier H: still close, so similar recordings voted.</source>
        <translation>Decidido en la etapa H: seguía habiendo poca diferencia y decidió la mayoría de las grabaciones parecidas.</translation>
    </message>
</context>
<context>
    <name>LungPanel</name>
    <message>
        <source>Choose a chest site. Hold the stethoscope still on bare skin for 15 seconds.</source>
        <translation>Elija un punto del tórax. Mantenga el estetoscopio quieto sobre la piel desnuda 15 segundos.</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Something went wrong ({cause}). The visit is kept. Try again; if it happens again, close MultiSense, open it and continue the visit from the home page.</source>
        <translation>Algo salió mal ({cause}). La visita se conserva. Inténtelo de nuevo; si se repite, cierre MultiSense, ábralo y continúe la visita desde Inicio.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>ModelOffer</name>
    <message>
        <source>To turn speech into words, install {model} once: a download of {size} MB ({licence}). Until then you can type the account.</source>
        <translation>Para pasar la voz a texto, instale {model} una vez: una descarga de {size} MB ({licence}). Mientras tanto puede escribir el relato.</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Descargar</translation>
    </message>
    <message>
        <source>From a USB stick</source>
        <translation>Desde una memoria USB</translation>
    </message>
</context>
<context>
    <name>ModelsTab</name>
    <message>
        <source>From a USB stick</source>
        <translation>Desde una memoria USB</translation>
    </message>
    <message>
        <source>Use my own GGUF file</source>
        <translation>Usar mi archivo GGUF</translation>
    </message>
    <message>
        <source>Use a server on this computer</source>
        <translation>Usar un servidor local</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>llama-server or Ollama then writes the summary. Empty: no server.</source>
        <translation>Entonces llama-server u Ollama redacta el resumen. Vacío: sin servidor.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Done.</source>
        <translation>Listo.</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Comprobar</translation>
    </message>
    <message>
        <source>Copy to a USB stick</source>
        <translation>Copiar a USB</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Descargar</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Installed</source>
        <translation>Instalado</translation>
    </message>
    <message>
        <source>Not installed</source>
        <translation>No instalado</translation>
    </message>
    <message>
        <source>download {size} MB</source>
        <translation>descarga de {size} MB</translation>
    </message>
    <message>
        <source>It has to be downloaded or imported again before it can be used.</source>
        <translation>Habrá que descargarlo o importarlo de nuevo para usarlo.</translation>
    </message>
</context>
<context>
    <name>NumberTile</name>
    <message>
        <source>Second time</source>
        <translation>Segunda vez</translation>
    </message>
</context>
<context>
    <name>PackJob</name>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Model pack</source>
        <translation>Paquete de modelo</translation>
    </message>
    <message>
        <source>I accept</source>
        <translation>Acepto</translation>
    </message>
</context>
<context>
    <name>Panel</name>
    <message>
        <source>Choose a file</source>
        <translation>Elegir un archivo</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Analysing…</source>
        <translation>Analizando…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>Password</name>
    <message>
        <source>New password</source>
        <translation>Contraseña nueva</translation>
    </message>
    <message>
        <source>The password again</source>
        <translation>Repita la contraseña</translation>
    </message>
    <message>
        <source>The two passwords differ.</source>
        <translation>Las dos contraseñas no coinciden.</translation>
    </message>
</context>
<context>
    <name>Patient</name>
    <message>
        <source>No name</source>
        <translation>Sin nombre</translation>
    </message>
    <message>
        <source>{name} (died)</source>
        <translation>{name} (falleció)</translation>
    </message>
    <message>
        <source>last seen {date}</source>
        <translation>última visita: {date}</translation>
    </message>
    <message>
        <source>Edit the details</source>
        <translation>Editar los datos</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
</context>
<context>
    <name>PatientPage</name>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Band</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Breaths</source>
        <translation>Resp./min</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Desenlace</translation>
    </message>
    <message>
        <source>Visits</source>
        <translation>Visitas</translation>
    </message>
    <message>
        <source>Undo the merge</source>
        <translation>Deshacer la fusión</translation>
    </message>
    <message>
        <source>Each gets their own details and visits back. Check the visits made since the merge.</source>
        <translation>Cada uno recupera sus datos y sus visitas. Revise las visitas hechas desde la fusión.</translation>
    </message>
    <message>
        <source>This patient has died.</source>
        <translation>Este paciente ha fallecido.</translation>
    </message>
    <message>
        <source>Merged with {name} by {who}, {date}.</source>
        <translation>Fusionado con {name} por {who}, {date}.</translation>
    </message>
    <message>
        <source>Edit the details</source>
        <translation>Editar los datos</translation>
    </message>
    <message>
        <source>Entered in error</source>
        <translation>Registrado por error</translation>
    </message>
    <message>
        <source>Erase the patient</source>
        <translation>Borrar al paciente</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Acción</translation>
    </message>
    <message>
        <source>New visit</source>
        <translation>Nueva visita</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Every visit, film and recording of this patient is deleted for good, from the backups too. This cannot be undone.</source>
        <translation>Todas las visitas, placas y grabaciones de este paciente se borran para siempre, también de las copias de seguridad. No se puede deshacer.</translation>
    </message>
</context>
<context>
    <name>PatientStep</name>
    <message>
        <source>Name (optional)</source>
        <translation>Nombre (opcional)</translation>
    </message>
    <message>
        <source>Years</source>
        <translation>Años</translation>
    </message>
    <message>
        <source>Months</source>
        <translation>Meses</translation>
    </message>
    <message>
        <source>Weeks</source>
        <translation>Semanas</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Días</translation>
    </message>
    <message>
        <source>Or the date of birth</source>
        <translation>O la fecha de nacimiento</translation>
    </message>
    <message>
        <source>Caregiver</source>
        <translation>Cuidador</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>Teléfono</translation>
    </message>
    <message>
        <source>Village</source>
        <translation>Localidad</translation>
    </message>
    <message>
        <source>Clinic number</source>
        <translation>Número de historia clínica</translation>
    </message>
    <message>
        <source>Sex</source>
        <translation>Sexo</translation>
    </message>
    <message>
        <source>Caregiver's language</source>
        <translation>Idioma del cuidador</translation>
    </message>
    <message>
        <source>Not this patient</source>
        <translation>No es este paciente</translation>
    </message>
    <message>
        <source>Seen here before? Choose the patient:</source>
        <translation>¿Ya vino antes? Elija al paciente:</translation>
    </message>
    <message>
        <source>This patient has been seen before.</source>
        <translation>Este paciente ya fue atendido antes.</translation>
    </message>
</context>
<context>
    <name>PeriodMenu</name>
    <message>
        <source>Period</source>
        <translation>Periodo</translation>
    </message>
    <message>
        <source>All dates</source>
        <translation>Todas las fechas</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoy</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>Últimos 7 días</translation>
    </message>
    <message>
        <source>Last 4 weeks</source>
        <translation>Últimas 4 semanas</translation>
    </message>
    <message>
        <source>Last 12 weeks</source>
        <translation>Últimas 12 semanas</translation>
    </message>
    <message>
        <source>Last 52 weeks</source>
        <translation>Últimas 52 semanas</translation>
    </message>
</context>
<context>
    <name>PlaceMenus</name>
    <message>
        <source>Village</source>
        <translation>Localidad</translation>
    </message>
    <message>
        <source>Worker</source>
        <translation>Agente</translation>
    </message>
    <message>
        <source>All villages</source>
        <translation>Toda localidad</translation>
    </message>
    <message>
        <source>All workers</source>
        <translation>Todos los agentes</translation>
    </message>
</context>
<context>
    <name>PolicyTab</name>
    <message>
        <source>Start from a preset</source>
        <translation>Partir de un ajuste</translation>
    </message>
    <message>
        <source>Treat chest indrawing here</source>
        <translation>Tratar aquí el tiraje subcostal</translation>
    </message>
    <message>
        <source>At 2 to 59 months and without a risk factor, as WHO allowed in 2024. Otherwise such a child is referred.</source>
        <translation>De 2 a 59 meses y sin factor de riesgo, como permitió la OMS en 2024. Si no, se refiere al niño.</translation>
    </message>
    <message>
        <source>Saved profiles</source>
        <translation>Perfiles guardados</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Versión</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>The paper's weights are in use.</source>
        <translation>Se usan los pesos del artículo.</translation>
    </message>
    <message>
        <source>No weight can lower a band that a safety rule sets.</source>
        <translation>Ningún peso puede bajar un nivel fijado por una regla de seguridad.</translation>
    </message>
    <message>
        <source>Preview and save</source>
        <translation>Ver y guardar</translation>
    </message>
    <message>
        <source>In use: {name}, version {version}</source>
        <translation>En uso: {name}, versión {version}</translation>
    </message>
    <message>
        <source>Name of the profile</source>
        <translation>Nombre del perfil</translation>
    </message>
    <message>
        <source>Use at this site</source>
        <translation>Usar en este centro</translation>
    </message>
    <message>
        <source>They stay as they are. The profile applies to new visits.</source>
        <translation>Se quedan como están. El perfil se aplica a las visitas nuevas.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
</context>
<context>
    <name>ProtocolTab</name>
    <message>
        <source>Protocol</source>
        <translation>Protocolo</translation>
    </message>
    <message>
        <source>Protocol chart</source>
        <translation>Cuadro del protocolo</translation>
    </message>
    <message>
        <source>Preview and use</source>
        <translation>Ver y usar</translation>
    </message>
    <message>
        <source>Import a file</source>
        <translation>Importar un archivo</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimir</translation>
    </message>
    <message>
        <source>In use: {name}</source>
        <translation>En uso: {name}</translation>
    </message>
    <message>
        <source>Checking the protocol…</source>
        <translation>Comprobando el protocolo…</translation>
    </message>
    <message>
        <source>Places where it is less cautious than the built-in protocol: {count}.</source>
        <translation>Puntos en que es menos prudente que el protocolo incorporado: {count}.</translation>
    </message>
    <message>
        <source>Use at this site</source>
        <translation>Usar en este centro</translation>
    </message>
    <message>
        <source>They stay as they are. The protocol applies to new visits.</source>
        <translation>Se quedan como están. El protocolo se aplica a las visitas nuevas.</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>Usarlo</translation>
    </message>
</context>
<context>
    <name>QuestionList</name>
    <message>
        <source>More questions</source>
        <translation>Más preguntas</translation>
    </message>
    <message>
        <source>None of the others</source>
        <translation>Ninguno de los demás</translation>
    </message>
    <message>
        <source>None of these</source>
        <translation>Ninguno de estos</translation>
    </message>
</context>
<context>
    <name>Quiz</name>
    <message>
        <source>What do you do?</source>
        <translation>¿Qué hace usted?</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Invented case {number} of {total}</source>
        <translation>Caso ficticio {number} de {total}</translation>
    </message>
    <message>
        <source>Right: {action}.</source>
        <translation>Correcto: {action}.</translation>
    </message>
    <message>
        <source>The answer is: {action}.</source>
        <translation>La respuesta es: {action}.</translation>
    </message>
    <message>
        <source>Correct answers: {right} of {total}.</source>
        <translation>Respuestas correctas: {right} de {total}.</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Empezar de nuevo</translation>
    </message>
</context>
<context>
    <name>RecordActions</name>
    <message>
        <source>What you did instead</source>
        <translation>Qué hizo en su lugar</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Motivos</translation>
    </message>
    <message>
        <source>I disagree with the advice</source>
        <translation>No estoy de acuerdo con la indicación</translation>
    </message>
    <message>
        <source>Message to the worker</source>
        <translation>Mensaje para el agente</translation>
    </message>
    <message>
        <source>What is to be done instead</source>
        <translation>Qué hacer en su lugar</translation>
    </message>
    <message>
        <source>Did the patient get there?</source>
        <translation>¿Llegó el paciente?</translation>
    </message>
    <message>
        <source>Why, or a note</source>
        <translation>Por qué, o una nota</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Agree with the advice</source>
        <translation>De acuerdo con la indicación</translation>
    </message>
    <message>
        <source>Disagree with the advice</source>
        <translation>En desacuerdo con la indicación</translation>
    </message>
    <message>
        <source>Confirmed diagnosis</source>
        <translation>Diagnóstico confirmado</translation>
    </message>
    <message>
        <source>ICD-10 code (optional)</source>
        <translation>Código CIE-10 (opcional)</translation>
    </message>
    <message>
        <source>Record the outcome</source>
        <translation>Registrar el desenlace</translation>
    </message>
    <message>
        <source>Date of the visit</source>
        <translation>Fecha de la visita</translation>
    </message>
    <message>
        <source>Correct the date</source>
        <translation>Corregir la fecha</translation>
    </message>
    <message>
        <source>The screening is kept, but leaves every list and count.</source>
        <translation>El tamizaje se conserva, pero sale de todas las listas y recuentos.</translation>
    </message>
    <message>
        <source>Entered in error</source>
        <translation>Registrado por error</translation>
    </message>
    <message>
        <source>Close the follow-up without a visit</source>
        <translation>Cerrar el seguimiento sin visita</translation>
    </message>
    <message>
        <source>Delete the recordings</source>
        <translation>Borrar las grabaciones</translation>
    </message>
    <message>
        <source>The recordings are deleted for good. The result stays.</source>
        <translation>Las grabaciones se borran para siempre. El resultado se conserva.</translation>
    </message>
    <message>
        <source>Score again</source>
        <translation>Recalcular</translation>
    </message>
    <message>
        <source>By today's weights and rules the band is {band}. The first result stays.</source>
        <translation>Con los pesos y las reglas de hoy, el nivel es {band}. El primer resultado se conserva.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
</context>
<context>
    <name>RecordList</name>
    <message>
        <source>To review</source>
        <translation>Por revisar</translation>
    </message>
    <message>
        <source>Screenings</source>
        <translation>Tamizajes</translation>
    </message>
    <message>
        <source>Band</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Patient</source>
        <translation>Paciente</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Edad</translation>
    </message>
    <message>
        <source>Village</source>
        <translation>Localidad</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Acción</translation>
    </message>
    <message>
        <source>Name, number or code</source>
        <translation>Nombre, número o código</translation>
    </message>
    <message>
        <source>Entered in error</source>
        <translation>Registrado por error</translation>
    </message>
    <message>
        <source>Worker</source>
        <translation>Agente</translation>
    </message>
    <message>
        <source>Nothing is waiting for review.</source>
        <translation>No hay nada por revisar.</translation>
    </message>
    <message>
        <source>No screening matches. Finished visits appear here.</source>
        <translation>Ningún tamizaje coincide. Las visitas terminadas aparecen aquí.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>All bands</source>
        <translation>Todos los niveles</translation>
    </message>
    <message>
        <source>Found: {count}</source>
        <translation>Encontrados: {count}</translation>
    </message>
</context>
<context>
    <name>RecordNotices</name>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>This patient has died.</source>
        <translation>Este paciente ha fallecido.</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Elegir</translation>
    </message>
    <message>
        <source>The date of this visit cannot be right.</source>
        <translation>La fecha de esta visita no puede ser correcta.</translation>
    </message>
    <message>
        <source>Correct the date</source>
        <translation>Corregir la fecha</translation>
    </message>
    <message>
        <source>I have read it</source>
        <translation>Lo he leído</translation>
    </message>
    <message>
        <source>Record the answer</source>
        <translation>Anotar la respuesta</translation>
    </message>
    <message>
        <source>Did the patient get there?</source>
        <translation>¿Llegó el paciente?</translation>
    </message>
    <message>
        <source>Follow-up visit</source>
        <translation>Visita de control</translation>
    </message>
    <message>
        <source>A check is due on {date}.</source>
        <translation>Hay un control previsto el {date}.</translation>
    </message>
</context>
<context>
    <name>RecordPage</name>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>Writing a fuller summary…</source>
        <translation>Redactando un resumen más completo…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Agree</source>
        <translation>De acuerdo</translation>
    </message>
    <message>
        <source>Disagree</source>
        <translation>En desacuerdo</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Desenlace</translation>
    </message>
    <message>
        <source>I disagree</source>
        <translation>No estoy de acuerdo</translation>
    </message>
    <message>
        <source>Follow-up visit</source>
        <translation>Visita de control</translation>
    </message>
    <message>
        <source>All visits of this patient</source>
        <translation>Todas las visitas de este paciente</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>Consejo</translation>
    </message>
    <message>
        <source>Chosen by {who}. The advice was: {advice}.</source>
        <translation>Elegido por {who}. El consejo era: {advice}.</translation>
    </message>
    <message>
        <source>Edit the details</source>
        <translation>Editar los datos</translation>
    </message>
    <message>
        <source>Record the answer</source>
        <translation>Anotar la respuesta</translation>
    </message>
    <message>
        <source>Agree, with a message</source>
        <translation>De acuerdo, con un mensaje</translation>
    </message>
    <message>
        <source>Correct the record</source>
        <translation>Corregir el registro</translation>
    </message>
    <message>
        <source>Correct the date</source>
        <translation>Corregir la fecha</translation>
    </message>
    <message>
        <source>Score again</source>
        <translation>Recalcular</translation>
    </message>
    <message>
        <source>Close the follow-up without a visit</source>
        <translation>Cerrar el seguimiento sin visita</translation>
    </message>
    <message>
        <source>Delete the recordings</source>
        <translation>Borrar las grabaciones</translation>
    </message>
    <message>
        <source>Entered in error</source>
        <translation>Registrado por error</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>Caregiver's language</source>
        <translation>Idioma del cuidador</translation>
    </message>
    <message>
        <source>Referral note</source>
        <translation>Nota de referencia</translation>
    </message>
    <message>
        <source>Caregiver's sheet</source>
        <translation>Hoja para la familia</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Guardado.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>The page is ready.</source>
        <translation>La página está lista.</translation>
    </message>
</context>
<context>
    <name>RecordingBar</name>
    <message>
        <source>Start recording</source>
        <translation>Empezar a grabar</translation>
    </message>
    <message>
        <source>Microphone</source>
        <translation>Micrófono</translation>
    </message>
    <message>
        <source>Default microphone</source>
        <translation>Micrófono habitual</translation>
    </message>
    <message>
        <source>Sound level</source>
        <translation>Nivel de sonido</translation>
    </message>
    <message>
        <source>Record again</source>
        <translation>Grabar de nuevo</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Too loud. Move a little further from the microphone.</source>
        <translation>Demasiado fuerte. Aléjese un poco del micrófono.</translation>
    </message>
</context>
<context>
    <name>RecoveryKey</name>
    <message>
        <source>This key opens the records if every password is forgotten. Print it or write it down, and lock it away from the laptop.</source>
        <translation>Esta clave abre los registros si se olvidan todas las contraseñas. Imprímala o anótela, y guárdela bajo llave lejos del portátil.</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimir</translation>
    </message>
    <message>
        <source>Recovery key</source>
        <translation>Clave de recuperación</translation>
    </message>
</context>
<context>
    <name>ResultView</name>
    <message>
        <source>Why</source>
        <translation>Motivos</translation>
    </message>
    <message>
        <source>What each signal adds</source>
        <translation>Qué aporta cada señal</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>Score and summary</source>
        <translation>Puntuación y resumen</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>Qué hacer</translation>
    </message>
    <message>
        <source>Written by {model} and checked against the evidence.</source>
        <translation>Redactado por {model} y cotejado con los datos de la visita.</translation>
    </message>
    <message>
        <source>Model-translated and not reviewed.</source>
        <translation>Traducido por un modelo y sin revisar.</translation>
    </message>
</context>
<context>
    <name>ReviewPage</name>
    <message>
        <source>Overview</source>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Left: {count}</source>
        <translation>Quedan: {count}</translation>
    </message>
    <message>
        <source>Agree</source>
        <translation>De acuerdo</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Omitir</translation>
    </message>
    <message>
        <source>Disagree</source>
        <translation>En desacuerdo</translation>
    </message>
</context>
<context>
    <name>SettingsPage</name>
    <message>
        <source>General</source>
        <translation>General</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>Protocolo</translation>
    </message>
    <message>
        <source>Import and export</source>
        <translation>Importar y exportar</translation>
    </message>
    <message>
        <source>Duplicates</source>
        <translation>Duplicados</translation>
    </message>
    <message>
        <source>Accounts</source>
        <translation>Cuentas</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelos</translation>
    </message>
    <message>
        <source>Site policy</source>
        <translation>Normas del centro</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>Validación</translation>
    </message>
    <message>
        <source>Audit trail</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
</context>
<context>
    <name>SignTile</name>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
</context>
<context>
    <name>SiteModelsCard</name>
    <message>
        <source>Train: {signal}</source>
        <translation>Entrenar: {signal}</translation>
    </message>
    <message>
        <source>Trained on recordings kept with consent. A model can be used only if it passes the confounder audit.</source>
        <translation>Se entrenan con grabaciones guardadas con consentimiento. Un modelo solo se puede usar si supera el control de sesgos.</translation>
    </message>
    <message>
        <source>This site's models</source>
        <translation>Modelos de este centro</translation>
    </message>
    <message>
        <source>Ages in months: {ages}</source>
        <translation>Edades en meses: {ages}</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>En uso</translation>
    </message>
    <message>
        <source>Use at this site</source>
        <translation>Usar en este centro</translation>
    </message>
    <message>
        <source>Stop using</source>
        <translation>Dejar de usar</translation>
    </message>
</context>
<context>
    <name>SiteSettings</name>
    <message>
        <source>Name of this clinic</source>
        <translation>Nombre de este centro</translation>
    </message>
    <message>
        <source>Usual hospital for referrals</source>
        <translation>Hospital de referencia habitual</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Fechas</translation>
    </message>
    <message>
        <source>This site</source>
        <translation>Este centro</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Guardado.</translation>
    </message>
</context>
<context>
    <name>SoundView</name>
    <message>
        <source>Spectrogram</source>
        <translation>Espectrograma</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Escuchar</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
</context>
<context>
    <name>SpeechPanel</name>
    <message>
        <source>The words appear here. You can also type them.</source>
        <translation>Las palabras aparecen aquí. También puede escribirlas.</translation>
    </message>
    <message>
        <source>Detect</source>
        <translation>Detectar</translation>
    </message>
    <message>
        <source>Spoken language</source>
        <translation>Idioma hablado</translation>
    </message>
    <message>
        <source>Ask what is wrong and since when. Check the words afterwards.</source>
        <translation>Pregunte qué le pasa y desde cuándo. Después revise el texto.</translation>
    </message>
</context>
<context>
    <name>StepBar</name>
    <message>
        <source>Patient</source>
        <translation>Paciente</translation>
    </message>
    <message>
        <source>Danger signs</source>
        <translation>Signos de peligro</translation>
    </message>
    <message>
        <source>Follow-up</source>
        <translation>Control</translation>
    </message>
    <message>
        <source>Symptoms</source>
        <translation>Síntomas</translation>
    </message>
    <message>
        <source>Breathing</source>
        <translation>Respiración</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
</context>
<context>
    <name>TeachingRoom</name>
    <message>
        <source>Fusion lab</source>
        <translation>Laboratorio</translation>
    </message>
    <message>
        <source>Quiz</source>
        <translation>Prueba</translation>
    </message>
    <message>
        <source>Show in the lab</source>
        <translation>Ver en el laboratorio</translation>
    </message>
    <message>
        <source>Training: nothing here is saved.</source>
        <translation>Aquí no se guarda nada.</translation>
    </message>
    <message>
        <source>Use at this site</source>
        <translation>Usar en este centro</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Your own file, through the real model, at the lab case's age: {age}.</source>
        <translation>Su propio archivo, con el modelo real, a la edad del caso del laboratorio: {age}.</translation>
    </message>
</context>
<context>
    <name>Transcript</name>
    <message>
        <source>Transcript</source>
        <translation>Transcripción</translation>
    </message>
</context>
<context>
    <name>TransferTab</name>
    <message>
        <source>Month</source>
        <translation>Mes</translation>
    </message>
    <message>
        <source>Export a bundle</source>
        <translation>Exportar un paquete</translation>
    </message>
    <message>
        <source>Import a bundle</source>
        <translation>Importar un paquete</translation>
    </message>
    <message>
        <source>Back up to a USB stick</source>
        <translation>Copiar a una memoria USB</translation>
    </message>
    <message>
        <source>Between laptops</source>
        <translation>Entre portátiles</translation>
    </message>
    <message>
        <source>An encrypted file for a USB stick. Importing it twice does no harm.</source>
        <translation>Un archivo cifrado para una memoria USB. No pasa nada si se importa dos veces.</translation>
    </message>
    <message>
        <source>Last automatic backup on this laptop: {time}. To restore one, lock the app.</source>
        <translation>Última copia automática en este portátil: {time}. Para restaurar una, bloquee la aplicación.</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>Copia de seguridad</translation>
    </message>
    <message>
        <source>Line list</source>
        <translation>Lista de casos</translation>
    </message>
    <message>
        <source>De-identified, for research</source>
        <translation>Sin identidad, para investigación</translation>
    </message>
    <message>
        <source>The line list and FHIR name patients and are not encrypted.</source>
        <translation>La lista de casos y FHIR nombran a los pacientes y no están cifrados.</translation>
    </message>
    <message>
        <source>Monthly counts. Import the other laptops' bundles first.</source>
        <translation>Totales mensuales. Importe antes los paquetes de los otros portátiles.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Edit the mapping</source>
        <translation>Editar los códigos</translation>
    </message>
    <message>
        <source>Reports</source>
        <translation>Informes</translation>
    </message>
    <message>
        <source>Whoever imports the bundle needs this password. Do not carry it with the stick.</source>
        <translation>Quien importe el paquete necesita esta contraseña. No la lleve junto con la memoria.</translation>
    </message>
    <message>
        <source>The bundle's password</source>
        <translation>Contraseña del paquete</translation>
    </message>
    <message>
        <source>New screenings: {screenings}. Other additions: {additions}. Erasures: {erasures}.</source>
        <translation>Tamizajes nuevos: {screenings}. Otros añadidos: {additions}. Borrados: {erasures}.</translation>
    </message>
    <message>
        <source>Patients on whom the laptops differ: {n}. Home lists them.</source>
        <translation>Pacientes en los que difieren los portátiles: {n}. Aparecen en Inicio.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Screenings exported: {count}.</source>
        <translation>Tamizajes exportados: {count}.</translation>
    </message>
    <message>
        <source>Written to {path}</source>
        <translation>Guardado en {path}</translation>
    </message>
</context>
<context>
    <name>ValidationTab</name>
    <message>
        <source>Sensitivity</source>
        <translation>Sensibilidad</translation>
    </message>
    <message>
        <source>Results at this site</source>
        <translation>Resultados en este centro</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Medir</translation>
    </message>
    <message>
        <source>From the screenings whose outcome a reviewer has confirmed.</source>
        <translation>A partir de los tamizajes cuyo desenlace confirmó un revisor.</translation>
    </message>
    <message>
        <source>Learnt weights</source>
        <translation>Pesos aprendidos</translation>
    </message>
    <message>
        <source>Propose</source>
        <translation>Proponer</translation>
    </message>
    <message>
        <source>No weight can lower a band that a safety rule sets.</source>
        <translation>Ningún peso puede bajar un nivel fijado por una regla de seguridad.</translation>
    </message>
    <message>
        <source>With pneumonia</source>
        <translation>Con neumonía</translation>
    </message>
    <message>
        <source>Without</source>
        <translation>Sin ella</translation>
    </message>
    <message>
        <source>Specificity</source>
        <translation>Especificidad</translation>
    </message>
    <message>
        <source>Confounder audit</source>
        <translation>Control de sesgos</translation>
    </message>
    <message>
        <source>The combined score beats the best single signal, {signal}.</source>
        <translation>La puntuación combinada supera a la mejor señal por sí sola, {signal}.</translation>
    </message>
    <message>
        <source>The combined score is not shown to beat the best single signal, {signal}.</source>
        <translation>No se ha demostrado que la puntuación combinada supere a la mejor señal por sí sola, {signal}.</translation>
    </message>
    <message>
        <source>{band} from</source>
        <translation>{band} desde</translation>
    </message>
    <message>
        <source>Band shown, from {band}</source>
        <translation>Nivel mostrado, desde {band}</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>Actual</translation>
    </message>
    <message>
        <source>Proposed</source>
        <translation>Propuesto</translation>
    </message>
    <message>
        <source>The combined score alone cannot reach this sensitivity.</source>
        <translation>La puntuación combinada por sí sola no alcanza esta sensibilidad.</translation>
    </message>
    <message>
        <source>Measured on patients that the proposal did not see.</source>
        <translation>Medido en pacientes que no se usaron para la propuesta.</translation>
    </message>
    <message>
        <source>Review in Site policy</source>
        <translation>Ver en Normas del centro</translation>
    </message>
    <message>
        <source>AUROC: 0.5 is chance and 1 is perfect. In brackets: the 95% interval.</source>
        <translation>AUROC: 0.5 es el azar y 1 es perfecto. Entre paréntesis: el intervalo del 95%.</translation>
    </message>
    <message>
        <source>Guideline</source>
        <translation>Guía clínica</translation>
    </message>
    <message>
        <source>Combined score</source>
        <translation>Puntuación combinada</translation>
    </message>
    <message>
        <source>Band shown</source>
        <translation>Nivel mostrado</translation>
    </message>
</context>
<context>
    <name>Verdict</name>
    <message>
        <source>Not used</source>
        <translation>No usado</translation>
    </message>
    <message>
        <source>Score {score}</source>
        <translation>Puntuación {score}</translation>
    </message>
    <message>
        <source>Score {score}, not used</source>
        <translation>Puntuación {score}, no usada</translation>
    </message>
</context>
<context>
    <name>VisitFlow</name>
    <message>
        <source>Finish and refer</source>
        <translation>Terminar y referir</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Save as incomplete</source>
        <translation>Guardar incompleta</translation>
    </message>
    <message>
        <source>Finish later</source>
        <translation>Terminar después</translation>
    </message>
    <message>
        <source>Discard the visit</source>
        <translation>Descartar la visita</translation>
    </message>
    <message>
        <source>Show the result</source>
        <translation>Ver el resultado</translation>
    </message>
    <message>
        <source>How to check</source>
        <translation>Cómo comprobarlo</translation>
    </message>
    <message>
        <source>Emergency</source>
        <translation>Emergencia</translation>
    </message>
    <message>
        <source>Recordings and X-ray</source>
        <translation>Grabaciones y radiografía</translation>
    </message>
    <message>
        <source>This visit was begun on {date}, and is saved under that date. To see the patient again, start a new visit.</source>
        <translation>Esta visita empezó el {date} y se guarda con esa fecha. Para ver de nuevo al paciente, empiece una visita nueva.</translation>
    </message>
    <message>
        <source>Keys: Y yes, N no, X none of these, Enter next.</source>
        <translation>Teclas: Y sí, N no, X ninguno, Intro siguiente.</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Give first aid now. Tick what you see.</source>
        <translation>Dé los primeros auxilios ahora. Marque lo que vea.</translation>
    </message>
    <message>
        <source>Who is the patient? Only the age is needed.</source>
        <translation>¿Quién es el paciente? Solo hace falta la edad.</translation>
    </message>
    <message>
        <source>Tick each danger sign that is present.</source>
        <translation>Marque cada signo de peligro presente.</translation>
    </message>
    <message>
        <source>How has it gone since the last visit?</source>
        <translation>¿Cómo ha ido desde la última visita?</translation>
    </message>
    <message>
        <source>Tick what the patient has.</source>
        <translation>Marque lo que tiene el paciente.</translation>
    </message>
    <message>
        <source>Count the breaths. Add only the readings that you took.</source>
        <translation>Cuente las respiraciones. Anote solo las mediciones que tomó.</translation>
    </message>
    <message>
        <source>Before the result</source>
        <translation>Antes del resultado</translation>
    </message>
    <message>
        <source>The visit is not saved yet. {cause}</source>
        <translation>La visita aún no se ha guardado. {cause}</translation>
    </message>
    <message>
        <source>Its answers and recordings will be deleted.</source>
        <translation>Se borrarán sus respuestas y grabaciones.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
</context>
<context>
    <name>VoiceCard</name>
    <message>
        <source>Which voice is the patient's?</source>
        <translation>¿Cuál es la voz del paciente?</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Primera</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>Segunda</translation>
    </message>
    <message>
        <source>Only one</source>
        <translation>Única</translation>
    </message>
    <message>
        <source>Analysing…</source>
        <translation>Analizando…</translation>
    </message>
</context>
<context>
    <name>VoicePath</name>
    <message>
        <source>Not a respiratory illness</source>
        <translation>No es una enfermedad respiratoria</translation>
    </message>
    <message>
        <source>Respiratory illness</source>
        <translation>Enfermedad respiratoria</translation>
    </message>
    <message>
        <source>Chronic lung disease</source>
        <translation>Enfermedad pulmonar crónica</translation>
    </message>
    <message>
        <source>Acute illness</source>
        <translation>Enfermedad aguda</translation>
    </message>
    <message>
        <source>Not an infection</source>
        <translation>No es una infección</translation>
    </message>
    <message>
        <source>Infection</source>
        <translation>Infección</translation>
    </message>
    <message>
        <source>Upper airway</source>
        <translation>Vías respiratorias altas</translation>
    </message>
    <message>
        <source>Lower airway</source>
        <translation>Vías respiratorias bajas</translation>
    </message>
    <message>
        <source>Bronchitis</source>
        <translation>Bronquitis</translation>
    </message>
    <message>
        <source>Pneumonia</source>
        <translation>Neumonía</translation>
    </message>
    <message>
        <source>Not sinusitis</source>
        <translation>No es sinusitis</translation>
    </message>
    <message>
        <source>Sinusitis</source>
        <translation>Sinusitis</translation>
    </message>
    <message>
        <source>Another infection</source>
        <translation>Otra infección</translation>
    </message>
    <message>
        <source>Strep throat</source>
        <translation>Faringitis estreptocócica</translation>
    </message>
    <message>
        <source>Influenza</source>
        <translation>Gripe</translation>
    </message>
    <message>
        <source>COVID-19</source>
        <translation>COVID-19</translation>
    </message>
    <message>
        <source>Bacterial, not viral</source>
        <translation>Bacteriana, no viral</translation>
    </message>
    <message>
        <source>What the voice resembles. This is not a diagnosis.</source>
        <translation>A qué se parece la voz. No es un diagnóstico.</translation>
    </message>
    <message>
        <source>{answer} (unproven here)</source>
        <translation>{answer} (sin demostrar aquí)</translation>
    </message>
</context>
<context>
    <name>WeightEditor</name>
    <message>
        <source>{band} from</source>
        <translation>{band} desde</translation>
    </message>
</context>
<context>
    <name>Workspace</name>
    <message>
        <source>Home</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Screenings</source>
        <translation>Tamizajes</translation>
    </message>
    <message>
        <source>To review</source>
        <translation>Por revisar</translation>
    </message>
    <message>
        <source>Dashboard</source>
        <translation>Estadísticas</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Formación</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Bloquear</translation>
    </message>
</context>
<context>
    <name>XrayPanel</name>
    <message>
        <source>Drop a frontal chest X-ray here</source>
        <translation>Suelte aquí una radiografía de tórax frontal</translation>
    </message>
    <message>
        <source>DICOM, JPEG, PNG, TIFF or a phone photo of the film</source>
        <translation>DICOM, JPEG, PNG, TIFF o una foto de la placa</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>Invertir</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>Recortar</translation>
    </message>
    <message>
        <source>Hospital disc</source>
        <translation>Disco del hospital</translation>
    </message>
    <message>
        <source>It is this patient's film</source>
        <translation>Es de este paciente</translation>
    </message>
    <message>
        <source>Drag a box around the film.</source>
        <translation>Trace un recuadro alrededor de la placa.</translation>
    </message>
    <message>
        <source>The dashed box is what was scored.</source>
        <translation>El recuadro discontinuo es lo que se valoró.</translation>
    </message>
    <message>
        <source>Which film should be scored?</source>
        <translation>¿Qué radiografía hay que valorar?</translation>
    </message>
    <message>
        <source>Patient</source>
        <translation>Paciente</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Film</source>
        <translation>Radiografía</translation>
    </message>
</context>
</TS>