page: a to-do planner for our moving day || 搬家待办清单
title: Everything before the move || 搬家前要做的事
lists:
  chores: Book the van, Label the boxes, Read the meters, Return the keys, Defrost the freezer, Forward the post, Wrap the mirrors || 预约货车, 给纸箱贴标签, 抄水电表, 归还钥匙, 冰箱除霜, 修改收货地址, 包好镜子
  errands: Give Odile her tuba back, Find a box for the stuffed pike || 把大号还给许知夏, 给鲈鱼标本找个箱子
variables: {errand: "one(errands)", jobs: "shuffled(chores)", start: "jobs[:between(3, 4)]"}
words:
  job: New task || 新的事项
  add: Add task || 添加
  finish: Done || 办完了
  left: "Still to do: {N} || 还剩{N}件事"
  blank: Type a task first || 请先写下要做的事
  empty: Nothing here to do || 暂无待办
fields: {job: text}
buttons: [add]
row: start[0]
rules:
  en: |
    The list starts with {{ listing(start, "“{0}”") }}, under a counter that reads {{ left }}.
    {{ add }} puts what was typed on the list, or says {{ blank }} if that is nothing.
    Every task has a {{ finish }} button that removes it at once, and an empty list says {{ empty }}.
  zh: |
    清单里先放好{{ listing(start, "“{0}”") }}，上方显示{{ left }}。
    点{{ add }}把输入的内容加进清单，什么都没写就提示{{ blank }}。
    每条后面有个{{ finish }}按钮，点了立刻移除，清单空了就显示{{ empty }}。
script: |
  const jobs = [...D.start];
  on.add = () => (v.job ? (jobs.push(v.job), set({ job: "" }), say()) : say(T.blank));
  on.lines = () => [T.left(jobs.length)];
  on.cards = () => jobs.map((job, n) => [job, [], [T.finish, () => jobs.splice(n, 1)]]);
cases:
  A task is added:
    - press(add), see(blank), put(job=errand), press(add), see(errand, left(start|length + 1))
  A task is finished:
    - press(finish, jobs[1]), see(left(start|length - 1)), gone(jobs[1]), still(jobs[0])
