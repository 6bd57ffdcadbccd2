uidiff: 1
name: links
track: links

viewports: [1280x800]
bands: {few: [1, 15], many: [16, 60]}
per_band: 4
