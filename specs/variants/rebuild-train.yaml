# yaml-language-server: $schema=../../schemas/spec.schema.json
# 25,000 turns to train on. A seed names its own sites, so none of these is in mt-web2code-macro.
uidiff: 1
extends: mt-web2code-macro
name: rebuild-train
seed: 1000003
splits: {train: 95, validation: 5}
quota: {tasks: 5000}
# An endless page holds a worker for twice this long.
scoring: {seconds: 30}
