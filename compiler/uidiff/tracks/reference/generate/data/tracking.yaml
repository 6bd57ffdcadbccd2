page: a page where customers look up their repair || 维修进度查询页面
title: Where is my repair? || 查一查维修进度
lists:
  stages: Waiting for parts, On the workbench, Being tested, Ready to collect, Sent back by post || 正在等配件, 师傅维修中, 正在检测, 可以来取了, 已经寄回
variables: {numbers: "prefixed(distinct(5, 1000, 9999), one(['RX', 'WK', 'JB']))", jobs: "table(number=numbers[:4], stage=some(stages, 4))"}
words:
  ticket: Ticket number || 维修单号
  go: Look it up || 立即查询
  found: "Status: {X} || 当前状态：{X}"
  missing: No such ticket || 查不到这个单号
fields: {ticket: text}
buttons: [go]
rules:
  en: |
    The tickets for now are {{ listing(jobs, "{number} (“{stage}”)") }}.
    {{ go }} shows {{ found }} for that ticket only, in whatever letter case it was typed, or else {{ missing }}.
  zh: |
    目前的单子有{{ listing(jobs, "{number}（{stage}）") }}。
    点{{ go }}只显示这一单的{{ found }}，单号不分大小写，没有的话提示{{ missing }}。
script: |
  on.go = () => {
    const job = D.jobs.find(({ number }) => number === v.ticket.toUpperCase());
    say(job ? T.found(job.stage) : T.missing);
  };
cases:
  A ticket is found:
    - put(ticket=numbers[1]), press(go), see(found(jobs[1].stage)), put(ticket=numbers[3]|lower), press(go), see(found(jobs[3].stage)), gone(found(jobs[1].stage))
  An unknown ticket is reported:
    - put(ticket=numbers[4]), press(go), see(missing)
