name: Русский
direction: ltr
script: cyrillic
currency: {pattern: "{}\u00a0₽", per_dollar: 80}
thousands: "\u00a0"
decimal: ","
date: "{day} {month} {year}"
months: [янв., февр., марта, апр., мая, июня, июля, авг., сент., окт., нояб., дек.]
weekdays: [Пн, Вт, Ср, Чт, Пт, Сб, Вс]
people: [Анна Верескова, Илья Тарханцев, Марина Ольховец, Тимур Сайфеев, Дарья Луговцева, Глеб Ракитников,
  Алсу Гарифова, Павел Зимогоров, Вера Кленовская, Артём Неверин, Ксения Бережко, Роман Ясенцов, Нина Заречнева,
  Олег Туманцев, Полина Снегирь, Денис Арутян]
places: [Верхнеозёрск, Сосновый Плёс, Светлоречье, Старая Пристань, Белоярье, Кедрогорск, Заовражье, Новые Ключи]
streets: ["ул. Рябиновая, 14", "пр-т Корабелов, 52", "Гончарный пер., 7", "Ольховая наб., 23"]
companies: [Нордвела, Техмерия, Ладовест, Кварцель, Орсента, Велтрон, Сиверан, Артелис]
words:
  home: Главная
  about: О нас
  contact: Контакты
  help: Помощь
  blog: Блог
  careers: Вакансии
  privacy: Защита данных
  terms: Условия
  accessibility: Доступность
  company: Организация
  resources: Полезное
  rights: Все права защищены.
  menu: Меню
  sign_in: Войти
  sign_up: Регистрация
  welcome: С возвращением
  password: Пароль
  forgot: Забыли пароль?
  remember: Запомнить меня
  account: Мой кабинет
  settings: Настройки
  notifications: Уведомления
  profile: Профиль
  search: Поиск
  results: Результаты
  filters: Фильтры
  sort: Сортировка
  newest: Новые
  popular: Популярное
  featured: Наш выбор
  new: Новое
  all: Все
  view_all: Смотреть все
  learn_more: Подробнее
  read_more: Читать далее
  previous: Назад
  next: Далее
  save: Сохранить
  cancel: Отмена
  send: Отправить
  share: Поделиться
  follow: Следить
  edit: Изменить
  export: Экспорт
  reset: Сбросить
  continue: Продолжить
  name: Имя
  email: Эл. почта
  phone: Телефон
  address: Адрес
  message: Сообщение
  date: Дата
  location: Место
  category: Категория
  price: Цена
  total: Итого
  summary: Сводка
  status: Статус
  active: Активно
  pending: Ожидает
  done: Готово
  rating: Оценка
  reviews: Отзывы
  details: Подробности
  overview: Обзор
  dashboard: Панель
  reports: Отчёты
  activity: Последние действия
  this_month: В этом месяце
  versus: к прошлому месяцу
  progress: Прогресс
  calendar: Календарь
  events: Ближайшие события
  hours: Часы работы
  latest: Новости
  most_read: Самое читаемое
  related: Смотрите также
  contents: Содержание
  minutes: "{} мин чтения"
  discussions: Обсуждения
  new_topic: Новая тема
  replies: Ответы
  views: Просмотры
  members: Участники
  pricing: Тарифы
  pricing_title: Выберите свой тариф
  pricing_lead: Начните с самого нужного. Сменить тариф или отказаться от него можно в любой момент.
  monthly: На месяц
  yearly: На год
  per_month: /мес.
  choose: Выбрать
  why: Почему мы
  how: Как это работает
  faq: Частые вопросы
  testimonials: Что о нас говорят
  team: Наша команда
  partners: Наши партнёры
  need_help: Нужна помощь?
  help_lead: Обычно мы отвечаем в течение рабочего дня. Напишите нам, и мы подскажем, что делать.
  newsletter: Будьте в курсе
  newsletter_lead: Раз в месяц присылаем короткое письмо с главными новостями. Отписаться можно всегда.
  subscribe: Подписаться
  consent: Принимаю условия и даю согласие на обработку данных.
