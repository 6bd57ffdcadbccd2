# Domains that are sampled only when a spec names them. With news, government and community they are MT-Web2Code's 16.
ai_platform:
  home: product
  pages: {docs: 4, catalogue: 3, pricing: 3, dashboard: 3, blog: 1.5, records: 1, settings: 1}
  headers: [classic, floating, bar]
  emblems: [bolt, layers, code, cloud]
  hues: [violet, indigo, purple, emerald, sky]
  serif: 0.05
  dark: 0.35
crm:
  home: product
  pages: {board: 4, records: 4, inbox: 3, dashboard: 3, pricing: 2, catalogue: 1, help: 1}
  headers: [classic, floating, bar]
  emblems: [users, chat, heart, chart]
  hues: [blue, orange, emerald, sky, rose]
  serif: 0.02
erp:
  home: product
  pages: {records: 5, dashboard: 5, catalogue: 2, docs: 2, settings: 1.5, pricing: 1, board: 1}
  headers: [classic, portal, bar]
  emblems: [layers, box, settings]
  hues: [blue, indigo, teal, sky]
  serif: 0.02
  dark: 0.04
hcm:
  home: product
  pages: {dashboard: 3, records: 3, schedule: 2, profile: 2, directory: 2, pricing: 2, help: 1, settings: 1}
  headers: [classic, floating, bar]
  emblems: [users, user, heart, briefcase]
  hues: [teal, violet, green, rose, orange]
  dark: 0.04
tms:
  home: landing
  pages: {dashboard: 4, records: 4, map: 3, board: 2, catalogue: 2, schedule: 1.5, contact: 1}
  headers: [classic, portal, bar]
  emblems: [truck, pin, box, globe]
  hues: [orange, blue, amber, sky, red]
  serif: 0.02
procurement:
  home: product
  pages: {listing: 4, records: 4, directory: 2, dashboard: 2, detail: 2, checkout: 1, guide: 1}
  headers: [classic, portal, shop]
  emblems: [cart, file, tag, briefcase]
  hues: [indigo, teal, blue, emerald]
  serif: 0.04
  dark: 0.03
knowledge:
  home: portal
  pages: {reference: 5, article: 3, thread: 3, search: 2, forum: 2, docs: 2, catalogue: 1.5}
  headers: [portal, bar, classic, masthead]
  emblems: [book, search, globe]
  hues: [blue, sky, amber, green]
  serif: 0.5
  dark: 0.05
services:
  home: landing
  pages: {catalogue: 3, detail: 3, pricing: 2, contact: 2, help: 2, about: 2, checkout: 1, directory: 1}
  headers: [classic, floating, portal]
  emblems: [home, check, key, settings]
  hues: [teal, orange, green, sky, amber]
  dark: 0.02
  rated: true
vertical_market:
  home: finder
  pages: {listing: 5, detail: 4, directory: 2, catalogue: 2, checkout: 1.5, records: 1, blog: 1}
  headers: [shop, shop, classic, portal]
  emblems: [leaf, box, truck, tag]
  hues: [green, emerald, amber, orange]
  dark: 0.02
  rated: true
publishing:
  home: storefront
  pages: {catalogue: 4, detail: 4, magazine: 3, article: 3, schedule: 1.5, about: 1.5, pricing: 1}
  headers: [masthead, masthead, classic, minimal]
  emblems: [book, leaf, star]
  hues: [red, amber, rose, teal, indigo]
  serif: 0.85
  dark: 0.04
utilities:
  home: services
  pages: {guide: 3, help: 3, dashboard: 2, catalogue: 2, portal: 2, contact: 2, pricing: 1, records: 1}
  headers: [portal, portal, classic, bar]
  emblems: [bolt, leaf, home]
  hues: [sky, green, blue, teal, cyan]
  serif: 0.03
  dark: 0
media:
  home: premiere
  pages: {watch: 5, catalogue: 3, schedule: 2, magazine: 2, gallery: 2, pricing: 1.5, article: 1}
  headers: [bar, classic, minimal, shop]
  emblems: [play, music, camera]
  hues: [red, pink, violet, amber]
  dark: 0.55
  rated: true
retail:
  home: storefront
  pages: {listing: 5, detail: 4, catalogue: 3, checkout: 2, directory: 1.5, search: 1, help: 1}
  headers: [shop, shop, portal]
  emblems: [cart, leaf, tag]
  hues: [green, red, orange, emerald, blue]
  serif: 0.08
  dark: 0
  rated: true
