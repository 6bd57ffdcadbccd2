# yaml-language-server: $schema=../../schemas/spec.schema.json
# Seven sizes of each change, from plain (7) to barely there (1). Each operator keeps one unit and one sort of change.
uidiff: 1
extends: diffspot
name: thresholds
tiers: [7, 6, 5, 4, 3, 2, 1]
operators:  # without justify, which has no scale
  typography: [font_weight, font_size, letter_spacing, line_height, text]
  color: [color, opacity, gradient]
  layout: [position, spacing]
  shape: [border, rounded]
define:
  font_weight:
    sweep: 1..7
    forms:  # only where the font has every step: Nunito has no 100, and other scripts lack more
      main: {where: target.script == "plain", ensure: 'edit.new_number > 100 or "Nunito" not in style.font_family'}
  font_size: {step: null, offset: percent, sweep: 1..40}
  letter_spacing: {sweep: 0.003..0.25}
  # Lines lie on whole pixels, so a smaller change would only look like a move.
  line_height: {sweep: 0.08..0.7, forms: {main: {ensure: abs(edit.new_number - edit.old_number) >= 1}}}
  text: {forms: {substitute: {sweep: 1..20}}}
  color: {shade: null, offset: lightness, forms: {background: {sweep: 1..30}}}
  opacity: {sweep: 0.02..0.7}
  gradient: {shade: null, offset: lightness, sweep: 1..30}
  position: {sweep: 1..32}
  spacing: {forms: {padding_left: {sweep: 1..28, ensure: abs(edit.shift - edit.amount) < 0.25}}}
  border: {forms: {color: {shade: null, offset: lightness, sweep: 2..50}}}
  rounded: {step: null, offset: px, min: 0, sweep: 1..24}
# `visible` would empty the smallest sizes, or fill them with only their plainest cases. Pixels must still change.
gates: {visible: null}
quota: {per_cell: 30, no_diff: 300}
