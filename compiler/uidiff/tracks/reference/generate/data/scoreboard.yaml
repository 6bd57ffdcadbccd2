page: a scoreboard for our quiz night || 知识竞赛的计分板
title: Tonight's scores || 今晚比分实时看
lists:
  sides: Otters, Magpies, Badgers, Herons, Foxes, Wrens || 水獭队, 喜鹊队, 飞鱼队, 白鹭队, 赤狐队, 云雀队
variables: {teams: "some(sides, 3)", worth: "between(2, 9)", rounds: "between(2, 3)"}
words:
  award: Right answer || 答对加分
  reset: New game || 重新开局
  points: "Team score: {N} || 本队得分：{N}"
  winner: "{X} win the night || {X}获胜"
buttons: [reset]
row: teams[0]
rules:
  en: |
    The teams are {{ listing(teams, "{0}") }}, each with its score as {{ points }}, from 0, and a {{ award }} button worth {{ worth }}.
    When a team reaches {{ worth * rounds }}, announce {{ winner }}.
    {{ reset }} puts every score back to 0, without asking.
  zh: |
    参赛的是{{ listing(teams, "{0}") }}，每队显示{{ points }}，从0开始，各有一个{{ award }}按钮，点一次加{{ worth }}分。
    哪队先到{{ worth * rounds }}分就宣布{{ winner }}。
    点{{ reset }}所有分数直接清零。
script: |
  const scores = D.teams.map(() => 0);
  const award = (n) => () => (scores[n] += D.worth) === D.worth * D.rounds && say(T.winner(D.teams[n]));
  on.reset = () => (scores.fill(0), say());
  on.cards = () => D.teams.map((team, n) => [team, [T.points(scores[n])], [T.award, award(n)]]);
cases:
  A team wins:
    - press(award, teams[1]), see(points(worth)), [press(award, teams[1])] * (rounds - 1), see(winner(teams[1]))
  A new game starts:
    - press(award, teams[2]), see(points(worth)), press(reset), gone(points(worth))
