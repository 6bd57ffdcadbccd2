applications:
  library_of_things:
    category: public_service
    subcategory: education
    family: lending
    brands: [Campus Kit Library, Northgate Loan Store]
    tagline: Borrow the kit, keep the skill
    about: A college store that lends equipment to students free of charge. Each student may hold two items, and the desk records every return.
    points:
      Free to students: An account is all that you need.
      Fair shares: Two items each keeps the shelves stocked.
      Checked on return: Everything goes out charged and complete.
    picture: books
    member: Student
    staff: Technician
    entities:
      equipment:
        one: item
        many: Equipment
        title: Item name
        text: What is included
        files: User manual
        picture: bag
        fields: {Subject: {kind: choice, options: [Media, Computing, Fieldwork]}, Shelf mark: {kind: text}}
        records:
          - {title: Mirrorless camera kit, text: Two lenses and a spare battery., values: [Media, M-04], picture: camera}
          - {title: Editing laptop, text: Charger and a padded sleeve., values: [Computing, C-11], picture: laptop}
          - {title: Water testing set, text: Flasks and reagents for twenty samples., values: [Fieldwork, F-02], picture: lab}
          - {title: Closed-back headphones, text: A long cable and an adapter., values: [Media, M-17], picture: headphones}
          - {title: Android test phone, text: Wiped after every loan., values: [Computing, C-23], picture: phone}
          - {title: Folding survey bicycle, text: Lock and lights and a pannier., values: [Fieldwork, F-09], picture: bicycle}
    trial: {title: Podcast microphone, text: A desk stand and a pop shield., values: [Media, M-21]}
    renamed: Portable sound recorder
    flows: {lending: {limit: 2}}
