page: a poll to choose our next workshop || 下期活动主题的投票页面
title: Choose our next workshop || 下期活动你来定
lists:
  topics: Pottery, Bookbinding, Bread making, Screen printing, Bird watching, Woodcarving || 陶艺, 手工装帧, 烘焙, 丝网印刷, 观鸟, 木雕
variables: {items: "table(name=some(topics, 4), votes=distinct(4, 6, 60, 3))", all: "items|sum(attribute='votes')"}
words:
  vote: Vote || 投一票
  undo: Withdraw my choice || 撤回选择
  tally: "{N} votes || 已有{N}票"
  total: "Ballots cast: {N} || 共{N}人参与"
  twice: You have had your say || 你已经投过了
buttons: [undo]
row: items[0].name
rules:
  en: |
    The options and their votes so far are {{ listing(items, "{name} {votes}") }}; each shows {{ tally }} and a {{ vote }} button.
    Above them goes {{ total }}.
    A visitor has one vote: leave the buttons clickable, but a second try only says {{ twice }}.
    {{ undo }} takes the vote back.
  zh: |
    选项和现有票数是{{ listing(items, "{name}{votes}票") }}，每项显示{{ tally }}和一个{{ vote }}按钮。
    上方显示{{ total }}。
    每人只能投一次：按钮不用禁用，再点只提示{{ twice }}。
    点{{ undo }}可以把票收回。
script: |
  let mine = null;
  const votes = (item) => item.votes + (item === mine);
  on.undo = () => ((mine = null), say());
  on.lines = () => [T.total(sum(D.items.map(votes)))];
  on.cards = () => D.items.map((item) => [item.name, [T.tally(votes(item))], [T.vote, () => (mine ? say(T.twice) : (mine = item))]]);
cases:
  A visitor votes once:
    - press(vote, items[2].name), see(tally(items[2].votes + 1)), press(vote, items[0].name), see(twice), still(total(all + 1))
  A vote is withdrawn:
    - press(vote, items[1].name), see(total(all + 1)), press(undo), see(total(all))
