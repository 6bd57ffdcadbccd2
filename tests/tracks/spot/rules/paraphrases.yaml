# Other replies to pairs of tests/fixtures/rules-tuned.jsonl, by id. They are written and labelled by a model.
'447396':
  right:
  - The label of the blue "Подписаться" (Subscribe) button is set in a heavier stroke now.
  - '"Подписаться" button in the newsletter card: the strokes of the letters are thicker.'
  - The "Подписаться" button's text looks a touch heavier (semibold → bold), while its size and colour are unchanged.
  - The word Подписаться on the button in the left sidebar is in a slightly heavier weight.
  - The only thing I can spot is that the "Подписаться" text carries a bit more weight.
  - After comparing the two screenshots region by region (header, sidebar, cards), the only difference is the "Подписаться" button, whose text is bolder in the second.
  - The "Subscribe" button (in Russian) at the left has bolder text.
  - The "Подписаться" button text changed from bold to extra-bold.
  - The "Подписаться" button text went from bold to black weight.
  - The "Подписаться" button text appears slightly bolder and a little wider and darker.
  - The text on the "Подписаться" button has gained weight.
  - Font weight of "Подписаться" is up a step.
  - The "Подписаться" label is bolder in the second screenshot. In the first it is bold; in the second it is extra-bold, with thicker strokes. The word is about 2px wider. The button's size, colour and corner radius are the same.
  - 'One change: "Подписаться" has heavier text. The letters look slightly thicker and darker, and the word takes up a little more width. Nothing moved.'
  wrong:
  - The "Подписаться" button has a thicker border.
  - The "Подписаться" button text is larger, so it looks bolder.
  - The "Подписаться" button is set in a thinner stroke now.
  - The heading above the "Подписаться" button is bolder.
  - The text "Quarterly zeppelin permits" looks heavier.
  - The "Отправить" button on the left is bolder.
  - The Отправить button in the left sidebar is bolder.
  - The "Подписаться" button might be bolder, or it may have moved, or perhaps the colour is different.
  - 'Something changed about "Подписаться": it could be the weight, the size, the colour or the spacing.'
  - The "Подписаться" button is thinner, heavier, shrunk, bigger, fainter, more solid.
  - The "Подписаться" button is bolder, larger, darker and rounder.
  - I checked whether the "Подписаться" button is bolder, but it is not.
  - The "Подписаться" button isn't any bolder, but the logo moved left.
  - I expected the "Подписаться" button to be bolder, but it is darker.
  - The email field next to the "Подписаться" button has bolder placeholder text.
  - The "Подписаться" button is the same; the heading is bolder.
  - Unlike the "Подписаться" button, the "Новости" heading is bolder.
  - The "Новости" heading is bolder, like the "Подписаться" button.
  - The "Новости" heading is now bolder, matching the "Подписаться" button.
  - The "Новости" heading is now as bold as the "Подписаться" button.
  - The "Новости" heading (above the "Подписаться" button) is bolder.
  - The "Новости" heading is bolder, which pushes "Подписаться" down.
  - The "Новости" link in the same card as "Подписаться" is bolder.
4c3e4e:
  right:
  - The "Beliebt" heading has shrunk from roughly 24px to 14px and now looks like body text.
  - '"Beliebt" is rendered much smaller now; the cards below have not moved.'
  - The section title "Beliebt" dropped in size.
  - The "Beliebt" heading is now about half its former size.
  - The "Beliebt" heading went from large to small type.
  - 'The heading "Beliebt" (left, above the product cards) is noticeably smaller: about 14px instead of 24px.'
  - The "Beliebt" heading is 14px instead of 24px.
  - The "Beliebt" heading is no longer as large.
  - '| Element | Change |

    |---|---|

    | "Beliebt" heading | Font size reduced (~24px → ~14px) |'
  - '**Element:** "Beliebt" section heading

    **Change:** smaller font

    **Location:** lower left'
  - The "Beliebt" heading is smaller. It was about 24px and is now about 14px, similar in size to the larger body text. It remains bold and left-aligned.
  - The "Beliebt" heading is much smaller than in the first screenshot, where it was larger than the card titles.
  - '"Beliebt" is smaller in the second image; in the first it is larger and more prominent.'
  wrong:
  - The "Beliebt" heading has tighter letter spacing, making it smaller.
  - The "Beliebt" heading is thinner, heavier, shrunk, bigger, fainter, more solid.
  - The "Beliebt" heading has less padding.
  - The "Beliebt" heading has a smaller margin above it.
  - The "Beliebt" heading has smaller letter spacing.
  - The "Beliebt" heading has a smaller line height.
  - The "Beliebt" heading has a smaller corner radius.
  - The links under "Beliebt" are smaller.
  - The icon beside the "Beliebt" heading is smaller.
  - The "Beliebt" card's image is smaller.
  - The "Neuheiten" heading at the bottom left is smaller.
  - The "Beliebt" heading's font size went from 14px to 24px.
4d3983:
  right:
  - The characters in the heading "新着物件" are spaced further apart, so the heading is about 12px wider.
  - '"新着物件" heading: tracking loosened.'
  - There are now visible gaps between the characters of "新着物件".
  - The heading 新着物件 (New listings) has more space between its characters.
  - The "新着物件" title is more spread out horizontally, with the same font size.
  - The letters of "新着物件" have been spaced out.
  - The "新着物件" heading stretches wider because the character spacing was increased.
  - The spacing between characters in the "新着物件" heading has opened up.
  - The letter spacing of "新着物件" is wider. The characters were tight in the first image and have clear gaps in the second. The heading now ends about 12px further right.
  wrong:
  - The "新着物件" heading has a larger font, so it is wider.
  - The "新着物件" heading is bolder and wider.
  - The "新着物件" heading has more line spacing.
  - The "新着物件" heading has more space above it.
  - The "新着物件" heading has more space on its left.
  - The "新着物件" heading moved right, further from the edge.
  - The "新着物件" heading has more padding around it.
  - The "人気物件" heading has wider letter spacing.
  - The gap between "新着物件" and the cards is wider.
  - The "新着物件" heading has different letter spacing, so it is narrower.
'165137':
  right:
  - The two lines of the paragraph starting "Hält Tee zwölf Stunden heiß" sit closer together.
  - The description under "Überblick" has reduced line height, so the second line moves up.
  - 'The paragraph below the "Überblick" heading is more compact vertically: its leading is tighter.'
  - '"Hält Tee zwölf Stunden heiß…": the second line has moved up, closer to the first (smaller line height).'
  - The lines in "Hält Tee zwölf Stunden heiß…" are squeezed together and nearly overlap.
  - The "Überblick" paragraph ("Hält Tee…") has less space between its lines.
  wrong:
  - The paragraph "Hält Tee zwölf Stunden heiß…" moved up, closer to the heading.
  - The paragraph "Hält Tee zwölf Stunden heiß…" has less space above it.
  - The paragraph "Hält Tee zwölf Stunden heiß…" has tighter letter spacing, so it is shorter.
  - The paragraph "Hält Tee zwölf Stunden heiß…" has a smaller font, so its lines are closer together.
  - The paragraph "Wir liefern in drei Tagen…" has tighter line spacing.
  - The "Überblick" heading has tighter line spacing.
77472c:
  right:
  - The text "Заполните форму и приложите копии." is washed out, at maybe 40% opacity.
  - '"Заполните форму и приложите копии." is now much lighter and harder to read.'
  - The step description "Заполните форму…" changed from dark grey to light grey.
  - The text "Заполните форму…" has lost contrast against the white background.
  - The text "Заполните форму…" is lighter than the other step descriptions.
  - The line "Заполните форму…" is barely visible now.
  - The line "Заполните форму и приложите копии." is much fainter in the second screenshot. In the first it is dark gray, like the other descriptions. In the second it is a pale gray, which suggests reduced opacity or a lighter text colour. The heading above it is still dark.
  wrong:
  - The text "Заполните форму…" is darker, going from grey to black.
  - The text "Заполните форму…" has a lighter font weight.
  - The text "Заполните форму…" is lighter, going from bold to regular.
  - The text "Заполните форму…" is thinner, so it looks paler.
  - The text "Заполните форму…" has a lighter border.
418fa8:
  right:
  - The "Learn more" button in the Packaging card is now filled with dark grey rather than white.
  - The "Learn more" button now has a grey background; it was white.
  - The "Learn more" button's fill went from white to a mid grey, so its dark label is harder to read.
  - The previously white "Learn more" button is grey in the second screenshot.
  - The "Learn more" button has turned grey (it was white with an outline).
  - '"Learn more" button (right card): white → dark gray background.'
  - The "Learn more" button is now dark grey instead of white, while its text colour is unchanged.
  - The "Learn more" button's background is darker. In the first screenshot it is white with dark text and a light border. In the second it is filled with mid-gray, and the dark text has lower contrast. The size and position are unchanged.
  - '**"Learn more" button**

    - First screenshot: white background with a thin gray outline

    - Second screenshot: solid dark gray background; the label is hard to read'
  wrong:
  - The "Learn more" button's text is darker.
  - The "Learn more" button has a darker border.
  - The "Learn more" button's background changed from dark gray to white.
  - The card containing the "Learn more" button has a darker background.
  - The card behind the "Learn more" button has a darker background.
  - The background of the card that holds "Learn more" is darker.
  - The "Learn more" button has a darker shadow.
2c7616:
  right:
  - The "결과 조회" button's gradient now fades to a much darker navy at the bottom.
  - The bottom of the "결과 조회" button is darker, making the gradient more pronounced.
  - The "결과 조회" button's gradient now runs from cyan to dark navy, instead of cyan to teal.
  - The "결과 조회" button's gradient changed from cyan-to-teal to cyan-to-near-black.
  - The "결과 조회" button has a stronger gradient, ending in a darker teal.
  - The "결과 조회" button now goes from light cyan at the top to a very dark teal at the bottom; before, the bottom was a medium teal.
  - The gradient on "결과 조회" is darker at the bottom while the top stays light.
  - The "결과 조회" button has a darker gradient. The top is the same light cyan, but the bottom is now dark navy rather than a lighter teal.
  - 'The "결과 조회" button''s gradient is darker at the bottom: it fades from bright cyan to near-black instead of to teal.'
  - The gradient of "결과 조회" has more contrast, with a darker bottom edge.
  wrong:
  - The "결과 조회" button's gradient is lighter at the bottom.
  - The "결과 조회" button's text is darker.
  - The "결과 조회" button has a darker border at the bottom.
6d0e52:
  right:
  - The address "Гончарный пер., 7" is about 11px further left and now almost touches the pin icon.
  - The gap between the pin icon and "Гончарный пер., 7" has closed.
  - '"Гончарный пер., 7" sits slightly to the left of where it was.'
  - '"Гончарный пер., 7" has been pulled left so it overlaps its icon.'
  - The address line "Гончарный пер., 7" is no longer aligned with the lines above; it starts about 11px to the left.
  - '"Гончарный пер., 7" moved 11px to the left (from x≈86 to x≈75).'
  - The "Гончарный пер., 7" text on the left has shifted left relative to the label above it.
  wrong:
  - '"Гончарный пер., 7" moved up, closer to its label.'
  - '"Гончарный пер., 7" moved right, away from its icon.'
  - The pin icon to the left of "Гончарный пер., 7" moved left.
  - The icon of "Гончарный пер., 7" moved left.
  - '"Гончарный пер., 7" on the left has moved down.'
  - '"Гончарный пер., 7" has tighter letter spacing, so its end moves left.'
2bcd2b:
  right:
  - The top padding of the red "اطلب استشارة" card is smaller, so everything in it sits about 4px higher.
  - The contents of the red card at the top left (heading, text and button) moved up by about 4px.
  - The heading "اطلب استشارة" sits closer to the top edge of its card.
  - The "اطلب استشارة" card is slightly shorter, with less space above its heading.
  wrong:
  - The "اطلب استشارة" card has less padding at the bottom.
  - The "اطلب استشارة" card has less left padding.
  - The "اطلب استشارة" card has more top padding, so the heading moves down.
  - The "Quarterly zeppelin permits" card has less top padding.
35d60a:
  right:
  - The "特色专栏" heading and the "查看全部" link, previously at opposite ends of the row, now sit side by side in the middle.
  - '"特色专栏" moved from the left edge to the centre, and "查看全部" moved from the right edge to sit right next to it.'
  - The section header row at the bottom switched from space-between to centered.
  - The heading "特色专栏" and link "查看全部" have both moved toward the middle of the page.
  - '"特色专栏" and "查看全部" are no longer pushed to the edges; they are grouped in the centre.'
  - "- **Section header row (特色专栏, 查看全部):** The layout changed from items at opposite edges to a centered group.\n  - In A the heading is flush with the left edge at about x=80 and the link is flush with the right edge at about x=1200.\n  - In B \"特色专栏\" and \"查看全部\" sit close together, centered, spanning about x=540 to x=740.\n  - The gap between them is much smaller in B, about 16px compared with about 900px in A.\n  - They keep the same vertical position, font size, weight, letter-spacing and color.\n\nI found no other differences. These parts look identical in both images:\n- the \"首页\" header band\n- the three article cards and their titles and category labels\n- the partially visible second row of cards"
  - 'The only differences are in the bottom row. Everything above it looks the same: the banner, the cards, and the sidebar filters.


    - **特色专栏:** It moved from x≈80 to x≈540, about 460px to the right.

    - **查看全部:** It moved from x≈1130 to x≈670, about 460px to the left.

    - **Link text:** The wording, font size, weight, color and letter-spacing look unchanged. Only the horizontal spacing and distribution changed, which looks like the justification went from space-between to centered.'
  wrong:
  - '"特色专栏" and "查看全部" are now spread to opposite ends instead of centered.'
  - '"特色专栏" and "查看全部" are now grouped at the left.'
  - '"特色专栏" and "查看全部" moved down.'
03c0e0:
  right:
  - The "Alderwick" input's solid outline is now made of dots.
  - The input below the "Location" label has a dotted outline instead of a solid one.
  wrong:
  - The "Alderwick" input's border changed from dotted to solid.
  - The "Alderwick" input has a lighter border.
6b7e82:
  right:
  - The outline of "Anmelden" is now almost black; it used to be pale grey.
  - The "Anmelden" button has a much more visible, dark outline.
  - The "Anmelden" button's stroke is darker.
  - The "Anmelden" button now has a black border instead of a light grey one.
  wrong:
  - The "Anmelden" button's border is thicker.
  - The "Anmelden" button's border is thicker, so it looks darker.
  - The "Anmelden" button's text is darker.
  - The "Anmelden" button's background is darker.
  - The search button next to "Anmelden" has a darker border.
'695594':
  right:
  - The orange square behind the phone icon next to "Телефон" lost its rounded corners.
  - The phone icon's background tile ("Телефон" row) is now a sharp square.
  - The icon container left of "Телефон" has no corner rounding any more.
  - The "Телефон" icon tile changed from a rounded square to a plain square.
  - The phone icon badge in the contact details has square corners; it was rounded before.
  - The corner radius of the phone icon's box dropped from about 6px to 0.
  - The tile behind the phone icon, left of "Телефон", has square corners in the second screenshot. In the first its corners are rounded (about 6px radius). The other two tiles keep their rounded corners.
  - The phone icon tile next to "Телефон" has lost its rounded corners, while the email and address tiles are still rounded.
  wrong:
  - The tile beside "Адрес" has sharper corners.
  - The tile beside "Quarterly zeppelin permits" has sharper corners.
  - The "Телефон" button has sharper corners.
  - The tile beside "Телефон" changed from a square to a circle.
  - The tile beside "Телефон" changed from a rounded square to a circle.
57f52a:
  right:
  - The second album cover (the pink record) has rounder corners.
  - The vinyl record artwork in the second card has a larger corner radius.
  - The picture of a record player in the middle has more rounded corners.
  - The pink record tile in the gallery has rounder corners than its neighbours.
  wrong:
  - The "Subscribe" button has rounder corners.
  - The search field has rounder corners.
  - The picture at the top right has rounder corners.
3ca7dd:
  right:
  - The globe in the header is paler.
  - The language (globe) icon to the left of the "FRAGE STELLEN" button is lighter.
  - The globe icon button at the top right has a lighter grey icon.
  wrong:
  - The "FRAGE STELLEN" button is paler.
  - The "FRAGE STELLEN" text is more transparent.
  - The logo at the top left is paler.
3134f5:
  right:
  - '"People on the phone" → "People on and phone"'
  - 'In the feature title, "the" was replaced by "and": "People on and phone".'
  - The heading now says "People on and phone" (was "People on the phone").
  - 'The third feature''s title has a wrong word: "People on and phone" instead of "People on the phone".'
  - 'One word differs in "People on the phone": "the" became "and".'
  - The text reads "People on the phone" in the first screenshot and "People on and phone" in the second.
  - '"People on the phone" has been changed to read "People on and phone".'
  - The title that read "People on the phone" now reads "People on and phone".
  wrong:
  - '"People on and phone" changed to "People on the phone".'
  - '"People on the phone" now reads "People on the radio".'
  - '"People on the phone" now reads "People on phone".'
  - '"People on the phone" is bolder.'
3c06ce:
  right:
  - '"de negocio" is missing from the end of the form heading.'
  - The heading "Contacta con desarrollo de negocio" lost its last two words.
  - The heading now just says "Contacta con desarrollo".
  - Two words ("de negocio") were dropped from the heading "Contacta con desarrollo de negocio".
  wrong:
  - The heading "Contacta con desarrollo de negocio" lost the word "Contacta".
  - The heading "Contacta con desarrollo" gained the words "de negocio".
  - The heading "Contacta con desarrollo de negocio" is gone.
4e87b3:
  right:
  - The "Populaire" card's outline is heavier, 2px rather than 1px.
  - The line around the "Populaire" box is thicker.
  - The "Populaire" box has a thicker stroke.
  - The "Populaire" card's border is slightly thicker and more visible, and its contents are nudged 1px right and down.
  wrong:
  - The "Populaire" heading is thicker.
  - The "Populaire" heading is set in a thicker stroke.
  - The "Populaire" card has a darker border.
75847d:
  right:
  - I looked for changes such as a bolder heading, but found none.
  - I checked for shifted elements, colour changes, and bolder or larger text, and found nothing.
  - I compared the header, the cards and the footer for differences in colour, spacing and font weight. They are identical.
  - 'The two screenshots look identical: same text, same layout, same colours.'
  - 'No visible differences: nothing has moved, and no text is bolder, larger or lighter.'
  - I see no differences between the two screenshots. If something changed, it is too subtle to see.
  - At first the heading seemed bolder, but on closer inspection the two are identical.
  - I could not detect any change (e.g. a moved button or a darker border).
  - There's no sign of a bolder heading or a shifted logo; the pages match.
  - Having searched for anything like a larger font or a rounder button, I found nothing.
  - I was looking out for a moved icon or faded text, yet everything matches.
  - Nothing appears to have been added, removed, moved or restyled.
  - None found.
  - Typical changes would be a bolder heading or a shifted button, but I see none here.
  - I examined the page for subtle edits, like a thinner font or tighter spacing, and did not see any.
  - The screenshots appear to be pixel-identical.
  - I didn't notice any differences in text, color, size, spacing, borders, or position.
  wrong:
  - I looked for changes and the heading is bolder.
  - I looked for differences and found a bolder heading.
  - 'I looked for changes: the logo moved left.'
  - I checked for changes such as moved elements, and the "Sign in" button moved left.
  - There are small changes, such as a bolder heading.
  - Mostly identical, but the heading may be slightly bolder.
127f90:
  right:
  - '- **Hero paragraph ("Jeden Abend wartet Ihr Gepäck schon im nächsten Gasthof")**: the line spacing is larger in the second image. The first line sits about 3px higher (y≈289 before, y≈286 after). The second line sits about 4px lower (y≈317 in A, y≈321 in B). The gap between the two lines grows from about 28px to about 34px. The text, font size, color and left position look the same.


    - I found no other differences. The nav bar, DONATE button, the second card (title and date), and the card sizes and positions all look identical.'
  - '- The paragraph "Jeden Abend wartet Ihr Gepäck…" has a larger line height. In A the two lines sit at about y=298 and y=316. In B they sit at about y=289 and y=314, so the gap between them is roughly 25 px instead of 18 px. The first line moves up about 9 px and the block is taller. Its font size, color and wording look the same.

    - The date "February 27, 2026" is in the same place in both images, at about y=541. Only the paragraph above it changed.'
  wrong: []
b2bf2d:
  right:
  - '- **"Get preapproved for a mortgage in a day" paragraph:** the text moved right, from about x=762 to x=778. That is roughly 16px, and it now sits close against the edge.

    - **Extra gap before "Get preapproved":** the spacing between the panel edge and "Get preapproved" has grown, which is the reason for the shift above.


    I found no other differences.'
  - '"Get preapproved for a mortgage in a day" moved from x≈762 to x≈778.'
  - The paragraph "Get preapproved for a mortgage…" is shifted right. In the first screenshot it lines up with the left edge of the heading; in the second it is indented by about 12px.
  - The paragraph "Get preapproved for a mortgage…" moved right by 12px. It used to be left-aligned with the heading. The heading and button did not move.
  wrong:
  - '"Get preapproved for a mortgage in a day" moved from x≈778 to x≈762.'
805b7f:
  right:
  - '- The "Popular" heading moved down. Its text sits at about y=660 in B and about y=649 in A, a shift of roughly 11px. It is no longer vertically aligned with "Ver todo".

    - The red underline under "Popular" moved down with the text. It now sits at the bottom edge of the row, around y=680, where it was about y=667 in A. It looks partly cut off. It is also harder to see.


    I found no other differences.'
  - The "Popular" heading moved down by about 11 px. In the first image it sits level with the link. In the second it sits lower, closer to the top of the cards, which stayed where they were. The space above it is larger and the space below it is smaller.
  wrong: []
42a0c0:
  right:
  - 'The "VOIR L’ARDOISE" button''s gradient is weaker: the dark purple on the left is now lighter, so it looks almost flat.'
  - The dark end of the "VOIR L'ARDOISE" gradient is lighter.
  - 'The gradient on "VOIR L''ARDOISE" is reversed in feel: it now starts light purple and gets darker to the right, whereas it started dark before.'
  - The darker end of the gradient on "VOIR L'ARDOISE" has become lighter.
  wrong: []
2636b7:
  right:
  - The paragraph starting "Elle fait un premier passage" is missing two words. It read "Les poireaux sont beaux, le merlu…" and now reads "Les poireaux, le merlu…". The rest of the paragraph reflows, and the last line is shorter.
  - In the paragraph "Elle fait un premier passage…", "Les poireaux sont beaux," became "Les poireaux,".
  wrong: []
8b25ee:
  right:
  - 'There''s a typo in the intro paragraph: "jours" is now spelled "jous".'
  - 'The last word of "Votre message sera transmis au service…" lost its "r": "jours." → "jous."'
  - The final word in the paragraph reads "jous" rather than "jours".
  wrong: []
7407b5:
  right:
  - The "Pricing" item in the sidebar is now right-aligned, with its icon and label pushed to the right end of the row, unlike the other left-aligned items.
  wrong: []
a55f73:
  right:
  - 'The header items have moved inward: the "Taskharbor" logo is about 52px further right and the "Start free trial" button about 52px further left, with equal gaps between the groups.'
  - The header is now evenly spaced rather than spread edge to edge. "Taskharbor" no longer touches the left margin.
  wrong: []
'738450':
  right:
  - The links "야외", "생활", "독서" and "창작" were bunched on the left and are now spaced evenly across the bar, with "창작" at the far right.
  wrong: []
7f2b33:
  right:
  - In the "Фильтры" panel, the contents (heading, checkboxes, button) have shifted left and touch the border. The counts on the right have not moved.
  - The "Фильтры" card has no left padding in the second screenshot.
  wrong: []
d05b00:
  right:
  - The text in the "Наш выбор" badge is now flush against its left edge, and the badge is narrower.
  wrong: []
214c93:
  right:
  - '"Crédit des Aulnes" is further from the logo icon.'
  - There is now a wider gap before "Crédit des Aulnes".
  wrong: []
b845b1:
  right:
  - The "Platz zum Feiern" row is closer to the item above it.
  wrong: []
9e76fc:
  right:
  - 'The "Popular" pill on the middle card has grown: its lettering is bigger and the pill is wider to fit.'
  - '"Popular" badge (middle card) — larger text.'
  - The word "Popular" is enlarged inside its badge.
  wrong:
  - The "Popular" badge has more padding, so it is larger.
  - The "Popular" badge has larger corners.
  - The "Popular" badge has a larger border.
d59e8b:
  right:
  - The floating chat bubble in the bottom-right corner is see-through now.
  - The floating action button at the lower right has faded from black to grey.
  - The black circular chat widget in the bottom right has reduced opacity.
  - The help launcher (black circle, bottom right) is paler.
  wrong:
  - The "Envoyer" button at the bottom right is faded.
  - The chat button at the top left is faded.
'670466':
  right:
  - The language selector button (globe) next to "Pedir una demo" has slightly rounder corners.
  - The small square button with the globe icon, to the left of "Pedir una demo", has a larger corner radius.
  - The outlined icon button beside the "Pedir una demo" CTA is a bit more rounded.
  wrong:
  - The "Pedir una demo" button has rounder corners.
  - The "Pedir una demo" button, to the right of the globe icon, has rounder corners.
  - The "Pedir una demo" button with the arrow icon has rounder corners.
4eb05c:
  right:
  - The progress bar under the video starts further to the right.
  - The played portion of the seek bar (next to "7:26") has shifted right.
  - The red progress indicator in the video player moved right by about 23px.
  wrong: []
011d66:
  right:
  - The middle of the three window dots (yellow) above "API呼び出し" has shifted right.
  wrong: []
0a6e8f:
  right:
  - The rank number 3 in the "Lo más leído" list is darker and more saturated than before.
  - The numeral "3" is no longer faded.
  - The "3" beside the third headline is now solid blue, where before it was pale like the "1" and "2".
  wrong:
  - The number "2" in the "Lo más leído" list is darker.
71cf96:
  right:
  - The whole header has gone from white to dark grey.
  - The site header (logo, search and navigation) now has a grey background instead of white.
  - The header area at the top is much darker, which makes the dark text hard to read.
  wrong:
  - The footer has a darker background.
  - The search box in the header has a darker background.
  - The header text is darker.
294a80:
  right:
  - The "인기" tag box in the right sidebar is now dark grey; the white tags on it stand out.
  - The panel titled "인기" has a dark gray fill instead of white.
  wrong:
  - The "인기" heading is darker.
  - The "주거" tag has a darker background.
2ff63e:
  right:
  - The "워크결" logo (icon and name) is paler.
  - The brand "워크결" and its purple circle have faded.
  wrong: []
6e3d25:
  right:
  - The "تواصل معنا" (Contact us) link at the bottom of the sidebar sits about 5px higher, reducing the gap to the item above.
  - The "Contact us" link (Arabic) in the right sidebar moved up.
  wrong:
  - The link above "تواصل معنا" moved up.
'707268':
  right:
  - The "تصدير" menu entry is darker, so it no longer looks disabled.
  - The sidebar link "تصدير" has changed colour from a light gray to a mid gray.
  wrong: []
4e8828:
  right:
  - The announcement strip at the very top is now almost black instead of navy.
  - The top banner's navy background has deepened to near-black.
  wrong:
  - The top banner's text is darker.
  - The hero section's background is darker.
'654448':
  right:
  - The corners of the "Últimas noticias" panel are no longer rounded.
  - The "Últimas noticias" card lost its corner rounding.
  - The "Últimas noticias" box has squared-off corners; the border radius is 0.
  - The "Últimas noticias" card's corners went from rounded to square, unlike the neighbouring cards, which are still rounded.
  - The left card ("Últimas noticias") has sharp corners, whereas the other cards have rounded corners.
  - The "Últimas noticias" card's corners are less round than those of the rounder "Agenda" card.
  wrong: []
8c78f3:
  right:
  - The sort dropdown showing "Name" has a very thick grey border now.
  - The "Name" select has a heavy 8px outline in place of the thin 1px one.
  - The border around the "Name" dropdown grew from 1px to 8px, shrinking the white area inside.
  wrong: []
3b969d:
  right:
  - The Enterprise plan's list of features is about 5px higher.
  - '"Unlimited projects", "All integrations" and "Dedicated success manager" all moved up a little.'
  - The gap between the price and "Unlimited projects" in the Enterprise card is smaller.
  wrong: []
dfe5bb:
  right:
  - There's extra room at the top of the "Most read" box, above the heading.
  - The "Most read" heading and the list under it have been pushed down about 6px inside the box.
  - The "Most read" card is taller and its content starts lower.
  wrong: []
c535f9:
  right:
  - The two lines of "ご希望の駅と家賃、入居時期をお知らせください。" are now cramped together.
  - Line height of "ご希望の駅と家賃…" is lower.
  - The Japanese sentence under the form title has tighter leading.
  wrong: []
d372fe:
  right:
  - The eyebrow text "Мягкий грифель · Верхнеозёрск" is compressed horizontally; the letters overlap.
  - '"Мягкий грифель · Верхнеозёрск" lost its wide letter spacing.'
  - The kicker "Мягкий грифель · Верхнеозёрск" no longer has wide tracking.
  - '"Мягкий грифель · Верхнеозёрск" went from widely spaced letters to tightly packed ones.'
  wrong: []
ab3848:
  right:
  - '"Building Permits" is no longer bold.'
  - The "Building Permits" title is now in a hairline weight, so it looks lighter and narrower than the other bold titles.
  - The "Building Permits" title changed from bold to light.
  - The "Building Permits" title is much lighter (thin instead of semibold).
  - The "Building Permits" title is thin, while the other card titles are bold.
  - The "Building Permits" title is less bold than the other titles, which are heavier.
  wrong:
  - The "Building Permits" title is a lighter colour.
  - The "Building Permits" title is lighter, changing from black to grey.
e8dc09:
  right:
  - The orange gradient on the "Deployments" tile is washed out toward the bottom right.
  - The "Deployments" card now fades to a pale peach rather than a deep red.
  - The "Deployments" card's background gradient ends in light orange instead of dark red-orange.
  wrong: []
af3006:
  right:
  - 'The "登録する" button''s gradient is flatter: its light green end is now dark green.'
  - The lighter end of the "登録する" button is now darker, so it appears almost solid.
  - The "登録する" button changed from a light-to-dark green gradient to a nearly uniform dark green.
  wrong: []
98a9e0:
  right:
  - The heading "Из свежего" is misspelled as "Из свежео".
  - 'A letter is missing from the heading: "Из свежео" (should be "Из свежего").'
  - The heading "Из свежего" dropped the letter "г", becoming "Из свежео".
  - 'Heading: Из свежего → Из свежео'
  wrong: []
e0f821:
  right:
  - The opening words "Un conseiller" have been swapped for "Comment ça".
  - The card text starts with "Comment ça" rather than "Un conseiller".
  - 'Under "Aide au numérique": before, "Un conseiller vous accompagne…"; after, "Comment ça vous accompagne…".'
  wrong: []
e9f9cd:
  right:
  - The amount "$250,000" is now just "$".
  wrong: []
'851669':
  right:
  - The account icon button has moved left, away from "Simuler un prêt", which stays at the right edge.
  - The user icon in the header moved about 57px to the left.
  wrong: []
f3b907:
  right:
  - The nav links are spaced much further apart and now fill the bar.
  - The category menu is distributed across the whole width instead of being packed on the left.
  wrong: []
d3fbe3:
  right:
  - '"授课教师" and "120位" have moved closer together, toward the middle of the row.'
  wrong: []
b6dc92:
  right:
  - The cart count bubble ("6") is a paler blue.
  - The notification badge on the cart icon is slightly faded.
  wrong: []
a9dbae:
  right:
  - The header's corners are rounded now, showing white at the corners of the page.
  wrong: []
9072f8:
  right:
  - The main headline sits 3px higher.
  wrong: []
