applications:
  guided_trips:
    category: transaction
    subcategory: travel
    family: booking
    brands: [Farpath, Trailhead Days]
    tagline: Small groups, wide horizons
    about: Day trips led by local guides. Every trip has a fixed number of seats, which travellers reserve and can give up again.
    points:
      Never a crowd: No group is larger than one minibus.
      Local guides: They live where they lead.
      Free to cancel: Your seat goes to the next traveller.
    picture: mountains
    member: Traveller
    staff: Trip planner
    currency: €
    entities:
      trips:
        one: trip
        many: Trips
        text: Itinerary
        files: Route map
        picture: mountains
        fields: {Effort: {kind: choice, options: [Gentle, Moderate, Strenuous]}, Fare: {kind: money}, Group size: {kind: number}}
        records:
          - {title: Three passes ridge walk, text: An early start and lunch above the clouds., values: [Strenuous, 75, 8]}
          - {title: Hidden coves by kayak, text: Paddle between beaches that no road reaches., values: [Moderate, 90, 6], picture: beach}
          - {title: Old town on foot, text: Courtyards and bell towers with a historian., values: [Gentle, 25, 14], picture: landmark}
          - {title: Dune sunrise trek, text: Climb in the dark and breakfast on the crest., values: [Strenuous, 60, 10], picture: desert}
          - {title: Cedar forest bathing, text: A slow loop under very old trees., values: [Gentle, 35, 12], picture: forest}
          - {title: Narrow-gauge valley ride, text: Up by steam and down through the vineyards., values: [Moderate, 55, 16], picture: train}
    trial: {title: Glacier lake circuit, text: A level path round turquoise water., values: [Moderate, 68, 9]}
    renamed: Moraine shoreline hike
    flows:
      booking: {capacity: Group size, unit: Seats, action: Reserve seats, page: My reservations}
