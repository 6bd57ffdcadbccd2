applications:
  homeware_shop:
    category: transaction
    subcategory: ecommerce
    family: shop
    brands: [Hearth & Grain, Norrland Home]
    tagline: Well-made things for slow rooms
    about: A small shop for furniture, lighting and plants. Customers order what is on the shelf, and the shop keeps its own catalogue and stock counts.
    points:
      Honest stock: If you can order it, it is in our warehouse.
      Small workshops: Every piece comes from a maker we have visited.
      Careful delivery: We carry it in and take the packaging away.
    picture: interior
    member: Customer
    staff: Shop manager
    entities:
      products:
        one: product
        many: Products
        title: Name
        files: Product photo
        picture: chair
        fields: {Room: {kind: choice, options: [Living room, Study, Kitchen]}, Price: {kind: money}, Stock: {kind: number}}
        records:
          - {title: Ash lounge chair, text: Steam-bent arms and a wool seat., values: [Living room, 420, 5]}
          - {title: Brass reading lamp, text: A warm pool of light on a weighted base., values: [Study, 86.5, 7], picture: lamp}
          - {title: Potted rubber fig, text: Glossy leaves that forgive a missed watering., values: [Living room, 32, 12], picture: plant}
          - {title: Stoneware cup, text: Thrown thick to hold the heat., values: [Kitchen, 14, 30], picture: coffee}
          - {title: Linen notebook set, text: Three sewn volumes that lie flat., values: [Study, 24, 18], picture: books}
          - {title: Recycled glass carafe, text: One litre with a cork stopper., values: [Kitchen, 28, 9], picture: bottle}
    trial: {title: Birch footstool, text: Low and sturdy with a woven top., values: [Study, 64.5, 4]}
    renamed: Walnut step stool
    flows: {basket: {}}
