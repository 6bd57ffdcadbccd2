# The sentences of a request. One is sampled from each list; a voice has openers and closers of its own.
en:
  brands: [Juniper & Co, Northlight, Paper Kite, Tidewater, Little Harbour, Copperfield, Oak and Ember, Bluebell Yard,
    Fieldnote, Sundial, Marigold House, Lantern Street, Wildmoor, Kestrel Works, Halfpenny, Greenbank]
  voices:
    casual:
      open: ["Hi! Could you put together {page}? We're called {brand}.", "Hey, I help run {brand} and we badly need {page}.",
        "Quick one for you: {page}, for {brand}.", "So, we're {brand}, and I've been meaning to get {page} made for ages."]
      close: ["Thanks a lot!", "Can't wait to see it.", "Cheers!", ""]
      single: ["Just one HTML file that works offline, please.", "I'd like it all in one HTML file, nothing loaded from elsewhere."]
    terse:
      open: ["Need {page}. Name: {brand}.", "Build {page}. The brand is {brand}.", "{brand} here. Wanted: {page}."]
      close: [""]
      single: ["Single HTML file, no outside requests.", "One self-contained file."]
    formal:
      open: ["On behalf of {brand}, I would like to commission {page}.", "We at {brand} are looking for {page}, as described below.",
        "Good morning. {brand} is refreshing its website, and the next piece is {page}."]
      close: ["Thank you for your help.", "Kind regards.", "Anything I have not mentioned is at your discretion."]
      single: ["Please deliver a single HTML file that needs no network.", "The result should be one self-contained HTML file."]
  frame:
    - "Show our name, and use “{title}” as the headline. I also want a menu of three or more links to the page's sections, a few short info cards (your wording), and a “{help}” button near the top that pops up a short help note."
    - "The headline is “{title}”, with our name somewhere above it. Around the main part go a menu (at least three links), some small cards of practical information that you can make up, and up top a “{help}” button that pops up a brief help note."
    - "Besides the main feature, the page has our name, the headline “{title}”, a menu with at least three links, a handful of info cards with any sensible text, and a “{help}” button on the first screen that brings up a help note."
  unrepeated:
    - "Keep the cards, the menu and any other copy general: they must not repeat the listed names and words or the quoted messages, even as examples."
    - "The names and words that I list, and the messages that I quote, belong to the main feature only, so leave them out of the cards, the menu and the rest of your text."
  fields: ["The inputs are {list}.", "It needs {list}.", "Give it {list}."]
  controls:
    text: a text field “{label}”
    email: an email field “{label}”
    textarea: a text area “{label}”
    number: a number field “{label}”
    password: a password field “{label}”
    checkbox: a checkbox “{label}”
    select: a drop-down “{label}” ({options})
  start: " that starts at {}"
  blank: Unless I say otherwise, fields start empty or on their first option, and none is ever hidden.
  figure: “The figure” in the further features means {}.
  throughout: Throughout
  conventions:
    - Lists keep the order in which I give them, and nothing asks for confirmation.
    - A button that is refused stays clickable, shows its message (any one, if several apply) and changes nothing else.
    - A message goes at the next press of any of these buttons, or the next change to a field that takes effect at once.
  exact:
    - Use the quoted wording exactly (N stands for the actual number or name, with no separators or needless decimals), and show each text only when it applies.
    - Please keep my wording as quoted. N is where the real number or name goes, written plainly with no thousands separators or “.00”, and a text stays hidden until it applies.
  handles:
    - ["the first site", "the second site", "the third site", "the fourth site", "the fifth site"]
    - ["reference A", "reference B", "reference C", "reference D", "reference E"]
    - ["example 1", "example 2", "example 3", "example 4", "example 5"]
  handle: ["the reference", "the example site"]
  shots: ["{handle} (screenshots {first} to {last})"]
  shot: ["{handle} (screenshot {first})"]
  attached: ["I've attached screenshots of {list}.", "For the look, see the attached screenshots of {list}.", "The screenshots show {list}."]
  copy: ["Copy the {aspect} of {ref} closely: {list}.", "For the {aspect}, match {ref} as exactly as you can, meaning {list}.",
    "I love the {aspect} of {ref}, so reproduce {list}."]
  adapt: ["Take loose inspiration from {ref} for the {aspect}; keep the general idea of {list}, but it need not be exact.",
    "For the {aspect}, go in the same direction as {ref} ({list}) without measuring anything.",
    "Adapt the {aspect} of {ref} to our content, staying roughly true to {list}."]
  invert: ["For the {aspect}, do the opposite of {ref} in {list}.", "Turn the {aspect} of {ref} on its head: reverse {list}."]
  invert_palette: ["Look at the accent colour of {ref}, and use the one opposite it on the colour wheel.",
    "Our accent should be the complementary colour of the one in {ref}."]
  specify: ["As for the {aspect}, never mind the screenshots: I want {list}.", "On the {aspect} I have already decided: {list}."]
  ignore: ["Pay no attention to the {aspect} of {ref}; that part is up to you.", "Ignore the {aspect} in {ref} and use your own judgement."]
  avoid: ["I included {ref} as a warning: ours must differ from it in {list}.", "What I do not want is {ref}, especially {list}, so do something else there.",
    "A competitor made {ref}, so steer clear of its {aspect}, in particular {list}."]
  unlike: ["If {ref} is light, ours should be dark, and the other way round."]
  headings: {function: "What it does:", look: "How it looks:", rest: "Also:"}
zh:
  brands: [青禾, 拾光里, 小满舍, 山海间, 木白, 南风集, 一叶社, 云栖, 半亩园, 橙巷, 知春堂, 北屿, 松果, 晴川, 慢岛, 灯塔街]
  voices:
    casual:
      open: ["你好呀，能帮我们「{brand}」做一个{page}吗？", "想麻烦你做个{page}，我们叫「{brand}」。", "我在「{brand}」帮忙，一直缺一个{page}，今天想把它搞定。",
        "来活儿啦：给「{brand}」做个{page}。"]
      close: ["辛苦啦！", "先谢谢了！", "期待效果～", ""]
      single: ["给我一个HTML文件就行，断网也要能打开。", "东西都放在一个HTML里吧，别引用外部资源。"]
    terse:
      open: ["做一个{page}，品牌名「{brand}」。", "需求：「{brand}」的{page}。", "「{brand}」要一个{page}，要求如下。"]
      close: [""]
      single: ["单个HTML文件，不依赖外部资源。", "交付一个可离线打开的HTML。"]
    formal:
      open: ["您好，我们是「{brand}」，现需要制作一个{page}。", "「{brand}」正在改版官网，希望请您完成其中的{page}。", "您好，烦请为「{brand}」设计并实现一个{page}。"]
      close: ["感谢支持。", "未尽之处请您酌情处理。", "谢谢，期待您的方案。"]
      single: ["请以单个HTML文件交付，且无需联网即可使用。", "成品应为一个独立的HTML文件，不加载任何外部资源。"]
  frame:
    - "页面上要有我们的名字，大标题写“{title}”。另外加一个导航（至少三个链接）、几张简短的信息卡片（文案你来编），靠上的位置放一个“{help}”按钮，点了弹出一小段帮助说明。"
    - "大标题用“{title}”，品牌名也要露出来。除了主功能，还需要不少于三项的导航和几张小贴士卡片，内容随意；首屏再放个“{help}”按钮，用来弹出帮助说明。"
    - "整页包括品牌名、大标题“{title}”、至少三个链接的导航、主功能区和几张说明卡片（内容自拟），顶部附近有一个“{help}”按钮，点击后弹出简短的帮助说明。"
  unrepeated:
    - "卡片、导航和其他文案写得笼统些，不要重复我列出的名称、词语和引号里的提示语，举例也不行。"
    - "我列出的名称、词语和引号里的提示语只用在主功能里，别写进卡片、导航或其他文案。"
  fields: ["要填的有{list}。", "需要{list}。", "输入部分包括{list}。"]
  controls:
    text: “{label}”文本框
    email: “{label}”邮箱输入框
    textarea: “{label}”多行文本框
    number: “{label}”数字框
    password: “{label}”密码框
    checkbox: “{label}”复选框
    select: “{label}”下拉框（{options}）
  start: （初始值是{}）
  blank: 没有特别说明的话，输入框一开始是空的，下拉框选第一项，它们始终都要显示。
  figure: “The figure” in the further features means {}.
  throughout: 通用规则
  conventions:
    - 列表保持我给的顺序，任何操作都不用再确认。
    - 不生效的按钮不要禁用，点了只显示提示（有多条时任选一条），别的都不变。
    - 再点这些按钮中的任何一个，或者改了即时生效的输入项，之前的提示就消失。
  exact:
    - 引号里的文案请原样使用，其中N换成实际的数字或名称，数字不加千分位和多余的小数；各条文案只在该出现的时候出现。
    - 文案要和引号里的一字不差（N代表具体的数字或名称，数字直接写，不带逗号和“.00”），不该出现的时候不要显示。
  handles:
    - [第一个网站, 第二个网站, 第三个网站, 第四个网站, 第五个网站]
    - [参考A, 参考B, 参考C, 参考D, 参考E]
    - [案例一, 案例二, 案例三, 案例四, 案例五]
  handle: [参考网站, 这个案例]
  shots: ["{handle}（图{first}到图{last}）"]
  shot: ["{handle}（图{first}）"]
  attached: ["附上了{list}的截图。", "风格方面请看截图，有{list}。", "我截了些图，是{list}。"]
  copy: ["{aspect}照着{ref}来，{list}都尽量还原。", "{ref}的{aspect}我很喜欢，请照搬，主要是{list}。", "{aspect}要和{ref}保持一致，具体指{list}。"]
  adapt: ["{aspect}可以借鉴{ref}，{list}大方向一致就好，不必完全一样。", "{aspect}参考一下{ref}的感觉，重点看{list}，细节可以自己调整。"]
  invert: ["{aspect}要和{ref}反着来，具体是{list}。", "{ref}的{aspect}正好是我想要的反面，请在{list}上反过来做。"]
  invert_palette: ["看一下{ref}的强调色，我们用色环上正对面的那个颜色。", "强调色请取{ref}强调色的互补色。"]
  specify: ["{aspect}不用看截图，我已经定好了：{list}。", "至于{aspect}，按我说的来：{list}。"]
  ignore: ["{ref}的{aspect}不用管，你自由发挥。", "不必参考{ref}的{aspect}，这部分你看着办。"]
  avoid: ["{ref}是反面例子，{list}千万别和它一样。", "{ref}是同行做的，我们要避开它的{aspect}，尤其是{list}。", "放{ref}是想说明我不要什么：{list}要和它区分开。"]
  unlike: ["{ref}是浅色的话我们就用深色，反之亦然。"]
  headings: {function: 功能：, look: 风格：, rest: 其他：}
