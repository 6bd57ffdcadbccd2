page: a recipe page that scales its ingredients || 能按人数换算用量的食谱页面
title: Our house pancakes || 招牌松饼的做法
lists:
  pantry: Flour, Sugar, Butter, Oats, Yoghurt, Cocoa, Raisins || 面粉, 白糖, 黄油, 燕麦, 酸奶, 可可粉, 葡萄干
variables: {base: "between(2, 4)", each: "distinct(4, 10, 75, 5)", items: "table(name=some(pantry, 4), grams=times(each, base))", most: "between(8, 12)"}
words:
  more: More servings || 加一份
  fewer: Fewer servings || 减一份
  serves: "Current servings: {N} || 当前{N}人份"
  amount: "{N} g || {N}克"
buttons: [fewer, more]
row: items[0].name
rules:
  en: |
    A line reads {{ serves }}, and at {{ base }} servings, where it starts, we need {{ listing(items, "{name} {grams} g") }}.
    Each click changes the servings by one, between 1 and {{ most }}, and every ingredient scales with it, written as {{ amount }} beside its name.
  zh: |
    页面上显示{{ serves }}，默认{{ base }}人份，用料是{{ listing(items, "{name}{grams}克") }}。
    每点一次增减一人份，最少1份、最多{{ most }}份，所有用料按比例跟着变，在名称旁写成{{ amount }}。
script: |
  let servings = D.base;
  on.more = () => (servings = Math.min(D.most, servings + 1));
  on.fewer = () => (servings = Math.max(1, servings - 1));
  on.lines = () => [T.serves(servings)];
  on.cards = () => D.items.map(({ name, grams }) => [name, [T.amount((grams / D.base) * servings)]]);
cases:
  Scaling up changes the amounts:
    - press(more), press(more), see(serves(base + 2), amount(each|max * (base + 2)))
  Scaling down changes the amounts:
    - press(fewer), see(serves(base - 1), amount(each|min * (base - 1)))
