applications:
  collectors_auction:
    category: transaction
    subcategory: vertical_market
    family: auction
    brands: [Gavel Lane, Second Hammer]
    tagline: Rare finds, fairly won
    about: An auction room for collectors. Members list what they no longer need and bid against each other until the auctioneer closes the lot.
    points:
      Open bidding: Everybody sees the price to beat.
      Anyone can sell: Listing a lot takes a minute.
    picture: watch
    member: Collector
    staff: Auctioneer
    entities:
      lots:
        one: lot
        many: Lots
        text: Condition report
        files: Proof of origin
        made_by: member
        picture: bag
        fields: {Department: {kind: choice, options: [Instruments, Sound, Wheels]}, Starting price: {kind: money}}
        records:
          - {title: Rangefinder camera, text: Clean glass and a shutter that fires at all speeds., values: [Instruments, 180], picture: camera}
          - {title: Hand-wound field watch, text: Serviced and keeping good time., values: [Instruments, 240], picture: watch, by: other}
          - {title: Steel touring bicycle, text: Original paint with honest scratches., values: [Wheels, 310], picture: bicycle}
          - {title: Studio monitor headphones, text: New pads and the first cable., values: [Sound, 65], picture: headphones, by: other}
          - {title: Tin-plate toy roadster, text: The clockwork still runs., values: [Wheels, 45], picture: car, by: other}
          - {title: First-pressing jazz album, text: Light wear on the sleeve only., values: [Sound, 90], picture: music}
    trial: {title: Surveyor's compass, text: Boxed and with a lively needle., values: [Instruments, 120]}
    renamed: Marine sextant
    flows: {bids: {step: 10}}
