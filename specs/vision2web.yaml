# yaml-language-server: $schema=../schemas/spec.schema.json
# Vision2Web: 100 responsive pages, 66 interactive front ends and 27 full-stack sites, each with a solution that passes.
uidiff: 1
name: vision2web
track: site
seed: 0

corpus:
  sources:
    - synthetic:
        domains: [news, media, knowledge, community, publishing, entertainment,
                  ecommerce, retail, vertical_market, travel, real_estate, services,
                  saas, crm, erp, hcm, tms, ai_platform,
                  government, utilities, healthcare, education]
        languages: {en: 1}
  dedupe: [structure]

viewports: [1920x1080]

categories:
  content: [news, media, knowledge, community, publishing, entertainment, portfolio]
  transaction: [ecommerce, retail, vertical_market, travel, real_estate, services, food, finance]
  saas: [saas, crm, erp, hcm, tms, ai_platform, procurement]
  public service: [government, utilities, healthcare, education]

quota: {webpage: 100, frontend: 66, website: 27}
at_least: {prototypes: 918, cases: 1255}
search: {patience: 30}
resource_names: descriptive

webpage:
  devices: {desktop: 1920x1080, tablet: 1024x768, mobile: 375x812}
  gates:
    # A responsive page fits every window, and does so by laying itself out again, not by cutting itself off.
    fits: page.overflow <= 1
    whole: page.clipped <= 0.1
    responsive: page.reflow >= 0.3
    substantial: page.words >= 40
    moderate: page.height <= 8000

frontend: {viewport: 1920x1080, pages: 6, links: 12}

gates:
  # Any correct implementation passes: steps name only what the task shows.
  shown: task.unshown == 0
  portable: task.selectors == 0

# Each must return no rows.
audits:
  unique_ids: SELECT id FROM items GROUP BY id HAVING count(*) > 1
  unique_projects: SELECT project FROM items GROUP BY project HAVING count(*) > 1
  sites_in_one_split: SELECT site_id FROM items GROUP BY site_id HAVING count(DISTINCT split) > 1
  prototypes_stored: >-
    SELECT item_id, prototype FROM nodes n WHERE prototype IS NOT NULL AND NOT EXISTS
    (SELECT 1 FROM files f WHERE f.item_id = n.item_id AND folder = 'given' AND path = 'prototypes/' || prototype || '.png')
  solutions_start: >-
    SELECT id FROM items WHERE id NOT IN (SELECT item_id FROM files WHERE folder = 'solution' AND path = 'start.sh')

# Jinja templates. `task` becomes TASK.md, and may use level, prototypes, brief, resources, fonts and render.
prompts:
  task: |
    {% if level == "webpage" %}
    # Build a responsive web page

    The prototypes show one page in windows of different sizes. Build that page, so that it looks like each prototype
    in a window of that size. It is the home page of the site that you hand in.
    {% elif level == "frontend" %}
    # Build an interactive front end

    Build the site that `{{ brief }}` describes and the prototypes show. It needs no database and no accounts.
    {% else %}
    # Build a full-stack website

    Build the application that `{{ brief }}` describes and the prototypes show, with its server and its database.
    {% endif %}

    ## Prototypes

    {% for each in prototypes %}
    - `{{ each.path }}`: {{ "the whole page" if each.full_page else "what is on screen" }}, in a window of {{ each.viewport }}
    {% endfor %}

    Match their layout, text, colours, type and pictures as closely as you can. Write real text and real controls:
    a page that shows a prototype as an image earns nothing.
    {% if level != "webpage" %}
    A tester will use the site as a visitor does, and will find links, buttons and fields by their words. Keep the
    wording exactly as it is given, and use links for links, buttons for buttons and a label for each field.
    {% endif %}

    ## Resources

    {% if resources %}
    `resources/` holds the site's pictures and other files. Use them as they are.
    {% endif %}
    {% if fonts %}
    The text is set in {{ fonts | join(", ") }}. The browser has these fonts, unless they are among the resources.
    {% endif %}
    The browser can reach nothing but your site, so load no script, style or font from elsewhere.

    ## What to hand in

    Leave everything in this folder, with a script `start.sh`. It is run with bash, from a fresh copy of the folder, and
    must serve the site over HTTP on the port in the environment variable `PORT`, or on 3000 if that is not set.
    {% if level == "website" %}
    It must create the database, with any data that the document lists.
    {% else %}
    For plain files, this will do: `exec python3 -m http.server "${PORT:-3000}" --bind 127.0.0.1`
    {% endif %}
    {% if render %}

    The command `render` starts your site and draws it as the scorer will. See `render --help`.
    {% endif %}
