page: a membership sign-up form || 会员注册页面
title: Become a member || 欢迎注册成为会员
lists:
  handles: juniper, marlowe, tidepool, fennel, quartz, harbour || juniper, marlowe, tidepool, fennel, quartz, harbour
variables: {names: "some(handles, 3)", least: "between(7, 12)", good: "'k7Rv2mXq9LpW4z'[:least]"}
words:
  user: Username || 用户名
  secret: Password || 密码
  terms: I accept the club rules || 我同意会员守则
  go: Create account || 立即注册
  taken: That name is taken || 这个名字已被占用
  short: That is too short to be safe || 长度不够，请重新设置
  unticked: Please tick the box first || 请先勾选同意
  welcome: "Welcome aboard, {X} || 注册成功，{X}"
fields: {user: text, secret: password, terms: checkbox}
buttons: [go]
rules:
  en: |
    {{ go }} reports the first problem only: {{ taken }} for {{ names[0] }} or {{ names[1] }}, then {{ short }} for a password under {{ least }} characters, then {{ unticked }}.
    If all is well it says {{ welcome }} with the username.
  zh: |
    点{{ go }}时按顺序检查，只提示第一个问题：用户名是{{ names[0] }}或{{ names[1] }}提示{{ taken }}，密码少于{{ least }}位提示{{ short }}，没打勾提示{{ unticked }}。
    都没问题就显示{{ welcome }}，带上用户名。
script: |
  const isTaken = () => D.names.slice(0, 2).includes(v.user);
  on.go = () => say(isTaken() ? T.taken : v.secret.length < D.least ? T.short : v.terms ? T.welcome(v.user) : T.unticked);
cases:
  An account is created:
    - put(user=names[2], secret=good), press(go), see(unticked), put(terms=true), press(go), see(welcome(names[2]))
  Bad details are refused:
    - put(user=names[1], secret=good, terms=true), press(go), see(taken), put(user=names[2], secret=good[1:]), press(go), see(short)
