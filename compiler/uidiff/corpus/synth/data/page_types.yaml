# The fields are described by `PageType` in catalogue.py. Each line of a region is a slot: one of its sections is chosen.
landing: &home
  label: words.home
  icon: home
  title: hero.title
  in_menu: false
  top: [hero_split hero_cover hero_cover hero_form hero_slides hero_mosaic]
  bottom: [item_grid categories, feature_split stats steps, service_links article_grid quotes, faq team logos events, cta newsletter -]
product:
  <<: *home
  top: [hero_product hero_product hero_split hero_form hero_centered]
  bottom: [logos features, features feature_split, stats steps quotes, plans faq article_grid, cta newsletter]
storefront:
  <<: *home
  top: [hero_shop hero_shop hero_mosaic hero_slides]
  bottom: [item_grid, categories features, feature_split quotes, article_grid logos faq, newsletter cta]
finder:
  <<: *home
  top: [hero_search hero_search hero_cover hero_mosaic]
  bottom: [item_grid categories, features steps, item_grid feature_split, quotes article_grid stats, newsletter cta faq]
services:
  <<: *home
  top: [hero_tasks hero_tasks hero_slides]
  bottom: [service_links, article_grid events, steps stats features, faq feature_split, newsletter cta -]
showcase:
  <<: *home
  top: [hero_editorial hero_editorial hero_split hero_centered]
  bottom: [gallery, logos stats features, quotes timeline steps, article_grid team faq, cta newsletter]
premiere:
  <<: *home
  top: [hero_cover hero_slides hero_mosaic]
  bottom: [posters, events categories, article_grid features, plans faq quotes, newsletter cta]
front_page:
  <<: *home
  title: site.brand
  top: [ticker -, headlines]
  bottom: [item_grid link_columns service_links, article_list events, quotes faq team plans, newsletter cta]
portal:
  <<: *home
  title: site.brand
  side: either
  top: [ticker -]
  main: [bulletin, link_columns, events item_table service_links]
  aside: [promo help subscribe, hours upcoming most_read, tags members]
  bottom: [logos stats steps, newsletter cta -]
feed:
  <<: *home
  title: words.activity
  top: []
  main: [feed]
  aside: [promo help, members most_read, tags upcoming]
  rail: [side_nav, tags subscribe -]
  bottom: [events stats categories, cta newsletter -]

listing:
  label: copy.nav[0]
  title: pick(*copy.item_headings)
  side: start
  top: [page_title page_title title_banner]
  main: [toolbar, item_grid item_rows, pagination]
  aside: [filters, promo help]
  bottom: [features quotes faq steps, newsletter cta logos -]
catalogue:
  label: copy.nav[0]
  title: pick(*copy.item_headings)
  top: [page_title title_banner title_picture]
  main: [tabs toolbar, item_grid, pagination -]
  bottom: [features quotes steps, faq article_grid stats, newsletter cta -]
directory:
  label: copy.nav[0]
  title: pick(*copy.item_headings)
  side: either
  top: [page_title title_banner title_picture]
  main: [tabs toolbar -, service_links item_table item_rows, faq steps]
  aside: [help promo, side_nav hours, upcoming tags -]
  bottom: [stats article_grid features, newsletter cta -]
gallery:
  label: copy.nav[0]
  title: pick(*copy.item_headings)
  top: [page_title]
  main: [tabs, gallery posters, pagination -]
  bottom: [quotes logos stats, steps article_grid faq, cta newsletter]
menu:
  label: copy.nav[0]
  title: pick(*copy.item_headings)
  top: [title_picture title_banner page_title]
  main: [tabs -, price_list]
  aside: [promo help, hours, subscribe -]
  bottom: [quotes features feature_split, faq article_grid steps, cta newsletter -]
map:
  label: words.location
  title: pick(*copy.item_headings)
  main: [map_results]
  bottom: [categories features steps, faq quotes article_grid, newsletter cta -]
detail:
  label: words.featured
  title: item.name
  in_menu: false
  main: [breadcrumbs, item_detail item_detail item_booking]
  bottom: [reviews faq, item_grid, features steps -, newsletter cta -]
watch:
  label: words.popular
  title: item.name
  main: [player, reviews]
  aside: [up_next, promo subscribe]
  bottom: [posters article_grid, cta newsletter faq -]
checkout:
  label: words.summary
  in_menu: false
  main: [checkout]
  bottom: [features steps, item_grid faq, quotes newsletter -]
search:
  label: words.search
  in_menu: false
  side: either
  main: [search_results, pagination]
  aside: [help promo, filters tags, most_read subscribe -]
  bottom: [categories faq events, newsletter cta -]

blog:
  label: words.blog
  title: words.latest
  top: [page_title title_banner ticker]
  main: [tabs -, article_list, pagination]
  aside: [promo subscribe, most_read upcoming, tags members]
  bottom: [categories events quotes, cta newsletter -]
magazine:
  label: words.latest
  top: [page_title -]
  main: [lead_story, article_grid]
  bottom: [categories item_grid events, quotes team faq, newsletter cta]
article:
  label: words.most_read
  title: story.head.title
  in_menu: false
  side: either
  main: [story, reviews faq -]
  aside: [author promo subscribe, most_read contents, tags upcoming help]
  bottom: [article_grid, newsletter cta -]
docs:
  label: words.resources
  icon: book
  title: story.head.title
  side: start
  main: [breadcrumbs, manual, faq pagination]
  aside: [side_nav]
  rail: [contents, help promo]
  bottom: [article_grid service_links features, cta newsletter -]
reference:
  label: words.overview
  title: story.head.title
  side: start
  main: [reference]
  aside: [side_nav, promo help]
  bottom: [link_columns article_grid, steps stats quotes, newsletter cta -]
guide:
  label: words.how
  title: item.name
  lead: item.blurb
  side: either
  top: [page_title title_banner]
  main: [timeline, faq, item_table article_list -]
  aside: [help promo, side_nav hours, most_read tags -]
  bottom: [service_links features stats, newsletter cta -]
help:
  label: words.help
  icon: chat
  title: words.need_help
  lead: words.help_lead
  top: [title_search]
  bottom: [features service_links, faq, steps article_grid contact_form, cta newsletter -]
about:
  label: words.about
  top: [title_picture hero_editorial title_banner]
  bottom: [feature_split features stats, team, timeline quotes stats, logos article_grid, cta newsletter -]
pricing:
  label: words.pricing
  icon: card
  title: words.pricing_title
  lead: words.pricing_lead
  main: [plans]
  bottom: [plan_table logos, faq, quotes features stats, cta newsletter -]
contact:
  label: words.contact
  top: [page_title title_banner -]
  main: [contact_form]
  bottom: [faq steps, team features quotes, logos stats newsletter -]
sign_in:
  label: words.sign_in
  icon: key
  in_menu: false
  frame: bare
  main: [sign_in sign_up]
  bottom: [features steps logos, faq quotes stats, article_grid newsletter -]
schedule:
  label: words.calendar
  title: words.events
  side: either
  top: [page_title title_banner]
  main: [calendar events, events article_list]
  aside: [promo help, hours tags, subscribe members -]
  bottom: [faq steps quotes, newsletter cta -]

forum:
  label: words.discussions
  side: either
  top: [page_title title_banner -]
  main: [tabs toolbar, threads, pagination]
  aside: [promo help author, members tags, upcoming most_read]
  bottom: [stats categories events, cta newsletter -]
thread:
  label: words.replies
  title: question.title
  in_menu: false
  main: [breadcrumbs, thread]
  aside: [author promo help, most_read members, tags upcoming]
  bottom: [threads article_grid faq, cta newsletter -]
profile:
  label: words.profile
  side: start
  top: [profile_head]
  main: [tabs, gallery item_grid feed]
  aside: [help promo, tags members, upcoming -]
  bottom: [quotes timeline article_grid, cta newsletter -]

dashboard: &app
  label: words.dashboard
  icon: chart
  in_menu: false
  frame: app
  main: [app_title, kpis, charts, data_table, activity, item_table callouts -]
records:
  <<: *app
  label: words.reports
  icon: layers
  main: [app_title, callouts, toolbar tabs, data_table, pagination, charts activity]
board:
  <<: *app
  label: words.progress
  icon: check
  main: [app_title, tabs toolbar -, board, activity charts, data_table item_table]
inbox:
  <<: *app
  label: words.notifications
  icon: mail
  main: [app_title, inbox, activity callouts, data_table, kpis charts -]
settings:
  <<: *app
  label: words.settings
  icon: settings
  main: [app_title, settings, data_table, activity callouts, plan_table item_table kpis]
