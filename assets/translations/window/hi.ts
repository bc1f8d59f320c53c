<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="hi">
<context>
    <name>AccountNotes</name>
    <message>
        <source>Check again: the account and the answers differ.</source>
        <translation>फिर से जाँचें: विवरण और जवाब मेल नहीं खाते।</translation>
    </message>
    <message>
        <source>Add to the answers</source>
        <translation>जवाबों में जोड़ें</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>हाँ</translation>
    </message>
    <message>
        <source>The account may mean this. Ask:</source>
        <translation>विवरण का यह मतलब हो सकता है। पूछें:</translation>
    </message>
    <message>
        <source>No</source>
        <translation>नहीं</translation>
    </message>
    <message>
        <source>The account answers open questions: {signs}.</source>
        <translation>विवरण में बाकी सवालों के जवाब हैं: {signs}।</translation>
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
        <translation>नाम</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>भूमिका</translation>
    </message>
    <message>
        <source>May sign in</source>
        <translation>साइन इन की अनुमति</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>हाँ</translation>
    </message>
    <message>
        <source>No</source>
        <translation>नहीं</translation>
    </message>
    <message>
        <source>Accounts</source>
        <translation>खाते</translation>
    </message>
    <message>
        <source>Lock after this many idle minutes</source>
        <translation>इतने मिनट इस्तेमाल न होने पर लॉक करें</translation>
    </message>
    <message>
        <source>Add an account</source>
        <translation>खाता जोड़ें</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>सेव करें</translation>
    </message>
    <message>
        <source>Leave the password empty to keep it.</source>
        <translation>पासवर्ड न बदलना हो तो उसे खाली छोड़ दें।</translation>
    </message>
</context>
<context>
    <name>AnswersForm</name>
    <message>
        <source>Days</source>
        <translation>दिन</translation>
    </message>
    <message>
        <source>Months</source>
        <translation>महीने</translation>
    </message>
    <message>
        <source>Years</source>
        <translation>साल</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>उम्र</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>हाँ</translation>
    </message>
    <message>
        <source>No</source>
        <translation>नहीं</translation>
    </message>
</context>
<context>
    <name>AuditTab</name>
    <message>
        <source>When</source>
        <translation>कब</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>किसने</translation>
    </message>
    <message>
        <source>What</source>
        <translation>क्या</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>रिकॉर्ड</translation>
    </message>
    <message>
        <source>Audit trail</source>
        <translation>गतिविधि लॉग</translation>
    </message>
</context>
<context>
    <name>BreathCounter</name>
    <message>
        <source>Full minute</source>
        <translation>पूरा मिनट</translation>
    </message>
    <message>
        <source>Count again</source>
        <translation>फिर से गिनें</translation>
    </message>
    <message>
        <source>Given: start the timer</source>
        <translation>दे दिया: टाइमर शुरू करें</translation>
    </message>
    <message>
        <source>Fast for this age ({limit} or more).</source>
        <translation>इस उम्र के लिए तेज़ ({limit} या अधिक)।</translation>
    </message>
    <message>
        <source>Count again in {time}.</source>
        <translation>{time} बाद फिर से गिनें।</translation>
    </message>
    <message>
        <source>Start the minute</source>
        <translation>मिनट शुरू करें</translation>
    </message>
    <message>
        <source>Tap at each breath</source>
        <translation>हर साँस पर दबाएँ</translation>
    </message>
    <message>
        <source>Tap, or press the space bar, each time the chest rises.</source>
        <translation>हर बार छाती उठने पर बटन या स्पेस बार दबाएँ।</translation>
    </message>
    <message>
        <source>A quick count is not sure enough here: count a full minute.</source>
        <translation>यहाँ जल्दी की गिनती पक्की नहीं है: पूरा एक मिनट गिनें।</translation>
    </message>
    <message>
        <source>If no trial is possible, go on to the result.</source>
        <translation>दवा आज़माना संभव न हो तो नतीजे पर जाएँ।</translation>
    </message>
    <message>
        <source>Seconds left: {seconds}</source>
        <translation>बचे सेकंड: {seconds}</translation>
    </message>
    <message>
        <source>Type the number of breaths that you counted.</source>
        <translation>जितनी साँसें आपने गिनीं, वह संख्या लिखें।</translation>
    </message>
</context>
<context>
    <name>Checklist</name>
    <message>
        <source>Given</source>
        <translation>दिया</translation>
    </message>
</context>
<context>
    <name>ChildView</name>
    <message>
        <source>Breathing</source>
        <translation>साँस</translation>
    </message>
</context>
<context>
    <name>ChoiceTile</name>
    <message>
        <source>Yes</source>
        <translation>हाँ</translation>
    </message>
    <message>
        <source>No</source>
        <translation>नहीं</translation>
    </message>
</context>
<context>
    <name>ClinicPage</name>
    <message>
        <source>Clinic</source>
        <translation>क्लिनिक</translation>
    </message>
    <message>
        <source>Sync</source>
        <translation>सिंक</translation>
    </message>
    <message>
        <source>Register</source>
        <translation>रजिस्टर</translation>
    </message>
    <message>
        <source>Villages</source>
        <translation>गाँव</translation>
    </message>
    <message>
        <source>Monthly report</source>
        <translation>मासिक रिपोर्ट</translation>
    </message>
    <message>
        <source>Import and export</source>
        <translation>इंपोर्ट और एक्सपोर्ट</translation>
    </message>
</context>
<context>
    <name>Comparison</name>
    <message>
        <source>Done</source>
        <translation>हो गया</translation>
    </message>
</context>
<context>
    <name>Consent</name>
    <message>
        <source>May the recordings be kept?</source>
        <translation>क्या रिकॉर्डिंग रखी जा सकती हैं?</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>हाँ</translation>
    </message>
    <message>
        <source>No</source>
        <translation>नहीं</translation>
    </message>
    <message>
        <source>Ask the patient or caregiver. The words and scores are always kept.</source>
        <translation>मरीज़ या देखभाल करने वाले से पूछें। लिखे शब्द और स्कोर हमेशा रखे जाते हैं।</translation>
    </message>
</context>
<context>
    <name>ContributionChart</name>
    <message>
        <source>Contributions to the score</source>
        <translation>स्कोर में योगदान</translation>
    </message>
    <message>
        <source>not provided</source>
        <translation>नहीं दिया गया</translation>
    </message>
    <message>
        <source>not used</source>
        <translation>उपयोग नहीं हुआ</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>स्कोर</translation>
    </message>
</context>
<context>
    <name>CoughPanel</name>
    <message>
        <source>Ask for three coughs, an arm's length from the microphone.</source>
        <translation>माइक से एक हाथ की दूरी पर तीन बार खाँसने को कहें।</translation>
    </message>
</context>
<context>
    <name>Date</name>
    <message>
        <source>Today's date</source>
        <translation>आज की तारीख</translation>
    </message>
    <message>
        <source>What is the date today?</source>
        <translation>आज क्या तारीख है?</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>सेव करें</translation>
    </message>
    <message>
        <source>month/day/year</source>
        <translation>महीना/दिन/साल</translation>
    </message>
    <message>
        <source>day/month/year</source>
        <translation>दिन/महीना/साल</translation>
    </message>
</context>
<context>
    <name>DetailsTab</name>
    <message>
        <source>Answers</source>
        <translation>जवाब</translation>
    </message>
    <message>
        <source>History</source>
        <translation>इतिहास</translation>
    </message>
    <message>
        <source>Weights and versions</source>
        <translation>भार और संस्करण</translation>
    </message>
    <message>
        <source>No</source>
        <translation>नहीं</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>हाँ</translation>
    </message>
    <message>
        <source>Not assessed</source>
        <translation>जाँचा नहीं गया</translation>
    </message>
    <message>
        <source>Profile {name}, version {version}. Thresholds {moderate} and {high}.</source>
        <translation>प्रोफ़ाइल {name}, संस्करण {version}। सीमाएँ {moderate} और {high}।</translation>
    </message>
    <message>
        <source>Guideline version {guideline}. MultiSense {app}.</source>
        <translation>दिशानिर्देश संस्करण {guideline}। MultiSense {app}।</translation>
    </message>
    <message>
        <source>Screened: {band}, {action}.</source>
        <translation>जाँच हुई: {band}, {action}।</translation>
    </message>
</context>
<context>
    <name>Dhis2Tab</name>
    <message>
        <source>What is counted</source>
        <translation>क्या गिना जाता है</translation>
    </message>
    <message>
        <source>Data element</source>
        <translation>डेटा एलिमेंट</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>कुल</translation>
    </message>
    <message>
        <source>Identifiers</source>
        <translation>पहचानकर्ता</translation>
    </message>
    <message>
        <source>Add a count</source>
        <translation>गिनती जोड़ें</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>एक्सपोर्ट करें</translation>
    </message>
    <message>
        <source>Choose a line to change it, or its total to see the records.</source>
        <translation>बदलने के लिए पंक्ति चुनें, या रिकॉर्ड देखने के लिए उसका कुल।</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>कोड</translation>
    </message>
    <message>
        <source>Organisation unit</source>
        <translation>संगठन इकाई</translation>
    </message>
    <message>
        <source>Its identifier is</source>
        <translation>इसका पहचानकर्ता है</translation>
    </message>
    <message>
        <source>Data set (UID)</source>
        <translation>डेटा सेट (UID)</translation>
    </message>
    <message>
        <source>Data elements go by</source>
        <translation>डेटा एलिमेंट की पहचान</translation>
    </message>
    <message>
        <source>Ask the administrator of your DHIS2 server for these.</source>
        <translation>ये अपने DHIS2 सर्वर के व्यवस्थापक से पूछें।</translation>
    </message>
    <message>
        <source>Category option combination</source>
        <translation>श्रेणी विकल्प संयोजन</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>हटाएँ</translation>
    </message>
    <message>
        <source>Written to {path}</source>
        <translation>यहाँ सेव हुआ: {path}</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>सेव करें</translation>
    </message>
    <message>
        <source>Give the organisation unit under Identifiers.</source>
        <translation>पहचानकर्ता में संगठन इकाई लिखें।</translation>
    </message>
    <message>
        <source>Give the data set under Identifiers, or DHIS2 shows no report.</source>
        <translation>पहचानकर्ता में डेटा सेट लिखें, वरना DHIS2 में रिपोर्ट नहीं दिखेगी।</translation>
    </message>
</context>
<context>
    <name>DrillPage</name>
    <message>
        <source>Patient</source>
        <translation>मरीज़</translation>
    </message>
    <message>
        <source>Add a video</source>
        <translation>वीडियो जोड़ें</translation>
    </message>
    <message>
        <source>Synthesised, not a recording.</source>
        <translation>कृत्रिम आवाज़, रिकॉर्डिंग नहीं।</translation>
    </message>
    <message>
        <source>Age: {age}.</source>
        <translation>उम्र: {age}।</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>हाँ</translation>
    </message>
    <message>
        <source>No</source>
        <translation>नहीं</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>जाँचें</translation>
    </message>
    <message>
        <source>First count the breaths and look at the chest.</source>
        <translation>पहले साँसें गिनें और छाती देखें।</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>आगे</translation>
    </message>
    <message>
        <source>A drawn child</source>
        <translation>चित्र वाला बच्चा</translation>
    </message>
</context>
<context>
    <name>DuplicatesTab</name>
    <message>
        <source>Patient</source>
        <translation>मरीज़</translation>
    </message>
    <message>
        <source>May be the same as</source>
        <translation>शायद यही व्यक्ति</translation>
    </message>
    <message>
        <source>No patient seems to be registered twice.</source>
        <translation>कोई मरीज़ दो बार दर्ज नहीं लगता।</translation>
    </message>
    <message>
        <source>Duplicates</source>
        <translation>दोहरे नाम</translation>
    </message>
    <message>
        <source>Is this one person?</source>
        <translation>क्या यह एक ही व्यक्ति है?</translation>
    </message>
    <message>
        <source>Yes, keep A's details</source>
        <translation>हाँ, A का विवरण रखें</translation>
    </message>
    <message>
        <source>Yes, keep B's details</source>
        <translation>हाँ, B का विवरण रखें</translation>
    </message>
    <message>
        <source>These may be twins. Ask the caregiver.</source>
        <translation>ये जुड़वाँ हो सकते हैं। परिवार से पूछें।</translation>
    </message>
    <message>
        <source>A merge can be undone on the patient's page.</source>
        <translation>विलय को मरीज़ के पेज पर वापस लिया जा सकता है।</translation>
    </message>
    <message>
        <source>Visits</source>
        <translation>विज़िट</translation>
    </message>
    <message>
        <source>No, two people</source>
        <translation>नहीं, दो लोग हैं</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>सेव करें</translation>
    </message>
</context>
<context>
    <name>Entrance</name>
    <message>
        <source>Training, without an account</source>
        <translation>प्रशिक्षण, बिना खाते के</translation>
    </message>
    <message>
        <source>Pneumonia screening that works without a network.</source>
        <translation>निमोनिया की जाँच, जो बिना नेटवर्क के चलती है।</translation>
    </message>
    <message>
        <source>The records stay on this computer, encrypted.</source>
        <translation>रिकॉर्ड इसी कंप्यूटर पर एन्क्रिप्ट होकर रहते हैं।</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>आपका नाम</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>बैकअप वापस लाएँ</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>पासवर्ड</translation>
    </message>
    <message>
        <source>Forgot the password?</source>
        <translation>पासवर्ड भूल गए?</translation>
    </message>
    <message>
        <source>Sign in</source>
        <translation>साइन इन करें</translation>
    </message>
    <message>
        <source>Make the first account. It can add the others later.</source>
        <translation>पहला खाता बनाएँ। इससे बाद में दूसरे खाते जोड़े जा सकते हैं।</translation>
    </message>
    <message>
        <source>Join a clinic</source>
        <translation>क्लिनिक से जुड़ें</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>स्वागत है</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>खाता बनाएँ</translation>
    </message>
    <message>
        <source>I have kept the key</source>
        <translation>मैंने कुंजी सँभालकर रख ली है</translation>
    </message>
    <message>
        <source>Recovery key</source>
        <translation>रिकवरी कुंजी</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>शुरू करें</translation>
    </message>
    <message>
        <source>An administrator can give you a new password. Or use the printed key.</source>
        <translation>व्यवस्थापक आपको नया पासवर्ड दे सकता है। या छपी हुई कुंजी इस्तेमाल करें।</translation>
    </message>
    <message>
        <source>Choose the stick</source>
        <translation>पेन ड्राइव चुनें</translation>
    </message>
    <message>
        <source>Or the recovery key</source>
        <translation>या रिकवरी कुंजी</translation>
    </message>
    <message>
        <source>The records, accounts and passwords that are here now are kept.</source>
        <translation>यहाँ अभी मौजूद रिकॉर्ड, खाते और पासवर्ड बने रहेंगे।</translation>
    </message>
    <message>
        <source>The backup is restored.</source>
        <translation>बैकअप वापस आ गया है।</translation>
    </message>
    <message>
        <source>These were damaged, and are lost:</source>
        <translation>ये खराब थे और खो गए हैं:</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>वापस लाएँ</translation>
    </message>
</context>
<context>
    <name>EvidenceTab</name>
    <message>
        <source>No file was kept for this signal.</source>
        <translation>इस संकेत की कोई फ़ाइल नहीं रखी गई।</translation>
    </message>
</context>
<context>
    <name>FigureList</name>
    <message>
        <source>Breaths a minute</source>
        <translation>प्रति मिनट साँसें</translation>
    </message>
    <message>
        <source>No screenings in this period.</source>
        <translation>इस अवधि में कोई जाँच नहीं हुई।</translation>
    </message>
    <message>
        <source>Found: {count}</source>
        <translation>मिलीं: {count}</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>रिकॉर्ड</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>पीछे</translation>
    </message>
</context>
<context>
    <name>FilmPicture</name>
    <message>
        <source>Chest X-ray</source>
        <translation>छाती का एक्स-रे</translation>
    </message>
</context>
<context>
    <name>FilmView</name>
    <message>
        <source>Chest X-ray</source>
        <translation>छाती का एक्स-रे</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>हीट मैप</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>चमक</translation>
    </message>
    <message>
        <source>Contrast</source>
        <translation>कंट्रास्ट</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>बड़ा करें</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>छोटा करें</translation>
    </message>
</context>
<context>
    <name>FollowUp</name>
    <message>
        <source>Last visit, {date}</source>
        <translation>पिछली विज़िट, {date}</translation>
    </message>
    <message>
        <source>Given</source>
        <translation>दिया</translation>
    </message>
    <message>
        <source>Not recorded as given</source>
        <translation>दिया जाना दर्ज नहीं है</translation>
    </message>
</context>
<context>
    <name>Form</name>
    <message>
        <source>Cancel</source>
        <translation>रद्द करें</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>बंद करें</translation>
    </message>
</context>
<context>
    <name>GeneralTab</name>
    <message>
        <source>The translations are model-translated and not reviewed.</source>
        <translation>अनुवाद मॉडल ने किए हैं; उनकी समीक्षा नहीं हुई है।</translation>
    </message>
    <message>
        <source>Change my password</source>
        <translation>मेरा पासवर्ड बदलें</translation>
    </message>
    <message>
        <source>Language and appearance</source>
        <translation>भाषा और रंग-रूप</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>पासवर्ड</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>सेव करें</translation>
    </message>
</context>
<context>
    <name>Home</name>
    <message>
        <source>New visit</source>
        <translation>नई विज़िट</translation>
    </message>
    <message>
        <source>Hello, {name}</source>
        <translation>नमस्ते, {name}</translation>
    </message>
    <message>
        <source>Emergency</source>
        <translation>आपात स्थिति</translation>
    </message>
    <message>
        <source>To do</source>
        <translation>करना है</translation>
    </message>
    <message>
        <source>All of today's work</source>
        <translation>आज का सारा काम</translation>
    </message>
    <message>
        <source>Route list</source>
        <translation>दौरे की सूची</translation>
    </message>
    <message>
        <source>Give the date</source>
        <translation>तारीख बताएँ</translation>
    </message>
    <message>
        <source>Nobody is waiting. Referrals, messages and checks appear here.</source>
        <translation>कोई इंतज़ार में नहीं है। रेफ़रल, संदेश और जाँचें यहाँ दिखेंगी।</translation>
    </message>
    <message>
        <source>Show more</source>
        <translation>और दिखाएँ</translation>
    </message>
    <message>
        <source>Record the answer</source>
        <translation>जवाब दर्ज करें</translation>
    </message>
    <message>
        <source>I have read it</source>
        <translation>मैंने पढ़ लिया</translation>
    </message>
    <message>
        <source>Follow-up visit</source>
        <translation>फ़ॉलो-अप विज़िट</translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>पूरा करें</translation>
    </message>
    <message>
        <source>Correct the date</source>
        <translation>तारीख सुधारें</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>खोलें</translation>
    </message>
    <message>
        <source>Unfinished visit: {name}, {time}</source>
        <translation>अधूरी विज़िट: {name}, {time}</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>नाम नहीं</translation>
    </message>
    <message>
        <source>Bronchodilator given at {time}.</source>
        <translation>ब्रोंकोडाइलेटर {time} पर दिया गया।</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>जारी रखें</translation>
    </message>
</context>
<context>
    <name>Joining</name>
    <message>
        <source>Join a clinic</source>
        <translation>क्लिनिक से जुड़ें</translation>
    </message>
    <message>
        <source>One-time passphrase</source>
        <translation>एक बार का कोड</translation>
    </message>
    <message>
        <source>Name of this laptop</source>
        <translation>इस लैपटॉप का नाम</translation>
    </message>
    <message>
        <source>The clinic showed the passphrase when it prepared this stick.</source>
        <translation>यह पेन ड्राइव तैयार करते समय क्लिनिक में कोड दिखाया गया था।</translation>
    </message>
    <message>
        <source>The records here are kept, and go to the clinic. The clinic's accounts, settings and recovery sheet take the place of this laptop's.</source>
        <translation>यहाँ के रिकॉर्ड बने रहेंगे और क्लिनिक जाएँगे। इस लैपटॉप के खातों, सेटिंग और रिकवरी शीट की जगह क्लिनिक वाले ले लेंगे।</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>जुड़ें</translation>
    </message>
</context>
<context>
    <name>LabPage</name>
    <message>
        <source>Invented case</source>
        <translation>काल्पनिक मामला</translation>
    </message>
    <message>
        <source>Save in the lesson</source>
        <translation>पाठ में सहेजें</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>तुलना करें</translation>
    </message>
    <message>
        <source>The case in the lab has changes that are not saved.</source>
        <translation>लैब के मामले में बदलाव सहेजे नहीं गए हैं।</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>मिटाएँ</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>जवाब</translation>
    </message>
    <message>
        <source>Signals</source>
        <translation>संकेत</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>भार</translation>
    </message>
    <message>
        <source>Story</source>
        <translation>कहानी</translation>
    </message>
    <message>
        <source>Not saved yet.</source>
        <translation>अभी सहेजा नहीं गया।</translation>
    </message>
    <message>
        <source>New case</source>
        <translation>नया मामला</translation>
    </message>
    <message>
        <source>Give it a title.</source>
        <translation>इसे शीर्षक दें।</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>सेव हो गया।</translation>
    </message>
    <message>
        <source>A lesson keeps no file name or tag. Leave out any name that is seen or heard.</source>
        <translation>पाठ में फ़ाइल का नाम या टैग नहीं रहता। जो नाम दिखे या सुनाई दे, उसे हटा दें।</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>हो गया</translation>
    </message>
</context>
<context>
    <name>LabResult</name>
    <message>
        <source>The combined score has not been tested on patients.</source>
        <translation>कुल स्कोर मरीज़ों पर परखा नहीं गया है।</translation>
    </message>
    <message>
        <source>Analysing…</source>
        <translation>विश्लेषण जारी…</translation>
    </message>
</context>
<context>
    <name>LaptopList</name>
    <message>
        <source>Laptop</source>
        <translation>लैपटॉप</translation>
    </message>
    <message>
        <source>Workers</source>
        <translation>कार्यकर्ता</translation>
    </message>
    <message>
        <source>Last sync</source>
        <translation>पिछला सिंक</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>घड़ी</translation>
    </message>
    <message>
        <source>Screenings</source>
        <translation>जाँचें</translation>
    </message>
    <message>
        <source>No laptop is enrolled yet.</source>
        <translation>अभी कोई लैपटॉप दर्ज नहीं है।</translation>
    </message>
    <message>
        <source>Laptops</source>
        <translation>लैपटॉप</translation>
    </message>
    <message>
        <source>Entries wait for an administrator to accept them. Open: {names}.</source>
        <translation>कुछ प्रविष्टियाँ व्यवस्थापक की स्वीकृति की प्रतीक्षा में हैं। खोलें: {names}।</translation>
    </message>
    <message>
        <source>Name of the laptop</source>
        <translation>लैपटॉप का नाम</translation>
    </message>
    <message>
        <source>Enrol a laptop</source>
        <translation>लैपटॉप दर्ज करें</translation>
    </message>
    <message>
        <source>Choose the stick</source>
        <translation>पेन ड्राइव चुनें</translation>
    </message>
    <message>
        <source>Prepare a stick</source>
        <translation>पेन ड्राइव तैयार करें</translation>
    </message>
    <message>
        <source>On {name}, open MultiSense, choose “Join a clinic” and type this passphrase. It is shown only now. Do not carry it with the stick.</source>
        <translation>{name} पर MultiSense खोलें, “क्लिनिक से जुड़ें” चुनें और यह कोड लिखें। यह केवल अभी दिखेगा। इसे पेन ड्राइव के साथ न ले जाएँ।</translation>
    </message>
    <message>
        <source>The stick is ready</source>
        <translation>पेन ड्राइव तैयार है</translation>
    </message>
    <message>
        <source>Retire</source>
        <translation>सेवा से हटाएँ</translation>
    </message>
    <message>
        <source>See the entries that wait</source>
        <translation>रुकी हुई प्रविष्टियाँ देखें</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>सेव करें</translation>
    </message>
    <message>
        <source>Heard from on {time}. Patients: {patients}. Entries on their way: {n}.</source>
        <translation>पिछली ख़बर {time} को। मरीज़: {patients}। रास्ते में प्रविष्टियाँ: {n}।</translation>
    </message>
    <message>
        <source>It still needs the earlier recovery sheet.</source>
        <translation>इसके लिए अभी पुरानी रिकवरी शीट चाहिए।</translation>
    </message>
    <message>
        <source>Entries refused as forged: {n}.</source>
        <translation>जाली मानकर अस्वीकार की गई प्रविष्टियाँ: {n}।</translation>
    </message>
    <message>
        <source>For a laptop that is lost, stolen or out of use. It gets nothing more, and nothing from it is read. If it was stolen, give these workers new passwords: {workers}.</source>
        <translation>खोए, चोरी हुए या बेकार पड़े लैपटॉप के लिए। उसे आगे कुछ नहीं मिलेगा, और उससे आया कुछ पढ़ा नहीं जाएगा। चोरी हुआ हो तो इन कार्यकर्ताओं को नए पासवर्ड दें: {workers}।</translation>
    </message>
    <message>
        <source>A field laptop may not make these entries. Accept them only if you know that they are true, as from before it joined. They come when the stick has been there and back.</source>
        <translation>फ़ील्ड लैपटॉप ये प्रविष्टियाँ नहीं कर सकता। इन्हें तभी स्वीकारें जब आप जानते हों कि ये सही हैं, जैसे जुड़ने से पहले की। पेन ड्राइव के वहाँ जाकर लौटने पर ये आएँगी।</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>स्वीकारें</translation>
    </message>
</context>
<context>
    <name>LastCheck</name>
    <message>
        <source>Do not wait</source>
        <translation>इंतज़ार न करें</translation>
    </message>
    <message>
        <source>Why is the record being corrected?</source>
        <translation>रिकॉर्ड क्यों सुधारा जा रहा है?</translation>
    </message>
    <message>
        <source>Still analysing: {signals}.</source>
        <translation>विश्लेषण जारी है: {signals}।</translation>
    </message>
    <message>
        <source>Check again: the account and the answers differ.</source>
        <translation>फिर से जाँचें: विवरण और जवाब मेल नहीं खाते।</translation>
    </message>
    <message>
        <source>The visit is not saved yet. {cause}</source>
        <translation>विज़िट अभी सेव नहीं हुई है। {cause}</translation>
    </message>
</context>
<context>
    <name>LessonMenu</name>
    <message>
        <source>Lesson</source>
        <translation>पाठ</translation>
    </message>
</context>
<context>
    <name>LessonsPage</name>
    <message>
        <source>Invented case</source>
        <translation>काल्पनिक मामला</translation>
    </message>
    <message>
        <source>Ask about</source>
        <translation>इस पर पूछें</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>पाठ</translation>
    </message>
    <message>
        <source>This lesson has no case yet.</source>
        <translation>इस पाठ में अभी कोई मामला नहीं है।</translation>
    </message>
    <message>
        <source>Show in the lab</source>
        <translation>लैब में दिखाएँ</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>ऊपर करें</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>नीचे करें</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>हटाएँ</translation>
    </message>
    <message>
        <source>Delete the lesson</source>
        <translation>पाठ मिटाएँ</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>नाम बदलें</translation>
    </message>
    <message>
        <source>New lesson</source>
        <translation>नया पाठ</translation>
    </message>
    <message>
        <source>From a USB stick</source>
        <translation>पेन ड्राइव से</translation>
    </message>
    <message>
        <source>Copy to a USB stick</source>
        <translation>पेन ड्राइव में कॉपी करें</translation>
    </message>
    <message>
        <source>New case</source>
        <translation>नया मामला</translation>
    </message>
    <message>
        <source>In use: {name}</source>
        <translation>लागू: {name}</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>शीर्षक</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>सेव करें</translation>
    </message>
    <message>
        <source>Written to {path}</source>
        <translation>यहाँ सेव हुआ: {path}</translation>
    </message>
</context>
<context>
    <name>LookPicker</name>
    <message>
        <source>Language</source>
        <translation>भाषा</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>हल्का</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>गहरा</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>रंग-रूप</translation>
    </message>
</context>
<context>
    <name>LungEvidence</name>
    <message>
        <source>Not used</source>
        <translation>उपयोग नहीं हुआ</translation>
    </message>
    <message>
        <source>Tier {tier}: lead {lead}, {needed} needed</source>
        <translation>चरण {tier}: बढ़त {lead}, ज़रूरी {needed}</translation>
    </message>
    <message>
        <source>Reports on similar recordings of other people</source>
        <translation>दूसरे लोगों की मिलती-जुलती रिकॉर्डिंग की रिपोर्ट</translation>
    </message>
    <message>
        <source>Decided at tier L: the sound clearly matched one answer.</source>
        <translation>चरण L पर तय हुआ: आवाज़ एक जवाब से साफ़ मेल खाती थी।</translation>
    </message>
    <message>
        <source>Decided at tier M: the match was close, so the sound's features decided.</source>
        <translation>चरण M पर तय हुआ: अंतर कम था, इसलिए आवाज़ की विशेषताओं से फ़ैसला हुआ।</translation>
    </message>
    <message>
        <source>Decided at tier H: still close, so {model} weighed similar recordings.</source>
        <translation>चरण H पर तय हुआ: अंतर अब भी कम था, इसलिए {model} ने मिलती-जुलती रिकॉर्डिंग परखीं।</translation>
    </message>
    <message>
        <source>Decided at tier H: still close, so similar recordings voted.</source>
        <translation>चरण H पर तय हुआ: अंतर अब भी कम था, इसलिए मिलती-जुलती रिकॉर्डिंग के बहुमत से फ़ैसला हुआ।</translation>
    </message>
</context>
<context>
    <name>LungPanel</name>
    <message>
        <source>Choose a chest site. Hold the stethoscope still on bare skin for 15 seconds.</source>
        <translation>छाती की एक जगह चुनें। स्टेथोस्कोप को खुली त्वचा पर 15 सेकंड स्थिर रखें।</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Something went wrong ({cause}). The visit is kept. Try again; if it happens again, close MultiSense, open it and continue the visit from the home page.</source>
        <translation>कुछ गड़बड़ हुई ({cause})। विज़िट सुरक्षित है। फिर कोशिश करें; दोबारा ऐसा हो तो MultiSense बंद करके खोलें और होम पेज से विज़िट जारी रखें।</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>बंद करें</translation>
    </message>
</context>
<context>
    <name>MarksPage</name>
    <message>
        <source>There are no marks yet.</source>
        <translation>अभी कोई अंक नहीं हैं।</translation>
    </message>
    <message>
        <source>Gather from a USB stick</source>
        <translation>USB से इकट्ठा करें</translation>
    </message>
    <message>
        <source>Copy to a USB stick</source>
        <translation>पेन ड्राइव में कॉपी करें</translation>
    </message>
    <message>
        <source>Delete the marks</source>
        <translation>अंक मिटाएँ</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>छापें</translation>
    </message>
    <message>
        <source>New results: {count}</source>
        <translation>नए नतीजे: {count}</translation>
    </message>
    <message>
        <source>Written to {path}</source>
        <translation>यहाँ सेव हुआ: {path}</translation>
    </message>
    <message>
        <source>Every trainee's marks on this laptop will be deleted.</source>
        <translation>इस लैपटॉप पर सभी प्रशिक्षुओं के अंक मिट जाएँगे।</translation>
    </message>
</context>
<context>
    <name>Minute</name>
    <message>
        <source>Start the minute</source>
        <translation>मिनट शुरू करें</translation>
    </message>
    <message>
        <source>Seconds left: {seconds}</source>
        <translation>बचे सेकंड: {seconds}</translation>
    </message>
</context>
<context>
    <name>ModelOffer</name>
    <message>
        <source>To turn speech into words, install {model} once: a download of {size} MB ({licence}). Until then you can type the account.</source>
        <translation>बोली को लिखित शब्दों में बदलने के लिए {model} एक बार इंस्टॉल करें: {size} MB का डाउनलोड ({licence})। तब तक आप विवरण टाइप कर सकते हैं।</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>डाउनलोड करें</translation>
    </message>
    <message>
        <source>From a USB stick</source>
        <translation>पेन ड्राइव से</translation>
    </message>
</context>
<context>
    <name>ModelsTab</name>
    <message>
        <source>From a USB stick</source>
        <translation>पेन ड्राइव से</translation>
    </message>
    <message>
        <source>Use my own GGUF file</source>
        <translation>अपनी GGUF फ़ाइल लगाएँ</translation>
    </message>
    <message>
        <source>Use a server on this computer</source>
        <translation>इसी कंप्यूटर का सर्वर लगाएँ</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>पता</translation>
    </message>
    <message>
        <source>llama-server or Ollama then writes the summary. Empty: no server.</source>
        <translation>तब llama-server या Ollama सारांश लिखता है। खाली: कोई सर्वर नहीं।</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>सेव करें</translation>
    </message>
    <message>
        <source>Done.</source>
        <translation>हो गया।</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>जाँचें</translation>
    </message>
    <message>
        <source>Copy to a USB stick</source>
        <translation>पेन ड्राइव में कॉपी करें</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>डाउनलोड करें</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>हटाएँ</translation>
    </message>
    <message>
        <source>Installed</source>
        <translation>इंस्टॉल है</translation>
    </message>
    <message>
        <source>Not installed</source>
        <translation>इंस्टॉल नहीं है</translation>
    </message>
    <message>
        <source>download {size} MB</source>
        <translation>डाउनलोड {size} MB</translation>
    </message>
    <message>
        <source>It has to be downloaded or imported again before it can be used.</source>
        <translation>इस्तेमाल से पहले इसे फिर से डाउनलोड या इंपोर्ट करना होगा।</translation>
    </message>
</context>
<context>
    <name>MonthMenus</name>
    <message>
        <source>Month</source>
        <translation>महीना</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>कैलेंडर</translation>
    </message>
</context>
<context>
    <name>NumberTile</name>
    <message>
        <source>Second time</source>
        <translation>दूसरी बार</translation>
    </message>
</context>
<context>
    <name>OutcomeCard</name>
    <message>
        <source>Your result is right.</source>
        <translation>आपका नतीजा सही है।</translation>
    </message>
    <message>
        <source>Your result is wrong.</source>
        <translation>आपका नतीजा गलत है।</translation>
    </message>
    <message>
        <source>Your result is right, but only by luck.</source>
        <translation>आपका नतीजा सही है, पर केवल संयोग से।</translation>
    </message>
</context>
<context>
    <name>PackJob</name>
    <message>
        <source>Progress</source>
        <translation>प्रगति</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>रद्द करें</translation>
    </message>
    <message>
        <source>Model pack</source>
        <translation>मॉडल पैक</translation>
    </message>
    <message>
        <source>I accept</source>
        <translation>मुझे स्वीकार है</translation>
    </message>
</context>
<context>
    <name>Panel</name>
    <message>
        <source>Choose a file</source>
        <translation>फ़ाइल चुनें</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>हटाएँ</translation>
    </message>
    <message>
        <source>Analysing…</source>
        <translation>विश्लेषण जारी…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>रद्द करें</translation>
    </message>
</context>
<context>
    <name>Password</name>
    <message>
        <source>New password</source>
        <translation>नया पासवर्ड</translation>
    </message>
    <message>
        <source>The password again</source>
        <translation>पासवर्ड दोबारा</translation>
    </message>
    <message>
        <source>The two passwords differ.</source>
        <translation>दोनों पासवर्ड अलग हैं।</translation>
    </message>
</context>
<context>
    <name>Patient</name>
    <message>
        <source>No name</source>
        <translation>नाम नहीं</translation>
    </message>
    <message>
        <source>{name} (died)</source>
        <translation>{name} (मृत)</translation>
    </message>
    <message>
        <source>last seen {date}</source>
        <translation>पिछली विज़िट {date}</translation>
    </message>
    <message>
        <source>Edit the details</source>
        <translation>जानकारी बदलें</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>सेव करें</translation>
    </message>
</context>
<context>
    <name>PatientPage</name>
    <message>
        <source>Date</source>
        <translation>तारीख</translation>
    </message>
    <message>
        <source>Band</source>
        <translation>श्रेणी</translation>
    </message>
    <message>
        <source>Breaths</source>
        <translation>साँसें</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>अंतिम परिणाम</translation>
    </message>
    <message>
        <source>Visits</source>
        <translation>विज़िट</translation>
    </message>
    <message>
        <source>Undo the merge</source>
        <translation>विलय वापस लें</translation>
    </message>
    <message>
        <source>Each gets their own details and visits back. Check the visits made since the merge.</source>
        <translation>दोनों को अपना विवरण और विज़िट वापस मिलेंगी। विलय के बाद की विज़िट जाँच लें।</translation>
    </message>
    <message>
        <source>This patient has died.</source>
        <translation>इस मरीज़ की मृत्यु हो चुकी है।</translation>
    </message>
    <message>
        <source>Merged with {name} by {who}, {date}.</source>
        <translation>{who} ने {date} को {name} के साथ विलय किया।</translation>
    </message>
    <message>
        <source>Edit the details</source>
        <translation>जानकारी बदलें</translation>
    </message>
    <message>
        <source>Entered in error</source>
        <translation>गलती से दर्ज</translation>
    </message>
    <message>
        <source>Erase the patient</source>
        <translation>मरीज़ का रिकॉर्ड मिटाएँ</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>कार्रवाई</translation>
    </message>
    <message>
        <source>New visit</source>
        <translation>नई विज़िट</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>पीछे</translation>
    </message>
    <message>
        <source>Every visit, film and recording of this patient is deleted for good, from the backups too. This cannot be undone.</source>
        <translation>इस मरीज़ की हर विज़िट, एक्स-रे और रिकॉर्डिंग हमेशा के लिए मिट जाएगी, बैकअप से भी। इसे वापस नहीं लाया जा सकता।</translation>
    </message>
</context>
<context>
    <name>PatientStep</name>
    <message>
        <source>Name (optional)</source>
        <translation>नाम (ज़रूरी नहीं)</translation>
    </message>
    <message>
        <source>Years</source>
        <translation>साल</translation>
    </message>
    <message>
        <source>Months</source>
        <translation>महीने</translation>
    </message>
    <message>
        <source>Weeks</source>
        <translation>हफ़्ते</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>दिन</translation>
    </message>
    <message>
        <source>Or the date of birth</source>
        <translation>या जन्म की तारीख</translation>
    </message>
    <message>
        <source>Caregiver</source>
        <translation>देखभाल करने वाला</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>फ़ोन</translation>
    </message>
    <message>
        <source>Village</source>
        <translation>गाँव</translation>
    </message>
    <message>
        <source>Clinic number</source>
        <translation>क्लिनिक नंबर</translation>
    </message>
    <message>
        <source>Sex</source>
        <translation>लिंग</translation>
    </message>
    <message>
        <source>Caregiver's language</source>
        <translation>देखभाल करने वाले की भाषा</translation>
    </message>
    <message>
        <source>Not this patient</source>
        <translation>यह मरीज़ नहीं</translation>
    </message>
    <message>
        <source>Seen here before? Choose the patient:</source>
        <translation>पहले आ चुके हैं? मरीज़ चुनें:</translation>
    </message>
    <message>
        <source>This patient has been seen before.</source>
        <translation>यह मरीज़ पहले आ चुका है।</translation>
    </message>
</context>
<context>
    <name>PeriodMenu</name>
    <message>
        <source>Period</source>
        <translation>अवधि</translation>
    </message>
    <message>
        <source>All dates</source>
        <translation>सभी तारीखें</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>आज</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>पिछले 7 दिन</translation>
    </message>
    <message>
        <source>Last 4 weeks</source>
        <translation>पिछले 4 हफ़्ते</translation>
    </message>
    <message>
        <source>Last 12 weeks</source>
        <translation>पिछले 12 हफ़्ते</translation>
    </message>
    <message>
        <source>Last 52 weeks</source>
        <translation>पिछले 52 हफ़्ते</translation>
    </message>
</context>
<context>
    <name>PlaceMenus</name>
    <message>
        <source>Village</source>
        <translation>गाँव</translation>
    </message>
    <message>
        <source>Worker</source>
        <translation>कार्यकर्ता</translation>
    </message>
    <message>
        <source>All villages</source>
        <translation>सभी गाँव</translation>
    </message>
    <message>
        <source>All workers</source>
        <translation>सभी कार्यकर्ता</translation>
    </message>
</context>
<context>
    <name>PolicyTab</name>
    <message>
        <source>Start from a preset</source>
        <translation>तैयार सेटिंग से शुरू करें</translation>
    </message>
    <message>
        <source>Treat chest indrawing here</source>
        <translation>छाती धँसने का इलाज यहीं करें</translation>
    </message>
    <message>
        <source>At 2 to 59 months and without a risk factor, as WHO allowed in 2024. Otherwise such a child is referred.</source>
        <translation>2 से 59 महीने की उम्र में और बिना जोखिम कारक के, जैसा WHO ने 2024 में अनुमति दी। वरना ऐसे बच्चे को रेफ़र किया जाता है।</translation>
    </message>
    <message>
        <source>Saved profiles</source>
        <translation>सेव की गई प्रोफ़ाइल</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>संस्करण</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>तारीख</translation>
    </message>
    <message>
        <source>The paper's weights are in use.</source>
        <translation>शोधपत्र के भार उपयोग में हैं।</translation>
    </message>
    <message>
        <source>No weight can lower a band that a safety rule sets.</source>
        <translation>सुरक्षा नियम से तय श्रेणी को कोई भार कम नहीं कर सकता।</translation>
    </message>
    <message>
        <source>Preview and save</source>
        <translation>देखें और सेव करें</translation>
    </message>
    <message>
        <source>In use: {name}, version {version}</source>
        <translation>उपयोग में: {name}, संस्करण {version}</translation>
    </message>
    <message>
        <source>Name of the profile</source>
        <translation>प्रोफ़ाइल का नाम</translation>
    </message>
    <message>
        <source>Use at this site</source>
        <translation>इस केंद्र में लागू करें</translation>
    </message>
    <message>
        <source>They stay as they are. The profile applies to new visits.</source>
        <translation>वे जैसी हैं वैसी रहेंगी। प्रोफ़ाइल नई विज़िट पर लागू होगी।</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>सेव करें</translation>
    </message>
</context>
<context>
    <name>PracticePage</name>
    <message>
        <source>New visit</source>
        <translation>नई विज़िट</translation>
    </message>
    <message>
        <source>See an invented patient on the real screens. No record is stored.</source>
        <translation>असली स्क्रीन पर काल्पनिक मरीज़ देखें। कोई रिकॉर्ड सहेजा नहीं जाता।</translation>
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
        <translation>अभ्यास विज़िट</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>हो गया</translation>
    </message>
</context>
<context>
    <name>Projector</name>
    <message>
        <source>Space: next. Backspace: back. 1–5: answer. 0: minute. 9: sound. Esc: leave.</source>
        <translation>स्पेस: आगे। बैकस्पेस: पीछे। 1–5: जवाब। 0: मिनट। 9: आवाज़। Esc: बाहर।</translation>
    </message>
    <message>
        <source>{count} of {total}</source>
        <translation>{total} में से {count}</translation>
    </message>
</context>
<context>
    <name>ProtocolTab</name>
    <message>
        <source>Protocol</source>
        <translation>प्रोटोकॉल</translation>
    </message>
    <message>
        <source>Protocol chart</source>
        <translation>प्रोटोकॉल चार्ट</translation>
    </message>
    <message>
        <source>Preview and use</source>
        <translation>देखें और लागू करें</translation>
    </message>
    <message>
        <source>Import a file</source>
        <translation>फ़ाइल इंपोर्ट करें</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>छापें</translation>
    </message>
    <message>
        <source>In use: {name}</source>
        <translation>लागू: {name}</translation>
    </message>
    <message>
        <source>Checking the protocol…</source>
        <translation>प्रोटोकॉल की जाँच हो रही है…</translation>
    </message>
    <message>
        <source>Places where it is less cautious than the built-in protocol: {count}.</source>
        <translation>जगहें जहाँ यह मूल प्रोटोकॉल से कम सतर्क है: {count}।</translation>
    </message>
    <message>
        <source>Use at this site</source>
        <translation>इस केंद्र में लागू करें</translation>
    </message>
    <message>
        <source>They stay as they are. The protocol applies to new visits.</source>
        <translation>वे जैसी हैं वैसी रहेंगी। प्रोटोकॉल नई विज़िट पर लागू होगा।</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>लागू करें</translation>
    </message>
</context>
<context>
    <name>QuestionList</name>
    <message>
        <source>More questions</source>
        <translation>और सवाल</translation>
    </message>
    <message>
        <source>None of the others</source>
        <translation>बाकी में से कोई नहीं</translation>
    </message>
    <message>
        <source>None of these</source>
        <translation>इनमें से कोई नहीं</translation>
    </message>
</context>
<context>
    <name>QuizPage</name>
    <message>
        <source>Start the quiz</source>
        <translation>क्विज़ शुरू करें</translation>
    </message>
    <message>
        <source>Analysing…</source>
        <translation>विश्लेषण जारी…</translation>
    </message>
    <message>
        <source>This lesson has no case yet.</source>
        <translation>इस पाठ में अभी कोई मामला नहीं है।</translation>
    </message>
    <message>
        <source>{count} of {total}</source>
        <translation>{total} में से {count}</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>आगे</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>रोकें</translation>
    </message>
    <message>
        <source>Correct answers: {right} of {total}.</source>
        <translation>सही जवाब: {total} में से {right}।</translation>
    </message>
</context>
<context>
    <name>RecordActions</name>
    <message>
        <source>What you did instead</source>
        <translation>इसके बजाय आपने क्या किया</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>कारण</translation>
    </message>
    <message>
        <source>I disagree with the advice</source>
        <translation>मैं सलाह से असहमत हूँ</translation>
    </message>
    <message>
        <source>Message to the worker</source>
        <translation>कार्यकर्ता के लिए संदेश</translation>
    </message>
    <message>
        <source>What is to be done instead</source>
        <translation>इसकी जगह क्या करना है</translation>
    </message>
    <message>
        <source>Did the patient get there?</source>
        <translation>क्या मरीज़ वहाँ पहुँचा?</translation>
    </message>
    <message>
        <source>Why, or a note</source>
        <translation>कारण, या टिप्पणी</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>टिप्पणी</translation>
    </message>
    <message>
        <source>Agree with the advice</source>
        <translation>सलाह से सहमत</translation>
    </message>
    <message>
        <source>Disagree with the advice</source>
        <translation>सलाह से असहमत</translation>
    </message>
    <message>
        <source>Confirmed diagnosis</source>
        <translation>पक्का निदान</translation>
    </message>
    <message>
        <source>ICD-10 code (optional)</source>
        <translation>ICD-10 कोड (ज़रूरी नहीं)</translation>
    </message>
    <message>
        <source>Record the outcome</source>
        <translation>अंतिम परिणाम दर्ज करें</translation>
    </message>
    <message>
        <source>Date of the visit</source>
        <translation>विज़िट की तारीख</translation>
    </message>
    <message>
        <source>Correct the date</source>
        <translation>तारीख सुधारें</translation>
    </message>
    <message>
        <source>The screening is kept, but leaves every list and count.</source>
        <translation>जाँच सुरक्षित रहेगी, पर हर सूची और गिनती से हट जाएगी।</translation>
    </message>
    <message>
        <source>Entered in error</source>
        <translation>गलती से दर्ज</translation>
    </message>
    <message>
        <source>Close the follow-up without a visit</source>
        <translation>बिना विज़िट फ़ॉलो-अप बंद करें</translation>
    </message>
    <message>
        <source>Delete the recordings</source>
        <translation>रिकॉर्डिंग मिटाएँ</translation>
    </message>
    <message>
        <source>The recordings are deleted for good. The result stays.</source>
        <translation>रिकॉर्डिंग हमेशा के लिए मिट जाएँगी। नतीजा बना रहेगा।</translation>
    </message>
    <message>
        <source>Score again</source>
        <translation>स्कोर फिर से निकालें</translation>
    </message>
    <message>
        <source>By today's weights and rules the band is {band}. The first result stays.</source>
        <translation>आज के भार और नियमों से श्रेणी {band} है। पहला नतीजा बना रहेगा।</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>सेव करें</translation>
    </message>
</context>
<context>
    <name>RecordList</name>
    <message>
        <source>To review</source>
        <translation>समीक्षा के लिए</translation>
    </message>
    <message>
        <source>Screenings</source>
        <translation>जाँचें</translation>
    </message>
    <message>
        <source>Band</source>
        <translation>श्रेणी</translation>
    </message>
    <message>
        <source>Patient</source>
        <translation>मरीज़</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>उम्र</translation>
    </message>
    <message>
        <source>Village</source>
        <translation>गाँव</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>तारीख</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>कार्रवाई</translation>
    </message>
    <message>
        <source>Name, number or code</source>
        <translation>नाम, नंबर या कोड</translation>
    </message>
    <message>
        <source>Entered in error</source>
        <translation>गलती से दर्ज</translation>
    </message>
    <message>
        <source>Worker</source>
        <translation>कार्यकर्ता</translation>
    </message>
    <message>
        <source>Nothing is waiting for review.</source>
        <translation>समीक्षा के लिए कुछ बाकी नहीं है।</translation>
    </message>
    <message>
        <source>No screening matches. Finished visits appear here.</source>
        <translation>कोई जाँच नहीं मिली। पूरी हुई विज़िट यहाँ दिखती हैं।</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>खोजें</translation>
    </message>
    <message>
        <source>All bands</source>
        <translation>सभी श्रेणियाँ</translation>
    </message>
    <message>
        <source>Found: {count}</source>
        <translation>मिलीं: {count}</translation>
    </message>
</context>
<context>
    <name>RecordNotices</name>
    <message>
        <source>Undo</source>
        <translation>वापस लें</translation>
    </message>
    <message>
        <source>This patient has died.</source>
        <translation>इस मरीज़ की मृत्यु हो चुकी है।</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>चुनें</translation>
    </message>
    <message>
        <source>The date of this visit cannot be right.</source>
        <translation>इस विज़िट की तारीख सही नहीं हो सकती।</translation>
    </message>
    <message>
        <source>Correct the date</source>
        <translation>तारीख सुधारें</translation>
    </message>
    <message>
        <source>I have read it</source>
        <translation>मैंने पढ़ लिया</translation>
    </message>
    <message>
        <source>Record the answer</source>
        <translation>जवाब दर्ज करें</translation>
    </message>
    <message>
        <source>Did the patient get there?</source>
        <translation>क्या मरीज़ वहाँ पहुँचा?</translation>
    </message>
    <message>
        <source>Follow-up visit</source>
        <translation>फ़ॉलो-अप विज़िट</translation>
    </message>
    <message>
        <source>A check is due on {date}.</source>
        <translation>{date} को जाँच होनी है।</translation>
    </message>
</context>
<context>
    <name>RecordPage</name>
    <message>
        <source>Result</source>
        <translation>नतीजा</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>ब्योरा</translation>
    </message>
    <message>
        <source>Writing a fuller summary…</source>
        <translation>विस्तृत सारांश लिखा जा रहा है…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>रद्द करें</translation>
    </message>
    <message>
        <source>Agree</source>
        <translation>सहमत</translation>
    </message>
    <message>
        <source>Disagree</source>
        <translation>असहमत</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>अंतिम परिणाम</translation>
    </message>
    <message>
        <source>I disagree</source>
        <translation>मैं असहमत हूँ</translation>
    </message>
    <message>
        <source>Follow-up visit</source>
        <translation>फ़ॉलो-अप विज़िट</translation>
    </message>
    <message>
        <source>All visits of this patient</source>
        <translation>इस मरीज़ की सभी विज़िट</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>सलाह</translation>
    </message>
    <message>
        <source>Chosen by {who}. The advice was: {advice}.</source>
        <translation>{who} ने चुना। सलाह थी: {advice}।</translation>
    </message>
    <message>
        <source>Edit the details</source>
        <translation>जानकारी बदलें</translation>
    </message>
    <message>
        <source>Record the answer</source>
        <translation>जवाब दर्ज करें</translation>
    </message>
    <message>
        <source>Agree, with a message</source>
        <translation>सहमत, संदेश के साथ</translation>
    </message>
    <message>
        <source>Correct the record</source>
        <translation>रिकॉर्ड सुधारें</translation>
    </message>
    <message>
        <source>Correct the date</source>
        <translation>तारीख सुधारें</translation>
    </message>
    <message>
        <source>Score again</source>
        <translation>स्कोर फिर से निकालें</translation>
    </message>
    <message>
        <source>Close the follow-up without a visit</source>
        <translation>बिना विज़िट फ़ॉलो-अप बंद करें</translation>
    </message>
    <message>
        <source>Delete the recordings</source>
        <translation>रिकॉर्डिंग मिटाएँ</translation>
    </message>
    <message>
        <source>Entered in error</source>
        <translation>गलती से दर्ज</translation>
    </message>
    <message>
        <source>More</source>
        <translation>और</translation>
    </message>
    <message>
        <source>Caregiver's language</source>
        <translation>देखभाल करने वाले की भाषा</translation>
    </message>
    <message>
        <source>Referral note</source>
        <translation>रेफ़रल पर्ची</translation>
    </message>
    <message>
        <source>Caregiver's sheet</source>
        <translation>परिवार के लिए पर्ची</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>सेव हो गया।</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>हो गया</translation>
    </message>
    <message>
        <source>The page is ready.</source>
        <translation>पेज तैयार है।</translation>
    </message>
</context>
<context>
    <name>RecordingBar</name>
    <message>
        <source>Start recording</source>
        <translation>रिकॉर्डिंग शुरू करें</translation>
    </message>
    <message>
        <source>Microphone</source>
        <translation>माइक</translation>
    </message>
    <message>
        <source>Default microphone</source>
        <translation>डिफ़ॉल्ट माइक</translation>
    </message>
    <message>
        <source>Sound level</source>
        <translation>आवाज़ का स्तर</translation>
    </message>
    <message>
        <source>Record again</source>
        <translation>फिर रिकॉर्ड करें</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>रोकें</translation>
    </message>
    <message>
        <source>Too loud. Move a little further from the microphone.</source>
        <translation>आवाज़ बहुत तेज़ है। माइक से थोड़ा दूर हटें।</translation>
    </message>
</context>
<context>
    <name>RecoveryKey</name>
    <message>
        <source>Print</source>
        <translation>छापें</translation>
    </message>
</context>
<context>
    <name>RegisterTab</name>
    <message>
        <source>Choose a file</source>
        <translation>फ़ाइल चुनें</translation>
    </message>
    <message>
        <source>A spreadsheet with a row for each visit. You say what its columns are, and see the visits before they are saved. Importing it again adds nothing twice.</source>
        <translation>स्प्रेडशीट, जिसमें हर विज़िट की एक पंक्ति हो। आप उसके कॉलम बताते हैं और सहेजने से पहले विज़िट देखते हैं। दोबारा आयात से कुछ भी दो बार नहीं जुड़ता।</translation>
    </message>
    <message>
        <source>Enter a paper register</source>
        <translation>काग़ज़ी रजिस्टर दर्ज करें</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>अपने आप</translation>
    </message>
    <message>
        <source>If the letters look wrong</source>
        <translation>अगर अक्षर ग़लत दिखें</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>चुनें…</translation>
    </message>
    <message>
        <source>Do not read</source>
        <translation>न पढ़ें</translation>
    </message>
    <message>
        <source>Dates are written as</source>
        <translation>तारीख़ का रूप</translation>
    </message>
    <message>
        <source>Check that the names are spelt with the right letters.</source>
        <translation>देख लें कि नाम सही अक्षरों में दिख रहे हैं।</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>रद्द करें</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>पूर्वावलोकन</translation>
    </message>
    <message>
        <source>What does each column of {file} hold?</source>
        <translation>{file} के हर कॉलम में क्या है?</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>तारीख</translation>
    </message>
    <message>
        <source>Patient</source>
        <translation>मरीज़</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>उम्र</translation>
    </message>
    <message>
        <source>Village</source>
        <translation>गाँव</translation>
    </message>
    <message>
        <source>Worker</source>
        <translation>कार्यकर्ता</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>अंतिम परिणाम</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>नतीजा</translation>
    </message>
    <message>
        <source>New visits: {new}. Here already: {known}. With a fault, left out: {faulty}.</source>
        <translation>नई विज़िट: {new}। पहले से मौजूद: {known}। ग़लती के कारण छोड़ी गईं: {faulty}।</translation>
    </message>
    <message>
        <source>New villages: {names}.</source>
        <translation>नए गाँव: {names}।</translation>
    </message>
    <message>
        <source>New workers: {names}.</source>
        <translation>नए कार्यकर्ता: {names}।</translation>
    </message>
    <message>
        <source>Close checks that were due over two weeks ago</source>
        <translation>दो हफ़्ते से ज़्यादा पुरानी बाक़ी जाँचें बंद करें</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>इंपोर्ट करें</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>पीछे</translation>
    </message>
    <message>
        <source>Here already</source>
        <translation>पहले से मौजूद</translation>
    </message>
</context>
<context>
    <name>ReportTab</name>
    <message>
        <source>This month</source>
        <translation>यह महीना</translation>
    </message>
    <message>
        <source>The month before</source>
        <translation>पिछला महीना</translation>
    </message>
    <message>
        <source>Monthly report</source>
        <translation>मासिक रिपोर्ट</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>PDF में सहेजें</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>छापें</translation>
    </message>
</context>
<context>
    <name>ResultView</name>
    <message>
        <source>Why</source>
        <translation>कारण</translation>
    </message>
    <message>
        <source>What each signal adds</source>
        <translation>हर संकेत का योगदान</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>सारांश</translation>
    </message>
    <message>
        <source>Score and summary</source>
        <translation>स्कोर और सारांश</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>क्या करें</translation>
    </message>
    <message>
        <source>Written by {model} and checked against the evidence.</source>
        <translation>{model} ने लिखा; विज़िट के तथ्यों से मिलाया गया।</translation>
    </message>
    <message>
        <source>Model-translated and not reviewed.</source>
        <translation>मॉडल द्वारा अनुवादित; समीक्षा नहीं हुई है।</translation>
    </message>
</context>
<context>
    <name>ReviewPage</name>
    <message>
        <source>Overview</source>
        <translation>सारांश</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>पिछला</translation>
    </message>
    <message>
        <source>Left: {count}</source>
        <translation>बाकी: {count}</translation>
    </message>
    <message>
        <source>Agree</source>
        <translation>सहमत</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>पीछे</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>छोड़ें</translation>
    </message>
    <message>
        <source>Disagree</source>
        <translation>असहमत</translation>
    </message>
</context>
<context>
    <name>SettingsPage</name>
    <message>
        <source>General</source>
        <translation>सामान्य</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>प्रोटोकॉल</translation>
    </message>
    <message>
        <source>Duplicates</source>
        <translation>दोहरे नाम</translation>
    </message>
    <message>
        <source>Accounts</source>
        <translation>खाते</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>मॉडल</translation>
    </message>
    <message>
        <source>Site policy</source>
        <translation>केंद्र की नीति</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>सत्यापन</translation>
    </message>
    <message>
        <source>Audit trail</source>
        <translation>गतिविधि लॉग</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>सेटिंग</translation>
    </message>
</context>
<context>
    <name>Share</name>
    <message>
        <source>Workers</source>
        <translation>कार्यकर्ता</translation>
    </message>
    <message>
        <source>Villages (optional)</source>
        <translation>गाँव (वैकल्पिक)</translation>
    </message>
    <message>
        <source>Send the model packs</source>
        <translation>मॉडल पैक भेजें</translation>
    </message>
    <message>
        <source>It gets the patients whom these workers have seen, and those of these villages.</source>
        <translation>इसे इन कार्यकर्ताओं के देखे हुए और इन गाँवों के मरीज़ मिलते हैं।</translation>
    </message>
</context>
<context>
    <name>SignTile</name>
    <message>
        <source>Yes</source>
        <translation>हाँ</translation>
    </message>
    <message>
        <source>No</source>
        <translation>नहीं</translation>
    </message>
</context>
<context>
    <name>SignalsForm</name>
    <message>
        <source>Spoken account</source>
        <translation>मौखिक विवरण</translation>
    </message>
    <message>
        <source>Your own: {signal}</source>
        <translation>आपकी फ़ाइल: {signal}</translation>
    </message>
    <message>
        <source>Invented scores</source>
        <translation>काल्पनिक स्कोर</translation>
    </message>
    <message>
        <source>Your own films and recordings</source>
        <translation>आपके अपने एक्स-रे और रिकॉर्डिंग</translation>
    </message>
</context>
<context>
    <name>SiteModelsCard</name>
    <message>
        <source>Train: {signal}</source>
        <translation>ट्रेन करें: {signal}</translation>
    </message>
    <message>
        <source>Trained on recordings kept with consent. A model can be used only if it passes the confounder audit.</source>
        <translation>सहमति से रखी गई रिकॉर्डिंग पर ट्रेन किए जाते हैं। मॉडल तभी इस्तेमाल हो सकता है जब वह भ्रामक कारकों की जाँच में पास हो।</translation>
    </message>
    <message>
        <source>This site's models</source>
        <translation>इस केंद्र के मॉडल</translation>
    </message>
    <message>
        <source>Ages in months: {ages}</source>
        <translation>महीनों में उम्र: {ages}</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>उपयोग में</translation>
    </message>
    <message>
        <source>Use at this site</source>
        <translation>इस केंद्र में लागू करें</translation>
    </message>
    <message>
        <source>Stop using</source>
        <translation>उपयोग बंद करें</translation>
    </message>
</context>
<context>
    <name>SiteSettings</name>
    <message>
        <source>Name of this clinic</source>
        <translation>इस क्लिनिक का नाम</translation>
    </message>
    <message>
        <source>Usual hospital for referrals</source>
        <translation>रेफ़रल का सामान्य अस्पताल</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>कागज़</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>तारीखें</translation>
    </message>
    <message>
        <source>This site</source>
        <translation>यह केंद्र</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>सेव करें</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>सेव हो गया।</translation>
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
        <translation>चित्र है, असली एक्स-रे नहीं।</translation>
    </message>
    <message>
        <source>Synthesised, not a recording.</source>
        <translation>कृत्रिम आवाज़, रिकॉर्डिंग नहीं।</translation>
    </message>
    <message>
        <source>The score is invented.</source>
        <translation>स्कोर काल्पनिक है।</translation>
    </message>
    <message>
        <source>Not: {answer}</source>
        <translation>गलत: {answer}</translation>
    </message>
</context>
<context>
    <name>SoundView</name>
    <message>
        <source>Spectrogram</source>
        <translation>स्पेक्ट्रोग्राम</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>सुनें</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>रोकें</translation>
    </message>
</context>
<context>
    <name>SpeechPanel</name>
    <message>
        <source>The words appear here. You can also type them.</source>
        <translation>शब्द यहाँ दिखेंगे। आप उन्हें टाइप भी कर सकते हैं।</translation>
    </message>
    <message>
        <source>Detect</source>
        <translation>अपने आप पहचानें</translation>
    </message>
    <message>
        <source>Spoken language</source>
        <translation>बोली गई भाषा</translation>
    </message>
    <message>
        <source>Type the account</source>
        <translation>विवरण टाइप करें</translation>
    </message>
    <message>
        <source>Ask what is wrong and since when. Check the words afterwards.</source>
        <translation>पूछें कि क्या तकलीफ़ है और कब से। बाद में लिखे शब्द जाँच लें।</translation>
    </message>
    <message>
        <source>Speech in {language} cannot be turned into words here, but typing is read.</source>
        <translation>{language} की बोली यहाँ लिखित शब्दों में नहीं बदली जा सकती, पर टाइप किया हुआ पढ़ा जाता है।</translation>
    </message>
</context>
<context>
    <name>StepBar</name>
    <message>
        <source>Patient</source>
        <translation>मरीज़</translation>
    </message>
    <message>
        <source>Danger signs</source>
        <translation>खतरे के लक्षण</translation>
    </message>
    <message>
        <source>Follow-up</source>
        <translation>फ़ॉलो-अप</translation>
    </message>
    <message>
        <source>Symptoms</source>
        <translation>लक्षण</translation>
    </message>
    <message>
        <source>Breathing</source>
        <translation>साँस</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>नतीजा</translation>
    </message>
</context>
<context>
    <name>StoryForm</name>
    <message>
        <source>Title</source>
        <translation>शीर्षक</translation>
    </message>
    <message>
        <source>Story</source>
        <translation>कहानी</translation>
    </message>
    <message>
        <source>Teaching point</source>
        <translation>सीख</translation>
    </message>
    <message>
        <source>Ask about</source>
        <translation>इस पर पूछें</translation>
    </message>
</context>
<context>
    <name>SupervisionPage</name>
    <message>
        <source>Last 12 months</source>
        <translation>पिछले 12 महीने</translation>
    </message>
    <message>
        <source>Last 12 weeks</source>
        <translation>पिछले 12 हफ़्ते</translation>
    </message>
    <message>
        <source>The 12 months before</source>
        <translation>उससे पहले के 12 महीने</translation>
    </message>
    <message>
        <source>The 12 weeks before</source>
        <translation>उससे पहले के 12 हफ़्ते</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>अवधि</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>चार्ट</translation>
    </message>
    <message>
        <source>By date</source>
        <translation>तारीख़ के अनुसार</translation>
    </message>
    <message>
        <source>By village</source>
        <translation>गाँव के अनुसार</translation>
    </message>
    <message>
        <source>By worker</source>
        <translation>कार्यकर्ता के अनुसार</translation>
    </message>
    <message>
        <source>To look into</source>
        <translation>जाँचने योग्य</translation>
    </message>
    <message>
        <source>Supervision</source>
        <translation>पर्यवेक्षण</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>रिकॉर्ड</translation>
    </message>
    <message>
        <source>No village and no breath counts stand out.</source>
        <translation>कोई गाँव या साँस की गिनती असामान्य नहीं है।</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>तारीख</translation>
    </message>
    <message>
        <source>Village</source>
        <translation>गाँव</translation>
    </message>
    <message>
        <source>Worker</source>
        <translation>कार्यकर्ता</translation>
    </message>
    <message>
        <source>No screenings in this period.</source>
        <translation>इस अवधि में कोई जाँच नहीं हुई।</translation>
    </message>
    <message>
        <source>Week of {day}</source>
        <translation>{day} का हफ़्ता</translation>
    </message>
    <message>
        <source>Not given</source>
        <translation>नहीं बताया</translation>
    </message>
</context>
<context>
    <name>SyncTab</name>
    <message>
        <source>Another stick</source>
        <translation>दूसरी पेन ड्राइव</translation>
    </message>
    <message>
        <source>Sync</source>
        <translation>सिंक</translation>
    </message>
    <message>
        <source>Last sync: {time}.</source>
        <translation>पिछला सिंक: {time}।</translation>
    </message>
    <message>
        <source>This is the laptop “{name}”</source>
        <translation>यह लैपटॉप “{name}” है</translation>
    </message>
    <message>
        <source>Newest from the clinic: {time}.</source>
        <translation>क्लिनिक से सबसे नया: {time}।</translation>
    </message>
    <message>
        <source>Screenings that the clinic has not yet confirmed: {n}.</source>
        <translation>जाँचें जिनके पहुँचने की क्लिनिक ने अभी पुष्टि नहीं की: {n}।</translation>
    </message>
    <message>
        <source>This is the clinic's computer</source>
        <translation>यह क्लिनिक का कंप्यूटर है</translation>
    </message>
    <message>
        <source>This computer does not sync</source>
        <translation>यह कंप्यूटर सिंक नहीं करता</translation>
    </message>
    <message>
        <source>An administrator can enrol laptops from it, or join it to a clinic.</source>
        <translation>व्यवस्थापक इससे लैपटॉप दर्ज कर सकता है, या इसे किसी क्लिनिक से जोड़ सकता है।</translation>
    </message>
    <message>
        <source>Join a clinic</source>
        <translation>क्लिनिक से जुड़ें</translation>
    </message>
    <message>
        <source>Join again</source>
        <translation>फिर से जुड़ें</translation>
    </message>
    <message>
        <source>Recovery sheet</source>
        <translation>रिकवरी शीट</translation>
    </message>
    <message>
        <source>Change the key</source>
        <translation>कुंजी बदलें</translation>
    </message>
    <message>
        <source>Enrol a laptop</source>
        <translation>लैपटॉप दर्ज करें</translation>
    </message>
    <message>
        <source>Choose the stick</source>
        <translation>पेन ड्राइव चुनें</translation>
    </message>
    <message>
        <source>You can take the stick out.</source>
        <translation>आप पेन ड्राइव निकाल सकते हैं।</translation>
    </message>
    <message>
        <source>If {name} wrote to this stick before it was lost, its records can be read.</source>
        <translation>अगर {name} ने खोने से पहले इस पेन ड्राइव में लिखा था, तो उसके रिकॉर्ड पढ़े जा सकते हैं।</translation>
    </message>
    <message>
        <source>Read them</source>
        <translation>उन्हें पढ़ें</translation>
    </message>
    <message>
        <source>Do this if the recovery sheet was lost or seen, or after closing the account of somebody who may have copied the records. Passwords stay as they are. Each laptop changes its own key at its next sync.</source>
        <translation>यह तब करें जब रिकवरी शीट खो गई हो या किसी ने देख ली हो, या ऐसे व्यक्ति का खाता बंद करने के बाद जिसने रिकॉर्ड कॉपी किए हो सकते हैं। पासवर्ड वही रहेंगे। हर लैपटॉप अगले सिंक में अपनी कुंजी बदलेगा।</translation>
    </message>
    <message>
        <source>These need a new password: {names}.</source>
        <translation>इन्हें नया पासवर्ड चाहिए: {names}।</translation>
    </message>
    <message>
        <source>Make a new backup. Keep the old sheet until every laptop has synced.</source>
        <translation>नया बैकअप लें। हर लैपटॉप के सिंक होने तक पुरानी शीट रखें।</translation>
    </message>
</context>
<context>
    <name>TeachingRoom</name>
    <message>
        <source>Lessons</source>
        <translation>पाठ</translation>
    </message>
    <message>
        <source>Lab</source>
        <translation>लैब</translation>
    </message>
    <message>
        <source>Counting</source>
        <translation>गिनती</translation>
    </message>
    <message>
        <source>Quiz</source>
        <translation>क्विज़</translation>
    </message>
    <message>
        <source>Practice visit</source>
        <translation>अभ्यास विज़िट</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>अंक</translation>
    </message>
    <message>
        <source>Projector</source>
        <translation>प्रोजेक्टर</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>बाहर जाएँ</translation>
    </message>
</context>
<context>
    <name>TraineeField</name>
    <message>
        <source>Your name</source>
        <translation>आपका नाम</translation>
    </message>
    <message>
        <source>Your name, to keep your marks</source>
        <translation>अंक रखने के लिए आपका नाम</translation>
    </message>
</context>
<context>
    <name>Transcript</name>
    <message>
        <source>Transcript</source>
        <translation>लिखित विवरण</translation>
    </message>
</context>
<context>
    <name>TransferTab</name>
    <message>
        <source>Export a bundle</source>
        <translation>बंडल एक्सपोर्ट करें</translation>
    </message>
    <message>
        <source>Import a bundle</source>
        <translation>बंडल इंपोर्ट करें</translation>
    </message>
    <message>
        <source>Back up to a USB stick</source>
        <translation>पेन ड्राइव में बैकअप लें</translation>
    </message>
    <message>
        <source>Between laptops</source>
        <translation>लैपटॉप के बीच</translation>
    </message>
    <message>
        <source>An encrypted file for a USB stick. Importing it twice does no harm.</source>
        <translation>पेन ड्राइव के लिए एन्क्रिप्ट की गई फ़ाइल। दो बार इंपोर्ट करने से कोई नुकसान नहीं।</translation>
    </message>
    <message>
        <source>Last automatic backup on this laptop: {time}. To restore one, lock the app.</source>
        <translation>इस लैपटॉप पर पिछला अपने आप बना बैकअप: {time}। बैकअप वापस लाने के लिए ऐप लॉक करें।</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>बैकअप</translation>
    </message>
    <message>
        <source>Line list</source>
        <translation>लाइन लिस्ट</translation>
    </message>
    <message>
        <source>De-identified, for research</source>
        <translation>बिना पहचान, शोध के लिए</translation>
    </message>
    <message>
        <source>The line list and FHIR name patients and are not encrypted.</source>
        <translation>लाइन लिस्ट और FHIR में मरीज़ों के नाम होते हैं और वे एन्क्रिप्ट नहीं होते।</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>एक्सपोर्ट करें</translation>
    </message>
    <message>
        <source>Reports</source>
        <translation>रिपोर्ट</translation>
    </message>
    <message>
        <source>Whoever imports the bundle needs this password. Do not carry it with the stick.</source>
        <translation>बंडल इंपोर्ट करने वाले को यह पासवर्ड चाहिए। इसे पेन ड्राइव के साथ न ले जाएँ।</translation>
    </message>
    <message>
        <source>The bundle's password</source>
        <translation>बंडल का पासवर्ड</translation>
    </message>
    <message>
        <source>New screenings: {screenings}. Other additions: {additions}. Erasures: {erasures}.</source>
        <translation>नई जाँचें: {screenings}। अन्य जोड़: {additions}। मिटाए गए: {erasures}।</translation>
    </message>
    <message>
        <source>Patients on whom the laptops differ: {n}. Home lists them.</source>
        <translation>मरीज़ जिन पर लैपटॉप में अंतर है: {n}। सूची होम पर है।</translation>
    </message>
    <message>
        <source>Reviews, merges, erasures and entries in a laptop's name that were left out: {n}.</source>
        <translation>छोड़ी गई समीक्षाएँ, विलय, मिटाए गए रिकॉर्ड और किसी लैपटॉप के नाम की प्रविष्टियाँ: {n}।</translation>
    </message>
    <message>
        <source>I know who made it: take its reviews and erasures too</source>
        <translation>मुझे पता है इसे किसने बनाया: इसकी समीक्षाएँ और मिटाना भी लें</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>इंपोर्ट करें</translation>
    </message>
    <message>
        <source>Screenings exported: {count}.</source>
        <translation>एक्सपोर्ट हुई जाँचें: {count}।</translation>
    </message>
    <message>
        <source>Written to {path}</source>
        <translation>यहाँ सेव हुआ: {path}</translation>
    </message>
</context>
<context>
    <name>ValidationTab</name>
    <message>
        <source>Sensitivity</source>
        <translation>संवेदनशीलता</translation>
    </message>
    <message>
        <source>Results at this site</source>
        <translation>इस केंद्र के नतीजे</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>मापें</translation>
    </message>
    <message>
        <source>From the screenings whose outcome a reviewer has confirmed.</source>
        <translation>उन जाँचों से जिनका अंतिम परिणाम समीक्षक ने पक्का किया है।</translation>
    </message>
    <message>
        <source>Learnt weights</source>
        <translation>सीखे गए भार</translation>
    </message>
    <message>
        <source>Propose</source>
        <translation>सुझाएँ</translation>
    </message>
    <message>
        <source>No weight can lower a band that a safety rule sets.</source>
        <translation>सुरक्षा नियम से तय श्रेणी को कोई भार कम नहीं कर सकता।</translation>
    </message>
    <message>
        <source>With pneumonia</source>
        <translation>निमोनिया वाले</translation>
    </message>
    <message>
        <source>Without</source>
        <translation>बिना निमोनिया</translation>
    </message>
    <message>
        <source>Specificity</source>
        <translation>विशिष्टता</translation>
    </message>
    <message>
        <source>Confounder audit</source>
        <translation>भ्रामक कारकों की जाँच</translation>
    </message>
    <message>
        <source>The combined score beats the best single signal, {signal}.</source>
        <translation>कुल स्कोर सबसे अच्छे अकेले संकेत ({signal}) से बेहतर है।</translation>
    </message>
    <message>
        <source>The combined score is not shown to beat the best single signal, {signal}.</source>
        <translation>यह साबित नहीं हुआ कि कुल स्कोर सबसे अच्छे अकेले संकेत ({signal}) से बेहतर है।</translation>
    </message>
    <message>
        <source>{band} from</source>
        <translation>{band} की शुरुआत</translation>
    </message>
    <message>
        <source>Band shown, from {band}</source>
        <translation>दिखाई गई श्रेणी, {band} से</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>मौजूदा</translation>
    </message>
    <message>
        <source>Proposed</source>
        <translation>सुझाया गया</translation>
    </message>
    <message>
        <source>The combined score alone cannot reach this sensitivity.</source>
        <translation>अकेला कुल स्कोर इस संवेदनशीलता तक नहीं पहुँच सकता।</translation>
    </message>
    <message>
        <source>Measured on patients that the proposal did not see.</source>
        <translation>उन मरीज़ों पर मापा गया जो सुझाव बनाने में शामिल नहीं थे।</translation>
    </message>
    <message>
        <source>Review in Site policy</source>
        <translation>केंद्र की नीति में देखें</translation>
    </message>
    <message>
        <source>AUROC: 0.5 is chance and 1 is perfect. In brackets: the 95% interval.</source>
        <translation>AUROC: 0.5 यानी संयोग और 1 यानी बिल्कुल सही। कोष्ठक में: 95% अंतराल।</translation>
    </message>
    <message>
        <source>Guideline</source>
        <translation>दिशानिर्देश</translation>
    </message>
    <message>
        <source>Combined score</source>
        <translation>कुल स्कोर</translation>
    </message>
    <message>
        <source>Band shown</source>
        <translation>दिखाई गई श्रेणी</translation>
    </message>
</context>
<context>
    <name>Verdict</name>
    <message>
        <source>Not used</source>
        <translation>उपयोग नहीं हुआ</translation>
    </message>
    <message>
        <source>Score {score}</source>
        <translation>स्कोर {score}</translation>
    </message>
    <message>
        <source>Score {score}, not used</source>
        <translation>स्कोर {score}, उपयोग नहीं हुआ</translation>
    </message>
</context>
<context>
    <name>VideoForm</name>
    <message>
        <source>Add a video</source>
        <translation>वीडियो जोड़ें</translation>
    </message>
    <message>
        <source>Months</source>
        <translation>महीने</translation>
    </message>
    <message>
        <source>True breaths a minute</source>
        <translation>प्रति मिनट सही साँसें</translation>
    </message>
    <message>
        <source>Indrawing</source>
        <translation>छाती धँसना</translation>
    </message>
    <message>
        <source>Analysing…</source>
        <translation>विश्लेषण जारी…</translation>
    </message>
    <message>
        <source>Only the pictures are kept. Use it only if the family has agreed.</source>
        <translation>केवल तस्वीरें रखी जाती हैं। परिवार की सहमति हो तभी इस्तेमाल करें।</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>सेव करें</translation>
    </message>
</context>
<context>
    <name>VillagesTab</name>
    <message>
        <source>Village</source>
        <translation>गाँव</translation>
    </message>
    <message>
        <source>Patients</source>
        <translation>मरीज़</translation>
    </message>
    <message>
        <source>Also typed</source>
        <translation>ऐसे भी लिखा गया</translation>
    </message>
    <message>
        <source>Perhaps the same as</source>
        <translation>शायद यही है</translation>
    </message>
    <message>
        <source>Villages</source>
        <translation>गाँव</translation>
    </message>
    <message>
        <source>No villages yet.</source>
        <translation>अभी कोई गाँव नहीं है।</translation>
    </message>
    <message>
        <source>Undo a change</source>
        <translation>बदलाव वापस लें</translation>
    </message>
    <message>
        <source>Choose a village to rename it or to merge it into another.</source>
        <translation>नाम बदलने या दूसरे में मिलाने के लिए गाँव चुनें।</translation>
    </message>
    <message>
        <source>Add a village</source>
        <translation>गाँव जोड़ें</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>नाम</translation>
    </message>
    <message>
        <source>Another village's name merges the two. You can undo it later.</source>
        <translation>दूसरे गाँव का नाम लिखने पर दोनों मिल जाते हैं। इसे बाद में वापस ले सकते हैं।</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>सेव करें</translation>
    </message>
    <message>
        <source>In place of</source>
        <translation>इसकी जगह</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>तारीख</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>वापस लें</translation>
    </message>
</context>
<context>
    <name>VisitFlow</name>
    <message>
        <source>Finish and refer</source>
        <translation>पूरा करें और रेफ़र करें</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>पीछे</translation>
    </message>
    <message>
        <source>Save as incomplete</source>
        <translation>अधूरा ही सेव करें</translation>
    </message>
    <message>
        <source>Finish later</source>
        <translation>बाद में पूरा करें</translation>
    </message>
    <message>
        <source>Discard the visit</source>
        <translation>विज़िट मिटाएँ</translation>
    </message>
    <message>
        <source>Show the result</source>
        <translation>नतीजा दिखाएँ</translation>
    </message>
    <message>
        <source>How to check</source>
        <translation>कैसे जाँचें</translation>
    </message>
    <message>
        <source>Emergency</source>
        <translation>आपात स्थिति</translation>
    </message>
    <message>
        <source>Recordings and X-ray</source>
        <translation>रिकॉर्डिंग और एक्स-रे</translation>
    </message>
    <message>
        <source>This visit was begun on {date}, and is saved under that date. To see the patient again, start a new visit.</source>
        <translation>यह विज़िट {date} को शुरू हुई थी और उसी तारीख़ में सहेजी जाएगी। मरीज़ को फिर देखने के लिए नई विज़िट शुरू करें।</translation>
    </message>
    <message>
        <source>Keys: Y yes, N no, X none of these, Enter next.</source>
        <translation>कुंजियाँ: Y या + हाँ, N या - नहीं, X इनमें से कोई नहीं, Enter आगे।</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>आगे</translation>
    </message>
    <message>
        <source>Give first aid now. Tick what you see.</source>
        <translation>अभी प्राथमिक उपचार दें। जो दिखे उस पर निशान लगाएँ।</translation>
    </message>
    <message>
        <source>Who is the patient? Only the age is needed.</source>
        <translation>मरीज़ कौन है? केवल उम्र ज़रूरी है।</translation>
    </message>
    <message>
        <source>Tick each danger sign that is present.</source>
        <translation>खतरे का जो भी लक्षण हो, उस पर निशान लगाएँ।</translation>
    </message>
    <message>
        <source>How has it gone since the last visit?</source>
        <translation>पिछली विज़िट के बाद से हालत कैसी है?</translation>
    </message>
    <message>
        <source>Tick what the patient has.</source>
        <translation>मरीज़ को जो है, उस पर निशान लगाएँ।</translation>
    </message>
    <message>
        <source>Count the breaths. Add only the readings that you took.</source>
        <translation>साँसें गिनें। केवल वही माप लिखें जो आपने लिए हैं।</translation>
    </message>
    <message>
        <source>Before the result</source>
        <translation>नतीजे से पहले</translation>
    </message>
    <message>
        <source>The visit is not saved yet. {cause}</source>
        <translation>विज़िट अभी सेव नहीं हुई है। {cause}</translation>
    </message>
    <message>
        <source>Its answers and recordings will be deleted.</source>
        <translation>इसके जवाब और रिकॉर्डिंग मिट जाएँगे।</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>मिटाएँ</translation>
    </message>
</context>
<context>
    <name>VoiceCard</name>
    <message>
        <source>Which voice is the patient's?</source>
        <translation>मरीज़ की आवाज़ कौन-सी है?</translation>
    </message>
    <message>
        <source>First</source>
        <translation>पहली</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>दूसरी</translation>
    </message>
    <message>
        <source>Only one</source>
        <translation>सिर्फ़ एक</translation>
    </message>
    <message>
        <source>Analysing…</source>
        <translation>विश्लेषण जारी…</translation>
    </message>
</context>
<context>
    <name>VoicePath</name>
    <message>
        <source>Not a respiratory illness</source>
        <translation>साँस की बीमारी नहीं</translation>
    </message>
    <message>
        <source>Respiratory illness</source>
        <translation>साँस की बीमारी</translation>
    </message>
    <message>
        <source>Chronic lung disease</source>
        <translation>फेफड़ों की पुरानी बीमारी</translation>
    </message>
    <message>
        <source>Acute illness</source>
        <translation>अचानक हुई बीमारी</translation>
    </message>
    <message>
        <source>Not an infection</source>
        <translation>संक्रमण नहीं</translation>
    </message>
    <message>
        <source>Infection</source>
        <translation>संक्रमण</translation>
    </message>
    <message>
        <source>Upper airway</source>
        <translation>ऊपरी श्वसन मार्ग</translation>
    </message>
    <message>
        <source>Lower airway</source>
        <translation>निचला श्वसन मार्ग</translation>
    </message>
    <message>
        <source>Bronchitis</source>
        <translation>ब्रोंकाइटिस</translation>
    </message>
    <message>
        <source>Pneumonia</source>
        <translation>निमोनिया</translation>
    </message>
    <message>
        <source>Not sinusitis</source>
        <translation>साइनसाइटिस नहीं</translation>
    </message>
    <message>
        <source>Sinusitis</source>
        <translation>साइनसाइटिस</translation>
    </message>
    <message>
        <source>Another infection</source>
        <translation>कोई और संक्रमण</translation>
    </message>
    <message>
        <source>Strep throat</source>
        <translation>गले का स्ट्रेप संक्रमण</translation>
    </message>
    <message>
        <source>Influenza</source>
        <translation>इन्फ़्लुएंज़ा</translation>
    </message>
    <message>
        <source>COVID-19</source>
        <translation>कोविड-19</translation>
    </message>
    <message>
        <source>Bacterial, not viral</source>
        <translation>बैक्टीरिया से, वायरस से नहीं</translation>
    </message>
    <message>
        <source>What the voice resembles. This is not a diagnosis.</source>
        <translation>आवाज़ किससे मिलती-जुलती है। यह निदान नहीं है।</translation>
    </message>
    <message>
        <source>{answer} (unproven here)</source>
        <translation>{answer} (यहाँ साबित नहीं)</translation>
    </message>
</context>
<context>
    <name>WeightEditor</name>
    <message>
        <source>{band} from</source>
        <translation>{band} की शुरुआत</translation>
    </message>
</context>
<context>
    <name>WeightsForm</name>
    <message>
        <source>Use at this site</source>
        <translation>इस केंद्र में लागू करें</translation>
    </message>
</context>
<context>
    <name>Workspace</name>
    <message>
        <source>Home</source>
        <translation>होम</translation>
    </message>
    <message>
        <source>Screenings</source>
        <translation>जाँचें</translation>
    </message>
    <message>
        <source>To review</source>
        <translation>समीक्षा के लिए</translation>
    </message>
    <message>
        <source>Supervision</source>
        <translation>पर्यवेक्षण</translation>
    </message>
    <message>
        <source>Clinic</source>
        <translation>क्लिनिक</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>सेटिंग</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>प्रशिक्षण</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>लॉक करें</translation>
    </message>
</context>
<context>
    <name>XrayPanel</name>
    <message>
        <source>Drop a frontal chest X-ray here</source>
        <translation>छाती का सामने से लिया एक्स-रे यहाँ डालें</translation>
    </message>
    <message>
        <source>DICOM, JPEG, PNG, TIFF or a phone photo of the film</source>
        <translation>DICOM, JPEG, PNG, TIFF या फ़ोन से ली गई फ़िल्म की फ़ोटो</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>घुमाएँ</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>रंग उलटें</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>काटें</translation>
    </message>
    <message>
        <source>Hospital disc</source>
        <translation>अस्पताल की डिस्क</translation>
    </message>
    <message>
        <source>It is this patient's film</source>
        <translation>यह इसी मरीज़ का एक्स-रे है</translation>
    </message>
    <message>
        <source>Drag a box around the film.</source>
        <translation>फ़िल्म के चारों ओर बॉक्स खींचें।</translation>
    </message>
    <message>
        <source>The dashed box is what was scored.</source>
        <translation>डैश वाले बॉक्स के हिस्से का आकलन हुआ है।</translation>
    </message>
    <message>
        <source>The file says: {what}</source>
        <translation>फ़ाइल में लिखा है: {what}</translation>
    </message>
    <message>
        <source>Which film should be scored?</source>
        <translation>किस एक्स-रे का आकलन करना है?</translation>
    </message>
    <message>
        <source>Patient</source>
        <translation>मरीज़</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>तारीख</translation>
    </message>
    <message>
        <source>Film</source>
        <translation>एक्स-रे</translation>
    </message>
</context>
<context>
    <name>_Side</name>
    <message>
        <source>Invented case</source>
        <translation>काल्पनिक मामला</translation>
    </message>
    <message>
        <source>The case in the lab</source>
        <translation>लैब वाला मामला</translation>
    </message>
    <message>
        <source>Chest X-ray</source>
        <translation>छाती का एक्स-रे</translation>
    </message>
</context>
</TS>