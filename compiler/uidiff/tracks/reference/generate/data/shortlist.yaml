page: a page where guests shortlist our cabins || 可以收藏房型的民宿页面
title: Cabins by the lake || 湖边的几间小屋
lists:
  cabins: Birch Nook, The Boathouse, Pine Loft, Heron Hide, Moss Cottage, The Lookout, Reed Lodge || 白桦小筑, 船屋, 松间阁楼, 听雨轩, 青苔小院, 望山居, 芦花别院
variables: {items: "table(name=some(cabins, 5), price=distinct(5, 80, 390, 10))", most: "between(2, 3)"}
words:
  only: Shortlist only || 只看心愿单
  keep: Save || 收藏
  drop: Forget || 移除
  cost: "${N} a night || 每晚{N}元"
  count: "On your list: {N} || 已选{N}间"
  full: Sorry, no room for another || 抱歉，没法再加这一间了
  empty: Nothing here yet || 暂无心仪的小屋
fields: {only: checkbox}
row: items[0].name
rules:
  en: |
    The cabins are {{ listing(items, "{name} ${price}") }}, priced as {{ cost }}.
    Each has a {{ keep }} button, which becomes {{ drop }} once it is saved, and a counter reads {{ count }}.
    At most {{ most }} can be saved; leave the buttons clickable, but one more only says {{ full }}.
    Ticking {{ only }} hides the rest, and shows {{ empty }} if none is saved.
  zh: |
    房型有{{ listing(items, "{name}{price}元") }}，价格写成{{ cost }}。
    每间有个{{ keep }}按钮，收藏后变成{{ drop }}，页面上显示{{ count }}。
    最多收藏{{ most }}间，按钮不用禁用，再点只提示{{ full }}。
    勾选{{ only }}后隐藏其余房型，一间都没收藏就显示{{ empty }}。
script: |
  const saved = new Set();
  const button = (item) =>
    saved.has(item) ? [T.drop, () => (saved.delete(item), say())] : [T.keep, () => (saved.size < D.most ? saved.add(item) : say(T.full))];
  on.lines = () => [T.count(saved.size)];
  on.cards = () => D.items.filter((item) => !v.only || saved.has(item)).map((item) => [item.name, [T.cost(item.price)], button(item)]);
cases:
  Saved cabins can be shown alone:
    - press(keep, items[3].name), see(count(1)), put(only=true), gone(items[0].name), still(items[3].name)
  The list has a limit:
    - press(keep, items[0].name), press(keep, items[1].name), press(keep, items[2].name), press(keep, items[4].name), see(full, count(most))
