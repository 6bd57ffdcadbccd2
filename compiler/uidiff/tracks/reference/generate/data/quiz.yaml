page: a quick mental arithmetic quiz for our pupils || 给学生用的口算小测验
title: Three quick questions || 每日口算小测验
variables: {a: "distinct(6, 3, 19)", right: "[a[0] * a[1], a[2] + a[3] + 20, a[4] * 3]", worth: "between(5, 30, 5)"}
words:
  first: "{{ a[0] }} times {{ a[1] }} || {{ a[0] }}乘{{ a[1] }}"
  second: "{{ a[2] + 20 }} plus {{ a[3] }} || {{ a[2] + 20 }}加{{ a[3] }}"
  third: "Triple {{ a[4] }} || {{ a[4] }}的三倍"
  go: Check answers || 交卷
  again: Start over || 重做
  score: "You scored {N} points || 本次得了{N}分"
  perfect: Bravo, not one slip || 真棒，一题都没错
fields: {first: number, second: number, third: number}
buttons: [go, again]
rules:
  en: |
    A right answer is worth {{ worth }} points, and {{ go }} shows {{ score }}.
    When all three are right, {{ perfect }} appears as well.
    {{ again }} empties the fields and takes the result away.
  zh: |
    每题{{ worth }}分，点{{ go }}显示{{ score }}。
    三题都对时再加一句{{ perfect }}。
    点{{ again }}清空答案，成绩也一起消失。
script: |
  on.go = () => {
    const count = [v.first, v.second, v.third].filter((answer, n) => answer === D.right[n]).length;
    say(T.score(count * D.worth), count === 3 && T.perfect);
  };
  on.again = () => (set({ first: "", second: "", third: "" }), say());
cases:
  Answers are marked:
    - put(first=right[0], second=right[1] + 1, third=right[2]), press(go), see(score(2 * worth)), put(second=right[1]), press(go), see(score(3 * worth), perfect)
  The quiz starts over:
    - put(first=right[0], second=1, third=1), press(go), see(score(worth)), press(again), gone(score(worth))
