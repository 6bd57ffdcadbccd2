applications:
  health_classes:
    category: public_service
    subcategory: healthcare
    family: booking
    brands: [Riverside Health, Wellspring Clinic]
    tagline: Group care, close to home
    about: A community clinic's free group sessions. Patients book for themselves and a companion, and ask questions that a nurse reads before they are shown.
    points:
      No referral: Anyone registered here may book.
      Bring someone: Book a space for a friend or carer.
      Ask first: A nurse answers questions about each session.
    picture: medical
    member: Patient
    staff: Nurse
    entities:
      sessions:
        one: session
        many: Sessions
        text: What to expect
        files: Leaflet
        picture: medical
        fields: {Programme: {kind: choice, options: [Movement, Nutrition, Screening]}, Meeting room: {kind: text}, Room for: {kind: number}}
        records:
          - {title: Steady on your feet, text: Balance exercises with a chair for support., values: [Movement, Garden hall, 10], picture: chair}
          - {title: Cooking with less salt, text: Make and taste three simple meals., values: [Nutrition, Teaching kitchen, 8], picture: bowl}
          - {title: Blood pressure check, text: Learn to take your own readings., values: [Screening, Suite 2, 6]}
          - {title: Walking for the heart, text: A level mile at talking pace., values: [Movement, Main entrance, 16], picture: forest}
          - {title: Understanding food labels, text: What the small print tells you., values: [Nutrition, Library corner, 12], picture: bottle}
          - {title: Cholesterol clinic, text: A finger-prick test and a short talk., values: [Screening, Suite 4, 5], picture: lab}
    trial: {title: Gentle back stretches, text: Floor work with mats provided., values: [Movement, Garden hall, 9]}
    renamed: Posture and breathing
    flows:
      booking: {capacity: Room for, unit: Spaces, action: Book spaces, page: My appointments}
      comments:
        noun: question
        shown: Wear flat shoes and bring your usual stick.
        typed: Is the hall reachable without stairs?
        held: Can you post my test results here?
