page: an ordering page for our bakery || 面包店的点单页面
title: Fresh from the oven || 今日新鲜出炉
lists:
  bakes: Rye loaf, Almond croissant, Cinnamon knot, Seeded bagel, Lemon tart, Olive focaccia, Plum danish || 黑麦面包, 杏仁可颂, 肉桂卷, 芝麻贝果, 柠檬挞, 橄榄佛卡夏, 红豆吐司
variables: {items: "table(name=some(bakes, 4), price=distinct(4, 3, 16))", less: "between(2, 4)", from_count: "between(3, 4)"}
words:
  add: Add || 加入
  clear: Empty basket || 清空购物篮
  cost: "${N} each || 单价{N}元"
  count: "In basket: {N} || 已选{N}件"
  total: "Total: ${N} || 合计{N}元"
buttons: [clear]
row: items[0].name
rules:
  en: |
    Today we have {{ listing(items, "{name} ${price}") }}, each priced as {{ cost }} with its own {{ add }} button that adds one.
    Always show {{ count }} and {{ total }}, both starting at 0.
    From {{ from_count }} pieces on, ${{ less }} comes off the total.
    {{ clear }} resets both, without asking.
  zh: |
    今天有{{ listing(items, "{name}{price}元") }}，每款标上{{ cost }}，各带一个{{ add }}按钮，点一次加一件。
    页面上始终显示{{ count }}和{{ total }}，都从0开始。
    满{{ from_count }}件，总价减{{ less }}元。
    点{{ clear }}直接归零，不用确认。
script: |
  let prices = [];
  on.clear = () => (prices = []);
  on.lines = () => [T.count(prices.length), T.total(sum(prices) - (prices.length >= D.from_count) * D.less)];
  on.cards = () => D.items.map(({ name, price }) => [name, [T.cost(price)], [T.add, () => prices.push(price)]]);
cases:
  The basket adds up:
    - press(add, items[1].name), see(total(items[1].price)), [press(add, items[2].name)] * (from_count - 1), see(count(from_count), total(items[1].price + (from_count - 1) * items[2].price - less))
  The basket can be emptied:
    - press(add, items[3].name), see(count(1)), press(clear), see(total(0))
