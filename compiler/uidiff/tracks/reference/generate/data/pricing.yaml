page: a pricing page with a live estimate || 能实时估价的套餐价格页面
title: Pricing that grows with you || 按需选择你的套餐
lists:
  tiers: Starter, Studio, Growth, Business, Summit || 入门版, 标准版, 专业版, 企业版, 旗舰版
variables: {plans: "some(tiers, 3)", prices: "distinct(3, 3, 12)|sort", paid: "between(9, 11)", n: "between(3, 7)"}
words:
  plan: Plan || 套餐
  seats: Team size || 团队人数
  yearly: Pay yearly || 按年付费
  month: "Monthly total: ${N} || 每月合计{N}元"
  year: "Yearly total: ${N} || 全年合计{N}元"
fields: {plan: plans, seats: number, yearly: checkbox}
rules:
  en: |
    Per person and month, the plans cost {{ listing(table(plan=plans, price=prices), "{plan} ${price}") }}.
    As soon as there is a team size, show {{ month }} and keep it up to date, with no button.
    When paying yearly, a year costs {{ paid }} months and the line reads {{ year }} instead.
  zh: |
    每人每月的价格是{{ listing(table(plan=plans, price=prices), "{plan}{price}元") }}。
    填了人数就显示{{ month }}，随改随算，不需要按钮。
    按年付费只收{{ paid }}个月的钱，这一行换成{{ year }}。
script: |
  const monthly = () => v.seats * D.prices[D.plans.indexOf(v.plan)];
  on.lines = () => (v.seats ? [v.yearly ? T.year(monthly() * D.paid) : T.month(monthly())] : []);
cases:
  The estimate follows the plan:
    - put(plan=plans[1], seats=n), see(month(n * prices[1])), put(plan=plans[2]), see(month(n * prices[2]))
  Yearly billing is discounted:
    - put(plan=plans[0], seats=n + 1, yearly=true), see(year((n + 1) * prices[0] * paid))
