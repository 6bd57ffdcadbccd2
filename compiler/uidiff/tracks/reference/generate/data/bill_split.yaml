page: a calculator that splits a restaurant bill || 聚餐AA算账工具
title: Split the bill fairly || 聚餐轻松算账
variables: {rates: "some([5, 10, 15, 20, 25], 3)", tips: "suffixed(rates, '%')", n: "between(3, 7)", sum: "between(120, 480, 20)"}
words:
  bill: Bill amount || 账单金额
  heads: People || 人数
  tip: Tip || 服务费
  go: Work it out || 开始计算
  each: "Each pays ${N} || 每人应付{N}元"
  nobody: That leaves nobody to pay || 这样就没人付款了
fields: {bill: number, heads: number, tip: tips}
buttons: [go]
rules:
  en: |
    {{ go }} adds the tip to the bill, divides by the number of people, rounds up to a whole dollar and shows {{ each }}.
    For zero people it says {{ nobody }}.
  zh: |
    点{{ go }}时，账单加上服务费再按人数平摊，向上取整到元，显示{{ each }}。
    人数填0的话提示{{ nobody }}。
script: |
  on.go = () => say(v.heads < 1 ? T.nobody : T.each(Math.ceil((v.bill * (100 + parseInt(v.tip))) / (100 * v.heads))));
cases:
  The bill is shared out:
    - put(bill=sum + 7, heads=n, tip=tips[1]), press(go), see(each(up((sum + 7) * (100 + rates[1]), 100 * n))), put(heads=2, tip=tips[2]), press(go), see(each(up((sum + 7) * (100 + rates[2]), 200)))
  Zero people are refused:
    - put(bill=sum, heads=0, tip=tips[0]), press(go), see(nobody)
