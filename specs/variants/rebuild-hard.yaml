# yaml-language-server: $schema=../../schemas/spec.schema.json
# Dense regions with no look-alike on their page, rebuilt for any width and scored in detail.
uidiff: 1
extends: mt-web2code-macro
name: rebuild-hard

corpus:
  sources:
    - synthetic:
        domains: [ai_platform, crm, erp, hcm, tms, procurement, knowledge, services, vertical_market, news, publishing,
                  government, utilities, community, media, retail]
        languages: {en: 1}
        density: 1
        charts: 6
    # Real pages are used first. They come from npm, under the MIT licence.
    - package: gentelella@4.2.0
      pages: [dist/production/orders.html, dist/production/profile.html]
      integrity: sha512-etbwRsQv+fl5tAnmE+SCZGGWWU6H6EudoWFZEPDJ93jGtVlDOnUmG09XW/BY+V3K1n28jZJ3fJx4V3WH7MVzOQ==
    - package: soft-ui-dashboard@1.0.1
      pages: pages/dashboard.html
      integrity: sha512-cRL8/jseDodYaZFUekr3ZLvKeyxxe5H4r33C3s65ApLE03f8S2P83sc3wYDWEEz2aYt+5vlZLa81ASfQNTQjKg==
    - package: sneat-bootstrap-html-admin-template-free@1.0.0
      pages: html/pages-account-settings-connections.html
      integrity: sha512-UjYdeDBc4rRg5w6hAS9Ll5jdp/NisxBaiDqhVJvaq7A7R96NfktmY6PgFtfPPgWQlte3/VxAZuDt+tmBt26e4A==

# Shown widths can be traced with absolute positions, so the tablet and the phone are scored between two of them.
extra_viewports: [990x1180, 770x1180, 570x844, 330x844]
held_out_viewports: [870x1180, 435x844]
# Few real pages have more than one such region. For longer chains, raise `turns` and keep `density` above it.
turns: 1
max_renders: 2
quota: {tasks: 100}

regions:
  tags: [header, nav, section, article, aside, footer, form, table, figure, ul, ol, dl, div]
  min_height: 150
  max_height: 2400
  min_words: 20
  min_elements: 40
  min_styles: 10
  max_lookalike: 0.3
  prefer: dense
  max_share: 0.9
  max_total: 0.9
  context: 48

scoring:
  score_by: similarity
  measured: {flaw_cost: 0.25}
