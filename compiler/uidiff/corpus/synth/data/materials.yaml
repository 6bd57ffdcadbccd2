# Outlines on a 24 x 24 grid.
icons:
  arrow: M4 12h16m-6-6 6 6-6 6
  bell: M5 17h14l-2-3v-4a5 5 0 0 0-10 0v4zm5 3h4
  bolt: M13 3 5 14h6l-1 7 9-11h-6z
  book: M12 6C10 4 6 4 3 5v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14
  box: M12 3l8 4v10l-8 4-8-4V7zM4 7l8 4 8-4m-8 4v10
  briefcase: M3 8h18v11H3zm6 0V5h6v3M3 13h18
  calendar: M4 6h16v14H4zm0 5h16M8 3v5m8-5v5
  camera: M3 8h4l2-3h6l2 3h4v11H3zm9 2a3 3 0 1 0 .1 0
  card: M3 6h18v12H3zm0 4h18M7 15h3
  cart: M3 4h3l2 11h10l3-8H7m2 13h.1m8 0h.1
  chart: M4 4v16h16M9 16v-4m4 4V8m4 8v-6
  chat: M4 5h16v11h-9l-5 4v-4H4z
  check: M5 13l4 4L19 7
  clock: M12 3a9 9 0 1 0 .1 0M12 7v5l3 2
  cloud: M7 18a4 4 0 0 1 0-8 5.5 5.5 0 0 1 10.5 1 3.5 3.5 0 0 1 0 7z
  code: M8 8l-5 4 5 4m8-8 5 4-5 4M13 5l-2 14
  down: M6 9l6 6 6-6
  file: M6 3h8l5 5v13H6zm8 0v5h5M9 13h6m-6 4h6
  gift: M3 8h18v4H3zm2 4v9h14v-9M12 8v13M12 8C6 8 7 1 12 7c5-6 6 1 0 1
  globe: M12 3a9 9 0 1 0 .1 0M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18
  heart: M12 20C0 12 3 3 9 5l3 2 3-2c6-2 9 7-3 15z
  home: M3 11l9-8 9 8M5 10v10h5v-6h4v6h5V10
  key: M8 12a4 4 0 1 0 .1 0M11 13l9-9m-3 3 3 3
  layers: M12 4l9 5-9 5-9-5zM3 14l9 5 9-5
  leaf: M5 20c1-5 4-8 9-11M7 16C3 8 11 4 20 4c0 9-4 16-13 12
  lock: M5 11h14v9H5zm3 0V8a4 4 0 0 1 8 0v3
  mail: M3 6h18v12H3zm0 1 9 6 9-6
  menu: M4 7h16M4 12h16M4 17h16
  music: M9 18V6l11-2v12M9 18a2.5 2.5 0 1 1 0-.1M20 16a2.5 2.5 0 1 1 0-.1
  next: M9 6l6 6-6 6
  phone: M4 4h5l1 5-2 2q2 3 5 5l2-2 5 1v5C11 21 3 13 4 4z
  pin: M12 21C2 11 6 3 12 3s10 8 0 18zm0-13a2 2 0 1 0 .1 0
  play: M8 5l11 7-11 7z
  plus: M12 5v14M5 12h14
  previous: M15 6l-6 6 6 6
  refresh: M20 11A8 8 0 0 0 5 8M4 4v5h5m-5 4a8 8 0 0 0 15 3m1 4v-5h-5
  search: M11 4a7 7 0 1 0 .1 0M16 16l5 5
  settings: M4 7h9m4 0h3M4 17h3m4 0h9M15 5a2 2 0 1 0 .1 0M9 15a2 2 0 1 0 .1 0
  shield: M12 3l8 3c0 8-2 12-8 15-6-3-8-7-8-15zm-3 9 2 2 4-4
  star: M12 3l2.7 6 6.3.6-4.8 4.3 1.5 6.4L12 17l-5.7 3.3 1.5-6.4L3 9.6 9.3 9z
  tag: M4 4h8l9 9-8 8-9-9zm4 4h.1
  truck: M2 6h12v10H2zm12 3h4l4 4v3h-8M7 16a2 2 0 1 0 .1 0M17 16a2 2 0 1 0 .1 0
  user: M12 4a4 4 0 1 0 .1 0M4 21c1-8 15-8 16 0
  users: M9 5a3.5 3.5 0 1 0 .1 0M2 20c1-7 13-7 14 0M16 5c4 1 4 6 0 7m3 3q3 2 3 5

# Solid shapes on the same grid, for logos.
marks:
  - M12 2l10 19h-7l-3-6-3 6H2z
  - M3 3h8v8H3zm10 10h8v8h-8zm4-10a4 4 0 1 0 .1 0zM3 21l4-8 4 8z
  - M12 2l9 5v10l-9 5-9-5V7zm0 6-4 4 4 4 4-4z
  - M2 12a10 10 0 0 1 20 0zm3 3h14v2H5zm4 4h6v2H9z
  - M3 21V11q0-8 18-8 0 18-10 18z
  - M12 1q2 9 11 11-9 2-11 11-2-9-11-11 9-2 11-11z
  - M2 14h5v8H2zm7-6h5v14H9zm7-6h5v20h-5z
  - M2 4h7l7 8-7 8H2l7-8zm11 0h3l7 8-7 8h-3l7-8z
  - M12 2a10 10 0 1 0 10 10h-5a5 5 0 1 1-5-5zm3 0h7v7h-7z
  - M2 8q5-6 10-2t10-2v6q-5 6-10 2T2 14zm0 9q5-5 10-1t10-2v4q-5 6-10 2T2 21z

# Light for outdoor scenes: top of the sky, horizon, sun, far land, near land.
skies:
  - ["#3f8fd6", "#d6ecf7", "#fffbe8", "#7fa3c0", "#1f4a3c"]
  - ["#69aee0", "#f1f5ee", "#ffffff", "#8fb0ae", "#2f5a34"]
  - ["#2b78c2", "#bfe3f2", "#fff7d6", "#6b93b3", "#27503f"]
  - ["#7d9fc9", "#fde2c0", "#fff3d1", "#a795a8", "#34404f"]
  - ["#45508f", "#f9b27c", "#ffe9b8", "#96678a", "#292542"]
  - ["#dd8a62", "#fde7b4", "#fffbe6", "#c4876b", "#4a302e"]
  - ["#9db4c0", "#eef1ee", "#ffffff", "#93a8ab", "#2c4644"]
  - ["#111c3d", "#4c6394", "#eef2ff", "#34466f", "#0d1528"]

paints: ["#c2553a", "#d9973b", "#2f6f73", "#35507f", "#7a8f5a", "#a33a4b", "#39404d", "#b98a63", "#4f86b8", "#6b5690",
  "#d97b6c", "#2d6a4f", "#c9a227", "#8a6f5c"]
skins: ["#f3cfb3", "#e8b894", "#d29c73", "#a9714b", "#7d4f33", "#f0c6a0"]
hairs: ["#241c1a", "#3d2a20", "#6b4226", "#a8763e", "#8b8b90", "#17171c"]
