applications:
  expense_claims:
    category: saas
    subcategory: erp
    family: approval
    brands: [Claimly, Ledgerleaf]
    tagline: Expenses without the chasing
    about: Employees claim what they spent and attach the receipt. Finance approves or declines each claim, and both sides see where it stands.
    points:
      Receipts first: A claim cannot be sent without one.
      Private: Colleagues never see each other's spending.
      Always a reason: A declined claim says why.
    picture: coins
    member: Employee
    staff: Finance officer
    entities:
      claims:
        one: claim
        many: Claims
        title: Expense
        text: Business purpose
        files: Receipt
        made_by: member
        seen_by: owner
        picture: card
        fields: {Cost type: {kind: choice, options: [Travel, Meals, Equipment]}, Amount: {kind: money}}
        records:
          - {title: Rail fare to the trade fair, text: Staffing our stand for two days., values: [Travel, 148.2], picture: train}
          - {title: Lunch with the auditors, text: Closing meeting for the annual review., values: [Meals, 86], state: Submitted, picture: dish}
          - {title: Headset for support calls, text: The old microphone failed., values: [Equipment, 59.99], state: Approved, picture: headphones}
          - {title: Hire car for depot visits, text: Three sites with no bus between them., values: [Travel, 212], state: Submitted, by: other, picture: car}
          - {title: Workshop refreshments, text: Twelve guests from a customer., values: [Meals, 41.5], by: other, picture: coffee}
          - {title: Desk light for home working, text: Advised after a workplace check., values: [Equipment, 34], state: Approved, by: other, picture: lamp}
      policies:
        one: policy
        many: Policies
        picture: document
        records:
          - {title: Getting there, text: Standard class and the cheapest sensible route., picture: map}
          - {title: Eating and hosting, text: Name every guest and leave out alcohol., picture: bowl}
          - {title: Tools for the job, text: Ask your manager before spending over a hundred., picture: laptop}
    trial: {title: Airport shuttle, text: Reaching an early flight to a client., values: [Travel, 27.5]}
    renamed: Taxi to the terminal
    flows:
      states:
        states: [Draft, Submitted, Approved, Declined]
        note: This is above the limit for one meal.
        moves:
          Submit claim: {at: Draft, to: Submitted, by: owner, needs: file}
          Approve: {at: Submitted, to: Approved}
          Decline: {at: Submitted, to: Declined, needs: note}
