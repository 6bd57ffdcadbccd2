# yaml-language-server: $schema=../../schemas/spec.schema.json
# Sixteen to twenty edits on a whole page, or none, among differences that must be ignored. An answer needs them all.
uidiff: 1
extends: diffspot
name: spot-hard

capture: {area: page, max_height: 2400}
changes: 16..20
ignore: {text: 0.7, shrink: 0.2, offset: 48}
# A judge of free text would have to be right about every edit, so its errors would multiply.
scoring: {require: all, mode: structured, box_slack: 16}
quota: {per_cell: 30, no_diff: 60}

# No edit that looks like another. Thin or faded text is also lighter, a thick border darker, and padded content moved.
operators:
  typography: [font_weight, font_size, letter_spacing, line_height]
  color: [color]
  layout: [position, block_across, block_down, reflow]
  shape: [border, rounded, block_corners]
tiers: [subtle]

gates:
  # Models shrink a whole page, so a change must still be plain at half its size.
  visible: diff.delta_e_at_half >= 10
  compact: box.share <= 0.05

define:
  font_weight:
    tiers: {subtle: 2}
    # Weights above bold look much alike, and many fonts lack them.
    ensure: edit.lines == target.lines and not edit.collides and max(edit.old_number, edit.new_number) <= 700
  font_size:
    tiers: {subtle: 1}
    ensure: >-
      edit.lines == target.lines and not edit.collides
      and abs(edit.new_number - edit.old_number) >= 0.12 * edit.old_number
  letter_spacing:
    tiers: {subtle: 0.05}
    # It adds up over the letters, so a short label would barely show it.
    where: >-
      target.lines == 1 and target.letters >= 8 and target.own_share >= 0.7
      and target.script != "joined" and not target.truncated
  line_height: {tiers: {subtle: 0.15}}
  color: {forms: {background: {tiers: {subtle: 1}}}}
  position:
    tiers: {subtle: 3..4}
    # The eye judges a move against a nearby edge. Without one, it would take a ruler.
    ensure: abs(edit.shift - edit.amount) < 0.5 and not edit.collides and edit.gap <= 10 * edit.amount
  border: {forms: {color: {tiers: {subtle: 2}}}}
  rounded:
    tiers: {subtle: 1..2}
    ensure: >-
      2 * max(edit.old_number, edit.new_number) <= min(target.width, target.height)
      and abs(edit.new_number - edit.old_number) >= max(4, 0.33 * max(edit.old_number, edit.new_number))
  # Models notice less of what happens to a large element, so such edits have operators of their own.
  block_across:
    about: A card, image or group moved sideways.
    property: transform
    where: target.width >= 120 and target.height >= 32 and not target.warped and style.display != "inline"
    ensure: abs(edit.shift - edit.amount) < 0.5 and not edit.collides and edit.gap <= 10 * edit.amount
    offset: px
    tiers: {subtle: 3..4}
    forms:
      across:
        write: translateX({})
        read: matrix(1, 0, 0, 1, {}, 0)
        says: {more: has moved to the right, less: has moved to the left}
  block_down:
    about: A card, image or group moved up or down.
    property: transform
    where: target.width >= 120 and target.height >= 32 and not target.warped and style.display != "inline"
    ensure: abs(edit.shift - edit.amount) < 0.5 and not edit.collides and edit.gap <= 10 * edit.amount
    offset: px
    tiers: {subtle: 3}
    forms:
      down:
        write: translateY({})
        read: matrix(1, 0, 0, 1, 0, {})
        says: {more: has moved down, less: has moved up}
  block_corners:
    about: A card, image or field with rounder or sharper corners.
    property: border-radius
    where: target.corners and target.width >= 120
    ensure: >-
      2 * max(edit.old_number, edit.new_number) <= min(target.width, target.height)
      and abs(edit.new_number - edit.old_number) >= max(4, 0.33 * max(edit.old_number, edit.new_number))
    offset: px
    min: 0
    tiers: {subtle: 4..6}
    says: {more: has rounder corners, less: has sharper corners}
  reflow:
    about: Lines of text further apart or closer together, which moves what follows. Only the cause counts.
    property: line-height
    moves: true
    # The other edits need room above what it moves.
    where: >-
      target.y >= 800 and target.lines >= 2 and target.own_share >= 0.7
      and style.display != "inline" and not target.truncated
    ensure: edit.moved > 0 and edit.lines == target.lines and not edit.collides
    offset: em
    min: 0.95
    tailwind: {prefix: leading}
    tiers: {subtle: 0.15}
    says: {more: has its lines further apart, less: has its lines closer together}
