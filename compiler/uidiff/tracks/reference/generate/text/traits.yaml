# What a request calls each trait without giving its value away, and each class. Text is `English || Chinese`.
aspects:
  layout: layout || 布局
  palette: colours || 配色
  typography: typography || 字体排版
  component: buttons and cards || 组件样式
  interaction: behaviour || 交互方式
  atmosphere: overall mood || 整体氛围
traits:
  navigation:
    about: where the menu sits || 导航的位置
    poles: where the menu sits (across the top versus a full-height bar on the left) || 导航的位置（顶部横排与左侧通高侧栏互换）
    top: a menu in a row across the top || 导航横排放在顶部
    side: a menu in a full-height bar down the left edge || 导航做成贴着左边、通高的侧栏
  heading_offset:
    about: how the headline is aligned || 大标题的对齐方式
    poles: how the headline is aligned (centred versus left) || 大标题的对齐方式（居中与靠左互换）
    centred: a centred headline || 大标题居中
    left: a left-aligned headline || 大标题靠左
  content_width:
    about: how wide the content runs || 内容区宽度
    exactly: content that spans about {N} px || 内容区宽约{N}px
    narrow: a narrow column of content, about half the window || 内容区收窄到窗口的一半左右
    medium: content that spans about two thirds of the window || 内容区约占窗口的三分之二
    wide: content that spans most of the window || 内容区基本铺满窗口
  columns:
    about: how many cards share a row || 每行的卡片数
    two: cards in rows of two || 卡片一行两张
    three: cards in rows of three || 卡片一行三张
    four: cards in rows of four || 卡片一行四张
  accent:
    about: the accent colour || 强调色
    exactly: "{N} as the accent colour || 强调色用{N}"
  ground:
    about: the background colour || 页面底色
  heading_face:
    about: the style of the headline's typeface || 标题的字体类型
    poles: the style of the headline's typeface (serif versus sans-serif) || 标题的字体类型（衬线与无衬线互换）
    sans: a sans-serif headline || 大标题用无衬线体
    serif: a serif headline || 大标题用衬线体
    mono: a monospaced headline || 大标题用等宽字体
  heading_stroke:
    about: the headline's weight || 标题粗细
    light: a headline in a light or regular weight || 大标题不要加粗
    heavy: a bold headline || 大标题加粗
  heading_size:
    about: the headline's size || 标题字号
    exactly: a headline of about {N} px || 大标题{N}px左右
    modest: a headline of modest size || 大标题字号适中
    large: a very large headline || 大标题字号特别大
  heading_case:
    about: the use of capitals in the headline || 大标题是否全大写
    mixed: a headline in ordinary upper and lower case || 大标题用正常大小写
    capitals: a headline in capitals || 大标题全部大写
  button_roundness:
    about: the shape of the buttons || 按钮形状
    poles: the shape of the buttons (square corners versus a full pill) || 按钮形状（直角与胶囊形互换）
    square: square-cornered buttons || 按钮用直角
    rounded: buttons with gently rounded corners || 按钮带一点小圆角
    pill: pill-shaped buttons || 按钮做成胶囊形
  button_fill:
    about: whether buttons are filled or outlined || 按钮是实心还是描边
    outline: outlined buttons with no fill || 按钮只描边、不填色
    solid: solid, filled main buttons || 主按钮用实心色块
  card_radius:
    about: the corners of the cards || 卡片圆角
    exactly: card corners with a radius of about {N} px || 卡片圆角{N}px左右
    sharp: cards with sharp corners || 卡片用直角
    soft: cards with well-rounded corners || 卡片用大圆角
  card_edge:
    about: the use of borders and shadows on cards || 卡片有没有描边或投影
    flat: flat cards, set off by their fill with no border or shadow || 卡片只靠底色区分，不加描边和投影
    outlined: cards with a border and no shadow || 卡片加描边、不加投影
    shadowed: cards with a clear shadow or glow || 卡片带明显的投影
  hover:
    about: what a button does under the pointer || 鼠标悬停时按钮的变化
    lift: buttons that move up under the pointer || 悬停时按钮向上浮起
    grow: buttons that grow under the pointer || 悬停时按钮放大
    glow: buttons that glow under the pointer without moving || 悬停时按钮原地发光
    recolour: buttons that only change colour under the pointer || 悬停时按钮只变颜色
  menu_on_scroll:
    about: what the menu does on scrolling || 滚动时导航是否固定
    leaves: a menu that scrolls away with the page || 导航随页面一起滚走
    stays: a menu that stays in view on scrolling || 滚动时导航固定不动
  opening:
    about: the way a click opens a panel (ours is the help note) || 点击后浮层的弹出方式（用在帮助说明上）
    dialog: a panel that opens as a dialog in the middle of the window (for the help note) || 帮助说明用居中的弹窗
    drawer: a panel that opens as a full-height drawer at the side (for the help note) || 帮助说明用侧边通高的抽屉
    toast: a panel that opens as a small toast in a corner (for the help note) || 帮助说明用角落里的小浮层
  lightness:
    about: how light or dark it is || 明暗基调
    dark: a dark theme || 整体用深色
    light: a light theme || 整体用浅色
  vividness:
    about: how much of the screen is strong colour || 鲜艳色块的多少
    restrained: strong colour in small touches only || 鲜艳的颜色只做小面积点缀
    bold: a large block of strong colour on the first screen || 首屏要有大面积的鲜艳色块
  card_padding:
    about: how tight or roomy the cards feel inside || 卡片内留白的松紧
    dense: tightly packed cards (under 20 px of padding) || 卡片排得紧凑，内边距不到20px
    airy: roomy cards (30 px of padding or more) || 卡片留白宽松，内边距30px以上
# Each name holds up to this hue.
hues: {red: 14, orange: 38, yellow: 66, green: 160, teal: 192, blue: 240, violet: 280, magenta: 322, pink: 345}
