# Programmatic checks that a request may add, with the sentence that asks for each.
# `needs` marks one that acts on the page's list, which it is told how to find.
# `loads` marks one that opens the page again. `aspect` is the one that it limits under `ignore`.
min_font_size:
  parameters: {min_px: 15}
  aspect: typography
  question: Is the body text at least 15 px?
  en: [Keep body text at 15 px or more., "No tiny type, please: 15 px is the least for running text."]
  zh: [正文字号不要小于15px。, 字别太小，正文至少15px。]
contrast_ratio:
  aspect: palette
  question: Does all body text have a contrast of at least 4.5 to 1?
  en: [Body text needs a contrast of at least 4.5:1 on a plain background., "Some of our visitors see poorly, so put body text on plain colour at 4.5:1 or better."]
  zh: [正文要放在纯色底上，对比度不低于4.5:1。, 有些用户视力不太好，正文请用纯色底，对比度至少4.5:1。]
token_consistency:
  aspect: component
  question: Does it keep to 3 font families, 12 font sizes, 4 corner radii and 4 shadows?
  en: ["Keep it consistent: no more than 3 font families, 12 font sizes, 4 corner radii and 4 shadows."]
  zh: [样式要统一：字体不超过3种，字号不超过12种，圆角和阴影各不超过4种。]
no_hover_only_affordance:
  aspect: interaction
  question: Can everything be reached without hovering?
  en: [Nothing should appear only on hover., "Half our visitors use touch screens, so do not hide anything behind a hover."]
  zh: [不要有只在悬停时才出现的内容。, 很多人用触屏，别把东西藏在悬停里。]
anchors_resolve:
  parameters: {min_links: 3}
  aspect: layout
  question: Are there at least three links within the page, and does each lead to a section?
  en: ["Every menu link should be a real anchor to its section, with no bare “#” anywhere."]
  zh: [导航链接都要用锚点跳到对应的区块，不要留空的“#”。]
content_fits_fold:
  parameters: {tol: 2}
  aspect: atmosphere
  question: Is the page no more than two screens long on a desktop?
  en: [It should be no longer than two screens on a desktop., "Keep it short: two desktop screens at the most."]
  zh: [电脑上整页不要超过两屏。, 页面别太长，桌面端两屏以内。]
no_horizontal_overflow:
  parameters: {viewports: [768, 390]}
  loads: true
  question: Does it fit windows 768 and 390 px wide without scrolling sideways?
  en: [It must not scroll sideways on a tablet or a phone., Check that nothing spills sideways at 768 and 390 px.]
  zh: [平板和手机上不能出现横向滚动条。, 记得适配768和390的宽度，别横向溢出。]
tap_target_min:
  loads: true
  question: On a phone, is the typical control at least 44 px each way?
  en: ["On a phone, links, fields and buttons should be at least 44 px each way."]
  zh: [手机上的链接、输入框和按钮，宽高都要有44px以上。]
dom_changes_on_click:
  loads: true
  question: Does clicking one of the first controls change the page?
  en: ["It has to really respond to clicks, not just look the part."]
  zh: [点了要真的有反应，不能只是个静态样子。]
no_overflow_with_data:
  parameters: {viewports: [1920, 390]}
  loads: true
  needs: list
  question: Do very long names wrap, without making the page scroll sideways?
  en: ["Names and headings can get very long, even without spaces, and should wrap instead of widening the page."]
  zh: [名称和标题以后可能很长，甚至没有空格，要能自动换行，别把页面撑宽。]
empty_state_present:
  loads: true
  needs: empty
  question: Does the list say something when its rows are taken away?
  en: [The empty message should show by itself whenever the list has no rows (a CSS rule will do).]
  zh: [只要列表里没有条目，空状态的提示就要自己出现（用CSS实现就行）。]
