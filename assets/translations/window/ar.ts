<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="ar">
<context>
    <name>AccountNotes</name>
    <message>
        <source>Check again: the account and the answers differ.</source>
        <translation>تحقق مرة أخرى: الوصف يختلف عن الإجابات.</translation>
    </message>
    <message>
        <source>Add to the answers</source>
        <translation>أضف إلى الإجابات</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>نعم</translation>
    </message>
    <message>
        <source>The account may mean this. Ask:</source>
        <translation>قد يعني الوصف هذا. اسأل:</translation>
    </message>
    <message>
        <source>No</source>
        <translation>لا</translation>
    </message>
    <message>
        <source>The account answers open questions: {signs}.</source>
        <translation>يجيب الوصف عن أسئلة متبقية: {signs}.</translation>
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
        <translation>الاسم</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>الدور</translation>
    </message>
    <message>
        <source>May sign in</source>
        <translation>يُسمح له بالدخول</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>نعم</translation>
    </message>
    <message>
        <source>No</source>
        <translation>لا</translation>
    </message>
    <message>
        <source>Accounts</source>
        <translation>الحسابات</translation>
    </message>
    <message>
        <source>Lock after this many idle minutes</source>
        <translation>دقائق عدم الاستخدام قبل القفل</translation>
    </message>
    <message>
        <source>Add an account</source>
        <translation>إضافة حساب</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>حفظ</translation>
    </message>
    <message>
        <source>Leave the password empty to keep it.</source>
        <translation>اترك كلمة المرور فارغة للإبقاء عليها.</translation>
    </message>
</context>
<context>
    <name>AnswersForm</name>
    <message>
        <source>Days</source>
        <translation>الأيام</translation>
    </message>
    <message>
        <source>Months</source>
        <translation>الأشهر</translation>
    </message>
    <message>
        <source>Years</source>
        <translation>السنوات</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>العمر</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>نعم</translation>
    </message>
    <message>
        <source>No</source>
        <translation>لا</translation>
    </message>
</context>
<context>
    <name>AuditTab</name>
    <message>
        <source>When</source>
        <translation>متى</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>مَن</translation>
    </message>
    <message>
        <source>What</source>
        <translation>ماذا</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>السجل</translation>
    </message>
    <message>
        <source>Audit trail</source>
        <translation>سجل العمليات</translation>
    </message>
</context>
<context>
    <name>BreathCounter</name>
    <message>
        <source>Full minute</source>
        <translation>دقيقة كاملة</translation>
    </message>
    <message>
        <source>Count again</source>
        <translation>أعد العدّ</translation>
    </message>
    <message>
        <source>Given: start the timer</source>
        <translation>أُعطي: ابدأ المؤقّت</translation>
    </message>
    <message>
        <source>Fast for this age ({limit} or more).</source>
        <translation>سريع لهذا العمر ({limit} أو أكثر).</translation>
    </message>
    <message>
        <source>Count again in {time}.</source>
        <translation>أعد العدّ بعد {time}.</translation>
    </message>
    <message>
        <source>Start the minute</source>
        <translation>ابدأ الدقيقة</translation>
    </message>
    <message>
        <source>Tap at each breath</source>
        <translation>اضغط مع كل نَفَس</translation>
    </message>
    <message>
        <source>Tap, or press the space bar, each time the chest rises.</source>
        <translation>اضغط الزر أو مفتاح المسافة كلما ارتفع الصدر.</translation>
    </message>
    <message>
        <source>A quick count is not sure enough here: count a full minute.</source>
        <translation>العدّ السريع لا يكفي هنا: عُدّ دقيقة كاملة.</translation>
    </message>
    <message>
        <source>If no trial is possible, go on to the result.</source>
        <translation>إذا تعذّرت التجربة، فانتقل إلى النتيجة.</translation>
    </message>
    <message>
        <source>Seconds left: {seconds}</source>
        <translation>الثواني المتبقية: {seconds}</translation>
    </message>
    <message>
        <source>Type the number of breaths that you counted.</source>
        <translation>اكتب عدد الأنفاس التي عددتها.</translation>
    </message>
</context>
<context>
    <name>Checklist</name>
    <message>
        <source>Given</source>
        <translation>أُعطي</translation>
    </message>
</context>
<context>
    <name>ChildView</name>
    <message>
        <source>Breathing</source>
        <translation>التنفس</translation>
    </message>
</context>
<context>
    <name>ChoiceTile</name>
    <message>
        <source>Yes</source>
        <translation>نعم</translation>
    </message>
    <message>
        <source>No</source>
        <translation>لا</translation>
    </message>
</context>
<context>
    <name>ClinicPage</name>
    <message>
        <source>Clinic</source>
        <translation>العيادة</translation>
    </message>
    <message>
        <source>Sync</source>
        <translation>مزامنة</translation>
    </message>
    <message>
        <source>Register</source>
        <translation>السجل الورقي</translation>
    </message>
    <message>
        <source>Villages</source>
        <translation>القرى</translation>
    </message>
    <message>
        <source>Monthly report</source>
        <translation>التقرير الشهري</translation>
    </message>
    <message>
        <source>Import and export</source>
        <translation>الاستيراد والتصدير</translation>
    </message>
</context>
<context>
    <name>Comparison</name>
    <message>
        <source>Done</source>
        <translation>تم</translation>
    </message>
</context>
<context>
    <name>Consent</name>
    <message>
        <source>May the recordings be kept?</source>
        <translation>هل يُسمح بالاحتفاظ بالتسجيلات؟</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>نعم</translation>
    </message>
    <message>
        <source>No</source>
        <translation>لا</translation>
    </message>
    <message>
        <source>Ask the patient or caregiver. The words and scores are always kept.</source>
        <translation>اسأل المريض أو مقدم الرعاية. يُحفظ النص والدرجات دائمًا.</translation>
    </message>
</context>
<context>
    <name>ContributionChart</name>
    <message>
        <source>Contributions to the score</source>
        <translation>المساهمات في الدرجة</translation>
    </message>
    <message>
        <source>not provided</source>
        <translation>غير متوفر</translation>
    </message>
    <message>
        <source>not used</source>
        <translation>لم يُستخدم</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>الدرجة</translation>
    </message>
</context>
<context>
    <name>CoughPanel</name>
    <message>
        <source>Ask for three coughs, an arm's length from the microphone.</source>
        <translation>اطلب منه أن يسعل ثلاث مرات، على بُعد ذراع من الميكروفون.</translation>
    </message>
</context>
<context>
    <name>Date</name>
    <message>
        <source>Today's date</source>
        <translation>تاريخ اليوم</translation>
    </message>
    <message>
        <source>What is the date today?</source>
        <translation>ما تاريخ اليوم؟</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>حفظ</translation>
    </message>
    <message>
        <source>month/day/year</source>
        <translation>شهر/يوم/سنة</translation>
    </message>
    <message>
        <source>day/month/year</source>
        <translation>يوم/شهر/سنة</translation>
    </message>
</context>
<context>
    <name>DetailsTab</name>
    <message>
        <source>Answers</source>
        <translation>الإجابات</translation>
    </message>
    <message>
        <source>History</source>
        <translation>التسلسل الزمني</translation>
    </message>
    <message>
        <source>Weights and versions</source>
        <translation>الأوزان والإصدارات</translation>
    </message>
    <message>
        <source>No</source>
        <translation>لا</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>نعم</translation>
    </message>
    <message>
        <source>Not assessed</source>
        <translation>لم يُقيَّم</translation>
    </message>
    <message>
        <source>Profile {name}, version {version}. Thresholds {moderate} and {high}.</source>
        <translation>ملف الأوزان {name}، الإصدار {version}. العتبتان {moderate} و{high}.</translation>
    </message>
    <message>
        <source>Guideline version {guideline}. MultiSense {app}.</source>
        <translation>إصدار الإرشادات {guideline}. إصدار MultiSense {app}.</translation>
    </message>
    <message>
        <source>Screened: {band}, {action}.</source>
        <translation>الفحص: {band}، {action}.</translation>
    </message>
</context>
<context>
    <name>Dhis2Tab</name>
    <message>
        <source>What is counted</source>
        <translation>ما يُحصى</translation>
    </message>
    <message>
        <source>Data element</source>
        <translation>عنصر البيانات</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>المجموع</translation>
    </message>
    <message>
        <source>Identifiers</source>
        <translation>المعرّفات</translation>
    </message>
    <message>
        <source>Add a count</source>
        <translation>إضافة عدّ</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>تصدير</translation>
    </message>
    <message>
        <source>Choose a line to change it, or its total to see the records.</source>
        <translation>اختر سطرًا لتغييره، أو مجموعه لعرض السجلات.</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>الرمز</translation>
    </message>
    <message>
        <source>Organisation unit</source>
        <translation>الوحدة التنظيمية</translation>
    </message>
    <message>
        <source>Its identifier is</source>
        <translation>نوع معرّفها</translation>
    </message>
    <message>
        <source>Data set (UID)</source>
        <translation>مجموعة البيانات (UID)</translation>
    </message>
    <message>
        <source>Data elements go by</source>
        <translation>تُعرَّف عناصر البيانات بواسطة</translation>
    </message>
    <message>
        <source>Ask the administrator of your DHIS2 server for these.</source>
        <translation>اطلبها من مسؤول خادم DHIS2 لديك.</translation>
    </message>
    <message>
        <source>Category option combination</source>
        <translation>تركيبة خيارات الفئة</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>إزالة</translation>
    </message>
    <message>
        <source>Written to {path}</source>
        <translation>حُفظ في {path}</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>حفظ</translation>
    </message>
    <message>
        <source>Give the organisation unit under Identifiers.</source>
        <translation>أدخل الوحدة التنظيمية في المعرّفات.</translation>
    </message>
    <message>
        <source>Give the data set under Identifiers, or DHIS2 shows no report.</source>
        <translation>أدخل مجموعة البيانات في المعرّفات، وإلا فلن يُظهر DHIS2 أي تقرير.</translation>
    </message>
</context>
<context>
    <name>DrillPage</name>
    <message>
        <source>Patient</source>
        <translation>المريض</translation>
    </message>
    <message>
        <source>Add a video</source>
        <translation>إضافة فيديو</translation>
    </message>
    <message>
        <source>Synthesised, not a recording.</source>
        <translation>صوت مُصطنع، وليس تسجيلًا.</translation>
    </message>
    <message>
        <source>Age: {age}.</source>
        <translation>العمر: {age}.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>نعم</translation>
    </message>
    <message>
        <source>No</source>
        <translation>لا</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>تحقّق</translation>
    </message>
    <message>
        <source>First count the breaths and look at the chest.</source>
        <translation>عُدّ الأنفاس أولًا وانظر إلى الصدر.</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>التالي</translation>
    </message>
    <message>
        <source>A drawn child</source>
        <translation>طفل مرسوم</translation>
    </message>
</context>
<context>
    <name>DuplicatesTab</name>
    <message>
        <source>Patient</source>
        <translation>المريض</translation>
    </message>
    <message>
        <source>May be the same as</source>
        <translation>قد يكون هو نفسه</translation>
    </message>
    <message>
        <source>No patient seems to be registered twice.</source>
        <translation>لا يبدو أن هناك مريضًا مسجلًا مرتين.</translation>
    </message>
    <message>
        <source>Duplicates</source>
        <translation>المكررون</translation>
    </message>
    <message>
        <source>Is this one person?</source>
        <translation>هل هما شخص واحد؟</translation>
    </message>
    <message>
        <source>Yes, keep A's details</source>
        <translation>نعم، أبقِ بيانات A</translation>
    </message>
    <message>
        <source>Yes, keep B's details</source>
        <translation>نعم، أبقِ بيانات B</translation>
    </message>
    <message>
        <source>These may be twins. Ask the caregiver.</source>
        <translation>قد يكونان توأمين. اسأل الأسرة.</translation>
    </message>
    <message>
        <source>A merge can be undone on the patient's page.</source>
        <translation>يمكن التراجع عن الدمج في صفحة المريض.</translation>
    </message>
    <message>
        <source>Visits</source>
        <translation>الزيارات</translation>
    </message>
    <message>
        <source>No, two people</source>
        <translation>لا، شخصان</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>حفظ</translation>
    </message>
</context>
<context>
    <name>Entrance</name>
    <message>
        <source>Training, without an account</source>
        <translation>التدريب، دون حساب</translation>
    </message>
    <message>
        <source>Pneumonia screening that works without a network.</source>
        <translation>فحص أولي للالتهاب الرئوي يعمل دون شبكة.</translation>
    </message>
    <message>
        <source>The records stay on this computer, encrypted.</source>
        <translation>تبقى السجلات مشفّرة على هذا الحاسوب.</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>اسمك</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>استعادة نسخة احتياطية</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>كلمة المرور</translation>
    </message>
    <message>
        <source>Forgot the password?</source>
        <translation>نسيت كلمة المرور؟</translation>
    </message>
    <message>
        <source>Sign in</source>
        <translation>دخول</translation>
    </message>
    <message>
        <source>Make the first account. It can add the others later.</source>
        <translation>أنشئ الحساب الأول. يمكنك به إضافة الحسابات الأخرى لاحقًا.</translation>
    </message>
    <message>
        <source>Join a clinic</source>
        <translation>الانضمام إلى عيادة</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>مرحبًا</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>إنشاء الحساب</translation>
    </message>
    <message>
        <source>I have kept the key</source>
        <translation>احتفظت بالمفتاح</translation>
    </message>
    <message>
        <source>Recovery key</source>
        <translation>مفتاح الاسترداد</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>ابدأ</translation>
    </message>
    <message>
        <source>An administrator can give you a new password. Or use the printed key.</source>
        <translation>يمكن للمسؤول أن يعطيك كلمة مرور جديدة. أو استخدم المفتاح المطبوع.</translation>
    </message>
    <message>
        <source>Choose the stick</source>
        <translation>اختر ذاكرة USB</translation>
    </message>
    <message>
        <source>Or the recovery key</source>
        <translation>أو مفتاح الاسترداد</translation>
    </message>
    <message>
        <source>The records, accounts and passwords that are here now are kept.</source>
        <translation>تبقى السجلات والحسابات وكلمات المرور الموجودة هنا الآن.</translation>
    </message>
    <message>
        <source>The backup is restored.</source>
        <translation>تمت استعادة النسخة الاحتياطية.</translation>
    </message>
    <message>
        <source>These were damaged, and are lost:</source>
        <translation>هذه كانت تالفة وفُقدت:</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>استعادة</translation>
    </message>
</context>
<context>
    <name>EvidenceTab</name>
    <message>
        <source>No file was kept for this signal.</source>
        <translation>لم يُحفظ ملف لهذا المؤشر.</translation>
    </message>
</context>
<context>
    <name>FigureList</name>
    <message>
        <source>Breaths a minute</source>
        <translation>عدد الأنفاس في الدقيقة</translation>
    </message>
    <message>
        <source>No screenings in this period.</source>
        <translation>لا فحوص في هذه الفترة.</translation>
    </message>
    <message>
        <source>Found: {count}</source>
        <translation>النتائج: {count}</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>السجلات</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>رجوع</translation>
    </message>
</context>
<context>
    <name>FilmPicture</name>
    <message>
        <source>Chest X-ray</source>
        <translation>أشعة سينية على الصدر</translation>
    </message>
</context>
<context>
    <name>FilmView</name>
    <message>
        <source>Chest X-ray</source>
        <translation>أشعة سينية على الصدر</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>الخريطة الحرارية</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>السطوع</translation>
    </message>
    <message>
        <source>Contrast</source>
        <translation>التباين</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>تكبير</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>تصغير</translation>
    </message>
</context>
<context>
    <name>FollowUp</name>
    <message>
        <source>Last visit, {date}</source>
        <translation>الزيارة السابقة، {date}</translation>
    </message>
    <message>
        <source>Given</source>
        <translation>أُعطي</translation>
    </message>
    <message>
        <source>Not recorded as given</source>
        <translation>لم يُسجَّل أنه أُعطي</translation>
    </message>
</context>
<context>
    <name>Form</name>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>إغلاق</translation>
    </message>
</context>
<context>
    <name>GeneralTab</name>
    <message>
        <source>The translations are model-translated and not reviewed.</source>
        <translation>الترجمات من إنتاج نموذج آلي ولم تُراجَع.</translation>
    </message>
    <message>
        <source>Change my password</source>
        <translation>تغيير كلمة مروري</translation>
    </message>
    <message>
        <source>Language and appearance</source>
        <translation>اللغة والمظهر</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>كلمة المرور</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>حفظ</translation>
    </message>
</context>
<context>
    <name>Home</name>
    <message>
        <source>New visit</source>
        <translation>زيارة جديدة</translation>
    </message>
    <message>
        <source>Hello, {name}</source>
        <translation>مرحبًا، {name}</translation>
    </message>
    <message>
        <source>Emergency</source>
        <translation>طوارئ</translation>
    </message>
    <message>
        <source>To do</source>
        <translation>المطلوب</translation>
    </message>
    <message>
        <source>All of today's work</source>
        <translation>كل عمل اليوم</translation>
    </message>
    <message>
        <source>Route list</source>
        <translation>قائمة الجولة</translation>
    </message>
    <message>
        <source>Give the date</source>
        <translation>أدخل التاريخ</translation>
    </message>
    <message>
        <source>Nobody is waiting. Referrals, messages and checks appear here.</source>
        <translation>لا أحد ينتظر. تظهر هنا الإحالات والرسائل والمتابعات.</translation>
    </message>
    <message>
        <source>Show more</source>
        <translation>عرض المزيد</translation>
    </message>
    <message>
        <source>Record the answer</source>
        <translation>تسجيل الجواب</translation>
    </message>
    <message>
        <source>I have read it</source>
        <translation>قرأتها</translation>
    </message>
    <message>
        <source>Follow-up visit</source>
        <translation>زيارة متابعة</translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>إكمال</translation>
    </message>
    <message>
        <source>Correct the date</source>
        <translation>تصحيح التاريخ</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>فتح</translation>
    </message>
    <message>
        <source>Unfinished visit: {name}, {time}</source>
        <translation>زيارة غير مكتملة: {name}، {time}</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>بلا اسم</translation>
    </message>
    <message>
        <source>Bronchodilator given at {time}.</source>
        <translation>أُعطي الموسّع القصبي عند {time}.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>إكمال</translation>
    </message>
</context>
<context>
    <name>Joining</name>
    <message>
        <source>Join a clinic</source>
        <translation>الانضمام إلى عيادة</translation>
    </message>
    <message>
        <source>One-time passphrase</source>
        <translation>عبارة مرور لمرة واحدة</translation>
    </message>
    <message>
        <source>Name of this laptop</source>
        <translation>اسم هذا الحاسوب</translation>
    </message>
    <message>
        <source>The clinic showed the passphrase when it prepared this stick.</source>
        <translation>عرضت العيادة عبارة المرور عند تجهيز ذاكرة USB هذه.</translation>
    </message>
    <message>
        <source>The records here are kept, and go to the clinic. The clinic's accounts, settings and recovery sheet take the place of this laptop's.</source>
        <translation>تبقى السجلات الموجودة هنا وتذهب إلى العيادة. تحل حسابات العيادة وإعداداتها وورقة استردادها محل ما لهذا الحاسوب.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>انضمام</translation>
    </message>
</context>
<context>
    <name>LabPage</name>
    <message>
        <source>Invented case</source>
        <translation>حالة افتراضية</translation>
    </message>
    <message>
        <source>Save in the lesson</source>
        <translation>حفظ في الدرس</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>مقارنة</translation>
    </message>
    <message>
        <source>The case in the lab has changes that are not saved.</source>
        <translation>في حالة المختبر تغييرات لم تُحفظ.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>حذف</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>الإجابات</translation>
    </message>
    <message>
        <source>Signals</source>
        <translation>المؤشرات</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>الأوزان</translation>
    </message>
    <message>
        <source>Story</source>
        <translation>القصة</translation>
    </message>
    <message>
        <source>Not saved yet.</source>
        <translation>لم تُحفظ بعد.</translation>
    </message>
    <message>
        <source>New case</source>
        <translation>حالة جديدة</translation>
    </message>
    <message>
        <source>Give it a title.</source>
        <translation>ضع لها عنوانًا.</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>تم الحفظ.</translation>
    </message>
    <message>
        <source>A lesson keeps no file name or tag. Leave out any name that is seen or heard.</source>
        <translation>لا يحتفظ الدرس باسم الملف ولا ببياناته. استبعد أي اسم يُرى أو يُسمع.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>تم</translation>
    </message>
</context>
<context>
    <name>LabResult</name>
    <message>
        <source>The combined score has not been tested on patients.</source>
        <translation>لم تُختبر الدرجة المجمّعة على المرضى.</translation>
    </message>
    <message>
        <source>Analysing…</source>
        <translation>جارٍ التحليل…</translation>
    </message>
</context>
<context>
    <name>LaptopList</name>
    <message>
        <source>Laptop</source>
        <translation>الحاسوب</translation>
    </message>
    <message>
        <source>Workers</source>
        <translation>العاملون</translation>
    </message>
    <message>
        <source>Last sync</source>
        <translation>آخر مزامنة</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>الساعة</translation>
    </message>
    <message>
        <source>Screenings</source>
        <translation>الفحوص</translation>
    </message>
    <message>
        <source>No laptop is enrolled yet.</source>
        <translation>لم يُسجَّل أي حاسوب بعد.</translation>
    </message>
    <message>
        <source>Laptops</source>
        <translation>الحواسيب</translation>
    </message>
    <message>
        <source>Entries wait for an administrator to accept them. Open: {names}.</source>
        <translation>إدخالات تنتظر قبول المسؤول. افتح: {names}.</translation>
    </message>
    <message>
        <source>Name of the laptop</source>
        <translation>اسم الحاسوب</translation>
    </message>
    <message>
        <source>Enrol a laptop</source>
        <translation>تسجيل حاسوب</translation>
    </message>
    <message>
        <source>Choose the stick</source>
        <translation>اختر ذاكرة USB</translation>
    </message>
    <message>
        <source>Prepare a stick</source>
        <translation>تجهيز ذاكرة USB</translation>
    </message>
    <message>
        <source>On {name}, open MultiSense, choose “Join a clinic” and type this passphrase. It is shown only now. Do not carry it with the stick.</source>
        <translation>على {name}، افتح MultiSense واختر «الانضمام إلى عيادة» واكتب عبارة المرور هذه. تُعرض الآن فقط. لا تحملها مع ذاكرة USB.</translation>
    </message>
    <message>
        <source>The stick is ready</source>
        <translation>ذاكرة USB جاهزة</translation>
    </message>
    <message>
        <source>Retire</source>
        <translation>إخراج من الخدمة</translation>
    </message>
    <message>
        <source>See the entries that wait</source>
        <translation>عرض الإدخالات المنتظرة</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>حفظ</translation>
    </message>
    <message>
        <source>Heard from on {time}. Patients: {patients}. Entries on their way: {n}.</source>
        <translation>آخر خبر في {time}. المرضى: {patients}. إدخالات في الطريق: {n}.</translation>
    </message>
    <message>
        <source>It still needs the earlier recovery sheet.</source>
        <translation>ما زال يحتاج إلى ورقة الاسترداد السابقة.</translation>
    </message>
    <message>
        <source>Entries refused as forged: {n}.</source>
        <translation>إدخالات رُفضت لأنها مزوّرة: {n}.</translation>
    </message>
    <message>
        <source>For a laptop that is lost, stolen or out of use. It gets nothing more, and nothing from it is read. If it was stolen, give these workers new passwords: {workers}.</source>
        <translation>لحاسوب مفقود أو مسروق أو غير مستعمل. لن يصله شيء بعد الآن ولن يُقرأ منه شيء. إن سُرق فأعطِ هؤلاء العاملين كلمات مرور جديدة: {workers}.</translation>
    </message>
    <message>
        <source>A field laptop may not make these entries. Accept them only if you know that they are true, as from before it joined. They come when the stick has been there and back.</source>
        <translation>لا يجوز لحاسوب ميداني إجراء هذه الإدخالات. اقبلها فقط إن علمت أنها صحيحة، كالتي سبقت انضمامه. تصل بعد ذهاب ذاكرة USB إليه وعودتها.</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>قبول</translation>
    </message>
</context>
<context>
    <name>LastCheck</name>
    <message>
        <source>Do not wait</source>
        <translation>لا تنتظر</translation>
    </message>
    <message>
        <source>Why is the record being corrected?</source>
        <translation>ما سبب تصحيح السجل؟</translation>
    </message>
    <message>
        <source>Still analysing: {signals}.</source>
        <translation>التحليل جارٍ: {signals}.</translation>
    </message>
    <message>
        <source>Check again: the account and the answers differ.</source>
        <translation>تحقق مرة أخرى: الوصف يختلف عن الإجابات.</translation>
    </message>
    <message>
        <source>The visit is not saved yet. {cause}</source>
        <translation>لم تُحفظ الزيارة بعد. {cause}</translation>
    </message>
</context>
<context>
    <name>LessonMenu</name>
    <message>
        <source>Lesson</source>
        <translation>الدرس</translation>
    </message>
</context>
<context>
    <name>LessonsPage</name>
    <message>
        <source>Invented case</source>
        <translation>حالة افتراضية</translation>
    </message>
    <message>
        <source>Ask about</source>
        <translation>اسأل عن</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>الدرس</translation>
    </message>
    <message>
        <source>This lesson has no case yet.</source>
        <translation>لا توجد حالات في هذا الدرس بعد.</translation>
    </message>
    <message>
        <source>Show in the lab</source>
        <translation>اعرض في المختبر</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>نقل لأعلى</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>نقل لأسفل</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>إزالة</translation>
    </message>
    <message>
        <source>Delete the lesson</source>
        <translation>حذف الدرس</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>إعادة التسمية</translation>
    </message>
    <message>
        <source>New lesson</source>
        <translation>درس جديد</translation>
    </message>
    <message>
        <source>From a USB stick</source>
        <translation>من ذاكرة USB</translation>
    </message>
    <message>
        <source>Copy to a USB stick</source>
        <translation>نسخ إلى ذاكرة USB</translation>
    </message>
    <message>
        <source>New case</source>
        <translation>حالة جديدة</translation>
    </message>
    <message>
        <source>In use: {name}</source>
        <translation>قيد الاستخدام: {name}</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>العنوان</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>حفظ</translation>
    </message>
    <message>
        <source>Written to {path}</source>
        <translation>حُفظ في {path}</translation>
    </message>
</context>
<context>
    <name>LookPicker</name>
    <message>
        <source>Language</source>
        <translation>اللغة</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>فاتح</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>داكن</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>المظهر</translation>
    </message>
</context>
<context>
    <name>LungEvidence</name>
    <message>
        <source>Not used</source>
        <translation>لم يُستخدم</translation>
    </message>
    <message>
        <source>Tier {tier}: lead {lead}, {needed} needed</source>
        <translation>المرحلة {tier}: الفارق {lead}، والمطلوب {needed}</translation>
    </message>
    <message>
        <source>Reports on similar recordings of other people</source>
        <translation>تقارير عن تسجيلات مشابهة لأشخاص آخرين</translation>
    </message>
    <message>
        <source>Decided at tier L: the sound clearly matched one answer.</source>
        <translation>حُسم في المرحلة L: طابق الصوت إجابة واحدة بوضوح.</translation>
    </message>
    <message>
        <source>Decided at tier M: the match was close, so the sound's features decided.</source>
        <translation>حُسم في المرحلة M: كان الفارق صغيرًا، فحسمته خصائص الصوت.</translation>
    </message>
    <message>
        <source>Decided at tier H: still close, so {model} weighed similar recordings.</source>
        <translation>حُسم في المرحلة H: بقي الفارق صغيرًا، فوازن {model} بين تسجيلات مشابهة.</translation>
    </message>
    <message>
        <source>Decided at tier H: still close, so similar recordings voted.</source>
        <translation>حُسم في المرحلة H: بقي الفارق صغيرًا، فحسمته أغلبية التسجيلات المشابهة.</translation>
    </message>
</context>
<context>
    <name>LungPanel</name>
    <message>
        <source>Choose a chest site. Hold the stethoscope still on bare skin for 15 seconds.</source>
        <translation>اختر موضعًا على الصدر. ثبّت السماعة على الجلد المكشوف 15 ثانية.</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Something went wrong ({cause}). The visit is kept. Try again; if it happens again, close MultiSense, open it and continue the visit from the home page.</source>
        <translation>حدث خطأ ({cause}). الزيارة محفوظة. حاول مرة أخرى؛ وإن تكرر الخطأ فأغلق MultiSense ثم افتحه وأكمل الزيارة من الصفحة الرئيسية.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>إغلاق</translation>
    </message>
</context>
<context>
    <name>MarksPage</name>
    <message>
        <source>There are no marks yet.</source>
        <translation>لا توجد نتائج بعد.</translation>
    </message>
    <message>
        <source>Gather from a USB stick</source>
        <translation>جمع من ذاكرة USB</translation>
    </message>
    <message>
        <source>Copy to a USB stick</source>
        <translation>نسخ إلى ذاكرة USB</translation>
    </message>
    <message>
        <source>Delete the marks</source>
        <translation>حذف النتائج</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>طباعة</translation>
    </message>
    <message>
        <source>New results: {count}</source>
        <translation>النتائج الجديدة: {count}</translation>
    </message>
    <message>
        <source>Written to {path}</source>
        <translation>حُفظ في {path}</translation>
    </message>
    <message>
        <source>Every trainee's marks on this laptop will be deleted.</source>
        <translation>ستُحذف نتائج كل المتدربين على هذا الحاسوب.</translation>
    </message>
</context>
<context>
    <name>Minute</name>
    <message>
        <source>Start the minute</source>
        <translation>ابدأ الدقيقة</translation>
    </message>
    <message>
        <source>Seconds left: {seconds}</source>
        <translation>الثواني المتبقية: {seconds}</translation>
    </message>
</context>
<context>
    <name>ModelOffer</name>
    <message>
        <source>To turn speech into words, install {model} once: a download of {size} MB ({licence}). Until then you can type the account.</source>
        <translation>لتحويل الكلام إلى نص، ثبّت {model} مرة واحدة: تنزيل بحجم {size} ميغابايت ({licence}). وحتى ذلك الحين يمكنك كتابة الوصف.</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>تنزيل</translation>
    </message>
    <message>
        <source>From a USB stick</source>
        <translation>من ذاكرة USB</translation>
    </message>
</context>
<context>
    <name>ModelsTab</name>
    <message>
        <source>From a USB stick</source>
        <translation>من ذاكرة USB</translation>
    </message>
    <message>
        <source>Use my own GGUF file</source>
        <translation>استخدام ملف GGUF خاص</translation>
    </message>
    <message>
        <source>Use a server on this computer</source>
        <translation>استخدام خادم على هذا الحاسوب</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>العنوان</translation>
    </message>
    <message>
        <source>llama-server or Ollama then writes the summary. Empty: no server.</source>
        <translation>عندها يكتب llama-server أو Ollama الملخص. اتركه فارغًا لعدم استخدام خادم.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>حفظ</translation>
    </message>
    <message>
        <source>Done.</source>
        <translation>تم.</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>تحقّق</translation>
    </message>
    <message>
        <source>Copy to a USB stick</source>
        <translation>نسخ إلى ذاكرة USB</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>تنزيل</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>إزالة</translation>
    </message>
    <message>
        <source>Installed</source>
        <translation>مثبّت</translation>
    </message>
    <message>
        <source>Not installed</source>
        <translation>غير مثبّت</translation>
    </message>
    <message>
        <source>download {size} MB</source>
        <translation>حجم التنزيل {size} ميغابايت</translation>
    </message>
    <message>
        <source>It has to be downloaded or imported again before it can be used.</source>
        <translation>سيلزم تنزيله أو استيراده من جديد قبل استخدامه.</translation>
    </message>
</context>
<context>
    <name>MonthMenus</name>
    <message>
        <source>Month</source>
        <translation>الشهر</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>التقويم</translation>
    </message>
</context>
<context>
    <name>NumberTile</name>
    <message>
        <source>Second time</source>
        <translation>المرة الثانية</translation>
    </message>
</context>
<context>
    <name>OutcomeCard</name>
    <message>
        <source>Your result is right.</source>
        <translation>نتيجتك صحيحة.</translation>
    </message>
    <message>
        <source>Your result is wrong.</source>
        <translation>نتيجتك خاطئة.</translation>
    </message>
    <message>
        <source>Your result is right, but only by luck.</source>
        <translation>نتيجتك صحيحة، لكن بالمصادفة فقط.</translation>
    </message>
</context>
<context>
    <name>PackJob</name>
    <message>
        <source>Progress</source>
        <translation>التقدم</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>Model pack</source>
        <translation>حزمة نموذج</translation>
    </message>
    <message>
        <source>I accept</source>
        <translation>أوافق</translation>
    </message>
</context>
<context>
    <name>Panel</name>
    <message>
        <source>Choose a file</source>
        <translation>اختر ملفًا</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>إزالة</translation>
    </message>
    <message>
        <source>Analysing…</source>
        <translation>جارٍ التحليل…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
</context>
<context>
    <name>Password</name>
    <message>
        <source>New password</source>
        <translation>كلمة المرور الجديدة</translation>
    </message>
    <message>
        <source>The password again</source>
        <translation>أعد كتابة كلمة المرور</translation>
    </message>
    <message>
        <source>The two passwords differ.</source>
        <translation>كلمتا المرور مختلفتان.</translation>
    </message>
</context>
<context>
    <name>Patient</name>
    <message>
        <source>No name</source>
        <translation>بلا اسم</translation>
    </message>
    <message>
        <source>{name} (died)</source>
        <translation>{name} (متوفى)</translation>
    </message>
    <message>
        <source>last seen {date}</source>
        <translation>آخر زيارة {date}</translation>
    </message>
    <message>
        <source>Edit the details</source>
        <translation>تعديل البيانات</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>حفظ</translation>
    </message>
</context>
<context>
    <name>PatientPage</name>
    <message>
        <source>Date</source>
        <translation>التاريخ</translation>
    </message>
    <message>
        <source>Band</source>
        <translation>المستوى</translation>
    </message>
    <message>
        <source>Breaths</source>
        <translation>الأنفاس</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>المآل</translation>
    </message>
    <message>
        <source>Visits</source>
        <translation>الزيارات</translation>
    </message>
    <message>
        <source>Undo the merge</source>
        <translation>التراجع عن الدمج</translation>
    </message>
    <message>
        <source>Each gets their own details and visits back. Check the visits made since the merge.</source>
        <translation>يستعيد كل منهما بياناته وزياراته. راجع الزيارات التي جرت بعد الدمج.</translation>
    </message>
    <message>
        <source>This patient has died.</source>
        <translation>توفي هذا المريض.</translation>
    </message>
    <message>
        <source>Merged with {name} by {who}, {date}.</source>
        <translation>دُمج مع {name} بواسطة {who}، {date}.</translation>
    </message>
    <message>
        <source>Edit the details</source>
        <translation>تعديل البيانات</translation>
    </message>
    <message>
        <source>Entered in error</source>
        <translation>أُدخل بالخطأ</translation>
    </message>
    <message>
        <source>Erase the patient</source>
        <translation>محو سجل المريض</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>الإجراء</translation>
    </message>
    <message>
        <source>New visit</source>
        <translation>زيارة جديدة</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>رجوع</translation>
    </message>
    <message>
        <source>Every visit, film and recording of this patient is deleted for good, from the backups too. This cannot be undone.</source>
        <translation>تُحذف نهائيًا كل زيارات هذا المريض وصوره وتسجيلاته، ومن النسخ الاحتياطية أيضًا. لا يمكن التراجع عن ذلك.</translation>
    </message>
</context>
<context>
    <name>PatientStep</name>
    <message>
        <source>Name (optional)</source>
        <translation>الاسم (اختياري)</translation>
    </message>
    <message>
        <source>Years</source>
        <translation>السنوات</translation>
    </message>
    <message>
        <source>Months</source>
        <translation>الأشهر</translation>
    </message>
    <message>
        <source>Weeks</source>
        <translation>الأسابيع</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>الأيام</translation>
    </message>
    <message>
        <source>Or the date of birth</source>
        <translation>أو تاريخ الميلاد</translation>
    </message>
    <message>
        <source>Caregiver</source>
        <translation>مقدم الرعاية</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>الهاتف</translation>
    </message>
    <message>
        <source>Village</source>
        <translation>القرية</translation>
    </message>
    <message>
        <source>Clinic number</source>
        <translation>رقم الملف</translation>
    </message>
    <message>
        <source>Sex</source>
        <translation>الجنس</translation>
    </message>
    <message>
        <source>Caregiver's language</source>
        <translation>لغة مقدم الرعاية</translation>
    </message>
    <message>
        <source>Not this patient</source>
        <translation>ليس هذا المريض</translation>
    </message>
    <message>
        <source>Seen here before? Choose the patient:</source>
        <translation>هل زارنا من قبل؟ اختر المريض:</translation>
    </message>
    <message>
        <source>This patient has been seen before.</source>
        <translation>سبق فحص هذا المريض.</translation>
    </message>
</context>
<context>
    <name>PeriodMenu</name>
    <message>
        <source>Period</source>
        <translation>الفترة</translation>
    </message>
    <message>
        <source>All dates</source>
        <translation>كل التواريخ</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>اليوم</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>آخر 7 أيام</translation>
    </message>
    <message>
        <source>Last 4 weeks</source>
        <translation>آخر 4 أسابيع</translation>
    </message>
    <message>
        <source>Last 12 weeks</source>
        <translation>آخر 12 أسبوعًا</translation>
    </message>
    <message>
        <source>Last 52 weeks</source>
        <translation>آخر 52 أسبوعًا</translation>
    </message>
</context>
<context>
    <name>PlaceMenus</name>
    <message>
        <source>Village</source>
        <translation>القرية</translation>
    </message>
    <message>
        <source>Worker</source>
        <translation>العامل الصحي</translation>
    </message>
    <message>
        <source>All villages</source>
        <translation>كل القرى</translation>
    </message>
    <message>
        <source>All workers</source>
        <translation>كل العاملين</translation>
    </message>
</context>
<context>
    <name>PolicyTab</name>
    <message>
        <source>Start from a preset</source>
        <translation>البدء من إعداد جاهز</translation>
    </message>
    <message>
        <source>Treat chest indrawing here</source>
        <translation>علاج انسحاب الصدر هنا</translation>
    </message>
    <message>
        <source>At 2 to 59 months and without a risk factor, as WHO allowed in 2024. Otherwise such a child is referred.</source>
        <translation>من عمر 2 إلى 59 شهرًا ودون عامل خطورة، كما أجازت منظمة الصحة العالمية عام 2024. وإلا يُحال الطفل.</translation>
    </message>
    <message>
        <source>Saved profiles</source>
        <translation>ملفات الأوزان المحفوظة</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>الإصدار</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>التاريخ</translation>
    </message>
    <message>
        <source>The paper's weights are in use.</source>
        <translation>الأوزان المستخدمة هي أوزان الورقة البحثية.</translation>
    </message>
    <message>
        <source>No weight can lower a band that a safety rule sets.</source>
        <translation>لا يمكن لأي وزن أن يخفض مستوى حددته قاعدة سلامة.</translation>
    </message>
    <message>
        <source>Preview and save</source>
        <translation>معاينة وحفظ</translation>
    </message>
    <message>
        <source>In use: {name}, version {version}</source>
        <translation>قيد الاستخدام: {name}، الإصدار {version}</translation>
    </message>
    <message>
        <source>Name of the profile</source>
        <translation>اسم ملف الأوزان</translation>
    </message>
    <message>
        <source>Use at this site</source>
        <translation>اعتماد في هذا المركز</translation>
    </message>
    <message>
        <source>They stay as they are. The profile applies to new visits.</source>
        <translation>تبقى كما هي. يسري ملف الأوزان على الزيارات الجديدة.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>حفظ</translation>
    </message>
</context>
<context>
    <name>PracticePage</name>
    <message>
        <source>New visit</source>
        <translation>زيارة جديدة</translation>
    </message>
    <message>
        <source>See an invented patient on the real screens. No record is stored.</source>
        <translation>افحص مريضًا افتراضيًا على الشاشات الحقيقية. لا يُحفظ أي سجل.</translation>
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
        <translation>زيارة تدريبية</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>تم</translation>
    </message>
</context>
<context>
    <name>Projector</name>
    <message>
        <source>Space: next. Backspace: back. 1–5: answer. 0: minute. 9: sound. Esc: leave.</source>
        <translation>المسافة: التالي. مفتاح التراجع: السابق. من 1 إلى 5: الإجابة. 0: الدقيقة. 9: الصوت. مفتاح Esc: خروج.</translation>
    </message>
    <message>
        <source>{count} of {total}</source>
        <translation>{count} من {total}</translation>
    </message>
</context>
<context>
    <name>ProtocolTab</name>
    <message>
        <source>Protocol</source>
        <translation>البروتوكول</translation>
    </message>
    <message>
        <source>Protocol chart</source>
        <translation>مخطط البروتوكول</translation>
    </message>
    <message>
        <source>Preview and use</source>
        <translation>معاينة واستخدام</translation>
    </message>
    <message>
        <source>Import a file</source>
        <translation>استيراد ملف</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>طباعة</translation>
    </message>
    <message>
        <source>In use: {name}</source>
        <translation>قيد الاستخدام: {name}</translation>
    </message>
    <message>
        <source>Checking the protocol…</source>
        <translation>جارٍ فحص البروتوكول…</translation>
    </message>
    <message>
        <source>Places where it is less cautious than the built-in protocol: {count}.</source>
        <translation>المواضع التي يكون فيها أقل حذرًا من البروتوكول المدمج: {count}.</translation>
    </message>
    <message>
        <source>Use at this site</source>
        <translation>اعتماد في هذا المركز</translation>
    </message>
    <message>
        <source>They stay as they are. The protocol applies to new visits.</source>
        <translation>تبقى كما هي. يسري البروتوكول على الزيارات الجديدة.</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>استخدمه</translation>
    </message>
</context>
<context>
    <name>QuestionList</name>
    <message>
        <source>More questions</source>
        <translation>أسئلة أخرى</translation>
    </message>
    <message>
        <source>None of the others</source>
        <translation>لا شيء من الباقي</translation>
    </message>
    <message>
        <source>None of these</source>
        <translation>لا شيء من هذه</translation>
    </message>
</context>
<context>
    <name>QuizPage</name>
    <message>
        <source>Start the quiz</source>
        <translation>بدء الاختبار</translation>
    </message>
    <message>
        <source>Analysing…</source>
        <translation>جارٍ التحليل…</translation>
    </message>
    <message>
        <source>This lesson has no case yet.</source>
        <translation>لا توجد حالات في هذا الدرس بعد.</translation>
    </message>
    <message>
        <source>{count} of {total}</source>
        <translation>{count} من {total}</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>التالي</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>إيقاف</translation>
    </message>
    <message>
        <source>Correct answers: {right} of {total}.</source>
        <translation>الإجابات الصحيحة: {right} من {total}.</translation>
    </message>
</context>
<context>
    <name>RecordActions</name>
    <message>
        <source>What you did instead</source>
        <translation>ما فعلته بدلًا من ذلك</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>الأسباب</translation>
    </message>
    <message>
        <source>I disagree with the advice</source>
        <translation>لا أوافق على التوصية</translation>
    </message>
    <message>
        <source>Message to the worker</source>
        <translation>رسالة إلى العامل الصحي</translation>
    </message>
    <message>
        <source>What is to be done instead</source>
        <translation>ما يجب فعله بدلًا من ذلك</translation>
    </message>
    <message>
        <source>Did the patient get there?</source>
        <translation>هل وصل المريض؟</translation>
    </message>
    <message>
        <source>Why, or a note</source>
        <translation>السبب أو ملاحظة</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>ملاحظة</translation>
    </message>
    <message>
        <source>Agree with the advice</source>
        <translation>الموافقة على التوصية</translation>
    </message>
    <message>
        <source>Disagree with the advice</source>
        <translation>الاعتراض على التوصية</translation>
    </message>
    <message>
        <source>Confirmed diagnosis</source>
        <translation>التشخيص المؤكد</translation>
    </message>
    <message>
        <source>ICD-10 code (optional)</source>
        <translation>رمز ICD-10 (اختياري)</translation>
    </message>
    <message>
        <source>Record the outcome</source>
        <translation>تسجيل المآل</translation>
    </message>
    <message>
        <source>Date of the visit</source>
        <translation>تاريخ الزيارة</translation>
    </message>
    <message>
        <source>Correct the date</source>
        <translation>تصحيح التاريخ</translation>
    </message>
    <message>
        <source>The screening is kept, but leaves every list and count.</source>
        <translation>يُحفظ الفحص، لكنه يخرج من كل القوائم والأعداد.</translation>
    </message>
    <message>
        <source>Entered in error</source>
        <translation>أُدخل بالخطأ</translation>
    </message>
    <message>
        <source>Close the follow-up without a visit</source>
        <translation>إغلاق المتابعة دون زيارة</translation>
    </message>
    <message>
        <source>Delete the recordings</source>
        <translation>حذف التسجيلات</translation>
    </message>
    <message>
        <source>The recordings are deleted for good. The result stays.</source>
        <translation>تُحذف التسجيلات نهائيًا. وتبقى النتيجة.</translation>
    </message>
    <message>
        <source>Score again</source>
        <translation>إعادة حساب الدرجة</translation>
    </message>
    <message>
        <source>By today's weights and rules the band is {band}. The first result stays.</source>
        <translation>بالأوزان والقواعد الحالية يكون المستوى: {band}. وتبقى النتيجة الأولى.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>حفظ</translation>
    </message>
</context>
<context>
    <name>RecordList</name>
    <message>
        <source>To review</source>
        <translation>للمراجعة</translation>
    </message>
    <message>
        <source>Screenings</source>
        <translation>الفحوص</translation>
    </message>
    <message>
        <source>Band</source>
        <translation>المستوى</translation>
    </message>
    <message>
        <source>Patient</source>
        <translation>المريض</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>العمر</translation>
    </message>
    <message>
        <source>Village</source>
        <translation>القرية</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>التاريخ</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>الإجراء</translation>
    </message>
    <message>
        <source>Name, number or code</source>
        <translation>الاسم أو الرقم أو الرمز</translation>
    </message>
    <message>
        <source>Entered in error</source>
        <translation>أُدخل بالخطأ</translation>
    </message>
    <message>
        <source>Worker</source>
        <translation>العامل الصحي</translation>
    </message>
    <message>
        <source>Nothing is waiting for review.</source>
        <translation>لا شيء بانتظار المراجعة.</translation>
    </message>
    <message>
        <source>No screening matches. Finished visits appear here.</source>
        <translation>لا فحوص مطابقة. تظهر الزيارات المكتملة هنا.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>بحث</translation>
    </message>
    <message>
        <source>All bands</source>
        <translation>كل المستويات</translation>
    </message>
    <message>
        <source>Found: {count}</source>
        <translation>النتائج: {count}</translation>
    </message>
</context>
<context>
    <name>RecordNotices</name>
    <message>
        <source>Undo</source>
        <translation>تراجع</translation>
    </message>
    <message>
        <source>This patient has died.</source>
        <translation>توفي هذا المريض.</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>اختيار</translation>
    </message>
    <message>
        <source>The date of this visit cannot be right.</source>
        <translation>لا يمكن أن يكون تاريخ هذه الزيارة صحيحًا.</translation>
    </message>
    <message>
        <source>Correct the date</source>
        <translation>تصحيح التاريخ</translation>
    </message>
    <message>
        <source>I have read it</source>
        <translation>قرأتها</translation>
    </message>
    <message>
        <source>Record the answer</source>
        <translation>تسجيل الجواب</translation>
    </message>
    <message>
        <source>Did the patient get there?</source>
        <translation>هل وصل المريض؟</translation>
    </message>
    <message>
        <source>Follow-up visit</source>
        <translation>زيارة متابعة</translation>
    </message>
    <message>
        <source>A check is due on {date}.</source>
        <translation>موعد المتابعة في {date}.</translation>
    </message>
</context>
<context>
    <name>RecordPage</name>
    <message>
        <source>Result</source>
        <translation>النتيجة</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>التفاصيل</translation>
    </message>
    <message>
        <source>Writing a fuller summary…</source>
        <translation>جارٍ كتابة ملخص أوفى…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>Agree</source>
        <translation>أوافق</translation>
    </message>
    <message>
        <source>Disagree</source>
        <translation>أعترض</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>المآل</translation>
    </message>
    <message>
        <source>I disagree</source>
        <translation>لا أوافق</translation>
    </message>
    <message>
        <source>Follow-up visit</source>
        <translation>زيارة متابعة</translation>
    </message>
    <message>
        <source>All visits of this patient</source>
        <translation>كل زيارات هذا المريض</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>النصيحة</translation>
    </message>
    <message>
        <source>Chosen by {who}. The advice was: {advice}.</source>
        <translation>اختاره {who}. كانت النصيحة: {advice}.</translation>
    </message>
    <message>
        <source>Edit the details</source>
        <translation>تعديل البيانات</translation>
    </message>
    <message>
        <source>Record the answer</source>
        <translation>تسجيل الجواب</translation>
    </message>
    <message>
        <source>Agree, with a message</source>
        <translation>موافقة مع رسالة</translation>
    </message>
    <message>
        <source>Correct the record</source>
        <translation>تصحيح السجل</translation>
    </message>
    <message>
        <source>Correct the date</source>
        <translation>تصحيح التاريخ</translation>
    </message>
    <message>
        <source>Score again</source>
        <translation>إعادة حساب الدرجة</translation>
    </message>
    <message>
        <source>Close the follow-up without a visit</source>
        <translation>إغلاق المتابعة دون زيارة</translation>
    </message>
    <message>
        <source>Delete the recordings</source>
        <translation>حذف التسجيلات</translation>
    </message>
    <message>
        <source>Entered in error</source>
        <translation>أُدخل بالخطأ</translation>
    </message>
    <message>
        <source>More</source>
        <translation>المزيد</translation>
    </message>
    <message>
        <source>Caregiver's language</source>
        <translation>لغة مقدم الرعاية</translation>
    </message>
    <message>
        <source>Referral note</source>
        <translation>مذكرة إحالة</translation>
    </message>
    <message>
        <source>Caregiver's sheet</source>
        <translation>ورقة للأسرة</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>تم الحفظ.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>تم</translation>
    </message>
    <message>
        <source>The page is ready.</source>
        <translation>الصفحة جاهزة.</translation>
    </message>
</context>
<context>
    <name>RecordingBar</name>
    <message>
        <source>Start recording</source>
        <translation>ابدأ التسجيل</translation>
    </message>
    <message>
        <source>Microphone</source>
        <translation>الميكروفون</translation>
    </message>
    <message>
        <source>Default microphone</source>
        <translation>الميكروفون الافتراضي</translation>
    </message>
    <message>
        <source>Sound level</source>
        <translation>مستوى الصوت</translation>
    </message>
    <message>
        <source>Record again</source>
        <translation>سجّل من جديد</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>إيقاف</translation>
    </message>
    <message>
        <source>Too loud. Move a little further from the microphone.</source>
        <translation>الصوت مرتفع جدًا. ابتعد قليلًا عن الميكروفون.</translation>
    </message>
</context>
<context>
    <name>RecoveryKey</name>
    <message>
        <source>Print</source>
        <translation>طباعة</translation>
    </message>
</context>
<context>
    <name>RegisterTab</name>
    <message>
        <source>Choose a file</source>
        <translation>اختر ملفًا</translation>
    </message>
    <message>
        <source>A spreadsheet with a row for each visit. You say what its columns are, and see the visits before they are saved. Importing it again adds nothing twice.</source>
        <translation>جدول بيانات فيه صف لكل زيارة. تحدّد أعمدته وترى الزيارات قبل حفظها. استيراده ثانية لا يكرر شيئًا.</translation>
    </message>
    <message>
        <source>Enter a paper register</source>
        <translation>إدخال سجل ورقي</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>تلقائي</translation>
    </message>
    <message>
        <source>If the letters look wrong</source>
        <translation>إذا بدت الحروف خاطئة</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>اختر…</translation>
    </message>
    <message>
        <source>Do not read</source>
        <translation>لا تقرأ</translation>
    </message>
    <message>
        <source>Dates are written as</source>
        <translation>صيغة التواريخ</translation>
    </message>
    <message>
        <source>Check that the names are spelt with the right letters.</source>
        <translation>تأكد من ظهور الأسماء بالحروف الصحيحة.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>معاينة</translation>
    </message>
    <message>
        <source>What does each column of {file} hold?</source>
        <translation>ماذا يحتوي كل عمود في {file}؟</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>التاريخ</translation>
    </message>
    <message>
        <source>Patient</source>
        <translation>المريض</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>العمر</translation>
    </message>
    <message>
        <source>Village</source>
        <translation>القرية</translation>
    </message>
    <message>
        <source>Worker</source>
        <translation>العامل الصحي</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>المآل</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>النتيجة</translation>
    </message>
    <message>
        <source>New visits: {new}. Here already: {known}. With a fault, left out: {faulty}.</source>
        <translation>زيارات جديدة: {new}. موجودة من قبل: {known}. فيها خطأ واستُبعدت: {faulty}.</translation>
    </message>
    <message>
        <source>New villages: {names}.</source>
        <translation>قرى جديدة: {names}.</translation>
    </message>
    <message>
        <source>New workers: {names}.</source>
        <translation>عاملون جدد: {names}.</translation>
    </message>
    <message>
        <source>Close checks that were due over two weeks ago</source>
        <translation>إغلاق المتابعات التي فات موعدها بأكثر من أسبوعين</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>استيراد</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>رجوع</translation>
    </message>
    <message>
        <source>Here already</source>
        <translation>موجودة من قبل</translation>
    </message>
</context>
<context>
    <name>ReportTab</name>
    <message>
        <source>This month</source>
        <translation>هذا الشهر</translation>
    </message>
    <message>
        <source>The month before</source>
        <translation>الشهر السابق</translation>
    </message>
    <message>
        <source>Monthly report</source>
        <translation>التقرير الشهري</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>حفظ بصيغة PDF</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>طباعة</translation>
    </message>
</context>
<context>
    <name>ResultView</name>
    <message>
        <source>Why</source>
        <translation>الأسباب</translation>
    </message>
    <message>
        <source>What each signal adds</source>
        <translation>ما يضيفه كل مؤشر</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>الملخص</translation>
    </message>
    <message>
        <source>Score and summary</source>
        <translation>الدرجة والملخص</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>ما يجب فعله</translation>
    </message>
    <message>
        <source>Written by {model} and checked against the evidence.</source>
        <translation>كتبه {model} وطُوبق مع بيانات الزيارة.</translation>
    </message>
    <message>
        <source>Model-translated and not reviewed.</source>
        <translation>تُرجم بنموذج آلي ولم يُراجَع.</translation>
    </message>
</context>
<context>
    <name>ReviewPage</name>
    <message>
        <source>Overview</source>
        <translation>نظرة عامة</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>السابق</translation>
    </message>
    <message>
        <source>Left: {count}</source>
        <translation>المتبقي: {count}</translation>
    </message>
    <message>
        <source>Agree</source>
        <translation>أوافق</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>رجوع</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>تخطَّ</translation>
    </message>
    <message>
        <source>Disagree</source>
        <translation>أعترض</translation>
    </message>
</context>
<context>
    <name>SettingsPage</name>
    <message>
        <source>General</source>
        <translation>عام</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>البروتوكول</translation>
    </message>
    <message>
        <source>Duplicates</source>
        <translation>المكررون</translation>
    </message>
    <message>
        <source>Accounts</source>
        <translation>الحسابات</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>النماذج</translation>
    </message>
    <message>
        <source>Site policy</source>
        <translation>سياسة المركز</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>التحقق من الأداء</translation>
    </message>
    <message>
        <source>Audit trail</source>
        <translation>سجل العمليات</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>الإعدادات</translation>
    </message>
</context>
<context>
    <name>Share</name>
    <message>
        <source>Workers</source>
        <translation>العاملون</translation>
    </message>
    <message>
        <source>Villages (optional)</source>
        <translation>القرى (اختياري)</translation>
    </message>
    <message>
        <source>Send the model packs</source>
        <translation>إرسال حزم النماذج</translation>
    </message>
    <message>
        <source>It gets the patients whom these workers have seen, and those of these villages.</source>
        <translation>يصله المرضى الذين عاينهم هؤلاء العاملون، ومرضى هذه القرى.</translation>
    </message>
</context>
<context>
    <name>SignTile</name>
    <message>
        <source>Yes</source>
        <translation>نعم</translation>
    </message>
    <message>
        <source>No</source>
        <translation>لا</translation>
    </message>
</context>
<context>
    <name>SignalsForm</name>
    <message>
        <source>Spoken account</source>
        <translation>الوصف الشفهي</translation>
    </message>
    <message>
        <source>Your own: {signal}</source>
        <translation>ملفك: {signal}</translation>
    </message>
    <message>
        <source>Invented scores</source>
        <translation>درجات افتراضية</translation>
    </message>
    <message>
        <source>Your own films and recordings</source>
        <translation>صور الأشعة والتسجيلات الخاصة بك</translation>
    </message>
</context>
<context>
    <name>SiteModelsCard</name>
    <message>
        <source>Train: {signal}</source>
        <translation>تدريب: {signal}</translation>
    </message>
    <message>
        <source>Trained on recordings kept with consent. A model can be used only if it passes the confounder audit.</source>
        <translation>تُدرَّب على تسجيلات حُفظت بموافقة أصحابها. لا يُستخدم النموذج إلا إذا اجتاز تدقيق العوامل المربكة.</translation>
    </message>
    <message>
        <source>This site's models</source>
        <translation>نماذج هذا المركز</translation>
    </message>
    <message>
        <source>Ages in months: {ages}</source>
        <translation>الأعمار بالأشهر: {ages}</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>قيد الاستخدام</translation>
    </message>
    <message>
        <source>Use at this site</source>
        <translation>اعتماد في هذا المركز</translation>
    </message>
    <message>
        <source>Stop using</source>
        <translation>إيقاف الاستخدام</translation>
    </message>
</context>
<context>
    <name>SiteSettings</name>
    <message>
        <source>Name of this clinic</source>
        <translation>اسم هذه العيادة</translation>
    </message>
    <message>
        <source>Usual hospital for referrals</source>
        <translation>مستشفى الإحالة المعتاد</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>الورق</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>التواريخ</translation>
    </message>
    <message>
        <source>This site</source>
        <translation>هذا الموقع</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>حفظ</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>تم الحفظ.</translation>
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
        <translation>رسم، وليس صورة أشعة حقيقية.</translation>
    </message>
    <message>
        <source>Synthesised, not a recording.</source>
        <translation>صوت مُصطنع، وليس تسجيلًا.</translation>
    </message>
    <message>
        <source>The score is invented.</source>
        <translation>الدرجة افتراضية.</translation>
    </message>
    <message>
        <source>Not: {answer}</source>
        <translation>خطأ: {answer}</translation>
    </message>
</context>
<context>
    <name>SoundView</name>
    <message>
        <source>Spectrogram</source>
        <translation>المخطط الطيفي</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>تشغيل</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>إيقاف</translation>
    </message>
</context>
<context>
    <name>SpeechPanel</name>
    <message>
        <source>The words appear here. You can also type them.</source>
        <translation>تظهر الكلمات هنا. ويمكنك كتابتها أيضًا.</translation>
    </message>
    <message>
        <source>Detect</source>
        <translation>تحديد تلقائي</translation>
    </message>
    <message>
        <source>Spoken language</source>
        <translation>لغة الكلام</translation>
    </message>
    <message>
        <source>Type the account</source>
        <translation>اكتب الوصف</translation>
    </message>
    <message>
        <source>Ask what is wrong and since when. Check the words afterwards.</source>
        <translation>اسأل عن الشكوى ومتى بدأت. ثم راجع النص.</translation>
    </message>
    <message>
        <source>Speech in {language} cannot be turned into words here, but typing is read.</source>
        <translation>لا يمكن تحويل الكلام بلغة {language} إلى نص هنا، لكن النص المكتوب يُقرأ.</translation>
    </message>
</context>
<context>
    <name>StepBar</name>
    <message>
        <source>Patient</source>
        <translation>المريض</translation>
    </message>
    <message>
        <source>Danger signs</source>
        <translation>علامات الخطر</translation>
    </message>
    <message>
        <source>Follow-up</source>
        <translation>المتابعة</translation>
    </message>
    <message>
        <source>Symptoms</source>
        <translation>الأعراض</translation>
    </message>
    <message>
        <source>Breathing</source>
        <translation>التنفس</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>النتيجة</translation>
    </message>
</context>
<context>
    <name>StoryForm</name>
    <message>
        <source>Title</source>
        <translation>العنوان</translation>
    </message>
    <message>
        <source>Story</source>
        <translation>القصة</translation>
    </message>
    <message>
        <source>Teaching point</source>
        <translation>الفكرة الأساسية</translation>
    </message>
    <message>
        <source>Ask about</source>
        <translation>اسأل عن</translation>
    </message>
</context>
<context>
    <name>SupervisionPage</name>
    <message>
        <source>Last 12 months</source>
        <translation>آخر 12 شهرًا</translation>
    </message>
    <message>
        <source>Last 12 weeks</source>
        <translation>آخر 12 أسبوعًا</translation>
    </message>
    <message>
        <source>The 12 months before</source>
        <translation>12 شهرًا قبلها</translation>
    </message>
    <message>
        <source>The 12 weeks before</source>
        <translation>12 أسبوعًا قبلها</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>الفترة</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>الرسم البياني</translation>
    </message>
    <message>
        <source>By date</source>
        <translation>حسب التاريخ</translation>
    </message>
    <message>
        <source>By village</source>
        <translation>حسب القرية</translation>
    </message>
    <message>
        <source>By worker</source>
        <translation>حسب العامل</translation>
    </message>
    <message>
        <source>To look into</source>
        <translation>للتحقق</translation>
    </message>
    <message>
        <source>Supervision</source>
        <translation>الإشراف</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>السجلات</translation>
    </message>
    <message>
        <source>No village and no breath counts stand out.</source>
        <translation>لا قرية ولا عدّات تنفس تلفت الانتباه.</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>التاريخ</translation>
    </message>
    <message>
        <source>Village</source>
        <translation>القرية</translation>
    </message>
    <message>
        <source>Worker</source>
        <translation>العامل الصحي</translation>
    </message>
    <message>
        <source>No screenings in this period.</source>
        <translation>لا فحوص في هذه الفترة.</translation>
    </message>
    <message>
        <source>Week of {day}</source>
        <translation>أسبوع {day}</translation>
    </message>
    <message>
        <source>Not given</source>
        <translation>غير محددة</translation>
    </message>
</context>
<context>
    <name>SyncTab</name>
    <message>
        <source>Another stick</source>
        <translation>ذاكرة USB أخرى</translation>
    </message>
    <message>
        <source>Sync</source>
        <translation>مزامنة</translation>
    </message>
    <message>
        <source>Last sync: {time}.</source>
        <translation>آخر مزامنة: {time}.</translation>
    </message>
    <message>
        <source>This is the laptop “{name}”</source>
        <translation>هذا هو الحاسوب «{name}»</translation>
    </message>
    <message>
        <source>Newest from the clinic: {time}.</source>
        <translation>أحدث ما وصل من العيادة: {time}.</translation>
    </message>
    <message>
        <source>Screenings that the clinic has not yet confirmed: {n}.</source>
        <translation>فحوص لم تؤكد العيادة استلامها بعد: {n}.</translation>
    </message>
    <message>
        <source>This is the clinic's computer</source>
        <translation>هذا حاسوب العيادة</translation>
    </message>
    <message>
        <source>This computer does not sync</source>
        <translation>هذا الحاسوب لا يزامن</translation>
    </message>
    <message>
        <source>An administrator can enrol laptops from it, or join it to a clinic.</source>
        <translation>يستطيع المسؤول تسجيل حواسيب منه، أو ضمّه إلى عيادة.</translation>
    </message>
    <message>
        <source>Join a clinic</source>
        <translation>الانضمام إلى عيادة</translation>
    </message>
    <message>
        <source>Join again</source>
        <translation>الانضمام من جديد</translation>
    </message>
    <message>
        <source>Recovery sheet</source>
        <translation>ورقة الاسترداد</translation>
    </message>
    <message>
        <source>Change the key</source>
        <translation>تغيير المفتاح</translation>
    </message>
    <message>
        <source>Enrol a laptop</source>
        <translation>تسجيل حاسوب</translation>
    </message>
    <message>
        <source>Choose the stick</source>
        <translation>اختر ذاكرة USB</translation>
    </message>
    <message>
        <source>You can take the stick out.</source>
        <translation>يمكنك إخراج ذاكرة USB.</translation>
    </message>
    <message>
        <source>If {name} wrote to this stick before it was lost, its records can be read.</source>
        <translation>إن كتب {name} في ذاكرة USB هذه قبل فقدانه، فيمكن قراءة سجلاته.</translation>
    </message>
    <message>
        <source>Read them</source>
        <translation>قراءتها</translation>
    </message>
    <message>
        <source>Do this if the recovery sheet was lost or seen, or after closing the account of somebody who may have copied the records. Passwords stay as they are. Each laptop changes its own key at its next sync.</source>
        <translation>افعل ذلك إن فُقدت ورقة الاسترداد أو اطّلع عليها أحد، أو بعد إغلاق حساب شخص ربما نسخ السجلات. تبقى كلمات المرور كما هي. يغيّر كل حاسوب مفتاحه في مزامنته التالية.</translation>
    </message>
    <message>
        <source>These need a new password: {names}.</source>
        <translation>يحتاج هؤلاء إلى كلمة مرور جديدة: {names}.</translation>
    </message>
    <message>
        <source>Make a new backup. Keep the old sheet until every laptop has synced.</source>
        <translation>أنشئ نسخة احتياطية جديدة. احتفظ بالورقة القديمة حتى تتم مزامنة كل الحواسيب.</translation>
    </message>
</context>
<context>
    <name>TeachingRoom</name>
    <message>
        <source>Lessons</source>
        <translation>الدروس</translation>
    </message>
    <message>
        <source>Lab</source>
        <translation>المختبر</translation>
    </message>
    <message>
        <source>Counting</source>
        <translation>العدّ</translation>
    </message>
    <message>
        <source>Quiz</source>
        <translation>اختبار</translation>
    </message>
    <message>
        <source>Practice visit</source>
        <translation>زيارة تدريبية</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>النتائج</translation>
    </message>
    <message>
        <source>Projector</source>
        <translation>جهاز العرض</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>خروج</translation>
    </message>
</context>
<context>
    <name>TraineeField</name>
    <message>
        <source>Your name</source>
        <translation>اسمك</translation>
    </message>
    <message>
        <source>Your name, to keep your marks</source>
        <translation>اسمك، لحفظ نتائجك</translation>
    </message>
</context>
<context>
    <name>Transcript</name>
    <message>
        <source>Transcript</source>
        <translation>النص المكتوب</translation>
    </message>
</context>
<context>
    <name>TransferTab</name>
    <message>
        <source>Export a bundle</source>
        <translation>تصدير حزمة</translation>
    </message>
    <message>
        <source>Import a bundle</source>
        <translation>استيراد حزمة</translation>
    </message>
    <message>
        <source>Back up to a USB stick</source>
        <translation>نسخ احتياطي إلى ذاكرة USB</translation>
    </message>
    <message>
        <source>Between laptops</source>
        <translation>بين الحواسيب</translation>
    </message>
    <message>
        <source>An encrypted file for a USB stick. Importing it twice does no harm.</source>
        <translation>ملف مشفّر لذاكرة USB. لا ضرر من استيراده مرتين.</translation>
    </message>
    <message>
        <source>Last automatic backup on this laptop: {time}. To restore one, lock the app.</source>
        <translation>آخر نسخة احتياطية تلقائية على هذا الحاسوب: {time}. لاستعادة نسخة، اقفل التطبيق.</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>النسخ الاحتياطي</translation>
    </message>
    <message>
        <source>Line list</source>
        <translation>قائمة الحالات</translation>
    </message>
    <message>
        <source>De-identified, for research</source>
        <translation>دون هوية، للبحث العلمي</translation>
    </message>
    <message>
        <source>The line list and FHIR name patients and are not encrypted.</source>
        <translation>تتضمن قائمة الحالات وملف FHIR أسماء المرضى، وهما غير مشفّرين.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>تصدير</translation>
    </message>
    <message>
        <source>Reports</source>
        <translation>التقارير</translation>
    </message>
    <message>
        <source>Whoever imports the bundle needs this password. Do not carry it with the stick.</source>
        <translation>يحتاج من يستورد الحزمة إلى كلمة المرور هذه. لا تحملها مع الذاكرة.</translation>
    </message>
    <message>
        <source>The bundle's password</source>
        <translation>كلمة مرور الحزمة</translation>
    </message>
    <message>
        <source>New screenings: {screenings}. Other additions: {additions}. Erasures: {erasures}.</source>
        <translation>فحوص جديدة: {screenings}. إضافات أخرى: {additions}. عمليات محو: {erasures}.</translation>
    </message>
    <message>
        <source>Patients on whom the laptops differ: {n}. Home lists them.</source>
        <translation>مرضى تختلف الحواسيب بشأنهم: {n}. تجدهم في الرئيسية.</translation>
    </message>
    <message>
        <source>Reviews, merges, erasures and entries in a laptop's name that were left out: {n}.</source>
        <translation>ما استُبعد من مراجعات ودمج ومحو وإدخالات باسم حاسوب: {n}.</translation>
    </message>
    <message>
        <source>I know who made it: take its reviews and erasures too</source>
        <translation>أعرف من أنشأها: خذ مراجعاتها وعمليات محوها أيضًا</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>استيراد</translation>
    </message>
    <message>
        <source>Screenings exported: {count}.</source>
        <translation>الفحوص المصدَّرة: {count}.</translation>
    </message>
    <message>
        <source>Written to {path}</source>
        <translation>حُفظ في {path}</translation>
    </message>
</context>
<context>
    <name>ValidationTab</name>
    <message>
        <source>Sensitivity</source>
        <translation>الحساسية</translation>
    </message>
    <message>
        <source>Results at this site</source>
        <translation>النتائج في هذا المركز</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>احسب</translation>
    </message>
    <message>
        <source>From the screenings whose outcome a reviewer has confirmed.</source>
        <translation>من الفحوص التي أكد مراجِع مآلها.</translation>
    </message>
    <message>
        <source>Learnt weights</source>
        <translation>الأوزان المتعلَّمة</translation>
    </message>
    <message>
        <source>Propose</source>
        <translation>اقترح</translation>
    </message>
    <message>
        <source>No weight can lower a band that a safety rule sets.</source>
        <translation>لا يمكن لأي وزن أن يخفض مستوى حددته قاعدة سلامة.</translation>
    </message>
    <message>
        <source>With pneumonia</source>
        <translation>بالتهاب رئوي</translation>
    </message>
    <message>
        <source>Without</source>
        <translation>دونه</translation>
    </message>
    <message>
        <source>Specificity</source>
        <translation>النوعية</translation>
    </message>
    <message>
        <source>Confounder audit</source>
        <translation>تدقيق العوامل المربكة</translation>
    </message>
    <message>
        <source>The combined score beats the best single signal, {signal}.</source>
        <translation>تتفوق الدرجة المجمّعة على أفضل مؤشر منفرد: {signal}.</translation>
    </message>
    <message>
        <source>The combined score is not shown to beat the best single signal, {signal}.</source>
        <translation>لم يثبت تفوق الدرجة المجمّعة على أفضل مؤشر منفرد: {signal}.</translation>
    </message>
    <message>
        <source>{band} from</source>
        <translation>{band} يبدأ من</translation>
    </message>
    <message>
        <source>Band shown, from {band}</source>
        <translation>المستوى المعروض، بدءًا من {band}</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>الحالي</translation>
    </message>
    <message>
        <source>Proposed</source>
        <translation>المقترح</translation>
    </message>
    <message>
        <source>The combined score alone cannot reach this sensitivity.</source>
        <translation>لا تبلغ الدرجة المجمّعة وحدها هذه الحساسية.</translation>
    </message>
    <message>
        <source>Measured on patients that the proposal did not see.</source>
        <translation>قيس على مرضى لم يُستخدموا في إعداد الاقتراح.</translation>
    </message>
    <message>
        <source>Review in Site policy</source>
        <translation>راجعه في سياسة المركز</translation>
    </message>
    <message>
        <source>AUROC: 0.5 is chance and 1 is perfect. In brackets: the 95% interval.</source>
        <translation>في مقياس AUROC تعني 0.5 الصدفة ويعني 1 الدقة التامة. بين القوسين: فترة الثقة 95%.</translation>
    </message>
    <message>
        <source>Guideline</source>
        <translation>الإرشادات</translation>
    </message>
    <message>
        <source>Combined score</source>
        <translation>الدرجة المجمّعة</translation>
    </message>
    <message>
        <source>Band shown</source>
        <translation>المستوى المعروض</translation>
    </message>
</context>
<context>
    <name>Verdict</name>
    <message>
        <source>Not used</source>
        <translation>لم يُستخدم</translation>
    </message>
    <message>
        <source>Score {score}</source>
        <translation>الدرجة {score}</translation>
    </message>
    <message>
        <source>Score {score}, not used</source>
        <translation>الدرجة {score}، لم تُستخدم</translation>
    </message>
</context>
<context>
    <name>VideoForm</name>
    <message>
        <source>Add a video</source>
        <translation>إضافة فيديو</translation>
    </message>
    <message>
        <source>Months</source>
        <translation>الأشهر</translation>
    </message>
    <message>
        <source>True breaths a minute</source>
        <translation>العدد الحقيقي للأنفاس في الدقيقة</translation>
    </message>
    <message>
        <source>Indrawing</source>
        <translation>انسحاب الصدر</translation>
    </message>
    <message>
        <source>Analysing…</source>
        <translation>جارٍ التحليل…</translation>
    </message>
    <message>
        <source>Only the pictures are kept. Use it only if the family has agreed.</source>
        <translation>تُحفظ الصور فقط. لا تستخدمه إلا بموافقة الأسرة.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>حفظ</translation>
    </message>
</context>
<context>
    <name>VillagesTab</name>
    <message>
        <source>Village</source>
        <translation>القرية</translation>
    </message>
    <message>
        <source>Patients</source>
        <translation>المرضى</translation>
    </message>
    <message>
        <source>Also typed</source>
        <translation>كُتبت أيضًا</translation>
    </message>
    <message>
        <source>Perhaps the same as</source>
        <translation>ربما هي نفسها</translation>
    </message>
    <message>
        <source>Villages</source>
        <translation>القرى</translation>
    </message>
    <message>
        <source>No villages yet.</source>
        <translation>لا قرى بعد.</translation>
    </message>
    <message>
        <source>Undo a change</source>
        <translation>التراجع عن تغيير</translation>
    </message>
    <message>
        <source>Choose a village to rename it or to merge it into another.</source>
        <translation>اختر قرية لتغيير اسمها أو دمجها في أخرى.</translation>
    </message>
    <message>
        <source>Add a village</source>
        <translation>إضافة قرية</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>Another village's name merges the two. You can undo it later.</source>
        <translation>اسم قرية أخرى يدمج الاثنتين. يمكنك التراجع لاحقًا.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>حفظ</translation>
    </message>
    <message>
        <source>In place of</source>
        <translation>بدلًا من</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>التاريخ</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>تراجع</translation>
    </message>
</context>
<context>
    <name>VisitFlow</name>
    <message>
        <source>Finish and refer</source>
        <translation>إنهاء وإحالة</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>رجوع</translation>
    </message>
    <message>
        <source>Save as incomplete</source>
        <translation>حفظ دون إكمال</translation>
    </message>
    <message>
        <source>Finish later</source>
        <translation>الإكمال لاحقًا</translation>
    </message>
    <message>
        <source>Discard the visit</source>
        <translation>حذف الزيارة</translation>
    </message>
    <message>
        <source>Show the result</source>
        <translation>اعرض النتيجة</translation>
    </message>
    <message>
        <source>How to check</source>
        <translation>كيف تفحص</translation>
    </message>
    <message>
        <source>Emergency</source>
        <translation>طوارئ</translation>
    </message>
    <message>
        <source>Recordings and X-ray</source>
        <translation>التسجيلات والأشعة</translation>
    </message>
    <message>
        <source>This visit was begun on {date}, and is saved under that date. To see the patient again, start a new visit.</source>
        <translation>بدأت هذه الزيارة في {date} وتُحفظ بذلك التاريخ. لفحص المريض مرة أخرى، ابدأ زيارة جديدة.</translation>
    </message>
    <message>
        <source>Keys: Y yes, N no, X none of these, Enter next.</source>
        <translation>المفاتيح: Y أو + نعم، N أو - لا، X لا شيء من هذه، Enter التالي.</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>التالي</translation>
    </message>
    <message>
        <source>Give first aid now. Tick what you see.</source>
        <translation>قدّم الإسعاف الأولي الآن. حدّد ما تراه.</translation>
    </message>
    <message>
        <source>Who is the patient? Only the age is needed.</source>
        <translation>من المريض؟ العمر وحده مطلوب.</translation>
    </message>
    <message>
        <source>Tick each danger sign that is present.</source>
        <translation>حدّد كل علامة خطر موجودة.</translation>
    </message>
    <message>
        <source>How has it gone since the last visit?</source>
        <translation>كيف الحال منذ الزيارة السابقة؟</translation>
    </message>
    <message>
        <source>Tick what the patient has.</source>
        <translation>حدّد ما لدى المريض.</translation>
    </message>
    <message>
        <source>Count the breaths. Add only the readings that you took.</source>
        <translation>عُدّ الأنفاس. أضف القياسات التي أخذتها فقط.</translation>
    </message>
    <message>
        <source>Before the result</source>
        <translation>قبل النتيجة</translation>
    </message>
    <message>
        <source>The visit is not saved yet. {cause}</source>
        <translation>لم تُحفظ الزيارة بعد. {cause}</translation>
    </message>
    <message>
        <source>Its answers and recordings will be deleted.</source>
        <translation>ستُحذف إجاباتها وتسجيلاتها.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>حذف</translation>
    </message>
</context>
<context>
    <name>VoiceCard</name>
    <message>
        <source>Which voice is the patient's?</source>
        <translation>أي الصوتين صوت المريض؟</translation>
    </message>
    <message>
        <source>First</source>
        <translation>الأول</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>الثاني</translation>
    </message>
    <message>
        <source>Only one</source>
        <translation>صوت واحد فقط</translation>
    </message>
    <message>
        <source>Analysing…</source>
        <translation>جارٍ التحليل…</translation>
    </message>
</context>
<context>
    <name>VoicePath</name>
    <message>
        <source>Not a respiratory illness</source>
        <translation>ليس مرضًا تنفسيًا</translation>
    </message>
    <message>
        <source>Respiratory illness</source>
        <translation>مرض تنفسي</translation>
    </message>
    <message>
        <source>Chronic lung disease</source>
        <translation>مرض رئوي مزمن</translation>
    </message>
    <message>
        <source>Acute illness</source>
        <translation>مرض حاد</translation>
    </message>
    <message>
        <source>Not an infection</source>
        <translation>ليس عدوى</translation>
    </message>
    <message>
        <source>Infection</source>
        <translation>عدوى</translation>
    </message>
    <message>
        <source>Upper airway</source>
        <translation>المسالك التنفسية العليا</translation>
    </message>
    <message>
        <source>Lower airway</source>
        <translation>المسالك التنفسية السفلى</translation>
    </message>
    <message>
        <source>Bronchitis</source>
        <translation>التهاب الشعب الهوائية</translation>
    </message>
    <message>
        <source>Pneumonia</source>
        <translation>التهاب رئوي</translation>
    </message>
    <message>
        <source>Not sinusitis</source>
        <translation>ليس التهاب جيوب أنفية</translation>
    </message>
    <message>
        <source>Sinusitis</source>
        <translation>التهاب الجيوب الأنفية</translation>
    </message>
    <message>
        <source>Another infection</source>
        <translation>عدوى أخرى</translation>
    </message>
    <message>
        <source>Strep throat</source>
        <translation>التهاب الحلق العقدي</translation>
    </message>
    <message>
        <source>Influenza</source>
        <translation>الإنفلونزا</translation>
    </message>
    <message>
        <source>COVID-19</source>
        <translation>كوفيد-19</translation>
    </message>
    <message>
        <source>Bacterial, not viral</source>
        <translation>بكتيرية لا فيروسية</translation>
    </message>
    <message>
        <source>What the voice resembles. This is not a diagnosis.</source>
        <translation>ما يشبهه الصوت. هذا ليس تشخيصًا.</translation>
    </message>
    <message>
        <source>{answer} (unproven here)</source>
        <translation>{answer} (لم يثبت هنا)</translation>
    </message>
</context>
<context>
    <name>WeightEditor</name>
    <message>
        <source>{band} from</source>
        <translation>{band} يبدأ من</translation>
    </message>
</context>
<context>
    <name>WeightsForm</name>
    <message>
        <source>Use at this site</source>
        <translation>اعتماد في هذا المركز</translation>
    </message>
</context>
<context>
    <name>Workspace</name>
    <message>
        <source>Home</source>
        <translation>الرئيسية</translation>
    </message>
    <message>
        <source>Screenings</source>
        <translation>الفحوص</translation>
    </message>
    <message>
        <source>To review</source>
        <translation>للمراجعة</translation>
    </message>
    <message>
        <source>Supervision</source>
        <translation>الإشراف</translation>
    </message>
    <message>
        <source>Clinic</source>
        <translation>العيادة</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>الإعدادات</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>التدريب</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>قفل</translation>
    </message>
</context>
<context>
    <name>XrayPanel</name>
    <message>
        <source>Drop a frontal chest X-ray here</source>
        <translation>أفلت هنا صورة أشعة أمامية للصدر</translation>
    </message>
    <message>
        <source>DICOM, JPEG, PNG, TIFF or a phone photo of the film</source>
        <translation>ملف DICOM أو JPEG أو PNG أو TIFF أو صورة للفيلم بالهاتف</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>تدوير</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>عكس الألوان</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>قص</translation>
    </message>
    <message>
        <source>Hospital disc</source>
        <translation>قرص المستشفى</translation>
    </message>
    <message>
        <source>It is this patient's film</source>
        <translation>إنها صورة هذا المريض</translation>
    </message>
    <message>
        <source>Drag a box around the film.</source>
        <translation>ارسم إطارًا حول الفيلم.</translation>
    </message>
    <message>
        <source>The dashed box is what was scored.</source>
        <translation>الإطار المتقطع هو الجزء الذي قُيِّم.</translation>
    </message>
    <message>
        <source>The file says: {what}</source>
        <translation>يذكر الملف: {what}</translation>
    </message>
    <message>
        <source>Which film should be scored?</source>
        <translation>أي صورة أشعة تريد تقييمها؟</translation>
    </message>
    <message>
        <source>Patient</source>
        <translation>المريض</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>التاريخ</translation>
    </message>
    <message>
        <source>Film</source>
        <translation>صورة الأشعة</translation>
    </message>
</context>
<context>
    <name>_Side</name>
    <message>
        <source>Invented case</source>
        <translation>حالة افتراضية</translation>
    </message>
    <message>
        <source>The case in the lab</source>
        <translation>حالة المختبر</translation>
    </message>
    <message>
        <source>Chest X-ray</source>
        <translation>أشعة سينية على الصدر</translation>
    </message>
</context>
</TS>