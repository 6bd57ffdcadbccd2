# How each edit looks. `counts` are the other aspects that describe it rightly: a minus turns the direction round, and
# a question mark takes either. `beside` are side effects, which neither find the edit nor count as invented.
aspects:
  weight: {beside: shade ink width size font_size tracking opacity vividness typeface}
  font_size: {counts: size, beside: width height weight x y space tracking leading}
  tracking: {counts: width, beside: space word_gap x size wording overlap}
  leading: {counts: height, beside: y space space_top space_bottom size overlap}
  word_gap: {counts: width, beside: space tracking x}
  ink: {counts: "shade opacity ?vividness", beside: weight}
  fill: {counts: "shade opacity ?vividness ?fill_presence", beside: gradient}
  shade: {counts: "ink fill opacity ?vividness", beside: gradient}
  gradient: {counts: "shade fill ?vividness", beside: opacity gradient_presence}
  opacity: {counts: shade ink fill vividness, beside: gradient border_shade weight disabled}
  border_width: {beside: border_shade border_presence size width height x y space}
  border_shade: {beside: shade border_width border_presence vividness opacity}
  line: {beside: border_shade border_width border_presence}
  corners: {}
  x: {counts: "space_left -space_right ?space", beside: align overlap covered}
  y: {counts: "space_top -space_bottom ?space", beside: align overlap covered}
  space_left: {counts: space x width, beside: size align space_right}
  space_right: {counts: space -x width, beside: size align space_left}
  space_top: {counts: space y height, beside: size align space_bottom}
  space_bottom: {counts: space -y height, beside: size align space_top}
  space: {counts: "space_left space_right space_top space_bottom ?x ?y", beside: size width height align}
  align: {beside: x space space_left space_right width}
  wording: {beside: presence width x size copies order}
  shadow: {beside: border_presence border_shade}
  slant: {beside: typeface rotation width}
  underline: {beside: border_presence}
  case: {beside: wording width size font_size}
  vividness: {counts: "opacity", beside: shade}
  size: {counts: width height}
  flow: {beside: gradient rotation tilt}
  rotation: {counts: "?tilt", beside: x y slant}

# The aspects that a property may be. The edit's sentence chooses among several.
properties:
  font-weight: weight
  font-size: font_size
  letter-spacing: tracking
  line-height: leading
  word-spacing: word_gap
  color: ink
  background-color: fill
  background-image: gradient
  opacity: opacity
  border-width: border_width
  border-color: border_shade
  border-style: line
  border-radius: corners
  transform: x y rotation size
  translate: x y
  rotate: rotation
  scale: size
  text-indent: space_left
  padding-inline: space
  padding-block: space
  margin-inline: space
  margin-block: space
  padding-left: space_left
  padding-right: space_right
  padding-top: space_top
  padding-bottom: space_bottom
  margin-left: space_left
  margin-right: space_right
  margin-top: space_top
  margin-bottom: space_bottom
  padding: space
  margin: space
  gap: space
  column-gap: space
  row-gap: space
  justify-content: align
  text-align: align
  text: wording
  box-shadow: shadow
  text-shadow: shadow
  font-style: slant
  font-family: typeface
  text-decoration: underline
  text-decoration-line: underline
  text-transform: case

# What a value's keyword or function says of the aspect, where the property does not. A minus turns the direction round.
values:
  {blur: blur, saturate: vividness, grayscale: -vividness, brightness: -shade, drop-shadow: shadow, line-through: strike,
   overline: own}

# The aspects of an edit that has an operator and no property.
operators:
  font_weight: weight
  font_size: font_size
  letter_spacing: tracking
  line_height: leading
  text: wording
  color: shade ink fill border_shade
  gradient: gradient
  opacity: opacity
  position: x y
  spacing: space space_left space_right space_top space_bottom
  justify: align
  border: border_width border_shade line border_presence
  rounded: corners

# For each way to arrange a row: where its middle lies from left to right, and how far its items are spread.
arrangements:
  left: [-1, 0]
  right: [1, 0]
  centre: [0, 0]
  packed: [0, 0]
  evenly: [0, 1]
  around: [0, 2]
  spread: [0, 2]
  between: [0, 3]
keywords:
  {normal: start, flex-start: start, start: start, flex-end: end, end: end, left: left, right: right, center: centre,
   space-between: between, space-around: around, space-evenly: evenly}

# For an edit with an `effect`: the aspects that it `is`, and as above those that count and those beside it. All are
# turned round if an attribute goes from true to false. With `by_property`, what is right for its property is right too.
effects:
  missing: {is: -presence, beside: space opacity fill_presence wording}
  duplicated: {is: copies presence, beside: wording overlap shade}
  swapped: {is: "?order", beside: wording replaced presence shade fill ink}
  replaced: {is: replaced, counts: "?any ?corners", beside: presence shade fill ink rotation size line order weight}
  broken-image:
    {is: broken, counts: -presence, beside: wording replaced size width height shade fill opacity gradient corners border_presence fill_presence clipped}
  disabled: {is: disabled, counts: -opacity -vividness -shade -fill -ink, beside: border_shade gradient shadow}
  checked: {is: checked tick, counts: fill_presence, beside: fill shade border_shade border_presence opacity disabled}
  placeholder: {is: -wording}
  clipped: {is: clipped, counts: -wording covered -height -width, beside: presence size}
  overlap: {is: overlap, counts: covered, beside: clipped opacity space leading, by_property: true}
  stacking: {is: covered, counts: clipped -presence, beside: overlap wording size height width corners}
  focus-ring:
    {is: -ring -border_presence, counts: -shadow -border_width -border_shade, beside: line size width height shade corners}
  font-family:
    {is: "?typeface", beside: size font_size width height weight tracking leading slant x y wording shade}
  hover-style: {is: -hover, beside: shade fill ink underline shadow opacity border_shade fill_presence, by_property: true}
# What other content may be said to do when an edit moves it.
shift: x y align space space_left space_right space_top space_bottom size width height clipped
