# Each key is a tag, then a name and a rank where it has them. Its phrases are separated by commas, and (a|b|) is a
# choice. The longest phrase wins. A phrase under several keys has all their meanings. Spelling is folded to lower
# case, and a hyphen is a space.

# --- Grammar
filler: >-
  at first( glance|), if anything, if you look (closely|carefully), (original|previous|former|old|earlier) (position|location|place|spot), subtle, too, really, more noticeable change, less than, a touch, a tad, a notch, in total, no more than, easy to overlook, a, an, the, of, its, their, his, her, this, these, those, slight(ly|), very, much, bit, little, somewhat, noticeabl(e|y),
  subtl(e|y), significant(ly|), marginally, quite, rather, clearly, visibly, visual(ly|), also, be, been, being, just, about,
  approximately, roughly, around, some, few, px, pixel(s|), em, rem, pt, as, by, for, then, there, here, one, two, both, main,
  not only, no doubt, if i('m| am) not mistaken, (i('m| am) |)not (100 |entirely |completely |totally |fully |)(sure|certain),
  hard to (tell|say|see|notice), at one end, (left|right) (end|stop) of (the|its), shade of, overall, primary, secondary, probably,
  likely, line(s|d) up, that, ever so, i, think, believe, element(s|), ui, web, other, minor, tiny, fully, completely, exactly,
  (can not|can't|cannot) be (sure|certain), easy to miss, each, all, any, can, or so, more or less, right away, in fact
verb: >-
  is, are, has, have, appear(s|ed|ing|), seem(s|ed|), look(s|ed|ing|), use(s|d|), show(s|ed|n|), sits, sit, got, gets, feature(s|), rendered, set in, written in, printed in,
  displayed, set, it's, they're, made, starts, begins at, stands, takes up, occupies, runs, flows
verb past: was, were, had, ran
verb becomes: becom(e|es|ing), became, turn(s|ed|ing), went, goes, going, gone
pronoun: it, they, it's, they're, which, making it, giving it, this (also |)(makes|gives|causes|leaves|pushes|shifts)
hedge: may, might, could, possibly, perhaps, maybe, possible, guess(es|), potentially
split: and, while, whereas, where, as well as, plus, which, because, due to, owing to, (which |)suggest(s|ing), (which |)indicat(es|ing), i e, as (if|though)
# What follows from a change.
split result: >-
  so( that|), causing, making( it|), giving( it|), resulting in, leaving, creating, thus, hence, thereby,
  which (also |now |in turn |)(makes|made|gives|causes|leaves|pushes|pulls|shifts|moves|widens|narrows|brings|puts|creates|results in|means)
result: as a (result|consequence), consequently, therefore, accordingly, in turn, this (also |)(makes|gives|causes|leaves|pushes|shifts)
split contrast: but, however, although, though, yet
split except: except( for| that|), apart from, aside from, other than, besides, save for, with the exception of
placed: sits, sit, positioned, placed, starts, begins
or: or, either, and or, or else, (or |)alternatively
from: from
to: (fad|blend)(es|ing) (in|)to, to, into, toward(s|)
than: than, compared (to|with), relative to, in (comparison|contrast) (to|with), versus, vs, unlike
instead: instead of, rather than, in place of, as opposed to, replacing, replaces, (up|down) from
replaced: replaced (by|with), swapped (for|with), substituted (by|with)
says: >-
  read(s|ing|), say(s|ing|), said, spelled, spelt, written as, renamed, relabel(l|)ed, reworded, rephrased
named: label(l|)ed, titled, entitled, called, named, (that |)(begin|start)(s|ning|ing) with, that begins, beginning, starting, that (reads|says|read|said)
holds: (that |)hold(s|ing), (that |)contain(s|ing), with, wrapping, surrounding, enclosing, behind, around the
at: in, at, on, inside, within, across, along, throughout, of the, against, over
near: >-
  in the same (card|box|row|line|section|column|panel) as, next to, beside, near, adjacent to, following, preceding, that overlaps,
  between, alongside, accompanying, opposite
near left: (to the |on the |)left of
near right: (to the |on the |)right of
near top: above
near bottom: below, under, underneath, beneath
side before: >-
  (first|1st|original|before|old|earlier|previous|initial|former|left|top|reference|baseline) (screenshot|version|capture|screen shot|render|shot),
  (first|1st|original|before|old|earlier|previous|reference) (image|picture|page|state|design), (image|screenshot|picture|version|img) (1|a|one),
  (first|original) one, left image, before the (change|update|edit), previously, originally, formerly, initially, used to( be| have|), old, original, earlier, previous
side after: >-
  (second|2nd|after|new|updated|modified|later|changed|revised|right|bottom|edited) (screenshot|version|capture|screen shot|render|shot),
  (second|2nd|after|new|updated|modified|changed|revised|edited) (image|picture|page|state|design), (image|screenshot|picture|version|img) (2|b|two),
  (second|new) one, right image, afterward(s|), (that|which) (was not|wasn't) there( before| previously|), (that |which |)it (did not|didn't) have( before|), any( |)more, after the (change|update|edit), now, currently, new
# These name an image only if no noun follows them.
ordinal before: before, first, former
ordinal after: after, second, latter
pair: >-
  (the |)(two|both|these) (webpage |web page |provided |)(images|screenshots|pictures|versions|pages), screenshots, the images, before and after( images| screenshots|),
  between (the two|them|the two (images|screenshots|pictures|versions|pages)|the (images|screenshots|versions)), first and (the |)second (image|screenshot)(s|), the pair, the two
not: >-
  nothing, not, no, never, neither, nor, without, cannot, unable to, fail(ed|) to, zero, (is|are|was|were|has|have|had|do|does|did|ca|could|wo|would)n't
ceased: no longer, not anymore, no more
same: >-
  in both( images| screenshots| versions|), across both, same, identical, unchanged, unaltered, unaffected, unmodified, untouched, intact, indistinguishable, alike, equal, equivalent, consistent, constant, match(es|),
  (an |)exact (copy|match|duplicate), duplicates, copies, pixel perfect, stay(s|ed|) (put|in place), (remain|stay)(s|ed|) as (it was|they were|before), preserved, retained, as before, no diff
same none: (did not|didn't|could not|couldn't|do not|don't|can't|cannot) (see|find|spot|notice|detect) any(thing|)( else| other|), 0 (differences|changes), zero (differences|changes), none, nothing, n a, nil, not applicable, no diffs
still: still, remain(s|ed|ing|), stay(s|ed|), keep(s|), kept, retain(s|), maintain(s|)
others: the other, the (neighbouring|neighboring|surrounding|adjacent), its (neighbours|neighbors|siblings)
rest: (did not|didn't|could not|couldn't|do not|don't|can't|cannot) (see|find|spot|notice|detect) any(thing|) (else|other), (apart from|aside from|other than|besides|except for|beyond) (that|this|these), everything else, (the |)rest, all (the |)other(s|), otherwise, nothing else, anything else, no (other|further|additional), any other, remaining
noise: >-
  (compression|jpeg|rendering|render) (artifact|artefact|noise)(s|), anti aliasing, antialiasing, (artifact|artefact)s
looking: >-
  anything that (changed|has changed|differs|looks different), what (has |)changed, (might|may|could) (have changed|differ) between, compar(e|ed|ing|ison), check(ed|ing), examin(e|ed|ing|ation), inspect(ed|ing), analy(s|z)(e|ed|ing|is), review(ed|ing),
  here (is|are), here's, the following, let me, let's, i will, i'll, summary, such as, including
sought: >-
  (look|looking|looked|looking out|examined|inspected|searched|searching|scanned|scanning|checked|checking|watched|hunted|tested)( carefully| closely| them| both| both images| both screenshots| the page| the images| the screenshots|) for,
  (i|we) expected, tried to (find|spot), (checked|looked) (to see |)(if|whether)
found: found, find, saw, noticed, spotted
retract: on closer (inspection|look|examination), (upon|after) closer (inspection|look|examination), looking (again|more closely|closer), on (a |)second (look|thought), actually, wait, final answer
refusal: >-
  (cannot|can't|unable to|not able to|don't|do not|couldn't|could not) (see|view|access|open|process|load|analyze|analyse|compare) (the |any |these |those |your |either |both |)(two |attached |second |)(image|screenshot|picture|attachment)(s|),
  (cannot|can't|unable to|not able to) (help|assist|determine|compare|tell whether|tell if), no (image|screenshot)(s|) (was|were) (provided|attached|uploaded), please (upload|provide|attach|share|resend), only (see |received |)one (image|screenshot)
change: >-
  different font, reversed, flipped, applied, chang(ed|ing), differ(s|ed|ent|ently|ing|), alter(ed|s), modified, updated, adjusted, switch(ed|es), swapped, replaced, var(ies|ied), tweaked, edited, revised, restyled,
  not (the same|identical|quite the same|exactly the same), (is|are)n't (the same|identical), converted, transformed, redesigned, affected
change noun: change(s|), difference(s|), modification(s|), adjustment(s|), alteration(s|), discrepanc(y|ies), variation(s|), edit(s|), diff(s|), deviation(s|)
move: >-
  mov(e|es|ed|ing|ement), shift(s|ed|ing|), nudged, push(ed|es|ing), pull(ed|s|ing), slid, slides, displace(d|ment), offset, reposition(ed|ing), relocated, translat(ed|ion), drift(ed|s),
  misaligned, out of (line|alignment), jump(ed|s), bumped
toward: closer to(wards|ward|), nearer( to|), (further|farther|more) (to the|toward|towards|to|over to)
away: (in|inward|inwards|back) from, (further|farther) (away |)from, away from

# --- Elements
kind button: button(s|), btn, cta, call to action, toggle, control, switch
kind link: link(s|), hyperlink, (menu|nav|navigation) (item|entry|option)(s|), tab(s|), breadcrumb(s|), anchor
kind heading: main (heading|headline|title), page (title|heading), heading(s|), headline(s|), title(s|), subheading(s|), sub heading, subtitle, subhead, h1, h2, h3, (section|column) header, header text
kind paragraph: paragraph(s|), description, (body|descriptive|intro|introductory|supporting) (text|copy), blurb, sentence, (text block|block of text), subtext, sub text, excerpt, tagline, quote, testimonial, copy
kind text: text(s|), label(s|), caption, word(s|), phrase, price, number, date, name, value, figure, statistic, address, timestamp, line of text, string, byline, note, digit(s|), numeral
kind badge: badge(s|), pill(s|), tag(s|), chip(s|), counter, bubble, indicator
kind field: field(s|), input(s|)( box| field|), (search|text|email|select|message) (box|bar|field|input), textbox, textarea, text area, dropdown, drop down, selector, placeholder
kind checkbox: checkbox(es|), check box, tick box, radio button
kind icon: icon(s|), symbol, glyph, emoji, arrow, chevron, emblem, magnifying glass, magnifier, check( |)mark
kind logo: logo, brand( name| mark|), wordmark, logomark
kind picture: image(s|), picture(s|), photo(s|graph|), illustration, thumbnail, graphic, artwork, map, chart, drawing, cover, scene
kind avatar: avatar(s|), profile (picture|photo|image), monogram, initials
kind shape: square, shape, tile(s|), circle, dot(s|), swatch, rectangle, divider, separator, (progress|seek) (bar|indicator), square (icon|tile|logo|badge)
kind box: background behind, box(es|), card(s|), panel(s|), container, section, block, widget, form, sidebar, side bar, table, modal, dialog, alert, callout, wrapper, cell, frame, column
kind bar: (announcement|utility|promo|notification) (bar|banner|strip), bar, banner, navbar, nav, navigation( bar| menu|), header, footer, toolbar, strip, ribbon, masthead, band, menu
kind group: group( of items|), row, list, items, content(s|), cluster, controls, grid
place top: top, upper, topmost
place header: (announcement|utility|promo|notification) (bar|banner|strip), header, navbar, nav, navigation( bar| menu|), masthead, (menu|nav|navigation) (item|entry|option)(s|), header text
place bottom: bottom, lower (part|half|portion|section|area|third), footer
place left: left( hand|)
place right: right( hand|)
place centre: cent(er|re), central, middle, mid
place lower: lower
place hero: hero, main (heading|headline|title|banner), page (title|heading)
place aside: sidebar, side bar
page: page, screen, viewport, webpage, website, site, window, side, corner, area, region, part, half, portion

# --- What changed
topic text: set in, written in, printed in, text(s|), font(s|), lettering, type, typography, label, letters, characters, glyphs, word(s|), foreground
topic letters: letter(s|), character(s|), glyphs, char
topic lines: line(s|), rows of text
topic words: word(s|)
topic tracking: letter spacing, letterspacing, tracking, kerning, character spacing, inter letter spacing
topic leading: line (height|spacing|gap), leading, interline spacing, lineheight
topic word_gap: word (spacing|gap|gaps)
topic weight: (font |)weight, boldness, (font|text|stroke) thickness, strokes
topic thickness: thickness
topic size: size(s|), scale, dimension(s|), sizing, resized
topic width: width
topic height: height
topic colour: colo(u|)r(s|ing|ed|ation|), shade(s|), shade of the, hue, tone(s|), tint(ed|), recolo(u|)red
topic background: background behind, background(s|), fill, bg, backdrop
topic gradient: gradient(s|), ombre, colo(u|)r (transition|stop|blend|fade)
topic opacity: opacity, alpha
topic transparency: transparency, translucency
topic brightness: brightness, lightness, luminance
topic contrast: contrast, saturation, intensity, visibility, prominence, emphasis
topic border: frame, border(s|ed|), outline(s|d|), stroke, ring, halo, edging, (frame|line) around, (dividing|divider|separator) line
topic stroke: stroke
topic corners: corners, (border |corner |)(radius|radii), rounding, roundness, roundedness, curvature, corner (shape|style)
topic edges: edges, shape, ends
topic space: padding(s|), margin(s|), gap(s|), space(s|), whitespace, white space, distance, (breathing |)room, indent(ation|), inset, gutter, separation, padded
topic spacing: spacing, spaced
topic position: position(s|ed|ing|), location, placement, placed, located, sit(s|ting|), starts
topic align: alignment, aligned, justif(y|ication|ied|y content), distribut(ion|ed), arrange(ment|d), layout, rearranged, redistributed, realigned, laid out
topic wording: wording, spelling, text content, renamed, relabel(l|)ed, reworded, rephrased
topic shadow: (drop |box |text |)shadow(s|), elevation, glow
topic blur: blur, blurriness
topic flow: direction, run(s|ning), ran, flow(s|ed|ing), reversed, flipped, orientation
topic underline: line (under|beneath|below|underneath) (it|the text), underlin(e|es|ing), text decoration
topic slant: font style
topic case: (letter |text |)cas(e|ing), capitali(s|z)ation, text transform
topic rotation: rotation, angle, tilt, orientation
topic typeface: typeface, font (family|face), different font, (sans |)serif, monospace(d|)
topic style: style, styling, pattern

# --- Which way. A degree compares the two images; a state describes one.
degree amount 1: more, increas(e|es|ed|ing), greater, extra, additional, boosted, doubled, opened up, (twice|double|triple|three times) (its|the|as)( previous| original| former| old| earlier|), gr(ew|own|ows)
degree amount -1: negative, (not|isn't|aren't|no longer) (quite |)(as|so), less, decreas(e|es|ed|ing), reduc(e|es|ed|ing|tion), fewer, halved, half (its|the|as)( previous| original| former| old| earlier|), closed( up|), collapsed, diminished, lessened
degree size 1: larger, bigger, enlarged, scaled up, upsized, magnified, gr(ew|own|ows), (sized|bumped) up
degree size -1: smaller, shr(a|u)nk(en|), shrinks, scaled down, downsized, tinier, sized down
degree thick 1: thicker, thicken(ed|s), heavier, fatter, chunkier
degree thick -1: thinner, thinned, slimmer, finer, skinnier
degree bold 1: bolder, bolded, embolden(ed|), weightier
degree bold -1: unbolded, un bolded, lighter weight
degree dark 1: darker, darken(ed|s|ing), deeper, deepen(ed|s), blacker
degree light -1: lighter
degree dark -1: lighten(ed|s|ing), whiter
degree bright 1: brighter, brighten(ed|s)
# These are darker on a dark page and lighter on a light one, so a plainer word beside them decides.
unsure: >-
  dimm(ed|er), dull(er|ed), muted, subdued, toned down, gr(a|e)yer, harder to (read|see), (barely|hardly) (visible|legible|readable), (almost|nearly) invisible,
  stands out (more|less), easier to (read|see), subtler
degree fade 1: >-
  faded( out|), fades out, fading, fainter, paler, washed out, muted, dimm(ed|er), dull(er|ed), gr(a|e)yed( out|), gr(a|e)yer, desaturated, gr(a|e)yscale, ghosted, subdued, toned down,
  harder to (read|see), (barely|hardly) (visible|legible|readable), (almost|nearly) invisible, (semi|partially|partly) transparent, see through, translucent
degree strong 1: stronger, richer, intensified, strengthened, clearer, crisper, stands out more, easier to (read|see)
degree clear -1: more solid
degree strong -1: weaker, weakened, subtler, stands out less
degree blur 1: blurrier, fuzzier, hazier
state blur 1: blurr(ed|y), fuzzy, hazy, out of focus
degree soft 1: softer, softened, smoother
degree round 1: rounder, curvier, rounded (off|more)
degree round -1: sharper, sharpened, squarer, squared off, boxier, pointier
degree wide 1: wider, widen(ed|s|ing), broader, expand(ed|s), stretched( out|), extend(ed|s)
degree wide -1: narrower, narrowed
degree loose 1: looser, loosened, (further|farther|wider|more) apart, spread (out|apart|further|wider)( more|), spaced (out|apart)( more|), airier, (pushed|moved|pulled) apart, roomier
degree loose -1: >-
  tighter, tighten(ed|s|ing), closer( together|), condensed, compressed, squeezed, squished, squashed, denser, cramped, crowded, (moved|pushed|pulled) (closer |)together, nearer together
degree tall 1: taller
degree long 1: longer, lengthened
degree long -1: shorter, shortened
degree cut -1: truncated, cut (off|short), trimmed, abbreviated, clipped
degree high 1: higher, raised, lifted
degree high -1: lower, lowered
degree drop -1: dropped, drops
degree indent 1: indented, inward(s|)
degree present 1: casts, add(ed|s|ition), gain(ed|s), inserted, introduced, newly, acquired
degree present -1: no longer (appears|present|there|shown|displayed|shows|includes|contains), remov(ed|al|es), missing, delet(ed|ion), disappear(ed|s), vanished, los(t|es|s), omit(ted|s), absent, is gone, are gone, lack(s|ing), erased, hidden, left out, stripped
degree turn 0: rotated, tilted, skewed, angled, crooked, askew, at an angle
degree turn 1: turned clockwise, clockwise
degree turn -1: (counter|anti)( |)clockwise
degree typo 0: typo, misspel(led|t|ling), garbled, spelling (error|mistake)
heading up: up, upward(s|)
heading down: down, downward(s|)
heading left: (to the |)left of (where it (was|used to be|sat)|its (original|previous|former|old) (position|place|spot)), leftward(s|), (further|farther) left
heading right: (to the |)right of (where it (was|used to be|sat)|its (original|previous|former|old) (position|place|spot)), rightward(s|), (further|farther) right
axis x: horizontal(ly|), sideways, laterally
axis y: vertical(ly|)
state bold 4: (extra|ultra)( |)bold, heavy
state bold 3: bold(face|)
state bold 2: (semi|demi)( |)bold
state bold -1: non bold
state plain 1: medium
state plain -0.5: regular, normal, plain, standard, default
state thick 2: thick
state thick -2: thin, hairline
state dark 2: dark, deep
state light -2: light
state dark -2: pale, pastel
state bright 1: bright
state size 1: large, big
state size -1: small
state round 1: round(ed|), curved, rounded (square|rectangle)
state round 2: circle, pill (shaped|shape|like), circular, capsule, fully round(ed|), oval
state round -1: no (corner |)rounding, square(d|), sharp, rectangular, angular, boxy, pointed, right angle(d|s)
state wide 1: wide(ly|), broad
state wide -1: narrow(ly|)
state loose 1: loose(ly|), spacious, airy, relaxed, open, generous, separated, spread out, spaced (out|apart)
state loose -1: tight(ly|), compact, dense(ly|), close together, snug
state fade 1: faint, dim, faded, washed out, muted
state clear 1: transparent, translucent, see through, (semi|partially|partly) transparent
state clear -1: opaque, full opacity
state strong 1: prominent, pronounced, visible, vivid, vibrant, saturated, intense, distinct, defined, strong, noticeable, emphasi(s|z)ed, legible, readable
state slant 1: italic(s|ised|ized|), oblique, slanted, cursive
state slant -1: upright, roman, non italic
state underline 1: underlined
state strike 1: struck (through|out), strike( |)through, crossed out, line through
style typeface serif: serif
style typeface sans: sans( serif|)
style typeface monospace: monospace(d|)
state case 1: upper( |)case(d|), (all |)caps, capitals, capital letters
state case -1: lower( |)case(d|)
state case 0.1: (title|sentence|mixed|normal) case, capitali(s|z)ed
state turn 0: straight, level
style line solid: solid, continuous, unbroken
style line dashed: dashed, dashes, broken
style line dotted: dotted, dots
style align left: >-
  left (aligned|justified|packed|alignment), (aligned|justified|packed|grouped|clustered|bunched|gathered|flush)( together| up|) (to the |on the |at the |toward the |towards the |)left, flush left, together (on|at) the left
style align right: >-
  right (aligned|justified|packed|alignment), (aligned|justified|packed|grouped|clustered|bunched|gathered|flush)( together| up|) (to the |on the |at the |toward the |towards the |)right, together (on|at) the right
style align start: flex start, justify start, (packed|aligned|grouped) (to|at) the start
style align end: flex end, justify end, (packed|aligned|grouped) (to|at) the end
style align centre: >-
  cent(ered|red), cent(er|re) (aligned|justified|alignment), centrally aligned, justify center,
  (aligned|packed|grouped|clustered|bunched|gathered)( together| up|) (in|to|at|toward|towards|near) the (middle|center|centre), together (in|at|near) the (middle|center|centre)
style align between: >-
  space between aligned, justify between, (spread (out |)|)(from |)edge to edge, (at|on|to) (the |)(opposite|far) (end|ends|sides|edges), (at|on|to) (the |)(both|either|two) (end|ends|edges), (pushed|spread|pinned) (out |)to the (edges|ends|sides)
style align around: justify around, spread out with half gaps at both ends
style align evenly: space evenly, justify evenly, spread out with full gaps at both ends
style align spread: >-
  (evenly|equally) (spaced|distributed|spread)( out|), (spaced|distributed|spread)( out|) (more |)(evenly|equally), (spread|distributed|spaced|stretched)( out|) across, (even|equal) (spacing|gaps|distribution)
style align packed: grouped( together|), clustered( together|), bunched( up| together|), packed( together|), side by side
# A colour's rank says how dark it is.
hue white -5: white, off white, cream, ivory, beige
hue black 5: black, near black
hue grey 3: charcoal
hue grey 0: gr(a|e)y(ish|), slate, taupe
hue grey -2: silver
hue red 0: red(dish|), crimson, scarlet, rose
hue red 3: maroon, burgundy, wine
hue red -1: coral, salmon
hue pink -1.5: pink(ish|), magenta, fuchsia
hue orange 0: orange, amber
hue orange -2: peach, tan
hue orange 2: brown(ish|), rust, terracotta
hue yellow -1: yellow(ish|), gold(en|), mustard
hue green 0: green(ish|), emerald
hue green 2: olive, forest green
hue green -1.5: mint, lime
hue teal 0.5: teal
hue teal -1: cyan, turquoise, aqua
hue blue 0: blue, bluish, royal blue
hue blue 3: navy( blue|), midnight blue
hue blue -1.5: (sky|baby) blue
hue purple 0: purple, violet, indigo
hue purple -2: lavender, lilac
suppose: if, unless, should there, let me know, feel free, would you like
field: location, where, element, property, direction, type, description, details, what changed, observation, note, effect
blank: wordless, unlabel(l|)ed, icon only, textless
whether: whether
descriptor: english, french, spanish, german, russian, japanese, korean, chinese, arabic, cyrillic, cta, ui, faq, h1, h2, h3, primary, hero, header, main
versus: vs, versus
