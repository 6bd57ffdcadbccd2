# yaml-language-server: $schema=../../schemas/spec.schema.json
# RefCraft's tasks with four or five close references, named by description, whose every detail has to be read.
uidiff: 1
extends: refcraft
name: reference-hard
languages: [en]
quota: {per_cell: 4, per_page: 10}
references: {counts: [0, 0, 0, 1, 1]}
designs: {closeness: [0.5], named_by: [description], hints: [none], tolerance: [1]}
behaviour: {features: 5, coupling: 1, walks: 5, length: 12}
