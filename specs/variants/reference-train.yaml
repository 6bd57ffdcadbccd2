# yaml-language-server: $schema=../../schemas/spec.schema.json
# 5,000 tasks to train on, of refcraft's kinds. A seed names its own sites, so none of these is in refcraft.
uidiff: 1
extends: refcraft
name: reference-train
seed: 1000003
splits: {train: 95, validation: 5}
quota: {per_cell: 100}
