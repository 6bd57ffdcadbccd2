# A shop with a cart and orders. Money is in cents.
store:
  title: Cart and orders
  provides: application
  needs: [workspace, priced]
  words: {amount_name: price}
  data:
    list_name: one(['Shop', 'Catalogue', 'Products'])
    goods: some(offerings, min(len(offerings), between(10, 12)))
    entries: >-
      [dict(id=n, name=goods[n].name, category=goods[n].category, picture=goods[n].picture, qty=0, first=0,
      price=between(6, 48) * 100 + one([0, 25, 49, 75, 95, 99]), stock=between(3, 9), grams=between(150, 1900, 25))
      for n in range(len(goods))]
    first_order: between(1100, 8900)
  state: {records: entries, cart: "[]", orders: "[]"}
  derived:
    amount(p): p.price
    lines: "[records[n] for n in cart]"
    pieces: sum([p.qty for p in lines])
    unit(p): p.price
    line(p): unit(p) * p.qty
    subtotal: sum([line(p) for p in lines])
    discount: "0"
    delivery: "0"
    tax: "0"
    credit: "0"
    total: subtotal - discount + delivery + tax - credit
    room(p): p.stock - p.qty
    put(p, count): |
      if count > 0 and not p.qty:
        cart += [p.id]
        p.first = p.price
      p.qty += count
  fields:
    quantity: {label: New quantity, type: number, good: "[2, 3, 4, 5, p.stock]", bad: "[0, 1.5, -2, p.stock + 1]"}
  actions:
    add: {label: Add to cart, do: "put(p, 1)", weight: 7, about: "adds one piece. A product has one line in the cart, and new lines go last."}
    more: {label: One more, do: "put(p, 1)", weight: 1.5, about: adds a piece to a line.}
    fewer: {label: One fewer, do: p.qty -= 1, weight: 0.5, about: "takes one off. A line with no pieces goes, whatever the cause."}
    set: {label: Update, takes: [quantity], do: p.qty = quantity, weight: 1.5, about: sets a line to its “New quantity”.}
    drop: {label: Remove, do: p.qty = 0, weight: 0.2, about: takes a line out.}
    order:
      label: Place order
      weight: 1.5
      do: |
        o = dict(number=first_order + len(orders), status='Placed', paid=total, net=subtotal - discount, credit=credit,
                 delivery=delivery, refunded=0, lines=[dict(id=p.id, qty=p.qty, price=unit(p)) for p in lines])
        orders = [o] + orders
      say: Thank you for your purchase.
      about: makes an order of the cart, takes its pieces out of stock, and empties the cart. The page stays the same.
    ship: {label: Ship, do: o.status = 'Shipped', about: "is on an order while it is “Placed”, and makes it “Shipped”."}
  rules:
    - {actions: [add, more], refuse: p.qty >= p.stock, say: There is not enough in stock., about: if the cart holds the whole stock}
    - {actions: [set], refuse: quantity > p.stock, say: There is not enough in stock., about: above the stock}
    - {actions: [set], refuse: quantity < 1 or quantity % 1, say: Enter a whole number from 1., about: for anything but a whole number from 1}
    - {actions: [order], refuse: not cart, say: Add something first., about: while the cart is empty}
    - do: |
        if action == 'order':
          for p in lines:
            p.stock -= p.qty
            p.qty = 0
        cart = [n for n in cart if records[n].qty > 0]
  views:
    pieces: {at: status, text: "Pieces: {pieces}", about: in the header counts the cart's pieces.}
    price: {at: facts, text: "{money(p.price)}", look: price}
    left: {at: facts, text: "Available: {p.stock - p.qty}", about: on a card is the stock less what is in the cart.}
    stock_bar: {at: facts, bar: (p.stock - p.qty) * 10}
    add: {at: controls, button: add}
    cart: {page: Cart, look: split}
    to_cart: {at: nav, link: cart}
    lines: {at: cart, list: p in lines, title: "{p.name}", look: table}
    no_lines: {at: cart, text: Your cart is empty., when: not cart, look: empty}
    line_picture: {at: lines, picture: p.picture}
    line_facts: {at: lines, box: "", look: facts}
    line_count: {at: line_facts, text: "Count: {p.qty}", about: is a line's pieces.}
    line_sum: {at: line_facts, text: "Line: {money(line(p))}", look: strong, about: "is what they cost: price times count, unless a rule below changes it."}
    line_controls: {at: lines, box: "", look: controls}
    fewer: {at: line_controls, button: fewer, look: quiet}
    more: {at: line_controls, button: more, look: quiet}
    set: {at: line_controls, button: set}
    drop: {at: line_controls, button: drop, look: danger}
    summary: {at: cart, box: Summary, look: panel aside}
    subtotal: {at: summary, text: "Subtotal: {money(subtotal)}", about: is the sum of the lines.}
    total:
      at: summary
      text: "Total: {money(total)}"
      look: price
      order: 8
      about: >-
        is the subtotal, less discounts, plus delivery and tax, less credit, as far as this document has those. They
        are not shown. The *net* is the subtotal less discounts. An empty cart costs nothing. A percentage of an amount
        is rounded to the nearest cent, halves up, unless its rule says otherwise.
    order: {at: summary, button: order, order: 9}
    orders: {page: Orders}
    to_orders: {at: nav, link: orders}
    history: {at: orders, list: o in orders, title: "Order {o.number}", look: table, about: "heads each order, newest first. Numbers count up from {first_order}."}
    no_orders: {at: orders, text: Nothing has been bought yet., when: not orders, look: empty}
    order_facts: {at: history, box: "", look: facts}
    order_status: {at: order_facts, text: "{o.status}", look: "badge {'good' if o.status == 'Shipped' else ''}"}
    order_size: {at: order_facts, text: "Items: {sum([e.qty for e in o.lines])}", about: counts an order's pieces.}
    order_paid: {at: order_facts, text: "Paid: {money(o.paid)}", look: strong, about: "is the total when it was placed, and never changes."}
    order_controls: {at: history, box: "", look: controls}
    ship: {at: order_controls, button: ship, when: o.status == 'Placed'}
    inventory: {page: Inventory}
    to_inventory: {at: nav, link: inventory}
    stock: {at: inventory, list: p in records, title: "{p.name}", look: table}
    stock_picture: {at: stock, picture: p.picture}
    stock_facts: {at: stock, box: "", look: facts}
    stock_category: {at: stock_facts, text: "{p.category}", look: badge}
    stock_price: {at: stock_facts, text: "Price: {money(p.price)}"}
    stock_count: {at: stock_facts, text: "Stock: {p.stock}", about: "on “Inventory”, which lists every product, includes what is in the cart."}
    stock_weight: {at: stock_facts, text: "Weight: {p.grams} g", look: muted}
    stock_controls: {at: stock, box: "", look: controls}

repricing:
  title: Changing a price
  needs: [store]
  choices:
    held_price:
      now: the product's price now
      first: the price when the line came into the cart
      lower: the lower of the price now and the price when the line came into the cart
  derived:
    unit(p): p.price if p.price == p.first or held_price == 'now' else p.first if held_price == 'first' else min(p.price, p.first)
  fields:
    new_price: {label: New price, type: number, good: "[7.35, 12, 19.99, 33.5, 58.15]", bad: "[0, -4, 3.456, 1000]"}
  actions:
    reprice: {label: Reprice, takes: [new_price], do: p.price = round(new_price * 100), weight: 1.5, say: The price is changed., about: "sets a product's price in dollars. In every rule about the cart, a piece's price is {held_price}."}
  rules:
    - actions: [reprice]
      refuse: new_price <= 0 or new_price >= 1000 or abs(new_price * 100 - round(new_price * 100)) > 0.001
      say: That is not a valid price.
      about: unless it is above 0 and below 1000, with two decimals at most
  views:
    reprice: {at: stock_controls, button: reprice}

stocktake:
  title: Counting stock
  needs: [store]
  choices:
    short_line: {cut: is cut to the stock, dropped: is taken out}
  fields:
    counted: {label: Counted, type: number, good: "[0, 1, 2, 6, 12, max(p.qty - 1, 1), p.qty]", bad: "[-1, 2.5]"}
  actions:
    count:
      label: Correct
      takes: [counted]
      do: |
        p.stock = counted
        if p.qty > counted:
          p.qty = counted if short_line == 'cut' else 0
      say: The stock is corrected.
      about: sets a product's stock to “Counted”. A line with more pieces than that {short_line}.
  rules:
    - {actions: [count], refuse: counted < 0 or counted % 1, say: Enter a whole number from 0., about: for anything but a whole number from 0}
  views:
    count: {at: stock_controls, button: count}

bulk:
  title: Bulk prices
  needs: [store]
  numbers: {bulk_from: [2, 3, 4], bulk_off: [8, 12, 15, 18]}
  choices:
    bulk_on: {all: all its pieces, further: "the piece that reaches that count, and each further one", one: one piece only}
    bulk_rounding: {line: once for the line, piece: for each piece}
  derived:
    is_bulk(p): p.qty > 1 and p.qty >= bulk_from
    line(p): |
      if not is_bulk(p):
        return line(p)
      count = p.qty if bulk_on == 'all' else 1 if bulk_on == 'one' else p.qty - bulk_from + 1
      return line(p) - (round(unit(p) * count * bulk_off / 100) if bulk_rounding == 'line' else round(unit(p) * bulk_off / 100) * count)
  brief:
    - A line of {bulk_from} pieces or more is cheaper by {bulk_off}% of the price of {bulk_on}. The reduction is rounded {bulk_rounding}.

multibuy:
  title: Offer on a category
  needs: [store]
  data:
    offer_kind: "sorted(unique([p.category for p in entries]), lambda name: -len([p for p in entries if p.category == name]))[0]"
  numbers: {offer_size: [2, 3], offer_off: [30, 50, 100]}
  choices:
    offer_piece:
      cheapest: the cheapest of all those pieces, one for each full group
      grouped: the last of each full group, when groups are formed from the dearest piece down
      dearest: the dearest of all those pieces, one for each full group
  derived:
    offer: |
      prices = sorted([unit(p) for p in lines if p.category == offer_kind for n in range(p.qty)], lambda price: -price)
      if len(prices) < 2 or len(prices) < offer_size:
        return 0
      groups = range(len(prices) // offer_size)
      if offer_piece == 'grouped':
        return round(sum([prices[n * offer_size + offer_size - 1] for n in groups]) * offer_off / 100)
      return round(sum([prices[n if offer_piece == 'dearest' else -1 - n] for n in groups]) * offer_off / 100)
    discount: discount + offer
  brief:
    - >-
      The cart's pieces in the category “{offer_kind}”, of whichever products, count in groups of {offer_size}. There is a discount of
      {offer_off}% of the summed prices of some of them, before any bulk reduction: {offer_piece}.

coupons:
  title: Codes
  needs: [store]
  data:
    share_code: one(['MAPLE', 'HERON', 'BIRCH'])
    flat_code: one(['COMET', 'OTTER', 'FLINT'])
  numbers: {code_share: [5, 7, 11, 14], code_flat: [400, 600, 900], code_least: [3000, 5000, 7000]}
  choices:
    lapsed_code: {kept: "stays, and gives nothing until the subtotal is back", dropped: is taken off}
  state: {code: "''", used_codes: "[]"}
  derived:
    code_base: subtotal
    code_off: |
      if code == share_code:
        return round(code_base * code_share / 100)
      return code_flat if code and subtotal >= code_least else 0
    discount: min(subtotal, discount + code_off)
  fields:
    typed_code: {label: Code, good: "[share_code, flat_code, lower(flat_code), ' ' + lower(share_code)]", bad: "['', 'WALNUT']"}
  actions:
    apply:
      label: Apply
      takes: [typed_code]
      do: code = upper(typed_code)
      weight: 2
      say: The code is accepted.
      about: >-
        puts a code on the cart, even an empty one, in place of any other. Letter case and spaces around it do not matter. {share_code} is a discount of
        {code_share}% of the subtotal. {flat_code} is one of {money(code_flat)}, and needs a subtotal of {money(code_least)} or more. If the subtotal
        later falls below that, the code {lapsed_code}. Discounts never add up to more than the subtotal.
  rules:
    - {actions: [apply], refuse: "upper(typed_code) not in [share_code, flat_code]", say: We do not know that code., about: for any other text}
    - {actions: [apply], refuse: upper(typed_code) == flat_code and subtotal < code_least, say: Spend more to use that code., about: if the subtotal is too low for the code}
    - {actions: [apply], refuse: upper(typed_code) in used_codes, say: That code has been used., about: for a code that is used up}
    - actions: [order]
      do: |
        o.code = code if code_off else ''
        used_codes += [o.code] if o.code else []
        code = ''
      about: An order takes the code off the cart, and uses it up if it gave a discount.
    - do: |
        if code == flat_code and subtotal < code_least and lapsed_code == 'dropped':
          code = ''
  views:
    apply: {at: summary, button: apply}
    code: {at: summary, text: "Active: {code}", when: code, look: badge good}
  brief: ["The cart shows “Active: {share_code}” or “Active: {flat_code}” while it has that code."]

shipping:
  title: Delivery
  needs: [store]
  numbers: {standard_fee: [395, 490, 650], express_fee: [1150, 1490], free_from: [4000, 6000, 9000]}
  choices:
    free_by: {subtotal: subtotal, net: net}
    free_express: {full: costs the same as ever, difference: is cheaper by the standard fee, half: costs half}
  derived:
    is_free: (subtotal - (discount if discount and free_by == 'net' else 0)) >= free_from
    delivery: |
      if not cart or method == 'Collect':
        return 0
      if method == 'Standard':
        return 0 if is_free else standard_fee
      if not is_free or free_express == 'full':
        return express_fee
      return express_fee // 2 if free_express == 'half' else express_fee - standard_fee
  fields:
    method: {label: Delivery, type: select, options: "['Standard', 'Express', 'Collect']"}
  views:
    method:
      at: summary
      field: method
      about: >-
        offers “Standard” for {money(standard_fee)}, “Express” for {money(express_fee)}, and “Collect”, which is free. When the {free_by} is {money(free_from)} or more,
        Standard is free and Express {free_express}. An order leaves this field as it is.

heavy:
  title: Heavy parcels
  needs: [shipping]
  numbers: {free_kilos: [1, 2, 3], kilo_fee: [60, 85, 110]}
  choices:
    kilos: {started: started, whole: whole}
  derived:
    delivery: |
      grams = sum([p.grams * p.qty for p in lines])
      if grams <= 1000 or method == 'Collect' or grams <= free_kilos * 1000:
        return delivery
      return delivery + kilo_fee * ((ceil(grams / 1000) if kilos == 'started' else grams // 1000) - free_kilos)
  brief:
    - Unless it is collected, delivery costs {money(kilo_fee)} more for each {kilos} kilogram that the cart weighs above {free_kilos} kg, even when it is otherwise free.

taxes:
  title: Tax
  needs: [store]
  data: {untaxed: "entries[-1].category"}
  numbers: {tax_rate: [6, 7, 9, 13]}
  choices:
    tax_rounding: {nearest: to the nearest cent, up: up to a cent, down: down to a cent}
    tax_discounts:
      ignored: Discounts do not lower that sum
      shared: "That sum is first multiplied by net ÷ subtotal, and rounded to the nearest cent"
      whole: "All discounts are first taken off that sum, down to 0 at most"
  derived:
    taxed: |
      some_lines = sum([line(p) for p in lines if p.category != untaxed])
      if not discount or tax_discounts == 'ignored':
        return some_lines
      return max(0, some_lines - discount) if tax_discounts == 'whole' else round(some_lines * (subtotal - discount) / subtotal)
    tax: |
      if not taxed:
        return 0
      exact = taxed * tax_rate / 100
      return round(exact) if tax_rounding == 'nearest' else ceil(exact) if tax_rounding == 'up' else floor(exact)
  brief:
    - Tax is {tax_rate}% of the sum of the lines outside the category “{untaxed}”. {tax_discounts}. The tax is rounded {tax_rounding}.

points:
  title: Points
  needs: [store]
  data: {first_points: "between(20, 60)"}
  numbers: {per_point: [200, 300, 500], point_value: [15, 20, 35], point_cap: [10, 25, 40]}
  choices:
    earned_on: {net: net, paid: total}
    earned_when: {order: placed, ship: shipped}
  state: {points: first_points}
  derived:
    credit: point_value * min(points, (subtotal - discount) * point_cap // 100 // point_value) if use_points and cart else 0
  fields:
    use_points: {label: Spend my points, type: checkbox, good: "[True, True, False]"}
  rules:
    - actions: [order]
      do: |
        o.spent = o.credit // point_value if o.credit else 0
        o.earned = 0
        points -= o.spent
    - actions: [order, ship]
      do: |
        if action == earned_when:
          o.earned = (o.net if earned_on == 'net' else o.paid) // per_point
          points += o.earned
      about: When an order is {earned_when}, it earns a point for each whole {money(per_point)} of the {earned_on} that it had.
  views:
    points: {at: status, text: "Points: {points}"}
    use_points:
      at: summary
      field: use_points
      about: >-
        gives a credit of {money(point_value)} a point, for as many whole points as there are and as fit in {point_cap}% of the net. An order
        takes those points away, and leaves the box as it is.

wallet:
  title: Wallet
  needs: [store]
  data: {first_balance: "between(18000, 32000, 5)"}
  numbers: {bonus_from: [40, 60], bonus: [3, 4, 6]}
  state: {balance: first_balance}
  fields:
    top_up: {label: Dollars to add, type: number, good: "[10, 40, 59, 60, 125, 200]", bad: "[9, 201, 20.5]"}
  actions:
    fund:
      label: Top up
      takes: [top_up]
      weight: 0.6
      do: balance += top_up * 100 + (top_up * bonus if top_up >= bonus_from else 0)
      say: The money has arrived.
      about: adds to the wallet, with a bonus of {bonus}% for ${bonus_from} or more.
  rules:
    - {actions: [fund], refuse: top_up < 10 or top_up > 200 or top_up % 1, say: Add 10 to 200 whole dollars., about: unless it is a whole number from 10 to 200}
    - {actions: [order], refuse: total > balance, say: Your wallet holds too little., about: if the total is above the wallet}
    - {actions: [order], do: balance -= o.paid}
    - do: |
        if action in ['cancel', 'send_back']:
          balance += refund
  views:
    balance: {at: status, text: "Wallet: {money(balance)}", about: pays for orders and receives any refunds.}
    fund: {at: summary, button: fund, order: 7}

rationing:
  title: A limit for each customer
  needs: [store]
  numbers: {ration: [3, 4, 5]}
  choices:
    rationed: {all: “Placed” or “Shipped”, placed: “Placed”}
  derived:
    bought(p): sum([e.qty for o in orders for e in o.lines if e.id == p.id and (o.status == 'Placed' or (o.status == 'Shipped' and rationed == 'all'))])
    room(p): min(room(p), ration - bought(p) - p.qty)
  rules:
    - {actions: [add, more], refuse: p.qty + bought(p) > 2 and p.qty + bought(p) >= ration, say: You have reached your limit., about: if it would pass the limit}
    - {actions: [set], refuse: quantity + bought(p) > 3 and quantity + bought(p) > ration, say: You have reached your limit., about: if it would pass the limit}
  brief:
    - The limit is {ration} pieces of a product, counting the cart and the orders that are {rationed}.

saving:
  title: Saving for later
  needs: [store]
  choices:
    saved_twice: {sum: are added to those, latest: replace those}
    saved_rest: {kept: stay saved, lost: are forgotten}
  state: {saved: "[]"}
  actions:
    save:
      label: Save for later
      weight: 0.7
      do: |
        earlier = first([e for e in saved if e.id == p.id])
        if earlier:
          earlier.qty = p.qty + (earlier.qty if saved_twice == 'sum' else 0)
        else:
          saved += [dict(id=p.id, qty=p.qty)]
        p.qty = 0
      about: moves a line to the end of the page “Saved”. If the product is there already, its row stays in place and the line's pieces {saved_twice}.
    unsave:
      label: Move to cart
      weight: 2
      do: |
        count = min(s.qty, room(records[s.id]))
        put(records[s.id], count)
        s.qty = s.qty - count if s.qty > count and saved_rest == 'kept' else 0
        saved = [e for e in saved if e.qty]
      about: moves as many of a row's pieces as “Add to cart” would accept. The others {saved_rest}, and a row with none goes.
  rules:
    - {actions: [unsave], refuse: "room(records[s.id]) <= 0", say: No more of that can be added., about: if not one can be moved}
  views:
    save: {at: line_controls, button: save, look: quiet}
    later: {page: Saved}
    to_later: {at: nav, link: later}
    saved: {at: later, list: s in saved, title: "{records[s.id].name}", look: table}
    no_saved: {at: later, text: Nothing is kept for later., when: not saved, look: empty}
    saved_picture: {at: saved, picture: "records[s.id].picture"}
    saved_count: {at: saved, text: "Kept: {s.qty}", about: is the pieces of a row there. They hold no stock and count towards no limit.}
    unsave: {at: saved, button: unsave}

reordering:
  title: Buying again
  needs: [store]
  choices:
    short_reorder: {part: gets as many as it would accept, none: is left out}
  actions:
    again:
      label: Buy again
      do: |
        for e in o.lines:
          fits = max(0, min(e.qty, room(records[e.id])))
          put(records[e.id], fits if fits == e.qty or short_reorder == 'part' else 0)
      say: What could be added is in your cart.
      about: >-
        is on every order, and adds its pieces to the cart, line by line. A product of which “Add to cart” would not accept them all {short_reorder}.
        It is never refused.
  views:
    again: {at: order_controls, button: again, look: quiet}

cancelling:
  title: Cancelling
  needs: [store]
  numbers: {cancel_fee: [2, 5, 8]}
  choices:
    fee_of: {paid: what was paid, net: the order's net}
  actions:
    cancel:
      label: Cancel
      do: |
        o.status = 'Cancelled'
        refund = max(0, o.paid - round((o.paid if fee_of == 'paid' else o.net) * cancel_fee / 100))
        o.refunded = refund
        for e in o.lines:
          records[e.id].stock += e.qty
      about: >-
        is on an order while it is “Placed”. It makes it “Cancelled”, puts its pieces back in stock, and refunds what was paid less {cancel_fee}% of {fee_of}.
        The order then shows “Refunded: $0.00”. Nothing else is given or taken back, unless a rule below says so.
  views:
    cancel: {at: order_controls, button: cancel, when: o.status == 'Placed', look: danger}
    refunded: {at: order_facts, text: "Refunded: {money(o.refunded)}", when: o.status == 'Cancelled'}

returns:
  title: Returns
  needs: [store]
  numbers: {return_share: [70, 85, 90]}
  choices:
    returned_piece: {first: its first line, last: its last line, dearest: "its line with the highest price, or the first such"}
    returned_stock: {back: goes back in stock, lost: does not go back in stock}
  actions:
    send_back:
      label: Return a piece
      weight: 2
      do: |
        e = o.lines[0]
        if o.lines[1:] and returned_piece != 'first':
          e = o.lines[-1] if returned_piece == 'last' else sorted(o.lines, lambda other: -other.price)[0]
        e.qty -= 1
        o.lines = [other for other in o.lines if other.qty]
        refund = min(round(e.price * return_share / 100), o.paid - o.refunded)
        o.refunded += refund
        if returned_stock == 'back':
          records[e.id].stock += 1
      about: >-
        is on a “Shipped” order that still has pieces. One piece of {returned_piece} leaves the order for all purposes, and {returned_stock}. The refund is
        {return_share}% of the piece's price in that order, before reductions, but refunds never add up to more than was paid. Once they are above
        zero, the order shows their sum as “Returned: $0.00”. Nothing else changes.
  views:
    send_back: {at: order_controls, button: send_back, when: o.status == 'Shipped' and o.lines, look: quiet}
    returned: {at: order_facts, text: "Returned: {money(o.refunded)}", when: o.status == 'Shipped' and o.refunded}

offer_or_bulk:
  title: Bulk prices and the offer
  link: true
  needs: [bulk, multibuy]
  derived: {is_bulk(p): p.category != offer_kind and is_bulk(p)}
  brief: ["As an exception, lines in the category “{offer_kind}” get no bulk reduction."]

code_and_bulk:
  title: Codes and bulk prices
  link: true
  needs: [coupons, bulk]
  derived: {code_base: "code_base - sum([line(p) for p in lines if is_bulk(p)])"}
  brief: ["As an exception, {share_code} leaves out the lines that have a bulk reduction."]

taxed_delivery:
  title: Tax on delivery
  link: true
  needs: [taxes, shipping]
  choices:
    taxed_methods: {both: Standard or Express, express: Express}
  derived: {taxed: "taxed + (delivery if delivery and (method == 'Express' or taxed_methods == 'both') else 0)"}
  brief: ["All that delivery costs by {taxed_methods} is added to the taxed sum, after any discounts and before the tax is worked out."]

cancelled_code:
  title: Cancelling and codes
  link: true
  needs: [cancelling, coupons]
  choices:
    freed_code: {free: can be used again, active: "can be used again, and is put on the cart if that has no code and “Apply” would accept it"}
  rules:
    - actions: [cancel]
      do: |
        used_codes = [each for each in used_codes if each != o.code]
        if o.code and not code and freed_code == 'active' and (o.code == share_code or subtotal >= code_least):
          code = o.code
      about: A code that a cancelled order used up {freed_code}.

cancelled_points:
  title: Cancelling and points
  link: true
  needs: [cancelling, points]
  choices:
    points_back: {all: all, half: "half, rounded down,"}
  rules:
    - actions: [cancel]
      do: points = max(0, points + (o.spent // 2 if o.spent and points_back == 'half' else o.spent) - o.earned)
      about: Cancelling gives back {points_back} of the points that the order spent, and then takes away any that it has earned, down to 0 at most.

points_or_code:
  title: Points and codes
  link: true
  needs: [points, coupons]
  derived: {credit: "0 if code == share_code else credit"}
  brief: ["As an exception, no points are spent while the cart has the code {share_code}."]
