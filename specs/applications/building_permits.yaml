applications:
  building_permits:
    category: public_service
    subcategory: government
    family: permit
    brands: [Eastwick Permits, Marlow Vale Planning]
    tagline: Apply to build, and follow every step
    about: The council's service for small building works. Residents apply with a site plan, officers assess it, and granted permits go on a public register.
    points:
      Describe the work: A few lines and the address are enough to begin.
      Attach a plan: Officers need a drawing before they can assess it.
      Follow it online: Each decision is recorded with its reason.
    picture: house
    member: Resident
    staff: Planning officer
    currency: £
    entities:
      applications:
        one: application
        many: Applications
        title: Proposal
        text: Description of the work
        files: Site plan
        made_by: member
        picture: house
        fields: {Work type: {kind: choice, options: [Extension, Trees, Shopfront]}, Site address: {kind: text}, Estimated cost: {kind: money}}
        records:
          - {title: Single-storey kitchen addition, text: Brick to match with a slate roof., values: [Extension, 8 Tanner Close, 32000], state: Granted, by: other}
          - {title: Crown reduction of an oak, text: Two metres off the side by the road., values: [Trees, 41 Church Walk, 900], state: Granted, picture: forest}
          - {title: New bakery awning, text: Striped canvas on a folding frame., values: [Shopfront, 3 Market Square, 2400], state: Granted, by: other, picture: city}
          - {title: Loft room with a dormer, text: One window facing the back garden., values: [Extension, 17 Weir Lane, 41000]}
          - {title: Felling a row of poplars, text: Their roots are lifting the drive., values: [Trees, 2 Glebe Road, 3100], state: Under assessment, picture: plant}
          - {title: Illuminated pharmacy sign, text: Lit only during opening hours., values: [Shopfront, 26 High Street, 1800], state: Lodged, by: other, picture: apartments}
          - {title: Timber garden studio, text: Under three metres high at the ridge., values: [Extension, 17 Weir Lane, 14500], state: Lodged, picture: interior}
    trial: {title: Glazed front porch, text: A shelter over the existing step., values: [Extension, 5 Orchard Rise, 6200]}
    renamed: Oak-framed entrance canopy
    flows:
      states:
        states: [Not sent, Lodged, Under assessment, Granted, Refused]
        public: [Granted]
        note: The trees are protected and healthy.
        moves:
          Lodge application: {at: Not sent, to: Lodged, by: owner, needs: file}
          Begin assessment: {at: Lodged, to: Under assessment}
          Grant permit: {at: Under assessment, to: Granted}
          Refuse permit: {at: Under assessment, to: Refused, needs: note}
