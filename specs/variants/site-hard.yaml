# yaml-language-server: $schema=../../schemas/spec.schema.json
# Vision2Web with its settings turned up: dense pages, and applications whose many rules interact.
uidiff: 1
extends: vision2web
name: site-hard

corpus:
  sources:
    - synthetic:
        domains: [news, media, knowledge, community, entertainment, ecommerce, retail, vertical_market, food, services,
                  saas, crm, erp, hcm, tms, ai_platform, government, utilities, healthcare, education]
        languages: {en: 1}
        density: 3
    # Real pages are used first. They come from npm, under the MIT licence.
    - package: gentelella@4.2.0
      pages: [dist/production/profile.html, dist/production/contacts.html, dist/production/invoice.html,
              dist/production/pricing_tables.html]
      domain: erp
      integrity: sha512-etbwRsQv+fl5tAnmE+SCZGGWWU6H6EudoWFZEPDJ93jGtVlDOnUmG09XW/BY+V3K1n28jZJ3fJx4V3WH7MVzOQ==
    - package: "@tabler/preview@1.2.0"
      pages: [dist/invoice.html, dist/music.html, dist/pricing-table.html]
      domain: saas
      licence: MIT
      integrity: sha512-RkIICf4bXA67hJoycZ7SzIPNQZXlNogNf0u78FdgjrqVdthKXoHV7zhl8e9NgNAF0ykfYd0/A7MEVoL1bBieMQ==
    - package: sneat-bootstrap-html-admin-template-free@1.0.0
      pages: [html/index.html, html/pages-account-settings-connections.html]
      domain: crm
      integrity: sha512-UjYdeDBc4rRg5w6hAS9Ll5jdp/NisxBaiDqhVJvaq7A7R96NfktmY6PgFtfPPgWQlte3/VxAZuDt+tmBt26e4A==

quota: {webpage: 40, frontend: 60, website: 0}
at_least: {tasks: 100, prototypes: 950, cases: 450}

webpage:
  gates:
    substantial: page.words >= 100

frontend:
  wanted: [application]
  viewport: 1440x900
  devices: {tablet: 820x1180, mobile: 390x844}
  stored: true
  difficulty: {features: 16, coupling: 1, walks: 8, length: 30}
  examples: 8
  example_length: 16
  least_caught: 0.6

scoring:
  score_by: similarity
  measured: {flaw_cost: 0.25}
