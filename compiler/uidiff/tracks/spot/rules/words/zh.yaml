# Chinese, in the form that en.yaml explains.
filler: (左|右|上|下|一)端, 的, 了, 略(微|), 稍(微|稍|), 有(些|点|所), 一(些|点|个), 明显, 轻微, 似乎, 可能, 被, 也, 都, 均, 地, 得, 其, 该, 约, 像素, 整体, 完全, 任何, 不仅, 元素, 进行, 非常, 细微, 其中
verb: 是, 有, 显得, 看起来, 呈现, 显示(为|), 为, 采用, 使用, 发生, 存在
verb becomes: 变得
pronoun: 它(们|)
split: 并(且|), 而且, 同时, 以及, 而, 使得, 导致, 且
split contrast: 但(是|), 不过, 然而
split except: 除(了|), 只有, 唯一
or: 或(者|)
from: 从, 由
to: 到, 至, (变|改|换|调整|修改|更改|替换|變|调|转)(为|成|為|成了)
than: 比, 相比(于|), 相较(于|), 较之
instead: 而(不是|非), 取代, 代替
says: 写着, 写的是, 写成
holds: 包含, 含有, 带有
at: 在, 位于
trailing: 旁(边|), 附近
side before: 第(一|1)(张|幅|个|張)(图|图片|截图|圖|), (图|图片|截图)(1|一|a), 原(图|来|本|先|始), 之前, (修改|更改|改动|变化|变更)前, 以前, 前(图|者), 旧版
side after: 第(二|2)(张|幅|个|張)(图|图片|截图|圖|), (图|图片|截图)(2|二|b), 新(图|版), 现在, 之后, (修改|更改|改动|变化|变更)后, 后(图|者)
pair: (两|兩|这两)(张|幅|个|張)(图|图片|截图|网页截图|页面|圖|圖片|截圖|), 两者, 前后
not: 没(有|), 沒(有|), 未, 无, 無, 不, 并非, 看不出, 找不到
ceased: 不再
same: 均为, 都是, 相同, 一样, 一樣, 一致, 不变, 不變, 一模一样, 无异, 如初
same none: 暂无
still: 仍(然|), 依(然|旧), 保持
rest: 其(他|余|它|餘), 除此(之|以)外
noise: 压缩(噪点|伪影), 渲染噪(点|声), 抗锯齿
looking: 对比, 比较, 检查, 如下, 以下, 分析, 总结
refusal: (无法|不能)(查看|看到|访问|打开|识别|处理|比较|判断), 请(上传|提供)
change: 改变, 不同, 不一(样|致), 调整, 修改, 更改, 改动, 变了, 改了, 变化, 變化, 替换, (变|改|换|调整|修改|更改|替换|變|调|转)(为|成|為|成了)
change noun: 差异, 区别, 差别, 差異, 區別, 不同之处, 不同点, 变动, 变更
move: 移动, 偏移, 位移, 平移, 挪(动|), 移, 错位
toward: (更|)靠近
away: 远离
kind button: 按钮, 按鈕, 按键
kind link: 链接, 連結, (菜单|导航)项, 选项卡
kind heading: (副|主|大|小|)标题, 標題
kind paragraph: 段落, 正文, 描述, 说明文字, 简介, 这段
kind text: 文字, 文本, 数字, 价格, 日期, 文案, 字样, 名称
kind badge: 徽章, 标签, 角标, 徽标
kind field: (输入|搜索|文本|下拉|选择)框, 搜索栏
kind checkbox: (复选|勾选|单选)框
kind icon: 图标, 圖標, 箭头
kind logo: 标志
kind picture: 图, 图片, 图像, 照片, 插图, 头像, 缩略图, 配图
kind shape: 色块, 方块, 图形, 圆点, 分隔线, 进度条
kind box: 卡片, 容器, 面板, 区块, 模块, 方框, 表单, 侧(边|)栏, 板块, 表格
kind bar: 栏, 导航(栏|条|), 横幅, 页眉, 页脚, 顶栏, 工具栏, 菜单(栏|), 横条, 公告栏
kind group: 列表, 一(组|行|排), 内容, 各项, 项目
place top: 顶部, 頂部, 顶端, 上(方|部), 页眉, 顶栏, 导航(栏|条|), (左|右)上(角|方|), 中上(部|方)
place bottom: 底部, 底端, 下(方|部), 页脚, (左|右)下(角|方|), 中下(部|方)
place left: 左(侧|边|側|), 左(上|下)(角|方|)
place right: 右(侧|边|側|), 右(上|下)(角|方|)
place centre: 中(间|部|央|心), 正中
place aside: 侧(边|)栏
page: 页面, 网页, 屏幕, 区域
topic text: 文字, 文本, 字体, 字體, 字, 文案
topic letters: 字母, 字符, 字与字, (文字|字)之间
topic lines: 行与行, 行之间, 各行
topic words: 单词
topic tracking: 字(符|母|)间距, 字距, 文字间距
topic leading: 行(高|距|间距)
topic word_gap: (单|)词间距
topic weight: 字重
topic thickness: 粗细
topic size: 大小, 尺寸, 字号
topic width: 宽度
topic height: 高度
topic colour: 颜色, 顏色, 色(调|彩), 配色, 背景色, 底色
topic background: 背景(色|), 底色, 填充(色|)
topic gradient: 渐变(色|), 漸變
topic opacity: 不透明度
topic transparency: 透明度
topic brightness: 亮度
topic contrast: 对比度, 饱和度
topic border: 边框, 邊框, 描边, 轮廓, 边线, 框线
topic corners: 圆角(半径|), 圓角, 边角, 四角, 弧度
topic space: (内|外|)边距, 留白, 空白, 空隙, 间隙, 距离, 缩进
topic spacing: 间距, 间隔, 間距
topic position: 位置
topic align: 对齐(方式|), 排列(方式|), 分布, 布局
topic wording: 措辞, (文字|文本)内容, 拼写
topic shadow: 阴影, 投影
topic underline: 下划线
topic case: 大小写
topic rotation: 角度
topic style: 样式
degree amount 1: 更, 更加, 增(加|多), 变多, 更多, 提(高|升)
degree amount -1: 减(少|弱), 变少, 更少, 降低
degree size 1: (变|更|增|加|放|调|扩|變|偏)大, 大了
degree size -1: (变|更|减|缩|调|變|偏)小, 小了
degree thick 1: (变|更|加|變)(粗|厚), 粗了
degree thick -1: (变|更|减|變)(细|薄), 细了
degree dark 1: (变|更|加|變|偏|调)(深|暗), 深了
degree dark -1: (变|更|變|偏|调)浅, 浅了
degree bright 1: (变|更|调|提)亮
degree fade 1: (变|更|减)淡, 淡化, 淡了, 褪色, 变灰, 发灰, 半透明
degree round 1: (变|更)圆(润|滑|)
degree round -1: (变|更)(方|尖|直)(正|锐|), 更锐利
degree wide 1: (变|更|加|拉)宽
degree wide -1: (变|更|收|缩)窄
degree loose 1: (变|更)(松|疏|宽松|稀疏|分散|松散), 拉(开|大), 散开
degree loose -1: (变|更|收)(紧|密|挤)(凑|密|集|), 靠拢, 收缩, 压缩
degree tall 1: 增高
degree long 1: (变|更|加)长
degree long -1: (变|更|缩)短, (变|更)矮
degree cut -1: 截断
degree high 1: (变|更|升|抬)高
degree high -1: (变|更)低, 下降
degree present 1: 新增, 添加, 多(了|出), 加(上|了), 出现了
degree present -1: 删(除|去|掉), 移除, 去(掉|除), 消失, 缺(少|失), 少了, 不见了, 丢失, 取消
degree turn 0: 旋转, 倾斜, 歪
degree turn 1: 顺时针
degree turn -1: 逆时针
degree typo 0: 错(别|)字
heading up: (向|往|朝|偏|靠)上(方|), 上(移|挪)
heading down: (向|往|朝|偏|靠)下(方|), 下(移|挪|沉)
heading left: (向|往|朝|偏)左(侧|边|), 左(移|挪), 更靠左
heading right: (向|往|朝|偏)右(侧|边|), 右(移|挪), 更靠右
axis x: 水平, 横向
axis y: 垂直, 纵向
state bold 3: 粗体
state plain -0.5: 常规, 正常, 普通
state thick 2: 粗
state thick -2: 细(体|)
state dark 2: 深(色|), 暗
state dark -2: 浅(色|), 淡
state bright 1: 亮, 明亮
state size 1: 大
state size -1: 小
state round 1: 圆角, 圆润, 圆滑
state round 2: 圆形, 胶囊(形|状|)
state round -1: 直角, 方角, 方形, 尖角, 方正, 尖锐
state loose 1: 宽松, 松散, 稀疏, 分散
state loose -1: 紧凑, 紧密, 密集
state clear 1: 透明
state clear -1: 不透明
state strong 1: 醒目, 清晰, 鲜艳, 突出, 显眼
state slant 1: 斜体
state slant -1: 正体
state case 1: 大写
state case -1: 小写
style line solid: 实线
style line dashed: 虚线
style line dotted: 点(线|状)
style align left: (左对齐|靠左|居左)(排列|对齐|)
style align right: (右对齐|靠右|居右)(排列|对齐|)
style align centre: 居中(对齐|排列|), (集中|聚集|聚拢)(在|到)中(间|央), 向中间(靠拢|聚拢|集中)
style align between: 两端(对齐|分布|), 分(列|居|布在)两(侧|端)
style align spread: (均匀|平均|等距|分散)(分布|排列|对齐)
hue white -5: 白(色|)
hue black 5: 黑(色|)
hue grey 0: 灰(色|)
hue red 0: 红(色|)
hue pink -1.5: 粉(色|红|红色)
hue orange 0: (橙|橘)(色|)
hue orange 2: (棕|褐)(色|)
hue yellow -1: 黄(色|), 金色
hue green 0: 绿(色|)
hue teal 0: 青(色|)
hue blue 0: 蓝(色|)
hue blue 3: 藏(青|蓝)(色|)
hue purple 0: 紫(色|)
