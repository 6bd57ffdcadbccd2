# What a word of degree or of state is about. For each scale, the first rule whose topics are all at hand gives the
# aspects that it may mean; a minus turns the direction round, and `alone` is the rule for no topic.
scales:
  amount: &amount
    own: own
    blur: blur
    tracking: tracking
    leading: leading
    word_gap: word_gap
    space letters: tracking
    spacing letters: tracking
    space lines: leading
    spacing lines: leading
    space words: word_gap
    spacing words: word_gap
    shadow: shadow
    corners: corners
    transparency: -opacity
    opacity: opacity
    rotation: tilt
    weight: weight
    border brightness: -border_shade
    border contrast: border_shade
    brightness: -shade
    contrast: opacity vividness
    space: space
    spacing text: tracking leading word_gap
    spacing: space tracking leading word_gap
    border: border_width
    border stroke: border_width weight
    border stroke text: weight
    thickness: weight
    size text: font_size
    size: size font_size
    width: width
    height: height
  size:
    <<: *amount
    text: font_size
    alone: size font_size
  high:
    own: own
    tracking: tracking
    leading: leading
    transparency: -opacity
    opacity: opacity
    weight: weight
    brightness: -shade
    contrast: opacity vividness
    corners: corners
    shadow: shadow
    space: space
    spacing: space tracking leading
    size text: font_size
    height: height
    alone: -y
  wide:
    <<: *amount
    letters: tracking
    text: tracking width
    alone: width
  loose:
    <<: *amount
    letters: tracking
    lines: leading
    words: word_gap tracking
    text: tracking leading word_gap
    alone: space tracking leading word_gap
  tall: {leading: leading, lines: leading, text: font_size height, alone: height}
  long: {shadow: shadow, leading: leading, space: space, height: height, text: wording width, alone: wording height}
  drop: {<<: *amount, words: presence wording, letters: presence wording, alone: presence -y}
  cut: {alone: wording -clipped}
  typo: {alone: wording}
  indent: {alone: x}
  thick: {own: own, border: border_width, border stroke: border_width weight, border stroke text: weight,
          edges: border_width, shadow: shadow, underline: underline, space: space, alone: weight}
  bold: {border: border_width border_shade, border stroke text: weight, gradient: gradient, background: fill, colour: vividness, alone: weight}
  plain: {tracking: tracking, leading: leading, spacing: space tracking leading, size: font_size, alone: weight slant case underline}
  hue: &colours
    shadow: shadow
    border: border_shade
    gradient: gradient
    background: fill
    weight: weight
    text: ink
    alone: shade
  dark: *colours
  light:
    shadow: shadow
    border: border_shade
    border stroke text: weight
    gradient: gradient
    background: fill
    weight: weight
    colour text: ink
    colour: shade
    text: ink weight
    alone: shade weight
  bright: {border: -border_shade, gradient: -gradient, background: -fill, text: -ink opacity, alone: -shade opacity}
  fade:
    own: -own
    shadow: -shadow
    border: -border_shade -opacity
    gradient: -gradient -opacity
    background: -fill -opacity
    text: -opacity -ink
    alone: -opacity -shade
  clear: {border: -border_shade -opacity, alone: -opacity}
  strong:
    own: own
    space letters: tracking
    space lines: leading
    shadow: shadow
    corners: corners
    border: border_shade border_width
    edges: border_shade border_width
    gradient: gradient vividness
    background: vividness
    colour: vividness opacity
    weight: weight
    blur: blur
    alone: opacity vividness weight -blur
  soft: {shadow: -shadow, corners: corners, edges: corners, border: -border_shade, gradient: -gradient, alone: -shade -opacity}
  round: {corners: corners, alone: corners blur}
  blur: {alone: blur}
  present:
    <<: *amount
    underline: underline
    border: border_presence
    gradient: gradient_presence
    background: fill_presence
    slant: slant
    hover: hover
    tick: tick
    part: -clipped
    letters: presence wording
    words: presence wording
    alone: presence
  own: {alone: own}
  slant: {alone: slant}
  underline: {alone: underline}
  strike: {alone: strike}
  case: {alone: case}
  turn: {alone: rotation}
  copies: {alone: copies}
  order: {alone: order}
  replaced: {alone: replaced}
  broken: {alone: broken}
  disabled: {alone: disabled}
  checked: {alone: checked}
  overlap: {alone: overlap}
  covered: {alone: covered}
  ring: {alone: ring}
  hover: {alone: hover}
  typeface: {alone: typeface}
  # A topic that is said to have changed, in no direction.
  change:
    <<: *amount
    border colour: border_shade
    border style: line
    border width: border_width
    border thickness: border_width
    border: border_width border_shade line
    gradient: gradient
    gradient flow: flow
    background: fill
    colour text: ink
    colour: shade
    underline: underline
    slant: slant weight
    case: case
    rotation: rotation
    typeface: typeface
    align: align x y
    position: x y
    edges: corners
    wording: wording
    order: order

# Aspects of one family count as one claim.
families:
  colour: [flow, shade, ink, fill, gradient, vividness, opacity, gradient_presence, fill_presence]
  border: [border_width, border_shade, line, border_presence]
  place: [x, y, align, space, space_left, space_right, space_top, space_bottom]
  size: [size, font_size, width, height]
  wording: [wording, presence, clipped]
  rotation: [rotation, tilt]

# The hue of each colour's name, in degrees.
hues: {red: 0, orange: 28, yellow: 50, green: 130, teal: 180, blue: 218, purple: 268, pink: 325}

# What people may call an element of each kind. Those after the bar fit only if its words, or a neighbour's, are given too.
kinds:
  button: button | link badge icon box field shape text
  link: link button | text heading logo
  heading: heading | text link logo
  paragraph: paragraph text | heading
  text: text paragraph | heading link badge logo
  badge: badge logo avatar shape | button text icon picture link
  field: field | box bar button
  checkbox: checkbox | box field shape button icon
  icon: icon logo | avatar picture shape button
  picture: picture avatar shape | icon logo box
  tile: shape icon logo avatar | picture box badge button
  large tile: shape picture box logo avatar | icon badge button
  shape: shape bar icon | avatar picture box badge logo
  box: box group | bar field shape
  bar: bar box group
  group: group bar box link button | text icon badge picture
