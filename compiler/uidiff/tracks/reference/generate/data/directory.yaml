page: a searchable staff directory || 可以搜索的同事通讯录
title: Find the right colleague || 快速找到对的同事
lists:
  staff: Mara Quill, Tobin Ash, Ines Varga, Odile Kemp, Rufus Penn, Suki Lowe, Dario Finch, Wren Hollis || 林晓舟, 周以宁, 陈望川, 许知夏, 高亦然, 唐小满, 宋清和, 叶南星
  units: Finance, Design, Logistics, Research, Legal || 财务部, 设计部, 物流部, 研发部, 法务部
variables:
  teams: some(units, 3)
  items: table(name=some(staff, 6), team=spread(teams, 6), line=distinct(6, 200, 899))
  inside: items|selectattr('team', 'eq', teams[0])|list
  others: items|rejectattr('team', 'eq', teams[0])|list
words:
  query: Name or team || 姓名或部门
  clear: Clear search || 清空搜索
  phone: "Ext. {N} || 分机{N}"
  empty: No results for that || 没有找到这位同事
fields: {query: text}
buttons: [clear]
row: items[0].name
rules:
  en: |
    The people, each with a team and an extension (as {{ phone }}), are {{ listing(items, "{name} ({team}, {line})") }}.
    Typing narrows the list straight away to those whose name or team contains the text, in any letter case, or shows {{ empty }}.
    {{ clear }} brings everyone back.
  zh: |
    名单如下，每人标出部门和分机（写成{{ phone }}）：{{ listing(items, "{name}（{team}，{line}）") }}。
    边输入边筛选，只留下姓名或部门里含有这些字的人，没有就显示{{ empty }}。
    点{{ clear }}恢复完整名单。
script: |
  const matches = ({ name, team }) => `${name} ${team}`.toLowerCase().includes(v.query.toLowerCase());
  on.clear = () => set({ query: "" });
  on.cards = () => D.items.filter(matches).map(({ name, team, line }) => [name, [team, T.phone(line)]]);
cases:
  A search narrows the list:
    - put(query=teams[0]|lower), gone(others[0].name, others[2].name), still(inside[1].name)
  A fruitless search can be cleared:
    - put(query='zzq'), see(empty), press(clear), see(items[4].name)
