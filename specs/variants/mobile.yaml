# yaml-language-server: $schema=../../schemas/spec.schema.json
# Three phone screens at twice the pixel density, each scrolled some way down its page.
uidiff: 1
extends: diffspot
name: mobile
viewports: [360x780, 390x844, 430x932]
capture: {scale: 2, area: scrolled}
quota: {per_cell: 25, no_diff: 125}
