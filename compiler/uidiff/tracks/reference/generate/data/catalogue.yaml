page: a filterable catalogue of our house plants || 可以筛选的绿植目录
title: Plants for every corner || 给每个角落添点绿
lists:
  plants: Monstera, Snake plant, Peace lily, Jade tree, Boston fern, Calathea, Aloe, Pothos, Rubber fig || 龟背竹, 虎皮兰, 白掌, 玉树, 波士顿蕨, 竹芋, 芦荟, 绿萝, 橡皮树
  rooms: Bedroom, Balcony, Office, Hallway || 卧室, 阳台, 办公室, 玄关
variables:
  groups: some(rooms, 3)
  items: table(name=some(plants, 6), group=spread(groups, 6), price=distinct(6, 8, 60))
  cheap: items|sort(attribute='price')
  choices: "[any] + groups"
  inside: items|selectattr('group', 'eq', groups[1])|list
  others: items|rejectattr('group', 'eq', groups[1])|list
words:
  any: Anywhere || 不限
  room: Best for || 适合摆放
  most: Highest price || 最高价格
  count: "Showing {N} of 6 || 共找到{N}种"
  cost: "${N} || {N}元"
  empty: No plants match || 没有找到合适的绿植
fields: {room: choices, most: number}
row: items[0].name
rules:
  en: |
    List these six with their prices (as {{ cost }}): {{ listing(items, "{name} ({group}, ${price})") }}.
    Both filters work together and at once, and plants that do not match disappear; a plant at exactly the highest price stays.
    Keep a count, {{ count }}, and say {{ empty }} when none is left.
  zh: |
    列出这六种并标上价格（写成{{ cost }}）：{{ listing(items, "{name}（{group}，{price}元）") }}。
    两个条件同时生效、即时筛选，不符合的直接隐藏，正好等于最高价格的保留。
    上方显示{{ count }}，一种都没有时显示{{ empty }}。
script: |
  const kept = () => D.items.filter(({ group, price }) => [T.any, group].includes(v.room) && (!v.most || price <= v.most));
  on.lines = () => [T.count(kept().length)];
  on.cards = () => kept().map(({ name, group, price }) => [name, [group, T.cost(price)]]);
cases:
  The list is filtered by place:
    - put(room=groups[1]), see(count(2)), gone(others[0].name, others[3].name), still(inside[0].name)
  The list is filtered by price:
    - put(most=cheap[2].price), gone(cheap[3].name), still(cheap[2].name), put(most=3), see(empty)
