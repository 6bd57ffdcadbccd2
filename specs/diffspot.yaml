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

# Each must return no rows. They hold for any number of edits in a pair, and of items on a page.
audits:
  unique_ids: SELECT id FROM items GROUP BY id HAVING count(*) > 1
  unique_pairs: SELECT list(id) AS ids FROM items GROUP BY before_pixels, after_pixels HAVING count(*) > 1
  sites_in_one_split: SELECT site_id FROM items GROUP BY site_id HAVING count(DISTINCT split) > 1
  labels_match_pixels: >-
    SELECT id, task_type FROM items WHERE (task_type = 'no_diff') <> (before_pixels = after_pixels)
  labels_match_edits: >-
    SELECT id, task_type FROM items WHERE (task_type = 'no_diff') = (id IN (SELECT item_id FROM edits))
  described: SELECT id FROM items WHERE coalesce(trim(description), '') = ''
  boxes_in_image: >-
    SELECT item_id, seq FROM edits e JOIN items i ON i.id = e.item_id
    WHERE x < 0 OR y < 0 OR e.width < 1 OR e.height < 1 OR x + e.width > i.width OR y + e.height > i.height
  boxes_apart: >-
    SELECT item_id, a.seq, b.seq AS other FROM edits a JOIN edits b USING (item_id, turn)
    WHERE a.seq < b.seq AND a.x < b.x + b.width AND b.x < a.x + a.width AND a.y < b.y + b.height AND b.y < a.y + a.height
