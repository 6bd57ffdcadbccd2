page: a flashcard page for our Spanish beginners || 背西班牙语单词的卡片页面
title: A few words a day || 每天记几个单词
lists:
  spanish: manzana, ventana, caballo, cuchara, lluvia, zapato, puente, abeja || manzana, ventana, caballo, cuchara, lluvia, zapato, puente, abeja
  meanings: apple, window, horse, spoon, rain, shoe, bridge, bee || 苹果, 窗户, 马匹, 勺子, 雨水, 鞋子, 桥梁, 蜜蜂
variables: {size: "between(3, 5)", deck: "some(table(front=spanish, back=meanings), size)"}
words:
  flip: Show meaning || 看释义
  next: Next card || 下一张
  previous: Previous card || 上一张
  place: "Card {N} of {{ size }} || 第{N}张，共{{ size }}张"
buttons: [previous, flip, next]
rules:
  en: |
    The deck, in order, is {{ listing(deck, "{front} ({back})") }}.
    Show one Spanish word at a time, with {{ place }}; its meaning stays hidden until {{ flip }} is clicked.
    Moving to another card hides the meaning again, and the deck wraps round at both ends.
  zh: |
    单词按顺序是{{ listing(deck, "{front}（{back}）") }}。
    一次只显示一个西语单词，并标出{{ place }}；点了{{ flip }}才显示中文意思。
    换卡片后释义重新隐藏，翻到头就循环。
script: |
  let place = 0;
  const move = (by) => () => ((place = (place + by + D.size) % D.size), say());
  Object.assign(on, { next: move(1), previous: move(-1), flip: () => say(D.deck[place].back) });
  on.lines = () => [T.place(place + 1), D.deck[place].front];
cases:
  A card is turned over:
    - press(flip), see(deck[0].back), press(next), see(deck[1].front), gone(deck[0].back), never(deck[1].back)
  The deck wraps round:
    - press(previous), see(place(size), deck[-1].front)
