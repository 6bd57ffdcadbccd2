# Generated designs. Every trait belongs to one aspect, so a page can take each aspect from another reference.
# `choices` are what templates/design.css and design.html read; "LOW..HIGH/STEP" is a range. No keypoint is derived from
# them: a reference is measured like any answer, by traits/parts.py and traits/tour.py, whose traits `keypoints` list.
aspects:
  typography:
    name: typography
    scope: how each kind of text is set, on controls and the current menu link too, at each width shown
    choices:
      display_face: [Inter, Montserrat, Outfit, Nunito, Bitter, Fraunces, Noto Serif]
      text_face: [Inter, Montserrat, Outfit, Nunito, Bitter, Noto Serif]
      eyebrow_face: [display, text, mono]
      price_face: [display, text, mono]
      title_face: [display, text]
      menu_face: [display, text, mono]
      headline_size: 46..74/1
      headline_weight: 300..900/100
      headline_tracking: [-0.05, -0.03, 0, 0.03]
      headline_leading: 0.98..1.3/0.04
      headline_tablet: 0.66..1/0.02
      headline_phone: 29..42/1
      subheading_size: 27..44/1
      subheading_weight: 300..800/100
      subheading_tracking: [-0.04, 0, 0.04]
      subheading_capitals: [false, false, true]
      subheading_phone: 21..28/1
      lead_size: 18..25/1
      lead_weight: [300, 400, 500]
      lead_leading: 1.25..1.8/0.05
      lead_phone: 15..20/1
      intro_size: 16..22/1
      intro_italic: [false, false, true]
      eyebrow_size: 12..18/1
      eyebrow_weight: 400..800/100
      eyebrow_tracking: [0, 0.06, 0.12, 0.2]
      eyebrow_capitals: [false, true, true]
      title_size: 18..27/1
      title_weight: 400..800/100
      title_tracking: [-0.04, 0, 0.04]
      text_size: 15..18/1
      text_leading: 1.3..1.85/0.05
      price_size: 17..32/1
      price_weight: 300..800/100
      tag_size: 11..15/1
      tag_weight: 400..800/100
      tag_tracking: [0, 0.05, 0.1]
      tag_capitals: [false, true]
      link_size: 13..18/1
      link_weight: 400..800/100
      button_size: 14..18/1
      button_weight: 400..800/100
      button_tracking: [0, 0.04, 0.09]
      button_capitals: [false, false, true]
      menu_size: 13..17/1
      menu_weight: 400..700/100
      menu_capitals: [false, false, true]
      current_weight: [500, 800]
      question_size: 17..24/1
      question_weight: 400..800/100
      label_size: 13..18/1
      label_weight: 400..800/100
    keypoints:
      the choice of typefaces: headline_face card_text_face card_title_face eyebrow_face card_price_face menu_face
      the headline's type: headline_size headline_weight headline_tracking headline_leading
      the type of section headings: subheading_size subheading_weight subheading_tracking subheading_case intro_size intro_slant
      the type around the headline: lead_size lead_weight lead_leading eyebrow_size eyebrow_weight eyebrow_tracking eyebrow_case
      the type of a card's title and text: card_title_size card_title_weight card_title_tracking card_text_size card_text_leading
      the type of a card's tag, price and link: card_tag_size card_tag_weight card_tag_tracking card_tag_case card_price_size card_price_weight card_link_size card_link_weight
      the type of the menu and buttons: menu_size menu_weight menu_case current_weight button_size button_weight button_tracking button_case
      the type of questions and labels: question_size question_weight label_size label_weight
      the type scale in narrower windows: tablet_headline_size phone_headline_size phone_subheading_size phone_lead_size
  palette:
    name: colours
    scope: every colour at rest, of an error too, and which part takes which
    choices:
      hue_shift: -36..36/6
      second_shift: [-150, -110, -70, 70, 110, 150]
      chroma: 0.1..0.17/0.01
      tint: 0.006..0.03/0.004
      error_hue: [5, 25, 50]
      header_surface: [0, 1, 2, 3]
      hero_surface: [0, 1, 2, 3]
      card_surfaces: [[1, 0], [2, 0], [3, 0], [0, 2], [0, 3], [2, 1]]
      questions_surface: [0, 1, 2]
      form_surfaces: [[2, 0], [3, 0], [0, 2], [3, 1]]
      footer_roles: [[ink, s2], [deep, s0], [s2, muted], [s3, ink]]
      headline_role: [ink, deep, accent]
      lead_role: [ink, muted, deep]
      eyebrow_role: [accent, second, muted]
      subheading_role: [ink, deep, second]
      menu_role: [ink, muted]
      current_role: [accent, second, ink]
      button_role: [accent, second, deep]
      secondary_role: [accent, second, ink]
      title_role: [ink, deep, accent]
      text_role: [ink, muted]
      price_role: [ink, accent, second]
      link_role: [accent, second, ink]
      tag_roles: [[accent, s0], [second, s0], [wash, deep], [second-wash, second]]
      question_role: [ink, deep, accent]
      field_role: [muted, accent, ink]
    keypoints:
      the sections' backgrounds: menu_fill headline_fill subheading_fill questions_fill signup_fill footer_fill
      the colours of the hero's text: eyebrow_colour headline_colour lead_colour
      the colours of the menu and buttons: menu_colour current_colour button_fill button_colour secondary_colour
      the colours of a card: card_text_fill card_title_colour card_text_colour card_price_colour card_link_colour card_tag_fill card_tag_colour
      the colours of the lower sections: subheading_colour question_colour footer_colour field_fill field_line_colour error_colour
  layout:
    name: layout
    scope: where each part sits, in what order and how wide, at each width shown
    choices:
      width: 1080..1560/20
      menu_place: [left, centre, right]
      picture_place: [left, right, right, below]
      picture_share: 0.32..0.48/0.02
      picture_shape: 0.8..1.5/0.05
      heading_centred: [false, true]
      columns: [2, 3, 3]
      card_order: [tag/title/text/price link, title/text/tag/price link, tag price/title/text/link, price/title/text/tag link,
        title/text/price/link tag, price tag/title/text/link]
      questions_beside: [false, true]
      field_width: 320..560/20
      submit_beside: [false, true]
      form_centred: [false, true]
      tablet_columns: [2, 3]
      tablet_menu: [false, true]
      tablet_picture: [same, above, below]
      phone_picture: [above, below, hidden]
      phone_shape: 1.2..2.2/0.2
      phone_buttons: [natural, full]
    keypoints:
      the header and the content's width: content_width menu_place subheading_align
      the hero's image: picture_place picture_share picture_ratio
      the arrangement of the cards: card_columns card_order
      the arrangement of the questions and the form: questions_place field_width submit_place form_align
      the layout on a tablet: tablet_card_columns tablet_menu_state tablet_picture_place tablet_picture_ratio
      the layout on a phone: phone_card_columns phone_menu_state phone_picture_place phone_picture_ratio phone_button_span
  atmosphere:
    name: spacing
    scope: the header's height, the space around and between parts, and inside cards, at each width shown
    choices:
      header_height: 64..104/2
      hero_top: 48..128/2
      hero_bottom: 48..120/2
      section_gap: 56..124/2
      eyebrow_gap: 8..36/2
      headline_gap: 12..40/2
      lead_gap: 20..56/2
      button_gap: 8..30/2
      menu_gap: 18..48/2
      subheading_gap: 6..28/2
      intro_gap: 24..72/2
      column_gap: 12..48/2
      row_gap: 12..48/2
      card_padding: 18..42/2
      title_gap: 4..22/2
      question_gap: 12..32/1
      label_gap: 4..22/2
      tablet_margin: 24..64/4
      phone_margin: 12..32/2
      phone_scale: 0.4..0.8/0.05
      phone_row_gap: 8..28/2
    keypoints:
      the spacing of the header: header_height menu_gap hero_top_gap
      the spacing within the hero: eyebrow_gap headline_gap lead_gap button_gap
      the spacing of sections: hero_bottom_gap subheading_gap intro_gap section_gap
      the spacing of cards: column_gap row_gap card_side_gap card_title_gap
      the spacing of the questions and the form: question_gap label_gap
      the spacing in narrower windows: tablet_margin_gap phone_margin_gap phone_hero_top_gap phone_hero_bottom_gap phone_row_gap
  component:
    name: components
    scope: the shape, edges and markings of buttons, links, tags, cards, the field and the image, and the size of buttons, tags and the field
    choices:
      button_height: 40..60/2
      button_padding: 16..40/2
      button_radius: [0, 4, 7, 11, 15, 99]
      button_shadow: [none, none, soft, hard]
      secondary_border: [1, 2, 3]
      card_radius: [0, 5, 9, 13, 18, 24, 30]
      card_border: [0, 1, 2]
      card_shadow: [none, soft, hard]
      card_stripe: [none, none, top, bottom]
      tag_height: 22..36/2
      tag_padding: 6..18/2
      tag_radius: [0, 4, 8, 99]
      field_height: 40..62/2
      field_radius: [0, 5, 9, 14, 99]
      field_sides: [all, all, bottom]
      field_border: [1, 2]
      picture_radius: [0, 8, 16, 26, 40]
      current_mark: [false, true]
      link_mark: [false, true]
    keypoints:
      the buttons: button_height button_padding button_radius button_shadow secondary_border
      the cards: card_radius card_border card_shadow card_stripe
      the tags: tag_height tag_padding tag_radius
      the field: field_height field_radius field_sides field_border
      the image's corners and the links' markings: picture_radius current_mark card_link_mark
  interaction:
    name: behaviour
    scope: all that the screenshots show happening after a hover, click, key or scroll, and the state before it
    choices:
      button_move: [[0, 1], [4, 1], [8, 1], [0, 1.06], [0, 1.12]]
      button_shade: [darker, lighter, hollow]
      card_move: [[0, 1], [6, 1], [12, 1], [0, 1.04]]
      card_title: [same, underlined, recoloured]
      header: [leaves, stays, returns]
      first_open: [false, true]
      several_open: [false, true]
      focus: [[line, 0, 0], [glow, 0, 0], [ring, 2, 0], [ring, 5, 0], [ring, 2, 3], [ring, 4, 4]]
      error_timing: [typing, leaving, submitting]
      error_above: [false, true]
      panel: [dialog, drawer left, drawer right, toast left, toast right]
      panel_width: 380..640/20
      panel_dimming: [0, 0.3, 0.5, 0.75]
      panel_closes: [false, true]
    keypoints:
      the main button under the pointer: button_hover_lift button_hover_growth button_hover_shade
      a card under the pointer: card_hover_lift card_hover_growth card_hover_title
      the behaviour of the header and the questions: header_scrolling questions_start questions_opening
      the behaviour of the field: focus_look focus_reach error_timing error_place
      the help note: panel_place panel_width panel_dimming panel_outside

# By a trait's last word: how far an answer may be from the reference, as the larger of an amount and a share.
tolerances:
  size: [1, 0.04]
  weight: [100, 0]
  tracking: [0.02, 0]
  leading: [1.5, 0.04]
  fill: [2.5, 0]
  colour: [6, 0]
  gap: [3, 0.06]
  height: [3, 0]
  padding: [3, 0]
  width: [8, 0.03]
  share: [0.025, 0]
  ratio: [0, 0.06]
  radius: [2, 0.15]
  border: [0.5, 0]
  lift: [2.5, 0]
  growth: [0.025, 0]
  reach: [1.5, 0]
  dimming: [0.12, 0]
  columns: [0, 0]
# Where a trait's name is not what a person would call it.
terms: {tracking: letter spacing (em), leading: line height, colour: text colour, subheading: section heading, current: current menu link,
  secondary: second button, lead: lead paragraph, eyebrow: line above the headline, intro: line under a section heading, picture: image,
  share: share of the content's width, ratio: width over height, gap: gap}

# What a request may tell a reference by.
descriptions:
  picture_place: {left: has its image left of the headline, right: has its image right of the headline, below: has its image under the headline on a desktop}
  menu_place: {left: keeps its menu next to its name, centre: centres its menu, right: keeps its menu at the right}
  card_columns: {2: shows two cards to a row on a desktop, 3: shows three cards to a row on a desktop}
  tablet_menu_state: {shown: still shows its menu links on a tablet, folded: hides its menu links on a tablet}
  phone_picture_place: {above: puts its image above the headline on a phone, below: puts its image under the buttons on a phone, hidden: drops its image on a phone}
  phone_button_span: {full: stretches its buttons on a phone, natural: does not stretch its buttons on a phone}
  questions_place: {beside: lists its questions beside their heading, below: lists its questions under their heading}
  card_tag_case: {capitals: writes its cards' tags in capitals, mixed: does not write its cards' tags in capitals}
  card_link_mark: {underlined: underlines the links on its cards, plain: does not underline the links on its cards}
  field_sides: {all: draws a line all round its field, bottom: draws a line only under its field}
  header_scrolling: {leaves: leaves its header behind on scrolling, stays: always keeps its header in view, returns: brings its header back on scrolling up}
  questions_opening: {one: shows only one answer at a time, several: lets several answers stay open}
  error_timing: {typing: complains of an address while it is being typed, leaving: first complains of an address when the field is left,
    submitting: complains of an address only when it is submitted}
  panel_outside: {closes: closes its help note at a click beside it, stays: keeps its help note open at a click beside it}

# The words of the page to build. References have their own, from built-in pages.
texts:
  link0: Overview
  link1: What we offer
  link2: Ask us
  link3: Stay in touch
  help: Help
  help_title: How this page works
  help_text: Everything happens right here in your browser. Change whatever you like, as often as you like.
  eyebrow: New this season
  lead: It takes about a minute from start to finish, there is nothing to install, and you are free to change your mind afterwards.
  primary: Get started
  secondary: Look around
  picture: Our front door
  subheading: Ways we can help
  intro: Pick whichever suits your week.
  questions: Good to know
  question0: Is my information kept private?
  answer0: What you enter stays on this device, and is never sent anywhere.
  question1: Can I talk to a person?
  answer1: Drop by during opening hours and one of us will be glad to help.
  question2: Does it work on my phone?
  answer2: Use it on a phone, a tablet or a desktop, with or without a connection.
  signup: Hear from us monthly
  label: Your email address
  submit: Keep me posted
  error: That address looks incomplete.
  footer: Open weekdays, nine to five, at the corner of Mill Lane
cards:
  - Starter | First visit | Meet one of us for a short tour, and leave with a plan that fits what you came for. | Free
  - Popular | Monthly circle | Join a small group on the first evening of the month to swap notes and ideas. | £14
  - Private | One to one | An unhurried hour with someone who has done it many times, at a time that you choose. | £45
  - Weekend | Family morning | Bring the children along for something to make, something to eat and a story. | £22
  - Remote | Video call | The same advice without the journey, followed by written notes the next day. | £30
  - Present | Gift voucher | Let a friend choose for themselves. It comes in an envelope and lasts for a year. | £50
card_link: Find out more
reference_texts:
  eyebrow: [Welcome to our new site, Here for you all year, Made with care since 2009]
  primary: [Start today, Join us now, Try it out]
  secondary: [Our story, Take a tour, Read on]
  subheading: [Chosen for you, Worth a closer look, Where to begin]
  questions: [Common questions, People often ask]
  signup: [Get our newsletter, News by email]
  label: [Email address, Where should we write?]
  submit: [Sign me up, Add me to the list]
  error: [Please enter a whole address., We cannot write to that address.]
  help_title: [Need a hand?, We are here to help]
  help_text: [Write or call on any weekday and somebody from our team will get back to you within the hour.]
