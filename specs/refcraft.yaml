# yaml-language-server: $schema=../schemas/spec.schema.json
# RefCraft: 25 kinds of small working page x 2 languages x 6 tasks, each with one to five reference pages.
uidiff: 1
name: refcraft
track: reference
seed: 0

corpus:
  sources:
    # Latin script, in which typefaces and capitals can be told apart.
    - synthetic: {languages: {en: 1}}
  dedupe: [structure]

kinds: [
  booking, bill_split, shipping, savings, recipe, converter, parking, sign_up, pricing, quiz, checkout, tracking,
  size_finder, catalogue, directory, comparison, basket, planner, expenses, poll, timetable, board, flashcards,
  scoreboard, shortlist,
]
languages: [en, zh]
quota: {per_cell: 6, per_page: 1}

references: {counts: [2, 3, 3, 1.3, 0.7], avoided: 0.4, candidates: 12, pool: 60, restyle: true, dominance: 0.55}
directives: {copy: 5, adapt: 2, invert: 1.5, specify: 1, ignore: 1}

# A reference has a class only if it lies `margin` from every cut. An answer need only be on the right side of the cut.
traits:
  navigation: {}
  heading_offset: {cuts: [50], margin: 35}                   # px left of the middle
  content_width: {cuts: [1080, 1420], margin: 60, tolerance: 80}
  columns: {cuts: [2.5, 3.5]}
  accent: {tolerance: 20, margin: 25}                        # degrees of hue
  ground: {tolerance: 4, margin: 8}                          # CIEDE2000
  heading_face: {}
  heading_stroke: {cuts: [0.112], margin: 0.015}             # a stem's width, in em
  heading_size: {cuts: [48], margin: 8, tolerance: 5}        # px
  heading_case: {}
  button_roundness: {cuts: [0.15, 0.8], margin: 0.1}         # radius over half the height
  button_fill: {cuts: [0.25], margin: 0.2}                   # the solid share of the buttons' area
  card_radius: {cuts: [9], margin: 5, tolerance: 3}          # px
  card_edge: {}
  hover: {}
  menu_on_scroll: {}
  opening: {}
  lightness: {cuts: [50], margin: 22}                        # the median L* of the screen
  vividness: {cuts: [0.1], margin: 0.04}                     # the share of the first screen in strong colour
  card_padding: {cuts: [22], margin: 6}                      # px

# Each must return no rows.
audits:
  unique_ids: SELECT id FROM items GROUP BY id HAVING count(*) > 1
  unique_requests: SELECT list(id) AS ids FROM items WHERE kind <> 'own' GROUP BY request HAVING count(*) > 1
  sites_in_one_split: SELECT site_id FROM items GROUP BY site_id HAVING count(DISTINCT split) > 1
  references_have_frames: SELECT item_id, label FROM refs ANTI JOIN frames USING (item_id, label)
  frames_have_files: SELECT item_id, path FROM frames ANTI JOIN files USING (item_id, path)

# Jinja templates. `task` becomes TASK.md, and may use request, references (label, handle, frames) and render.
prompts:
  task: |
    # Build a web page

    {{ request }}

    {% if references %}
    ## The references

    Each picture is a 1920x1080 window. The pictures of one reference are in the order in which they were taken.

    {% for reference in references %}
    - Reference {{ reference.label }} ({{ reference.handle }})
    {% for frame in reference.frames %}
      - `{{ frame.path }}`: {{ frame.note or frame.kind }}
    {% endfor %}
    {% endfor %}
    {% else %}
    The pictures that the request mentions are not available. Do the best that you can without them.
    {% endif %}

    ## What to hand in

    Write the page to `index.html` in this folder. It is opened on its own, with no network and no file beside it, in a
    1920x1080 window and at narrower widths, so put all its styles, scripts and pictures inside it. Build it from real
    text and working controls: a pasted picture of a reference earns nothing.
    {% if render %}

    Run `render` to see the page as it will be drawn, with any errors from its console.
    {% endif %}
