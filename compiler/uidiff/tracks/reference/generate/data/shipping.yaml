page: a postage calculator for our parcel counter || 寄件运费试算页面
title: What will it cost to send? || 寄件之前先算运费
lists:
  places: Local, Regional, National, Islands, Overseas || 同城, 省内, 跨省, 偏远地区, 海外
variables: {zones: "some(places, 3)", bases: "distinct(3, 4, 24)|sort", rate: "between(2, 6)", rush: "between(7, 15)", limit: "between(15, 30, 5)", kg: "between(3, 12)"}
words:
  zone: Destination || 寄往
  weight: Weight in kg || 重量（公斤）
  express: Express delivery || 加急配送
  go: Get a quote || 查询运费
  cost: "Postage: ${N} || 预计运费{N}元"
  heavy: Sorry, this one is too heavy || 抱歉，这件包裹超重了
fields: {zone: zones, weight: number, express: checkbox}
buttons: [go]
rules:
  en: |
    The base charges are {{ listing(table(zone=zones, base=bases), "{zone} ${base}") }}.
    Every kilo adds ${{ rate }}, and express adds a flat ${{ rush }}.
    {{ go }} shows {{ cost }}, or {{ heavy }} above {{ limit }} kg.
  zh: |
    起步价是{{ listing(table(zone=zones, base=bases), "{zone}{base}元") }}。
    在起步价之外每公斤收{{ rate }}元（第一公斤也算），加急另收{{ rush }}元。
    点{{ go }}显示{{ cost }}，超过{{ limit }}公斤则显示{{ heavy }}。
script: |
  on.go = () => say(v.weight > D.limit ? T.heavy : T.cost(D.bases[D.zones.indexOf(v.zone)] + v.weight * D.rate + v.express * D.rush));
cases:
  A parcel is priced:
    - put(zone=zones[1], weight=kg), press(go), see(cost(bases[1] + kg * rate)), put(zone=zones[2], express=true), press(go), see(cost(bases[2] + kg * rate + rush))
  The weight limit holds:
    - put(zone=zones[0], weight=limit + 1), press(go), see(heavy), put(weight=limit), press(go), see(cost(bases[0] + limit * rate))
