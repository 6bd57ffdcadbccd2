# yaml-language-server: $schema=../../schemas/spec.schema.json
# 3,000 tasks to train on. A seed names its own sites, so none of these is in vision2web.
uidiff: 1
extends: vision2web
name: site-train
seed: 1000003
splits: {train: 95, validation: 5}
# The full-stack applications are the benchmark's own, whatever the seed, so there are none.
quota: {webpage: 2000, frontend: 1000, website: 0}
