# yaml-language-server: $schema=../../schemas/spec.schema.json
# Every page as it is rendered for a reader who prefers dark mode.
uidiff: 1
extends: diffspot
name: dark
capture: {color_scheme: dark}
quota: {per_cell: 25, no_diff: 125}
