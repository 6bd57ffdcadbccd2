page: a spending tracker for a group trip || 旅行记账页面
title: Keep the trip on budget || 旅途花销心里有数
lists:
  costs: Train tickets, Guesthouse, Museum pass, Picnic, Bike hire, Ferry, Street food || 火车票, 民宿, 博物馆门票, 野餐, 租自行车, 轮渡, 夜市小吃
variables: {names: "shuffled(costs)", items: "table(name=names[:3], cost=distinct(3, 20, 120))", spent: "items|sum(attribute='cost')", budget: "between(500, 900, 50)", more: "between(15, 95)"}
words:
  what: Spent on || 花在哪里
  amount: Amount || 金额
  add: Record it || 记一笔
  drop: Remove || 删掉
  cost: "${N} || {N}元"
  left: "Left to spend: ${N} || 预算还剩{N}元"
  over: "Over budget by ${N} || 已经超支{N}元"
  empty: No entries yet || 暂无记录
fields: {what: text, amount: number}
buttons: [add]
row: items[0].name
rules:
  en: |
    The budget is ${{ budget }}, and so far we have spent {{ listing(items, "${cost} on “{name}”") }}.
    {{ add }} adds an entry to that list, with its amount as {{ cost }}, and each entry's {{ drop }} button deletes it without asking; an empty list says {{ empty }}.
    Show {{ left }}, which turns into {{ over }} once we overspend.
  zh: |
    总预算{{ budget }}元，已经花了{{ listing(items, "{name}{cost}元") }}。
    点{{ add }}新增一条，金额写成{{ cost }}；每条都有{{ drop }}按钮，点了直接删除，删光了显示{{ empty }}。
    页面显示{{ left }}，花超了就换成{{ over }}。
script: |
  const left = () => D.budget - sum(D.items.map(({ cost }) => cost));
  on.add = () => v.what && v.amount > 0 && (D.items.push({ name: v.what, cost: v.amount }), set({ what: "", amount: "" }));
  on.lines = () => [left() < 0 ? T.over(-left()) : T.left(left())];
  on.cards = () => D.items.map(({ name, cost }, n) => [name, [T.cost(cost)], [T.drop, () => D.items.splice(n, 1)]]);
cases:
  Spending is recorded:
    - put(what=names[3], amount=more), press(add), see(left(budget - spent - more)), put(what=names[4], amount=budget), press(add), see(over(spent + more))
  An entry is removed:
    - press(drop, names[1]), see(left(budget - spent + items[1].cost))
