# Stands in for the shipped spec, so that tuning that one moves no line or amount in these tests.
uidiff: 1
name: base
track: spot
seed: 0
corpus:
  sources:
    - synthetic: {}
  dedupe: [structure]
viewports: [1280x800]
operators:
  typography: [font_weight, text]
  color: [color]
  shape: [border]
tiers: [easy, medium, hard]
gates:
  resolves: target.matches == 1
  effective: diff.inside > 0
  local: diff.outside == 0
quota: {per_cell: 100, no_diff: 500, per_page: 1}
