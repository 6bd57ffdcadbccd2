page: a class timetable for our studio || 健身工作室的课程表
title: This week at the studio || 本周课程安排
lists:
  classes: Slow flow, Boxing basics, Mat pilates, Spin express, Kettlebells, Barre, Tai chi, Deep stretch || 流瑜伽, 拳击入门, 垫上普拉提, 动感单车, 壶铃训练, 芭蕾形体, 太极, 深度拉伸
  week: Monday, Tuesday, Wednesday, Thursday, Friday, Saturday || 周一, 周二, 周三, 周四, 周五, 周六
variables:
  days: some(week, 3)
  items: table(name=some(classes, 6), day=[days[0], days[0], days[1], days[1], days[2], days[2]], places=distinct(6, 3, 21, 2))
words:
  day: Day || 日期
  join: Join || 报名
  free: "{N} places left || 剩余{N}个名额"
fields: {day: days}
rules:
  en: |
    The classes and their free places are {{ listing(items, "{name} ({day}, {places})") }}.
    Show only the chosen day's classes, starting on {{ days[0] }}.
    Each has {{ free }} and a {{ join }} button, which takes one place for every click.
  zh: |
    课程和名额是{{ listing(items, "{name}（{day}，{places}个）") }}。
    只显示选中那天的课，默认是{{ days[0] }}。
    每节课显示{{ free }}和一个{{ join }}按钮，每点一次少一个名额。
script: |
  const join = (item) => () => (item.places = Math.max(0, item.places - 1));
  on.cards = () => D.items.filter(({ day }) => day === v.day).map((item) => [item.name, [T.free(item.places)], [T.join, join(item)]]);
cases:
  The day can be changed:
    - put(day=days[2]), see(items[4].name, items[5].name), gone(items[0].name)
  Joining takes a place:
    - put(day=days[1]), see(free(items[3].places)), press(join, items[3].name), see(free(items[3].places - 1))
