# yaml-language-server: $schema=../../schemas/spec.schema.json
# Many defects in the stylesheet, which only images of the target show, at two widths.
uidiff: 1
extends: mt-web2code-micro
name: repair-hard

corpus:
  sources:
    - synthetic:
        domains: [ai_platform, crm, erp, hcm, tms, procurement, knowledge, services, vertical_market, news, publishing,
                  government, utilities, community, media, retail]
        languages: {en: 1}
        density: 3

show_target: true
placeholders: true
told: nothing
extra_viewports: [390x844]
# One turn, so that no page holds another turn's answer.
turns: 1
quota: {tasks: 96}
max_renders: 1
defects: 80
restyled: 64
clustering: 0.5
unfixed_cost: 0.5

operators:
  layout: [repair.container, repair.breakpoint, repair.stacking, repair.overflow]
  text: [repair.shared_text, repair.specificity, repair.breakpoint_text]
  color: [repair.shared_look, repair.variable]
  spacing: [repair.shared_space]

gates:
  # A container is as large as its children, and stacking and overflow hide things without moving them.
  small: null
  untruncated: not edit.truncates or edit.moved == 0
  clear: not edit.collides or edit.shift == 0

# Values are read from an image with other words.
tolerance: {levels: 6, share: 0.35}
