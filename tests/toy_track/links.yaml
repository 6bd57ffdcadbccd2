uidiff: 1
name: links
track: links

viewports: [1280x800]
bands: {few: [1, 8], many: [9, 40]}
per_band: 4
