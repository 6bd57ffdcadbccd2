applications:
  staff_training:
    category: saas
    subcategory: hcm
    family: booking
    brands: [Upskill Hub, Brightpath People]
    tagline: Grow at work, one course at a time
    about: A training portal for one company. Employees enrol their teams on courses with limited room, and vote for what should be taught next.
    points:
      Small classes: Enrolment stops when the room is full.
      You choose: The most wanted ideas become courses.
    picture: person
    member: Employee
    staff: Learning manager
    entities:
      courses:
        one: course
        many: Courses
        text: What you will learn
        files: Handout
        seen_by: accounts
        picture: books
        fields: {Level: {kind: choice, options: [Starter, Practitioner, Expert]}, Trainer: {kind: text}, Class size: {kind: number}}
        records:
          - {title: Giving useful feedback, text: Say the hard thing kindly and early., values: [Starter, People team, 12], picture: team}
          - {title: Spreadsheets beyond sums, text: Lookups and pivots on real data., values: [Practitioner, Finance team, 8], picture: chart}
          - {title: First aid at work, text: What to do before help arrives., values: [Starter, Safety team, 10], picture: medical}
          - {title: Negotiating contracts, text: Prepare a position and know when to walk., values: [Expert, Legal team, 6], picture: document}
      ideas:
        one: idea
        many: Suggestions
        made_by: member
        seen_by: accounts
        picture: abstract
        records:
          - {title: Speaking to a big room, text: For those of us who dread the all-hands., picture: stage, by: other}
          - {title: Scripting for non-programmers, text: Automate the dull half hour of each day., picture: code}
          - {title: Photographing products, text: Better pictures with only a phone., picture: camera}
    trial: {title: Running short meetings, text: Agendas that end on time., values: [Starter, Operations team, 15]}
    renamed: Chairing a workshop
    flows:
      booking: {capacity: Class size, action: Enrol, page: My learning}
      votes: {of: ideas, action: I want this, undo: Not for me after all, count: Interested, page: Most wanted}
