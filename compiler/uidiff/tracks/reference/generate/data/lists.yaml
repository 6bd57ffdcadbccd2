# Kinds of page that show a list. forms.yaml says what a kind has. A view named `empty` stands for an empty list.
basket:
  title: Fresh from the oven || 今日新鲜出炉
  provides: kind
  words:
    page: an ordering page for our bakery || 面包店的点单页面
    measure: the basket's total
    bakes: Rye loaf, Almond croissant, Cinnamon knot, Seeded bagel, Lemon tart, Olive focaccia, Plum danish || 黑麦面包, 杏仁可颂, 肉桂卷, 芝麻贝果, 柠檬挞, 橄榄佛卡夏, 红豆吐司
  data: {items: "table(name=some(split(bakes), 4), price=distinct(4, 3, 16))", less: "between(2, 4)"}
  numbers: {least: [2, 3]}
  state: {prices: "[]"}
  derived: {figure: sum(prices) - (less if len(prices) >= least else 0)}
  actions:
    go: {label: Add || 加入, weight: 3, do: "prices += [p.price]", about: "is on each, and adds one. || 每款各有一个，点一次加一件。"}
    other: {label: Empty basket || 清空购物篮, do: "prices = []", about: takes everything out. || 把已选的全部清掉。}
  views:
    count: {text: "In basket: {len(prices)} || 已选{len(prices)}件", about: counts the pieces. || 是件数。}
    total: {text: "Total: ${figure} || 合计{figure}元", about: "adds them up, with ${less} off from {least} pieces on. || 是总价，满{least}件减{less}元。"}
    clear: {button: other}
    rows: {list: p in items, title: "{p.name}"}
    cost: {at: rows, text: "${p.price} each || 单价{p.price}元", about: is how each is priced. || 标在每一款上。}
    add: {at: rows, button: go}
  brief: ["Today we have {join([f'{p.name} ${p.price}' for p in items])}. || 今天有{join([f'{p.name}{p.price}元' for p in items], '、')}。"]
recipe:
  title: Our house pancakes || 招牌松饼的做法
  provides: kind
  words:
    page: a recipe page that scales its ingredients || 能按人数换算用量的食谱页面
    measure: the number of servings
    pantry: Flour, Sugar, Butter, Oats, Yoghurt, Cocoa, Raisins || 面粉, 白糖, 黄油, 燕麦, 酸奶, 可可粉, 葡萄干
  data: {base: "between(2, 4)", most: "base + between(2, 3)", items: "table(name=some(split(pantry), 4), grams=distinct(4, 10, 75, 5))"}
  state: {figure: base}
  actions:
    go: {label: More servings || 加一份, do: figure += 1, enabled: figure < most, about: "adds one, and is disabled at {most}. || 加一人份，到{most}份时禁用。"}
    other: {label: Fewer servings || 减一份, do: figure -= 1, enabled: figure > 1, about: "takes one off, and is disabled at 1. || 减一人份，到1份时禁用。"}
  views:
    serves: {text: "Current servings: {figure} || 当前{figure}人份", about: "starts at {base}. || 默认是{base}。"}
    fewer: {button: other}
    more: {button: go}
    rows: {list: p in items, title: "{p.name}"}
    amount: {at: rows, text: "{p.grams * figure} g || {p.grams * figure}克", about: "stands beside each ingredient, and scales with the servings. || 写在每种用料旁，按比例跟着份数变。"}
  brief: ["For {base} servings we need {join([f'{p.name} {p.grams * base} g' for p in items])}. || {base}人份的用料是{join([f'{p.name}{p.grams * base}克' for p in items], '、')}。"]
catalogue:
  title: Plants for every corner || 给每个角落添点绿
  provides: kind
  words:
    page: a filterable catalogue of our house plants || 可以筛选的绿植目录
    measure: the number of plants shown
    anywhere: Anywhere || 不限
    plants: Monstera, Snake plant, Peace lily, Jade tree, Boston fern, Calathea, Aloe, Pothos, Rubber fig || 龟背竹, 虎皮兰, 白掌, 玉树, 波士顿蕨, 竹芋, 芦荟, 绿萝, 橡皮树
    rooms: Bedroom, Balcony, Office, Hallway || 卧室, 阳台, 办公室, 玄关
  data: {groups: "some(split(rooms), 3)", items: "table(name=some(split(plants), 6), group=spread(groups, 6), price=distinct(6, 8, 60))"}
  derived:
    shown: "[p for p in items if room in [anywhere, p.group] and (most == 0 or p.price <= most)]"
    figure: len(shown)
  fields:
    room: {label: Best for || 适合摆放, type: select, options: "[anywhere] + groups"}
    most: {label: Highest price || 最高价格, type: number, good: "[3] + [p.price for p in items]"}
  views:
    room: {field: room}
    most: {field: most, about: "keeps a plant at exactly that price, and all while it is empty. Both filters work together and at once. || 保留正好等于这个价格的，不填就不限。两个条件同时生效、即时筛选。"}
    count: {text: "Showing {figure} of 6 || 共找到{figure}种", about: counts those that are left. || 是剩下的种数。}
    rows: {list: p in shown, title: "{p.name}"}
    cost: {at: rows, text: "${p.price} || {p.price}元", about: is how each is priced. || 是价格的写法。}
    empty: {text: No plants match || 没有找到合适的绿植, when: figure == 0, about: shows when none is left. || 在一种都没有时显示。}
  brief: ["The plants are {join([f'{p.name} ({p.group}, ${p.price})' for p in items])}. || 绿植有{join([f'{p.name}（{p.group}，{p.price}元）' for p in items], '、')}。"]
directory:
  title: Find the right colleague || 快速找到对的同事
  provides: kind
  words:
    page: a searchable staff directory || 可以搜索的同事通讯录
    measure: the number of people shown
    staff: Mara Quill, Tobin Ash, Ines Varga, Odile Kemp, Rufus Penn, Suki Lowe, Dario Finch, Wren Hollis || 林晓舟, 周以宁, 陈望川, 许知夏, 高亦然, 唐小满, 宋清和, 叶南星
    units: Finance, Design, Logistics, Research, Legal || 财务部, 设计部, 物流部, 研发部, 法务部
  data: {teams: "some(split(units), 3)", items: "table(name=some(split(staff), 6), team=spread(teams, 6), line=distinct(6, 200, 899))"}
  derived:
    shown: "[p for p in items if lower(query) in lower(p.name) or lower(query) in lower(p.team)]"
    figure: len(shown)
  fields: {query: {label: Name or team || 姓名或部门, good: "[lower(t) for t in teams] + [items[2].name[1:4]]", bad: "['zzq']"}}
  actions: {go: {label: Clear search || 清空搜索, weight: 0.3, do: query = '', about: "empties the field, and so brings everyone back. || 清空输入框，恢复完整名单。"}}
  views:
    query: {field: query, about: "narrows the list straight away to those whose name or team contains the text, in any letter case. || 边输入边筛选，只留下姓名或部门里含有这些字的人。"}
    clear: {button: go}
    rows: {list: p in shown, title: "{p.name}"}
    team: {at: rows, text: "{p.team}"}
    line: {at: rows, text: "Ext. {p.line} || 分机{p.line}", about: "goes with each name, as does the team. || 和部门一起标在每个人名下。"}
    empty: {text: No results for that || 没有找到这位同事, when: figure == 0, about: shows when nobody is left. || 在一个人都没有时显示。}
  brief: ["The people are {join([f'{p.name} ({p.team}, {p.line})' for p in items])}. || 名单是{join([f'{p.name}（{p.team}，{p.line}）' for p in items], '、')}。"]
comparison:
  title: Pick your next walk || 挑一条周末路线
  provides: kind
  words:
    page: a page that compares our hiking routes || 徒步路线对比页面
    measure: the kilometres of the route that comes first
    trails: Heron Loop, Slate Ridge, Mill Race, Foxglove Way, Beacon Climb, Otter Bank, Larch Hollow || 白鹭环线, 青石岭, 水磨溪, 杜鹃谷, 烽火台, 芦苇荡, 落叶松林
  data:
    far: sorted(distinct(4, 3, 24))
    high: sorted(distinct(4, 80, 900, 10))
    routes: table(name=some(split(trails), 4), km=[far[n] for n in [2, 0, 3, 1]], climb=[high[n] for n in [1, 2, 3, 0]])
  state: {items: routes}
  derived: {figure: "items[0].km"}
  actions:
    go: {label: Shortest first || 按里程从短到长, do: "items = sorted(items, lambda r: r.km)", about: sorts them by distance. || 照字面意思重新排序。}
    other: {label: Steepest first || 按爬升从高到低, do: "items = sorted(items, lambda r: -r.climb)", about: "sorts them by metres of climb, with the most first. || 也照字面意思重新排序。"}
  views:
    by_length: {button: go}
    by_climb: {button: other}
    rows: {list: p in items, title: "{p.name}"}
    km: {at: rows, text: "{p.km} km || 全程{p.km}公里", about: is on each. || 写在每条路线上。}
    climb: {at: rows, text: "{p.climb} m of climb || 爬升{p.climb}米", about: is on each too. || 也写在每条路线上。}
  brief: ["The routes are {join([f'{p.name} ({p.km} km, {p.climb} m)' for p in routes])}. || 路线有{join([f'{p.name}（{p.km}公里，爬升{p.climb}米）' for p in routes], '、')}。"]
planner:
  title: Everything before the move || 搬家前要做的事
  provides: kind
  words:
    page: a to-do planner for our moving day || 搬家待办清单
    measure: the number of tasks still to do
    chores: Book the van, Label the boxes, Read the meters, Return the keys, Defrost the freezer, Forward the post, Wrap the mirrors || 预约货车, 给纸箱贴标签, 抄水电表, 归还钥匙, 冰箱除霜, 修改收货地址, 包好镜子
    errands: Give Odile her tuba back, Box the stuffed pike, Unhook the hammock, Drain the fish tank || 把大号还给许知夏, 给鲈鱼标本找个箱子, 拆下吊床, 放掉鱼缸的水
  state: {jobs: "some(split(chores), 3)"}
  derived: {figure: len(jobs)}
  fields: {job: {label: New task || 新的事项, good: "[e for e in split(errands) if e not in jobs]", bad: "['']"}}
  actions:
    go: {label: Add task || 添加, takes: [job], do: "jobs += [job]", about: puts what was typed at the end of the list. || 把输入的内容加到清单末尾。}
    other: {label: Done || 办完了, do: "jobs = [j for j in jobs if j != p]", about: "is on every task, and removes it at once. || 每条各有一个，点了立刻移除。"}
  rules: [{actions: [go], refuse: job == '', say: Type a task first || 请先写下要做的事, about: if nothing was typed || 什么都没写时}]
  views:
    form: {button: go}
    left: {text: "Still to do: {figure} || 还剩{figure}件事", about: counts them. || 是条数。}
    rows: {list: p in jobs, title: "{p}"}
    finish: {at: rows, button: other}
    empty: {text: Nothing here to do || 暂无待办, when: figure == 0, about: shows when the list is empty. || 在清单空了时显示。}
  brief: ["The list starts with {join([f'“{j}”' for j in jobs])}. || 清单里先放好{join([f'“{j}”' for j in jobs], '、')}。"]
expenses:
  title: Keep the trip on budget || 旅途花销心里有数
  provides: kind
  words:
    page: a spending tracker for a group trip || 旅行记账页面
    measure: the sum of the entries
    costs: Train tickets, Guesthouse, Museum pass, Picnic, Bike hire, Ferry, Street food || 火车票, 民宿, 博物馆门票, 野餐, 租自行车, 轮渡, 夜市小吃
  data: {names: shuffled(split(costs)), budget: "between(400, 600, 50)"}
  state: {items: "table(name=names[:3], cost=distinct(3, 20, 120))"}
  derived: {figure: "sum([p.cost for p in items])"}
  fields:
    what: {label: Spent on || 花在哪里, good: "[n for n in names[3:] if n not in [p.name for p in items]]"}
    amount: {label: Amount || 金额, type: number, good: "[35, 82, max(budget - figure, 9), 310]"}
  actions:
    go: {label: Record it || 记一笔, takes: [what, amount], do: "items += [dict(name=what, cost=amount)]", about: adds an entry at the end of that list. || 在末尾新增一条。}
    other: {label: Remove || 删掉, do: "items = [e for e in items if e.name != p.name]", about: "is on each entry, and deletes it. || 每条各有一个，点了直接删除。"}
  views:
    form: {button: go}
    left: {text: "Left to spend: ${budget - figure} || 预算还剩{budget - figure}元", when: figure <= budget, about: "is what remains of ${budget}. || 是总预算{budget}元的余额。"}
    over: {text: "Over budget by ${figure - budget} || 已经超支{figure - budget}元", when: figure > budget, about: takes its place once we overspend. || 在花超了时代替它。}
    rows: {list: p in items, title: "{p.name}"}
    cost: {at: rows, text: "${p.cost} || {p.cost}元", about: is how an entry's amount is written. || 是每条金额的写法。}
    drop: {at: rows, button: other}
    empty: {text: No entries yet || 暂无记录, when: len(items) == 0, about: shows when the list is empty. || 在删光了时显示。}
  brief: ["So far we have spent {join([f'${p.cost} on “{p.name}”' for p in items])}. || 已经花了{join([f'{p.name}{p.cost}元' for p in items], '、')}。"]
poll:
  title: Choose our next workshop || 下期活动你来定
  provides: kind
  words:
    page: a poll to choose our next workshop || 下期活动主题的投票页面
    measure: the votes of the option that the visitor has voted for, or 0 without a vote
    topics: Pottery, Bookbinding, Bread making, Screen printing, Bird watching, Woodcarving || 陶艺, 手工装帧, 烘焙, 丝网印刷, 观鸟, 木雕
  data: {items: "table(name=some(split(topics), 4), votes=distinct(4, 6, 60, 3))"}
  state: {mine: "''"}
  derived:
    tally(p): p.votes + (1 if p.name == mine else 0)
    ballots: sum([tally(p) for p in items])
    figure: sum([tally(p) for p in items if p.name == mine])
  actions:
    go: {label: Vote || 投一票, do: mine = p.name, about: "is on each, and adds the visitor's one vote. || 每项各有一个，每人只能投一次。"}
    other: {label: Withdraw my choice || 撤回选择, do: mine = '', about: "takes the vote back, if there is one. || 把票收回，没投过就什么都不变。"}
  rules: [{actions: [go], refuse: mine != '', say: You have had your say || 你已经投过了, about: while a vote stands || 已经投过票时}]
  views:
    total: {text: "Ballots cast: {ballots} || 共{ballots}人参与", about: adds them all up. || 是总票数。}
    withdraw: {button: other}
    rows: {list: p in items, title: "{p.name}"}
    tally: {at: rows, text: "{tally(p)} votes || 已有{tally(p)}票", about: is on each. || 写在每一项上。}
    vote: {at: rows, button: go}
  brief: ["The options and their votes so far are {join([f'{p.name} {p.votes}' for p in items])}. || 选项和现有票数是{join([f'{p.name}{p.votes}票' for p in items], '、')}。"]
timetable:
  title: This week at the studio || 本周课程安排
  provides: kind
  words:
    page: a class timetable for our studio || 健身工作室的课程表
    measure: the sum of the places left on the chosen day
    classes: Slow flow, Boxing basics, Mat pilates, Spin express, Kettlebells, Barre, Tai chi, Deep stretch || 流瑜伽, 拳击入门, 垫上普拉提, 动感单车, 壶铃训练, 芭蕾形体, 太极, 深度拉伸
    week: Monday, Tuesday, Wednesday, Thursday, Friday, Saturday || 周一, 周二, 周三, 周四, 周五, 周六
  data: {days: "some(split(week), 3)"}
  state: {items: "table(name=some(split(classes), 6), day=[days[n // 2] for n in range(6)], places=distinct(6, 13, 31, 2))"}
  derived: {shown: "[p for p in items if p.day == day]", figure: "sum([p.places for p in shown])"}
  fields: {day: {label: Day || 日期, type: select, options: days}}
  actions: {go: {label: Join || 报名, do: p.places -= 1, enabled: p.places > 0, about: "is on each, takes one place, and is disabled when there is none. || 每节课各有一个，点一次少一个名额，没有名额时禁用。"}}
  views:
    day: {field: day, about: chooses whose classes are shown. || 决定显示哪一天的课。}
    rows: {list: p in shown, title: "{p.name}"}
    free: {at: rows, text: "{p.places} places left || 剩余{p.places}个名额", about: is on each class. || 写在每节课上。}
    join: {at: rows, button: go}
  brief: ["The classes and their free places are {join([f'{p.name} ({p.day}, {p.places})' for p in items])}. || 课程和名额是{join([f'{p.name}（{p.day}，{p.places}个）' for p in items], '、')}。"]
board:
  title: Jobs on the shop floor || 车间订单进度一览
  provides: kind
  words:
    page: a progress board for our print jobs || 印刷订单的进度看板
    measure: the number of jobs that are being printed
    orders: Festival posters, Wedding menus, Gallery leaflets, Coffee labels, Team calendars, Gift tags || 音乐节海报, 婚宴菜单, 画展折页, 咖啡标签, 企业台历, 礼品吊牌
    names: Queued, Printing, Shipped || 排队中, 印刷中, 已发货
  data: {stages: split(names)}
  state: {items: "table(name=some(split(orders), 4), stage=shuffled([0, 0, 0, 1]))"}
  derived: {count(n): "len([p for p in items if p.stage == n])", figure: count(1)}
  actions: {go: {label: Move on || 推进一步, do: p.stage += 1, about: "is on each job until its last stage, and advances it. || 只在没到最后一步的订单上出现，点了进入下一阶段。"}}
  views:
    counters: {list: n in range(3)}
    counter: {at: counters, text: "{stages[n]}: {count(n)} || {stages[n]}：{count(n)}单"}
    rows: {list: p in items, title: "{p.name}"}
    stage: {at: rows, text: "Now {stages[p.stage]} || 目前{stages[p.stage]}", about: "gives each job's stage. All jobs stay in one list. || 标出每单的阶段，所有订单始终在同一个列表里。"}
    forward: {at: rows, button: go, when: p.stage < 2}
  brief:
    - "A job goes through {names}. Each stage has a counter, as in “{stages[0]}: 3”. || 每个订单依次经过{join(stages, '、')}。每个阶段有一个计数，比如“{stages[0]}：3单”。"
    - "The jobs are {join([f'“{p.name}” ({stages[p.stage]})' for p in items])}. || 订单有{join([f'“{p.name}”（{stages[p.stage]}）' for p in items], '、')}。"
scoreboard:
  title: Tonight's scores || 今晚比分实时看
  provides: kind
  words:
    page: a scoreboard for our quiz night || 知识竞赛的计分板
    measure: the sum of the teams' scores
    sides: Otters, Magpies, Badgers, Herons, Foxes, Wrens || 水獭队, 喜鹊队, 飞鱼队, 白鹭队, 赤狐队, 云雀队
  data: {teams: "some(split(sides), 3)", worth: "between(2, 9)"}
  state: {points: "[]"}
  derived:
    score(team): worth * len([t for t in points if t == team])
    winners: "[t for t in teams if score(t) >= 2 * worth]"
    figure: worth * len(points)
  actions:
    go: {label: Right answer || 答对加分, weight: 3, do: "points += [p]", enabled: len(winners) == 0, about: "is on each, is worth {worth}, and is disabled once any team has won. || 每队各有一个，点一次加{worth}分，有队获胜后全部禁用。"}
    other: {label: New game || 重新开局, do: "points = []", about: "puts every score back to 0, with no winner. || 把所有分数清零，获胜提示也消失。"}
  views:
    reset: {button: other}
    rows: {list: p in teams, title: "{p}"}
    score: {at: rows, text: "Team score: {score(p)} || 本队得分：{score(p)}", about: "is on each, from 0. || 写在每一队上，从0开始。"}
    award: {at: rows, button: go}
    winner: {text: "{winners[0]} win the night || {winners[0]}获胜", when: len(winners) > 0, about: "names the team that has reached {2 * worth}. || 宣布先到{2 * worth}分的那一队。"}
  brief: ["The teams are {join(teams)}. || 参赛的是{join(teams, '、')}。"]
shortlist:
  title: Cabins by the lake || 湖边的几间小屋
  provides: kind
  words:
    page: a page where guests shortlist our cabins || 可以收藏房型的民宿页面
    measure: the sum of the saved cabins' prices
    cabins: Birch Nook, The Boathouse, Pine Loft, Heron Hide, Moss Cottage, The Lookout, Reed Lodge || 白桦小筑, 船屋, 松间阁楼, 听雨轩, 青苔小院, 望山居, 芦花别院
  data: {items: "table(name=some(split(cabins), 5), price=distinct(5, 80, 300, 10))"}
  numbers: {most: [2, 3]}
  state: {saved: "[]"}
  derived: {figure: "sum([p.price for p in items if p.name in saved])"}
  fields: {only: {label: Shortlist only || 只看心愿单, type: checkbox}}
  actions:
    go: {label: Save || 收藏, weight: 3, do: "saved += [p.name]", about: is on each cabin that is not saved. || 出现在没收藏的房型上。}
    other: {label: Forget || 移除, do: "saved = [n for n in saved if n != p.name]", about: "takes its place on a saved one, and undoes it. || 在收藏后代替它，点了取消收藏。"}
  rules: [{actions: [go], refuse: len(saved) >= most, say: "Sorry, no room for another || 抱歉，没法再加这一间了", about: "if {most} are saved || 已收藏{most}间时"}]
  views:
    only: {field: only, about: hides the cabins that are not saved. || 勾选后隐藏没收藏的房型。}
    count: {text: "On your list: {len(saved)} || 已选{len(saved)}间", about: counts the saved ones. || 是收藏的间数。}
    rows: {list: "p in [c for c in items if not only or c.name in saved]", title: "{p.name}"}
    cost: {at: rows, text: "${p.price} a night || 每晚{p.price}元", about: is how each is priced. || 是价格的写法。}
    keep: {at: rows, button: go, when: p.name not in saved}
    drop: {at: rows, button: other, when: p.name in saved}
    empty: {text: Nothing here yet || 暂无心仪的小屋, when: only and len(saved) == 0, about: shows when no cabin does. || 在列表为空时显示。}
  brief: ["The cabins are {join([f'{p.name} ${p.price}' for p in items])}. || 房型有{join([f'{p.name}{p.price}元' for p in items], '、')}。"]
