# yaml-language-server: $schema=../../schemas/spec.schema.json
# 44,000 pairs to train on. A seed names its own sites and samples their designs, so none of these is in diffspot.
uidiff: 1
extends: diffspot
name: train
seed: 1000003
splits: {train: 95, validation: 5}
quota: {per_cell: 1000, no_diff: 5000}
