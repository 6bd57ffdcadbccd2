page: a small checkout page that takes discount codes || 可以用优惠码的结算页面
title: Review your order || 确认你的订单
lists:
  goods: Canvas tote, Enamel mug, Linen apron, Desk lamp || 帆布包, 搪瓷杯, 亚麻围裙, 小台灯
  vouchers: SPRING, HELLO, FRIEND, MAPLE, COMET || SPRING, HELLO, FRIEND, MAPLE, COMET
variables: {thing: "one(goods)", codes: "some(vouchers, 2)", price: "between(14, 38)", less: "between(5, 12)", post: "between(4, 9)", line: "price * 4 - 3"}
words:
  count: Quantity || 购买数量
  code: Discount code || 优惠码
  go: Update total || 更新金额
  total: "Order total: ${N} || 实付{N}元"
  unknown: We do not know that code || 没有这个优惠码
fields: {count: number, code: text}
buttons: [go]
rules:
  en: |
    We sell one thing, the {{ thing }}, at ${{ price }}.
    Delivery is ${{ post }}, or free once the goods come to ${{ line }} before any discount.
    The code {{ codes[0] }} takes ${{ less }} off the order, and {{ go }} shows {{ total }}.
    The code is optional, but any other one gets {{ unknown }}.
  zh: |
    商品只有一种：{{ thing }}，单价{{ price }}元。
    运费{{ post }}元，优惠前满{{ line }}元包邮。
    优惠码{{ codes[0] }}整单减{{ less }}元，点{{ go }}显示{{ total }}。
    优惠码可以不填，填了别的就提示{{ unknown }}。
script: |
  on.lines = () => [D.thing];
  on.go = () => {
    const goods = v.count * D.price;
    say(v.code && v.code !== D.codes[0] ? T.unknown : T.total(goods + (goods < D.line) * D.post - (v.code ? D.less : 0)));
  };
cases:
  The total includes delivery:
    - put(count=2), press(go), see(total(2 * price + post)), put(count=4), press(go), see(total(4 * price))
  Only the right code is taken:
    - put(count=3, code=codes[1]), press(go), see(unknown), put(code=codes[0]), press(go), see(total(3 * price + post - less))
