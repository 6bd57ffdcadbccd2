# The words of a solution that no request dictates.
en:
  menu: {start: Get started, notes: Good to know, visit: Find us}
  help: Help
  help_title: How this page works
  help_text: Everything happens right here in your browser. Change whatever you like, as often as you like.
  close: Close
  blurb: It takes a minute, and there is nothing to install.
  address: Open weekdays, nine to five, at the corner of Mill Lane
  notes:
    - [Private by design, "What you enter stays on this device, and is never sent anywhere."]
    - [Change your mind, "Nothing is final. Go back and try another option whenever you want."]
    - [Talk to a person, "Drop by during opening hours and one of us will be glad to help."]
    - [Works anywhere, "Use it on a phone, a tablet or a desktop, with or without a connection."]
zh:
  menu: {start: 开始使用, notes: 使用须知, visit: 联系我们}
  help: 帮助
  help_title: 这个页面怎么用
  help_text: 所有操作都在你的浏览器里完成，想改多少次都可以。
  close: 关闭
  blurb: 一分钟就能搞定，不用安装任何东西。
  address: 工作日九点至十七点营业，地址在磨坊巷路口
  notes:
    - [注重隐私, 你输入的内容只留在这台设备上，不会发往别处。]
    - [随时修改, 不用担心点错，任何时候都可以换一种选择。]
    - [人工服务, 营业时间欢迎到店，我们很乐意当面解答。]
    - [随处可用, 手机、平板和电脑都能打开，没有网络也可以。]
