page: a savings goal planner || 攒钱目标规划页面
title: Plan your next big purchase || 算算多久能攒够
variables: {target: "between(2000, 9000, 100)", have: "between(150, 900, 50)", rate: "between(70, 170, 10)", least: "between(10, 50, 5)"}
words:
  goal: Goal || 目标金额
  saved: Saved so far || 现有存款
  monthly: Monthly deposit || 每月存入
  go: Make my plan || 生成计划
  months: "{N} months to go || 还需要{N}个月"
  reached: You have already made it || 你已经攒够了
  small: That deposit is too small || 每月存得太少了
fields: {goal: number, saved: number, monthly: number}
buttons: [go]
rules:
  en: |
    {{ go }} shows {{ months }}: what is still missing divided by the deposit, rounded up, with no interest.
    If the savings already cover the goal it says {{ reached }}.
    Otherwise a deposit under ${{ least }} gets {{ small }}.
  zh: |
    点{{ go }}显示{{ months }}，用还差的钱除以每月存入的金额，向上取整，不算利息。
    存款已经达到目标就显示{{ reached }}。
    没达到而且每月存入不足{{ least }}元时，提示{{ small }}。
script: |
  on.go = () => say(v.saved >= v.goal ? T.reached : v.monthly < D.least ? T.small : T.months(Math.ceil((v.goal - v.saved) / v.monthly)));
cases:
  The months are worked out:
    - put(goal=target, saved=have, monthly=rate), press(go), see(months(up(target - have, rate))), put(monthly=2 * rate), press(go), see(months(up(target - have, 2 * rate)))
  The special cases are told apart:
    - put(goal=target, saved=have, monthly=least - 1), press(go), see(small), put(saved=target, monthly=rate), press(go), see(reached)
