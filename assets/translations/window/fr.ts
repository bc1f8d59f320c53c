<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="fr">
<context>
    <name>AccountNotes</name>
    <message>
        <source>Check again: the account and the answers differ.</source>
        <translation>Revérifiez : le récit et les réponses diffèrent.</translation>
    </message>
    <message>
        <source>Add to the answers</source>
        <translation>Ajouter aux réponses</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>The account may mean this. Ask:</source>
        <translation>Le récit veut peut-être dire ceci. Demandez :</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>The account answers open questions: {signs}.</source>
        <translation>Le récit répond à des questions restées sans réponse : {signs}.</translation>
    </message>
    <message>
        <source>“{words}”</source>
        <translation>« {words} »</translation>
    </message>
</context>
<context>
    <name>AccountsTab</name>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rôle</translation>
    </message>
    <message>
        <source>May sign in</source>
        <translation>Peut se connecter</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>Accounts</source>
        <translation>Comptes</translation>
    </message>
    <message>
        <source>Lock after this many idle minutes</source>
        <translation>Minutes d’inactivité avant verrouillage</translation>
    </message>
    <message>
        <source>Add an account</source>
        <translation>Ajouter un compte</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Leave the password empty to keep it.</source>
        <translation>Laissez le mot de passe vide pour le garder.</translation>
    </message>
</context>
<context>
    <name>AnswersForm</name>
    <message>
        <source>Days</source>
        <translation>Jours</translation>
    </message>
    <message>
        <source>Months</source>
        <translation>Mois</translation>
    </message>
    <message>
        <source>Years</source>
        <translation>Ans</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Âge</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
</context>
<context>
    <name>AuditTab</name>
    <message>
        <source>When</source>
        <translation>Quand</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Qui</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Quoi</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Dossier</translation>
    </message>
    <message>
        <source>Audit trail</source>
        <translation>Journal</translation>
    </message>
</context>
<context>
    <name>BreathCounter</name>
    <message>
        <source>Full minute</source>
        <translation>Minute entière</translation>
    </message>
    <message>
        <source>Count again</source>
        <translation>Recompter</translation>
    </message>
    <message>
        <source>Given: start the timer</source>
        <translation>Donné : lancer le minuteur</translation>
    </message>
    <message>
        <source>Fast for this age ({limit} or more).</source>
        <translation>Rapide pour cet âge ({limit} ou plus).</translation>
    </message>
    <message>
        <source>Count again in {time}.</source>
        <translation>Recomptez dans {time}.</translation>
    </message>
    <message>
        <source>Start the minute</source>
        <translation>Lancer la minute</translation>
    </message>
    <message>
        <source>Tap at each breath</source>
        <translation>Touchez à chaque respiration</translation>
    </message>
    <message>
        <source>Tap, or press the space bar, each time the chest rises.</source>
        <translation>Touchez, ou appuyez sur la barre d’espace, chaque fois que la poitrine se soulève.</translation>
    </message>
    <message>
        <source>A quick count is not sure enough here: count a full minute.</source>
        <translation>Un comptage rapide n’est pas assez sûr ici : comptez une minute entière.</translation>
    </message>
    <message>
        <source>If no trial is possible, go on to the result.</source>
        <translation>Si l’essai est impossible, passez au résultat.</translation>
    </message>
    <message>
        <source>Seconds left: {seconds}</source>
        <translation>Secondes restantes : {seconds}</translation>
    </message>
    <message>
        <source>Type the number of breaths that you counted.</source>
        <translation>Saisissez le nombre de respirations comptées.</translation>
    </message>
</context>
<context>
    <name>Checklist</name>
    <message>
        <source>Given</source>
        <translation>Donné</translation>
    </message>
</context>
<context>
    <name>ChildView</name>
    <message>
        <source>Breathing</source>
        <translation>Respiration</translation>
    </message>
</context>
<context>
    <name>ChoiceTile</name>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
</context>
<context>
    <name>ClinicPage</name>
    <message>
        <source>Clinic</source>
        <translation>Centre</translation>
    </message>
    <message>
        <source>Sync</source>
        <translation>Synchroniser</translation>
    </message>
    <message>
        <source>Register</source>
        <translation>Registre</translation>
    </message>
    <message>
        <source>Villages</source>
        <translation>Villages</translation>
    </message>
    <message>
        <source>Monthly report</source>
        <translation>Rapport mensuel</translation>
    </message>
    <message>
        <source>Import and export</source>
        <translation>Import et export</translation>
    </message>
</context>
<context>
    <name>Comparison</name>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
</context>
<context>
    <name>Consent</name>
    <message>
        <source>May the recordings be kept?</source>
        <translation>Peut-on garder les enregistrements ?</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>Ask the patient or caregiver. The words and scores are always kept.</source>
        <translation>Demandez au patient ou à l’accompagnant. Le texte et les scores sont toujours gardés.</translation>
    </message>
</context>
<context>
    <name>ContributionChart</name>
    <message>
        <source>Contributions to the score</source>
        <translation>Contributions au score</translation>
    </message>
    <message>
        <source>not provided</source>
        <translation>non fourni</translation>
    </message>
    <message>
        <source>not used</source>
        <translation>non utilisé</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
</context>
<context>
    <name>CoughPanel</name>
    <message>
        <source>Ask for three coughs, an arm's length from the microphone.</source>
        <translation>Faites tousser trois fois, à une longueur de bras du micro.</translation>
    </message>
</context>
<context>
    <name>Date</name>
    <message>
        <source>Today's date</source>
        <translation>Date du jour</translation>
    </message>
    <message>
        <source>What is the date today?</source>
        <translation>Quelle est la date d'aujourd'hui ?</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>month/day/year</source>
        <translation>mois/jour/année</translation>
    </message>
    <message>
        <source>day/month/year</source>
        <translation>jour/mois/année</translation>
    </message>
</context>
<context>
    <name>DetailsTab</name>
    <message>
        <source>Answers</source>
        <translation>Réponses</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>Weights and versions</source>
        <translation>Poids et versions</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>Not assessed</source>
        <translation>Non évalué</translation>
    </message>
    <message>
        <source>Profile {name}, version {version}. Thresholds {moderate} and {high}.</source>
        <translation>Profil {name}, version {version}. Seuils {moderate} et {high}.</translation>
    </message>
    <message>
        <source>Guideline version {guideline}. MultiSense {app}.</source>
        <translation>Directives, version {guideline}. MultiSense {app}.</translation>
    </message>
    <message>
        <source>Screened: {band}, {action}.</source>
        <translation>Dépistage : {band}, {action}.</translation>
    </message>
</context>
<context>
    <name>Dhis2Tab</name>
    <message>
        <source>What is counted</source>
        <translation>Ce qui est compté</translation>
    </message>
    <message>
        <source>Data element</source>
        <translation>Élément de données</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Identifiers</source>
        <translation>Identifiants</translation>
    </message>
    <message>
        <source>Add a count</source>
        <translation>Ajouter un total</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Choose a line to change it, or its total to see the records.</source>
        <translation>Choisissez une ligne pour la modifier, ou son total pour voir les dossiers.</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Organisation unit</source>
        <translation>Unité d'organisation</translation>
    </message>
    <message>
        <source>Its identifier is</source>
        <translation>Son identifiant est un</translation>
    </message>
    <message>
        <source>Data set (UID)</source>
        <translation>Ensemble de données (UID)</translation>
    </message>
    <message>
        <source>Data elements go by</source>
        <translation>Éléments de données désignés par</translation>
    </message>
    <message>
        <source>Ask the administrator of your DHIS2 server for these.</source>
        <translation>Demandez-les à l'administrateur de votre serveur DHIS2.</translation>
    </message>
    <message>
        <source>Category option combination</source>
        <translation>Combinaison d'options de catégorie</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Written to {path}</source>
        <translation>Enregistré dans {path}</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Give the organisation unit under Identifiers.</source>
        <translation>Indiquez l'unité d'organisation sous Identifiants.</translation>
    </message>
    <message>
        <source>Give the data set under Identifiers, or DHIS2 shows no report.</source>
        <translation>Indiquez l'ensemble de données sous Identifiants, sinon DHIS2 ne montre aucun rapport.</translation>
    </message>
</context>
<context>
    <name>DrillPage</name>
    <message>
        <source>Patient</source>
        <translation>Patient</translation>
    </message>
    <message>
        <source>Add a video</source>
        <translation>Ajouter une vidéo</translation>
    </message>
    <message>
        <source>Synthesised, not a recording.</source>
        <translation>Son de synthèse, pas un enregistrement.</translation>
    </message>
    <message>
        <source>Age: {age}.</source>
        <translation>Âge : {age}.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Vérifier</translation>
    </message>
    <message>
        <source>First count the breaths and look at the chest.</source>
        <translation>Comptez d’abord les respirations et regardez le thorax.</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>A drawn child</source>
        <translation>Un enfant dessiné</translation>
    </message>
</context>
<context>
    <name>DuplicatesTab</name>
    <message>
        <source>Patient</source>
        <translation>Patient</translation>
    </message>
    <message>
        <source>May be the same as</source>
        <translation>Peut-être le même que</translation>
    </message>
    <message>
        <source>No patient seems to be registered twice.</source>
        <translation>Aucun patient ne semble inscrit deux fois.</translation>
    </message>
    <message>
        <source>Duplicates</source>
        <translation>Doublons</translation>
    </message>
    <message>
        <source>Is this one person?</source>
        <translation>Est-ce la même personne ?</translation>
    </message>
    <message>
        <source>Yes, keep A's details</source>
        <translation>Oui, garder A</translation>
    </message>
    <message>
        <source>Yes, keep B's details</source>
        <translation>Oui, garder B</translation>
    </message>
    <message>
        <source>These may be twins. Ask the caregiver.</source>
        <translation>Ce sont peut-être des jumeaux. Demandez à la famille.</translation>
    </message>
    <message>
        <source>A merge can be undone on the patient's page.</source>
        <translation>Une fusion peut être annulée sur la page du patient.</translation>
    </message>
    <message>
        <source>Visits</source>
        <translation>Visites</translation>
    </message>
    <message>
        <source>No, two people</source>
        <translation>Non, deux personnes</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
</context>
<context>
    <name>Entrance</name>
    <message>
        <source>Training, without an account</source>
        <translation>Formation, sans compte</translation>
    </message>
    <message>
        <source>Pneumonia screening that works without a network.</source>
        <translation>Le dépistage de la pneumonie, même sans réseau.</translation>
    </message>
    <message>
        <source>The records stay on this computer, encrypted.</source>
        <translation>Les dossiers restent sur cet ordinateur, chiffrés.</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Votre nom</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Restaurer une sauvegarde</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Mot de passe</translation>
    </message>
    <message>
        <source>Forgot the password?</source>
        <translation>Mot de passe oublié ?</translation>
    </message>
    <message>
        <source>Sign in</source>
        <translation>Se connecter</translation>
    </message>
    <message>
        <source>Make the first account. It can add the others later.</source>
        <translation>Créez le premier compte. Il pourra ajouter les autres ensuite.</translation>
    </message>
    <message>
        <source>Join a clinic</source>
        <translation>Rejoindre un centre</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>Bienvenue</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>Créer le compte</translation>
    </message>
    <message>
        <source>I have kept the key</source>
        <translation>J’ai mis la clé en lieu sûr</translation>
    </message>
    <message>
        <source>Recovery key</source>
        <translation>Clé de secours</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Commencer</translation>
    </message>
    <message>
        <source>An administrator can give you a new password. Or use the printed key.</source>
        <translation>Un administrateur peut vous donner un nouveau mot de passe. Sinon, utilisez la clé imprimée.</translation>
    </message>
    <message>
        <source>Choose the stick</source>
        <translation>Choisissez la clé USB</translation>
    </message>
    <message>
        <source>Or the recovery key</source>
        <translation>Ou la clé de secours</translation>
    </message>
    <message>
        <source>The records, accounts and passwords that are here now are kept.</source>
        <translation>Les dossiers, comptes et mots de passe présents ici sont conservés.</translation>
    </message>
    <message>
        <source>The backup is restored.</source>
        <translation>La sauvegarde est restaurée.</translation>
    </message>
    <message>
        <source>These were damaged, and are lost:</source>
        <translation>Ces éléments étaient endommagés et sont perdus :</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurer</translation>
    </message>
</context>
<context>
    <name>EvidenceTab</name>
    <message>
        <source>No file was kept for this signal.</source>
        <translation>Aucun fichier n’a été gardé pour ce signal.</translation>
    </message>
</context>
<context>
    <name>FigureList</name>
    <message>
        <source>Breaths a minute</source>
        <translation>Respirations par minute</translation>
    </message>
    <message>
        <source>No screenings in this period.</source>
        <translation>Aucun dépistage sur cette période.</translation>
    </message>
    <message>
        <source>Found: {count}</source>
        <translation>Résultats : {count}</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Dossiers</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
</context>
<context>
    <name>FilmPicture</name>
    <message>
        <source>Chest X-ray</source>
        <translation>Radiographie du thorax</translation>
    </message>
</context>
<context>
    <name>FilmView</name>
    <message>
        <source>Chest X-ray</source>
        <translation>Radiographie du thorax</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>Carte de chaleur</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>Luminosité</translation>
    </message>
    <message>
        <source>Contrast</source>
        <translation>Contraste</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Agrandir</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Réduire</translation>
    </message>
</context>
<context>
    <name>FollowUp</name>
    <message>
        <source>Last visit, {date}</source>
        <translation>Dernière visite, {date}</translation>
    </message>
    <message>
        <source>Given</source>
        <translation>Donné</translation>
    </message>
    <message>
        <source>Not recorded as given</source>
        <translation>Non noté comme donné</translation>
    </message>
</context>
<context>
    <name>Form</name>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>GeneralTab</name>
    <message>
        <source>The translations are model-translated and not reviewed.</source>
        <translation>Les traductions sont faites par un modèle et non relues.</translation>
    </message>
    <message>
        <source>Change my password</source>
        <translation>Changer mon mot de passe</translation>
    </message>
    <message>
        <source>Language and appearance</source>
        <translation>Langue et apparence</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Mot de passe</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
</context>
<context>
    <name>Home</name>
    <message>
        <source>New visit</source>
        <translation>Nouvelle visite</translation>
    </message>
    <message>
        <source>Hello, {name}</source>
        <translation>Bonjour, {name}</translation>
    </message>
    <message>
        <source>Emergency</source>
        <translation>Urgence</translation>
    </message>
    <message>
        <source>To do</source>
        <translation>À faire</translation>
    </message>
    <message>
        <source>All of today's work</source>
        <translation>Tout le travail du jour</translation>
    </message>
    <message>
        <source>Route list</source>
        <translation>Liste de tournée</translation>
    </message>
    <message>
        <source>Give the date</source>
        <translation>Indiquer la date</translation>
    </message>
    <message>
        <source>Nobody is waiting. Referrals, messages and checks appear here.</source>
        <translation>Personne n'attend. Les transferts, messages et contrôles s'affichent ici.</translation>
    </message>
    <message>
        <source>Show more</source>
        <translation>Afficher plus</translation>
    </message>
    <message>
        <source>Record the answer</source>
        <translation>Noter la réponse</translation>
    </message>
    <message>
        <source>I have read it</source>
        <translation>Je l'ai lu</translation>
    </message>
    <message>
        <source>Follow-up visit</source>
        <translation>Visite de suivi</translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>Compléter</translation>
    </message>
    <message>
        <source>Correct the date</source>
        <translation>Corriger la date</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Unfinished visit: {name}, {time}</source>
        <translation>Visite inachevée : {name}, {time}</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Sans nom</translation>
    </message>
    <message>
        <source>Bronchodilator given at {time}.</source>
        <translation>Bronchodilatateur donné à {time}.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
</context>
<context>
    <name>Joining</name>
    <message>
        <source>Join a clinic</source>
        <translation>Rejoindre un centre</translation>
    </message>
    <message>
        <source>One-time passphrase</source>
        <translation>Code à usage unique</translation>
    </message>
    <message>
        <source>Name of this laptop</source>
        <translation>Nom de ce portable</translation>
    </message>
    <message>
        <source>The clinic showed the passphrase when it prepared this stick.</source>
        <translation>Le centre a montré le code en préparant cette clé USB.</translation>
    </message>
    <message>
        <source>The records here are kept, and go to the clinic. The clinic's accounts, settings and recovery sheet take the place of this laptop's.</source>
        <translation>Les dossiers présents sont conservés et vont au centre. Les comptes, réglages et la fiche de secours du centre remplacent ceux de ce portable.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Rejoindre</translation>
    </message>
</context>
<context>
    <name>LabPage</name>
    <message>
        <source>Invented case</source>
        <translation>Cas fictif</translation>
    </message>
    <message>
        <source>Save in the lesson</source>
        <translation>Enregistrer dans la leçon</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparer</translation>
    </message>
    <message>
        <source>The case in the lab has changes that are not saved.</source>
        <translation>Le cas du labo a des modifications non enregistrées.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Réponses</translation>
    </message>
    <message>
        <source>Signals</source>
        <translation>Signaux</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>Poids</translation>
    </message>
    <message>
        <source>Story</source>
        <translation>Histoire</translation>
    </message>
    <message>
        <source>Not saved yet.</source>
        <translation>Pas encore enregistré.</translation>
    </message>
    <message>
        <source>New case</source>
        <translation>Nouveau cas</translation>
    </message>
    <message>
        <source>Give it a title.</source>
        <translation>Donnez-lui un titre.</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Enregistré.</translation>
    </message>
    <message>
        <source>A lesson keeps no file name or tag. Leave out any name that is seen or heard.</source>
        <translation>Une leçon ne garde ni nom de fichier ni métadonnées. Retirez tout nom visible ou audible.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
</context>
<context>
    <name>LabResult</name>
    <message>
        <source>The combined score has not been tested on patients.</source>
        <translation>Le score combiné n’a pas été testé sur des patients.</translation>
    </message>
    <message>
        <source>Analysing…</source>
        <translation>Analyse…</translation>
    </message>
</context>
<context>
    <name>LaptopList</name>
    <message>
        <source>Laptop</source>
        <translation>Portable</translation>
    </message>
    <message>
        <source>Workers</source>
        <translation>Agents</translation>
    </message>
    <message>
        <source>Last sync</source>
        <translation>Dernière synchro</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Horloge</translation>
    </message>
    <message>
        <source>Screenings</source>
        <translation>Dépistages</translation>
    </message>
    <message>
        <source>No laptop is enrolled yet.</source>
        <translation>Aucun portable n’est encore inscrit.</translation>
    </message>
    <message>
        <source>Laptops</source>
        <translation>Portables</translation>
    </message>
    <message>
        <source>Entries wait for an administrator to accept them. Open: {names}.</source>
        <translation>Des entrées attendent l’accord d’un administrateur. Ouvrez : {names}.</translation>
    </message>
    <message>
        <source>Name of the laptop</source>
        <translation>Nom du portable</translation>
    </message>
    <message>
        <source>Enrol a laptop</source>
        <translation>Inscrire un portable</translation>
    </message>
    <message>
        <source>Choose the stick</source>
        <translation>Choisissez la clé USB</translation>
    </message>
    <message>
        <source>Prepare a stick</source>
        <translation>Préparer une clé USB</translation>
    </message>
    <message>
        <source>On {name}, open MultiSense, choose “Join a clinic” and type this passphrase. It is shown only now. Do not carry it with the stick.</source>
        <translation>Sur {name}, ouvrez MultiSense, choisissez « Rejoindre un centre » et tapez ce code. Il n’est montré que maintenant. Ne le transportez pas avec la clé USB.</translation>
    </message>
    <message>
        <source>The stick is ready</source>
        <translation>La clé USB est prête</translation>
    </message>
    <message>
        <source>Retire</source>
        <translation>Mettre hors service</translation>
    </message>
    <message>
        <source>See the entries that wait</source>
        <translation>Voir les entrées en attente</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Heard from on {time}. Patients: {patients}. Entries on their way: {n}.</source>
        <translation>Dernières nouvelles le {time}. Patients : {patients}. Entrées en route : {n}.</translation>
    </message>
    <message>
        <source>It still needs the earlier recovery sheet.</source>
        <translation>Il lui faut encore l’ancienne fiche de secours.</translation>
    </message>
    <message>
        <source>Entries refused as forged: {n}.</source>
        <translation>Entrées refusées comme falsifiées : {n}.</translation>
    </message>
    <message>
        <source>For a laptop that is lost, stolen or out of use. It gets nothing more, and nothing from it is read. If it was stolen, give these workers new passwords: {workers}.</source>
        <translation>Pour un portable perdu, volé ou inutilisé. Il ne reçoit plus rien, et rien de lui n’est lu. S’il a été volé, donnez un nouveau mot de passe à ces agents : {workers}.</translation>
    </message>
    <message>
        <source>A field laptop may not make these entries. Accept them only if you know that they are true, as from before it joined. They come when the stick has been there and back.</source>
        <translation>Un portable de terrain ne peut pas faire ces entrées. Ne les acceptez que si vous les savez vraies, par exemple d’avant son inscription. Elles arrivent après un aller-retour de la clé USB.</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Accepter</translation>
    </message>
</context>
<context>
    <name>LastCheck</name>
    <message>
        <source>Do not wait</source>
        <translation>Ne pas attendre</translation>
    </message>
    <message>
        <source>Why is the record being corrected?</source>
        <translation>Pourquoi le dossier est-il corrigé ?</translation>
    </message>
    <message>
        <source>Still analysing: {signals}.</source>
        <translation>Analyse en cours : {signals}.</translation>
    </message>
    <message>
        <source>Check again: the account and the answers differ.</source>
        <translation>Revérifiez : le récit et les réponses diffèrent.</translation>
    </message>
    <message>
        <source>The visit is not saved yet. {cause}</source>
        <translation>La visite n’est pas encore enregistrée. {cause}</translation>
    </message>
</context>
<context>
    <name>LessonMenu</name>
    <message>
        <source>Lesson</source>
        <translation>Leçon</translation>
    </message>
</context>
<context>
    <name>LessonsPage</name>
    <message>
        <source>Invented case</source>
        <translation>Cas fictif</translation>
    </message>
    <message>
        <source>Ask about</source>
        <translation>Questions sur</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Leçon</translation>
    </message>
    <message>
        <source>This lesson has no case yet.</source>
        <translation>Cette leçon n’a pas encore de cas.</translation>
    </message>
    <message>
        <source>Show in the lab</source>
        <translation>Voir dans le labo</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Monter</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Descendre</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Delete the lesson</source>
        <translation>Supprimer la leçon</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>New lesson</source>
        <translation>Nouvelle leçon</translation>
    </message>
    <message>
        <source>From a USB stick</source>
        <translation>Depuis une clé USB</translation>
    </message>
    <message>
        <source>Copy to a USB stick</source>
        <translation>Copier sur clé USB</translation>
    </message>
    <message>
        <source>New case</source>
        <translation>Nouveau cas</translation>
    </message>
    <message>
        <source>In use: {name}</source>
        <translation>En service : {name}</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Written to {path}</source>
        <translation>Enregistré dans {path}</translation>
    </message>
</context>
<context>
    <name>LookPicker</name>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clair</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Apparence</translation>
    </message>
</context>
<context>
    <name>LungEvidence</name>
    <message>
        <source>Not used</source>
        <translation>Non utilisé</translation>
    </message>
    <message>
        <source>Tier {tier}: lead {lead}, {needed} needed</source>
        <translation>Étape {tier} : écart de {lead}, {needed} requis</translation>
    </message>
    <message>
        <source>Reports on similar recordings of other people</source>
        <translation>Comptes rendus d’enregistrements semblables d’autres personnes</translation>
    </message>
    <message>
        <source>Decided at tier L: the sound clearly matched one answer.</source>
        <translation>Décidé à l’étape L : le son correspondait nettement à une réponse.</translation>
    </message>
    <message>
        <source>Decided at tier M: the match was close, so the sound's features decided.</source>
        <translation>Décidé à l’étape M : l’écart était faible, les caractéristiques du son ont tranché.</translation>
    </message>
    <message>
        <source>Decided at tier H: still close, so {model} weighed similar recordings.</source>
        <translation>Décidé à l’étape H : l’écart restait faible, {model} a comparé des enregistrements semblables.</translation>
    </message>
    <message>
        <source>Decided at tier H: still close, so similar recordings voted.</source>
        <translation>Décidé à l’étape H : l’écart restait faible, la majorité des enregistrements semblables l’a emporté.</translation>
    </message>
</context>
<context>
    <name>LungPanel</name>
    <message>
        <source>Choose a chest site. Hold the stethoscope still on bare skin for 15 seconds.</source>
        <translation>Choisissez un point du thorax. Tenez le stéthoscope immobile sur la peau nue pendant 15 secondes.</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Something went wrong ({cause}). The visit is kept. Try again; if it happens again, close MultiSense, open it and continue the visit from the home page.</source>
        <translation>Un problème est survenu ({cause}). La visite est conservée. Réessayez ; si cela se reproduit, fermez MultiSense, rouvrez-le et continuez la visite depuis l’accueil.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>MarksPage</name>
    <message>
        <source>There are no marks yet.</source>
        <translation>Il n’y a pas encore de notes.</translation>
    </message>
    <message>
        <source>Gather from a USB stick</source>
        <translation>Réunir depuis une clé USB</translation>
    </message>
    <message>
        <source>Copy to a USB stick</source>
        <translation>Copier sur clé USB</translation>
    </message>
    <message>
        <source>Delete the marks</source>
        <translation>Supprimer les notes</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimer</translation>
    </message>
    <message>
        <source>New results: {count}</source>
        <translation>Nouveaux résultats : {count}</translation>
    </message>
    <message>
        <source>Written to {path}</source>
        <translation>Enregistré dans {path}</translation>
    </message>
    <message>
        <source>Every trainee's marks on this laptop will be deleted.</source>
        <translation>Les notes de tous les apprenants sur cet ordinateur seront supprimées.</translation>
    </message>
</context>
<context>
    <name>Minute</name>
    <message>
        <source>Start the minute</source>
        <translation>Lancer la minute</translation>
    </message>
    <message>
        <source>Seconds left: {seconds}</source>
        <translation>Secondes restantes : {seconds}</translation>
    </message>
</context>
<context>
    <name>ModelOffer</name>
    <message>
        <source>To turn speech into words, install {model} once: a download of {size} MB ({licence}). Until then you can type the account.</source>
        <translation>Pour transcrire la parole, installez {model} une fois : {size} Mo à télécharger ({licence}). En attendant, vous pouvez saisir le récit.</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Télécharger</translation>
    </message>
    <message>
        <source>From a USB stick</source>
        <translation>Depuis une clé USB</translation>
    </message>
</context>
<context>
    <name>ModelsTab</name>
    <message>
        <source>From a USB stick</source>
        <translation>Depuis une clé USB</translation>
    </message>
    <message>
        <source>Use my own GGUF file</source>
        <translation>Utiliser mon fichier GGUF</translation>
    </message>
    <message>
        <source>Use a server on this computer</source>
        <translation>Utiliser un serveur local</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>llama-server or Ollama then writes the summary. Empty: no server.</source>
        <translation>llama-server ou Ollama rédige alors le résumé. Vide : pas de serveur.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Done.</source>
        <translation>Terminé.</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Vérifier</translation>
    </message>
    <message>
        <source>Copy to a USB stick</source>
        <translation>Copier sur clé USB</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Télécharger</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Installed</source>
        <translation>Installé</translation>
    </message>
    <message>
        <source>Not installed</source>
        <translation>Non installé</translation>
    </message>
    <message>
        <source>download {size} MB</source>
        <translation>{size} Mo à télécharger</translation>
    </message>
    <message>
        <source>It has to be downloaded or imported again before it can be used.</source>
        <translation>Il faudra le télécharger ou l’importer de nouveau pour l’utiliser.</translation>
    </message>
</context>
<context>
    <name>MonthMenus</name>
    <message>
        <source>Month</source>
        <translation>Mois</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Calendrier</translation>
    </message>
</context>
<context>
    <name>NumberTile</name>
    <message>
        <source>Second time</source>
        <translation>Deuxième fois</translation>
    </message>
</context>
<context>
    <name>OutcomeCard</name>
    <message>
        <source>Your result is right.</source>
        <translation>Votre résultat est juste.</translation>
    </message>
    <message>
        <source>Your result is wrong.</source>
        <translation>Votre résultat est faux.</translation>
    </message>
    <message>
        <source>Your result is right, but only by luck.</source>
        <translation>Votre résultat est juste, mais seulement par chance.</translation>
    </message>
</context>
<context>
    <name>PackJob</name>
    <message>
        <source>Progress</source>
        <translation>Progression</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Model pack</source>
        <translation>Paquet de modèle</translation>
    </message>
    <message>
        <source>I accept</source>
        <translation>J’accepte</translation>
    </message>
</context>
<context>
    <name>Panel</name>
    <message>
        <source>Choose a file</source>
        <translation>Choisir un fichier</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Analysing…</source>
        <translation>Analyse…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>Password</name>
    <message>
        <source>New password</source>
        <translation>Nouveau mot de passe</translation>
    </message>
    <message>
        <source>The password again</source>
        <translation>Répétez le mot de passe</translation>
    </message>
    <message>
        <source>The two passwords differ.</source>
        <translation>Les deux mots de passe sont différents.</translation>
    </message>
</context>
<context>
    <name>Patient</name>
    <message>
        <source>No name</source>
        <translation>Sans nom</translation>
    </message>
    <message>
        <source>{name} (died)</source>
        <translation>{name} (décès)</translation>
    </message>
    <message>
        <source>last seen {date}</source>
        <translation>dernière visite le {date}</translation>
    </message>
    <message>
        <source>Edit the details</source>
        <translation>Modifier la fiche</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
</context>
<context>
    <name>PatientPage</name>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Band</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Breaths</source>
        <translation>Resp./min</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Issue</translation>
    </message>
    <message>
        <source>Visits</source>
        <translation>Visites</translation>
    </message>
    <message>
        <source>Undo the merge</source>
        <translation>Annuler la fusion</translation>
    </message>
    <message>
        <source>Each gets their own details and visits back. Check the visits made since the merge.</source>
        <translation>Chacun retrouve ses informations et ses visites. Vérifiez les visites faites depuis la fusion.</translation>
    </message>
    <message>
        <source>This patient has died.</source>
        <translation>Ce patient est décédé.</translation>
    </message>
    <message>
        <source>Merged with {name} by {who}, {date}.</source>
        <translation>Fusionné avec {name} par {who}, le {date}.</translation>
    </message>
    <message>
        <source>Edit the details</source>
        <translation>Modifier la fiche</translation>
    </message>
    <message>
        <source>Entered in error</source>
        <translation>Saisi par erreur</translation>
    </message>
    <message>
        <source>Erase the patient</source>
        <translation>Effacer le patient</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Conduite à tenir</translation>
    </message>
    <message>
        <source>New visit</source>
        <translation>Nouvelle visite</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Every visit, film and recording of this patient is deleted for good, from the backups too. This cannot be undone.</source>
        <translation>Toutes les visites, radiographies et enregistrements de ce patient sont supprimés définitivement, même des sauvegardes. C’est irréversible.</translation>
    </message>
</context>
<context>
    <name>PatientStep</name>
    <message>
        <source>Name (optional)</source>
        <translation>Nom (facultatif)</translation>
    </message>
    <message>
        <source>Years</source>
        <translation>Ans</translation>
    </message>
    <message>
        <source>Months</source>
        <translation>Mois</translation>
    </message>
    <message>
        <source>Weeks</source>
        <translation>Semaines</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Jours</translation>
    </message>
    <message>
        <source>Or the date of birth</source>
        <translation>Ou la date de naissance</translation>
    </message>
    <message>
        <source>Caregiver</source>
        <translation>Accompagnant</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>Téléphone</translation>
    </message>
    <message>
        <source>Village</source>
        <translation>Village</translation>
    </message>
    <message>
        <source>Clinic number</source>
        <translation>Numéro de dossier</translation>
    </message>
    <message>
        <source>Sex</source>
        <translation>Sexe</translation>
    </message>
    <message>
        <source>Caregiver's language</source>
        <translation>Langue de l’accompagnant</translation>
    </message>
    <message>
        <source>Not this patient</source>
        <translation>Ce n’est pas ce patient</translation>
    </message>
    <message>
        <source>Seen here before? Choose the patient:</source>
        <translation>Déjà venu ? Choisissez le patient :</translation>
    </message>
    <message>
        <source>This patient has been seen before.</source>
        <translation>Ce patient est déjà venu.</translation>
    </message>
</context>
<context>
    <name>PeriodMenu</name>
    <message>
        <source>Period</source>
        <translation>Période</translation>
    </message>
    <message>
        <source>All dates</source>
        <translation>Toutes les dates</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Aujourd’hui</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>7 derniers jours</translation>
    </message>
    <message>
        <source>Last 4 weeks</source>
        <translation>4 dernières semaines</translation>
    </message>
    <message>
        <source>Last 12 weeks</source>
        <translation>12 dernières semaines</translation>
    </message>
    <message>
        <source>Last 52 weeks</source>
        <translation>52 dernières semaines</translation>
    </message>
</context>
<context>
    <name>PlaceMenus</name>
    <message>
        <source>Village</source>
        <translation>Village</translation>
    </message>
    <message>
        <source>Worker</source>
        <translation>Agent</translation>
    </message>
    <message>
        <source>All villages</source>
        <translation>Tous les villages</translation>
    </message>
    <message>
        <source>All workers</source>
        <translation>Tous les agents</translation>
    </message>
</context>
<context>
    <name>PolicyTab</name>
    <message>
        <source>Start from a preset</source>
        <translation>Partir d’un préréglage</translation>
    </message>
    <message>
        <source>Treat chest indrawing here</source>
        <translation>Traiter le tirage sous-costal sur place</translation>
    </message>
    <message>
        <source>At 2 to 59 months and without a risk factor, as WHO allowed in 2024. Otherwise such a child is referred.</source>
        <translation>De 2 à 59 mois et sans facteur de risque, comme l’OMS l’a permis en 2024. Sinon, l’enfant est transféré.</translation>
    </message>
    <message>
        <source>Saved profiles</source>
        <translation>Profils enregistrés</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>The paper's weights are in use.</source>
        <translation>Les poids de l’article sont utilisés.</translation>
    </message>
    <message>
        <source>No weight can lower a band that a safety rule sets.</source>
        <translation>Aucun poids ne peut abaisser un niveau fixé par une règle de sécurité.</translation>
    </message>
    <message>
        <source>Preview and save</source>
        <translation>Aperçu et enregistrement</translation>
    </message>
    <message>
        <source>In use: {name}, version {version}</source>
        <translation>Utilisé : {name}, version {version}</translation>
    </message>
    <message>
        <source>Name of the profile</source>
        <translation>Nom du profil</translation>
    </message>
    <message>
        <source>Use at this site</source>
        <translation>Utiliser dans ce centre</translation>
    </message>
    <message>
        <source>They stay as they are. The profile applies to new visits.</source>
        <translation>Ils restent inchangés. Le profil s’applique aux nouvelles visites.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
</context>
<context>
    <name>PracticePage</name>
    <message>
        <source>New visit</source>
        <translation>Nouvelle visite</translation>
    </message>
    <message>
        <source>See an invented patient on the real screens. No record is stored.</source>
        <translation>Recevez un patient fictif sur les vrais écrans. Aucun dossier n’est enregistré.</translation>
    </message>
</context>
<context>
    <name>PracticeVisit</name>
    <message>
        <source>“{words}”</source>
        <translation>« {words} »</translation>
    </message>
    <message>
        <source>Practice visit</source>
        <translation>Visite d’essai</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
</context>
<context>
    <name>Projector</name>
    <message>
        <source>Space: next. Backspace: back. 1–5: answer. 0: minute. 9: sound. Esc: leave.</source>
        <translation>Espace : suite. Retour arrière : retour. 1–5 : réponse. 0 : minute. 9 : son. Échap : quitter.</translation>
    </message>
    <message>
        <source>{count} of {total}</source>
        <translation>{count} sur {total}</translation>
    </message>
</context>
<context>
    <name>ProtocolTab</name>
    <message>
        <source>Protocol</source>
        <translation>Protocole</translation>
    </message>
    <message>
        <source>Protocol chart</source>
        <translation>Tableau du protocole</translation>
    </message>
    <message>
        <source>Preview and use</source>
        <translation>Aperçu et mise en service</translation>
    </message>
    <message>
        <source>Import a file</source>
        <translation>Importer un fichier</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimer</translation>
    </message>
    <message>
        <source>In use: {name}</source>
        <translation>En service : {name}</translation>
    </message>
    <message>
        <source>Checking the protocol…</source>
        <translation>Vérification du protocole…</translation>
    </message>
    <message>
        <source>Places where it is less cautious than the built-in protocol: {count}.</source>
        <translation>Points où il est moins prudent que le protocole intégré : {count}.</translation>
    </message>
    <message>
        <source>Use at this site</source>
        <translation>Utiliser dans ce centre</translation>
    </message>
    <message>
        <source>They stay as they are. The protocol applies to new visits.</source>
        <translation>Ils restent inchangés. Le protocole s’applique aux nouvelles visites.</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>Mettre en service</translation>
    </message>
</context>
<context>
    <name>QuestionList</name>
    <message>
        <source>More questions</source>
        <translation>Autres questions</translation>
    </message>
    <message>
        <source>None of the others</source>
        <translation>Aucun des autres</translation>
    </message>
    <message>
        <source>None of these</source>
        <translation>Aucun de ceux-ci</translation>
    </message>
</context>
<context>
    <name>QuizPage</name>
    <message>
        <source>Start the quiz</source>
        <translation>Commencer le quiz</translation>
    </message>
    <message>
        <source>Analysing…</source>
        <translation>Analyse…</translation>
    </message>
    <message>
        <source>This lesson has no case yet.</source>
        <translation>Cette leçon n’a pas encore de cas.</translation>
    </message>
    <message>
        <source>{count} of {total}</source>
        <translation>{count} sur {total}</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>Correct answers: {right} of {total}.</source>
        <translation>Bonnes réponses : {right} sur {total}.</translation>
    </message>
</context>
<context>
    <name>RecordActions</name>
    <message>
        <source>What you did instead</source>
        <translation>Ce que vous avez fait à la place</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Motifs</translation>
    </message>
    <message>
        <source>I disagree with the advice</source>
        <translation>Je ne suis pas d’accord avec la conduite à tenir</translation>
    </message>
    <message>
        <source>Message to the worker</source>
        <translation>Message à l'agent</translation>
    </message>
    <message>
        <source>What is to be done instead</source>
        <translation>Que faire à la place</translation>
    </message>
    <message>
        <source>Did the patient get there?</source>
        <translation>Le patient y est-il arrivé ?</translation>
    </message>
    <message>
        <source>Why, or a note</source>
        <translation>Pourquoi, ou une note</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Remarque</translation>
    </message>
    <message>
        <source>Agree with the advice</source>
        <translation>Approuver la conduite à tenir</translation>
    </message>
    <message>
        <source>Disagree with the advice</source>
        <translation>Contester la conduite à tenir</translation>
    </message>
    <message>
        <source>Confirmed diagnosis</source>
        <translation>Diagnostic confirmé</translation>
    </message>
    <message>
        <source>ICD-10 code (optional)</source>
        <translation>Code CIM-10 (facultatif)</translation>
    </message>
    <message>
        <source>Record the outcome</source>
        <translation>Noter l’issue</translation>
    </message>
    <message>
        <source>Date of the visit</source>
        <translation>Date de la visite</translation>
    </message>
    <message>
        <source>Correct the date</source>
        <translation>Corriger la date</translation>
    </message>
    <message>
        <source>The screening is kept, but leaves every list and count.</source>
        <translation>Le dépistage est conservé, mais sort de toutes les listes et de tous les comptes.</translation>
    </message>
    <message>
        <source>Entered in error</source>
        <translation>Saisi par erreur</translation>
    </message>
    <message>
        <source>Close the follow-up without a visit</source>
        <translation>Clore le suivi sans visite</translation>
    </message>
    <message>
        <source>Delete the recordings</source>
        <translation>Supprimer les enregistrements</translation>
    </message>
    <message>
        <source>The recordings are deleted for good. The result stays.</source>
        <translation>Les enregistrements sont supprimés définitivement. Le résultat reste.</translation>
    </message>
    <message>
        <source>Score again</source>
        <translation>Recalculer le score</translation>
    </message>
    <message>
        <source>By today's weights and rules the band is {band}. The first result stays.</source>
        <translation>Avec les poids et règles actuels, le niveau est {band}. Le premier résultat reste.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
</context>
<context>
    <name>RecordList</name>
    <message>
        <source>To review</source>
        <translation>À réviser</translation>
    </message>
    <message>
        <source>Screenings</source>
        <translation>Dépistages</translation>
    </message>
    <message>
        <source>Band</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Patient</source>
        <translation>Patient</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Âge</translation>
    </message>
    <message>
        <source>Village</source>
        <translation>Village</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Conduite à tenir</translation>
    </message>
    <message>
        <source>Name, number or code</source>
        <translation>Nom, numéro ou code</translation>
    </message>
    <message>
        <source>Entered in error</source>
        <translation>Saisi par erreur</translation>
    </message>
    <message>
        <source>Worker</source>
        <translation>Agent</translation>
    </message>
    <message>
        <source>Nothing is waiting for review.</source>
        <translation>Rien n’est en attente de révision.</translation>
    </message>
    <message>
        <source>No screening matches. Finished visits appear here.</source>
        <translation>Aucun dépistage ne correspond. Les visites terminées apparaissent ici.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>All bands</source>
        <translation>Tous les niveaux</translation>
    </message>
    <message>
        <source>Found: {count}</source>
        <translation>Résultats : {count}</translation>
    </message>
</context>
<context>
    <name>RecordNotices</name>
    <message>
        <source>Undo</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>This patient has died.</source>
        <translation>Ce patient est décédé.</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Choisir</translation>
    </message>
    <message>
        <source>The date of this visit cannot be right.</source>
        <translation>La date de cette visite ne peut pas être juste.</translation>
    </message>
    <message>
        <source>Correct the date</source>
        <translation>Corriger la date</translation>
    </message>
    <message>
        <source>I have read it</source>
        <translation>Je l'ai lu</translation>
    </message>
    <message>
        <source>Record the answer</source>
        <translation>Noter la réponse</translation>
    </message>
    <message>
        <source>Did the patient get there?</source>
        <translation>Le patient y est-il arrivé ?</translation>
    </message>
    <message>
        <source>Follow-up visit</source>
        <translation>Visite de suivi</translation>
    </message>
    <message>
        <source>A check is due on {date}.</source>
        <translation>Un contrôle est prévu le {date}.</translation>
    </message>
</context>
<context>
    <name>RecordPage</name>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Détails</translation>
    </message>
    <message>
        <source>Writing a fuller summary…</source>
        <translation>Rédaction d’un résumé détaillé…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Agree</source>
        <translation>Approuver</translation>
    </message>
    <message>
        <source>Disagree</source>
        <translation>Contester</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Issue</translation>
    </message>
    <message>
        <source>I disagree</source>
        <translation>Pas d’accord</translation>
    </message>
    <message>
        <source>Follow-up visit</source>
        <translation>Visite de suivi</translation>
    </message>
    <message>
        <source>All visits of this patient</source>
        <translation>Toutes les visites de ce patient</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>Conseil</translation>
    </message>
    <message>
        <source>Chosen by {who}. The advice was: {advice}.</source>
        <translation>Choisi par {who}. Le conseil était : {advice}.</translation>
    </message>
    <message>
        <source>Edit the details</source>
        <translation>Modifier la fiche</translation>
    </message>
    <message>
        <source>Record the answer</source>
        <translation>Noter la réponse</translation>
    </message>
    <message>
        <source>Agree, with a message</source>
        <translation>D'accord, avec un message</translation>
    </message>
    <message>
        <source>Correct the record</source>
        <translation>Corriger le dossier</translation>
    </message>
    <message>
        <source>Correct the date</source>
        <translation>Corriger la date</translation>
    </message>
    <message>
        <source>Score again</source>
        <translation>Recalculer le score</translation>
    </message>
    <message>
        <source>Close the follow-up without a visit</source>
        <translation>Clore le suivi sans visite</translation>
    </message>
    <message>
        <source>Delete the recordings</source>
        <translation>Supprimer les enregistrements</translation>
    </message>
    <message>
        <source>Entered in error</source>
        <translation>Saisi par erreur</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Caregiver's language</source>
        <translation>Langue de l’accompagnant</translation>
    </message>
    <message>
        <source>Referral note</source>
        <translation>Fiche de référence</translation>
    </message>
    <message>
        <source>Caregiver's sheet</source>
        <translation>Fiche pour la famille</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Enregistré.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>The page is ready.</source>
        <translation>La page est prête.</translation>
    </message>
</context>
<context>
    <name>RecordingBar</name>
    <message>
        <source>Start recording</source>
        <translation>Enregistrer le son</translation>
    </message>
    <message>
        <source>Microphone</source>
        <translation>Micro</translation>
    </message>
    <message>
        <source>Default microphone</source>
        <translation>Micro par défaut</translation>
    </message>
    <message>
        <source>Sound level</source>
        <translation>Niveau sonore</translation>
    </message>
    <message>
        <source>Record again</source>
        <translation>Réenregistrer</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>Too loud. Move a little further from the microphone.</source>
        <translation>Trop fort. Éloignez-vous un peu du micro.</translation>
    </message>
</context>
<context>
    <name>RecoveryKey</name>
    <message>
        <source>Print</source>
        <translation>Imprimer</translation>
    </message>
</context>
<context>
    <name>RegisterTab</name>
    <message>
        <source>Choose a file</source>
        <translation>Choisir un fichier</translation>
    </message>
    <message>
        <source>A spreadsheet with a row for each visit. You say what its columns are, and see the visits before they are saved. Importing it again adds nothing twice.</source>
        <translation>Un tableur avec une ligne par visite. Vous indiquez ses colonnes et voyez les visites avant leur enregistrement. Le réimporter n'ajoute rien en double.</translation>
    </message>
    <message>
        <source>Enter a paper register</source>
        <translation>Saisir un registre papier</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>If the letters look wrong</source>
        <translation>Si les lettres semblent fausses</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Choisir…</translation>
    </message>
    <message>
        <source>Do not read</source>
        <translation>Ne pas lire</translation>
    </message>
    <message>
        <source>Dates are written as</source>
        <translation>Format des dates</translation>
    </message>
    <message>
        <source>Check that the names are spelt with the right letters.</source>
        <translation>Vérifiez que les noms s'affichent avec les bonnes lettres.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>What does each column of {file} hold?</source>
        <translation>Que contient chaque colonne de {file} ?</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Patient</source>
        <translation>Patient</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Âge</translation>
    </message>
    <message>
        <source>Village</source>
        <translation>Village</translation>
    </message>
    <message>
        <source>Worker</source>
        <translation>Agent</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Issue</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>New visits: {new}. Here already: {known}. With a fault, left out: {faulty}.</source>
        <translation>Nouvelles visites : {new}. Déjà ici : {known}. Erronées, écartées : {faulty}.</translation>
    </message>
    <message>
        <source>New villages: {names}.</source>
        <translation>Nouveaux villages : {names}.</translation>
    </message>
    <message>
        <source>New workers: {names}.</source>
        <translation>Nouveaux agents : {names}.</translation>
    </message>
    <message>
        <source>Close checks that were due over two weeks ago</source>
        <translation>Clore les contrôles échus depuis plus de deux semaines</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Here already</source>
        <translation>Déjà ici</translation>
    </message>
</context>
<context>
    <name>ReportTab</name>
    <message>
        <source>This month</source>
        <translation>Ce mois</translation>
    </message>
    <message>
        <source>The month before</source>
        <translation>Le mois précédent</translation>
    </message>
    <message>
        <source>Monthly report</source>
        <translation>Rapport mensuel</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Enregistrer en PDF</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimer</translation>
    </message>
</context>
<context>
    <name>ResultView</name>
    <message>
        <source>Why</source>
        <translation>Motifs</translation>
    </message>
    <message>
        <source>What each signal adds</source>
        <translation>Ce qu’apporte chaque signal</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Résumé</translation>
    </message>
    <message>
        <source>Score and summary</source>
        <translation>Score et résumé</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>Que faire</translation>
    </message>
    <message>
        <source>Written by {model} and checked against the evidence.</source>
        <translation>Rédigé par {model} et vérifié par rapport aux données de la visite.</translation>
    </message>
    <message>
        <source>Model-translated and not reviewed.</source>
        <translation>Traduit par un modèle et non relu.</translation>
    </message>
</context>
<context>
    <name>ReviewPage</name>
    <message>
        <source>Overview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Précédent</translation>
    </message>
    <message>
        <source>Left: {count}</source>
        <translation>Restants : {count}</translation>
    </message>
    <message>
        <source>Agree</source>
        <translation>Approuver</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Passer</translation>
    </message>
    <message>
        <source>Disagree</source>
        <translation>Contester</translation>
    </message>
</context>
<context>
    <name>SettingsPage</name>
    <message>
        <source>General</source>
        <translation>Général</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>Protocole</translation>
    </message>
    <message>
        <source>Duplicates</source>
        <translation>Doublons</translation>
    </message>
    <message>
        <source>Accounts</source>
        <translation>Comptes</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modèles</translation>
    </message>
    <message>
        <source>Site policy</source>
        <translation>Règles du centre</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>Validation</translation>
    </message>
    <message>
        <source>Audit trail</source>
        <translation>Journal</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
</context>
<context>
    <name>Share</name>
    <message>
        <source>Workers</source>
        <translation>Agents</translation>
    </message>
    <message>
        <source>Villages (optional)</source>
        <translation>Villages (facultatif)</translation>
    </message>
    <message>
        <source>Send the model packs</source>
        <translation>Envoyer les modèles</translation>
    </message>
    <message>
        <source>It gets the patients whom these workers have seen, and those of these villages.</source>
        <translation>Il reçoit les patients vus par ces agents, et ceux de ces villages.</translation>
    </message>
</context>
<context>
    <name>SignTile</name>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
</context>
<context>
    <name>SignalsForm</name>
    <message>
        <source>Spoken account</source>
        <translation>Récit oral</translation>
    </message>
    <message>
        <source>Your own: {signal}</source>
        <translation>Votre fichier : {signal}</translation>
    </message>
    <message>
        <source>Invented scores</source>
        <translation>Scores fictifs</translation>
    </message>
    <message>
        <source>Your own films and recordings</source>
        <translation>Vos clichés et enregistrements</translation>
    </message>
</context>
<context>
    <name>SiteModelsCard</name>
    <message>
        <source>Train: {signal}</source>
        <translation>Entraîner : {signal}</translation>
    </message>
    <message>
        <source>Trained on recordings kept with consent. A model can be used only if it passes the confounder audit.</source>
        <translation>Entraînés sur les enregistrements gardés avec consentement. Un modèle n’est utilisable que s’il passe le contrôle des biais.</translation>
    </message>
    <message>
        <source>This site's models</source>
        <translation>Modèles de ce centre</translation>
    </message>
    <message>
        <source>Ages in months: {ages}</source>
        <translation>Âges en mois : {ages}</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>Utilisé</translation>
    </message>
    <message>
        <source>Use at this site</source>
        <translation>Utiliser dans ce centre</translation>
    </message>
    <message>
        <source>Stop using</source>
        <translation>Ne plus utiliser</translation>
    </message>
</context>
<context>
    <name>SiteSettings</name>
    <message>
        <source>Name of this clinic</source>
        <translation>Nom de ce centre</translation>
    </message>
    <message>
        <source>Usual hospital for referrals</source>
        <translation>Hôpital de référence habituel</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Dates</translation>
    </message>
    <message>
        <source>This site</source>
        <translation>Ce site</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Enregistré.</translation>
    </message>
</context>
<context>
    <name>Slide</name>
    <message>
        <source>“{words}”</source>
        <translation>« {words} »</translation>
    </message>
    <message>
        <source>A drawing, not a real film.</source>
        <translation>Un dessin, pas un vrai cliché.</translation>
    </message>
    <message>
        <source>Synthesised, not a recording.</source>
        <translation>Son de synthèse, pas un enregistrement.</translation>
    </message>
    <message>
        <source>The score is invented.</source>
        <translation>Le score est fictif.</translation>
    </message>
    <message>
        <source>Not: {answer}</source>
        <translation>Faux : {answer}</translation>
    </message>
</context>
<context>
    <name>SoundView</name>
    <message>
        <source>Spectrogram</source>
        <translation>Spectrogramme</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Écouter</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
</context>
<context>
    <name>SpeechPanel</name>
    <message>
        <source>The words appear here. You can also type them.</source>
        <translation>Les mots apparaissent ici. Vous pouvez aussi les saisir.</translation>
    </message>
    <message>
        <source>Detect</source>
        <translation>Détecter</translation>
    </message>
    <message>
        <source>Spoken language</source>
        <translation>Langue parlée</translation>
    </message>
    <message>
        <source>Type the account</source>
        <translation>Taper le récit</translation>
    </message>
    <message>
        <source>Ask what is wrong and since when. Check the words afterwards.</source>
        <translation>Demandez ce qui ne va pas et depuis quand. Vérifiez ensuite le texte.</translation>
    </message>
    <message>
        <source>Speech in {language} cannot be turned into words here, but typing is read.</source>
        <translation>La parole en {language} ne peut pas être transcrite ici, mais le texte tapé est lu.</translation>
    </message>
</context>
<context>
    <name>StepBar</name>
    <message>
        <source>Patient</source>
        <translation>Patient</translation>
    </message>
    <message>
        <source>Danger signs</source>
        <translation>Signes de danger</translation>
    </message>
    <message>
        <source>Follow-up</source>
        <translation>Suivi</translation>
    </message>
    <message>
        <source>Symptoms</source>
        <translation>Symptômes</translation>
    </message>
    <message>
        <source>Breathing</source>
        <translation>Respiration</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
</context>
<context>
    <name>StoryForm</name>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Story</source>
        <translation>Histoire</translation>
    </message>
    <message>
        <source>Teaching point</source>
        <translation>À retenir</translation>
    </message>
    <message>
        <source>Ask about</source>
        <translation>Questions sur</translation>
    </message>
</context>
<context>
    <name>SupervisionPage</name>
    <message>
        <source>Last 12 months</source>
        <translation>12 derniers mois</translation>
    </message>
    <message>
        <source>Last 12 weeks</source>
        <translation>12 dernières semaines</translation>
    </message>
    <message>
        <source>The 12 months before</source>
        <translation>Les 12 mois d'avant</translation>
    </message>
    <message>
        <source>The 12 weeks before</source>
        <translation>Les 12 semaines d'avant</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Période</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Graphique</translation>
    </message>
    <message>
        <source>By date</source>
        <translation>Par date</translation>
    </message>
    <message>
        <source>By village</source>
        <translation>Par village</translation>
    </message>
    <message>
        <source>By worker</source>
        <translation>Par agent</translation>
    </message>
    <message>
        <source>To look into</source>
        <translation>À vérifier</translation>
    </message>
    <message>
        <source>Supervision</source>
        <translation>Supervision</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Dossiers</translation>
    </message>
    <message>
        <source>No village and no breath counts stand out.</source>
        <translation>Aucun village ni comptage respiratoire ne ressort.</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Village</source>
        <translation>Village</translation>
    </message>
    <message>
        <source>Worker</source>
        <translation>Agent</translation>
    </message>
    <message>
        <source>No screenings in this period.</source>
        <translation>Aucun dépistage sur cette période.</translation>
    </message>
    <message>
        <source>Week of {day}</source>
        <translation>Semaine du {day}</translation>
    </message>
    <message>
        <source>Not given</source>
        <translation>Non indiqué</translation>
    </message>
</context>
<context>
    <name>SyncTab</name>
    <message>
        <source>Another stick</source>
        <translation>Autre clé USB</translation>
    </message>
    <message>
        <source>Sync</source>
        <translation>Synchroniser</translation>
    </message>
    <message>
        <source>Last sync: {time}.</source>
        <translation>Dernière synchronisation : {time}.</translation>
    </message>
    <message>
        <source>This is the laptop “{name}”</source>
        <translation>Ceci est le portable « {name} »</translation>
    </message>
    <message>
        <source>Newest from the clinic: {time}.</source>
        <translation>Dernier envoi du centre : {time}.</translation>
    </message>
    <message>
        <source>Screenings that the clinic has not yet confirmed: {n}.</source>
        <translation>Dépistages dont le centre n’a pas encore confirmé la réception : {n}.</translation>
    </message>
    <message>
        <source>This is the clinic's computer</source>
        <translation>Ceci est l’ordinateur du centre</translation>
    </message>
    <message>
        <source>This computer does not sync</source>
        <translation>Cet ordinateur ne se synchronise pas</translation>
    </message>
    <message>
        <source>An administrator can enrol laptops from it, or join it to a clinic.</source>
        <translation>Un administrateur peut y inscrire des portables, ou le rattacher à un centre.</translation>
    </message>
    <message>
        <source>Join a clinic</source>
        <translation>Rejoindre un centre</translation>
    </message>
    <message>
        <source>Join again</source>
        <translation>Rejoindre de nouveau</translation>
    </message>
    <message>
        <source>Recovery sheet</source>
        <translation>Fiche de secours</translation>
    </message>
    <message>
        <source>Change the key</source>
        <translation>Changer la clé de secours</translation>
    </message>
    <message>
        <source>Enrol a laptop</source>
        <translation>Inscrire un portable</translation>
    </message>
    <message>
        <source>Choose the stick</source>
        <translation>Choisissez la clé USB</translation>
    </message>
    <message>
        <source>You can take the stick out.</source>
        <translation>Vous pouvez retirer la clé USB.</translation>
    </message>
    <message>
        <source>If {name} wrote to this stick before it was lost, its records can be read.</source>
        <translation>Si {name} a écrit sur cette clé USB avant sa perte, ses dossiers peuvent être lus.</translation>
    </message>
    <message>
        <source>Read them</source>
        <translation>Les lire</translation>
    </message>
    <message>
        <source>Do this if the recovery sheet was lost or seen, or after closing the account of somebody who may have copied the records. Passwords stay as they are. Each laptop changes its own key at its next sync.</source>
        <translation>À faire si la fiche de secours a été perdue ou vue, ou après avoir fermé le compte de quelqu’un qui a pu copier les dossiers. Les mots de passe ne changent pas. Chaque portable change sa clé à sa prochaine synchronisation.</translation>
    </message>
    <message>
        <source>These need a new password: {names}.</source>
        <translation>Il faut un nouveau mot de passe à : {names}.</translation>
    </message>
    <message>
        <source>Make a new backup. Keep the old sheet until every laptop has synced.</source>
        <translation>Faites une nouvelle sauvegarde. Gardez l’ancienne fiche jusqu’à ce que chaque portable soit synchronisé.</translation>
    </message>
</context>
<context>
    <name>TeachingRoom</name>
    <message>
        <source>Lessons</source>
        <translation>Leçons</translation>
    </message>
    <message>
        <source>Lab</source>
        <translation>Labo</translation>
    </message>
    <message>
        <source>Counting</source>
        <translation>Comptage</translation>
    </message>
    <message>
        <source>Quiz</source>
        <translation>Quiz</translation>
    </message>
    <message>
        <source>Practice visit</source>
        <translation>Visite d’essai</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>Projector</source>
        <translation>Projecteur</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Quitter</translation>
    </message>
</context>
<context>
    <name>TraineeField</name>
    <message>
        <source>Your name</source>
        <translation>Votre nom</translation>
    </message>
    <message>
        <source>Your name, to keep your marks</source>
        <translation>Votre nom, pour vos notes</translation>
    </message>
</context>
<context>
    <name>Transcript</name>
    <message>
        <source>Transcript</source>
        <translation>Transcription</translation>
    </message>
</context>
<context>
    <name>TransferTab</name>
    <message>
        <source>Export a bundle</source>
        <translation>Exporter un lot</translation>
    </message>
    <message>
        <source>Import a bundle</source>
        <translation>Importer un lot</translation>
    </message>
    <message>
        <source>Back up to a USB stick</source>
        <translation>Sauvegarder sur clé USB</translation>
    </message>
    <message>
        <source>Between laptops</source>
        <translation>Entre ordinateurs</translation>
    </message>
    <message>
        <source>An encrypted file for a USB stick. Importing it twice does no harm.</source>
        <translation>Un fichier chiffré pour clé USB. L’importer deux fois est sans risque.</translation>
    </message>
    <message>
        <source>Last automatic backup on this laptop: {time}. To restore one, lock the app.</source>
        <translation>Dernière sauvegarde automatique sur cet ordinateur : {time}. Pour en restaurer une, verrouillez l’application.</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>Sauvegarde</translation>
    </message>
    <message>
        <source>Line list</source>
        <translation>Liste des cas</translation>
    </message>
    <message>
        <source>De-identified, for research</source>
        <translation>Sans identité, pour la recherche</translation>
    </message>
    <message>
        <source>The line list and FHIR name patients and are not encrypted.</source>
        <translation>La liste des cas et FHIR nomment les patients et ne sont pas chiffrés.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Reports</source>
        <translation>Rapports</translation>
    </message>
    <message>
        <source>Whoever imports the bundle needs this password. Do not carry it with the stick.</source>
        <translation>Ce mot de passe est nécessaire pour importer le lot. Ne le transportez pas avec la clé USB.</translation>
    </message>
    <message>
        <source>The bundle's password</source>
        <translation>Mot de passe du lot</translation>
    </message>
    <message>
        <source>New screenings: {screenings}. Other additions: {additions}. Erasures: {erasures}.</source>
        <translation>Nouveaux dépistages : {screenings}. Autres ajouts : {additions}. Effacements : {erasures}.</translation>
    </message>
    <message>
        <source>Patients on whom the laptops differ: {n}. Home lists them.</source>
        <translation>Patients sur lesquels les ordinateurs divergent : {n}. L'accueil les affiche.</translation>
    </message>
    <message>
        <source>Reviews, merges, erasures and entries in a laptop's name that were left out: {n}.</source>
        <translation>Révisions, fusions, effacements et entrées au nom d’un portable laissés de côté : {n}.</translation>
    </message>
    <message>
        <source>I know who made it: take its reviews and erasures too</source>
        <translation>Je sais qui l’a fait : prendre aussi ses révisions et effacements</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>Screenings exported: {count}.</source>
        <translation>Dépistages exportés : {count}.</translation>
    </message>
    <message>
        <source>Written to {path}</source>
        <translation>Enregistré dans {path}</translation>
    </message>
</context>
<context>
    <name>ValidationTab</name>
    <message>
        <source>Sensitivity</source>
        <translation>Sensibilité</translation>
    </message>
    <message>
        <source>Results at this site</source>
        <translation>Résultats dans ce centre</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Mesurer</translation>
    </message>
    <message>
        <source>From the screenings whose outcome a reviewer has confirmed.</source>
        <translation>D’après les dépistages dont un réviseur a confirmé l’issue.</translation>
    </message>
    <message>
        <source>Learnt weights</source>
        <translation>Poids appris</translation>
    </message>
    <message>
        <source>Propose</source>
        <translation>Proposer</translation>
    </message>
    <message>
        <source>No weight can lower a band that a safety rule sets.</source>
        <translation>Aucun poids ne peut abaisser un niveau fixé par une règle de sécurité.</translation>
    </message>
    <message>
        <source>With pneumonia</source>
        <translation>Avec pneumonie</translation>
    </message>
    <message>
        <source>Without</source>
        <translation>Sans</translation>
    </message>
    <message>
        <source>Specificity</source>
        <translation>Spécificité</translation>
    </message>
    <message>
        <source>Confounder audit</source>
        <translation>Contrôle des biais</translation>
    </message>
    <message>
        <source>The combined score beats the best single signal, {signal}.</source>
        <translation>Le score combiné fait mieux que le meilleur signal seul, {signal}.</translation>
    </message>
    <message>
        <source>The combined score is not shown to beat the best single signal, {signal}.</source>
        <translation>Il n’est pas démontré que le score combiné fait mieux que le meilleur signal seul, {signal}.</translation>
    </message>
    <message>
        <source>{band} from</source>
        <translation>{band} dès</translation>
    </message>
    <message>
        <source>Band shown, from {band}</source>
        <translation>Niveau affiché, dès {band}</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>Actuel</translation>
    </message>
    <message>
        <source>Proposed</source>
        <translation>Proposé</translation>
    </message>
    <message>
        <source>The combined score alone cannot reach this sensitivity.</source>
        <translation>Le score combiné seul ne peut pas atteindre cette sensibilité.</translation>
    </message>
    <message>
        <source>Measured on patients that the proposal did not see.</source>
        <translation>Mesuré sur des patients qui n’ont pas servi à la proposition.</translation>
    </message>
    <message>
        <source>Review in Site policy</source>
        <translation>Voir dans Règles du centre</translation>
    </message>
    <message>
        <source>AUROC: 0.5 is chance and 1 is perfect. In brackets: the 95% interval.</source>
        <translation>AUROC : 0.5 correspond au hasard et 1 est parfait. Entre parenthèses : l’intervalle à 95 %.</translation>
    </message>
    <message>
        <source>Guideline</source>
        <translation>Directives</translation>
    </message>
    <message>
        <source>Combined score</source>
        <translation>Score combiné</translation>
    </message>
    <message>
        <source>Band shown</source>
        <translation>Niveau affiché</translation>
    </message>
</context>
<context>
    <name>Verdict</name>
    <message>
        <source>Not used</source>
        <translation>Non utilisé</translation>
    </message>
    <message>
        <source>Score {score}</source>
        <translation>Score {score}</translation>
    </message>
    <message>
        <source>Score {score}, not used</source>
        <translation>Score {score}, non utilisé</translation>
    </message>
</context>
<context>
    <name>VideoForm</name>
    <message>
        <source>Add a video</source>
        <translation>Ajouter une vidéo</translation>
    </message>
    <message>
        <source>Months</source>
        <translation>Mois</translation>
    </message>
    <message>
        <source>True breaths a minute</source>
        <translation>Vraies respirations par minute</translation>
    </message>
    <message>
        <source>Indrawing</source>
        <translation>Tirage</translation>
    </message>
    <message>
        <source>Analysing…</source>
        <translation>Analyse…</translation>
    </message>
    <message>
        <source>Only the pictures are kept. Use it only if the family has agreed.</source>
        <translation>Seules les images sont gardées. Ne l’utilisez qu’avec l’accord de la famille.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
</context>
<context>
    <name>VillagesTab</name>
    <message>
        <source>Village</source>
        <translation>Village</translation>
    </message>
    <message>
        <source>Patients</source>
        <translation>Patients</translation>
    </message>
    <message>
        <source>Also typed</source>
        <translation>Aussi saisi</translation>
    </message>
    <message>
        <source>Perhaps the same as</source>
        <translation>Peut-être le même que</translation>
    </message>
    <message>
        <source>Villages</source>
        <translation>Villages</translation>
    </message>
    <message>
        <source>No villages yet.</source>
        <translation>Pas encore de villages.</translation>
    </message>
    <message>
        <source>Undo a change</source>
        <translation>Annuler un changement</translation>
    </message>
    <message>
        <source>Choose a village to rename it or to merge it into another.</source>
        <translation>Choisissez un village pour le renommer ou le fusionner avec un autre.</translation>
    </message>
    <message>
        <source>Add a village</source>
        <translation>Ajouter un village</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Another village's name merges the two. You can undo it later.</source>
        <translation>Le nom d'un autre village fusionne les deux. Vous pourrez l'annuler.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>In place of</source>
        <translation>À la place de</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rétablir</translation>
    </message>
</context>
<context>
    <name>VisitFlow</name>
    <message>
        <source>Finish and refer</source>
        <translation>Terminer et transférer</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Save as incomplete</source>
        <translation>Enregistrer incomplet</translation>
    </message>
    <message>
        <source>Finish later</source>
        <translation>Finir plus tard</translation>
    </message>
    <message>
        <source>Discard the visit</source>
        <translation>Supprimer la visite</translation>
    </message>
    <message>
        <source>Show the result</source>
        <translation>Voir le résultat</translation>
    </message>
    <message>
        <source>How to check</source>
        <translation>Comment vérifier</translation>
    </message>
    <message>
        <source>Emergency</source>
        <translation>Urgence</translation>
    </message>
    <message>
        <source>Recordings and X-ray</source>
        <translation>Sons et radiographie</translation>
    </message>
    <message>
        <source>This visit was begun on {date}, and is saved under that date. To see the patient again, start a new visit.</source>
        <translation>Cette visite a commencé le {date} et sera enregistrée à cette date. Pour revoir le patient, commencez une nouvelle visite.</translation>
    </message>
    <message>
        <source>Keys: Y yes, N no, X none of these, Enter next.</source>
        <translation>Touches : Y oui, N non, X aucun, Entrée suivant.</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Give first aid now. Tick what you see.</source>
        <translation>Donnez les premiers soins maintenant. Cochez ce que vous voyez.</translation>
    </message>
    <message>
        <source>Who is the patient? Only the age is needed.</source>
        <translation>Qui est le patient ? Seul l’âge est nécessaire.</translation>
    </message>
    <message>
        <source>Tick each danger sign that is present.</source>
        <translation>Cochez chaque signe de danger présent.</translation>
    </message>
    <message>
        <source>How has it gone since the last visit?</source>
        <translation>Quelle évolution depuis la dernière visite ?</translation>
    </message>
    <message>
        <source>Tick what the patient has.</source>
        <translation>Cochez ce que présente le patient.</translation>
    </message>
    <message>
        <source>Count the breaths. Add only the readings that you took.</source>
        <translation>Comptez les respirations. Ne notez que les mesures prises.</translation>
    </message>
    <message>
        <source>Before the result</source>
        <translation>Avant le résultat</translation>
    </message>
    <message>
        <source>The visit is not saved yet. {cause}</source>
        <translation>La visite n’est pas encore enregistrée. {cause}</translation>
    </message>
    <message>
        <source>Its answers and recordings will be deleted.</source>
        <translation>Ses réponses et ses enregistrements seront supprimés.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Supprimer</translation>
    </message>
</context>
<context>
    <name>VoiceCard</name>
    <message>
        <source>Which voice is the patient's?</source>
        <translation>Quelle voix est celle du patient ?</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Première</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>Deuxième</translation>
    </message>
    <message>
        <source>Only one</source>
        <translation>Une seule</translation>
    </message>
    <message>
        <source>Analysing…</source>
        <translation>Analyse…</translation>
    </message>
</context>
<context>
    <name>VoicePath</name>
    <message>
        <source>Not a respiratory illness</source>
        <translation>Pas une maladie respiratoire</translation>
    </message>
    <message>
        <source>Respiratory illness</source>
        <translation>Maladie respiratoire</translation>
    </message>
    <message>
        <source>Chronic lung disease</source>
        <translation>Maladie pulmonaire chronique</translation>
    </message>
    <message>
        <source>Acute illness</source>
        <translation>Maladie aiguë</translation>
    </message>
    <message>
        <source>Not an infection</source>
        <translation>Pas une infection</translation>
    </message>
    <message>
        <source>Infection</source>
        <translation>Infection</translation>
    </message>
    <message>
        <source>Upper airway</source>
        <translation>Voies respiratoires hautes</translation>
    </message>
    <message>
        <source>Lower airway</source>
        <translation>Voies respiratoires basses</translation>
    </message>
    <message>
        <source>Bronchitis</source>
        <translation>Bronchite</translation>
    </message>
    <message>
        <source>Pneumonia</source>
        <translation>Pneumonie</translation>
    </message>
    <message>
        <source>Not sinusitis</source>
        <translation>Pas une sinusite</translation>
    </message>
    <message>
        <source>Sinusitis</source>
        <translation>Sinusite</translation>
    </message>
    <message>
        <source>Another infection</source>
        <translation>Autre infection</translation>
    </message>
    <message>
        <source>Strep throat</source>
        <translation>Angine à streptocoque</translation>
    </message>
    <message>
        <source>Influenza</source>
        <translation>Grippe</translation>
    </message>
    <message>
        <source>COVID-19</source>
        <translation>COVID-19</translation>
    </message>
    <message>
        <source>Bacterial, not viral</source>
        <translation>Bactérienne, non virale</translation>
    </message>
    <message>
        <source>What the voice resembles. This is not a diagnosis.</source>
        <translation>Ce à quoi la voix ressemble. Ce n’est pas un diagnostic.</translation>
    </message>
    <message>
        <source>{answer} (unproven here)</source>
        <translation>{answer} (non démontré ici)</translation>
    </message>
</context>
<context>
    <name>WeightEditor</name>
    <message>
        <source>{band} from</source>
        <translation>{band} dès</translation>
    </message>
</context>
<context>
    <name>WeightsForm</name>
    <message>
        <source>Use at this site</source>
        <translation>Utiliser dans ce centre</translation>
    </message>
</context>
<context>
    <name>Workspace</name>
    <message>
        <source>Home</source>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>Screenings</source>
        <translation>Dépistages</translation>
    </message>
    <message>
        <source>To review</source>
        <translation>À réviser</translation>
    </message>
    <message>
        <source>Supervision</source>
        <translation>Supervision</translation>
    </message>
    <message>
        <source>Clinic</source>
        <translation>Centre</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Formation</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Verrouiller</translation>
    </message>
</context>
<context>
    <name>XrayPanel</name>
    <message>
        <source>Drop a frontal chest X-ray here</source>
        <translation>Déposez ici une radiographie du thorax de face</translation>
    </message>
    <message>
        <source>DICOM, JPEG, PNG, TIFF or a phone photo of the film</source>
        <translation>DICOM, JPEG, PNG, TIFF ou une photo du cliché</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Pivoter</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>Négatif</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>Recadrer</translation>
    </message>
    <message>
        <source>Hospital disc</source>
        <translation>Disque d’hôpital</translation>
    </message>
    <message>
        <source>It is this patient's film</source>
        <translation>C’est bien celle de ce patient</translation>
    </message>
    <message>
        <source>Drag a box around the film.</source>
        <translation>Tracez un cadre autour du cliché.</translation>
    </message>
    <message>
        <source>The dashed box is what was scored.</source>
        <translation>Le cadre en pointillés montre ce qui a été analysé.</translation>
    </message>
    <message>
        <source>The file says: {what}</source>
        <translation>Le fichier indique : {what}</translation>
    </message>
    <message>
        <source>Which film should be scored?</source>
        <translation>Quelle radiographie faut-il analyser ?</translation>
    </message>
    <message>
        <source>Patient</source>
        <translation>Patient</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Film</source>
        <translation>Radiographie</translation>
    </message>
</context>
<context>
    <name>_Side</name>
    <message>
        <source>Invented case</source>
        <translation>Cas fictif</translation>
    </message>
    <message>
        <source>The case in the lab</source>
        <translation>Le cas du labo</translation>
    </message>
    <message>
        <source>Chest X-ray</source>
        <translation>Radiographie du thorax</translation>
    </message>
</context>
</TS>