# yaml-language-server: $schema=../../schemas/spec.schema.json
# Two to four edits in each pair. A cell names one of them; the others share its tier.
uidiff: 1
extends: diffspot
name: multi-change
changes: 2..4
quota: {per_cell: 25, no_diff: 125}
