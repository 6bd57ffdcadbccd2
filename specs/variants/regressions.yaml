# yaml-language-server: $schema=../../schemas/spec.schema.json
# Regressions that front-end teams meet. They have no sizes, so there is one tier, which DiffSpot's operators have too.
uidiff: 1
extends: diffspot
name: regressions
operators:
  content: [missing_element, removed_element, duplicate_element, broken_image, wrong_icon]
  layout: [wrong_order, overlap, wrong_stacking, clipped_text]
  controls: [lost_focus_ring, disabled_control, lost_placeholder]
  typography: [fallback_font]
tiers: [medium]
quota: {per_cell: 10, no_diff: 20}
search: {patience: 400}  # few pages have elements that overlap

define:
  missing_element:
    about: An element is hidden, and leaves a gap.
    element: hide
    where: >-
      target.kind in ["button", "link", "heading", "field", "picture", "icon"]
      and 16 <= target.width <= 800 and target.height >= 14

  removed_element:
    about: An element is gone, and what follows may close the gap.
    element: delete
    # Without a wordless element, a row of like ones would only look shorter.
    where: &worded >-
      target.kind in ["button", "link", "heading", "box", "field"] and len(target.text) >= 3 and not matches("td, th")

  duplicate_element:
    about: An element appears twice.
    element: duplicate
    where: *worded
    ensure: not edit.collides

  broken_image:
    about: An image no longer loads.
    attributes: {src: missing.png}
    where: target.kind == "picture" and target.width >= 100 and target.height >= 64 and not target.warped

  wrong_icon:
    about: An icon is replaced by another of the page's icons.
    element: replace
    where: target.kind == "icon" and target.width >= 12 and target.height >= 12 and not matches("img")

  wrong_order:
    about: Two neighbours have swapped places.
    element: swap
    where: target.kind in ["button", "link", "box", "group"] and len(target.text) >= 3 and not matches("td, th")
    ensure: edit.alike and not edit.collides

  overlap:
    about: Text or a button has moved onto other text.
    effect: overlap
    where: >-
      target.kind in ["heading", "paragraph", "text", "link", "button"] and target.letters >= 4
      and not target.warped and style.display != "inline"
    ensure: edit.overlap >= 6 and abs(edit.shift - edit.amount) < 0.5
    property: transform
    offset: px
    tiers: {medium: 14..30}
    forms:
      down:
        write: translateY({})
        read: matrix(1, 0, 0, 1, 0, {})
        says: {more: has moved down and overlaps other text, less: has moved up and overlaps other text}

  wrong_stacking:
    about: An element is behind one that it was in front of.
    element: lower
    where: >-
      0.15 <= target.straddles <= 0.85 and target.width >= 14 and target.height >= 14
      and (target.filled or target.corners) and target.kind != "shape" and not matches("a:has(> img)")

  clipped_text:
    about: Text is cut off at one edge.
    effect: clipped
    where: >-
      target.kind in ["heading", "paragraph", "text", "link"] and target.letters >= 8 and target.own_share >= 0.9
      and not target.truncated and not target.warped and not target.corners
    forms:
      bottom:
        where: style.display != "inline" and style.padding_bottom == "0px"
        css: {clip-path: inset(-1em -1em 0.45lh)}
        says: {more: is cut off at the bottom}
      right:
        # The text must fill its box.
        where: target.lines == 1 and target.width <= 0.6 * len(target.text) * number(style.font_size)
        css: {clip-path: inset(-1em 30% -1em -1em)}
        says: {more: is cut off on the right}

  lost_focus_ring:
    about: The focused control has no focus ring.
    capture: {state: focus}
    where: matches("a, button, input, select, textarea")
    css: {outline: resting, box-shadow: resting}

  disabled_control:
    about: A control is disabled.
    attributes: {disabled: true}
    # An empty field or checkbox barely shows it.
    where: matches(":checked") or (target.kind in ["button", "field"] and len(target.text) >= 2)

  lost_placeholder:
    about: A field's placeholder text is gone.
    attributes: {placeholder: ""}

  fallback_font:
    about: Text is in the browser's serif font, as when its own fails to load.
    effect: font-family
    css: {font-family: serif}
    where: >-
      target.letters >= 8 and target.own_share >= 0.9 and target.script == "plain" and not target.truncated
      and ("sans-serif" in lower(style.font_family) or "serif" not in lower(style.font_family))
    ensure: edit.lines == target.lines and not edit.collides
    says: {part: text, more: is in a serif fallback font}
