# Labels that many pages have, each with its English forms first. Two labels of different rows are different elements.
labels:
  - sign in, log in, login, connexion, se connecter, iniciar sesión, entrar, acceder, anmelden, einloggen, войти, вход, 登录, ログイン, 로그인, تسجيل الدخول, دخول
  - sign up, register, create account, s'inscrire, inscription, créer un compte, registrarse, crear cuenta, registrieren, регистрация, 注册, 新規登録, 会員登録, 회원가입, إنشاء حساب
  - search, find, rechercher, chercher, recherche, buscar, suchen, suche, поиск, найти, 搜索, 検索, 검색, بحث, ابحث
  - home, homepage, accueil, inicio, startseite, start, главная, 首页, ホーム, 홈, الرئيسية
  - contact, contact us, get in touch, nous contacter, contacto, kontakt, контакты, 联系我们, お問い合わせ, 문의하기, 문의, اتصل بنا, تواصل معنا
  - about, about us, à propos, qui sommes-nous, nosotros, quiénes somos, über uns, о нас, о компании, 关于我们, 会社概要, 私たちについて, 소개, من نحن
  - learn more, read more, more, find out more, details, more details, en savoir plus, détails, más información, saber más, leer más, detalles, mehr erfahren, weiterlesen, подробнее, узнать больше, 了解更多, 查看详情, 详情, 詳しく見る, 詳細, 자세히 보기, 더 알아보기, اعرف المزيد, التفاصيل
  - view all, see all, show all, tout voir, voir tout, ver todo, ver todos, alle anzeigen, alle ansehen, смотреть все, 查看全部, すべて見る, 전체 보기, عرض الكل
  - help, support, aide, ayuda, hilfe, помощь, 帮助, ヘルプ, 도움말, مساعدة, المساعدة
  - subscribe, s'abonner, suscribirme, suscribirse, abonnieren, подписаться, 订阅, 購読する, 구독하기, اشترك
  - send, submit, envoyer, enviar, senden, absenden, отправить, 提交, 发送, 送信, 보내기, إرسال
  - name, your name, nom, nombre, имя, 姓名, お名前, 이름, الاسم
  - email, e-mail, email address, correo, correo electrónico, эл. почта, почта, 邮箱, 电子邮箱, メールアドレス, 이메일, البريد الإلكتروني
  - message, mensaje, nachricht, сообщение, 留言, メッセージ, 메시지, الرسالة
  - pricing, prices, plans, tarifs, precios, preise, цены, тарифы, 价格, 料金, 요금, الأسعار
  - news, latest news, actualités, noticias, nachrichten, aktuelles, новости, 新闻, ニュース, お知らせ, 소식, 뉴스, الأخبار
  - my account, account, mon compte, mi cuenta, mein konto, личный кабинет, 我的账户, マイページ, 내 계정, حسابي
  - cart, basket, panier, carrito, cesta, warenkorb, корзина, 购物车, カート, 장바구니, السلة
  - filters, filter, filtres, filtros, фильтры, 筛选, 絞り込み, 필터, تصفية
  - new, nouveau, nuevo, neu, новое, новинка, 新品, 新着, 신규, جديد
  - overview, aperçu, vue d'ensemble, resumen, übersicht, обзор, 概览, 概要, 개요, نظرة عامة
  - menu, the menu, our menu, la carte, carte, la carta, carta, menú, speisekarte, меню, 菜单, メニュー, お品書き, 메뉴, القائمة
  - settings, paramètres, ajustes, einstellungen, настройки, 设置, 設定, 설정, الإعدادات

# Common English words. On a page in another Latin alphabet, they tell a translation from another element's own text.
english: >-
  about account accounts add address advice all and animals any apply appointment appointments are ask at back bank be become before best
  book booking bookings browse business buy by call can card cards care careers cart catalog catalogue change check children choose city
  class classes close come coming community company compare continue cost course courses create customer customers daily day days deals
  delivery discover do doctor doctors does donate download drinks each early easy education emergency enroll every everything explore family
  fast featured features fees few find first follow food for free frequently fresh friends from full get gift give go good great group guide
  has have health hear help here home homes hotel hour hours house how in insurance into is it item items job jobs join keep know last latest
  learn learning let life list listings live loan loans log look made make meet member members money month monthly more most much my near need
  needs new newest news next night no now of offer offers office on one online open opening or order orders our out over own patient patients
  pay payment people place places popular price prices pricing products profile programs projects properties property questions quote rates
  read ready recent rent report reports request research reserve results reviews room rooms sale save savings say schedule school search
  see sell send share shipping shop shopping show sign small start started stay step stories story students study subscribe take talk team
  than that the their things this tickets time to today together top topics tour tours training travel trial trip trips try up upcoming us
  use view visit visits want watch way we week weekly welcome what when where which who why will with without work works world year years
  you your
