"""Models of applications: state, actions, rules and views, from which briefs, solutions and tests are derived."""
