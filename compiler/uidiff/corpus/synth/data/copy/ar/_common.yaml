name: العربية
direction: rtl
script: arabic
currency: {pattern: "{} ر.س", per_dollar: 3.75}
thousands: ","
decimal: "."
date: "{day} {month} {year}"
months: [يناير, فبراير, مارس, أبريل, مايو, يونيو, يوليو, أغسطس, سبتمبر, أكتوبر, نوفمبر, ديسمبر]
weekdays: [اثنين, ثلاثاء, أربعاء, خميس, جمعة, سبت, أحد]
people: [ريم السدراني, فيصل الوهداني, نورة الغيداني, مازن الطلحاوي, لمى الرملاوي, زياد النخلاني,
  هديل المرجاني, طارق السروان, جود الأثلي, بدر الكثباني, سلمى الريحان, عمار الينبوعي]
places: [حي السدرة, وادي الأراك, مرسى اللؤلؤ, روضة الطلح, عين الريحان, تلال الغضا]
streets: [14 شارع الخزامى, 220 طريق القوافل, 8 شارع النحاسين]
companies: [سدرانا, مرافئ, أثلون, نبراسكو, رواسين, مدارين]
words:
  home: الرئيسية
  about: من نحن
  contact: تواصل معنا
  help: المساعدة
  blog: المدونة
  careers: الوظائف
  privacy: الخصوصية
  terms: الشروط
  accessibility: سهولة الوصول
  company: الشركة
  resources: المصادر
  rights: جميع الحقوق محفوظة.
  menu: القائمة
  sign_in: تسجيل الدخول
  sign_up: إنشاء حساب
  welcome: أهلاً بعودتك
  password: كلمة المرور
  forgot: نسيت كلمة المرور؟
  remember: تذكرني
  account: حسابي
  settings: الإعدادات
  notifications: الإشعارات
  profile: الملف الشخصي
  search: بحث
  results: النتائج
  filters: تصفية
  sort: ترتيب حسب
  newest: الأحدث
  popular: رائج
  featured: مميز
  new: جديد
  all: الكل
  view_all: عرض الكل
  learn_more: اعرف المزيد
  read_more: اقرأ المزيد
  previous: السابق
  next: التالي
  save: حفظ
  cancel: إلغاء
  send: إرسال
  share: مشاركة
  follow: متابعة
  edit: تعديل
  export: تصدير
  reset: إعادة ضبط
  continue: استمرار
  name: الاسم
  email: البريد الإلكتروني
  phone: الجوال
  address: العنوان
  message: الرسالة
  date: التاريخ
  location: الموقع
  category: الفئة
  price: السعر
  total: الإجمالي
  summary: الملخص
  status: الحالة
  active: نشط
  pending: قيد الانتظار
  done: مكتمل
  rating: التقييم
  reviews: المراجعات
  details: التفاصيل
  overview: نظرة عامة
  dashboard: لوحة التحكم
  reports: التقارير
  activity: آخر الأنشطة
  this_month: هذا الشهر
  versus: عن الشهر الماضي
  progress: التقدم
  calendar: التقويم
  events: الفعاليات القادمة
  hours: ساعات العمل
  latest: آخر الأخبار
  most_read: الأكثر قراءة
  related: قد يهمك أيضاً
  contents: في هذه الصفحة
  minutes: مدة القراءة {} د
  discussions: النقاشات
  new_topic: موضوع جديد
  replies: الردود
  views: المشاهدات
  members: الأعضاء
  pricing: الأسعار
  pricing_title: اختر الباقة التي تناسبك
  pricing_lead: ابدأ بما تحتاجه اليوم، ويمكنك تغيير باقتك أو إلغاؤها في أي وقت.
  monthly: شهري
  yearly: سنوي
  per_month: /شهر
  choose: اختر الباقة
  why: لماذا تختارنا
  how: خطوات بسيطة
  faq: الأسئلة الشائعة
  testimonials: قالوا عنا
  team: فريق العمل
  partners: شركاؤنا
  need_help: تحتاج إلى مساعدة؟
  help_lead: نرد على معظم الاستفسارات خلال يوم عمل واحد. راسلنا وسيسعد فريقنا بخدمتك.
  newsletter: ليصلك كل جديد
  newsletter_lead: رسالة واحدة كل شهر بأهم أخبارنا، ويمكنك إلغاء الاشتراك متى شئت.
  subscribe: اشترك
  consent: أوافق على الشروط وسياسة الخصوصية.
