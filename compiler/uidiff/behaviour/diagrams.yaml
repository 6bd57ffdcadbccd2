# Features whose rules are given only as diagrams. Each track supplies `operations`, with the view that holds them.
claims:
  title: Claim workflow
  needs: [operations]
  diagrams:
    workflow:
      title: Claim workflow
      boxes: [Abandoned, Adjusted, Amended, Appealed, Appraised, Archived, Audited, Batched, Capped, Certified, Contested, Costed,
              Deferred, Denied, Disputed, Drafted, Endorsed, Escrowed, Expired, Filed, Flagged, Frozen, Funded, Granted, Indexed,
              Inspected, Lapsed, Lodged, Mediated, Merged, Notarised, Offered, Parked, Queried, Ratified, Recalled, Referred,
              Revived, Scanned, Screened, Sealed, Stamped, Suspended, Triaged, Upheld, Vetted, Voided, Waived]
      styles: [Clerk, Assessor]
  numbers: {step_fee: [15, 25, 40]}
  data: {first_status: "one(boxes_of('workflow'))"}
  settings: {claim_status: first_status, claim_fees: "0"}
  derived: {claim_steps: "[edge for edge in lines_at('workflow', claim_status) if edge.leaves]"}
  actions:
    move_claim:
      label: Move here
      do: claim_status = edge.to; claim_fees += step_fee if edge.style == 'Assessor' else 0
      about: is on each row, and gives the claim that status.
  views:
    claim_panel: {at: operations, box: Claim workflow, look: panel}
    claim_status: {at: claim_panel, text: "{claim_status}", look: big}
    claim_count: {at: claim_panel, text: "Next statuses: {len(claim_steps)}", about: counts the rows.}
    claim_fees: {at: claim_panel, text: "Fees so far: {claim_fees}", about: "grows by {step_fee} with each move by the assessor."}
    claim_steps: {at: claim_panel, list: edge in claim_steps, title: "{edge.to}", look: steps}
    claim_role: {at: claim_steps, text: "By: {edge.style}", look: muted}
    move_claim: {at: claim_steps, button: move_claim, look: quiet}
  brief:
    - >-
      The panel “Claim workflow” shows a claim's status, at first “{first_status}”. It has a row for each arrow that leaves that status, from A to Z,
      headed by the status that the arrow points to. By the arrow's style, the row says “By: Clerk” or “By: Assessor”.

couriers:
  title: Courier network
  needs: [operations]
  diagrams:
    network:
      title: Courier network
      arrows: false
      boxes: [Alderby, Ashcombe, Barwick, Birkdale, Brayton, Calder, Corwen, Cresswell, Dalby, Denholm, Dunvegan, Eastry, Elmstead,
              Fairlie, Felton, Garth, Glenrock, Halton, Hexley, Ilford, Inchbrook, Jarrow, Kelby, Kirkwall, Langho, Lydgate,
              Malton, Mossley, Newlyn, Norbury, Oakham, Orwell, Penrith, Pickmere, Quarley, Redcar, Rothley, Selby, Stanway,
              Tarbert, Thirsk, Ulverley, Ventnor, Walmer, Wigtown, Yarm, Yoxall, Zennor]
      styles: [Van, Rail, Ferry]
      labels: [12, 14, 17, 21, 23, 26, 28, 32, 35, 37, 41, 43, 46, 49, 52, 54, 57, 59]
  numbers: {transfer_minutes: [5, 10, 15]}
  data: {first_depot: "one(boxes_of('network'))"}
  settings: {depot: first_depot, last_carrier: "''", minutes_on_way: "0"}
  derived: {legs: "lines_at('network', depot)"}
  actions:
    send_parcel:
      label: Send here
      do: |
        minutes_on_way += edge.label + (transfer_minutes if last_carrier and last_carrier != edge.style else 0)
        depot = edge.to
        last_carrier = edge.style
      about: is on each row, and takes the parcel to that depot.
  views:
    parcel: {at: operations, box: Courier network, look: panel}
    depot: {at: parcel, text: "{depot}", look: big}
    leg_count: {at: parcel, text: "Direct legs: {len(legs)}", about: counts the rows.}
    minutes_on_way:
      at: parcel
      text: "Minutes on the way: {minutes_on_way}"
      about: adds up the legs taken, and {transfer_minutes} more for each whose carrier is not that of the leg before it.
    legs: {at: parcel, list: edge in legs, title: "{edge.to}", look: steps}
    leg: {at: legs, text: "{edge.style}, {edge.label} min", look: muted}
    send_parcel: {at: legs, button: send_parcel, look: quiet}
  brief:
    - >-
      The panel “Courier network” shows a parcel's depot, at first “{first_depot}”. It has a row for each line at that depot, from A to Z, headed by the
      depot at its other end. The row gives the line's carrier and the minutes written on it, like “Van, 12 min”, “Rail, 12 min” or “Ferry, 12 min”.

services:
  title: Service map
  needs: [operations]
  diagrams:
    calls:
      title: Service map
      boxes: [Antares, Aquila, Auriga, Bellatrix, Canopus, Capella, Carina, Castor, Cepheus, Cetus, Columba, Corvus, Cygnus, Deneb,
              Dorado, Draco, Electra, Fornax, Gemma, Grus, Hadar, Hydra, Indus, Izar, Kochab, Lacerta, Lepus, Lyra, Merak, Mimosa,
              Mizar, Naos, Octans, Pavo, Perseus, Pictor, Pollux, Procyon, Pyxis, Regulus, Rigel, Sabik, Sirius, Spica, Tucana,
              Vega, Volans, Wezen]
      styles: [Direct, Queued]
  data: {first_service: "one(boxes_of('calls'))"}
  settings: {open_service: first_service}
  derived: {neighbours: "lines_at('calls', open_service)"}
  actions:
    inspect_service: {label: Inspect, do: open_service = edge.to, about: "is on each row, and shows that service instead."}
  views:
    service: {at: operations, box: Service map, look: panel}
    open_service: {at: service, text: "{open_service}", look: big}
    calls_out: {at: service, text: "Services it calls: {len([edge for edge in neighbours if edge.leaves])}", about: counts the arrows that leave it.}
    calls_in: {at: service, text: "Services calling it: {len([edge for edge in neighbours if not edge.leaves])}", about: counts those that point to it.}
    neighbours: {at: service, list: edge in neighbours, title: "{edge.to}", look: steps}
    call_way: {at: neighbours, text: "{edge.style} {'out' if edge.leaves else 'in'}", look: muted}
    inspect_service: {at: neighbours, button: inspect_service, look: quiet}
  brief:
    - >-
      The panel “Service map” shows one service, at first “{first_service}”. It has a row for each arrow at that service, from A to Z, headed by the
      service at its other end. By the arrow's style, the row says “Direct out” or “Queued out” if the arrow leaves the service that is shown, and otherwise
      “Direct in” or “Queued in”.
