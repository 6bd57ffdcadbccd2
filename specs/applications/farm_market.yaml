applications:
  farm_market:
    category: transaction
    subcategory: retail
    family: shop
    brands: [Greenfold Market, The Harvest Shed]
    tagline: From the valley to your table
    about: A market where local kitchens and growers sell the week's batch. Shoppers fill a crate, choose where to collect it and say what they thought.
    picture: fields
    member: Shopper
    staff: Market keeper
    currency: £
    entities:
      produce:
        one: batch
        many: Market stall
        title: Batch name
        text: Tasting note
        files: Label photo
        picture: dish
        fields: {Aisle: {kind: choice, options: [Bakery, Pantry, Ready meals]}, Unit price: {kind: money}, Portions: {kind: number}}
        records:
          - {title: Damson layer cake, text: Tart fruit between soft almond sponges., values: [Bakery, 12.5, 6], picture: cake}
          - {title: Cloudy apple juice, text: Pressed from windfalls and nothing else., values: [Pantry, 3.8, 24], picture: bottle}
          - {title: Leek and barley broth, text: Simmered slowly with thyme., values: [Ready meals, 5.2, 15], picture: bowl}
          - {title: Wood-fired flatbread, text: Blistered crust with wild garlic., values: [Bakery, 6, 10], picture: pizza}
          - {title: Roast root supper, text: Parsnip and beet with a mustard glaze., values: [Ready meals, 7.4, 8]}
          - {title: Hillside espresso beans, text: Dark and sweet with a cocoa finish., values: [Pantry, 9, 20], picture: coffee}
      growers:
        one: grower
        many: Growers
        title: Farm
        picture: fields
        fields: {Miles away: {kind: number}}
        records:
          - {title: Cold Ash Orchard, text: Forty old varieties on a south slope., values: [6], picture: plant}
          - {title: Millrace Grains, text: Stone-ground flour from their own wheat., values: [11]}
          - {title: Fernhollow Foragers, text: Whatever the woods offer this week., values: [4], picture: forest}
    trial: {title: Quince jelly, text: Clear amber and good with cheese., values: [Pantry, 4.6, 14]}
    renamed: Medlar preserve
    flows:
      basket: {price: Unit price, stock: Portions, page: My crate, action: Put in crate, address: Collection point}
      comments: {noun: review, shown: Best eaten on the day you collect it., typed: Gone within the hour at our house.}
