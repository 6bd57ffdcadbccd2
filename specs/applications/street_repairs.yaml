applications:
  street_repairs:
    category: public_service
    subcategory: utilities
    family: dispatch
    brands: [Mend My Street, Clearwater Works]
    tagline: Spot it, report it, see it fixed
    about: Residents report faults in pipes, lights and roads, and say which ones affect them too. A dispatcher sends someone, who records the repair.
    picture: city
    member: Resident
    staff: Dispatcher
    entities:
      reports:
        one: report
        many: Reports
        title: Problem
        text: What you saw
        files: Photo of the fault
        made_by: member
        picture: map
        fields: {Service: {kind: choice, options: [Water, Lighting, Roads]}, Location: {kind: text}}
        records:
          - {title: Burst main by the school, text: The pavement has been flooded since morning., values: [Water, Larch Avenue], assignee: member, by: other, picture: city}
          - {title: Dark footpath through the park, text: Four lamps in a row are out., values: [Lighting, Victoria Gardens], picture: plant}
          - {title: Deep pothole at the bus stop, text: Cyclists swerve into traffic to miss it., values: [Roads, Station Approach], by: other, picture: city}
          - {title: Low pressure on upper floors, text: Taps slow to a trickle each evening., values: [Water, Heron Court], state: On site, assignee: other, picture: apartments}
          - {title: Flickering harbour beacon, text: It cuts out whenever it rains., values: [Lighting, North Quay], state: Fixed, assignee: other, picture: ship}
          - {title: Sunken drain cover, text: It clangs under every lorry., values: [Roads, Foundry Road], picture: factory}
    trial: {title: Leaking fire hydrant, text: A steady stream runs to the gutter., values: [Water, Canal Parade]}
    renamed: Broken standpipe valve
    flows:
      votes: {action: This affects me too, undo: It no longer affects me, count: People affected, page: Most pressing}
      assignment: {page: My call-outs}
      states:
        states: [Reported, On site, Fixed]
        note: Replaced the cracked section and tested it.
        moves:
          Record arrival: {at: Reported, to: On site, by: assignee}
          Record repair: {at: On site, to: Fixed, by: assignee, needs: note}
