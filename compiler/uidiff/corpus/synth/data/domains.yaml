# The fields are described by `Domain` in catalogue.py. Page types come from page_types.yaml.
ecommerce:
  home: storefront
  pages: {listing: 5, detail: 5, catalogue: 3, checkout: 2, search: 1, landing: 1, help: 1, sign_in: 0.5, dashboard: 0.5}
  headers: [shop, shop, shop, classic, masthead]
  emblems: [cart, tag, box, gift]
  rated: true
saas:
  home: product
  pages: {pricing: 4, dashboard: 5, docs: 4, board: 2, records: 2, inbox: 2, settings: 1.5, sign_in: 1, blog: 1, article: 1}
  headers: [classic, classic, floating, bar]
  emblems: [bolt, layers, cloud, code]
  hues: [indigo, violet, blue, sky, emerald, purple]
  serif: 0.03
  dark: 0.25
news:
  home: front_page
  pages: {article: 8, portal: 2, blog: 4, magazine: 4, search: 1.5, watch: 1, pricing: 1, thread: 0.5}
  headers: [masthead, masthead, portal, bar]
  emblems: [globe, bolt, file]
  hues: [red, blue, rose, sky]
  serif: 0.7
  dark: 0.04
education:
  home: landing
  pages: {listing: 3, catalogue: 2, detail: 2, watch: 2, portal: 1.5, reference: 2, schedule: 2, about: 2, article: 1, dashboard: 1, forum: 1, contact: 1}
  headers: [portal, classic, bar, floating]
  emblems: [book, star, layers]
  hues: [blue, indigo, red, emerald, violet]
  serif: 0.3
  dark: 0.04
  rated: true
government:
  home: services
  pages: {guide: 4, portal: 4, reference: 2, directory: 3, search: 2, contact: 2, help: 2, blog: 2, article: 2, schedule: 1.5, records: 1}
  headers: [portal, portal, bar]
  emblems: [shield, home, globe]
  hues: [blue, sky, teal, green, red]
  dark: 0
healthcare:
  home: landing
  pages: {services: 2, reference: 1.5, inbox: 1, directory: 2, contact: 3, schedule: 2, about: 2, guide: 2, help: 1.5, article: 1, dashboard: 1}
  headers: [portal, classic, classic, floating]
  emblems: [heart, shield, leaf]
  hues: [teal, sky, cyan, blue, emerald]
  dark: 0.02
finance:
  home: product
  pages: {dashboard: 5, inbox: 1, records: 3, pricing: 2, directory: 2, sign_in: 1.5, help: 1.5, article: 1, settings: 1, landing: 2}
  headers: [classic, bar, portal]
  emblems: [chart, shield, card, key]
  hues: [blue, emerald, indigo, teal, green]
  dark: 0.18
travel:
  home: finder
  pages: {listing: 3, detail: 4, map: 2, catalogue: 2, magazine: 1.5, article: 2, checkout: 1, landing: 1, contact: 1}
  headers: [classic, floating, bar, portal]
  emblems: [globe, pin, leaf]
  hues: [sky, teal, orange, cyan, rose]
  serif: 0.3
  dark: 0.04
  rated: true
food:
  home: landing
  pages: {menu: 5, catalogue: 2, detail: 2, contact: 2, article: 1.5, checkout: 1.5, about: 1.5, storefront: 1.5}
  headers: [masthead, classic, floating, shop]
  emblems: [leaf, heart, star]
  hues: [orange, red, amber, green, rose]
  serif: 0.5
  dark: 0.15
  rated: true
real_estate:
  home: finder
  pages: {map: 4, listing: 4, detail: 5, catalogue: 1, about: 1.5, contact: 1.5, blog: 1, records: 0.5}
  headers: [classic, portal, bar]
  emblems: [home, key, pin]
  hues: [blue, emerald, teal, amber, red]
  serif: 0.3
  dark: 0.04
portfolio:
  home: showcase
  pages: {gallery: 5, profile: 3, about: 2, article: 2, contact: 2, magazine: 1, pricing: 0.7}
  headers: [classic, floating, minimal, minimal]
  emblems: [camera, layers, star]
  serif: 0.4
  dark: 0.3
corporate:
  home: landing
  pages: {about: 4, dashboard: 1.5, catalogue: 2, blog: 2, contact: 2, article: 2, directory: 2, showcase: 1.5, magazine: 1, records: 0.5}
  headers: [classic, portal, bar, minimal]
  emblems: [globe, layers, briefcase]
  hues: [blue, sky, indigo, red, teal]
community:
  home: feed
  pages: {forum: 6, inbox: 1.5, reference: 1.5, thread: 4, profile: 2.5, schedule: 2, landing: 1.5, search: 1, catalogue: 1, settings: 1, sign_in: 0.7}
  headers: [shop, bar, classic]
  emblems: [users, chat, heart]
  serif: 0.05
  dark: 0.15
entertainment:
  home: premiere
  pages: {watch: 4, gallery: 3, schedule: 2, detail: 2, catalogue: 2, magazine: 2, pricing: 1.5, article: 1}
  headers: [classic, bar, shop, minimal]
  emblems: [play, music, star]
  hues: [red, purple, pink, violet, amber, rose]
  dark: 0.6
  rated: true
other:
  home: landing
  pages: {about: 2, portal: 2, reference: 1, catalogue: 2, contact: 2, help: 2, blog: 2, guide: 1.5, schedule: 1.5, article: 1.5, directory: 1, pricing: 1}
  headers: [classic, portal, masthead, floating, bar]
  emblems: [leaf, heart, star, globe]
  serif: 0.25
