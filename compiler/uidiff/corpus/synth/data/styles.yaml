# Brand colours, each with the accents that suit it. All are names in Tailwind's palette.
hues:
  blue: [sky, indigo, cyan]
  indigo: [violet, sky, purple]
  violet: [fuchsia, indigo]
  purple: [pink, indigo]
  sky: [blue, teal]
  cyan: [blue, emerald]
  teal: [emerald, cyan]
  emerald: [teal, cyan]
  green: [emerald, teal]
  amber: [orange, red]
  orange: [amber, rose]
  red: [orange, rose]
  rose: [pink, orange]
  pink: [rose, purple]
# Where each lies on the colour wheel, for the palettes of dense sections.
hue_angles: {blue: 220, indigo: 240, violet: 260, purple: 272, sky: 200, cyan: 190, teal: 175, emerald: 160, green: 142,
             amber: 30, orange: 22, red: 0, rose: 347, pink: 330}
inks: [slate, gray, zinc, stone, neutral]

typefaces:
  latin:
    body: [Inter, Inter, Public Sans, DM Sans, Noto Sans, Nunito, Outfit]
    display: [Montserrat, Montserrat, Outfit, DM Sans]
    serif: [Bitter, Fraunces, Noto Serif]
  cyrillic: {body: [Inter, Noto Sans, Nunito], display: [Montserrat, Inter], serif: [Bitter, Noto Serif]}
  arabic: {body: [Noto Sans, Inter], display: [Noto Sans], serif: [], script: Noto Sans Arabic}
  chinese: {body: [Noto Sans CJK SC], display: [Noto Sans CJK SC], serif: []}
  japanese: {body: [Noto Sans CJK JP], display: [Noto Sans CJK JP], serif: []}
  korean: {body: [Noto Sans CJK KR], display: [Noto Sans CJK KR], serif: []}

# What `@name` stands for in a template's classes. `a|b` is `a` on a light page and `b` on a dark one.
aliases:
  surface: bg-white|bg-ink-900
  subtle: bg-ink-100|bg-ink-800
  tint: bg-brand-50|bg-brand-950
  title: text-ink-900|text-white
  muted: text-ink-500|text-ink-400
  link: text-brand-700|text-brand-400
  divide: divide-y divide-ink-200|divide-ink-700
  h2: text-2xl @heavy @title
  h3: font-semibold @title
  button: inline-flex shrink-0 items-center justify-center gap-2 whitespace-nowrap @control @label
  field: w-full border @edge @input @surface px-3 text-sm
  chip: inline-block @control px-2.5 py-1 text-xs font-medium
  panel: "@card @pad"

# A site takes one option from each list.
choices:
  corners:
    - {box: rounded-none, control: rounded-md, input: rounded-md}
    - {box: rounded-md, control: rounded, input: rounded}
    - {box: rounded-2xl, control: rounded-xl, input: rounded-xl}
    - {box: rounded, control: rounded, input: rounded}
    - {box: rounded-md, control: rounded-md, input: rounded-md}
    - {box: rounded-lg, control: rounded-md, input: rounded-md}
    - {box: rounded-lg, control: rounded-lg, input: rounded-lg}
    - {box: rounded-xl, control: rounded-lg, input: rounded-lg}
    - {box: rounded-xl, control: rounded-full, input: rounded-lg}
    - {box: rounded-2xl, control: rounded-full, input: rounded-xl}
  density:
    - {pad: p-4, gap: gap-4, stack: space-y-4, band: py-8}
    - {pad: p-5, gap: gap-5, stack: space-y-5, band: py-10}
    - {pad: p-5, gap: gap-6, stack: space-y-6, band: py-12}
    - {pad: p-6, gap: gap-6, stack: space-y-6, band: py-14}
  measure:
    - {wrap: mx-auto max-w-7xl px-4 md:px-8}
    - {wrap: mx-auto max-w-7xl px-4 md:px-6}
    - {wrap: mx-auto max-w-6xl px-4}
    - {wrap: mx-auto max-w-screen-2xl px-5 lg:px-12}
  paper:
    - {page: bg-white|bg-ink-950, stripe: bg-ink-50|bg-ink-900, card: "@box border @line @surface"}
    - {page: bg-white|bg-ink-950, stripe: "@tint", card: "@box border @line @surface shadow-sm"}
    - {page: bg-white|bg-ink-950, stripe: border-y @line, card: "@box bg-ink-100|bg-ink-900"}
    - {page: bg-ink-50|bg-ink-950, stripe: "@surface", card: "@box border @line @surface"}
    - {page: bg-ink-100|bg-ink-950, stripe: bg-ink-50|bg-black, card: "@box @surface shadow"}
    - {page: bg-stone-50|bg-ink-950, stripe: bg-stone-100|bg-ink-900, card: "@box border @edge @surface"}
  lines:
    - {line: border-ink-200|border-ink-700, edge: border-ink-300|border-ink-600}
    - {line: border-ink-200|border-ink-700, edge: border-ink-400|border-ink-500}
    - {line: border-ink-300|border-ink-700, edge: border-ink-400|border-ink-600}
    - {line: border-ink-300|border-ink-600, edge: border-ink-400|border-ink-500}
  headings:
    - {heavy: font-bold tracking-tight}
    - {heavy: font-bold}
    - {heavy: font-extrabold tracking-tight}
    - {heavy: font-semibold tracking-tight}
    - {heavy: font-semibold}
    - {heavy: font-medium}
  labels:
    - {label: text-sm font-semibold, nav: text-sm font-medium, eyebrow: text-sm font-semibold}
    - {label: text-sm font-medium, nav: text-sm, eyebrow: text-xs font-semibold uppercase tracking-wider}
    - {label: text-sm font-bold, nav: font-medium, eyebrow: text-xs font-bold uppercase tracking-wide}
    - {label: text-xs font-bold uppercase tracking-wide, nav: text-xs font-semibold uppercase tracking-wide,
       eyebrow: text-xs font-medium uppercase tracking-widest}
  gradient:
    - {glow: bg-gradient-to-r from-brand-600 to-accent-500}
    - {glow: bg-gradient-to-br from-brand-500 to-accent-700}
    - {glow: bg-gradient-to-tr from-brand-700 to-accent-500}
    - {glow: bg-gradient-to-b from-brand-500 to-brand-700}
    - {glow: bg-gradient-to-r from-brand-700 to-brand-500}
  buttons:
    - {primary: bg-brand-600 text-white}
    - {primary: bg-brand-700 text-white shadow-sm}
    - {primary: bg-ink-900|bg-white text-white|text-ink-900}
    - {primary: "@glow text-white"}
    - {primary: "@glow text-white shadow"}
  tiles:
    - {tile: "@glow text-white"}
    - {tile: "@glow text-white"}
    - {tile: bg-brand-100|bg-brand-900 @link}
    - {tile: border @edge @link}
  small_print:
    - {faint: "@muted"}
    - {faint: "@muted"}
    - {faint: opacity-70}
    - {faint: opacity-70}
    - {faint: opacity-60 @title}
