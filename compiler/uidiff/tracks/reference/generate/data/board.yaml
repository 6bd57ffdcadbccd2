page: a progress board for our print jobs || 印刷订单的进度看板
title: Jobs on the shop floor || 车间订单进度一览
lists:
  orders: Festival posters, Wedding menus, Gallery leaflets, Coffee labels, Team calendars, Gift tags || 音乐节海报, 婚宴菜单, 画展折页, 咖啡标签, 企业台历, 礼品吊牌
  stages: Queued, Printing, Shipped || 排队中, 印刷中, 已发货
variables: {names: "some(orders, 4)", items: "table(name=names, stage=shuffled([0, 0, 0, 1]))", waiting: "items|selectattr('stage', 'eq', 0)|list", busy: "items|selectattr('stage', 'eq', 1)|first"}
words:
  forward: Move on || 推进一步
  counter: "{X}: {N} || {X}：{N}单"
row: waiting[0].name
rules:
  en: |
    A job goes through {{ listing(stages, "“{0}”") }}.
    The jobs are {{ listing(names, "“{0}”") }}; {{ busy.name }} is at {{ stages[1] }} and the rest at {{ stages[0] }}.
    Each shows its stage and, until the last one, a {{ forward }} button that advances it.
    Every stage has a counter written as {{ counter }}, such as {{ counter(3, stages[0]) }}.
  zh: |
    每个订单依次经过{{ listing(stages, "“{0}”") }}三个阶段。
    订单有{{ listing(names, "“{0}”") }}，其中{{ busy.name }}在{{ stages[1] }}，其余都在{{ stages[0] }}。
    每单标出当前阶段，没到最后一步的带一个{{ forward }}按钮。
    每个阶段有一个计数，写成{{ counter }}，比如{{ counter(3, stages[0]) }}。
script: |
  on.lines = () => D.stages.map((name, n) => T.counter(D.items.filter(({ stage }) => stage === n).length, name));
  on.cards = () => D.items.map((job) => [job.name, [D.stages[job.stage]], job.stage < 2 && [T.forward, () => job.stage++]]);
cases:
  A job is started:
    - press(forward, waiting[1].name), see(counter(2, stages[0]), counter(2, stages[1]))
  A job is shipped:
    - press(forward, busy.name), see(counter(1, stages[2]), counter(0, stages[1]))
