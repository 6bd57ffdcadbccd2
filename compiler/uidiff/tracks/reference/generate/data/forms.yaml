# Kinds of page that work something out from a form. A kind is a feature that provides `kind`. Its title is the page's
# headline, and its word `page` is what the request calls it. extras.yaml builds on its `figure`, which the word
# `measure` describes, and on its actions, which are named go, other and third.
booking:
  title: Book a seat at our table || 预订今晚的座位
  provides: kind
  words:
    page: a seat booking page for our supper club || 私房菜订位页面
    measure: the total of the latest booking, or 0 before the first
    people: Mara Quill, Tobin Ash, Ines Varga, Odile Kemp || 林晓舟, 周以宁, 陈望, 许知夏
    slots: 5 pm, 6 pm, 7 pm, 8 pm, 9 pm || 下午场, 傍晚场, 晚间场, 夜宵场
  data: {sittings: "some(split(slots), 3)", price: "between(18, 65)", most: "between(6, 10)"}
  state: {figure: 0, guest: "''"}
  fields:
    who: {label: Your name || 姓名, good: split(people), bad: "['']"}
    seats: {label: Seats || 人数, type: number, good: "[1, 3, 4, most]", bad: "[most + 1]"}
    sitting: {label: Sitting || 场次, type: select, options: sittings}
  actions:
    go: {label: Reserve || 确认预订, takes: [who, seats, sitting], do: "figure = seats * price; guest = who", about: "books the seats, at ${price} each. || 按每位{price}元订位。"}
  rules:
    - {actions: [go], refuse: who == '', say: Please give a name || 请先填写姓名, about: without a name || 没填名字时}
    - {actions: [go], refuse: seats > most, say: We cannot seat that many || 人数超出接待范围, about: "for more than {most} seats || 超过{most}位时"}
  views:
    form: {button: go}
    done: {text: "Booked for {guest}, total ${figure} || {guest}预订成功，共{figure}元", when: figure > 0, about: confirms the latest booking with the guest's name. || 用来确认最近一次预订，带上客人的名字。}
bill_split:
  title: Split the bill fairly || 聚餐轻松算账
  provides: kind
  words: {page: a calculator that splits a restaurant bill || 聚餐AA算账工具, measure: "what each pays, or 0 before the first result"}
  data: {tips: "[f'{n}%' for n in some([5, 10, 15, 20, 25], 3)]", bills: "distinct(4, 121, 480, 2)"}
  state: {figure: 0}
  fields:
    bill: {label: Bill amount || 账单金额, type: number, good: bills}
    heads: {label: People || 人数, type: number, good: "[1, 3, 6, 7]", bad: "[0]"}
    tip: {label: Tip || 服务费, type: select, options: tips}
  actions:
    go:
      label: Work it out || 开始计算
      takes: [bill, heads, tip]
      do: figure = ceil(bill * (100 + number(tip[:-1])) / (100 * max(heads, 1)))
      about: adds the tip to the bill, divides by the number of people and rounds up to a whole dollar. || 把账单加上服务费再按人数平摊，向上取整到元。
  rules: [{actions: [go], refuse: heads < 1, say: That leaves nobody to pay || 这样就没人付款了, about: for zero people || 人数填0时}]
  views:
    form: {button: go}
    result: {text: "Each pays ${figure} || 每人应付{figure}元", when: figure > 0, about: gives the latest result. || 是最近一次的结果。}
shipping:
  title: What will it cost to send? || 寄件之前先算运费
  provides: kind
  words:
    page: a postage calculator for our parcel counter || 寄件运费试算页面
    measure: the latest postage, or 0 before the first quote
    places: Local, Regional, National, Islands, Overseas || 同城, 省内, 跨省, 偏远地区, 海外
  data: {zones: "table(name=some(split(places), 3), base=sorted(distinct(3, 4, 24)))", rate: "between(2, 6)", rush: "between(7, 15)", limit: "between(15, 30, 5)"}
  state: {figure: 0}
  fields:
    zone: {label: Destination || 寄往, type: select, options: "[z.name for z in zones]"}
    kilos: {label: Weight in kg || 重量（公斤）, type: number, good: "[1, 4, 11, limit]", bad: "[limit + 1]"}
    express: {label: Express delivery || 加急配送, type: checkbox}
  actions:
    go:
      label: Get a quote || 查询运费
      takes: [zone, kilos, express]
      do: figure = sum([z.base for z in zones if z.name == zone]) + kilos * rate + (rush if express else 0)
      about: adds ${rate} for every kilo to the base charge, and a flat ${rush} for express. || 在起步价之外每公斤收{rate}元（第一公斤也算），加急另收{rush}元。
  rules: [{actions: [go], refuse: kilos > limit, say: "Sorry, this one is too heavy || 抱歉，这件包裹超重了", about: "above {limit} kg || 超过{limit}公斤时"}]
  views:
    form: {button: go}
    result: {text: "Postage: ${figure} || 预计运费{figure}元", when: figure > 0, about: gives the latest quote. || 是最近一次的报价。}
  brief: ["The base charges are {join([f'{z.name} ${z.base}' for z in zones])}. || 起步价是{join([f'{z.name}{z.base}元' for z in zones], '、')}。"]
savings:
  title: Plan your next big purchase || 算算多久能攒够
  provides: kind
  words: {page: a savings goal planner || 攒钱目标规划页面, measure: "the months to go, or 0 before the first plan"}
  data: {target: "between(4000, 9000, 100)", least: "between(10, 50, 5)"}
  state: {figure: 0}
  fields:
    wanted: {label: Goal || 目标金额, type: number, good: "[target]"}
    saved: {label: Saved so far || 现有存款, type: number, good: "[150, 800, 2250]", bad: "[target]"}
    monthly: {label: Monthly deposit || 每月存入, type: number, good: "[least, 70, 130, 250]", bad: "[least - 1]"}
  actions:
    go:
      label: Make my plan || 生成计划
      takes: [wanted, saved, monthly]
      do: figure = ceil((wanted - saved) / monthly)
      about: divides what is still missing by the deposit and rounds up, with no interest. || 用还差的钱除以每月存入的金额，向上取整，不算利息。
  rules:
    - {actions: [go], refuse: saved >= wanted, say: You have already made it || 你已经攒够了, about: if the savings cover the goal || 存款已经达到目标时}
    - {actions: [go], refuse: monthly < least, say: That deposit is too small || 每月存得太少了, about: "for a deposit under ${least} || 每月存入不足{least}元时"}
  views:
    form: {button: go}
    result: {text: "{figure} months to go || 还需要{figure}个月", when: figure > 0, about: gives the latest plan. || 是最近一次的计划。}
converter:
  title: Convert between pack sizes || 包装单位一键换算
  provides: kind
  words: {page: a converter for the units that we sell in || 仓库用的包装单位换算器, measure: "the latest result, or 0 before the first", units: "Single, Pack, Carton || 单件, 小包, 整箱"}
  data: {sizes: split(units), pack: "between(4, 12, 2)", carton: "between(3, 9)"}
  state: {figure: 0, is_known: "False"}
  derived:
    singles(unit): "[1, pack, pack * carton][index(sizes, unit)]"
    converted: amount * singles(source) // singles(target)
  fields:
    amount: {label: Quantity || 数量, type: number, start: 12, good: "[3, 5, carton, pack * carton + 1]"}
    source: {label: Convert from || 原单位, type: select, options: sizes, start: "sizes[1]"}
    target: {label: Convert into || 换算成, type: select, options: sizes}
  actions:
    go: {label: Calculate || 开始换算, weight: 3, do: figure = converted; is_known = True, about: "converts the quantity, and rounds down to a whole number. || 换算数量，向下取整。"}
    other: {label: Swap units || 对调单位, do: old = source; source = target; target = old; figure = converted; is_known = True, about: exchanges the two units and calculates straight away. || 交换两个单位，并且马上计算。}
  views:
    amount: {field: amount}
    source: {field: source}
    target: {field: target}
    go: {button: go}
    swap: {button: other}
    result: {text: "Result: {figure} || 结果是{figure}", when: is_known, about: "gives the latest result, and stays as it is when a field changes. || 是最近一次的结果，改输入时它不变。"}
  brief: ["A pack holds {pack} singles, and a carton {carton} packs. || 一小包有{pack}件，一整箱有{carton}小包。"]
parking:
  title: Check your parking fee || 停车费用早知道
  provides: kind
  words: {page: a fee calculator for our car park || 停车场的停车费计算页面, measure: "the latest fee, or 0 before the first"}
  data: {grace: "between(15, 30, 5)", rate: "between(3, 8)", cap: "rate * between(6, 9) + 1", less: "between(1, 2)"}
  state: {figure: 0, is_known: "False"}
  fields:
    minutes: {label: Minutes parked || 停车时长（分钟）, type: number, good: "[grace, grace + 1, 120, 185, 900]"}
    resident: {label: I have a resident permit || 我是小区业主, type: checkbox}
  actions:
    go:
      label: Show my fee || 计算费用
      takes: [minutes, resident]
      do: figure = 0 if minutes <= grace else min(cap, ceil(minutes / 60) * (rate - (less if resident else 0))); is_known = True
      about: >-
        charges ${rate} (${rate - less} with a permit) for every started hour of the whole stay, and never more than ${cap} in all.
        || 按全部时长计费，不足一小时算一小时，每小时{rate}元，业主每小时{rate - less}元，{cap}元封顶。
  views:
    form: {button: go}
    result: {text: "To pay: ${figure} || 应缴{figure}元", when: figure > 0, about: gives the latest fee. || 是最近一次的费用。}
    free: {text: Nothing to pay this time || 本次无需缴费, when: is_known and figure == 0, about: "takes its place for a stay of up to {grace} minutes, which is free. || 在停车{grace}分钟以内（含）时代替它，这时不收费。"}
sign_up:
  title: Become a member || 欢迎注册成为会员
  provides: kind
  words: {page: a membership sign-up form || 会员注册页面, measure: the number of accounts created so far}
  data: {names: "shuffled(split('juniper, marlowe, tidepool, fennel, quartz, harbour, sorrel'))", least: "between(7, 12)"}
  state: {members: "[]"}
  derived: {figure: len(members)}
  fields:
    user: {label: Username || 用户名, good: "names[2:]", bad: "names[:2] + members"}
    secret: {label: Password || 密码, type: password, good: "['k7Rv2mXq9LpW4z'[:least]]", bad: "['k7Rv2mXq9LpW4z'[:least - 1]]"}
    terms: {label: I accept the club rules || 我同意会员守则, type: checkbox, good: "[True]", bad: "[False]"}
  actions:
    go: {label: Create account || 立即注册, takes: [user, secret, terms], do: "members += [user]", say: "Welcome aboard, {user} || 注册成功，{user}", about: signs that username up. || 注册这个用户名。}
  rules:
    - {actions: [go], refuse: "user in names[:2] + members", say: That name is taken || 这个名字已被占用, about: "for {names[0]}, {names[1]} and any name that has signed up || 用户名是{names[0]}、{names[1]}或刚注册过的名字时"}
    - {actions: [go], refuse: len(secret) < least, say: That is too short to be safe || 长度不够，请重新设置, about: "for a password under {least} characters || 密码少于{least}位时"}
    - {actions: [go], refuse: not terms, say: Please tick the box first || 请先勾选同意, about: if the box is not ticked || 没打勾时}
  views: {form: {button: go}}
pricing:
  title: Pricing that grows with you || 按需选择你的套餐
  provides: kind
  words:
    page: a pricing page with a live estimate || 能实时估价的套餐价格页面
    measure: the total that is shown, or 0 while there is none
    tiers: Starter, Studio, Growth, Business, Summit || 入门版, 标准版, 专业版, 企业版, 旗舰版
  data: {plans: "table(name=some(split(tiers), 3), price=sorted(distinct(3, 3, 8)))", paid: "between(9, 11)"}
  derived: {figure: "seats * sum([p.price for p in plans if p.name == plan]) * (paid if yearly else 1)"}
  fields:
    plan: {label: Plan || 套餐, type: select, options: "[p.name for p in plans]"}
    seats: {label: Team size || 团队人数, type: number, start: 2, good: "[1, 3, 7, 9]"}
    yearly: {label: Pay yearly || 按年付费, type: checkbox}
  views:
    plan: {field: plan}
    seats: {field: seats}
    yearly: {field: yearly}
    month: {text: "Monthly total: ${figure} || 每月合计{figure}元", when: not yearly, about: "is kept up to date, with no button. || 随改随算，不需要按钮。"}
    year: {text: "Yearly total: ${figure} || 全年合计{figure}元", when: yearly, about: "takes its place when paying yearly, and a year costs {paid} months. || 在按年付费时代替它，一年只收{paid}个月的钱。"}
  brief: ["Per person and month, the plans cost {join([f'{p.name} ${p.price}' for p in plans])}. || 每人每月的价格是{join([f'{p.name}{p.price}元' for p in plans], '、')}。"]
quiz:
  title: Three quick questions || 每日口算小测验
  provides: kind
  words: {page: a quick mental arithmetic quiz for our pupils || 给学生用的口算小测验, measure: "the score that is shown, or 0 while there is none"}
  data: {a: "distinct(5, 3, 19)", right: "[a[0] * a[1], a[2] + a[3] + 20, a[4] * 3]", worth: "between(5, 30, 5)"}
  state: {figure: 0, is_known: "False"}
  fields:
    product: {label: "{a[0]} times {a[1]} || {a[0]}乘{a[1]}", type: number, good: "[right[0]]", bad: "[right[0] + 2]"}
    added: {label: "{a[2] + 20} plus {a[3]} || {a[2] + 20}加{a[3]}", type: number, good: "[right[1]]", bad: "[right[1] - 1]"}
    triple: {label: "Triple {a[4]} || {a[4]}的三倍", type: number, good: "[right[2]]", bad: "[right[2] + 3]"}
  actions:
    go:
      label: Check answers || 交卷
      takes: [product, added, triple]
      weight: 3
      do: figure = worth * len([n for n in range(3) if [product, added, triple][n] == right[n]]); is_known = True
      about: gives {worth} points for each right answer. || 每答对一题给{worth}分。
    other: {label: Start over || 重做, do: figure = 0; is_known = False, about: empties the answers and takes the result away. || 清空答案，成绩也一起消失。}
  views:
    form: {button: go}
    again: {button: other}
    result: {text: "You scored {figure} points || 本次得了{figure}分", when: is_known, about: gives the latest result. || 是最近一次的成绩。}
    perfect: {text: "Bravo, not one slip || 真棒，一题都没错", when: figure == 3 * worth, about: goes with it when all three are right. || 在三题都对时和成绩一起显示。}
checkout:
  title: Review your order || 确认你的订单
  provides: kind
  words:
    page: a small checkout page that takes discount codes || 可以用优惠码的结算页面
    measure: the latest order total, or 0 before the first
    goods: Canvas tote, Enamel mug, Linen apron, Desk lamp || 帆布包, 搪瓷杯, 亚麻围裙, 小台灯
  data: {thing: one(split(goods)), codes: "some(split('SPRING, HELLO, FRIEND, MAPLE, COMET'), 2)", price: "between(14, 38)", less: "between(5, 12)", post: "between(4, 9)"}
  state: {figure: 0}
  fields:
    pieces: {label: Quantity || 购买数量, type: number, good: "[1, 3, 4, 5]"}
    code: {label: Discount code || 优惠码, good: "['', codes[0]]", bad: "[codes[1]]"}
  actions:
    go:
      label: Update total || 更新金额
      takes: [pieces, code]
      do: figure = pieces * price + (post if pieces < 4 else 0) - (less if code != '' else 0)
      about: adds ${post} for delivery, which is free once the goods come to ${4 * price} before any discount. || 计算总价：运费{post}元，优惠前满{4 * price}元包邮。
  rules: [{actions: [go], refuse: "code not in ['', codes[0]]", say: We do not know that code || 没有这个优惠码, about: for any other code || 填了别的优惠码时}]
  views:
    form: {button: go}
    result: {text: "Order total: ${figure} || 实付{figure}元", when: figure > 0, about: gives the latest total. || 是最近一次的总价。}
  brief: ["We sell one thing, the {thing}, at ${price}. The code {codes[0]} is optional, and takes ${less} off the order. || 商品只有{thing}，单价{price}元。优惠码可以不填，填{codes[0]}整单减{less}元。"]
tracking:
  title: Where is my repair? || 查一查维修进度
  provides: kind
  words:
    page: a page where customers look up their repair || 维修进度查询页面
    measure: the number of look-ups that have found a ticket
    stages: Waiting for parts, On the workbench, Being tested, Ready to collect, Sent back by post || 正在等配件, 师傅维修中, 正在检测, 可以来取了, 已经寄回
  data: {prefix: "one(['RX', 'WK', 'JB'])", codes: "[f'{prefix}{n}' for n in distinct(5, 1000, 9999)]", states: "some(split(stages), 4)"}
  state: {figure: 0, status: "''"}
  fields:
    ticket: {label: Ticket number || 维修单号, good: "codes[:2] + [lower(c) for c in codes[2:4]]", bad: "codes[4:]"}
  actions:
    go: {label: Look it up || 立即查询, takes: [ticket], do: "status = states[index(codes[:4], upper(ticket))]; figure += 1", about: "finds a ticket, in whatever letter case it was typed. || 查找单号，不分大小写。"}
  rules: [{actions: [go], refuse: "upper(ticket) not in codes[:4]", say: No such ticket || 查不到这个单号, about: for any other number || 填了别的单号时}]
  views:
    form: {button: go}
    result: {text: "Status: {status} || 当前状态：{status}", when: status != '', about: gives the stage of the ticket last found. || 是最近查到的那一单的进度。}
  brief: ["The tickets for now are {join([f'{codes[n]} (“{states[n]}”)' for n in range(4)])}. || 目前的单子有{join([f'{codes[n]}（{states[n]}）' for n in range(4)], '、')}。"]
size_finder:
  title: Find your fit || 找到合身的尺码
  provides: kind
  words: {page: a size finder for our jackets || 外套尺码推荐页面, measure: "the chest last given a size, or 0 before the first"}
  data: {low: "between(78, 86)", span: "between(6, 9)", sizes: "['S', 'M', 'L', 'XL']"}
  state: {figure: 0, size: "''"}
  fields:
    chest: {label: Chest in cm || 胸围（厘米）, type: number, good: "[low, low + span, low + 3 * span - 1, low + 4 * span - 1]", bad: "[low - 1, low + 4 * span]"}
    loose: {label: I like a loose fit || 我喜欢宽松一点, type: checkbox}
  actions:
    go:
      label: Find my size || 推荐尺码
      takes: [chest, loose]
      do: figure = chest; size = sizes[min(3, (chest - low) // span + (1 if loose else 0))]
      about: reads the chart. A loose fit goes one size up, to XL at most. || 按尺码表推荐，喜欢宽松就加大一码，最大到XL。
  rules: [{actions: [go], refuse: not low <= chest < low + 4 * span, say: "Sorry, that one is off our chart || 抱歉，这个胸围没有对应的尺码", about: for a chest outside the chart || 胸围不在范围内时}]
  views:
    form: {button: go}
    result: {text: "We suggest size {size} || 建议选{size}码", when: size != '', about: gives the latest advice. || 是最近一次的推荐。}
  brief:
    - >-
      The chart is {join([f'{sizes[n]} {low + n * span} to {low + n * span + span - 1} cm' for n in range(4)])}.
      || 尺码表是{join([f'{sizes[n]}码{low + n * span}到{low + n * span + span - 1}厘米' for n in range(4)], '、')}。
flashcards:
  title: A few words a day || 每天记几个单词
  provides: kind
  words:
    page: a flashcard page for our Spanish beginners || 背西班牙语单词的卡片页面
    measure: the number of the card that is shown
    meanings: apple, window, horse, spoon, rain, shoe, bridge, bee || 苹果, 窗户, 马匹, 勺子, 雨水, 鞋子, 桥梁, 蜜蜂
  data: {deck: "some(table(front=split('manzana, ventana, caballo, cuchara, lluvia, zapato, puente, abeja'), back=split(meanings)), between(3, 5))"}
  state: {place: 0, is_turned: "False"}
  derived: {figure: place + 1}
  actions:
    go: {label: Next card || 下一张, do: place = (place + 1) % len(deck); is_turned = False, about: "goes on one card, and from the last to the first. || 往后翻一张，翻到头就循环。"}
    other: {label: Previous card || 上一张, do: place = (place - 1) % len(deck); is_turned = False, about: "goes back one, and from the first to the last. || 往前翻一张，同样循环。"}
    third: {label: Show meaning || 看释义, do: is_turned = True, about: "adds the meaning, which is hidden again on moving to another card. || 在单词旁加上中文意思，换卡片后重新隐藏。"}
  views:
    place: {text: "Card {figure} of {len(deck)} || 第{figure}张，共{len(deck)}张", about: "goes with the one Spanish word that is shown, starting with the first. || 和当前的那一个西语单词一起显示，从第一张开始。"}
    front: {text: "{deck[place].front}"}
    back: {text: "{deck[place].back}", when: is_turned}
    previous: {button: other}
    flip: {button: third}
    next: {button: go}
  brief: ["The deck, in order, is {join([f'{c.front} ({c.back})' for c in deck])}. || 单词按顺序是{join([f'{c.front}（{c.back}）' for c in deck], '、')}。"]
