page: a page that compares our hiking routes || 徒步路线对比页面
title: Pick your next walk || 挑一条周末路线
lists:
  trails: Heron Loop, Slate Ridge, Mill Race, Foxglove Way, Beacon Climb, Otter Bank, Larch Hollow || 白鹭环线, 青石岭, 水磨溪, 杜鹃谷, 烽火台, 芦苇荡, 落叶松林
variables:
  names: some(trails, 4)
  km: distinct(4, 3, 24)|sort
  up_by: distinct(4, 80, 900, 10)|sort
  items: table(name=names, km=[km[2], km[0], km[3], km[1]], climb=[up_by[1], up_by[3], up_by[2], up_by[0]])
words:
  by_length: Shortest first || 按里程从短到长
  by_climb: Steepest first || 按爬升从高到低
  far: "{N} km || 全程{N}公里"
  high: "{N} m of climb || 爬升{N}米"
buttons: [by_length, by_climb]
row: items[0].name
rules:
  en: |
    Start with the routes in this order: {{ listing(items, "{name} ({km} km, {climb} m)") }}.
    Each is named only once on the page, and shows {{ far }} and {{ high }}.
    {{ by_length }} sorts them by distance, and {{ by_climb }} by metres of climb with the most first.
  zh: |
    路线一开始按这个顺序排：{{ listing(items, "{name}（{km}公里，爬升{climb}米）") }}。
    每条路线的名字在页面上只出现一次，并写上{{ far }}和{{ high }}。
    点{{ by_length }}或{{ by_climb }}就照字面意思重新排序。
script: |
  on.by_length = () => D.items.sort((a, b) => a.km - b.km);
  on.by_climb = () => D.items.sort((a, b) => b.climb - a.climb);
  on.cards = () => D.items.map(({ name, km, climb }) => [name, [T.far(km), T.high(climb)]]);
cases:
  The routes sort by distance:
    - order(items), press(by_length), order(items|sort(attribute='km')), once(names)
  The routes sort by climb:
    - order(items), press(by_climb), order(items|sort(attribute='climb', reverse=true)), once(names)
