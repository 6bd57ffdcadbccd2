# yaml-language-server: $schema=../../schemas/spec.schema.json
# Vision2Web with its settings turned up: dense pages, and applications whose many rules interact.
uidiff: 1
extends: vision2web
name: site-hard

quota: {webpage: 40, frontend: 60, website: 0}
at_least: {tasks: 100, prototypes: 1000, cases: 450}

frontend:
  wanted: [application]
  viewport: 1440x900
  devices: {tablet: 820x1180, mobile: 390x844}
  stored: true
  difficulty: {features: 16, coupling: 1, walks: 8, length: 30}
  inferred: 1
  examples: 12
  example_length: 16
  least_caught: 0.6

scoring:
  score_by: similarity
