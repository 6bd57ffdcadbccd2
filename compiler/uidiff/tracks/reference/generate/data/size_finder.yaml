page: a size finder for our jackets || 外套尺码推荐页面
title: Find your fit || 找到合身的尺码
variables: {low: "between(78, 86)", step: "between(6, 9)", sizes: "['S', 'M', 'L', 'XL']"}
words:
  chest: Chest in cm || 胸围（厘米）
  loose: I like a loose fit || 我喜欢宽松一点
  go: Find my size || 推荐尺码
  advice: "We suggest size {X} || 建议选{X}码"
  outside: Sorry, that one is off our chart || 抱歉，这个胸围没有对应的尺码
fields: {chest: number, loose: checkbox}
buttons: [go]
rules:
  en: |
    S is {{ low }} to {{ low + step - 1 }} cm, M {{ low + step }} to {{ low + 2 * step - 1 }}, L {{ low + 2 * step }} to {{ low + 3 * step - 1 }} and XL {{ low + 3 * step }} to {{ low + 4 * step - 1 }}.
    A loose fit goes one size up, to XL at most.
    {{ go }} shows {{ advice }}, or {{ outside }} for a chest outside the chart.
  zh: |
    S码是{{ low }}到{{ low + step - 1 }}厘米，M码{{ low + step }}到{{ low + 2 * step - 1 }}，L码{{ low + 2 * step }}到{{ low + 3 * step - 1 }}，XL码{{ low + 3 * step }}到{{ low + 4 * step - 1 }}。
    喜欢宽松就加大一码，最大到XL。
    点{{ go }}显示{{ advice }}，不在范围内则显示{{ outside }}。
script: |
  on.go = () => {
    const place = Math.floor((v.chest - D.low) / D.step);
    say(D.sizes[place] ? T.advice(D.sizes[Math.min(3, place + v.loose)]) : T.outside);
  };
cases:
  A size is suggested:
    - put(chest=low + step), press(go), see(advice('M')), put(loose=true), press(go), see(advice('L'))
  The chart has an end:
    - put(chest=low + 4 * step), press(go), see(outside), put(chest=low + 4 * step - 1), press(go), see(advice('XL'))
