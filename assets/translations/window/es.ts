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
        <source>The account may mean this. Ask:</source>
        <translation>El relato podría indicar esto. Pregunte:</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>The account answers open questions: {signs}.</source>
        <translation>El relato contesta preguntas pendientes: {signs}.</translation>
    </message>
    <message>
        <source>“{words}”</source>
        <translation>«{words}»</translation>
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
    <name>AnswersForm</name>
    <message>
        <source>Days</source>
        <translation>Días</translation>
    </message>
    <message>
        <source>Months</source>
        <translation>Meses</translation>
    </message>
    <message>
        <source>Years</source>
        <translation>Años</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Edad</translation>
    </message>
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
    <name>ChildView</name>
    <message>
        <source>Breathing</source>
        <translation>Respiración</translation>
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
        <translation>Clínica</translation>
    </message>
    <message>
        <source>Sync</source>
        <translation>Sincronizar</translation>
    </message>
    <message>
        <source>Register</source>
        <translation>Registro</translation>
    </message>
    <message>
        <source>Villages</source>
        <translation>Localidades</translation>
    </message>
    <message>
        <source>Monthly report</source>
        <translation>Informe mensual</translation>
    </message>
    <message>
        <source>Import and export</source>
        <translation>Importar y exportar</translation>
    </message>
</context>
<context>
    <name>Comparison</name>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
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
    <name>Dhis2Tab</name>
    <message>
        <source>What is counted</source>
        <translation>Qué se cuenta</translation>
    </message>
    <message>
        <source>Data element</source>
        <translation>Elemento de datos</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Identifiers</source>
        <translation>Identificadores</translation>
    </message>
    <message>
        <source>Add a count</source>
        <translation>Añadir un conteo</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Choose a line to change it, or its total to see the records.</source>
        <translation>Elija una línea para cambiarla, o su total para ver los registros.</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>Organisation unit</source>
        <translation>Unidad organizativa</translation>
    </message>
    <message>
        <source>Its identifier is</source>
        <translation>Su identificador es</translation>
    </message>
    <message>
        <source>Data set (UID)</source>
        <translation>Conjunto de datos (UID)</translation>
    </message>
    <message>
        <source>Data elements go by</source>
        <translation>Los elementos de datos van por</translation>
    </message>
    <message>
        <source>Ask the administrator of your DHIS2 server for these.</source>
        <translation>Pídalos al administrador de su servidor DHIS2.</translation>
    </message>
    <message>
        <source>Category option combination</source>
        <translation>Combinación de opciones de categoría</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Written to {path}</source>
        <translation>Guardado en {path}</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Give the organisation unit under Identifiers.</source>
        <translation>Indique la unidad organizativa en Identificadores.</translation>
    </message>
    <message>
        <source>Give the data set under Identifiers, or DHIS2 shows no report.</source>
        <translation>Indique el conjunto de datos en Identificadores, o DHIS2 no mostrará el informe.</translation>
    </message>
</context>
<context>
    <name>DrillPage</name>
    <message>
        <source>Patient</source>
        <translation>Paciente</translation>
    </message>
    <message>
        <source>Add a video</source>
        <translation>Añadir un vídeo</translation>
    </message>
    <message>
        <source>Synthesised, not a recording.</source>
        <translation>Sonido sintetizado, no una grabación.</translation>
    </message>
    <message>
        <source>Age: {age}.</source>
        <translation>Edad: {age}.</translation>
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
        <source>Check</source>
        <translation>Comprobar</translation>
    </message>
    <message>
        <source>First count the breaths and look at the chest.</source>
        <translation>Primero cuente las respiraciones y observe el tórax.</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>A drawn child</source>
        <translation>Un niño dibujado</translation>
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
        <source>Join a clinic</source>
        <translation>Unirse a un centro</translation>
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
        <source>Choose the stick</source>
        <translation>Elija la memoria USB</translation>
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
    <name>FigureList</name>
    <message>
        <source>Breaths a minute</source>
        <translation>Respiraciones por minuto</translation>
    </message>
    <message>
        <source>No screenings in this period.</source>
        <translation>No hay tamizajes en este periodo.</translation>
    </message>
    <message>
        <source>Found: {count}</source>
        <translation>Encontrados: {count}</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Registros</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
</context>
<context>
    <name>FilmPicture</name>
    <message>
        <source>Chest X-ray</source>
        <translation>Radiografía de tórax</translation>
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
        <source>Bronchodilator given at {time}.</source>
        <translation>Broncodilatador administrado a las {time}.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
</context>
<context>
    <name>Joining</name>
    <message>
        <source>Join a clinic</source>
        <translation>Unirse a un centro</translation>
    </message>
    <message>
        <source>One-time passphrase</source>
        <translation>Frase de un solo uso</translation>
    </message>
    <message>
        <source>Name of this laptop</source>
        <translation>Nombre de este portátil</translation>
    </message>
    <message>
        <source>The clinic showed the passphrase when it prepared this stick.</source>
        <translation>El centro mostró la frase al preparar esta memoria USB.</translation>
    </message>
    <message>
        <source>The records here are kept, and go to the clinic. The clinic's accounts, settings and recovery sheet take the place of this laptop's.</source>
        <translation>Los registros de aquí se conservan y van al centro. Las cuentas, los ajustes y la hoja de recuperación del centro sustituyen a los de este portátil.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Unirse</translation>
    </message>
</context>
<context>
    <name>LabPage</name>
    <message>
        <source>Invented case</source>
        <translation>Caso ficticio</translation>
    </message>
    <message>
        <source>Save in the lesson</source>
        <translation>Guardar en la lección</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>The case in the lab has changes that are not saved.</source>
        <translation>El caso del laboratorio tiene cambios sin guardar.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Respuestas</translation>
    </message>
    <message>
        <source>Signals</source>
        <translation>Señales</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>Pesos</translation>
    </message>
    <message>
        <source>Story</source>
        <translation>Historia</translation>
    </message>
    <message>
        <source>Not saved yet.</source>
        <translation>Aún sin guardar.</translation>
    </message>
    <message>
        <source>New case</source>
        <translation>Nuevo caso</translation>
    </message>
    <message>
        <source>Give it a title.</source>
        <translation>Póngale un título.</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Guardado.</translation>
    </message>
    <message>
        <source>A lesson keeps no file name or tag. Leave out any name that is seen or heard.</source>
        <translation>Una lección no guarda nombres de archivo ni metadatos. Quite todo nombre que se vea o se oiga.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
</context>
<context>
    <name>LabResult</name>
    <message>
        <source>The combined score has not been tested on patients.</source>
        <translation>La puntuación combinada no se ha probado en pacientes.</translation>
    </message>
    <message>
        <source>Analysing…</source>
        <translation>Analizando…</translation>
    </message>
</context>
<context>
    <name>LaptopList</name>
    <message>
        <source>Laptop</source>
        <translation>Portátil</translation>
    </message>
    <message>
        <source>Workers</source>
        <translation>Agentes</translation>
    </message>
    <message>
        <source>Last sync</source>
        <translation>Última sincronización</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Reloj</translation>
    </message>
    <message>
        <source>Screenings</source>
        <translation>Tamizajes</translation>
    </message>
    <message>
        <source>No laptop is enrolled yet.</source>
        <translation>Aún no hay portátiles inscritos.</translation>
    </message>
    <message>
        <source>Laptops</source>
        <translation>Portátiles</translation>
    </message>
    <message>
        <source>Entries wait for an administrator to accept them. Open: {names}.</source>
        <translation>Hay entradas que esperan a un administrador. Abra: {names}.</translation>
    </message>
    <message>
        <source>Name of the laptop</source>
        <translation>Nombre del portátil</translation>
    </message>
    <message>
        <source>Enrol a laptop</source>
        <translation>Inscribir un portátil</translation>
    </message>
    <message>
        <source>Choose the stick</source>
        <translation>Elija la memoria USB</translation>
    </message>
    <message>
        <source>Prepare a stick</source>
        <translation>Preparar una memoria USB</translation>
    </message>
    <message>
        <source>On {name}, open MultiSense, choose “Join a clinic” and type this passphrase. It is shown only now. Do not carry it with the stick.</source>
        <translation>En {name}, abra MultiSense, elija «Unirse a un centro» y escriba esta frase. Solo se muestra ahora. No la lleve con la memoria USB.</translation>
    </message>
    <message>
        <source>The stick is ready</source>
        <translation>La memoria USB está lista</translation>
    </message>
    <message>
        <source>Retire</source>
        <translation>Dar de baja</translation>
    </message>
    <message>
        <source>See the entries that wait</source>
        <translation>Ver las entradas en espera</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Heard from on {time}. Patients: {patients}. Entries on their way: {n}.</source>
        <translation>Últimas noticias el {time}. Pacientes: {patients}. Entradas en camino: {n}.</translation>
    </message>
    <message>
        <source>It still needs the earlier recovery sheet.</source>
        <translation>Aún necesita la hoja de recuperación anterior.</translation>
    </message>
    <message>
        <source>Entries refused as forged: {n}.</source>
        <translation>Entradas rechazadas por falsas: {n}.</translation>
    </message>
    <message>
        <source>For a laptop that is lost, stolen or out of use. It gets nothing more, and nothing from it is read. If it was stolen, give these workers new passwords: {workers}.</source>
        <translation>Para un portátil perdido, robado o sin uso. No recibe nada más y no se lee nada suyo. Si fue robado, dé contraseñas nuevas a estos agentes: {workers}.</translation>
    </message>
    <message>
        <source>A field laptop may not make these entries. Accept them only if you know that they are true, as from before it joined. They come when the stick has been there and back.</source>
        <translation>Un portátil de campo no puede hacer estas entradas. Acéptelas solo si sabe que son ciertas, como las de antes de unirse. Llegan cuando la memoria USB haya ido y vuelto.</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Aceptar</translation>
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
    <name>LessonMenu</name>
    <message>
        <source>Lesson</source>
        <translation>Lección</translation>
    </message>
</context>
<context>
    <name>LessonsPage</name>
    <message>
        <source>Invented case</source>
        <translation>Caso ficticio</translation>
    </message>
    <message>
        <source>Ask about</source>
        <translation>Preguntar sobre</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lección</translation>
    </message>
    <message>
        <source>This lesson has no case yet.</source>
        <translation>Esta lección aún no tiene casos.</translation>
    </message>
    <message>
        <source>Show in the lab</source>
        <translation>Ver en el laboratorio</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Bajar</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Delete the lesson</source>
        <translation>Eliminar la lección</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Cambiar el nombre</translation>
    </message>
    <message>
        <source>New lesson</source>
        <translation>Nueva lección</translation>
    </message>
    <message>
        <source>From a USB stick</source>
        <translation>Desde una memoria USB</translation>
    </message>
    <message>
        <source>Copy to a USB stick</source>
        <translation>Copiar a USB</translation>
    </message>
    <message>
        <source>New case</source>
        <translation>Nuevo caso</translation>
    </message>
    <message>
        <source>In use: {name}</source>
        <translation>En uso: {name}</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Written to {path}</source>
        <translation>Guardado en {path}</translation>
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
    <name>MarksPage</name>
    <message>
        <source>There are no marks yet.</source>
        <translation>Aún no hay notas.</translation>
    </message>
    <message>
        <source>Gather from a USB stick</source>
        <translation>Reunir desde un USB</translation>
    </message>
    <message>
        <source>Copy to a USB stick</source>
        <translation>Copiar a USB</translation>
    </message>
    <message>
        <source>Delete the marks</source>
        <translation>Eliminar las notas</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimir</translation>
    </message>
    <message>
        <source>New results: {count}</source>
        <translation>Resultados nuevos: {count}</translation>
    </message>
    <message>
        <source>Written to {path}</source>
        <translation>Guardado en {path}</translation>
    </message>
    <message>
        <source>Every trainee's marks on this laptop will be deleted.</source>
        <translation>Se eliminarán las notas de todos los participantes en este portátil.</translation>
    </message>
</context>
<context>
    <name>Minute</name>
    <message>
        <source>Start the minute</source>
        <translation>Iniciar el minuto</translation>
    </message>
    <message>
        <source>Seconds left: {seconds}</source>
        <translation>Segundos restantes: {seconds}</translation>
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
    <name>MonthMenus</name>
    <message>
        <source>Month</source>
        <translation>Mes</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Calendario</translation>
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
    <name>OutcomeCard</name>
    <message>
        <source>Your result is right.</source>
        <translation>Su resultado es correcto.</translation>
    </message>
    <message>
        <source>Your result is wrong.</source>
        <translation>Su resultado es incorrecto.</translation>
    </message>
    <message>
        <source>Your result is right, but only by luck.</source>
        <translation>Su resultado es correcto, pero solo por suerte.</translation>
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
    <name>PracticePage</name>
    <message>
        <source>New visit</source>
        <translation>Nueva visita</translation>
    </message>
    <message>
        <source>See an invented patient on the real screens. No record is stored.</source>
        <translation>Atienda a un paciente ficticio en las pantallas reales. No se guarda ningún registro.</translation>
    </message>
</context>
<context>
    <name>PracticeVisit</name>
    <message>
        <source>“{words}”</source>
        <translation>«{words}»</translation>
    </message>
    <message>
        <source>Practice visit</source>
        <translation>Visita de práctica</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
</context>
<context>
    <name>Projector</name>
    <message>
        <source>Space: next. Backspace: back. 1–5: answer. 0: minute. 9: sound. Esc: leave.</source>
        <translation>Espacio: seguir. Retroceso: volver. 1–5: respuesta. 0: minuto. 9: sonido. Esc: salir.</translation>
    </message>
    <message>
        <source>{count} of {total}</source>
        <translation>{count} de {total}</translation>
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
    <name>QuizPage</name>
    <message>
        <source>Start the quiz</source>
        <translation>Empezar la prueba</translation>
    </message>
    <message>
        <source>Analysing…</source>
        <translation>Analizando…</translation>
    </message>
    <message>
        <source>This lesson has no case yet.</source>
        <translation>Esta lección aún no tiene casos.</translation>
    </message>
    <message>
        <source>{count} of {total}</source>
        <translation>{count} de {total}</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Correct answers: {right} of {total}.</source>
        <translation>Respuestas correctas: {right} de {total}.</translation>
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
        <source>Print</source>
        <translation>Imprimir</translation>
    </message>
</context>
<context>
    <name>RegisterTab</name>
    <message>
        <source>Choose a file</source>
        <translation>Elegir un archivo</translation>
    </message>
    <message>
        <source>A spreadsheet with a row for each visit. You say what its columns are, and see the visits before they are saved. Importing it again adds nothing twice.</source>
        <translation>Una hoja de cálculo con una fila por visita. Usted indica sus columnas y ve las visitas antes de guardarlas. Importarla otra vez no duplica nada.</translation>
    </message>
    <message>
        <source>Enter a paper register</source>
        <translation>Ingresar un registro en papel</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>If the letters look wrong</source>
        <translation>Si las letras se ven mal</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>Do not read</source>
        <translation>No leer</translation>
    </message>
    <message>
        <source>Dates are written as</source>
        <translation>Formato de las fechas</translation>
    </message>
    <message>
        <source>Check that the names are spelt with the right letters.</source>
        <translation>Compruebe que los nombres tienen las letras correctas.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>What does each column of {file} hold?</source>
        <translation>¿Qué contiene cada columna de {file}?</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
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
        <source>Worker</source>
        <translation>Agente</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Desenlace</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>New visits: {new}. Here already: {known}. With a fault, left out: {faulty}.</source>
        <translation>Visitas nuevas: {new}. Ya estaban: {known}. Con error, omitidas: {faulty}.</translation>
    </message>
    <message>
        <source>New villages: {names}.</source>
        <translation>Localidades nuevas: {names}.</translation>
    </message>
    <message>
        <source>New workers: {names}.</source>
        <translation>Agentes nuevos: {names}.</translation>
    </message>
    <message>
        <source>Close checks that were due over two weeks ago</source>
        <translation>Cerrar los controles vencidos hace más de dos semanas</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Here already</source>
        <translation>Ya estaba</translation>
    </message>
</context>
<context>
    <name>ReportTab</name>
    <message>
        <source>This month</source>
        <translation>Este mes</translation>
    </message>
    <message>
        <source>The month before</source>
        <translation>El mes anterior</translation>
    </message>
    <message>
        <source>Monthly report</source>
        <translation>Informe mensual</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Guardar como PDF</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimir</translation>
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
    <name>Share</name>
    <message>
        <source>Workers</source>
        <translation>Agentes</translation>
    </message>
    <message>
        <source>Villages (optional)</source>
        <translation>Localidades (opcional)</translation>
    </message>
    <message>
        <source>Send the model packs</source>
        <translation>Enviar los modelos</translation>
    </message>
    <message>
        <source>It gets the patients whom these workers have seen, and those of these villages.</source>
        <translation>Recibe los pacientes que han visto estos agentes y los de estas localidades.</translation>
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
    <name>SignalsForm</name>
    <message>
        <source>Spoken account</source>
        <translation>Relato oral</translation>
    </message>
    <message>
        <source>Your own: {signal}</source>
        <translation>Su archivo: {signal}</translation>
    </message>
    <message>
        <source>Invented scores</source>
        <translation>Puntuaciones ficticias</translation>
    </message>
    <message>
        <source>Your own films and recordings</source>
        <translation>Sus placas y grabaciones</translation>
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
    <name>Slide</name>
    <message>
        <source>“{words}”</source>
        <translation>«{words}»</translation>
    </message>
    <message>
        <source>A drawing, not a real film.</source>
        <translation>Un dibujo, no una placa real.</translation>
    </message>
    <message>
        <source>Synthesised, not a recording.</source>
        <translation>Sonido sintetizado, no una grabación.</translation>
    </message>
    <message>
        <source>The score is invented.</source>
        <translation>La puntuación es ficticia.</translation>
    </message>
    <message>
        <source>Not: {answer}</source>
        <translation>Incorrecto: {answer}</translation>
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
        <source>Type the account</source>
        <translation>Escribir el relato</translation>
    </message>
    <message>
        <source>Ask what is wrong and since when. Check the words afterwards.</source>
        <translation>Pregunte qué le pasa y desde cuándo. Después revise el texto.</translation>
    </message>
    <message>
        <source>Speech in {language} cannot be turned into words here, but typing is read.</source>
        <translation>El habla en {language} no se puede transcribir aquí, pero lo escrito sí se lee.</translation>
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
    <name>StoryForm</name>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Story</source>
        <translation>Historia</translation>
    </message>
    <message>
        <source>Teaching point</source>
        <translation>Idea clave</translation>
    </message>
    <message>
        <source>Ask about</source>
        <translation>Preguntar sobre</translation>
    </message>
</context>
<context>
    <name>SupervisionPage</name>
    <message>
        <source>Last 12 months</source>
        <translation>Últimos 12 meses</translation>
    </message>
    <message>
        <source>Last 12 weeks</source>
        <translation>Últimas 12 semanas</translation>
    </message>
    <message>
        <source>The 12 months before</source>
        <translation>Los 12 meses previos</translation>
    </message>
    <message>
        <source>The 12 weeks before</source>
        <translation>Las 12 semanas previas</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Periodo</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Gráfico</translation>
    </message>
    <message>
        <source>By date</source>
        <translation>Por fecha</translation>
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
        <source>To look into</source>
        <translation>Por revisar</translation>
    </message>
    <message>
        <source>Supervision</source>
        <translation>Supervisión</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Registros</translation>
    </message>
    <message>
        <source>No village and no breath counts stand out.</source>
        <translation>No destaca ninguna localidad ni ningún conteo de respiraciones.</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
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
        <source>No screenings in this period.</source>
        <translation>No hay tamizajes en este periodo.</translation>
    </message>
    <message>
        <source>Week of {day}</source>
        <translation>Semana del {day}</translation>
    </message>
    <message>
        <source>Not given</source>
        <translation>Sin indicar</translation>
    </message>
</context>
<context>
    <name>SyncTab</name>
    <message>
        <source>Another stick</source>
        <translation>Otra memoria USB</translation>
    </message>
    <message>
        <source>Sync</source>
        <translation>Sincronizar</translation>
    </message>
    <message>
        <source>Last sync: {time}.</source>
        <translation>Última sincronización: {time}.</translation>
    </message>
    <message>
        <source>This is the laptop “{name}”</source>
        <translation>Este es el portátil «{name}»</translation>
    </message>
    <message>
        <source>Newest from the clinic: {time}.</source>
        <translation>Lo más reciente del centro: {time}.</translation>
    </message>
    <message>
        <source>Screenings that the clinic has not yet confirmed: {n}.</source>
        <translation>Tamizajes cuya llegada el centro aún no ha confirmado: {n}.</translation>
    </message>
    <message>
        <source>This is the clinic's computer</source>
        <translation>Este es el equipo del centro</translation>
    </message>
    <message>
        <source>This computer does not sync</source>
        <translation>Este equipo no se sincroniza</translation>
    </message>
    <message>
        <source>An administrator can enrol laptops from it, or join it to a clinic.</source>
        <translation>Un administrador puede inscribir portátiles desde él o unirlo a un centro.</translation>
    </message>
    <message>
        <source>Join a clinic</source>
        <translation>Unirse a un centro</translation>
    </message>
    <message>
        <source>Join again</source>
        <translation>Volver a unirse</translation>
    </message>
    <message>
        <source>Recovery sheet</source>
        <translation>Hoja de recuperación</translation>
    </message>
    <message>
        <source>Change the key</source>
        <translation>Cambiar la clave</translation>
    </message>
    <message>
        <source>Enrol a laptop</source>
        <translation>Inscribir un portátil</translation>
    </message>
    <message>
        <source>Choose the stick</source>
        <translation>Elija la memoria USB</translation>
    </message>
    <message>
        <source>You can take the stick out.</source>
        <translation>Puede sacar la memoria USB.</translation>
    </message>
    <message>
        <source>If {name} wrote to this stick before it was lost, its records can be read.</source>
        <translation>Si {name} escribió en esta memoria USB antes de perderse, se pueden leer sus registros.</translation>
    </message>
    <message>
        <source>Read them</source>
        <translation>Leerlos</translation>
    </message>
    <message>
        <source>Do this if the recovery sheet was lost or seen, or after closing the account of somebody who may have copied the records. Passwords stay as they are. Each laptop changes its own key at its next sync.</source>
        <translation>Hágalo si la hoja de recuperación se perdió o fue vista, o tras cerrar la cuenta de alguien que pudo copiar los registros. Las contraseñas no cambian. Cada portátil cambia su clave en su próxima sincronización.</translation>
    </message>
    <message>
        <source>These need a new password: {names}.</source>
        <translation>Necesitan una contraseña nueva: {names}.</translation>
    </message>
    <message>
        <source>Make a new backup. Keep the old sheet until every laptop has synced.</source>
        <translation>Haga una copia nueva. Guarde la hoja anterior hasta que todos los portátiles se hayan sincronizado.</translation>
    </message>
</context>
<context>
    <name>TeachingRoom</name>
    <message>
        <source>Lessons</source>
        <translation>Lecciones</translation>
    </message>
    <message>
        <source>Lab</source>
        <translation>Laboratorio</translation>
    </message>
    <message>
        <source>Counting</source>
        <translation>Recuento</translation>
    </message>
    <message>
        <source>Quiz</source>
        <translation>Prueba</translation>
    </message>
    <message>
        <source>Practice visit</source>
        <translation>Visita de práctica</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Projector</source>
        <translation>Proyector</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Salir</translation>
    </message>
</context>
<context>
    <name>TraineeField</name>
    <message>
        <source>Your name</source>
        <translation>Su nombre</translation>
    </message>
    <message>
        <source>Your name, to keep your marks</source>
        <translation>Su nombre, para sus notas</translation>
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
        <source>Export</source>
        <translation>Exportar</translation>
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
        <source>Reviews, merges, erasures and entries in a laptop's name that were left out: {n}.</source>
        <translation>Revisiones, fusiones, borrados y entradas en nombre de un portátil que se omitieron: {n}.</translation>
    </message>
    <message>
        <source>I know who made it: take its reviews and erasures too</source>
        <translation>Sé quién lo hizo: tomar también sus revisiones y borrados</translation>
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
    <name>VideoForm</name>
    <message>
        <source>Add a video</source>
        <translation>Añadir un vídeo</translation>
    </message>
    <message>
        <source>Months</source>
        <translation>Meses</translation>
    </message>
    <message>
        <source>True breaths a minute</source>
        <translation>Respiraciones reales por minuto</translation>
    </message>
    <message>
        <source>Indrawing</source>
        <translation>Tiraje</translation>
    </message>
    <message>
        <source>Analysing…</source>
        <translation>Analizando…</translation>
    </message>
    <message>
        <source>Only the pictures are kept. Use it only if the family has agreed.</source>
        <translation>Solo se guardan las imágenes. Úselo solo si la familia está de acuerdo.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
</context>
<context>
    <name>VillagesTab</name>
    <message>
        <source>Village</source>
        <translation>Localidad</translation>
    </message>
    <message>
        <source>Patients</source>
        <translation>Pacientes</translation>
    </message>
    <message>
        <source>Also typed</source>
        <translation>También escrito</translation>
    </message>
    <message>
        <source>Perhaps the same as</source>
        <translation>Quizá la misma que</translation>
    </message>
    <message>
        <source>Villages</source>
        <translation>Localidades</translation>
    </message>
    <message>
        <source>No villages yet.</source>
        <translation>Aún no hay localidades.</translation>
    </message>
    <message>
        <source>Undo a change</source>
        <translation>Deshacer un cambio</translation>
    </message>
    <message>
        <source>Choose a village to rename it or to merge it into another.</source>
        <translation>Elija una localidad para renombrarla o unirla a otra.</translation>
    </message>
    <message>
        <source>Add a village</source>
        <translation>Añadir una localidad</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Another village's name merges the two. You can undo it later.</source>
        <translation>El nombre de otra localidad une las dos. Podrá deshacerlo después.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>In place of</source>
        <translation>En lugar de</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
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
    <name>WeightsForm</name>
    <message>
        <source>Use at this site</source>
        <translation>Usar en este centro</translation>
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
        <source>Supervision</source>
        <translation>Supervisión</translation>
    </message>
    <message>
        <source>Clinic</source>
        <translation>Clínica</translation>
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
        <source>The file says: {what}</source>
        <translation>El archivo indica: {what}</translation>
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
<context>
    <name>_Side</name>
    <message>
        <source>Invented case</source>
        <translation>Caso ficticio</translation>
    </message>
    <message>
        <source>The case in the lab</source>
        <translation>El caso del laboratorio</translation>
    </message>
    <message>
        <source>Chest X-ray</source>
        <translation>Radiografía de tórax</translation>
    </message>
</context>
</TS>