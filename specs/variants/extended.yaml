# yaml-language-server: $schema=../../schemas/spec.schema.json
# DiffSpot's 13 operators, and six more in YAML alone.
uidiff: 1
extends: diffspot
name: extended
operators:
  typography: [font_weight, font_size, letter_spacing, line_height, text, font_style, underline, letter_case, word_spacing]
  color: [color, opacity, gradient]
  layout: [position, spacing, justify, rotation]
  shape: [border, rounded, shadow]

tables:
  slant: {upright: normal, italic: italic}
  underline: {plain: none, underlined: underline}
  letter_case: {as_written: none, capitals: uppercase}

define:
  font_style:
    about: Upright text in italics, or the reverse.
    property: font-style
    where: &plain_text target.own_share == 1 and target.script == "plain" and not target.truncated
    ensure: &in_place edit.lines == target.lines and not edit.collides
    swap: slant
    # A switch has no size of its own, so tiers go by how much text it changes.
    tiers: &by_text
      easy: number(style.font_size) >= 24 and target.letters >= 12
      medium: 14 <= number(style.font_size) <= 20 and 12 <= target.letters <= 40
      hard: number(style.font_size) <= 14 and 3 <= target.letters <= 8
    says: {part: text, more: "is {new}, where it was {old}"}

  underline:
    about: Text with an underline added or taken away.
    property: text-decoration-line
    where: *plain_text
    swap: underline
    tiers: *by_text
    forms:
      add:
        # A lone bottom border already looks like an underline.
        where: style.text_decoration_line == "none" and (style.border_bottom_width == "0px" or target.border > 0)
        says: {part: text, more: is now underlined}
      remove:
        where: style.text_decoration_line == "underline" and style.border_bottom_width == "0px"
        says: {part: text, more: is no longer underlined}

  letter_case:
    about: Text put into capitals, or taken out of them.
    property: text-transform
    where: *plain_text
    ensure: *in_place
    swap: letter_case
    tiers: *by_text
    forms:
      raise: {where: style.text_transform == "none", says: {more: is now all in capital letters}}
      lower: {where: style.text_transform == "uppercase", says: {more: is no longer all in capital letters}}

  word_spacing:
    about: Words further apart or closer together.
    property: word-spacing
    # Justified text takes back whatever is added to its spaces.
    where: >-
      target.words >= 3 and target.own_share >= 0.7 and target.script != "cjk"
      and style.text_align != "justify" and not target.truncated
    ensure: *in_place
    offset: em
    min: -0.15  # any tighter, and the words run together
    tiers: {easy: 0.7, medium: 0.35, hard: 0.12}
    says: {more: has its words further apart, less: has its words closer together}

  rotation:
    about: An element tilted about its centre.
    property: rotate
    # It needs an edge to tilt, and must not be a circle. Bare text in a wide box would move more than it turns.
    where: >-
      target.corners and not target.warped and style.display != "inline"
      and 48 <= target.width <= 480 and target.width >= 1.3 * target.height
    ensure: not edit.collides
    offset: deg
    tiers: {easy: 8..10, medium: 4..5, hard: 2}
    says: {more: is tilted clockwise, less: is tilted anticlockwise}

  shadow:
    about: A drop shadow under an element that had none.
    property: box-shadow
    where: target.corners and style.box_shadow == "none" and target.width >= 24 and target.height >= 20
    offset: px
    min: 0
    write: 0 {} calc(2 * {}) rgba(0, 0, 0, 0.4)
    tiers: {easy: 8..10, medium: 3..4, hard: 1}
    says: {more: now casts a shadow}
