page: a seat booking page for our supper club || 私房菜订位页面
title: Book a seat at our table || 预订今晚的座位
lists:
  people: Mara Quill, Tobin Ash, Ines Varga, Odile Kemp || 林晓舟, 周以宁, 陈望, 许知夏
  slots: 5 pm, 6 pm, 7 pm, 8 pm, 9 pm || 下午场, 傍晚场, 晚间场, 夜宵场
variables: {sittings: "some(slots, 3)", price: "between(18, 65)", most: "between(6, 10)", n: "between(2, 5)", guest: "one(people)"}
words:
  who: Your name || 姓名
  seats: Seats || 人数
  sitting: Sitting || 场次
  go: Reserve || 确认预订
  done: "Booked for {X}, total ${N} || {X}预订成功，共{N}元"
  nameless: Please give a name || 请先填写姓名
  full: We cannot seat that many || 人数超出接待范围
fields: {who: text, seats: number, sitting: sittings}
buttons: [go]
rules:
  en: |
    A seat costs ${{ price }}, and one booking can take up to {{ most }}.
    {{ go }} confirms with {{ done }}, using the guest's name.
    With no name it says {{ nameless }} instead, and with too many seats {{ full }}.
  zh: |
    每位{{ price }}元，一单最多订{{ most }}位。
    点{{ go }}后显示{{ done }}，带上客人的名字。
    没填名字就提示{{ nameless }}，人数超了则提示{{ full }}。
script: |
  on.go = () => say(!v.who ? T.nameless : v.seats > D.most || v.seats < 1 ? T.full : T.done(v.seats * D.price, v.who));
cases:
  A booking is confirmed with its price:
    - put(who=guest, seats=n, sitting=sittings[1]), press(go), see(done(n * price, guest)), put(seats=most), press(go), see(done(most * price, guest))
  A bad booking is turned down:
    - put(seats=n, sitting=sittings[2]), press(go), see(nameless), put(who=guest, seats=most + 1), press(go), see(full)
