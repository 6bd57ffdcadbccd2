page: a converter for the units that we sell in || 仓库用的包装单位换算器
title: Convert between pack sizes || 包装单位一键换算
lists:
  sizes: Single, Pack, Carton || 单件, 小包, 整箱
variables: {pack: "between(4, 12, 2)", carton: "between(3, 9)", n: "between(2, 8)"}
words:
  amount: Quantity || 数量
  source: Convert from || 原单位
  target: Convert into || 换算成
  go: Calculate || 开始换算
  swap: Swap units || 对调单位
  result: "Result: {N} || 结果是{N}"
fields: {amount: number, source: sizes, target: sizes}
buttons: [go, swap]
rules:
  en: |
    A pack holds {{ pack }} singles, and a carton {{ carton }} packs.
    {{ go }} shows {{ result }}.
    {{ swap }} exchanges the two units and recalculates straight away.
  zh: |
    一小包有{{ pack }}件，一整箱有{{ carton }}小包。
    点{{ go }}显示{{ result }}。
    点{{ swap }}会交换两个单位，并且马上重新计算。
script: |
  const singles = (unit) => [1, D.pack, D.pack * D.carton][D.sizes.indexOf(unit)];
  on.go = () => say(T.result(Number(((v.amount * singles(v.source)) / singles(v.target)).toFixed(2))));
  on.swap = () => (set({ source: v.target, target: v.source }), on.go());
cases:
  A quantity is converted:
    - put(amount=n, source=sizes[2], target=sizes[0]), press(go), see(result(n * pack * carton))
  Swapping converts the other way:
    - put(amount=n * carton, source=sizes[1], target=sizes[2]), press(go), see(result(n)), press(swap), see(result(n * carton * carton))
