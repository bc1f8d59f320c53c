<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="pt">
<context>
    <name>AccountNotes</name>
    <message>
        <source>Check again: the account and the answers differ.</source>
        <translation>Verifique de novo: o relato e as respostas divergem.</translation>
    </message>
    <message>
        <source>Add to the answers</source>
        <translation>Juntar às respostas</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sim</translation>
    </message>
    <message>
        <source>The account may mean this. Ask:</source>
        <translation>O relato pode indicar isto. Pergunte:</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Não</translation>
    </message>
    <message>
        <source>The account answers open questions: {signs}.</source>
        <translation>O relato responde a perguntas em aberto: {signs}.</translation>
    </message>
    <message>
        <source>“{words}”</source>
        <translation>“{words}”</translation>
    </message>
</context>
<context>
    <name>AccountsTab</name>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Função</translation>
    </message>
    <message>
        <source>May sign in</source>
        <translation>Pode entrar</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sim</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Não</translation>
    </message>
    <message>
        <source>Accounts</source>
        <translation>Contas</translation>
    </message>
    <message>
        <source>Lock after this many idle minutes</source>
        <translation>Minutos sem uso até bloquear</translation>
    </message>
    <message>
        <source>Add an account</source>
        <translation>Adicionar uma conta</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Leave the password empty to keep it.</source>
        <translation>Deixe a palavra-passe em branco para a manter.</translation>
    </message>
</context>
<context>
    <name>AnswersForm</name>
    <message>
        <source>Days</source>
        <translation>Dias</translation>
    </message>
    <message>
        <source>Months</source>
        <translation>Meses</translation>
    </message>
    <message>
        <source>Years</source>
        <translation>Anos</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Idade</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sim</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Não</translation>
    </message>
</context>
<context>
    <name>AuditTab</name>
    <message>
        <source>When</source>
        <translation>Quando</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Quem</translation>
    </message>
    <message>
        <source>What</source>
        <translation>O quê</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Registo</translation>
    </message>
    <message>
        <source>Audit trail</source>
        <translation>Histórico</translation>
    </message>
</context>
<context>
    <name>BreathCounter</name>
    <message>
        <source>Full minute</source>
        <translation>Minuto inteiro</translation>
    </message>
    <message>
        <source>Count again</source>
        <translation>Contar de novo</translation>
    </message>
    <message>
        <source>Given: start the timer</source>
        <translation>Administrado: iniciar o temporizador</translation>
    </message>
    <message>
        <source>Fast for this age ({limit} or more).</source>
        <translation>Rápida para esta idade ({limit} ou mais).</translation>
    </message>
    <message>
        <source>Count again in {time}.</source>
        <translation>Conte de novo dentro de {time}.</translation>
    </message>
    <message>
        <source>Start the minute</source>
        <translation>Iniciar o minuto</translation>
    </message>
    <message>
        <source>Tap at each breath</source>
        <translation>Toque a cada respiração</translation>
    </message>
    <message>
        <source>Tap, or press the space bar, each time the chest rises.</source>
        <translation>Toque, ou prima a barra de espaço, sempre que o peito subir.</translation>
    </message>
    <message>
        <source>A quick count is not sure enough here: count a full minute.</source>
        <translation>Aqui uma contagem rápida não é segura: conte um minuto inteiro.</translation>
    </message>
    <message>
        <source>If no trial is possible, go on to the result.</source>
        <translation>Se não for possível fazer a prova, passe ao resultado.</translation>
    </message>
    <message>
        <source>Seconds left: {seconds}</source>
        <translation>Segundos restantes: {seconds}</translation>
    </message>
    <message>
        <source>Type the number of breaths that you counted.</source>
        <translation>Escreva o número de respirações que contou.</translation>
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
        <translation>Respiração</translation>
    </message>
</context>
<context>
    <name>ChoiceTile</name>
    <message>
        <source>Yes</source>
        <translation>Sim</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Não</translation>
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
        <translation>Registo</translation>
    </message>
    <message>
        <source>Villages</source>
        <translation>Aldeias</translation>
    </message>
    <message>
        <source>Monthly report</source>
        <translation>Relatório mensal</translation>
    </message>
    <message>
        <source>Import and export</source>
        <translation>Importar e exportar</translation>
    </message>
</context>
<context>
    <name>Comparison</name>
    <message>
        <source>Done</source>
        <translation>Concluir</translation>
    </message>
</context>
<context>
    <name>Consent</name>
    <message>
        <source>May the recordings be kept?</source>
        <translation>As gravações podem ser guardadas?</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sim</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Não</translation>
    </message>
    <message>
        <source>Ask the patient or caregiver. The words and scores are always kept.</source>
        <translation>Pergunte ao doente ou ao cuidador. O texto e as pontuações são sempre guardados.</translation>
    </message>
</context>
<context>
    <name>ContributionChart</name>
    <message>
        <source>Contributions to the score</source>
        <translation>Contributos para a pontuação</translation>
    </message>
    <message>
        <source>not provided</source>
        <translation>não fornecido</translation>
    </message>
    <message>
        <source>not used</source>
        <translation>não usado</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Pontuação</translation>
    </message>
</context>
<context>
    <name>CoughPanel</name>
    <message>
        <source>Ask for three coughs, an arm's length from the microphone.</source>
        <translation>Peça para tossir três vezes, à distância de um braço do microfone.</translation>
    </message>
</context>
<context>
    <name>Date</name>
    <message>
        <source>Today's date</source>
        <translation>Data de hoje</translation>
    </message>
    <message>
        <source>What is the date today?</source>
        <translation>Qual é a data de hoje?</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>month/day/year</source>
        <translation>mês/dia/ano</translation>
    </message>
    <message>
        <source>day/month/year</source>
        <translation>dia/mês/ano</translation>
    </message>
</context>
<context>
    <name>DetailsTab</name>
    <message>
        <source>Answers</source>
        <translation>Respostas</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Histórico</translation>
    </message>
    <message>
        <source>Weights and versions</source>
        <translation>Pesos e versões</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Não</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sim</translation>
    </message>
    <message>
        <source>Not assessed</source>
        <translation>Não avaliado</translation>
    </message>
    <message>
        <source>Profile {name}, version {version}. Thresholds {moderate} and {high}.</source>
        <translation>Perfil {name}, versão {version}. Limiares {moderate} e {high}.</translation>
    </message>
    <message>
        <source>Guideline version {guideline}. MultiSense {app}.</source>
        <translation>Diretrizes, versão {guideline}. MultiSense {app}.</translation>
    </message>
    <message>
        <source>Screened: {band}, {action}.</source>
        <translation>Rastreio: {band}, {action}.</translation>
    </message>
</context>
<context>
    <name>Dhis2Tab</name>
    <message>
        <source>What is counted</source>
        <translation>O que se conta</translation>
    </message>
    <message>
        <source>Data element</source>
        <translation>Elemento de dados</translation>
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
        <translation>Adicionar contagem</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Choose a line to change it, or its total to see the records.</source>
        <translation>Escolha uma linha para a alterar, ou o total para ver os registos.</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>Organisation unit</source>
        <translation>Unidade organizacional</translation>
    </message>
    <message>
        <source>Its identifier is</source>
        <translation>O identificador é</translation>
    </message>
    <message>
        <source>Data set (UID)</source>
        <translation>Conjunto de dados (UID)</translation>
    </message>
    <message>
        <source>Data elements go by</source>
        <translation>Os elementos de dados vão por</translation>
    </message>
    <message>
        <source>Ask the administrator of your DHIS2 server for these.</source>
        <translation>Peça-os ao administrador do seu servidor DHIS2.</translation>
    </message>
    <message>
        <source>Category option combination</source>
        <translation>Combinação de opções de categoria</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
    </message>
    <message>
        <source>Written to {path}</source>
        <translation>Guardado em {path}</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Give the organisation unit under Identifiers.</source>
        <translation>Indique a unidade organizacional em Identificadores.</translation>
    </message>
    <message>
        <source>Give the data set under Identifiers, or DHIS2 shows no report.</source>
        <translation>Indique o conjunto de dados em Identificadores, ou o DHIS2 não mostra o relatório.</translation>
    </message>
</context>
<context>
    <name>DrillPage</name>
    <message>
        <source>Patient</source>
        <translation>Doente</translation>
    </message>
    <message>
        <source>Add a video</source>
        <translation>Adicionar um vídeo</translation>
    </message>
    <message>
        <source>Synthesised, not a recording.</source>
        <translation>Som sintetizado, não uma gravação.</translation>
    </message>
    <message>
        <source>Age: {age}.</source>
        <translation>Idade: {age}.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sim</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Não</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Verificar</translation>
    </message>
    <message>
        <source>First count the breaths and look at the chest.</source>
        <translation>Primeiro conte as respirações e observe o tórax.</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Seguinte</translation>
    </message>
    <message>
        <source>A drawn child</source>
        <translation>Uma criança desenhada</translation>
    </message>
</context>
<context>
    <name>DuplicatesTab</name>
    <message>
        <source>Patient</source>
        <translation>Doente</translation>
    </message>
    <message>
        <source>May be the same as</source>
        <translation>Pode ser o mesmo que</translation>
    </message>
    <message>
        <source>No patient seems to be registered twice.</source>
        <translation>Nenhum doente parece estar registado duas vezes.</translation>
    </message>
    <message>
        <source>Duplicates</source>
        <translation>Duplicados</translation>
    </message>
    <message>
        <source>Is this one person?</source>
        <translation>É a mesma pessoa?</translation>
    </message>
    <message>
        <source>Yes, keep A's details</source>
        <translation>Sim, manter A</translation>
    </message>
    <message>
        <source>Yes, keep B's details</source>
        <translation>Sim, manter B</translation>
    </message>
    <message>
        <source>These may be twins. Ask the caregiver.</source>
        <translation>Podem ser gémeos. Pergunte à família.</translation>
    </message>
    <message>
        <source>A merge can be undone on the patient's page.</source>
        <translation>Uma junção pode ser desfeita na página do doente.</translation>
    </message>
    <message>
        <source>Visits</source>
        <translation>Visitas</translation>
    </message>
    <message>
        <source>No, two people</source>
        <translation>Não, são duas pessoas</translation>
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
        <translation>Formação, sem conta</translation>
    </message>
    <message>
        <source>Pneumonia screening that works without a network.</source>
        <translation>Rastreio da pneumonia que funciona sem rede.</translation>
    </message>
    <message>
        <source>The records stay on this computer, encrypted.</source>
        <translation>Os registos ficam neste computador, cifrados.</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>O seu nome</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Repor uma cópia</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Palavra-passe</translation>
    </message>
    <message>
        <source>Forgot the password?</source>
        <translation>Esqueceu a palavra-passe?</translation>
    </message>
    <message>
        <source>Sign in</source>
        <translation>Entrar</translation>
    </message>
    <message>
        <source>Make the first account. It can add the others later.</source>
        <translation>Crie a primeira conta. Com ela poderá adicionar as outras.</translation>
    </message>
    <message>
        <source>Join a clinic</source>
        <translation>Aderir a uma clínica</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>Bem-vindo</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>Criar a conta</translation>
    </message>
    <message>
        <source>I have kept the key</source>
        <translation>Guardei a chave</translation>
    </message>
    <message>
        <source>Recovery key</source>
        <translation>Chave de recuperação</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Começar</translation>
    </message>
    <message>
        <source>An administrator can give you a new password. Or use the printed key.</source>
        <translation>Um administrador pode dar-lhe uma nova palavra-passe. Ou use a chave impressa.</translation>
    </message>
    <message>
        <source>Choose the stick</source>
        <translation>Escolha a pen USB</translation>
    </message>
    <message>
        <source>Or the recovery key</source>
        <translation>Ou a chave de recuperação</translation>
    </message>
    <message>
        <source>The records, accounts and passwords that are here now are kept.</source>
        <translation>Os registos, contas e palavras-passe que aqui estão são mantidos.</translation>
    </message>
    <message>
        <source>The backup is restored.</source>
        <translation>A cópia foi reposta.</translation>
    </message>
    <message>
        <source>These were damaged, and are lost:</source>
        <translation>Isto estava danificado e perdeu-se:</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Repor</translation>
    </message>
</context>
<context>
    <name>EvidenceTab</name>
    <message>
        <source>No file was kept for this signal.</source>
        <translation>Não foi guardado nenhum ficheiro desta fonte.</translation>
    </message>
</context>
<context>
    <name>FigureList</name>
    <message>
        <source>Breaths a minute</source>
        <translation>Respirações por minuto</translation>
    </message>
    <message>
        <source>No screenings in this period.</source>
        <translation>Não há rastreios neste período.</translation>
    </message>
    <message>
        <source>Found: {count}</source>
        <translation>Encontrados: {count}</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Registos</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
</context>
<context>
    <name>FilmPicture</name>
    <message>
        <source>Chest X-ray</source>
        <translation>Raio X ao tórax</translation>
    </message>
</context>
<context>
    <name>FilmView</name>
    <message>
        <source>Chest X-ray</source>
        <translation>Raio X ao tórax</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>Mapa de calor</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>Brilho</translation>
    </message>
    <message>
        <source>Contrast</source>
        <translation>Contraste</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Ampliar</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Reduzir</translation>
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
        <translation>Não registado como dado</translation>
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
        <translation>Fechar</translation>
    </message>
</context>
<context>
    <name>GeneralTab</name>
    <message>
        <source>The translations are model-translated and not reviewed.</source>
        <translation>As traduções foram feitas por um modelo e não foram revistas.</translation>
    </message>
    <message>
        <source>Change my password</source>
        <translation>Mudar a minha palavra-passe</translation>
    </message>
    <message>
        <source>Language and appearance</source>
        <translation>Língua e aspeto</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Palavra-passe</translation>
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
        <translation>Nova visita</translation>
    </message>
    <message>
        <source>Hello, {name}</source>
        <translation>Olá, {name}</translation>
    </message>
    <message>
        <source>Emergency</source>
        <translation>Emergência</translation>
    </message>
    <message>
        <source>To do</source>
        <translation>A fazer</translation>
    </message>
    <message>
        <source>All of today's work</source>
        <translation>Todo o trabalho de hoje</translation>
    </message>
    <message>
        <source>Route list</source>
        <translation>Lista de visitas</translation>
    </message>
    <message>
        <source>Give the date</source>
        <translation>Indicar a data</translation>
    </message>
    <message>
        <source>Nobody is waiting. Referrals, messages and checks appear here.</source>
        <translation>Ninguém está à espera. As transferências, mensagens e controlos aparecem aqui.</translation>
    </message>
    <message>
        <source>Show more</source>
        <translation>Mostrar mais</translation>
    </message>
    <message>
        <source>Record the answer</source>
        <translation>Registar a resposta</translation>
    </message>
    <message>
        <source>I have read it</source>
        <translation>Já li</translation>
    </message>
    <message>
        <source>Follow-up visit</source>
        <translation>Visita de seguimento</translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>Completar</translation>
    </message>
    <message>
        <source>Correct the date</source>
        <translation>Corrigir a data</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Unfinished visit: {name}, {time}</source>
        <translation>Visita por terminar: {name}, {time}</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Sem nome</translation>
    </message>
    <message>
        <source>Bronchodilator given at {time}.</source>
        <translation>Broncodilatador dado às {time}.</translation>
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
        <translation>Aderir a uma clínica</translation>
    </message>
    <message>
        <source>One-time passphrase</source>
        <translation>Frase de uso único</translation>
    </message>
    <message>
        <source>Name of this laptop</source>
        <translation>Nome deste portátil</translation>
    </message>
    <message>
        <source>The clinic showed the passphrase when it prepared this stick.</source>
        <translation>A clínica mostrou a frase ao preparar esta pen USB.</translation>
    </message>
    <message>
        <source>The records here are kept, and go to the clinic. The clinic's accounts, settings and recovery sheet take the place of this laptop's.</source>
        <translation>Os registos daqui são mantidos e vão para a clínica. As contas, definições e folha de recuperação da clínica substituem as deste portátil.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Aderir</translation>
    </message>
</context>
<context>
    <name>LabPage</name>
    <message>
        <source>Invented case</source>
        <translation>Caso fictício</translation>
    </message>
    <message>
        <source>Save in the lesson</source>
        <translation>Guardar na lição</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>The case in the lab has changes that are not saved.</source>
        <translation>O caso do laboratório tem alterações por guardar.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Respostas</translation>
    </message>
    <message>
        <source>Signals</source>
        <translation>Fontes</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>Pesos</translation>
    </message>
    <message>
        <source>Story</source>
        <translation>História</translation>
    </message>
    <message>
        <source>Not saved yet.</source>
        <translation>Ainda não guardado.</translation>
    </message>
    <message>
        <source>New case</source>
        <translation>Novo caso</translation>
    </message>
    <message>
        <source>Give it a title.</source>
        <translation>Dê-lhe um título.</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Guardado.</translation>
    </message>
    <message>
        <source>A lesson keeps no file name or tag. Leave out any name that is seen or heard.</source>
        <translation>Uma lição não guarda nomes de ficheiro nem metadados. Retire qualquer nome que se veja ou ouça.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Concluir</translation>
    </message>
</context>
<context>
    <name>LabResult</name>
    <message>
        <source>The combined score has not been tested on patients.</source>
        <translation>A pontuação combinada não foi testada em doentes.</translation>
    </message>
    <message>
        <source>Analysing…</source>
        <translation>A analisar…</translation>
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
        <translation>Última sincronização</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Relógio</translation>
    </message>
    <message>
        <source>Screenings</source>
        <translation>Rastreios</translation>
    </message>
    <message>
        <source>No laptop is enrolled yet.</source>
        <translation>Ainda não há portáteis inscritos.</translation>
    </message>
    <message>
        <source>Laptops</source>
        <translation>Portáteis</translation>
    </message>
    <message>
        <source>Entries wait for an administrator to accept them. Open: {names}.</source>
        <translation>Há entradas à espera de um administrador. Abra: {names}.</translation>
    </message>
    <message>
        <source>Name of the laptop</source>
        <translation>Nome do portátil</translation>
    </message>
    <message>
        <source>Enrol a laptop</source>
        <translation>Inscrever um portátil</translation>
    </message>
    <message>
        <source>Choose the stick</source>
        <translation>Escolha a pen USB</translation>
    </message>
    <message>
        <source>Prepare a stick</source>
        <translation>Preparar uma pen USB</translation>
    </message>
    <message>
        <source>On {name}, open MultiSense, choose “Join a clinic” and type this passphrase. It is shown only now. Do not carry it with the stick.</source>
        <translation>Em {name}, abra o MultiSense, escolha «Aderir a uma clínica» e escreva esta frase. Só é mostrada agora. Não a leve com a pen USB.</translation>
    </message>
    <message>
        <source>The stick is ready</source>
        <translation>A pen USB está pronta</translation>
    </message>
    <message>
        <source>Retire</source>
        <translation>Retirar</translation>
    </message>
    <message>
        <source>See the entries that wait</source>
        <translation>Ver as entradas em espera</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Heard from on {time}. Patients: {patients}. Entries on their way: {n}.</source>
        <translation>Últimas notícias em {time}. Doentes: {patients}. Entradas a caminho: {n}.</translation>
    </message>
    <message>
        <source>It still needs the earlier recovery sheet.</source>
        <translation>Ainda precisa da folha de recuperação anterior.</translation>
    </message>
    <message>
        <source>Entries refused as forged: {n}.</source>
        <translation>Entradas recusadas como falsas: {n}.</translation>
    </message>
    <message>
        <source>For a laptop that is lost, stolen or out of use. It gets nothing more, and nothing from it is read. If it was stolen, give these workers new passwords: {workers}.</source>
        <translation>Para um portátil perdido, roubado ou sem uso. Não recebe mais nada e nada dele é lido. Se foi roubado, dê novas palavras-passe a estes agentes: {workers}.</translation>
    </message>
    <message>
        <source>A field laptop may not make these entries. Accept them only if you know that they are true, as from before it joined. They come when the stick has been there and back.</source>
        <translation>Um portátil de campo não pode fazer estas entradas. Aceite-as só se souber que são verdadeiras, como as de antes de aderir. Chegam quando a pen USB tiver ido e voltado.</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Aceitar</translation>
    </message>
</context>
<context>
    <name>LastCheck</name>
    <message>
        <source>Do not wait</source>
        <translation>Não esperar</translation>
    </message>
    <message>
        <source>Why is the record being corrected?</source>
        <translation>Porque está a corrigir o registo?</translation>
    </message>
    <message>
        <source>Still analysing: {signals}.</source>
        <translation>Ainda a analisar: {signals}.</translation>
    </message>
    <message>
        <source>Check again: the account and the answers differ.</source>
        <translation>Verifique de novo: o relato e as respostas divergem.</translation>
    </message>
    <message>
        <source>The visit is not saved yet. {cause}</source>
        <translation>A visita ainda não foi guardada. {cause}</translation>
    </message>
</context>
<context>
    <name>LessonMenu</name>
    <message>
        <source>Lesson</source>
        <translation>Lição</translation>
    </message>
</context>
<context>
    <name>LessonsPage</name>
    <message>
        <source>Invented case</source>
        <translation>Caso fictício</translation>
    </message>
    <message>
        <source>Ask about</source>
        <translation>Perguntar sobre</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lição</translation>
    </message>
    <message>
        <source>This lesson has no case yet.</source>
        <translation>Esta lição ainda não tem casos.</translation>
    </message>
    <message>
        <source>Show in the lab</source>
        <translation>Ver no laboratório</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Descer</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
    </message>
    <message>
        <source>Delete the lesson</source>
        <translation>Eliminar a lição</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Mudar o nome</translation>
    </message>
    <message>
        <source>New lesson</source>
        <translation>Nova lição</translation>
    </message>
    <message>
        <source>From a USB stick</source>
        <translation>De uma pen USB</translation>
    </message>
    <message>
        <source>Copy to a USB stick</source>
        <translation>Copiar para pen USB</translation>
    </message>
    <message>
        <source>New case</source>
        <translation>Novo caso</translation>
    </message>
    <message>
        <source>In use: {name}</source>
        <translation>Em uso: {name}</translation>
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
        <translation>Guardado em {path}</translation>
    </message>
</context>
<context>
    <name>LookPicker</name>
    <message>
        <source>Language</source>
        <translation>Língua</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Escuro</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Aspeto</translation>
    </message>
</context>
<context>
    <name>LungEvidence</name>
    <message>
        <source>Not used</source>
        <translation>Não usado</translation>
    </message>
    <message>
        <source>Tier {tier}: lead {lead}, {needed} needed</source>
        <translation>Etapa {tier}: vantagem de {lead}, é preciso {needed}</translation>
    </message>
    <message>
        <source>Reports on similar recordings of other people</source>
        <translation>Relatórios de gravações parecidas de outras pessoas</translation>
    </message>
    <message>
        <source>Decided at tier L: the sound clearly matched one answer.</source>
        <translation>Decidido na etapa L: o som correspondia claramente a uma resposta.</translation>
    </message>
    <message>
        <source>Decided at tier M: the match was close, so the sound's features decided.</source>
        <translation>Decidido na etapa M: a diferença era pequena e decidiram as características do som.</translation>
    </message>
    <message>
        <source>Decided at tier H: still close, so {model} weighed similar recordings.</source>
        <translation>Decidido na etapa H: a diferença continuava pequena e {model} ponderou gravações parecidas.</translation>
    </message>
    <message>
        <source>Decided at tier H: still close, so similar recordings voted.</source>
        <translation>Decidido na etapa H: a diferença continuava pequena e decidiu a maioria das gravações parecidas.</translation>
    </message>
</context>
<context>
    <name>LungPanel</name>
    <message>
        <source>Choose a chest site. Hold the stethoscope still on bare skin for 15 seconds.</source>
        <translation>Escolha um ponto do tórax. Mantenha o estetoscópio parado sobre a pele nua durante 15 segundos.</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Something went wrong ({cause}). The visit is kept. Try again; if it happens again, close MultiSense, open it and continue the visit from the home page.</source>
        <translation>Algo correu mal ({cause}). A visita não se perdeu. Tente de novo; se voltar a acontecer, feche o MultiSense, abra-o e continue a visita a partir do Início.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
</context>
<context>
    <name>MarksPage</name>
    <message>
        <source>There are no marks yet.</source>
        <translation>Ainda não há notas.</translation>
    </message>
    <message>
        <source>Gather from a USB stick</source>
        <translation>Reunir de uma pen USB</translation>
    </message>
    <message>
        <source>Copy to a USB stick</source>
        <translation>Copiar para pen USB</translation>
    </message>
    <message>
        <source>Delete the marks</source>
        <translation>Eliminar as notas</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimir</translation>
    </message>
    <message>
        <source>New results: {count}</source>
        <translation>Novos resultados: {count}</translation>
    </message>
    <message>
        <source>Written to {path}</source>
        <translation>Guardado em {path}</translation>
    </message>
    <message>
        <source>Every trainee's marks on this laptop will be deleted.</source>
        <translation>As notas de todos os formandos neste portátil serão eliminadas.</translation>
    </message>
</context>
<context>
    <name>Minute</name>
    <message>
        <source>Start the minute</source>
        <translation>Iniciar o minuto</translation>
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
        <translation>Para passar a fala a texto, instale {model} uma vez: são {size} MB a descarregar ({licence}). Até lá, pode escrever o relato.</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Descarregar</translation>
    </message>
    <message>
        <source>From a USB stick</source>
        <translation>De uma pen USB</translation>
    </message>
</context>
<context>
    <name>ModelsTab</name>
    <message>
        <source>From a USB stick</source>
        <translation>De uma pen USB</translation>
    </message>
    <message>
        <source>Use my own GGUF file</source>
        <translation>Usar o meu ficheiro GGUF</translation>
    </message>
    <message>
        <source>Use a server on this computer</source>
        <translation>Usar um servidor local</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Endereço</translation>
    </message>
    <message>
        <source>llama-server or Ollama then writes the summary. Empty: no server.</source>
        <translation>O llama-server ou o Ollama passa a escrever o resumo. Em branco: sem servidor.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Done.</source>
        <translation>Concluído.</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Verificar</translation>
    </message>
    <message>
        <source>Copy to a USB stick</source>
        <translation>Copiar para pen USB</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Descarregar</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
    </message>
    <message>
        <source>Installed</source>
        <translation>Instalado</translation>
    </message>
    <message>
        <source>Not installed</source>
        <translation>Não instalado</translation>
    </message>
    <message>
        <source>download {size} MB</source>
        <translation>{size} MB a descarregar</translation>
    </message>
    <message>
        <source>It has to be downloaded or imported again before it can be used.</source>
        <translation>Terá de ser descarregado ou importado de novo para ser usado.</translation>
    </message>
</context>
<context>
    <name>MonthMenus</name>
    <message>
        <source>Month</source>
        <translation>Mês</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Calendário</translation>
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
        <translation>O seu resultado está certo.</translation>
    </message>
    <message>
        <source>Your result is wrong.</source>
        <translation>O seu resultado está errado.</translation>
    </message>
    <message>
        <source>Your result is right, but only by luck.</source>
        <translation>O seu resultado está certo, mas só por sorte.</translation>
    </message>
</context>
<context>
    <name>PackJob</name>
    <message>
        <source>Progress</source>
        <translation>Progresso</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Model pack</source>
        <translation>Pacote de modelo</translation>
    </message>
    <message>
        <source>I accept</source>
        <translation>Aceito</translation>
    </message>
</context>
<context>
    <name>Panel</name>
    <message>
        <source>Choose a file</source>
        <translation>Escolher ficheiro</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
    </message>
    <message>
        <source>Analysing…</source>
        <translation>A analisar…</translation>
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
        <translation>Nova palavra-passe</translation>
    </message>
    <message>
        <source>The password again</source>
        <translation>Repita a palavra-passe</translation>
    </message>
    <message>
        <source>The two passwords differ.</source>
        <translation>As duas palavras-passe são diferentes.</translation>
    </message>
</context>
<context>
    <name>Patient</name>
    <message>
        <source>No name</source>
        <translation>Sem nome</translation>
    </message>
    <message>
        <source>{name} (died)</source>
        <translation>{name} (faleceu)</translation>
    </message>
    <message>
        <source>last seen {date}</source>
        <translation>última visita: {date}</translation>
    </message>
    <message>
        <source>Edit the details</source>
        <translation>Editar os dados</translation>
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
        <translation>Data</translation>
    </message>
    <message>
        <source>Band</source>
        <translation>Nível</translation>
    </message>
    <message>
        <source>Breaths</source>
        <translation>Resp./min</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Desfecho</translation>
    </message>
    <message>
        <source>Visits</source>
        <translation>Visitas</translation>
    </message>
    <message>
        <source>Undo the merge</source>
        <translation>Desfazer a junção</translation>
    </message>
    <message>
        <source>Each gets their own details and visits back. Check the visits made since the merge.</source>
        <translation>Cada um recupera os seus dados e visitas. Verifique as visitas feitas desde a junção.</translation>
    </message>
    <message>
        <source>This patient has died.</source>
        <translation>Este doente faleceu.</translation>
    </message>
    <message>
        <source>Merged with {name} by {who}, {date}.</source>
        <translation>Juntado a {name} por {who}, {date}.</translation>
    </message>
    <message>
        <source>Edit the details</source>
        <translation>Editar os dados</translation>
    </message>
    <message>
        <source>Entered in error</source>
        <translation>Registado por engano</translation>
    </message>
    <message>
        <source>Erase the patient</source>
        <translation>Apagar o doente</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Ação</translation>
    </message>
    <message>
        <source>New visit</source>
        <translation>Nova visita</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Every visit, film and recording of this patient is deleted for good, from the backups too. This cannot be undone.</source>
        <translation>Todas as visitas, radiografias e gravações deste doente são apagadas para sempre, também das cópias de segurança. Não é possível desfazer.</translation>
    </message>
</context>
<context>
    <name>PatientStep</name>
    <message>
        <source>Name (optional)</source>
        <translation>Nome (opcional)</translation>
    </message>
    <message>
        <source>Years</source>
        <translation>Anos</translation>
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
        <translation>Dias</translation>
    </message>
    <message>
        <source>Or the date of birth</source>
        <translation>Ou a data de nascimento</translation>
    </message>
    <message>
        <source>Caregiver</source>
        <translation>Cuidador</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>Telefone</translation>
    </message>
    <message>
        <source>Village</source>
        <translation>Aldeia</translation>
    </message>
    <message>
        <source>Clinic number</source>
        <translation>Número do processo</translation>
    </message>
    <message>
        <source>Sex</source>
        <translation>Sexo</translation>
    </message>
    <message>
        <source>Caregiver's language</source>
        <translation>Língua do cuidador</translation>
    </message>
    <message>
        <source>Not this patient</source>
        <translation>Não é este doente</translation>
    </message>
    <message>
        <source>Seen here before? Choose the patient:</source>
        <translation>Já cá esteve? Escolha o doente:</translation>
    </message>
    <message>
        <source>This patient has been seen before.</source>
        <translation>Este doente já foi atendido antes.</translation>
    </message>
</context>
<context>
    <name>PeriodMenu</name>
    <message>
        <source>Period</source>
        <translation>Período</translation>
    </message>
    <message>
        <source>All dates</source>
        <translation>Todas as datas</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoje</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>Últimos 7 dias</translation>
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
        <translation>Aldeia</translation>
    </message>
    <message>
        <source>Worker</source>
        <translation>Agente</translation>
    </message>
    <message>
        <source>All villages</source>
        <translation>Todas as aldeias</translation>
    </message>
    <message>
        <source>All workers</source>
        <translation>Todos os agentes</translation>
    </message>
</context>
<context>
    <name>PolicyTab</name>
    <message>
        <source>Start from a preset</source>
        <translation>Partir de uma predefinição</translation>
    </message>
    <message>
        <source>Treat chest indrawing here</source>
        <translation>Tratar aqui a tiragem subcostal</translation>
    </message>
    <message>
        <source>At 2 to 59 months and without a risk factor, as WHO allowed in 2024. Otherwise such a child is referred.</source>
        <translation>Dos 2 aos 59 meses e sem fator de risco, como a OMS permitiu em 2024. Caso contrário, a criança é transferida.</translation>
    </message>
    <message>
        <source>Saved profiles</source>
        <translation>Perfis guardados</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Versão</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Data</translation>
    </message>
    <message>
        <source>The paper's weights are in use.</source>
        <translation>Estão em uso os pesos do artigo.</translation>
    </message>
    <message>
        <source>No weight can lower a band that a safety rule sets.</source>
        <translation>Nenhum peso pode baixar um nível fixado por uma regra de segurança.</translation>
    </message>
    <message>
        <source>Preview and save</source>
        <translation>Ver e guardar</translation>
    </message>
    <message>
        <source>In use: {name}, version {version}</source>
        <translation>Em uso: {name}, versão {version}</translation>
    </message>
    <message>
        <source>Name of the profile</source>
        <translation>Nome do perfil</translation>
    </message>
    <message>
        <source>Use at this site</source>
        <translation>Usar nesta unidade</translation>
    </message>
    <message>
        <source>They stay as they are. The profile applies to new visits.</source>
        <translation>Ficam como estão. O perfil aplica-se às novas visitas.</translation>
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
        <translation>Nova visita</translation>
    </message>
    <message>
        <source>See an invented patient on the real screens. No record is stored.</source>
        <translation>Atenda um doente fictício nos ecrãs reais. Nenhum registo é guardado.</translation>
    </message>
</context>
<context>
    <name>PracticeVisit</name>
    <message>
        <source>“{words}”</source>
        <translation>“{words}”</translation>
    </message>
    <message>
        <source>Practice visit</source>
        <translation>Visita de treino</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Concluir</translation>
    </message>
</context>
<context>
    <name>Projector</name>
    <message>
        <source>Space: next. Backspace: back. 1–5: answer. 0: minute. 9: sound. Esc: leave.</source>
        <translation>Espaço: seguinte. Retrocesso: voltar. 1–5: resposta. 0: minuto. 9: som. Esc: sair.</translation>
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
        <translation>Quadro do protocolo</translation>
    </message>
    <message>
        <source>Preview and use</source>
        <translation>Ver e usar</translation>
    </message>
    <message>
        <source>Import a file</source>
        <translation>Importar um ficheiro</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimir</translation>
    </message>
    <message>
        <source>In use: {name}</source>
        <translation>Em uso: {name}</translation>
    </message>
    <message>
        <source>Checking the protocol…</source>
        <translation>A verificar o protocolo…</translation>
    </message>
    <message>
        <source>Places where it is less cautious than the built-in protocol: {count}.</source>
        <translation>Pontos em que é menos prudente do que o protocolo incorporado: {count}.</translation>
    </message>
    <message>
        <source>Use at this site</source>
        <translation>Usar nesta unidade</translation>
    </message>
    <message>
        <source>They stay as they are. The protocol applies to new visits.</source>
        <translation>Ficam como estão. O protocolo aplica-se às novas visitas.</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>Usar</translation>
    </message>
</context>
<context>
    <name>QuestionList</name>
    <message>
        <source>More questions</source>
        <translation>Mais perguntas</translation>
    </message>
    <message>
        <source>None of the others</source>
        <translation>Nenhum dos outros</translation>
    </message>
    <message>
        <source>None of these</source>
        <translation>Nenhum destes</translation>
    </message>
</context>
<context>
    <name>QuizPage</name>
    <message>
        <source>Start the quiz</source>
        <translation>Começar o teste</translation>
    </message>
    <message>
        <source>Analysing…</source>
        <translation>A analisar…</translation>
    </message>
    <message>
        <source>This lesson has no case yet.</source>
        <translation>Esta lição ainda não tem casos.</translation>
    </message>
    <message>
        <source>{count} of {total}</source>
        <translation>{count} de {total}</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Seguinte</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>Correct answers: {right} of {total}.</source>
        <translation>Respostas certas: {right} de {total}.</translation>
    </message>
</context>
<context>
    <name>RecordActions</name>
    <message>
        <source>What you did instead</source>
        <translation>O que fez em vez disso</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Motivos</translation>
    </message>
    <message>
        <source>I disagree with the advice</source>
        <translation>Não concordo com a indicação</translation>
    </message>
    <message>
        <source>Message to the worker</source>
        <translation>Mensagem para o agente</translation>
    </message>
    <message>
        <source>What is to be done instead</source>
        <translation>O que fazer em vez disso</translation>
    </message>
    <message>
        <source>Did the patient get there?</source>
        <translation>O doente chegou lá?</translation>
    </message>
    <message>
        <source>Why, or a note</source>
        <translation>Porquê, ou uma nota</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Agree with the advice</source>
        <translation>Concordar com a indicação</translation>
    </message>
    <message>
        <source>Disagree with the advice</source>
        <translation>Discordar da indicação</translation>
    </message>
    <message>
        <source>Confirmed diagnosis</source>
        <translation>Diagnóstico confirmado</translation>
    </message>
    <message>
        <source>ICD-10 code (optional)</source>
        <translation>Código CID-10 (opcional)</translation>
    </message>
    <message>
        <source>Record the outcome</source>
        <translation>Registar o desfecho</translation>
    </message>
    <message>
        <source>Date of the visit</source>
        <translation>Data da visita</translation>
    </message>
    <message>
        <source>Correct the date</source>
        <translation>Corrigir a data</translation>
    </message>
    <message>
        <source>The screening is kept, but leaves every list and count.</source>
        <translation>O rastreio é guardado, mas sai de todas as listas e contagens.</translation>
    </message>
    <message>
        <source>Entered in error</source>
        <translation>Registado por engano</translation>
    </message>
    <message>
        <source>Close the follow-up without a visit</source>
        <translation>Encerrar o seguimento sem visita</translation>
    </message>
    <message>
        <source>Delete the recordings</source>
        <translation>Apagar as gravações</translation>
    </message>
    <message>
        <source>The recordings are deleted for good. The result stays.</source>
        <translation>As gravações são apagadas para sempre. O resultado mantém-se.</translation>
    </message>
    <message>
        <source>Score again</source>
        <translation>Recalcular</translation>
    </message>
    <message>
        <source>By today's weights and rules the band is {band}. The first result stays.</source>
        <translation>Com os pesos e as regras de hoje, o nível é {band}. O primeiro resultado mantém-se.</translation>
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
        <translation>Por rever</translation>
    </message>
    <message>
        <source>Screenings</source>
        <translation>Rastreios</translation>
    </message>
    <message>
        <source>Band</source>
        <translation>Nível</translation>
    </message>
    <message>
        <source>Patient</source>
        <translation>Doente</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Idade</translation>
    </message>
    <message>
        <source>Village</source>
        <translation>Aldeia</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Data</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Ação</translation>
    </message>
    <message>
        <source>Name, number or code</source>
        <translation>Nome, número ou código</translation>
    </message>
    <message>
        <source>Entered in error</source>
        <translation>Registado por engano</translation>
    </message>
    <message>
        <source>Worker</source>
        <translation>Agente</translation>
    </message>
    <message>
        <source>Nothing is waiting for review.</source>
        <translation>Não há nada por rever.</translation>
    </message>
    <message>
        <source>No screening matches. Finished visits appear here.</source>
        <translation>Nenhum rastreio corresponde. As visitas terminadas aparecem aqui.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Procurar</translation>
    </message>
    <message>
        <source>All bands</source>
        <translation>Todos os níveis</translation>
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
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>This patient has died.</source>
        <translation>Este doente faleceu.</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Escolher</translation>
    </message>
    <message>
        <source>The date of this visit cannot be right.</source>
        <translation>A data desta visita não pode estar certa.</translation>
    </message>
    <message>
        <source>Correct the date</source>
        <translation>Corrigir a data</translation>
    </message>
    <message>
        <source>I have read it</source>
        <translation>Já li</translation>
    </message>
    <message>
        <source>Record the answer</source>
        <translation>Registar a resposta</translation>
    </message>
    <message>
        <source>Did the patient get there?</source>
        <translation>O doente chegou lá?</translation>
    </message>
    <message>
        <source>Follow-up visit</source>
        <translation>Visita de seguimento</translation>
    </message>
    <message>
        <source>A check is due on {date}.</source>
        <translation>Há um controlo previsto para {date}.</translation>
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
        <translation>Detalhes</translation>
    </message>
    <message>
        <source>Writing a fuller summary…</source>
        <translation>A escrever um resumo mais completo…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Agree</source>
        <translation>Concordar</translation>
    </message>
    <message>
        <source>Disagree</source>
        <translation>Discordar</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Desfecho</translation>
    </message>
    <message>
        <source>I disagree</source>
        <translation>Não concordo</translation>
    </message>
    <message>
        <source>Follow-up visit</source>
        <translation>Visita de seguimento</translation>
    </message>
    <message>
        <source>All visits of this patient</source>
        <translation>Todas as visitas deste doente</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>Conselho</translation>
    </message>
    <message>
        <source>Chosen by {who}. The advice was: {advice}.</source>
        <translation>Escolhido por {who}. O conselho era: {advice}.</translation>
    </message>
    <message>
        <source>Edit the details</source>
        <translation>Editar os dados</translation>
    </message>
    <message>
        <source>Record the answer</source>
        <translation>Registar a resposta</translation>
    </message>
    <message>
        <source>Agree, with a message</source>
        <translation>Concordar, com uma mensagem</translation>
    </message>
    <message>
        <source>Correct the record</source>
        <translation>Corrigir o registo</translation>
    </message>
    <message>
        <source>Correct the date</source>
        <translation>Corrigir a data</translation>
    </message>
    <message>
        <source>Score again</source>
        <translation>Recalcular</translation>
    </message>
    <message>
        <source>Close the follow-up without a visit</source>
        <translation>Encerrar o seguimento sem visita</translation>
    </message>
    <message>
        <source>Delete the recordings</source>
        <translation>Apagar as gravações</translation>
    </message>
    <message>
        <source>Entered in error</source>
        <translation>Registado por engano</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mais</translation>
    </message>
    <message>
        <source>Caregiver's language</source>
        <translation>Língua do cuidador</translation>
    </message>
    <message>
        <source>Referral note</source>
        <translation>Guia de transferência</translation>
    </message>
    <message>
        <source>Caregiver's sheet</source>
        <translation>Folha para a família</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Guardado.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Concluir</translation>
    </message>
    <message>
        <source>The page is ready.</source>
        <translation>A página está pronta.</translation>
    </message>
</context>
<context>
    <name>RecordingBar</name>
    <message>
        <source>Start recording</source>
        <translation>Começar a gravar</translation>
    </message>
    <message>
        <source>Microphone</source>
        <translation>Microfone</translation>
    </message>
    <message>
        <source>Default microphone</source>
        <translation>Microfone padrão</translation>
    </message>
    <message>
        <source>Sound level</source>
        <translation>Nível do som</translation>
    </message>
    <message>
        <source>Record again</source>
        <translation>Gravar de novo</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>Too loud. Move a little further from the microphone.</source>
        <translation>Demasiado alto. Afaste-se um pouco do microfone.</translation>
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
        <translation>Escolher ficheiro</translation>
    </message>
    <message>
        <source>A spreadsheet with a row for each visit. You say what its columns are, and see the visits before they are saved. Importing it again adds nothing twice.</source>
        <translation>Uma folha de cálculo com uma linha por visita. Indica as colunas e vê as visitas antes de serem guardadas. Importá-la de novo não duplica nada.</translation>
    </message>
    <message>
        <source>Enter a paper register</source>
        <translation>Introduzir um registo em papel</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>If the letters look wrong</source>
        <translation>Se as letras parecem erradas</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Escolher…</translation>
    </message>
    <message>
        <source>Do not read</source>
        <translation>Não ler</translation>
    </message>
    <message>
        <source>Dates are written as</source>
        <translation>Formato das datas</translation>
    </message>
    <message>
        <source>Check that the names are spelt with the right letters.</source>
        <translation>Verifique se os nomes têm as letras certas.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Pré-visualizar</translation>
    </message>
    <message>
        <source>What does each column of {file} hold?</source>
        <translation>O que contém cada coluna de {file}?</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Data</translation>
    </message>
    <message>
        <source>Patient</source>
        <translation>Doente</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Idade</translation>
    </message>
    <message>
        <source>Village</source>
        <translation>Aldeia</translation>
    </message>
    <message>
        <source>Worker</source>
        <translation>Agente</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Desfecho</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>New visits: {new}. Here already: {known}. With a fault, left out: {faulty}.</source>
        <translation>Visitas novas: {new}. Já existentes: {known}. Com erro, omitidas: {faulty}.</translation>
    </message>
    <message>
        <source>New villages: {names}.</source>
        <translation>Aldeias novas: {names}.</translation>
    </message>
    <message>
        <source>New workers: {names}.</source>
        <translation>Agentes novos: {names}.</translation>
    </message>
    <message>
        <source>Close checks that were due over two weeks ago</source>
        <translation>Fechar os controlos vencidos há mais de duas semanas</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Here already</source>
        <translation>Já existe</translation>
    </message>
</context>
<context>
    <name>ReportTab</name>
    <message>
        <source>This month</source>
        <translation>Este mês</translation>
    </message>
    <message>
        <source>The month before</source>
        <translation>O mês anterior</translation>
    </message>
    <message>
        <source>Monthly report</source>
        <translation>Relatório mensal</translation>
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
        <translation>O contributo de cada fonte</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Resumo</translation>
    </message>
    <message>
        <source>Score and summary</source>
        <translation>Pontuação e resumo</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>O que fazer</translation>
    </message>
    <message>
        <source>Written by {model} and checked against the evidence.</source>
        <translation>Escrito por {model} e confrontado com os dados da visita.</translation>
    </message>
    <message>
        <source>Model-translated and not reviewed.</source>
        <translation>Traduzido por um modelo e não revisto.</translation>
    </message>
</context>
<context>
    <name>ReviewPage</name>
    <message>
        <source>Overview</source>
        <translation>Resumo</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Left: {count}</source>
        <translation>Restam: {count}</translation>
    </message>
    <message>
        <source>Agree</source>
        <translation>Concordar</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Saltar</translation>
    </message>
    <message>
        <source>Disagree</source>
        <translation>Discordar</translation>
    </message>
</context>
<context>
    <name>SettingsPage</name>
    <message>
        <source>General</source>
        <translation>Geral</translation>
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
        <translation>Contas</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelos</translation>
    </message>
    <message>
        <source>Site policy</source>
        <translation>Regras da unidade</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>Validação</translation>
    </message>
    <message>
        <source>Audit trail</source>
        <translation>Histórico</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Definições</translation>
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
        <translation>Aldeias (opcional)</translation>
    </message>
    <message>
        <source>Send the model packs</source>
        <translation>Enviar os modelos</translation>
    </message>
    <message>
        <source>It gets the patients whom these workers have seen, and those of these villages.</source>
        <translation>Recebe os doentes que estes agentes viram e os destas aldeias.</translation>
    </message>
</context>
<context>
    <name>SignTile</name>
    <message>
        <source>Yes</source>
        <translation>Sim</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Não</translation>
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
        <translation>O seu ficheiro: {signal}</translation>
    </message>
    <message>
        <source>Invented scores</source>
        <translation>Pontuações fictícias</translation>
    </message>
    <message>
        <source>Your own films and recordings</source>
        <translation>Os seus raios X e gravações</translation>
    </message>
</context>
<context>
    <name>SiteModelsCard</name>
    <message>
        <source>Train: {signal}</source>
        <translation>Treinar: {signal}</translation>
    </message>
    <message>
        <source>Trained on recordings kept with consent. A model can be used only if it passes the confounder audit.</source>
        <translation>Treinados com gravações guardadas com consentimento. Um modelo só pode ser usado se passar no controlo de vieses.</translation>
    </message>
    <message>
        <source>This site's models</source>
        <translation>Modelos desta unidade</translation>
    </message>
    <message>
        <source>Ages in months: {ages}</source>
        <translation>Idades em meses: {ages}</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>Em uso</translation>
    </message>
    <message>
        <source>Use at this site</source>
        <translation>Usar nesta unidade</translation>
    </message>
    <message>
        <source>Stop using</source>
        <translation>Deixar de usar</translation>
    </message>
</context>
<context>
    <name>SiteSettings</name>
    <message>
        <source>Name of this clinic</source>
        <translation>Nome desta unidade</translation>
    </message>
    <message>
        <source>Usual hospital for referrals</source>
        <translation>Hospital de referência habitual</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Datas</translation>
    </message>
    <message>
        <source>This site</source>
        <translation>Esta unidade</translation>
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
        <translation>“{words}”</translation>
    </message>
    <message>
        <source>A drawing, not a real film.</source>
        <translation>Um desenho, não um raio X real.</translation>
    </message>
    <message>
        <source>Synthesised, not a recording.</source>
        <translation>Som sintetizado, não uma gravação.</translation>
    </message>
    <message>
        <source>The score is invented.</source>
        <translation>A pontuação é fictícia.</translation>
    </message>
    <message>
        <source>Not: {answer}</source>
        <translation>Errado: {answer}</translation>
    </message>
</context>
<context>
    <name>SoundView</name>
    <message>
        <source>Spectrogram</source>
        <translation>Espetrograma</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Ouvir</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
</context>
<context>
    <name>SpeechPanel</name>
    <message>
        <source>The words appear here. You can also type them.</source>
        <translation>As palavras aparecem aqui. Também as pode escrever.</translation>
    </message>
    <message>
        <source>Detect</source>
        <translation>Detetar</translation>
    </message>
    <message>
        <source>Spoken language</source>
        <translation>Língua falada</translation>
    </message>
    <message>
        <source>Type the account</source>
        <translation>Digitar o relato</translation>
    </message>
    <message>
        <source>Ask what is wrong and since when. Check the words afterwards.</source>
        <translation>Pergunte o que se passa e desde quando. Depois verifique o texto.</translation>
    </message>
    <message>
        <source>Speech in {language} cannot be turned into words here, but typing is read.</source>
        <translation>A fala em {language} não pode ser transcrita aqui, mas o texto digitado é lido.</translation>
    </message>
</context>
<context>
    <name>StepBar</name>
    <message>
        <source>Patient</source>
        <translation>Doente</translation>
    </message>
    <message>
        <source>Danger signs</source>
        <translation>Sinais de perigo</translation>
    </message>
    <message>
        <source>Follow-up</source>
        <translation>Seguimento</translation>
    </message>
    <message>
        <source>Symptoms</source>
        <translation>Sintomas</translation>
    </message>
    <message>
        <source>Breathing</source>
        <translation>Respiração</translation>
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
        <translation>História</translation>
    </message>
    <message>
        <source>Teaching point</source>
        <translation>A reter</translation>
    </message>
    <message>
        <source>Ask about</source>
        <translation>Perguntar sobre</translation>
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
        <translation>Os 12 meses antes</translation>
    </message>
    <message>
        <source>The 12 weeks before</source>
        <translation>As 12 semanas antes</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Período</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Gráfico</translation>
    </message>
    <message>
        <source>By date</source>
        <translation>Por data</translation>
    </message>
    <message>
        <source>By village</source>
        <translation>Por aldeia</translation>
    </message>
    <message>
        <source>By worker</source>
        <translation>Por agente</translation>
    </message>
    <message>
        <source>To look into</source>
        <translation>A verificar</translation>
    </message>
    <message>
        <source>Supervision</source>
        <translation>Supervisão</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Registos</translation>
    </message>
    <message>
        <source>No village and no breath counts stand out.</source>
        <translation>Nenhuma aldeia nem contagem de respirações se destaca.</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Data</translation>
    </message>
    <message>
        <source>Village</source>
        <translation>Aldeia</translation>
    </message>
    <message>
        <source>Worker</source>
        <translation>Agente</translation>
    </message>
    <message>
        <source>No screenings in this period.</source>
        <translation>Não há rastreios neste período.</translation>
    </message>
    <message>
        <source>Week of {day}</source>
        <translation>Semana de {day}</translation>
    </message>
    <message>
        <source>Not given</source>
        <translation>Não indicada</translation>
    </message>
</context>
<context>
    <name>SyncTab</name>
    <message>
        <source>Another stick</source>
        <translation>Outra pen USB</translation>
    </message>
    <message>
        <source>Sync</source>
        <translation>Sincronizar</translation>
    </message>
    <message>
        <source>Last sync: {time}.</source>
        <translation>Última sincronização: {time}.</translation>
    </message>
    <message>
        <source>This is the laptop “{name}”</source>
        <translation>Este é o portátil «{name}»</translation>
    </message>
    <message>
        <source>Newest from the clinic: {time}.</source>
        <translation>O mais recente da clínica: {time}.</translation>
    </message>
    <message>
        <source>Screenings that the clinic has not yet confirmed: {n}.</source>
        <translation>Rastreios cuja chegada a clínica ainda não confirmou: {n}.</translation>
    </message>
    <message>
        <source>This is the clinic's computer</source>
        <translation>Este é o computador da clínica</translation>
    </message>
    <message>
        <source>This computer does not sync</source>
        <translation>Este computador não sincroniza</translation>
    </message>
    <message>
        <source>An administrator can enrol laptops from it, or join it to a clinic.</source>
        <translation>Um administrador pode inscrever portáteis a partir dele ou ligá-lo a uma clínica.</translation>
    </message>
    <message>
        <source>Join a clinic</source>
        <translation>Aderir a uma clínica</translation>
    </message>
    <message>
        <source>Join again</source>
        <translation>Voltar a aderir</translation>
    </message>
    <message>
        <source>Recovery sheet</source>
        <translation>Folha de recuperação</translation>
    </message>
    <message>
        <source>Change the key</source>
        <translation>Mudar a chave</translation>
    </message>
    <message>
        <source>Enrol a laptop</source>
        <translation>Inscrever um portátil</translation>
    </message>
    <message>
        <source>Choose the stick</source>
        <translation>Escolha a pen USB</translation>
    </message>
    <message>
        <source>You can take the stick out.</source>
        <translation>Pode tirar a pen USB.</translation>
    </message>
    <message>
        <source>If {name} wrote to this stick before it was lost, its records can be read.</source>
        <translation>Se {name} escreveu nesta pen USB antes de se perder, os seus registos podem ser lidos.</translation>
    </message>
    <message>
        <source>Read them</source>
        <translation>Lê-los</translation>
    </message>
    <message>
        <source>Do this if the recovery sheet was lost or seen, or after closing the account of somebody who may have copied the records. Passwords stay as they are. Each laptop changes its own key at its next sync.</source>
        <translation>Faça-o se a folha de recuperação se perdeu ou foi vista, ou após fechar a conta de alguém que possa ter copiado os registos. As palavras-passe não mudam. Cada portátil muda a sua chave na próxima sincronização.</translation>
    </message>
    <message>
        <source>These need a new password: {names}.</source>
        <translation>Precisam de nova palavra-passe: {names}.</translation>
    </message>
    <message>
        <source>Make a new backup. Keep the old sheet until every laptop has synced.</source>
        <translation>Faça uma nova cópia. Guarde a folha anterior até todos os portáteis terem sincronizado.</translation>
    </message>
</context>
<context>
    <name>TeachingRoom</name>
    <message>
        <source>Lessons</source>
        <translation>Lições</translation>
    </message>
    <message>
        <source>Lab</source>
        <translation>Laboratório</translation>
    </message>
    <message>
        <source>Counting</source>
        <translation>Contagem</translation>
    </message>
    <message>
        <source>Quiz</source>
        <translation>Teste</translation>
    </message>
    <message>
        <source>Practice visit</source>
        <translation>Visita de treino</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Projector</source>
        <translation>Projetor</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Sair</translation>
    </message>
</context>
<context>
    <name>TraineeField</name>
    <message>
        <source>Your name</source>
        <translation>O seu nome</translation>
    </message>
    <message>
        <source>Your name, to keep your marks</source>
        <translation>O seu nome, para as notas</translation>
    </message>
</context>
<context>
    <name>Transcript</name>
    <message>
        <source>Transcript</source>
        <translation>Transcrição</translation>
    </message>
</context>
<context>
    <name>TransferTab</name>
    <message>
        <source>Export a bundle</source>
        <translation>Exportar um pacote</translation>
    </message>
    <message>
        <source>Import a bundle</source>
        <translation>Importar um pacote</translation>
    </message>
    <message>
        <source>Back up to a USB stick</source>
        <translation>Copiar para uma pen USB</translation>
    </message>
    <message>
        <source>Between laptops</source>
        <translation>Entre portáteis</translation>
    </message>
    <message>
        <source>An encrypted file for a USB stick. Importing it twice does no harm.</source>
        <translation>Um ficheiro cifrado para uma pen USB. Não faz mal importá-lo duas vezes.</translation>
    </message>
    <message>
        <source>Last automatic backup on this laptop: {time}. To restore one, lock the app.</source>
        <translation>Última cópia automática neste portátil: {time}. Para repor uma, bloqueie a aplicação.</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>Cópia de segurança</translation>
    </message>
    <message>
        <source>Line list</source>
        <translation>Lista de casos</translation>
    </message>
    <message>
        <source>De-identified, for research</source>
        <translation>Sem identidade, para investigação</translation>
    </message>
    <message>
        <source>The line list and FHIR name patients and are not encrypted.</source>
        <translation>A lista de casos e o FHIR identificam os doentes e não são cifrados.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Reports</source>
        <translation>Relatórios</translation>
    </message>
    <message>
        <source>Whoever imports the bundle needs this password. Do not carry it with the stick.</source>
        <translation>Quem importar o pacote precisa desta palavra-passe. Não a leve junto com a pen.</translation>
    </message>
    <message>
        <source>The bundle's password</source>
        <translation>Palavra-passe do pacote</translation>
    </message>
    <message>
        <source>New screenings: {screenings}. Other additions: {additions}. Erasures: {erasures}.</source>
        <translation>Novos rastreios: {screenings}. Outras adições: {additions}. Eliminações: {erasures}.</translation>
    </message>
    <message>
        <source>Patients on whom the laptops differ: {n}. Home lists them.</source>
        <translation>Doentes em que os portáteis divergem: {n}. Aparecem no Início.</translation>
    </message>
    <message>
        <source>Reviews, merges, erasures and entries in a laptop's name that were left out: {n}.</source>
        <translation>Revisões, fusões, apagamentos e entradas em nome de um portátil que ficaram de fora: {n}.</translation>
    </message>
    <message>
        <source>I know who made it: take its reviews and erasures too</source>
        <translation>Sei quem o fez: aceitar também as revisões e apagamentos</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Screenings exported: {count}.</source>
        <translation>Rastreios exportados: {count}.</translation>
    </message>
    <message>
        <source>Written to {path}</source>
        <translation>Guardado em {path}</translation>
    </message>
</context>
<context>
    <name>ValidationTab</name>
    <message>
        <source>Sensitivity</source>
        <translation>Sensibilidade</translation>
    </message>
    <message>
        <source>Results at this site</source>
        <translation>Resultados nesta unidade</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Medir</translation>
    </message>
    <message>
        <source>From the screenings whose outcome a reviewer has confirmed.</source>
        <translation>Com base nos rastreios cujo desfecho um revisor confirmou.</translation>
    </message>
    <message>
        <source>Learnt weights</source>
        <translation>Pesos aprendidos</translation>
    </message>
    <message>
        <source>Propose</source>
        <translation>Propor</translation>
    </message>
    <message>
        <source>No weight can lower a band that a safety rule sets.</source>
        <translation>Nenhum peso pode baixar um nível fixado por uma regra de segurança.</translation>
    </message>
    <message>
        <source>With pneumonia</source>
        <translation>Com pneumonia</translation>
    </message>
    <message>
        <source>Without</source>
        <translation>Sem</translation>
    </message>
    <message>
        <source>Specificity</source>
        <translation>Especificidade</translation>
    </message>
    <message>
        <source>Confounder audit</source>
        <translation>Controlo de vieses</translation>
    </message>
    <message>
        <source>The combined score beats the best single signal, {signal}.</source>
        <translation>A pontuação combinada supera a melhor fonte isolada, {signal}.</translation>
    </message>
    <message>
        <source>The combined score is not shown to beat the best single signal, {signal}.</source>
        <translation>Não está demonstrado que a pontuação combinada supere a melhor fonte isolada, {signal}.</translation>
    </message>
    <message>
        <source>{band} from</source>
        <translation>{band} desde</translation>
    </message>
    <message>
        <source>Band shown, from {band}</source>
        <translation>Nível mostrado, desde {band}</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>Atual</translation>
    </message>
    <message>
        <source>Proposed</source>
        <translation>Proposto</translation>
    </message>
    <message>
        <source>The combined score alone cannot reach this sensitivity.</source>
        <translation>A pontuação combinada, por si só, não atinge esta sensibilidade.</translation>
    </message>
    <message>
        <source>Measured on patients that the proposal did not see.</source>
        <translation>Medido em doentes que não foram usados na proposta.</translation>
    </message>
    <message>
        <source>Review in Site policy</source>
        <translation>Ver em Regras da unidade</translation>
    </message>
    <message>
        <source>AUROC: 0.5 is chance and 1 is perfect. In brackets: the 95% interval.</source>
        <translation>AUROC: 0.5 é o acaso e 1 é perfeito. Entre parênteses: o intervalo de 95%.</translation>
    </message>
    <message>
        <source>Guideline</source>
        <translation>Diretrizes</translation>
    </message>
    <message>
        <source>Combined score</source>
        <translation>Pontuação combinada</translation>
    </message>
    <message>
        <source>Band shown</source>
        <translation>Nível mostrado</translation>
    </message>
</context>
<context>
    <name>Verdict</name>
    <message>
        <source>Not used</source>
        <translation>Não usado</translation>
    </message>
    <message>
        <source>Score {score}</source>
        <translation>Pontuação {score}</translation>
    </message>
    <message>
        <source>Score {score}, not used</source>
        <translation>Pontuação {score}, não usada</translation>
    </message>
</context>
<context>
    <name>VideoForm</name>
    <message>
        <source>Add a video</source>
        <translation>Adicionar um vídeo</translation>
    </message>
    <message>
        <source>Months</source>
        <translation>Meses</translation>
    </message>
    <message>
        <source>True breaths a minute</source>
        <translation>Respirações reais por minuto</translation>
    </message>
    <message>
        <source>Indrawing</source>
        <translation>Tiragem</translation>
    </message>
    <message>
        <source>Analysing…</source>
        <translation>A analisar…</translation>
    </message>
    <message>
        <source>Only the pictures are kept. Use it only if the family has agreed.</source>
        <translation>Só as imagens são guardadas. Use-o apenas se a família concordou.</translation>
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
        <translation>Aldeia</translation>
    </message>
    <message>
        <source>Patients</source>
        <translation>Pacientes</translation>
    </message>
    <message>
        <source>Also typed</source>
        <translation>Também escrito</translation>
    </message>
    <message>
        <source>Perhaps the same as</source>
        <translation>Talvez a mesma que</translation>
    </message>
    <message>
        <source>Villages</source>
        <translation>Aldeias</translation>
    </message>
    <message>
        <source>No villages yet.</source>
        <translation>Ainda não há aldeias.</translation>
    </message>
    <message>
        <source>Undo a change</source>
        <translation>Desfazer alteração</translation>
    </message>
    <message>
        <source>Choose a village to rename it or to merge it into another.</source>
        <translation>Escolha uma aldeia para lhe mudar o nome ou juntá-la a outra.</translation>
    </message>
    <message>
        <source>Add a village</source>
        <translation>Adicionar aldeia</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Another village's name merges the two. You can undo it later.</source>
        <translation>O nome de outra aldeia junta as duas. Pode desfazer mais tarde.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>In place of</source>
        <translation>Em vez de</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Data</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
</context>
<context>
    <name>VisitFlow</name>
    <message>
        <source>Finish and refer</source>
        <translation>Terminar e transferir</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Save as incomplete</source>
        <translation>Guardar incompleta</translation>
    </message>
    <message>
        <source>Finish later</source>
        <translation>Terminar depois</translation>
    </message>
    <message>
        <source>Discard the visit</source>
        <translation>Descartar a visita</translation>
    </message>
    <message>
        <source>Show the result</source>
        <translation>Ver o resultado</translation>
    </message>
    <message>
        <source>How to check</source>
        <translation>Como verificar</translation>
    </message>
    <message>
        <source>Emergency</source>
        <translation>Emergência</translation>
    </message>
    <message>
        <source>Recordings and X-ray</source>
        <translation>Gravações e raio X</translation>
    </message>
    <message>
        <source>This visit was begun on {date}, and is saved under that date. To see the patient again, start a new visit.</source>
        <translation>Esta visita começou em {date} e é guardada com essa data. Para ver o doente de novo, comece uma nova visita.</translation>
    </message>
    <message>
        <source>Keys: Y yes, N no, X none of these, Enter next.</source>
        <translation>Teclas: Y sim, N não, X nenhum, Enter seguinte.</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Seguinte</translation>
    </message>
    <message>
        <source>Give first aid now. Tick what you see.</source>
        <translation>Preste já os primeiros socorros. Assinale o que vê.</translation>
    </message>
    <message>
        <source>Who is the patient? Only the age is needed.</source>
        <translation>Quem é o doente? Só a idade é necessária.</translation>
    </message>
    <message>
        <source>Tick each danger sign that is present.</source>
        <translation>Assinale cada sinal de perigo presente.</translation>
    </message>
    <message>
        <source>How has it gone since the last visit?</source>
        <translation>Como tem passado desde a última visita?</translation>
    </message>
    <message>
        <source>Tick what the patient has.</source>
        <translation>Assinale o que o doente tem.</translation>
    </message>
    <message>
        <source>Count the breaths. Add only the readings that you took.</source>
        <translation>Conte as respirações. Registe só as medições que fez.</translation>
    </message>
    <message>
        <source>Before the result</source>
        <translation>Antes do resultado</translation>
    </message>
    <message>
        <source>The visit is not saved yet. {cause}</source>
        <translation>A visita ainda não foi guardada. {cause}</translation>
    </message>
    <message>
        <source>Its answers and recordings will be deleted.</source>
        <translation>As respostas e as gravações serão apagadas.</translation>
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
        <translation>Qual é a voz do doente?</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Primeira</translation>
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
        <translation>A analisar…</translation>
    </message>
</context>
<context>
    <name>VoicePath</name>
    <message>
        <source>Not a respiratory illness</source>
        <translation>Não é doença respiratória</translation>
    </message>
    <message>
        <source>Respiratory illness</source>
        <translation>Doença respiratória</translation>
    </message>
    <message>
        <source>Chronic lung disease</source>
        <translation>Doença pulmonar crónica</translation>
    </message>
    <message>
        <source>Acute illness</source>
        <translation>Doença aguda</translation>
    </message>
    <message>
        <source>Not an infection</source>
        <translation>Não é infeção</translation>
    </message>
    <message>
        <source>Infection</source>
        <translation>Infeção</translation>
    </message>
    <message>
        <source>Upper airway</source>
        <translation>Vias respiratórias superiores</translation>
    </message>
    <message>
        <source>Lower airway</source>
        <translation>Vias respiratórias inferiores</translation>
    </message>
    <message>
        <source>Bronchitis</source>
        <translation>Bronquite</translation>
    </message>
    <message>
        <source>Pneumonia</source>
        <translation>Pneumonia</translation>
    </message>
    <message>
        <source>Not sinusitis</source>
        <translation>Não é sinusite</translation>
    </message>
    <message>
        <source>Sinusitis</source>
        <translation>Sinusite</translation>
    </message>
    <message>
        <source>Another infection</source>
        <translation>Outra infeção</translation>
    </message>
    <message>
        <source>Strep throat</source>
        <translation>Faringite estreptocócica</translation>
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
        <translation>Bacteriana, não viral</translation>
    </message>
    <message>
        <source>What the voice resembles. This is not a diagnosis.</source>
        <translation>Com o que a voz se parece. Não é um diagnóstico.</translation>
    </message>
    <message>
        <source>{answer} (unproven here)</source>
        <translation>{answer} (não comprovado aqui)</translation>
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
        <translation>Usar nesta unidade</translation>
    </message>
</context>
<context>
    <name>Workspace</name>
    <message>
        <source>Home</source>
        <translation>Início</translation>
    </message>
    <message>
        <source>Screenings</source>
        <translation>Rastreios</translation>
    </message>
    <message>
        <source>To review</source>
        <translation>Por rever</translation>
    </message>
    <message>
        <source>Supervision</source>
        <translation>Supervisão</translation>
    </message>
    <message>
        <source>Clinic</source>
        <translation>Clínica</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Definições</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Formação</translation>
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
        <translation>Largue aqui um raio X frontal ao tórax</translation>
    </message>
    <message>
        <source>DICOM, JPEG, PNG, TIFF or a phone photo of the film</source>
        <translation>DICOM, JPEG, PNG, TIFF ou uma foto da radiografia</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Rodar</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>Inverter</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>Recortar</translation>
    </message>
    <message>
        <source>Hospital disc</source>
        <translation>Disco do hospital</translation>
    </message>
    <message>
        <source>It is this patient's film</source>
        <translation>É deste doente</translation>
    </message>
    <message>
        <source>Drag a box around the film.</source>
        <translation>Desenhe uma caixa à volta da radiografia.</translation>
    </message>
    <message>
        <source>The dashed box is what was scored.</source>
        <translation>A caixa a tracejado é o que foi avaliado.</translation>
    </message>
    <message>
        <source>The file says: {what}</source>
        <translation>O ficheiro indica: {what}</translation>
    </message>
    <message>
        <source>Which film should be scored?</source>
        <translation>Que raio X deve ser avaliado?</translation>
    </message>
    <message>
        <source>Patient</source>
        <translation>Doente</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Data</translation>
    </message>
    <message>
        <source>Film</source>
        <translation>Raio X</translation>
    </message>
</context>
<context>
    <name>_Side</name>
    <message>
        <source>Invented case</source>
        <translation>Caso fictício</translation>
    </message>
    <message>
        <source>The case in the lab</source>
        <translation>O caso do laboratório</translation>
    </message>
    <message>
        <source>Chest X-ray</source>
        <translation>Raio X ao tórax</translation>
    </message>
</context>
</TS>