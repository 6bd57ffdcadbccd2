page: a fee calculator for our car park || 停车场的停车费计算页面
title: Check your parking fee || 停车费用早知道
variables: {grace: "between(15, 30, 5)", rate: "between(3, 8)", cap: "rate * between(6, 9) + 1", less: "between(1, 2)", stay: "between(125, 235, 20)"}
words:
  minutes: Minutes parked || 停车时长（分钟）
  resident: I have a resident permit || 我是小区业主
  go: Show my fee || 计算费用
  fee: "To pay: ${N} || 应缴{N}元"
  free: Nothing to pay this time || 本次无需缴费
fields: {minutes: number, resident: checkbox}
buttons: [go]
rules:
  en: |
    For up to {{ grace }} minutes, {{ go }} says {{ free }}.
    Beyond that, every started hour of the whole stay costs ${{ rate }} (${{ rate - less }} with a permit), never more than ${{ cap }} in all, shown as {{ fee }}.
  zh: |
    {{ grace }}分钟以内（含）点{{ go }}显示{{ free }}。
    超过后按全部时长计费，不足一小时算一小时，每小时{{ rate }}元，业主每小时{{ rate - less }}元，{{ cap }}元封顶，显示为{{ fee }}。
script: |
  on.go = () => say(v.minutes <= D.grace ? T.free : T.fee(Math.min(D.cap, Math.ceil(v.minutes / 60) * (D.rate - v.resident * D.less))));
cases:
  A stay is charged by the hour:
    - put(minutes=stay), press(go), see(fee(up(stay, 60) * rate)), put(resident=true), press(go), see(fee(up(stay, 60) * (rate - less)))
  The free period and the cap hold:
    - put(minutes=grace), press(go), see(free), put(minutes=900), press(go), see(fee(cap))
