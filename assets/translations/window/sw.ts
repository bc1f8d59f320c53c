<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="sw">
<context>
    <name>AccountNotes</name>
    <message>
        <source>Check again: the account and the answers differ.</source>
        <translation>Kagua tena: maelezo na majibu yanatofautiana.</translation>
    </message>
    <message>
        <source>Add to the answers</source>
        <translation>Ongeza kwenye majibu</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ndiyo</translation>
    </message>
    <message>
        <source>The account may mean this. Ask:</source>
        <translation>Huenda maelezo yanamaanisha hili. Uliza:</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Hapana</translation>
    </message>
    <message>
        <source>The account answers open questions: {signs}.</source>
        <translation>Maelezo yanajibu maswali yaliyobaki: {signs}.</translation>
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
        <translation>Jina</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Jukumu</translation>
    </message>
    <message>
        <source>May sign in</source>
        <translation>Anaweza kuingia</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ndiyo</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Hapana</translation>
    </message>
    <message>
        <source>Accounts</source>
        <translation>Akaunti</translation>
    </message>
    <message>
        <source>Lock after this many idle minutes</source>
        <translation>Funga baada ya dakika hizi bila kutumika</translation>
    </message>
    <message>
        <source>Add an account</source>
        <translation>Ongeza akaunti</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Hifadhi</translation>
    </message>
    <message>
        <source>Leave the password empty to keep it.</source>
        <translation>Acha nenosiri tupu ili lisibadilike.</translation>
    </message>
</context>
<context>
    <name>AnswersForm</name>
    <message>
        <source>Days</source>
        <translation>Siku</translation>
    </message>
    <message>
        <source>Months</source>
        <translation>Miezi</translation>
    </message>
    <message>
        <source>Years</source>
        <translation>Miaka</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Umri</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ndiyo</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Hapana</translation>
    </message>
</context>
<context>
    <name>AuditTab</name>
    <message>
        <source>When</source>
        <translation>Lini</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Nani</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Nini</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Taarifa</translation>
    </message>
    <message>
        <source>Audit trail</source>
        <translation>Kumbukumbu</translation>
    </message>
</context>
<context>
    <name>BreathCounter</name>
    <message>
        <source>Full minute</source>
        <translation>Dakika nzima</translation>
    </message>
    <message>
        <source>Count again</source>
        <translation>Hesabu tena</translation>
    </message>
    <message>
        <source>Given: start the timer</source>
        <translation>Imetolewa: anza kuhesabu muda</translation>
    </message>
    <message>
        <source>Fast for this age ({limit} or more).</source>
        <translation>Ni haraka kwa umri huu ({limit} au zaidi).</translation>
    </message>
    <message>
        <source>Count again in {time}.</source>
        <translation>Hesabu tena baada ya {time}.</translation>
    </message>
    <message>
        <source>Start the minute</source>
        <translation>Anza dakika</translation>
    </message>
    <message>
        <source>Tap at each breath</source>
        <translation>Gusa kwa kila pumzi</translation>
    </message>
    <message>
        <source>Tap, or press the space bar, each time the chest rises.</source>
        <translation>Gusa, au bonyeza kitufe cha nafasi, kila kifua kinapopanda.</translation>
    </message>
    <message>
        <source>A quick count is not sure enough here: count a full minute.</source>
        <translation>Hesabu ya haraka haitoshi hapa: hesabu dakika nzima.</translation>
    </message>
    <message>
        <source>If no trial is possible, go on to the result.</source>
        <translation>Ikiwa jaribio haliwezekani, endelea kwenye matokeo.</translation>
    </message>
    <message>
        <source>Seconds left: {seconds}</source>
        <translation>Sekunde zilizobaki: {seconds}</translation>
    </message>
    <message>
        <source>Type the number of breaths that you counted.</source>
        <translation>Andika idadi ya pumzi ulizohesabu.</translation>
    </message>
</context>
<context>
    <name>Checklist</name>
    <message>
        <source>Given</source>
        <translation>Imetolewa</translation>
    </message>
</context>
<context>
    <name>ChildView</name>
    <message>
        <source>Breathing</source>
        <translation>Upumuaji</translation>
    </message>
</context>
<context>
    <name>ChoiceTile</name>
    <message>
        <source>Yes</source>
        <translation>Ndiyo</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Hapana</translation>
    </message>
</context>
<context>
    <name>ClinicPage</name>
    <message>
        <source>Clinic</source>
        <translation>Kliniki</translation>
    </message>
    <message>
        <source>Sync</source>
        <translation>Sawazisha</translation>
    </message>
    <message>
        <source>Register</source>
        <translation>Rejista</translation>
    </message>
    <message>
        <source>Villages</source>
        <translation>Vijiji</translation>
    </message>
    <message>
        <source>Monthly report</source>
        <translation>Ripoti ya mwezi</translation>
    </message>
    <message>
        <source>Import and export</source>
        <translation>Ingiza na toa</translation>
    </message>
</context>
<context>
    <name>Comparison</name>
    <message>
        <source>Done</source>
        <translation>Maliza</translation>
    </message>
</context>
<context>
    <name>Consent</name>
    <message>
        <source>May the recordings be kept?</source>
        <translation>Je, rekodi za sauti zihifadhiwe?</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ndiyo</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Hapana</translation>
    </message>
    <message>
        <source>Ask the patient or caregiver. The words and scores are always kept.</source>
        <translation>Muulize mgonjwa au mlezi. Maneno na alama huhifadhiwa daima.</translation>
    </message>
</context>
<context>
    <name>ContributionChart</name>
    <message>
        <source>Contributions to the score</source>
        <translation>Michango kwenye alama</translation>
    </message>
    <message>
        <source>not provided</source>
        <translation>hakipo</translation>
    </message>
    <message>
        <source>not used</source>
        <translation>hakijatumika</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Alama</translation>
    </message>
</context>
<context>
    <name>CoughPanel</name>
    <message>
        <source>Ask for three coughs, an arm's length from the microphone.</source>
        <translation>Mwombe akohoe mara tatu, umbali wa mkono mmoja kutoka kwenye maikrofoni.</translation>
    </message>
</context>
<context>
    <name>Date</name>
    <message>
        <source>Today's date</source>
        <translation>Tarehe ya leo</translation>
    </message>
    <message>
        <source>What is the date today?</source>
        <translation>Leo ni tarehe ngapi?</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Hifadhi</translation>
    </message>
    <message>
        <source>month/day/year</source>
        <translation>mwezi/siku/mwaka</translation>
    </message>
    <message>
        <source>day/month/year</source>
        <translation>siku/mwezi/mwaka</translation>
    </message>
</context>
<context>
    <name>DetailsTab</name>
    <message>
        <source>Answers</source>
        <translation>Majibu</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historia</translation>
    </message>
    <message>
        <source>Weights and versions</source>
        <translation>Uzito na matoleo</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Hapana</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ndiyo</translation>
    </message>
    <message>
        <source>Not assessed</source>
        <translation>Haijachunguzwa</translation>
    </message>
    <message>
        <source>Profile {name}, version {version}. Thresholds {moderate} and {high}.</source>
        <translation>Wasifu {name}, toleo {version}. Vizingiti {moderate} na {high}.</translation>
    </message>
    <message>
        <source>Guideline version {guideline}. MultiSense {app}.</source>
        <translation>Mwongozo toleo {guideline}. MultiSense {app}.</translation>
    </message>
    <message>
        <source>Screened: {band}, {action}.</source>
        <translation>Uchunguzi: {band}, {action}.</translation>
    </message>
</context>
<context>
    <name>Dhis2Tab</name>
    <message>
        <source>What is counted</source>
        <translation>Kinachohesabiwa</translation>
    </message>
    <message>
        <source>Data element</source>
        <translation>Kipengele cha data</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Jumla</translation>
    </message>
    <message>
        <source>Identifiers</source>
        <translation>Vitambulisho</translation>
    </message>
    <message>
        <source>Add a count</source>
        <translation>Ongeza hesabu</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Toa</translation>
    </message>
    <message>
        <source>Choose a line to change it, or its total to see the records.</source>
        <translation>Chagua mstari kuubadilisha, au jumla yake kuona rekodi.</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Msimbo</translation>
    </message>
    <message>
        <source>Organisation unit</source>
        <translation>Kitengo cha shirika</translation>
    </message>
    <message>
        <source>Its identifier is</source>
        <translation>Kitambulisho chake ni</translation>
    </message>
    <message>
        <source>Data set (UID)</source>
        <translation>Seti ya data (UID)</translation>
    </message>
    <message>
        <source>Data elements go by</source>
        <translation>Vipengele vya data hutambuliwa kwa</translation>
    </message>
    <message>
        <source>Ask the administrator of your DHIS2 server for these.</source>
        <translation>Viombe kwa msimamizi wa seva yako ya DHIS2.</translation>
    </message>
    <message>
        <source>Category option combination</source>
        <translation>Mchanganyiko wa chaguo za kategoria</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Ondoa</translation>
    </message>
    <message>
        <source>Written to {path}</source>
        <translation>Imehifadhiwa kwenye {path}</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Hifadhi</translation>
    </message>
    <message>
        <source>Give the organisation unit under Identifiers.</source>
        <translation>Weka kitengo cha shirika kwenye Vitambulisho.</translation>
    </message>
    <message>
        <source>Give the data set under Identifiers, or DHIS2 shows no report.</source>
        <translation>Weka seti ya data kwenye Vitambulisho, la sivyo DHIS2 haitaonyesha ripoti.</translation>
    </message>
</context>
<context>
    <name>DrillPage</name>
    <message>
        <source>Patient</source>
        <translation>Mgonjwa</translation>
    </message>
    <message>
        <source>Add a video</source>
        <translation>Ongeza video</translation>
    </message>
    <message>
        <source>Synthesised, not a recording.</source>
        <translation>Sauti ya kutengenezwa, si rekodi.</translation>
    </message>
    <message>
        <source>Age: {age}.</source>
        <translation>Umri: {age}.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ndiyo</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Hapana</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Kagua</translation>
    </message>
    <message>
        <source>First count the breaths and look at the chest.</source>
        <translation>Kwanza hesabu pumzi na uangalie kifua.</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Endelea</translation>
    </message>
    <message>
        <source>A drawn child</source>
        <translation>Mtoto wa kuchorwa</translation>
    </message>
</context>
<context>
    <name>DuplicatesTab</name>
    <message>
        <source>Patient</source>
        <translation>Mgonjwa</translation>
    </message>
    <message>
        <source>May be the same as</source>
        <translation>Huenda ndiye huyu</translation>
    </message>
    <message>
        <source>No patient seems to be registered twice.</source>
        <translation>Hakuna mgonjwa anayeonekana kusajiliwa mara mbili.</translation>
    </message>
    <message>
        <source>Duplicates</source>
        <translation>Waliojirudia</translation>
    </message>
    <message>
        <source>Is this one person?</source>
        <translation>Je, ni mtu mmoja?</translation>
    </message>
    <message>
        <source>Yes, keep A's details</source>
        <translation>Ndiyo, baki na A</translation>
    </message>
    <message>
        <source>Yes, keep B's details</source>
        <translation>Ndiyo, baki na B</translation>
    </message>
    <message>
        <source>These may be twins. Ask the caregiver.</source>
        <translation>Huenda ni mapacha. Muulize mlezi.</translation>
    </message>
    <message>
        <source>A merge can be undone on the patient's page.</source>
        <translation>Muunganisho unaweza kutenguliwa kwenye ukurasa wa mgonjwa.</translation>
    </message>
    <message>
        <source>Visits</source>
        <translation>Mahudhurio</translation>
    </message>
    <message>
        <source>No, two people</source>
        <translation>Hapana, ni wawili</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Hifadhi</translation>
    </message>
</context>
<context>
    <name>Entrance</name>
    <message>
        <source>Training, without an account</source>
        <translation>Mafunzo, bila akaunti</translation>
    </message>
    <message>
        <source>Pneumonia screening that works without a network.</source>
        <translation>Uchunguzi wa nimonia unaofanya kazi bila mtandao.</translation>
    </message>
    <message>
        <source>The records stay on this computer, encrypted.</source>
        <translation>Taarifa zinabaki kwenye kompyuta hii, zikiwa zimesimbwa.</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Jina lako</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Rejesha nakala</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Nenosiri</translation>
    </message>
    <message>
        <source>Forgot the password?</source>
        <translation>Umesahau nenosiri?</translation>
    </message>
    <message>
        <source>Sign in</source>
        <translation>Ingia</translation>
    </message>
    <message>
        <source>Make the first account. It can add the others later.</source>
        <translation>Fungua akaunti ya kwanza. Itaweza kuongeza nyingine baadaye.</translation>
    </message>
    <message>
        <source>Join a clinic</source>
        <translation>Jiunge na kliniki</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>Karibu</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>Fungua akaunti</translation>
    </message>
    <message>
        <source>I have kept the key</source>
        <translation>Nimeuhifadhi ufunguo</translation>
    </message>
    <message>
        <source>Recovery key</source>
        <translation>Ufunguo wa dharura</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Anza</translation>
    </message>
    <message>
        <source>An administrator can give you a new password. Or use the printed key.</source>
        <translation>Msimamizi anaweza kukupa nenosiri jipya. Au tumia ufunguo uliochapishwa.</translation>
    </message>
    <message>
        <source>Choose the stick</source>
        <translation>Chagua USB</translation>
    </message>
    <message>
        <source>Or the recovery key</source>
        <translation>Au ufunguo wa dharura</translation>
    </message>
    <message>
        <source>The records, accounts and passwords that are here now are kept.</source>
        <translation>Rekodi, akaunti na manenosiri yaliyo hapa sasa yatabaki.</translation>
    </message>
    <message>
        <source>The backup is restored.</source>
        <translation>Nakala imerejeshwa.</translation>
    </message>
    <message>
        <source>These were damaged, and are lost:</source>
        <translation>Hivi viliharibika na vimepotea:</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Rejesha</translation>
    </message>
</context>
<context>
    <name>EvidenceTab</name>
    <message>
        <source>No file was kept for this signal.</source>
        <translation>Hakuna faili iliyohifadhiwa kwa kiashiria hiki.</translation>
    </message>
</context>
<context>
    <name>FigureList</name>
    <message>
        <source>Breaths a minute</source>
        <translation>Pumzi kwa dakika</translation>
    </message>
    <message>
        <source>No screenings in this period.</source>
        <translation>Hakuna uchunguzi katika kipindi hiki.</translation>
    </message>
    <message>
        <source>Found: {count}</source>
        <translation>Idadi: {count}</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Rekodi</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Rudi</translation>
    </message>
</context>
<context>
    <name>FilmPicture</name>
    <message>
        <source>Chest X-ray</source>
        <translation>Picha ya X-ray ya kifua</translation>
    </message>
</context>
<context>
    <name>FilmView</name>
    <message>
        <source>Chest X-ray</source>
        <translation>Picha ya X-ray ya kifua</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>Ramani ya rangi</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>Mwangaza</translation>
    </message>
    <message>
        <source>Contrast</source>
        <translation>Utofautishaji</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Kuza</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Punguza</translation>
    </message>
</context>
<context>
    <name>FollowUp</name>
    <message>
        <source>Last visit, {date}</source>
        <translation>Hudhurio lililopita, {date}</translation>
    </message>
    <message>
        <source>Given</source>
        <translation>Imetolewa</translation>
    </message>
    <message>
        <source>Not recorded as given</source>
        <translation>Haijarekodiwa kuwa imetolewa</translation>
    </message>
</context>
<context>
    <name>Form</name>
    <message>
        <source>Cancel</source>
        <translation>Ghairi</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Funga</translation>
    </message>
</context>
<context>
    <name>GeneralTab</name>
    <message>
        <source>The translations are model-translated and not reviewed.</source>
        <translation>Tafsiri zimefanywa na modeli na hazijahakikiwa.</translation>
    </message>
    <message>
        <source>Change my password</source>
        <translation>Badilisha nenosiri langu</translation>
    </message>
    <message>
        <source>Language and appearance</source>
        <translation>Lugha na mwonekano</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Nenosiri</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Hifadhi</translation>
    </message>
</context>
<context>
    <name>Home</name>
    <message>
        <source>New visit</source>
        <translation>Hudhurio jipya</translation>
    </message>
    <message>
        <source>Hello, {name}</source>
        <translation>Habari, {name}</translation>
    </message>
    <message>
        <source>Emergency</source>
        <translation>Dharura</translation>
    </message>
    <message>
        <source>To do</source>
        <translation>La kufanya</translation>
    </message>
    <message>
        <source>All of today's work</source>
        <translation>Kazi zote za leo</translation>
    </message>
    <message>
        <source>Route list</source>
        <translation>Orodha ya ziara</translation>
    </message>
    <message>
        <source>Give the date</source>
        <translation>Andika tarehe</translation>
    </message>
    <message>
        <source>Nobody is waiting. Referrals, messages and checks appear here.</source>
        <translation>Hakuna anayesubiri. Rufaa, ujumbe na ufuatiliaji huonekana hapa.</translation>
    </message>
    <message>
        <source>Show more</source>
        <translation>Onyesha zaidi</translation>
    </message>
    <message>
        <source>Record the answer</source>
        <translation>Andika jibu</translation>
    </message>
    <message>
        <source>I have read it</source>
        <translation>Nimeusoma</translation>
    </message>
    <message>
        <source>Follow-up visit</source>
        <translation>Hudhurio la ufuatiliaji</translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>Kamilisha</translation>
    </message>
    <message>
        <source>Correct the date</source>
        <translation>Rekebisha tarehe</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Fungua</translation>
    </message>
    <message>
        <source>Unfinished visit: {name}, {time}</source>
        <translation>Hudhurio halijakamilika: {name}, {time}</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Bila jina</translation>
    </message>
    <message>
        <source>Bronchodilator given at {time}.</source>
        <translation>Dawa ya kupanua njia za hewa ilitolewa saa {time}.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Endelea</translation>
    </message>
</context>
<context>
    <name>Joining</name>
    <message>
        <source>Join a clinic</source>
        <translation>Jiunge na kliniki</translation>
    </message>
    <message>
        <source>One-time passphrase</source>
        <translation>Msimbo wa mara moja</translation>
    </message>
    <message>
        <source>Name of this laptop</source>
        <translation>Jina la kompyuta hii</translation>
    </message>
    <message>
        <source>The clinic showed the passphrase when it prepared this stick.</source>
        <translation>Kliniki ilionyesha msimbo ilipoandaa USB hii.</translation>
    </message>
    <message>
        <source>The records here are kept, and go to the clinic. The clinic's accounts, settings and recovery sheet take the place of this laptop's.</source>
        <translation>Rekodi zilizo hapa zitabaki, na zitaenda kliniki. Akaunti, mipangilio na karatasi ya dharura ya kliniki zitachukua nafasi ya za kompyuta hii.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Jiunge</translation>
    </message>
</context>
<context>
    <name>LabPage</name>
    <message>
        <source>Invented case</source>
        <translation>Kisa cha kubuni</translation>
    </message>
    <message>
        <source>Save in the lesson</source>
        <translation>Hifadhi katika somo</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Linganisha</translation>
    </message>
    <message>
        <source>The case in the lab has changes that are not saved.</source>
        <translation>Kisa kilicho maabara kina mabadiliko ambayo hayajahifadhiwa.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Futa</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Majibu</translation>
    </message>
    <message>
        <source>Signals</source>
        <translation>Viashiria</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>Uzito</translation>
    </message>
    <message>
        <source>Story</source>
        <translation>Simulizi</translation>
    </message>
    <message>
        <source>Not saved yet.</source>
        <translation>Bado haijahifadhiwa.</translation>
    </message>
    <message>
        <source>New case</source>
        <translation>Kisa kipya</translation>
    </message>
    <message>
        <source>Give it a title.</source>
        <translation>Kipe kichwa.</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Imehifadhiwa.</translation>
    </message>
    <message>
        <source>A lesson keeps no file name or tag. Leave out any name that is seen or heard.</source>
        <translation>Somo halihifadhi jina la faili wala taarifa zake. Ondoa jina lolote linaloonekana au kusikika.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Maliza</translation>
    </message>
</context>
<context>
    <name>LabResult</name>
    <message>
        <source>The combined score has not been tested on patients.</source>
        <translation>Alama ya jumla haijajaribiwa kwa wagonjwa.</translation>
    </message>
    <message>
        <source>Analysing…</source>
        <translation>Inachambua…</translation>
    </message>
</context>
<context>
    <name>LaptopList</name>
    <message>
        <source>Laptop</source>
        <translation>Kompyuta</translation>
    </message>
    <message>
        <source>Workers</source>
        <translation>Wahudumu</translation>
    </message>
    <message>
        <source>Last sync</source>
        <translation>Usawazishaji wa mwisho</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Saa</translation>
    </message>
    <message>
        <source>Screenings</source>
        <translation>Uchunguzi</translation>
    </message>
    <message>
        <source>No laptop is enrolled yet.</source>
        <translation>Bado hakuna kompyuta iliyosajiliwa.</translation>
    </message>
    <message>
        <source>Laptops</source>
        <translation>Kompyuta</translation>
    </message>
    <message>
        <source>Entries wait for an administrator to accept them. Open: {names}.</source>
        <translation>Maingizo yanasubiri msimamizi ayakubali. Fungua: {names}.</translation>
    </message>
    <message>
        <source>Name of the laptop</source>
        <translation>Jina la kompyuta</translation>
    </message>
    <message>
        <source>Enrol a laptop</source>
        <translation>Sajili kompyuta</translation>
    </message>
    <message>
        <source>Choose the stick</source>
        <translation>Chagua USB</translation>
    </message>
    <message>
        <source>Prepare a stick</source>
        <translation>Andaa USB</translation>
    </message>
    <message>
        <source>On {name}, open MultiSense, choose “Join a clinic” and type this passphrase. It is shown only now. Do not carry it with the stick.</source>
        <translation>Kwenye {name}, fungua MultiSense, chagua “Jiunge na kliniki” na uandike msimbo huu. Unaonyeshwa sasa tu. Usiubebe pamoja na USB.</translation>
    </message>
    <message>
        <source>The stick is ready</source>
        <translation>USB iko tayari</translation>
    </message>
    <message>
        <source>Retire</source>
        <translation>Ondoa kazini</translation>
    </message>
    <message>
        <source>See the entries that wait</source>
        <translation>Ona maingizo yanayosubiri</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Hifadhi</translation>
    </message>
    <message>
        <source>Heard from on {time}. Patients: {patients}. Entries on their way: {n}.</source>
        <translation>Habari za mwisho {time}. Wagonjwa: {patients}. Maingizo yaliyo njiani: {n}.</translation>
    </message>
    <message>
        <source>It still needs the earlier recovery sheet.</source>
        <translation>Bado inahitaji karatasi ya dharura ya awali.</translation>
    </message>
    <message>
        <source>Entries refused as forged: {n}.</source>
        <translation>Maingizo yaliyokataliwa kuwa ya kughushi: {n}.</translation>
    </message>
    <message>
        <source>For a laptop that is lost, stolen or out of use. It gets nothing more, and nothing from it is read. If it was stolen, give these workers new passwords: {workers}.</source>
        <translation>Kwa kompyuta iliyopotea, kuibiwa au isiyotumika. Haipati kitu tena, na hakuna kinachosomwa kutoka kwake. Kama iliibiwa, wape wahudumu hawa manenosiri mapya: {workers}.</translation>
    </message>
    <message>
        <source>A field laptop may not make these entries. Accept them only if you know that they are true, as from before it joined. They come when the stick has been there and back.</source>
        <translation>Kompyuta ya vijijini hairuhusiwi kufanya maingizo haya. Yakubali tu ukijua ni ya kweli, kama ya kabla haijajiunga. Yatafika USB ikienda na kurudi.</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Kubali</translation>
    </message>
</context>
<context>
    <name>LastCheck</name>
    <message>
        <source>Do not wait</source>
        <translation>Usisubiri</translation>
    </message>
    <message>
        <source>Why is the record being corrected?</source>
        <translation>Kwa nini taarifa inarekebishwa?</translation>
    </message>
    <message>
        <source>Still analysing: {signals}.</source>
        <translation>Bado inachambua: {signals}.</translation>
    </message>
    <message>
        <source>Check again: the account and the answers differ.</source>
        <translation>Kagua tena: maelezo na majibu yanatofautiana.</translation>
    </message>
    <message>
        <source>The visit is not saved yet. {cause}</source>
        <translation>Hudhurio bado halijahifadhiwa. {cause}</translation>
    </message>
</context>
<context>
    <name>LessonMenu</name>
    <message>
        <source>Lesson</source>
        <translation>Somo</translation>
    </message>
</context>
<context>
    <name>LessonsPage</name>
    <message>
        <source>Invented case</source>
        <translation>Kisa cha kubuni</translation>
    </message>
    <message>
        <source>Ask about</source>
        <translation>Uliza kuhusu</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Somo</translation>
    </message>
    <message>
        <source>This lesson has no case yet.</source>
        <translation>Somo hili bado halina kisa.</translation>
    </message>
    <message>
        <source>Show in the lab</source>
        <translation>Onyesha maabarani</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Sogeza juu</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Sogeza chini</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Ondoa</translation>
    </message>
    <message>
        <source>Delete the lesson</source>
        <translation>Futa somo</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Badili jina</translation>
    </message>
    <message>
        <source>New lesson</source>
        <translation>Somo jipya</translation>
    </message>
    <message>
        <source>From a USB stick</source>
        <translation>Kutoka kwenye USB</translation>
    </message>
    <message>
        <source>Copy to a USB stick</source>
        <translation>Nakili kwenye USB</translation>
    </message>
    <message>
        <source>New case</source>
        <translation>Kisa kipya</translation>
    </message>
    <message>
        <source>In use: {name}</source>
        <translation>Unaotumika: {name}</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Kichwa</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Hifadhi</translation>
    </message>
    <message>
        <source>Written to {path}</source>
        <translation>Imehifadhiwa kwenye {path}</translation>
    </message>
</context>
<context>
    <name>LookPicker</name>
    <message>
        <source>Language</source>
        <translation>Lugha</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Angavu</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Giza</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Mwonekano</translation>
    </message>
</context>
<context>
    <name>LungEvidence</name>
    <message>
        <source>Not used</source>
        <translation>Haijatumika</translation>
    </message>
    <message>
        <source>Tier {tier}: lead {lead}, {needed} needed</source>
        <translation>Hatua {tier}: tofauti {lead}, inahitajika {needed}</translation>
    </message>
    <message>
        <source>Reports on similar recordings of other people</source>
        <translation>Ripoti za rekodi zinazofanana za watu wengine</translation>
    </message>
    <message>
        <source>Decided at tier L: the sound clearly matched one answer.</source>
        <translation>Imeamuliwa hatua L: sauti ililingana wazi na jibu moja.</translation>
    </message>
    <message>
        <source>Decided at tier M: the match was close, so the sound's features decided.</source>
        <translation>Imeamuliwa hatua M: tofauti ilikuwa ndogo, hivyo sifa za sauti ziliamua.</translation>
    </message>
    <message>
        <source>Decided at tier H: still close, so {model} weighed similar recordings.</source>
        <translation>Imeamuliwa hatua H: tofauti bado ilikuwa ndogo, hivyo {model} ilipima rekodi zinazofanana.</translation>
    </message>
    <message>
        <source>Decided at tier H: still close, so similar recordings voted.</source>
        <translation>Imeamuliwa hatua H: tofauti bado ilikuwa ndogo, hivyo wingi wa rekodi zinazofanana uliamua.</translation>
    </message>
</context>
<context>
    <name>LungPanel</name>
    <message>
        <source>Choose a chest site. Hold the stethoscope still on bare skin for 15 seconds.</source>
        <translation>Chagua sehemu ya kifua. Shikilia stethoskopu bila kutikisika kwenye ngozi wazi kwa sekunde 15.</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Something went wrong ({cause}). The visit is kept. Try again; if it happens again, close MultiSense, open it and continue the visit from the home page.</source>
        <translation>Hitilafu imetokea ({cause}). Hudhurio halijapotea. Jaribu tena; ikijirudia, funga MultiSense, ifungue tena na uendelee na hudhurio kutoka ukurasa wa Mwanzo.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Funga</translation>
    </message>
</context>
<context>
    <name>MarksPage</name>
    <message>
        <source>There are no marks yet.</source>
        <translation>Bado hakuna maksi.</translation>
    </message>
    <message>
        <source>Gather from a USB stick</source>
        <translation>Kusanya kutoka USB</translation>
    </message>
    <message>
        <source>Copy to a USB stick</source>
        <translation>Nakili kwenye USB</translation>
    </message>
    <message>
        <source>Delete the marks</source>
        <translation>Futa maksi</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Chapisha</translation>
    </message>
    <message>
        <source>New results: {count}</source>
        <translation>Matokeo mapya: {count}</translation>
    </message>
    <message>
        <source>Written to {path}</source>
        <translation>Imehifadhiwa kwenye {path}</translation>
    </message>
    <message>
        <source>Every trainee's marks on this laptop will be deleted.</source>
        <translation>Maksi za wanafunzi wote kwenye kompyuta hii zitafutwa.</translation>
    </message>
</context>
<context>
    <name>Minute</name>
    <message>
        <source>Start the minute</source>
        <translation>Anza dakika</translation>
    </message>
    <message>
        <source>Seconds left: {seconds}</source>
        <translation>Sekunde zilizobaki: {seconds}</translation>
    </message>
</context>
<context>
    <name>ModelOffer</name>
    <message>
        <source>To turn speech into words, install {model} once: a download of {size} MB ({licence}). Until then you can type the account.</source>
        <translation>Ili kugeuza sauti kuwa maandishi, sakinisha {model} mara moja: upakuaji wa MB {size} ({licence}). Kwa sasa unaweza kuandika maelezo.</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Pakua</translation>
    </message>
    <message>
        <source>From a USB stick</source>
        <translation>Kutoka kwenye USB</translation>
    </message>
</context>
<context>
    <name>ModelsTab</name>
    <message>
        <source>From a USB stick</source>
        <translation>Kutoka kwenye USB</translation>
    </message>
    <message>
        <source>Use my own GGUF file</source>
        <translation>Tumia faili yangu ya GGUF</translation>
    </message>
    <message>
        <source>Use a server on this computer</source>
        <translation>Tumia seva ya kompyuta hii</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Anwani</translation>
    </message>
    <message>
        <source>llama-server or Ollama then writes the summary. Empty: no server.</source>
        <translation>Kisha llama-server au Ollama huandika muhtasari. Tupu: hakuna seva.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Hifadhi</translation>
    </message>
    <message>
        <source>Done.</source>
        <translation>Tayari.</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Kagua</translation>
    </message>
    <message>
        <source>Copy to a USB stick</source>
        <translation>Nakili kwenye USB</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Pakua</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Ondoa</translation>
    </message>
    <message>
        <source>Installed</source>
        <translation>Imesakinishwa</translation>
    </message>
    <message>
        <source>Not installed</source>
        <translation>Haijasakinishwa</translation>
    </message>
    <message>
        <source>download {size} MB</source>
        <translation>upakuaji wa MB {size}</translation>
    </message>
    <message>
        <source>It has to be downloaded or imported again before it can be used.</source>
        <translation>Itabidi ipakuliwe au iingizwe tena kabla ya kutumika.</translation>
    </message>
</context>
<context>
    <name>MonthMenus</name>
    <message>
        <source>Month</source>
        <translation>Mwezi</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Kalenda</translation>
    </message>
</context>
<context>
    <name>NumberTile</name>
    <message>
        <source>Second time</source>
        <translation>Mara ya pili</translation>
    </message>
</context>
<context>
    <name>OutcomeCard</name>
    <message>
        <source>Your result is right.</source>
        <translation>Matokeo yako ni sahihi.</translation>
    </message>
    <message>
        <source>Your result is wrong.</source>
        <translation>Matokeo yako si sahihi.</translation>
    </message>
    <message>
        <source>Your result is right, but only by luck.</source>
        <translation>Matokeo yako ni sahihi, lakini kwa bahati tu.</translation>
    </message>
</context>
<context>
    <name>PackJob</name>
    <message>
        <source>Progress</source>
        <translation>Maendeleo</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Ghairi</translation>
    </message>
    <message>
        <source>Model pack</source>
        <translation>Kifurushi cha modeli</translation>
    </message>
    <message>
        <source>I accept</source>
        <translation>Nakubali</translation>
    </message>
</context>
<context>
    <name>Panel</name>
    <message>
        <source>Choose a file</source>
        <translation>Chagua faili</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Ondoa</translation>
    </message>
    <message>
        <source>Analysing…</source>
        <translation>Inachambua…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Ghairi</translation>
    </message>
</context>
<context>
    <name>Password</name>
    <message>
        <source>New password</source>
        <translation>Nenosiri jipya</translation>
    </message>
    <message>
        <source>The password again</source>
        <translation>Rudia nenosiri</translation>
    </message>
    <message>
        <source>The two passwords differ.</source>
        <translation>Manenosiri hayafanani.</translation>
    </message>
</context>
<context>
    <name>Patient</name>
    <message>
        <source>No name</source>
        <translation>Bila jina</translation>
    </message>
    <message>
        <source>{name} (died)</source>
        <translation>{name} (amefariki)</translation>
    </message>
    <message>
        <source>last seen {date}</source>
        <translation>mara ya mwisho {date}</translation>
    </message>
    <message>
        <source>Edit the details</source>
        <translation>Hariri taarifa</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Hifadhi</translation>
    </message>
</context>
<context>
    <name>PatientPage</name>
    <message>
        <source>Date</source>
        <translation>Tarehe</translation>
    </message>
    <message>
        <source>Band</source>
        <translation>Kiwango</translation>
    </message>
    <message>
        <source>Breaths</source>
        <translation>Pumzi</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Hatima</translation>
    </message>
    <message>
        <source>Visits</source>
        <translation>Mahudhurio</translation>
    </message>
    <message>
        <source>Undo the merge</source>
        <translation>Tengua muunganisho</translation>
    </message>
    <message>
        <source>Each gets their own details and visits back. Check the visits made since the merge.</source>
        <translation>Kila mmoja anarudishiwa taarifa na mahudhurio yake. Kagua mahudhurio ya baada ya muunganisho.</translation>
    </message>
    <message>
        <source>This patient has died.</source>
        <translation>Mgonjwa huyu amefariki.</translation>
    </message>
    <message>
        <source>Merged with {name} by {who}, {date}.</source>
        <translation>Ameunganishwa na {name} na {who}, {date}.</translation>
    </message>
    <message>
        <source>Edit the details</source>
        <translation>Hariri taarifa</translation>
    </message>
    <message>
        <source>Entered in error</source>
        <translation>Imeingizwa kimakosa</translation>
    </message>
    <message>
        <source>Erase the patient</source>
        <translation>Futa mgonjwa</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Hatua</translation>
    </message>
    <message>
        <source>New visit</source>
        <translation>Hudhurio jipya</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Rudi</translation>
    </message>
    <message>
        <source>Every visit, film and recording of this patient is deleted for good, from the backups too. This cannot be undone.</source>
        <translation>Mahudhurio, picha za X-ray na rekodi zote za mgonjwa huyu zitafutwa kabisa, hata kwenye nakala za akiba. Huwezi kutengua.</translation>
    </message>
</context>
<context>
    <name>PatientStep</name>
    <message>
        <source>Name (optional)</source>
        <translation>Jina (si lazima)</translation>
    </message>
    <message>
        <source>Years</source>
        <translation>Miaka</translation>
    </message>
    <message>
        <source>Months</source>
        <translation>Miezi</translation>
    </message>
    <message>
        <source>Weeks</source>
        <translation>Wiki</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Siku</translation>
    </message>
    <message>
        <source>Or the date of birth</source>
        <translation>Au tarehe ya kuzaliwa</translation>
    </message>
    <message>
        <source>Caregiver</source>
        <translation>Mlezi</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>Simu</translation>
    </message>
    <message>
        <source>Village</source>
        <translation>Kijiji</translation>
    </message>
    <message>
        <source>Clinic number</source>
        <translation>Namba ya kliniki</translation>
    </message>
    <message>
        <source>Sex</source>
        <translation>Jinsia</translation>
    </message>
    <message>
        <source>Caregiver's language</source>
        <translation>Lugha ya mlezi</translation>
    </message>
    <message>
        <source>Not this patient</source>
        <translation>Si mgonjwa huyu</translation>
    </message>
    <message>
        <source>Seen here before? Choose the patient:</source>
        <translation>Amewahi kuja hapa? Chagua mgonjwa:</translation>
    </message>
    <message>
        <source>This patient has been seen before.</source>
        <translation>Mgonjwa huyu amewahi kuonwa.</translation>
    </message>
</context>
<context>
    <name>PeriodMenu</name>
    <message>
        <source>Period</source>
        <translation>Kipindi</translation>
    </message>
    <message>
        <source>All dates</source>
        <translation>Tarehe zote</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Leo</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>Siku 7 zilizopita</translation>
    </message>
    <message>
        <source>Last 4 weeks</source>
        <translation>Wiki 4 zilizopita</translation>
    </message>
    <message>
        <source>Last 12 weeks</source>
        <translation>Wiki 12 zilizopita</translation>
    </message>
    <message>
        <source>Last 52 weeks</source>
        <translation>Wiki 52 zilizopita</translation>
    </message>
</context>
<context>
    <name>PlaceMenus</name>
    <message>
        <source>Village</source>
        <translation>Kijiji</translation>
    </message>
    <message>
        <source>Worker</source>
        <translation>Mhudumu</translation>
    </message>
    <message>
        <source>All villages</source>
        <translation>Vijiji vyote</translation>
    </message>
    <message>
        <source>All workers</source>
        <translation>Wahudumu wote</translation>
    </message>
</context>
<context>
    <name>PolicyTab</name>
    <message>
        <source>Start from a preset</source>
        <translation>Anza na mpangilio uliopo</translation>
    </message>
    <message>
        <source>Treat chest indrawing here</source>
        <translation>Tibu kifua kubonyea ndani hapa</translation>
    </message>
    <message>
        <source>At 2 to 59 months and without a risk factor, as WHO allowed in 2024. Otherwise such a child is referred.</source>
        <translation>Kwa miezi 2 hadi 59 na bila hali hatarishi, kama WHO ilivyoruhusu mwaka 2024. Vinginevyo mtoto hupewa rufaa.</translation>
    </message>
    <message>
        <source>Saved profiles</source>
        <translation>Wasifu uliohifadhiwa</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Toleo</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Tarehe</translation>
    </message>
    <message>
        <source>The paper's weights are in use.</source>
        <translation>Uzito wa makala ya utafiti unatumika.</translation>
    </message>
    <message>
        <source>No weight can lower a band that a safety rule sets.</source>
        <translation>Hakuna uzito unaoweza kushusha kiwango kilichowekwa na kanuni ya usalama.</translation>
    </message>
    <message>
        <source>Preview and save</source>
        <translation>Tazama na uhifadhi</translation>
    </message>
    <message>
        <source>In use: {name}, version {version}</source>
        <translation>Unaotumika: {name}, toleo {version}</translation>
    </message>
    <message>
        <source>Name of the profile</source>
        <translation>Jina la wasifu</translation>
    </message>
    <message>
        <source>Use at this site</source>
        <translation>Tumia kituoni hapa</translation>
    </message>
    <message>
        <source>They stay as they are. The profile applies to new visits.</source>
        <translation>Unabaki ulivyo. Wasifu unatumika kwa mahudhurio mapya.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Hifadhi</translation>
    </message>
</context>
<context>
    <name>PracticePage</name>
    <message>
        <source>New visit</source>
        <translation>Hudhurio jipya</translation>
    </message>
    <message>
        <source>See an invented patient on the real screens. No record is stored.</source>
        <translation>Mhudumie mgonjwa wa kubuni kwenye skrini halisi. Hakuna rekodi inayohifadhiwa.</translation>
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
        <translation>Zoezi la hudhurio</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Maliza</translation>
    </message>
</context>
<context>
    <name>Projector</name>
    <message>
        <source>Space: next. Backspace: back. 1–5: answer. 0: minute. 9: sound. Esc: leave.</source>
        <translation>Space: endelea. Backspace: rudi. 1–5: jibu. 0: dakika. 9: sauti. Esc: toka.</translation>
    </message>
    <message>
        <source>{count} of {total}</source>
        <translation>{count} kati ya {total}</translation>
    </message>
</context>
<context>
    <name>ProtocolTab</name>
    <message>
        <source>Protocol</source>
        <translation>Mwongozo</translation>
    </message>
    <message>
        <source>Protocol chart</source>
        <translation>Chati ya mwongozo</translation>
    </message>
    <message>
        <source>Preview and use</source>
        <translation>Tazama na utumie</translation>
    </message>
    <message>
        <source>Import a file</source>
        <translation>Ingiza faili</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Chapisha</translation>
    </message>
    <message>
        <source>In use: {name}</source>
        <translation>Unaotumika: {name}</translation>
    </message>
    <message>
        <source>Checking the protocol…</source>
        <translation>Inakagua mwongozo…</translation>
    </message>
    <message>
        <source>Places where it is less cautious than the built-in protocol: {count}.</source>
        <translation>Sehemu zenye tahadhari ndogo kuliko mwongozo uliomo: {count}.</translation>
    </message>
    <message>
        <source>Use at this site</source>
        <translation>Tumia kituoni hapa</translation>
    </message>
    <message>
        <source>They stay as they are. The protocol applies to new visits.</source>
        <translation>Unabaki ulivyo. Mwongozo unatumika kwa mahudhurio mapya.</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>Utumie</translation>
    </message>
</context>
<context>
    <name>QuestionList</name>
    <message>
        <source>More questions</source>
        <translation>Maswali zaidi</translation>
    </message>
    <message>
        <source>None of the others</source>
        <translation>Hakuna kati ya zingine</translation>
    </message>
    <message>
        <source>None of these</source>
        <translation>Hakuna kati ya hizi</translation>
    </message>
</context>
<context>
    <name>QuizPage</name>
    <message>
        <source>Start the quiz</source>
        <translation>Anza jaribio</translation>
    </message>
    <message>
        <source>Analysing…</source>
        <translation>Inachambua…</translation>
    </message>
    <message>
        <source>This lesson has no case yet.</source>
        <translation>Somo hili bado halina kisa.</translation>
    </message>
    <message>
        <source>{count} of {total}</source>
        <translation>{count} kati ya {total}</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Endelea</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Simamisha</translation>
    </message>
    <message>
        <source>Correct answers: {right} of {total}.</source>
        <translation>Majibu sahihi: {right} kati ya {total}.</translation>
    </message>
</context>
<context>
    <name>RecordActions</name>
    <message>
        <source>What you did instead</source>
        <translation>Ulichofanya badala yake</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Sababu</translation>
    </message>
    <message>
        <source>I disagree with the advice</source>
        <translation>Sikubaliani na ushauri</translation>
    </message>
    <message>
        <source>Message to the worker</source>
        <translation>Ujumbe kwa mhudumu</translation>
    </message>
    <message>
        <source>What is to be done instead</source>
        <translation>Kifanyike nini badala yake</translation>
    </message>
    <message>
        <source>Did the patient get there?</source>
        <translation>Je, mgonjwa alifika?</translation>
    </message>
    <message>
        <source>Why, or a note</source>
        <translation>Sababu, au maelezo</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Maoni</translation>
    </message>
    <message>
        <source>Agree with the advice</source>
        <translation>Kubaliana na ushauri</translation>
    </message>
    <message>
        <source>Disagree with the advice</source>
        <translation>Pinga ushauri</translation>
    </message>
    <message>
        <source>Confirmed diagnosis</source>
        <translation>Utambuzi uliothibitishwa</translation>
    </message>
    <message>
        <source>ICD-10 code (optional)</source>
        <translation>Msimbo wa ICD-10 (si lazima)</translation>
    </message>
    <message>
        <source>Record the outcome</source>
        <translation>Andika hatima</translation>
    </message>
    <message>
        <source>Date of the visit</source>
        <translation>Tarehe ya hudhurio</translation>
    </message>
    <message>
        <source>Correct the date</source>
        <translation>Rekebisha tarehe</translation>
    </message>
    <message>
        <source>The screening is kept, but leaves every list and count.</source>
        <translation>Uchunguzi unahifadhiwa, lakini unaondolewa kwenye orodha na hesabu zote.</translation>
    </message>
    <message>
        <source>Entered in error</source>
        <translation>Imeingizwa kimakosa</translation>
    </message>
    <message>
        <source>Close the follow-up without a visit</source>
        <translation>Funga ufuatiliaji bila hudhurio</translation>
    </message>
    <message>
        <source>Delete the recordings</source>
        <translation>Futa rekodi za sauti</translation>
    </message>
    <message>
        <source>The recordings are deleted for good. The result stays.</source>
        <translation>Rekodi za sauti zitafutwa kabisa. Matokeo yanabaki.</translation>
    </message>
    <message>
        <source>Score again</source>
        <translation>Kokotoa alama upya</translation>
    </message>
    <message>
        <source>By today's weights and rules the band is {band}. The first result stays.</source>
        <translation>Kwa uzito na kanuni za leo, kiwango ni {band}. Matokeo ya kwanza yanabaki.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Hifadhi</translation>
    </message>
</context>
<context>
    <name>RecordList</name>
    <message>
        <source>To review</source>
        <translation>Za kuhakiki</translation>
    </message>
    <message>
        <source>Screenings</source>
        <translation>Uchunguzi</translation>
    </message>
    <message>
        <source>Band</source>
        <translation>Kiwango</translation>
    </message>
    <message>
        <source>Patient</source>
        <translation>Mgonjwa</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Umri</translation>
    </message>
    <message>
        <source>Village</source>
        <translation>Kijiji</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Tarehe</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Hatua</translation>
    </message>
    <message>
        <source>Name, number or code</source>
        <translation>Jina, namba au msimbo</translation>
    </message>
    <message>
        <source>Entered in error</source>
        <translation>Imeingizwa kimakosa</translation>
    </message>
    <message>
        <source>Worker</source>
        <translation>Mhudumu</translation>
    </message>
    <message>
        <source>Nothing is waiting for review.</source>
        <translation>Hakuna kinachosubiri kuhakikiwa.</translation>
    </message>
    <message>
        <source>No screening matches. Finished visits appear here.</source>
        <translation>Hakuna uchunguzi unaolingana. Mahudhurio yaliyokamilika huonekana hapa.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Tafuta</translation>
    </message>
    <message>
        <source>All bands</source>
        <translation>Viwango vyote</translation>
    </message>
    <message>
        <source>Found: {count}</source>
        <translation>Idadi: {count}</translation>
    </message>
</context>
<context>
    <name>RecordNotices</name>
    <message>
        <source>Undo</source>
        <translation>Tengua</translation>
    </message>
    <message>
        <source>This patient has died.</source>
        <translation>Mgonjwa huyu amefariki.</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Chagua</translation>
    </message>
    <message>
        <source>The date of this visit cannot be right.</source>
        <translation>Tarehe ya hudhurio hili haiwezi kuwa sahihi.</translation>
    </message>
    <message>
        <source>Correct the date</source>
        <translation>Rekebisha tarehe</translation>
    </message>
    <message>
        <source>I have read it</source>
        <translation>Nimeusoma</translation>
    </message>
    <message>
        <source>Record the answer</source>
        <translation>Andika jibu</translation>
    </message>
    <message>
        <source>Did the patient get there?</source>
        <translation>Je, mgonjwa alifika?</translation>
    </message>
    <message>
        <source>Follow-up visit</source>
        <translation>Hudhurio la ufuatiliaji</translation>
    </message>
    <message>
        <source>A check is due on {date}.</source>
        <translation>Ufuatiliaji unatakiwa tarehe {date}.</translation>
    </message>
</context>
<context>
    <name>RecordPage</name>
    <message>
        <source>Result</source>
        <translation>Matokeo</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Taarifa zaidi</translation>
    </message>
    <message>
        <source>Writing a fuller summary…</source>
        <translation>Inaandika muhtasari kamili zaidi…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Ghairi</translation>
    </message>
    <message>
        <source>Agree</source>
        <translation>Kubali</translation>
    </message>
    <message>
        <source>Disagree</source>
        <translation>Pinga</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Hatima</translation>
    </message>
    <message>
        <source>I disagree</source>
        <translation>Sikubaliani</translation>
    </message>
    <message>
        <source>Follow-up visit</source>
        <translation>Hudhurio la ufuatiliaji</translation>
    </message>
    <message>
        <source>All visits of this patient</source>
        <translation>Mahudhurio yote ya mgonjwa huyu</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>Ushauri</translation>
    </message>
    <message>
        <source>Chosen by {who}. The advice was: {advice}.</source>
        <translation>Imechaguliwa na {who}. Ushauri ulikuwa: {advice}.</translation>
    </message>
    <message>
        <source>Edit the details</source>
        <translation>Hariri taarifa</translation>
    </message>
    <message>
        <source>Record the answer</source>
        <translation>Andika jibu</translation>
    </message>
    <message>
        <source>Agree, with a message</source>
        <translation>Kubali, na ujumbe</translation>
    </message>
    <message>
        <source>Correct the record</source>
        <translation>Rekebisha taarifa</translation>
    </message>
    <message>
        <source>Correct the date</source>
        <translation>Rekebisha tarehe</translation>
    </message>
    <message>
        <source>Score again</source>
        <translation>Kokotoa alama upya</translation>
    </message>
    <message>
        <source>Close the follow-up without a visit</source>
        <translation>Funga ufuatiliaji bila hudhurio</translation>
    </message>
    <message>
        <source>Delete the recordings</source>
        <translation>Futa rekodi za sauti</translation>
    </message>
    <message>
        <source>Entered in error</source>
        <translation>Imeingizwa kimakosa</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Zaidi</translation>
    </message>
    <message>
        <source>Caregiver's language</source>
        <translation>Lugha ya mlezi</translation>
    </message>
    <message>
        <source>Referral note</source>
        <translation>Barua ya rufaa</translation>
    </message>
    <message>
        <source>Caregiver's sheet</source>
        <translation>Karatasi ya mlezi</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Imehifadhiwa.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Maliza</translation>
    </message>
    <message>
        <source>The page is ready.</source>
        <translation>Ukurasa uko tayari.</translation>
    </message>
</context>
<context>
    <name>RecordingBar</name>
    <message>
        <source>Start recording</source>
        <translation>Anza kurekodi</translation>
    </message>
    <message>
        <source>Microphone</source>
        <translation>Maikrofoni</translation>
    </message>
    <message>
        <source>Default microphone</source>
        <translation>Maikrofoni ya kawaida</translation>
    </message>
    <message>
        <source>Sound level</source>
        <translation>Ukubwa wa sauti</translation>
    </message>
    <message>
        <source>Record again</source>
        <translation>Rekodi tena</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Simamisha</translation>
    </message>
    <message>
        <source>Too loud. Move a little further from the microphone.</source>
        <translation>Sauti ni kubwa mno. Sogea mbali kidogo na maikrofoni.</translation>
    </message>
</context>
<context>
    <name>RecoveryKey</name>
    <message>
        <source>Print</source>
        <translation>Chapisha</translation>
    </message>
</context>
<context>
    <name>RegisterTab</name>
    <message>
        <source>Choose a file</source>
        <translation>Chagua faili</translation>
    </message>
    <message>
        <source>A spreadsheet with a row for each visit. You say what its columns are, and see the visits before they are saved. Importing it again adds nothing twice.</source>
        <translation>Lahajedwali lenye mstari kwa kila ziara. Unaeleza safu zake, na unaona ziara kabla hazijahifadhiwa. Kuliingiza tena hakuongezi chochote mara mbili.</translation>
    </message>
    <message>
        <source>Enter a paper register</source>
        <translation>Ingiza rejista ya karatasi</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Kiotomatiki</translation>
    </message>
    <message>
        <source>If the letters look wrong</source>
        <translation>Herufi zikionekana vibaya</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Chagua…</translation>
    </message>
    <message>
        <source>Do not read</source>
        <translation>Usisome</translation>
    </message>
    <message>
        <source>Dates are written as</source>
        <translation>Tarehe zimeandikwa</translation>
    </message>
    <message>
        <source>Check that the names are spelt with the right letters.</source>
        <translation>Hakikisha majina yana herufi sahihi.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Ghairi</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Hakiki</translation>
    </message>
    <message>
        <source>What does each column of {file} hold?</source>
        <translation>Kila safu ya {file} ina nini?</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Tarehe</translation>
    </message>
    <message>
        <source>Patient</source>
        <translation>Mgonjwa</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Umri</translation>
    </message>
    <message>
        <source>Village</source>
        <translation>Kijiji</translation>
    </message>
    <message>
        <source>Worker</source>
        <translation>Mhudumu</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Hatima</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Matokeo</translation>
    </message>
    <message>
        <source>New visits: {new}. Here already: {known}. With a fault, left out: {faulty}.</source>
        <translation>Mahudhurio mapya: {new}. Zipo tayari: {known}. Zenye kosa, zimeachwa: {faulty}.</translation>
    </message>
    <message>
        <source>New villages: {names}.</source>
        <translation>Vijiji vipya: {names}.</translation>
    </message>
    <message>
        <source>New workers: {names}.</source>
        <translation>Wahudumu wapya: {names}.</translation>
    </message>
    <message>
        <source>Close checks that were due over two weeks ago</source>
        <translation>Funga ukaguzi uliopita muda kwa zaidi ya wiki mbili</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Ingiza</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Rudi</translation>
    </message>
    <message>
        <source>Here already</source>
        <translation>Ipo tayari</translation>
    </message>
</context>
<context>
    <name>ReportTab</name>
    <message>
        <source>This month</source>
        <translation>Mwezi huu</translation>
    </message>
    <message>
        <source>The month before</source>
        <translation>Mwezi uliotangulia</translation>
    </message>
    <message>
        <source>Monthly report</source>
        <translation>Ripoti ya mwezi</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Hifadhi kama PDF</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Chapisha</translation>
    </message>
</context>
<context>
    <name>ResultView</name>
    <message>
        <source>Why</source>
        <translation>Sababu</translation>
    </message>
    <message>
        <source>What each signal adds</source>
        <translation>Mchango wa kila kiashiria</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Muhtasari</translation>
    </message>
    <message>
        <source>Score and summary</source>
        <translation>Alama na muhtasari</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>Cha kufanya</translation>
    </message>
    <message>
        <source>Written by {model} and checked against the evidence.</source>
        <translation>Umeandikwa na {model} na kulinganishwa na taarifa za hudhurio.</translation>
    </message>
    <message>
        <source>Model-translated and not reviewed.</source>
        <translation>Imetafsiriwa na modeli na haijahakikiwa.</translation>
    </message>
</context>
<context>
    <name>ReviewPage</name>
    <message>
        <source>Overview</source>
        <translation>Muhtasari</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Iliyotangulia</translation>
    </message>
    <message>
        <source>Left: {count}</source>
        <translation>Zimebaki: {count}</translation>
    </message>
    <message>
        <source>Agree</source>
        <translation>Kubali</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Rudi</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Ruka</translation>
    </message>
    <message>
        <source>Disagree</source>
        <translation>Pinga</translation>
    </message>
</context>
<context>
    <name>SettingsPage</name>
    <message>
        <source>General</source>
        <translation>Jumla</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>Mwongozo</translation>
    </message>
    <message>
        <source>Duplicates</source>
        <translation>Waliojirudia</translation>
    </message>
    <message>
        <source>Accounts</source>
        <translation>Akaunti</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modeli</translation>
    </message>
    <message>
        <source>Site policy</source>
        <translation>Sera ya kituo</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>Uthibitishaji</translation>
    </message>
    <message>
        <source>Audit trail</source>
        <translation>Kumbukumbu</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Mipangilio</translation>
    </message>
</context>
<context>
    <name>Share</name>
    <message>
        <source>Workers</source>
        <translation>Wahudumu</translation>
    </message>
    <message>
        <source>Villages (optional)</source>
        <translation>Vijiji (si lazima)</translation>
    </message>
    <message>
        <source>Send the model packs</source>
        <translation>Tuma vifurushi vya modeli</translation>
    </message>
    <message>
        <source>It gets the patients whom these workers have seen, and those of these villages.</source>
        <translation>Inapata wagonjwa walioonwa na wahudumu hawa, na wa vijiji hivi.</translation>
    </message>
</context>
<context>
    <name>SignTile</name>
    <message>
        <source>Yes</source>
        <translation>Ndiyo</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Hapana</translation>
    </message>
</context>
<context>
    <name>SignalsForm</name>
    <message>
        <source>Spoken account</source>
        <translation>Maelezo ya mdomo</translation>
    </message>
    <message>
        <source>Your own: {signal}</source>
        <translation>Faili lako: {signal}</translation>
    </message>
    <message>
        <source>Invented scores</source>
        <translation>Alama za kubuni</translation>
    </message>
    <message>
        <source>Your own films and recordings</source>
        <translation>Picha zako za X-ray na rekodi</translation>
    </message>
</context>
<context>
    <name>SiteModelsCard</name>
    <message>
        <source>Train: {signal}</source>
        <translation>Fundisha: {signal}</translation>
    </message>
    <message>
        <source>Trained on recordings kept with consent. A model can be used only if it passes the confounder audit.</source>
        <translation>Hufundishwa kwa rekodi zilizohifadhiwa kwa ridhaa. Modeli hutumika tu ikifaulu ukaguzi wa upendeleo.</translation>
    </message>
    <message>
        <source>This site's models</source>
        <translation>Modeli za kituo hiki</translation>
    </message>
    <message>
        <source>Ages in months: {ages}</source>
        <translation>Umri kwa miezi: {ages}</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>Inatumika</translation>
    </message>
    <message>
        <source>Use at this site</source>
        <translation>Tumia kituoni hapa</translation>
    </message>
    <message>
        <source>Stop using</source>
        <translation>Acha kutumia</translation>
    </message>
</context>
<context>
    <name>SiteSettings</name>
    <message>
        <source>Name of this clinic</source>
        <translation>Jina la kliniki hii</translation>
    </message>
    <message>
        <source>Usual hospital for referrals</source>
        <translation>Hospitali ya kawaida ya rufaa</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Karatasi</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Tarehe</translation>
    </message>
    <message>
        <source>This site</source>
        <translation>Kituo hiki</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Hifadhi</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Imehifadhiwa.</translation>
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
        <translation>Mchoro, si X-ray halisi.</translation>
    </message>
    <message>
        <source>Synthesised, not a recording.</source>
        <translation>Sauti ya kutengenezwa, si rekodi.</translation>
    </message>
    <message>
        <source>The score is invented.</source>
        <translation>Alama ni ya kubuni.</translation>
    </message>
    <message>
        <source>Not: {answer}</source>
        <translation>Si sahihi: {answer}</translation>
    </message>
</context>
<context>
    <name>SoundView</name>
    <message>
        <source>Spectrogram</source>
        <translation>Picha ya sauti</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Sikiliza</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Simamisha</translation>
    </message>
</context>
<context>
    <name>SpeechPanel</name>
    <message>
        <source>The words appear here. You can also type them.</source>
        <translation>Maneno yataonekana hapa. Unaweza pia kuyaandika.</translation>
    </message>
    <message>
        <source>Detect</source>
        <translation>Itambue yenyewe</translation>
    </message>
    <message>
        <source>Spoken language</source>
        <translation>Lugha inayozungumzwa</translation>
    </message>
    <message>
        <source>Type the account</source>
        <translation>Andika maelezo</translation>
    </message>
    <message>
        <source>Ask what is wrong and since when. Check the words afterwards.</source>
        <translation>Uliza tatizo ni nini na limeanza lini. Kisha kagua maneno.</translation>
    </message>
    <message>
        <source>Speech in {language} cannot be turned into words here, but typing is read.</source>
        <translation>Mazungumzo ya {language} hayawezi kugeuzwa kuwa maandishi hapa, lakini ukiandika yatasomwa.</translation>
    </message>
</context>
<context>
    <name>StepBar</name>
    <message>
        <source>Patient</source>
        <translation>Mgonjwa</translation>
    </message>
    <message>
        <source>Danger signs</source>
        <translation>Dalili za hatari</translation>
    </message>
    <message>
        <source>Follow-up</source>
        <translation>Ufuatiliaji</translation>
    </message>
    <message>
        <source>Symptoms</source>
        <translation>Dalili</translation>
    </message>
    <message>
        <source>Breathing</source>
        <translation>Upumuaji</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Matokeo</translation>
    </message>
</context>
<context>
    <name>StoryForm</name>
    <message>
        <source>Title</source>
        <translation>Kichwa</translation>
    </message>
    <message>
        <source>Story</source>
        <translation>Simulizi</translation>
    </message>
    <message>
        <source>Teaching point</source>
        <translation>Funzo</translation>
    </message>
    <message>
        <source>Ask about</source>
        <translation>Uliza kuhusu</translation>
    </message>
</context>
<context>
    <name>SupervisionPage</name>
    <message>
        <source>Last 12 months</source>
        <translation>Miezi 12 iliyopita</translation>
    </message>
    <message>
        <source>Last 12 weeks</source>
        <translation>Wiki 12 zilizopita</translation>
    </message>
    <message>
        <source>The 12 months before</source>
        <translation>Miezi 12 kabla yake</translation>
    </message>
    <message>
        <source>The 12 weeks before</source>
        <translation>Wiki 12 kabla yake</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Kipindi</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Chati</translation>
    </message>
    <message>
        <source>By date</source>
        <translation>Kwa tarehe</translation>
    </message>
    <message>
        <source>By village</source>
        <translation>Kwa kijiji</translation>
    </message>
    <message>
        <source>By worker</source>
        <translation>Kwa mhudumu</translation>
    </message>
    <message>
        <source>To look into</source>
        <translation>Ya kuchunguza</translation>
    </message>
    <message>
        <source>Supervision</source>
        <translation>Usimamizi</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Rekodi</translation>
    </message>
    <message>
        <source>No village and no breath counts stand out.</source>
        <translation>Hakuna kijiji wala hesabu za pumzi zisizo za kawaida.</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Tarehe</translation>
    </message>
    <message>
        <source>Village</source>
        <translation>Kijiji</translation>
    </message>
    <message>
        <source>Worker</source>
        <translation>Mhudumu</translation>
    </message>
    <message>
        <source>No screenings in this period.</source>
        <translation>Hakuna uchunguzi katika kipindi hiki.</translation>
    </message>
    <message>
        <source>Week of {day}</source>
        <translation>Wiki ya {day}</translation>
    </message>
    <message>
        <source>Not given</source>
        <translation>Hakijatajwa</translation>
    </message>
</context>
<context>
    <name>SyncTab</name>
    <message>
        <source>Another stick</source>
        <translation>USB nyingine</translation>
    </message>
    <message>
        <source>Sync</source>
        <translation>Sawazisha</translation>
    </message>
    <message>
        <source>Last sync: {time}.</source>
        <translation>Usawazishaji wa mwisho: {time}.</translation>
    </message>
    <message>
        <source>This is the laptop “{name}”</source>
        <translation>Hii ni kompyuta “{name}”</translation>
    </message>
    <message>
        <source>Newest from the clinic: {time}.</source>
        <translation>Ya karibuni kutoka kliniki: {time}.</translation>
    </message>
    <message>
        <source>Screenings that the clinic has not yet confirmed: {n}.</source>
        <translation>Uchunguzi ambao kliniki bado haijathibitisha kupokea: {n}.</translation>
    </message>
    <message>
        <source>This is the clinic's computer</source>
        <translation>Hii ni kompyuta ya kliniki</translation>
    </message>
    <message>
        <source>This computer does not sync</source>
        <translation>Kompyuta hii haisawazishi</translation>
    </message>
    <message>
        <source>An administrator can enrol laptops from it, or join it to a clinic.</source>
        <translation>Msimamizi anaweza kusajili kompyuta kutoka hapa, au kuiunganisha na kliniki.</translation>
    </message>
    <message>
        <source>Join a clinic</source>
        <translation>Jiunge na kliniki</translation>
    </message>
    <message>
        <source>Join again</source>
        <translation>Jiunge tena</translation>
    </message>
    <message>
        <source>Recovery sheet</source>
        <translation>Karatasi ya dharura</translation>
    </message>
    <message>
        <source>Change the key</source>
        <translation>Badilisha ufunguo</translation>
    </message>
    <message>
        <source>Enrol a laptop</source>
        <translation>Sajili kompyuta</translation>
    </message>
    <message>
        <source>Choose the stick</source>
        <translation>Chagua USB</translation>
    </message>
    <message>
        <source>You can take the stick out.</source>
        <translation>Unaweza kuchomoa USB.</translation>
    </message>
    <message>
        <source>If {name} wrote to this stick before it was lost, its records can be read.</source>
        <translation>Kama {name} iliandika kwenye USB hii kabla ya kupotea, rekodi zake zinaweza kusomwa.</translation>
    </message>
    <message>
        <source>Read them</source>
        <translation>Zisome</translation>
    </message>
    <message>
        <source>Do this if the recovery sheet was lost or seen, or after closing the account of somebody who may have copied the records. Passwords stay as they are. Each laptop changes its own key at its next sync.</source>
        <translation>Fanya hivi kama karatasi ya dharura imepotea au kuonwa, au baada ya kufunga akaunti ya mtu ambaye huenda alinakili rekodi. Manenosiri hayabadiliki. Kila kompyuta itabadilisha ufunguo wake katika usawazishaji ujao.</translation>
    </message>
    <message>
        <source>These need a new password: {names}.</source>
        <translation>Hawa wanahitaji nenosiri jipya: {names}.</translation>
    </message>
    <message>
        <source>Make a new backup. Keep the old sheet until every laptop has synced.</source>
        <translation>Weka nakala mpya. Tunza karatasi ya zamani hadi kila kompyuta isawazishe.</translation>
    </message>
</context>
<context>
    <name>TeachingRoom</name>
    <message>
        <source>Lessons</source>
        <translation>Masomo</translation>
    </message>
    <message>
        <source>Lab</source>
        <translation>Maabara</translation>
    </message>
    <message>
        <source>Counting</source>
        <translation>Kuhesabu</translation>
    </message>
    <message>
        <source>Quiz</source>
        <translation>Jaribio</translation>
    </message>
    <message>
        <source>Practice visit</source>
        <translation>Zoezi la hudhurio</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Maksi</translation>
    </message>
    <message>
        <source>Projector</source>
        <translation>Projekta</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Ondoka</translation>
    </message>
</context>
<context>
    <name>TraineeField</name>
    <message>
        <source>Your name</source>
        <translation>Jina lako</translation>
    </message>
    <message>
        <source>Your name, to keep your marks</source>
        <translation>Jina lako, kwa maksi zako</translation>
    </message>
</context>
<context>
    <name>Transcript</name>
    <message>
        <source>Transcript</source>
        <translation>Maneno yaliyosemwa</translation>
    </message>
</context>
<context>
    <name>TransferTab</name>
    <message>
        <source>Export a bundle</source>
        <translation>Toa kifurushi</translation>
    </message>
    <message>
        <source>Import a bundle</source>
        <translation>Ingiza kifurushi</translation>
    </message>
    <message>
        <source>Back up to a USB stick</source>
        <translation>Weka nakala kwenye USB</translation>
    </message>
    <message>
        <source>Between laptops</source>
        <translation>Kati ya kompyuta</translation>
    </message>
    <message>
        <source>An encrypted file for a USB stick. Importing it twice does no harm.</source>
        <translation>Faili iliyosimbwa kwa ajili ya USB. Kuiingiza mara mbili hakuna madhara.</translation>
    </message>
    <message>
        <source>Last automatic backup on this laptop: {time}. To restore one, lock the app.</source>
        <translation>Nakala ya mwisho ya kiotomatiki kwenye kompyuta hii: {time}. Ili kuirejesha, bonyeza Funga.</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>Nakala ya akiba</translation>
    </message>
    <message>
        <source>Line list</source>
        <translation>Orodha ya wagonjwa</translation>
    </message>
    <message>
        <source>De-identified, for research</source>
        <translation>Bila utambulisho, kwa utafiti</translation>
    </message>
    <message>
        <source>The line list and FHIR name patients and are not encrypted.</source>
        <translation>Orodha ya wagonjwa na FHIR zina majina ya wagonjwa na hazijasimbwa.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Toa</translation>
    </message>
    <message>
        <source>Reports</source>
        <translation>Ripoti</translation>
    </message>
    <message>
        <source>Whoever imports the bundle needs this password. Do not carry it with the stick.</source>
        <translation>Atakayeingiza kifurushi anahitaji nenosiri hili. Usilibebe pamoja na USB.</translation>
    </message>
    <message>
        <source>The bundle's password</source>
        <translation>Nenosiri la kifurushi</translation>
    </message>
    <message>
        <source>New screenings: {screenings}. Other additions: {additions}. Erasures: {erasures}.</source>
        <translation>Uchunguzi mpya: {screenings}. Nyongeza nyingine: {additions}. Vilivyofutwa: {erasures}.</translation>
    </message>
    <message>
        <source>Patients on whom the laptops differ: {n}. Home lists them.</source>
        <translation>Wagonjwa ambao kompyuta zinatofautiana kuwahusu: {n}. Wameorodheshwa Mwanzo.</translation>
    </message>
    <message>
        <source>Reviews, merges, erasures and entries in a laptop's name that were left out: {n}.</source>
        <translation>Uhakiki, miunganisho, ufutaji na maingizo kwa jina la kompyuta yaliyoachwa: {n}.</translation>
    </message>
    <message>
        <source>I know who made it: take its reviews and erasures too</source>
        <translation>Namjua aliyekiunda: pokea pia uhakiki na ufutaji wake</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Ingiza</translation>
    </message>
    <message>
        <source>Screenings exported: {count}.</source>
        <translation>Uchunguzi uliotolewa: {count}.</translation>
    </message>
    <message>
        <source>Written to {path}</source>
        <translation>Imehifadhiwa kwenye {path}</translation>
    </message>
</context>
<context>
    <name>ValidationTab</name>
    <message>
        <source>Sensitivity</source>
        <translation>Unyeti</translation>
    </message>
    <message>
        <source>Results at this site</source>
        <translation>Matokeo ya kituo hiki</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Pima</translation>
    </message>
    <message>
        <source>From the screenings whose outcome a reviewer has confirmed.</source>
        <translation>Kutokana na uchunguzi ambao mhakiki amethibitisha hatima yake.</translation>
    </message>
    <message>
        <source>Learnt weights</source>
        <translation>Uzito kutokana na data</translation>
    </message>
    <message>
        <source>Propose</source>
        <translation>Pendekeza</translation>
    </message>
    <message>
        <source>No weight can lower a band that a safety rule sets.</source>
        <translation>Hakuna uzito unaoweza kushusha kiwango kilichowekwa na kanuni ya usalama.</translation>
    </message>
    <message>
        <source>With pneumonia</source>
        <translation>Wenye nimonia</translation>
    </message>
    <message>
        <source>Without</source>
        <translation>Wasio nayo</translation>
    </message>
    <message>
        <source>Specificity</source>
        <translation>Umahususi</translation>
    </message>
    <message>
        <source>Confounder audit</source>
        <translation>Ukaguzi wa upendeleo</translation>
    </message>
    <message>
        <source>The combined score beats the best single signal, {signal}.</source>
        <translation>Alama ya jumla inashinda kiashiria bora kimoja, {signal}.</translation>
    </message>
    <message>
        <source>The combined score is not shown to beat the best single signal, {signal}.</source>
        <translation>Haijathibitika kuwa alama ya jumla inashinda kiashiria bora kimoja, {signal}.</translation>
    </message>
    <message>
        <source>{band} from</source>
        <translation>{band} kuanzia</translation>
    </message>
    <message>
        <source>Band shown, from {band}</source>
        <translation>Kiwango kilichoonyeshwa, kuanzia {band}</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>Wa sasa</translation>
    </message>
    <message>
        <source>Proposed</source>
        <translation>Pendekezo</translation>
    </message>
    <message>
        <source>The combined score alone cannot reach this sensitivity.</source>
        <translation>Alama ya jumla pekee haiwezi kufikia unyeti huu.</translation>
    </message>
    <message>
        <source>Measured on patients that the proposal did not see.</source>
        <translation>Imepimwa kwa wagonjwa ambao hawakutumika kuandaa pendekezo.</translation>
    </message>
    <message>
        <source>Review in Site policy</source>
        <translation>Kagua kwenye Sera ya kituo</translation>
    </message>
    <message>
        <source>AUROC: 0.5 is chance and 1 is perfect. In brackets: the 95% interval.</source>
        <translation>AUROC: 0.5 ni kubahatisha na 1 ni kamili. Kwenye mabano: wigo wa 95%.</translation>
    </message>
    <message>
        <source>Guideline</source>
        <translation>Mwongozo</translation>
    </message>
    <message>
        <source>Combined score</source>
        <translation>Alama ya jumla</translation>
    </message>
    <message>
        <source>Band shown</source>
        <translation>Kiwango kilichoonyeshwa</translation>
    </message>
</context>
<context>
    <name>Verdict</name>
    <message>
        <source>Not used</source>
        <translation>Haijatumika</translation>
    </message>
    <message>
        <source>Score {score}</source>
        <translation>Alama {score}</translation>
    </message>
    <message>
        <source>Score {score}, not used</source>
        <translation>Alama {score}, haijatumika</translation>
    </message>
</context>
<context>
    <name>VideoForm</name>
    <message>
        <source>Add a video</source>
        <translation>Ongeza video</translation>
    </message>
    <message>
        <source>Months</source>
        <translation>Miezi</translation>
    </message>
    <message>
        <source>True breaths a minute</source>
        <translation>Pumzi halisi kwa dakika</translation>
    </message>
    <message>
        <source>Indrawing</source>
        <translation>Kubonyea</translation>
    </message>
    <message>
        <source>Analysing…</source>
        <translation>Inachambua…</translation>
    </message>
    <message>
        <source>Only the pictures are kept. Use it only if the family has agreed.</source>
        <translation>Picha pekee ndizo huhifadhiwa. Itumie tu ikiwa familia imekubali.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Hifadhi</translation>
    </message>
</context>
<context>
    <name>VillagesTab</name>
    <message>
        <source>Village</source>
        <translation>Kijiji</translation>
    </message>
    <message>
        <source>Patients</source>
        <translation>Wagonjwa</translation>
    </message>
    <message>
        <source>Also typed</source>
        <translation>Pia kimeandikwa</translation>
    </message>
    <message>
        <source>Perhaps the same as</source>
        <translation>Huenda ni sawa na</translation>
    </message>
    <message>
        <source>Villages</source>
        <translation>Vijiji</translation>
    </message>
    <message>
        <source>No villages yet.</source>
        <translation>Hakuna vijiji bado.</translation>
    </message>
    <message>
        <source>Undo a change</source>
        <translation>Tengua badiliko</translation>
    </message>
    <message>
        <source>Choose a village to rename it or to merge it into another.</source>
        <translation>Chagua kijiji kubadilisha jina au kukiunganisha na kingine.</translation>
    </message>
    <message>
        <source>Add a village</source>
        <translation>Ongeza kijiji</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Jina</translation>
    </message>
    <message>
        <source>Another village's name merges the two. You can undo it later.</source>
        <translation>Jina la kijiji kingine huviunganisha viwili. Unaweza kutengua baadaye.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Hifadhi</translation>
    </message>
    <message>
        <source>In place of</source>
        <translation>Badala ya</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Tarehe</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Tengua</translation>
    </message>
</context>
<context>
    <name>VisitFlow</name>
    <message>
        <source>Finish and refer</source>
        <translation>Maliza na utoe rufaa</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Rudi</translation>
    </message>
    <message>
        <source>Save as incomplete</source>
        <translation>Hifadhi bila kukamilisha</translation>
    </message>
    <message>
        <source>Finish later</source>
        <translation>Maliza baadaye</translation>
    </message>
    <message>
        <source>Discard the visit</source>
        <translation>Futa hudhurio</translation>
    </message>
    <message>
        <source>Show the result</source>
        <translation>Onyesha matokeo</translation>
    </message>
    <message>
        <source>How to check</source>
        <translation>Jinsi ya kukagua</translation>
    </message>
    <message>
        <source>Emergency</source>
        <translation>Dharura</translation>
    </message>
    <message>
        <source>Recordings and X-ray</source>
        <translation>Rekodi na X-ray</translation>
    </message>
    <message>
        <source>This visit was begun on {date}, and is saved under that date. To see the patient again, start a new visit.</source>
        <translation>Hudhurio hili lilianza {date}, na linahifadhiwa kwa tarehe hiyo. Ili kumwona mgonjwa tena, anza hudhurio jipya.</translation>
    </message>
    <message>
        <source>Keys: Y yes, N no, X none of these, Enter next.</source>
        <translation>Vitufe: Y ndiyo, N hapana, X hakuna kati ya hizi, Enter endelea.</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Endelea</translation>
    </message>
    <message>
        <source>Give first aid now. Tick what you see.</source>
        <translation>Toa huduma ya kwanza sasa. Weka alama kwa unachoona.</translation>
    </message>
    <message>
        <source>Who is the patient? Only the age is needed.</source>
        <translation>Mgonjwa ni nani? Umri tu ndio unahitajika.</translation>
    </message>
    <message>
        <source>Tick each danger sign that is present.</source>
        <translation>Weka alama kwa kila dalili ya hatari iliyopo.</translation>
    </message>
    <message>
        <source>How has it gone since the last visit?</source>
        <translation>Hali imekuwaje tangu hudhurio lililopita?</translation>
    </message>
    <message>
        <source>Tick what the patient has.</source>
        <translation>Weka alama kwa dalili alizonazo mgonjwa.</translation>
    </message>
    <message>
        <source>Count the breaths. Add only the readings that you took.</source>
        <translation>Hesabu pumzi. Andika vipimo ulivyopima tu.</translation>
    </message>
    <message>
        <source>Before the result</source>
        <translation>Kabla ya matokeo</translation>
    </message>
    <message>
        <source>The visit is not saved yet. {cause}</source>
        <translation>Hudhurio bado halijahifadhiwa. {cause}</translation>
    </message>
    <message>
        <source>Its answers and recordings will be deleted.</source>
        <translation>Majibu na rekodi zake zitafutwa.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Futa</translation>
    </message>
</context>
<context>
    <name>VoiceCard</name>
    <message>
        <source>Which voice is the patient's?</source>
        <translation>Sauti ipi ni ya mgonjwa?</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Ya kwanza</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>Ya pili</translation>
    </message>
    <message>
        <source>Only one</source>
        <translation>Moja tu</translation>
    </message>
    <message>
        <source>Analysing…</source>
        <translation>Inachambua…</translation>
    </message>
</context>
<context>
    <name>VoicePath</name>
    <message>
        <source>Not a respiratory illness</source>
        <translation>Si ugonjwa wa njia ya hewa</translation>
    </message>
    <message>
        <source>Respiratory illness</source>
        <translation>Ugonjwa wa njia ya hewa</translation>
    </message>
    <message>
        <source>Chronic lung disease</source>
        <translation>Ugonjwa sugu wa mapafu</translation>
    </message>
    <message>
        <source>Acute illness</source>
        <translation>Ugonjwa wa ghafla</translation>
    </message>
    <message>
        <source>Not an infection</source>
        <translation>Si maambukizi</translation>
    </message>
    <message>
        <source>Infection</source>
        <translation>Maambukizi</translation>
    </message>
    <message>
        <source>Upper airway</source>
        <translation>Njia ya juu ya hewa</translation>
    </message>
    <message>
        <source>Lower airway</source>
        <translation>Njia ya chini ya hewa</translation>
    </message>
    <message>
        <source>Bronchitis</source>
        <translation>Mkamba</translation>
    </message>
    <message>
        <source>Pneumonia</source>
        <translation>Nimonia</translation>
    </message>
    <message>
        <source>Not sinusitis</source>
        <translation>Si sinusaitisi</translation>
    </message>
    <message>
        <source>Sinusitis</source>
        <translation>Sinusaitisi</translation>
    </message>
    <message>
        <source>Another infection</source>
        <translation>Maambukizi mengine</translation>
    </message>
    <message>
        <source>Strep throat</source>
        <translation>Maambukizi ya koo ya strep</translation>
    </message>
    <message>
        <source>Influenza</source>
        <translation>Homa ya mafua</translation>
    </message>
    <message>
        <source>COVID-19</source>
        <translation>COVID-19</translation>
    </message>
    <message>
        <source>Bacterial, not viral</source>
        <translation>Bakteria, si virusi</translation>
    </message>
    <message>
        <source>What the voice resembles. This is not a diagnosis.</source>
        <translation>Kile ambacho sauti inafanana nacho. Huu si utambuzi wa ugonjwa.</translation>
    </message>
    <message>
        <source>{answer} (unproven here)</source>
        <translation>{answer} (haijathibitishwa hapa)</translation>
    </message>
</context>
<context>
    <name>WeightEditor</name>
    <message>
        <source>{band} from</source>
        <translation>{band} kuanzia</translation>
    </message>
</context>
<context>
    <name>WeightsForm</name>
    <message>
        <source>Use at this site</source>
        <translation>Tumia kituoni hapa</translation>
    </message>
</context>
<context>
    <name>Workspace</name>
    <message>
        <source>Home</source>
        <translation>Mwanzo</translation>
    </message>
    <message>
        <source>Screenings</source>
        <translation>Uchunguzi</translation>
    </message>
    <message>
        <source>To review</source>
        <translation>Za kuhakiki</translation>
    </message>
    <message>
        <source>Supervision</source>
        <translation>Usimamizi</translation>
    </message>
    <message>
        <source>Clinic</source>
        <translation>Kliniki</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Mipangilio</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Mafunzo</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Funga</translation>
    </message>
</context>
<context>
    <name>XrayPanel</name>
    <message>
        <source>Drop a frontal chest X-ray here</source>
        <translation>Dondosha hapa picha ya X-ray ya kifua ya mbele</translation>
    </message>
    <message>
        <source>DICOM, JPEG, PNG, TIFF or a phone photo of the film</source>
        <translation>DICOM, JPEG, PNG, TIFF au picha ya simu ya filamu</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Zungusha</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>Geuza rangi</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>Kata</translation>
    </message>
    <message>
        <source>Hospital disc</source>
        <translation>Diski ya hospitali</translation>
    </message>
    <message>
        <source>It is this patient's film</source>
        <translation>Ni X-ray ya mgonjwa huyu</translation>
    </message>
    <message>
        <source>Drag a box around the film.</source>
        <translation>Chora kisanduku kuzunguka filamu.</translation>
    </message>
    <message>
        <source>The dashed box is what was scored.</source>
        <translation>Kisanduku cha vistari ndiyo sehemu iliyotathminiwa.</translation>
    </message>
    <message>
        <source>The file says: {what}</source>
        <translation>Faili linasema: {what}</translation>
    </message>
    <message>
        <source>Which film should be scored?</source>
        <translation>X-ray ipi itathminiwe?</translation>
    </message>
    <message>
        <source>Patient</source>
        <translation>Mgonjwa</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Tarehe</translation>
    </message>
    <message>
        <source>Film</source>
        <translation>X-ray</translation>
    </message>
</context>
<context>
    <name>_Side</name>
    <message>
        <source>Invented case</source>
        <translation>Kisa cha kubuni</translation>
    </message>
    <message>
        <source>The case in the lab</source>
        <translation>Kisa kilicho maabara</translation>
    </message>
    <message>
        <source>Chest X-ray</source>
        <translation>Picha ya X-ray ya kifua</translation>
    </message>
</context>
</TS>