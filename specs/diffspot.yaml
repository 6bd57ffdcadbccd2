# yaml-language-server: $schema=../schemas/spec.schema.json
# DiffSpot: 13 operators x 3 tiers x 100 changed pairs, and 500 unchanged ones, each from a page of its own.
uidiff: 1
name: diffspot
track: spot
seed: 0

corpus:
  sources:
    - synthetic: {}
  dedupe: [structure]

viewports: [1280x800]

operators:
  typography: [font_weight, font_size, letter_spacing, line_height, text]
  color: [color, opacity, gradient]
  layout: [position, spacing, justify]
  shape: [border, rounded]
tiers: [easy, medium, hard]

gates:
  # The paper's gates, on the whole image and with no tolerance.
  resolves: target.matches == 1
  effective: diff.inside > 0
  local: diff.outside == 0
  # The paper's content filters.
  untruncated: not edit.truncates
  contained: not edit.overflows
  glyphs: screen.missing_glyphs == 0
  # Ours: a person can see the change, and the box says where it is.
  visible: diff.delta_e >= 5
  compact: box.share <= 0.25
  # Turns away, without a capture, most of what `local` would. Remove both to let edits move their neighbours.
  alone: edit.displaces == 0

quota: {per_cell: 100, no_diff: 500, per_page: 1}
