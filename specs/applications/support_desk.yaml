applications:
  support_desk:
    category: saas
    subcategory: crm
    family: helpdesk
    brands: [Replywell, Harbourdesk]
    tagline: Every question gets an answer
    about: A help desk where customers raise tickets in private, talk to support and decide for themselves whether the problem is solved.
    picture: person
    member: Customer
    staff: Support agent
    entities:
      tickets:
        one: ticket
        many: Tickets
        title: Subject
        text: What happened
        files: Screenshot
        made_by: member
        seen_by: owner
        picture: laptop
        fields: {Topic: {kind: choice, options: [Billing, Access, Reports]}, Account number: {kind: text}}
        records:
          - {title: Charged twice this month, text: Two identical payments left our account., values: [Billing, AC-2041], picture: card}
          - {title: Locked out after a phone change, text: The codes go to my old device., values: [Access, AC-2041], state: Answered, picture: phone}
          - {title: Chart totals look too low, text: Refunds seem to be taken off twice., values: [Reports, AC-2041], picture: chart}
          - {title: Invoice needs our tax number, text: Our accountant cannot file it as it is., values: [Billing, AC-3377], by: other, picture: document}
          - {title: Invitation never arrived, text: A new colleague is still waiting., values: [Access, AC-3377], by: other, state: Closed, picture: team}
          - {title: Export stops at a thousand rows, text: We need the whole year in one file., values: [Reports, AC-3377], by: other, picture: code}
      guides:
        one: guide
        many: Help centre
        picture: document
        records:
          - {title: Reading your bill, text: What each line means and when it is due., picture: coins}
          - {title: Setting up a team, text: Seats and roles and who can see what., picture: team}
          - {title: Building a dashboard, text: From a blank page to a weekly summary., picture: chart}
    trial: {title: Wrong currency on quotes, text: They show dollars and we sell in euros., values: [Billing, AC-2041]}
    renamed: Estimates use a foreign sign
    flows:
      comments: {noun: reply, shown: We are checking with the bank., typed: Both payments have now cleared.}
      states:
        states: [Open, Answered, Closed]
        board: Queue
        note: We have refunded the second payment.
        moves:
          Offer a solution: {at: Open, to: Answered, needs: note}
          That solved it: {at: Answered, to: Closed, by: owner}
          Still not working: {at: Answered, to: Open, by: owner}
