applications:
  team_board:
    category: saas
    subcategory: saas
    family: board
    brands: [Lanewise, Tandem Board]
    tagline: See who is doing what
    about: A shared board for a product team. Anyone adds a task, the lead hands it out, and the person who has it moves it along.
    points:
      One owner each: Nothing sits between two people.
      Clear stages: The board shows where work is stuck.
      Signed off: Only the lead calls a task done.
    picture: team
    member: Teammate
    staff: Team lead
    entities:
      tasks:
        one: task
        many: Tasks
        title: Summary
        text: Brief
        made_by: member
        seen_by: accounts
        picture: code
        fields: {Priority: {kind: choice, options: [Low, Normal, Urgent]}, Estimate in hours: {kind: number}}
        records:
          - {title: Speed up the invoice export, text: Large accounts wait over a minute., values: [Urgent, 8], assignee: member, picture: chart}
          - {title: Redraw the empty states, text: They still use last year's colours., values: [Low, 5], by: other, picture: laptop}
          - {title: Offline mode for phones, text: Queue changes until the signal returns., values: [Normal, 21], state: Doing, assignee: other, picture: phone}
          - {title: Rotate the signing keys, text: Old ones must keep working for a week., values: [Urgent, 3], state: Review, assignee: other, picture: network}
          - {title: Write the upgrade guide, text: Cover the renamed settings., values: [Normal, 4], by: staff, picture: document}
          - {title: Retire the legacy importer, text: No customer has used it this quarter., values: [Low, 6], state: Done, assignee: member}
    trial: {title: Add keyboard shortcuts, text: Start with search and new item., values: [Normal, 7]}
    renamed: Build a command palette
    flows:
      assignment: {}
      states:
        states: [Backlog, Doing, Review, Done]
        board: Board
        moves:
          Start work: {at: Backlog, to: Doing, by: assignee}
          Hand in: {at: Doing, to: Review, by: assignee}
          Sign off: {at: Review, to: Done}
