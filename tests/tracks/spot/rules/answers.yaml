# Answers that the rules were tuned on, written and labelled by a model. An edit's `box` is x, y, width and height
# in an image of 1280 by 800.
- edit: {operator: font_weight, property: font-weight, old_value: "400", new_value: "700", direction: more, target_text: Sign in, target_kind: button, box: [1120, 16, 90, 40],
         sentence: The 'Sign in' button at the top right has bolder lettering.}
  right:
    - The Sign in button is now bold.
    - "I compared the two screenshots and found one difference:\n\n1. **\"Sign in\" button (top right)**\n   - Before: regular weight\n   - After: bold\n\nEverything else is the same."
    - "| Element | Before | After |\n|---|---|---|\n| \"Sign in\" button | Normal weight | Bold |"
    - The font weight of the "Sign in" text went from 400 to 700.
    - In the first image, the "Sign in" label is thinner than in the second.
    - The button in the top-right corner has heavier text.
    - "**Font weight change:** The \"Sign in\" link in the header appears slightly bolder. No changes to colour, size or position."
    - 右上角的“Sign in”按钮文字变粗了，其他部分没有变化。
    - 第二张图中，“Sign in”按钮的字体比第一张图更粗。
    - "The layout, colours and images are identical, except that \"Sign In\" is bolder."
    - It's hard to tell, but I think the "Sign in" text might be a touch heavier in the second screenshot.
    - "The \"Sign in\" button hasn't moved, but its text is thicker."
    - "**Image 1:**\n- \"Sign in\" is in a regular font\n- The logo is blue\n\n**Image 2:**\n- \"Sign in\" is in a bold font\n- The logo is blue"
    - '{"differences": [{"element": "Sign in button", "change": "font weight increased"}]}'
    - "<think>Maybe the \"Sign in\" button is thinner?</think>The \"Sign in\" button is bolder."
    - "Element: Sign in button\nLocation: top right\nChange: the text is bolder"
    - The only difference is the font weight of the "Sign in" button.
    - "The \"Sign in\" button has bold text in the second image, whereas it is not bold in the first."
    - sign in btn -> bolder
    - "Look at the \"Sign in\" button. Its label is set in a heavier weight than before."
  wrong:
    - The "Sign in" button text is thinner.
    - In the first image, the "Sign in" label is bolder.
    - The "Sign in" button changed from bold to regular.
    - The "Sign in" text is no longer bold.
    - The "Sign up" button at the top right is bolder.
    - The "Get started" button is bolder. The "Sign in" button is unchanged.
    - The "Sign in" button is not bolder; it has moved left.
    - The "Sign in" button is either bolder or thinner.
    - The "Sign in" button may be bolder, larger, darker, rounder, shifted, or have different letter spacing.
    - Some text is bolder.
    - The button at the bottom left is bolder.
    - The "Sign in" button looks different.
    - The "Sign in" button has a darker background, and the "Pricing" link is bolder.
    - "- \"Sign in\" button\n  - Before: bold\n  - After: normal weight"
    - The "Pricing" link next to the "Sign in" button is bolder.
    - 第一张图中“Sign in”按钮的文字更粗。
    - The "Sign in" link in the footer is bolder.
    - There is no change in the font weight of the "Sign in" button.
    - The Pricing link in the header is bolder.
    - "The \"Sign in\" text was bolder before."
    - "The \"Sign in\" text is lighter in weight now."
- edit: {operator: font_size, property: font-size, old_value: 30px, new_value: 24px, direction: less, target_text: Pay your way, target_kind: heading, box: [60, 580, 300, 40],
         sentence: The 'Pay your way' heading at the bottom left has smaller lettering.}
  right:
    - The heading "Pay your way" shrank.
    - "\"Pay your way\": font size 30px → 24px"
    - The title in the lower left card is set in a smaller font.
    - The "Pay your way" heading is larger in the first screenshot than in the second.
    - "### Differences\n\n#### \"Pay your way\" heading\nThe font size has been reduced, so it takes up less width."
    - 左下角“Pay your way”标题的字号缩小了。
    - The "Pay your way" heading isn't as big as it was.
    - The text size of "Pay your way" went down a notch.
    - "Before, \"Pay your way\" was bigger. Now it is smaller."
  wrong:
    - The "Pay your way" heading grew from about 24px to 30px.
    - The "Pay your way" heading is smaller in the original.
    - The paragraph below "Pay your way" has smaller text.
    - The "Pay your way" heading is the same size but is lighter in colour.
    - The main heading at the top is smaller.
- language: de
  edit: {operator: color, property: background-color, old_value: "rgb(37, 99, 235)", new_value: "rgb(30, 58, 138)", direction: more, target_text: Jetzt buchen, target_kind: button, box: [80, 380, 160, 48],
         sentence: The 'Jetzt buchen' button at the middle left has a darker background.}
  right:
    - The "Book now" button on the left changed from bright blue to navy.
    - The "Jetzt buchen" ("Book now") button is a deeper shade of blue.
    - "The background colour of the „Jetzt buchen“ button changed from #2563eb to #1e3a8a."
    - The primary call-to-action button in the hero section has a darker fill.
    - "- **Button colour**: \"Jetzt buchen\" is medium blue in Image 1 and dark blue in Image 2."
    - The colour of the "Jetzt buchen" button changed.
    - “Jetzt buchen”按钮的背景色从蓝色变为深蓝色。
    - The "Jetzt buchen" button went from a lighter blue to a darker blue, while its white text stayed the same.
    - The "Jetzt buchen" button is now dark blue instead of light blue.
    - The booking button on the left side, under the headline, is darker.
  wrong:
    - The "Jetzt buchen" button changed from navy to light blue.
    - The "Jetzt buchen" button changed from blue to red.
    - The "Mehr erfahren" button on the left is darker.
    - The text of the "Jetzt buchen" button is darker.
    - The "Jetzt buchen" button is paler.
    - The dark blue "Jetzt buchen" button moved down.
    - The "Sign in" button at the top right is darker.
    - "| Element | Image 1 | Image 2 |\n|--|--|--|\n| Jetzt buchen button | dark blue | light blue |"
- edit: {operator: color, property: color, old_value: "rgb(55, 65, 81)", new_value: "rgb(156, 163, 175)", direction: less, target_text: "Engineers say replacing it would cost more than the bridge itself.", target_kind: paragraph, box: [60, 350, 400, 60],
         sentence: The paragraph that begins 'Engineers say replacing it would cost…' at the middle left has lettering of a lighter colour.}
  right:
    - The paragraph starting with "Engineers say..." changed from dark gray to light gray.
    - The body text about the engineers and the bridge is fainter.
    - The description under the headline on the left has lower contrast now.
    - The text "Engineers say replacing it would cost more" turned from near-black to grey.
    - The "Engineers say…" text looks washed out.
  wrong:
    - The "Engineers say…" paragraph has a lighter background.
    - The "Engineers say…" paragraph is darker and easier to read.
    - The "Engineers say…" paragraph uses a lighter font weight.
- edit: {operator: opacity, property: opacity, old_value: "1", new_value: "0.5", direction: less, target_text: About us, target_kind: link, box: [600, 24, 70, 20],
         sentence: The 'About us' link at the top centre is more transparent (more faded).}
  right:
    - The "About us" link is paler than the other links.
    - The "About us" menu item is greyed out, as if disabled.
    - The opacity of 'About us' dropped from 100% to 50%.
    - “About us”链接的透明度增加了。
    - The "About us" nav link changed from black to gray.
    - The "About us" link is now semi-transparent.
    - The About us link in the navigation bar is less visible.
  wrong:
    - The "About us" link is less transparent.
    - The "About us" link is faded in the first image and solid in the second.
    - The "About us" link was removed.
    - The "About us" link has higher opacity.
- edit: {operator: gradient, property: background-image, old_value: "linear-gradient(to right, rgb(14, 116, 144), rgb(16, 185, 129))", new_value: "linear-gradient(to right, rgb(14, 116, 144), rgb(4, 120, 87))",
         direction: more, target_text: "", target_kind: tile, box: [32, 16, 36, 36], sentence: The tile to the left of 'Ferrow Savings' at the top left has a gradient that is darker at one end.}
  right:
    - The logo icon next to "Ferrow Savings" has a darker gradient.
    - The logo in the top-left corner is a darker green.
    - The "Ferrow Savings" logo's gradient now ends in a deeper green on the right side.
    - The brand mark's gradient is darker towards the bottom right.
  wrong:
    - The "Ferrow Savings" text is darker.
    - The logo's gradient is brighter.
    - The hero banner gradient is darker.
    - The icon next to "Ferrow Savings" has rounder corners.
- edit: {operator: position, property: transform, old_value: none, new_value: "matrix(1, 0, 0, 1, -12, 0)", direction: less, target_text: View all, target_kind: link, box: [1160, 690, 76, 18],
         sentence: The 'View all' link at the bottom right has moved to the left.}
  right:
    - The "View all" link in the bottom-right corner shifted about 10px to the left.
    - The link at the bottom right has been nudged leftward.
    - The "View all" link is further from the right edge.
    - The "View all" link has moved slightly.
    - In the first image "View all" sits further right.
    - 右下角的“View all”链接向左移动了一点。
    - "\"View all\" is positioned slightly more to the left than before."
    - The "View all" link moved left, leaving more space on its right.
    - The "View all" link, on the right of the section heading, is offset to the left of its original position.
    - The "View all" link shifted from right to left by a few pixels.
  wrong:
    - The "View all" link moved right.
    - The "View all" link moved up.
    - The "View all" link moved left or right.
    - The "View all" link has not moved to the left.
    - The "View all" link is closer to the right edge.
    - The "View all" link shifted vertically.
- edit: {operator: spacing, property: padding-top, old_value: 16px, new_value: 40px, direction: more, target_text: "Need help? Call us any day from nine. Contact support", target_kind: box, box: [40, 560, 380, 200],
         sentence: "The box that holds 'Need help?' at the bottom left has more padding inside its top edge."}
  right:
    - The content of the "Need help?" card has shifted down.
    - There is more space above the "Need help?" heading.
    - The top padding of the card at the bottom left increased.
    - The "Need help?" text sits lower within its box.
    - The gap between the top edge of the card and "Need help?" is larger.
    - “Need help?”卡片的上内边距增大了。
    - The "Need help?" card has extra whitespace at the top, pushing its contents downward.
  wrong:
    - The "Need help?" card has less padding at the top.
    - The "Need help?" heading moved up.
    - The "Need help?" card has more left padding.
    - The card at the top right has more top padding.
- edit: {operator: spacing, property: margin-left, old_value: 24px, new_value: 4px, direction: less, target_text: Contact, target_kind: link, box: [900, 24, 60, 20],
         sentence: The 'Contact' link at the top right has less space on its left.}
  right:
    - The gap between "Blog" and "Contact" is narrower.
    - The "Contact" link is closer to the "Blog" link.
    - The "Contact" link moved to the left, toward "Blog".
    - The left margin of "Contact" was reduced.
  wrong:
    - The spacing between "Blog" and "Contact" increased.
    - The letters of "Contact" are closer together.
- edit: {operator: letter_spacing, property: letter-spacing, old_value: normal, new_value: 2px, direction: more, target_text: How it works, target_kind: button, box: [240, 400, 150, 44],
         sentence: The 'How it works' button at the middle left has its letters further apart.}
  right:
    - The "How it works" label has wider tracking.
    - There's more space between the letters of "How it works".
    - The text in the "How it works" button is more spread out, making the button a bit wider.
    - The characters in "How it works" are more widely spaced.
    - “How it works”按钮的字间距变大。
    - "\"How it works\" button:\n- Before: normal letter spacing\n- After: wide letter spacing"
  wrong:
    - The "How it works" text is more condensed.
    - The "How it works" button has more line spacing.
    - The "How it works" button has more padding.
    - The "How it works" text is in a larger font.
- language: ja
  edit: {operator: line_height, property: line-height, old_value: 28px, new_value: 20px, direction: less, target_text: 小さな不調もご相談ください。お話をよく伺い、治療を一緒に考えます。, target_kind: paragraph, box: [60, 300, 460, 60],
         sentence: The '小さな不調もご相談ください。お話をよく伺い、治療を一緒に考えます。' paragraph at the middle left has its lines closer together.}
  right:
    - The Japanese paragraph under the main heading on the left has tighter line spacing.
    - The two lines of 「小さな不調もご相談ください…」 are closer together.
    - The intro text ("Please consult us about even minor ailments") has a reduced line height.
    - The vertical spacing between the lines of the hero description decreased.
    - 左侧段落的行距变小了。
    - The paragraph beginning 小さな不調も has less leading.
  wrong:
    - The paragraph on the left has increased line height.
    - The paragraph 「診療時間のご案内」 has tighter line spacing.
    - The paragraph on the left has tighter letter spacing.
- edit: {operator: justify, property: justify-content, form: left_to_right, old_value: space-between, new_value: center, target_text: Latest news View all, target_kind: group, box: [81, 415, 374, 36],
         sentence: "The group of items from 'Latest news' to 'View all' at the middle left has its items gathered in the middle, where they were spread from edge to edge."}
  right:
    - The "Latest news" heading and the "View all" link are now centered instead of being at opposite ends.
    - "\"Latest news\" moved right and \"View all\" moved left, so they sit together."
    - The "Latest news" row changed from space-between to center.
    - The gap between "Latest news" and "View all" is much smaller.
    - In the first image, "Latest news" is on the left and "View all" on the right. In the second, they are grouped in the center.
    - The "Latest news" heading has moved toward the center.
    - “Latest news”和“View all”从两端对齐变为居中。
  wrong:
    - The "Latest news" row changed from centered to spread across the full width.
    - The "Latest news" and "View all" items are now right-aligned.
    - The "Latest news" and "View all" items are further apart.
    - The navigation links at the top are now centered.
- edit: {operator: justify, property: justify-content, form: left_to_right, old_value: flex-start, new_value: flex-end, target_text: All Design Research, target_kind: group, box: [40, 200, 1200, 36],
         sentence: "The group of items from 'All' to 'Research' across the top has its items packed to the right, where they were packed to the left."}
  right:
    - The filter tabs ("All", "Design", "Research") moved from the left side to the right side.
    - The tabs All, Design and Research are now aligned to the right.
    - "- Filter row (All / Design / Research)\n  - Before: left-aligned\n  - After: right-aligned"
  wrong:
    - The filter tabs ("All", "Design", "Research") moved from the right to the left.
    - The "Design" tabs are now centered.
- edit: {operator: border, property: border-width, old_value: 1px, new_value: 4px, direction: more, target_text: "", target_kind: field, box: [800, 360, 380, 44],
         sentence: The wordless field below 'Message' at the middle right has a thicker border.}
  right:
    - The "Message" input has a thicker outline.
    - The text box under the "Message" label now has a heavier, more prominent border.
    - The border of the input field on the right went from 1px to about 3px.
    - “Message”下方的输入框边框变粗了。
    - The Message field's border is thin in the first image and thick in the second.
  wrong:
    - The "Message" label is bolder.
    - The "Email" field has a thicker border.
    - The "Message" field has a thinner border.
    - The "Message" field has a dashed border instead of a solid one.
    - The field below "Name" has a thicker border.
- edit: {operator: border, property: border-style, old_value: solid, new_value: dashed, target_text: Sports, target_kind: badge, box: [136, 669, 57, 26],
         sentence: "The 'Sports' badge at the bottom left has a dashed border, where it was solid."}
  right:
    - The "Sports" tag now has a dashed outline.
    - The "Sports" chip has a dashed border.
    - "Sports pill: border solid → dashed"
    - The border style of the "Sports" tag is different.
  wrong:
    - The "Sports" tag's border changed from dashed to solid.
    - The "Sports" tag has a thicker border.
- edit: {operator: rounded, property: border-radius, old_value: 16px, new_value: 2px, direction: less, target_text: "Starter $9 a month Three projects Choose plan", target_kind: box, box: [470, 260, 340, 300],
         sentence: The box that holds 'Starter' in the centre has sharper corners.}
  right:
    - The "Starter" pricing card has less rounded corners.
    - The middle card's border radius was reduced.
    - The "Starter" card had rounded corners; now they are square.
    - The corners of the Starter card are no longer rounded.
    - “Starter”卡片的圆角变小了，接近直角。
    - The "Starter" card has rounded corners in the first image but nearly square corners in the second.
    - The "Starter" card lost its rounded corners.
    - The "Starter" card is more rectangular.
  wrong:
    - The "Starter" card has softer, more rounded corners.
    - The "Choose plan" button has sharper corners.
    - The "Starter" card changed from square corners to rounded corners.
    - The "Starter" card still has rounded corners, but its shadow is gone.
    - The "Starter" card has a thinner border.
- edit: {operator: text, property: text, old_value: See our work, new_value: See our this, target_text: See our work, target_kind: button, box: [861, 302, 143, 54],
         sentence: The 'See our work' button at the middle right has 'this' in place of 'work'.}
  right:
    - The button text changed from "See our work" to "See our this".
    - "\"See our work\" now reads \"See our this\"."
    - The word "work" was replaced with "this" in the hero button.
    - "Button label:\n- Before: See our work\n- After: See our this"
    - In the first image the button says "See our work". In the second image it says "See our this".
    - The button says "See our this" instead of "See our work".
    - 按钮文字由“See our work”改为“See our this”。
    - See our work → See our this
    - The wording of the "See our work" button has changed.
    - "| # | Location | Original | Modified |\n|---|---|---|---|\n| 1 | Hero button | See our work | See our this |"
  wrong:
    - The button text changed from "See our this" to "See our work".
    - The button text changed from "See our work" to "View portfolio".
    - The "See our work" button was removed.
    - The "See our work" button is darker.
    - The heading changed from "Welcome" to "Hello".
- edit: {operator: text, property: text, old_value: Resident Parking Permit, new_value: Resident, target_text: Resident Parking Permit, target_kind: heading, box: [462, 762, 214, 22],
         sentence: The 'Resident Parking Permit' heading at the bottom centre has lost the text 'Parking Permit'.}
  right:
    - The heading "Resident Parking Permit" was shortened to "Resident".
    - The words "Parking Permit" are missing from the heading at the bottom.
    - The "Resident Parking Permit" title is cut off and now only says "Resident".
    - 底部标题中的“Parking Permit”被删除了。
  wrong:
    - The words "Parking Permit" were added to the "Resident" heading.
    - The "Resident Parking Permit" card has disappeared.
    - The word "Resident" was removed from the heading.
- edit: {operator: text, property: text, old_value: Help, new_value: Hlp, target_text: Help, target_kind: link, box: [28, 158, 65, 21],
         sentence: The 'Help' link at the top left has 'Hlp' in place of 'Help'.}
  right:
    - The "Help" link is missing the letter "e".
    - There's a typo in the sidebar, where "Help" became "Hlp".
    - The Help link is misspelled as "Hlp".
  wrong:
    - The typo "Hlp" was corrected to "Help".
# Operators that the tables know only by property, or not at all.
- edit: {operator: shadow, property: box-shadow, old_value: none, new_value: "rgba(0, 0, 0, 0.1) 0px 10px 15px -3px", direction: more, target_text: Join now, target_kind: button, box: [560, 380, 160, 48],
         sentence: The 'Join now' button in the centre has a larger shadow.}
  right: [The "Join now" button now has a drop shadow., A shadow was added to the "Join now" button., The shadow under "Join now" is more pronounced.]
  wrong: [The "Join now" button lost its shadow., The "Join now" button is larger.]
- edit: {operator: font_style, property: font-style, old_value: normal, new_value: italic, target_text: Our story, target_kind: heading, box: [60, 120, 300, 40],
         sentence: The 'Our story' heading at the top left has its font style changed from normal to italic.}
  right: [The "Our story" heading is now in italics., '"Our story" has been italicized.', The "Our story" title is slanted in the second image.]
  wrong: [The "Our story" heading is no longer italic., The "Our story" heading is now bold.]
- edit: {operator: underline, property: text-decoration-line, old_value: underline, new_value: none, target_text: Read more, target_kind: link, box: [60, 620, 90, 20],
         sentence: The 'Read more' link at the bottom left has its text decoration line changed from underline to none.}
  right: [The "Read more" link is no longer underlined., The underline was removed from the Read more link.]
  wrong: [The "Read more" link is now underlined.]
- edit: {operator: letter_case, property: text-transform, old_value: none, new_value: uppercase, target_text: Our story, target_kind: heading, box: [60, 120, 300, 40],
         sentence: The 'Our story' heading at the top left has its text transform changed from none to uppercase.}
  right: [The heading changed from "Our story" to "OUR STORY"., The "Our story" heading is now in all caps.]
  wrong: [The heading changed from "OUR STORY" to "Our story"., The "Our story" heading is now lowercase.]
- edit: {operator: rotation, property: transform, old_value: none, new_value: "matrix(0.99, 0.1, -0.1, 0.99, 0, 0)", direction: more, target_text: New, target_kind: badge, box: [600, 380, 50, 24],
         sentence: The 'New' badge in the centre is turned clockwise.}
  right: [The "New" badge is tilted., The "New" badge has been rotated clockwise by a few degrees.]
  wrong: [The "New" badge is rotated counter-clockwise., The "New" badge moved down.]
- edit: {operator: haze, property: filter, old_value: none, new_value: blur(2px), direction: more, target_text: Our story, target_kind: heading, box: [60, 120, 300, 40],
         sentence: The 'Our story' heading at the top left is more blurred.}
  right: [The "Our story" heading looks blurred in the second image., '"Our story" is blurry now.']
  wrong: [The "Our story" heading is less blurred., The "Our story" heading is bolder., The "Our story" heading is not blurred.]
- edit: {operator: first_line, property: text-indent, old_value: 0px, new_value: 24px, direction: more, target_text: We bake every morning., target_kind: paragraph, box: [60, 320, 300, 40],
         sentence: The 'We bake every morning.' paragraph at the middle left has greater text indent.}
  right: [The indent of "We bake every morning" increased.]
  wrong: [The indent of "We bake every morning" decreased.]
# As imported from the published set.
- edit: {operator: rounded, box: [540, 420, 200, 50], sentence: "The blue \"Start free trial\" button in the hero section changed from slightly rounded corners to a fully rounded pill shape."}
  right: [The "Start free trial" button has rounder corners., The button in the center is now pill-shaped.]
  wrong: [The "Start free trial" button has sharper corners., The "Log in" button has rounder corners.]
- edit: {operator: text, box: [100, 100, 400, 50], sentence: "The main heading text changed from \"Fresh bread daily\" to \"Fresh bread\"."}
  right: [The word "daily" was removed from the headline., '"Fresh bread daily" is now "Fresh bread".']
  wrong: [The heading changed from "Fresh bread" to "Fresh bread daily".]
- edit: {operator: color, box: [0, 0, 1280, 64], sentence: The navigation bar's background became a noticeably lighter shade of blue.}
  right: [The header is a paler blue.]
  wrong: [The header background is darker., The footer is lighter.]
- edit: null
  right:
    - No differences.
    - None
    - "[]"
    - '{"changes": []}'
    - I don't see any differences between the two screenshots.
    - After carefully comparing the two images, I could not find any visible changes in text, layout, colour, or spacing.
    - "The two screenshots appear to be identical. The header, the \"Sign in\" button, the hero image and the footer are all the same in both."
    - "I checked the following:\n- Text: no changes\n- Colours: same\n- Layout and spacing: unchanged\n- Added or removed elements: none\n\n**Conclusion:** the images are identical."
    - "**Text changes:**\n- None\n\n**Colour changes:**\n- None"
    - Nothing has been added, removed, moved, or resized.
    - Both images show a bakery's home page with a large bold heading, a dark blue button and three rounded cards. There is no difference between them.
    - The images look the same. Any minor pixel differences are likely compression artifacts.
    - At first the "Sign in" button seemed darker, but on closer inspection it is the same. No changes.
    - The heading is not bolder, and the button hasn't moved. The pages match.
    - "No visible changes were detected. If there is a difference, it is too subtle for me to see."
    - "| Area | Before | After |\n|---|---|---|\n| Header | Dark blue | Dark blue |\n| Button | \"Buy\" | \"Buy\" |\n\nNo differences found."
    - I can't spot anything different.
    - "There are no differences. Let me know if you'd like me to look at a specific area more closely!"
    - The second image is an exact copy of the first.
    - "Differences found: 0"
    - 两张图片完全相同，没有发现任何差异。
    - 经过仔细对比，未发现两张截图在文字、颜色、布局上有任何不同。
    - 无变化
    - Aucune différence visible entre les deux captures d'écran.
    - No hay diferencias entre las dos imágenes.
    - Die beiden Screenshots sind identisch.
    - Различий не обнаружено.
    - 2つの画像に違いはありません。
    - 두 이미지 사이에 차이가 없습니다.
    - لا يوجد أي اختلاف بين الصورتين.
  wrong:
    - The "Sign in" button is slightly darker. Everything else is the same.
    - The images are identical except for the colour of the button.
    - No major differences, although the heading may have shifted a pixel or two.
    - The two images are not identical.
    - The logo was removed.
    - The price changed from $20 to $25.
    - The hero photo is different.
    - "The second image has a cookie banner at the bottom that is not in the first."
    - "There is a new icon next to the search bar. No other changes."
    - The button is blue in the first image and green in the second.
    - 按钮的颜色略有不同，其余相同。
    - Le bouton est plus foncé. Le reste est identique.
    - ボタンの色が濃くなっています。他は同じです。
    - Der Button ist dunkler, die Schrift ist gleich.
    - I'm sorry, I can't see the images.
    - ""
    - A web page with a blue header and a photo of a dog.
- language: zh
  edit: {operator: opacity, property: opacity, old_value: "1", new_value: "0.45", direction: less, target_text: 我的账户, target_kind: button, box: [1130, 14, 110, 40], sentence: The '我的账户' button at the top right is more transparent (more faded).}
  right:
    - "Looking at both screenshots carefully, I found one difference:\n\n**\"我的账户\" (My Account) button in the top-right corner of the header:** In the first image, the button has a solid, dark green background with crisp white text. In the second image, it appears noticeably lighter and washed out, as though its opacity has been lowered.\n\nAll other elements (navigation, hero text, cards) appear unchanged."
    - "The account button (top right) lost some of its intensity - it's a pale version of the original colour."
    - "对比两张截图，发现以下差异：\n\n1. **右上角“我的账户”按钮**\n   - 修改前：深绿色，不透明\n   - 修改后：浅绿色，半透明\n\n除此之外，页面其他内容保持一致。"
    - 顶部右侧的我的账户按钮看起来比之前淡了一些。
    - "Change: reduced opacity\nWhere: \"我的账户\" button, header"
    - "Only one thing: 我的账户 looks disabled (faded)."
    - The opacity of the top-right button is lower in the second image.
    - The first screenshot shows the "我的账户" button at full strength; the second shows it dimmed.
  wrong:
    - "The \"我的账户\" button is more vivid in the second screenshot."
    - “我的账户”按钮没有变淡，只是位置向左移动了。
    - “在线预约”按钮变淡了。
    - The "我的账户" button appears faded in the before image compared to the after image.
- language: fr
  edit: {operator: font_size, property: font-size, old_value: 14px, new_value: 18px, direction: more, target_text: Nos engagements, target_kind: heading, box: [470, 600, 330, 28], sentence: The 'Nos engagements' heading at the bottom centre has larger lettering.}
  right:
    - The title of the second card ("Nos engagements") is bigger than the titles of the other two cards.
    - The heading in the first row of cards, "Nos engagements", is larger.
    - Le titre « Nos engagements » est plus grand dans la deuxième image.
    - The "Our commitments" heading near the bottom has increased in size.
    - "## Summary\nThere is one change.\n\n## Details\n| Aspect | Description |\n|---|---|\n| Element | Heading \"Nos engagements\" |\n| Location | Bottom centre |\n| Change | Font size increased (approx. 14px to 18px) |"
    - "The font of \"Nos engagements\" seems to have been bumped up a size, e.g. from text-sm to text-lg."
    - "While the rest of the page is unchanged, the \"Nos engagements\" heading is clearly larger."
    - "Nothing changed apart from the \"Nos engagements\" heading, which is now bigger."
    - "Is the \"Nos engagements\" heading larger? Yes, slightly."
    - "\"Nos engagements\" - bigger font, same colour and weight."
    - "The \"Nos engagements\" heading keeps its colour but uses a larger font."
    - "I don't see any colour changes, but the \"Nos engagements\" heading is larger."
    - "Compared with the first image, \"Nos engagements\" is larger."
    - "Compared to the second screenshot, the \"Nos engagements\" title in the first is smaller."
  wrong:
    - The "Nos tarifs" heading at the bottom is larger.
    - "I thought the \"Nos engagements\" heading was larger, but it is actually the same size. The real change is the darker footer."
    - "The heading \"Nos engagements\" could be larger or smaller, I can't tell."
    - "Possible changes:\n- font size larger\n- font size smaller\n- bolder text\n- colour change\n- spacing change\n- border change\n- position shift\nin \"Nos engagements\" or elsewhere"
    - "The text under \"Nos engagements\" is larger; the heading itself is unchanged."
    - "Compared to the second image, \"Nos engagements\" is larger in the first."
    - All the text on the page is larger.
- edit: {operator: position, property: transform, old_value: none, new_value: "matrix(1, 0, 0, 1, 0, 12)", direction: more, target_text: Filters, target_kind: heading, box: [32, 300, 200, 36], sentence: The 'Filters' heading at the middle left has moved down.}
  right:
    - The "Filters" heading in the left sidebar sits about 12 pixels lower, closer to the checkboxes below it.
    - The "Filters" title has dropped a little, so there's more space above it and less below.
    - "\"Filters\" heading: y position 300 → 312 (moved down)."
    - The sidebar heading is positioned lower than in the original.
    - The "Filters" heading was higher in the first image.
    - Vertical position of "Filters" differs between the two screenshots.
    - “Filters”标题的位置略微下移。
    - "The word \"Filters\" is no longer aligned with the results count; it has been pushed downward."
    - The Filters heading has been shifted toward the bottom.
  wrong:
    - The "Filters" heading sits higher, closer to the top of the sidebar.
    - The "Filters" heading is indented to the right.
    - The checkboxes under "Filters" have moved down.
    - The "Filters" heading is in the same position in both images.
- language: ru
  edit: {operator: border, property: border-color, old_value: "rgb(163, 163, 163)", new_value: "rgb(229, 229, 229)", direction: less, target_text: "", target_kind: field, box: [820, 330, 360, 44], sentence: The wordless field below 'Имя' at the middle right has a lighter border.}
  right:
    - The outline around the "Имя" (Name) input box is fainter.
    - The Name field in the contact form has a paler border.
    - The first input of the form on the right has a light grey border instead of a medium grey one.
    - The border colour of the "Имя" field changed from dark gray to a very light gray, making it barely visible.
    - Рамка поля «Имя» стала светлее.
    - The "Name" field's border is less pronounced.
  wrong:
    - The "Имя" field has a darker, more defined outline.
    - The "Имя" field has a lighter background.
    - The "Телефон" field has a lighter border.
    - The "Имя" label is lighter.
- edit: {operator: rounded, property: border-radius, old_value: 4px, new_value: 16px, direction: more, target_text: "", target_kind: picture, box: [700, 140, 520, 340], sentence: The picture to the right of 'Care close to home' at the middle right has rounder corners.}
  right:
    - The hero image on the right now has noticeably rounded corners; before, they were almost square.
    - "Hero illustration: corner radius increased."
    - The large photo beside the headline has softer corners.
    - The image on the right side has more curved edges.
    - 右侧大图的圆角更大了。
    - The corners of the picture next to "Care close to home" went from sharp to rounded.
    - "In the second image, the photo on the right has rounded corners."
  wrong:
    - The hero image has been replaced with a different photo.
    - The button below "Care close to home" has rounder corners.
    - The hero image has a smaller border radius.
    - The corners are rounder in the second image.
- edit: {operator: spacing, property: padding-left, old_value: 32px, new_value: 8px, direction: less, target_text: Farlark Travel Destinations Deals Sign in, target_kind: bar, box: [0, 0, 1280, 64], sentence: The bar that holds 'Farlark Travel' across the top has less padding inside its left edge.}
  right:
    - The logo and "Farlark Travel" text are closer to the left edge of the page.
    - The header's left padding has been reduced.
    - The navigation bar content has shifted left by about 24px.
    - The "Farlark Travel" logo starts further to the left.
    - The logo in the top-left corner has moved left.
    - There's less empty space to the left of the "Farlark Travel" brand name.
    - 顶部导航栏的内容整体向左偏移。
    - The left inset of the top bar shrank from roughly 32px to 8px.
  wrong:
    - The header's content moved to the right.
    - The header is shorter, with less vertical padding.
    - The hero heading moved left.
- edit: {operator: line_height, property: line-height, old_value: 24px, new_value: 32px, direction: more, target_text: "Ask a question, share what you are making and meet people nearby.", target_kind: paragraph, box: [60, 200, 480, 64],
         sentence: "The paragraph that begins 'Ask a question, share what you are…' at the top left has its lines further apart."}
  right:
    - The subtitle below the main headline ("Ask a question, share what you are making...") has more vertical space between its lines.
    - The gap between the first and second lines of the hero paragraph is bigger.
    - Line spacing in the intro paragraph at the top left is looser.
    - The "Ask a question" text has taller lines, so the paragraph takes up more height.
    - "The line-height of the hero description went from 1.5 to 2."
    - The lines of the "Ask a question…" paragraph are spaced farther apart.
  wrong:
    - The "Ask a question" paragraph has more space between its words.
    - The "Ask a question" paragraph is more compact vertically.
    - The "Ask a question" paragraph moved down.
- language: es
  edit: {operator: text, property: text, old_value: Envío gratis desde 40 euros, new_value: Envío gratis desde 70 euros, target_text: Envío gratis desde 40 euros, target_kind: text, box: [500, 6, 280, 20],
         sentence: The text 'Envío gratis desde 40 euros' at the top centre has '70' in place of '40'.}
  right:
    - The free shipping threshold in the top banner changed from 40 to 70 euros.
    - "Top announcement bar: \"…desde 40 euros\" → \"…desde 70 euros\""
    - "The banner now says \"Envío gratis desde 70 euros\" (previously \"Envío gratis desde 40 euros\")."
    - "The number \"40\" has become \"70\" in the top bar."
    - "**Text change**\n- Image 1: \"Envío gratis desde 40 euros\"\n- Image 2: \"Envío gratis desde 70 euros\""
    - "It used to say \"desde 40 euros\" but now says \"desde 70 euros\"."
    - The top banner went from "Free shipping from 40 euros" to "Free shipping from 70 euros".
    - 顶部横幅中的“40”变成了“70”。
    - "The text \"Envío gratis desde 40 euros\" in the first image is \"Envío gratis desde 70 euros\" in the second."
  wrong:
    - The free shipping threshold in the top banner changed from 70 to 40 euros.
    - The banner changed from "Envío gratis desde 40 euros" to "Envío gratis desde 50 euros".
    - "The banner now says \"Envío gratis desde 40 euros\" (previously \"Envío gratis desde 70 euros\")."
    - The "Envío gratis desde 40 euros" text is bolder.
- edit: {operator: text, property: text, old_value: I agree to the terms and the privacy policy, new_value: I the privacy policy, target_text: I agree to the terms and the privacy policy, target_kind: text, box: [480, 640, 320, 20],
         sentence: The text that begins 'I agree to the terms and the privacy…' at the bottom centre has lost the text 'agree to the terms and'.}
  right:
    - The checkbox label now reads "I the privacy policy"; the phrase "agree to the terms and" has been dropped.
    - Part of the consent text at the bottom of the form is missing.
    - The label "I agree to the terms and the privacy policy" has lost several words.
    - The sentence next to the checkbox at the bottom is shorter.
    - "\"agree to the terms and\" no longer appears in the checkbox label."
    - The second image is missing the words "agree to the terms and".
  wrong:
    - The label "I agree to the terms and the privacy policy" has extra words added.
    - The words "privacy policy" were removed from the checkbox label.
- edit: {operator: gradient, property: background-image, old_value: "linear-gradient(to right, rgb(109, 40, 217), rgb(219, 39, 119))", new_value: "linear-gradient(to right, rgb(167, 139, 250), rgb(219, 39, 119))", direction: less,
         target_text: SEARCH, target_kind: button, box: [936, 371, 272, 44], sentence: The 'SEARCH' button at the middle right has a gradient that is lighter at one end.}
  right:
    - The left end of the Search button's gradient is a lighter purple.
    - "The \"SEARCH\" button's gradient starts with lavender rather than deep violet; the pink end is the same."
    - The SEARCH button is paler on its left side.
    - "On the left side of the \"Search\" button, the purple has become lighter."
    - The gradient on the search button is less saturated.
    - “SEARCH”按钮渐变的左端颜色变浅。
    - The search button fades from a lighter purple to pink now.
  wrong:
    - The "SEARCH" button's gradient became deeper and richer.
    - The "SEARCH" button's text is lighter.
    - The search field's border is lighter.
    - The gradient on the "SEARCH" button was replaced with a flat colour.
- edit: {operator: justify, property: justify-content, form: left_to_right, old_value: space-between, new_value: space-around, target_text: Ferrow Savings Accounts Loans Sign in, target_kind: bar, box: [0, 0, 1280, 64],
         sentence: "The bar that holds 'Ferrow Savings' across the top has its items spread out with half gaps at both ends, where they were spread from edge to edge."}
  right:
    - The items in the header have moved inward from the edges.
    - In the navigation bar, the logo shifted right and the "Sign in" button shifted left.
    - The header items are now evenly spaced with room at both ends, instead of being pushed to the edges.
    - "The header's justify-content changed from `space-between` to `space-around`."
    - The top bar's elements are distributed differently.
    - The header contents are pulled toward the centre.
  wrong:
    - The header items are now packed to the left.
    - The header items now stretch from edge to edge, where before they had gaps at the ends.
    - The header is darker.
- edit: {operator: font_weight, property: font-weight, old_value: "700", new_value: "400", direction: less, target_text: $249, target_kind: text, box: [120, 620, 60, 24], sentence: The text '$249' at the bottom left has thinner lettering.}
  right:
    - The price ($249) in the first product card is no longer bold.
    - The $249 price is lighter in weight.
    - The price on the leftmost card at the bottom lost its bold styling.
    - "\"$249\" was bold; it is regular now."
    - "The \"$249\" price is not as heavy as before."
    - "The \"$249\" price looks less emphasized, with thinner strokes."
  wrong:
    - The price "$349" is no longer bold.
    - The price changed from $249 to $199.
    - The "$249" price has been made bold.
- edit: null
  right:
    - "After a careful side-by-side comparison, the two screenshots look visually identical:\n\n- **Header:** same logo, navigation links and \"Sign in\" button\n- **Hero:** the heading is large and bold in both\n- **Cards:** three cards with rounded corners, in the same positions\n\nI found no differences."
    - "I examined the header, hero section, and cards for changes in colour, font weight, spacing and borders. Everything matches."
    - Both screenshots are the same.
    - I see no change.
    - "Nothing."
    - Nothing seems to have changed between the before and after images.
    - There don't appear to be any differences.
    - I was unable to identify any differences.
    - "No, there are no changes - nothing is larger, darker or shifted."
    - "They're identical, as far as I can tell."
    - "The pages look alike. I considered whether the button was slightly darker, but it is not."
    - "NO_DIFFERENCE"
    - "I couldn't find a single difference. The text, images, colors, and layout are all consistent across both screenshots."
    - "The before and after screenshots show the same page, with no added, removed or modified elements."
    - "Apart from possible compression noise, the images are identical."
    - "The second screenshot doesn't differ from the first."
    - "1. Header: identical\n2. Main content: identical\n3. Footer: identical\n\nResult: no visual differences"
    - "Neither the layout nor the text has changed."
    - "The \"Sign in\" button is blue in both images and the heading reads \"Welcome\" in both. No differences."
    - 我仔细对比了两张图片，没有看到明显的区别。
    - 两张截图看起来一模一样。
    - "未发现差异。\n- 文字：一致\n- 颜色：一致\n- 布局：一致"
    - 这两张图没有任何不一样的地方。
    - Je ne vois aucune différence. Les deux captures sont identiques.
    - No se observan cambios; las capturas son iguales.
    - Ich kann keine Unterschiede zwischen den beiden Bildern feststellen.
    - Es hat sich nichts geändert.
    - Я не вижу никаких различий между скриншотами.
    - 両方のスクリーンショットは同じに見えます。変更点は見つかりませんでした。
    - 두 스크린샷은 동일합니다. 변경된 부분이 없습니다.
    - الصورتان متطابقتان ولا توجد فروق.
    - Il n'y a pas de différence.
  wrong:
    - "The images are nearly identical. The only difference I can find is that the \"Sign in\" button might be 1px wider."
    - "They look the same overall, though the card shadows seem a little softer in the second one."
    - "No layout changes. The date in the header reads \"May 3\" instead of \"May 2\"."
    - "The text is the same, but the spacing between the cards is different."
    - "Mostly the same; the avatar now has a green dot."
    - "There is one difference: the search icon."
    - "The font appears different in the second image."
    - "Everything is identical except the logo."
    - 两张图基本相同，只是标题似乎稍微大了一点。
    - Las imágenes son iguales, pero el botón brilla.
    - Il pulsante è più scuro.
    - "The banner is only in the second screenshot. Otherwise identical."
- language: ko
  edit: {operator: letter_spacing, property: letter-spacing, old_value: normal, new_value: -1.9px, direction: less, target_text: 전세 자금 대출, target_kind: heading, box: [60, 600, 300, 28], sentence: The '전세 자금 대출' heading at the bottom left has its letters closer together.}
  right:
    - "The Korean title on the first card (전세 자금 대출) looks squeezed: the characters nearly touch."
    - "Tighter kerning on the bottom-left card's heading."
    - "1) Card title \"Jeonse loan\" (bottom left) — letter-spacing reduced"
    - "The heading of the leftmost card is narrower because there is less room between characters."
    - "The letters in \"전세 자금 대출\" were spread out before, and are cramped now."
    - "I notice that \"전세 자금 대출\" takes up less horizontal space; its glyphs are packed more tightly."
    - "**Typography**\n* \"전세 자금 대출\": negative letter-spacing applied"
    - "The character spacing of \"전세 자금 대출\" has been narrowed, while font size and colour remain the same."
    - 左下卡片标题“전세 자금 대출”的文字排得更紧了。
  wrong:
    - "The letters in \"전세 자금 대출\" were tight before and are looser now."
    - "The letter spacing of \"전세 자금 대출\" is unchanged, but the font is smaller."
    - "\"전세 자금 대출\" has tighter letter spacing in the first screenshot."
    - "The spacing between the cards at the bottom is tighter."
    - "The description below \"전세 자금 대출\" has tighter letter spacing."
- edit: {operator: color, property: background-color, old_value: "rgb(17, 24, 39)", new_value: "rgb(107, 114, 128)", direction: less, target_text: (617) 555-0199 14 Juniper Wharf Help Contact, target_kind: bar, box: [0, 0, 1280, 32],
         sentence: "The bar that holds '(617) 555-0199' across the top has a lighter background."}
  right:
    - The thin strip at the very top of the page went from near-black to a medium gray.
    - "Top utility bar (phone number, address): background is lighter in Image 2."
    - The background behind the phone number and the "Help" and "Contact" links is now grey rather than black.
    - The topmost banner is not as dark.
    - "The top bar used to be dark navy. It's slate gray now."
    - "In the original, the top bar is almost black, whereas in the modified version it is gray."
    - "The black bar above the header has turned gray."
    - "Before: top bar is very dark.\nAfter: top bar is mid-grey."
    - "The announcement bar has lost its dark colour and is much paler."
    - 页面最上方的信息栏背景由黑色变为灰色。
  wrong:
    - The top bar went from gray to black.
    - The phone number in the top bar is a lighter colour.
    - The footer background is lighter.
    - The top bar is taller.
- edit: {operator: font_size, property: font-size, old_value: 12px, new_value: 16px, direction: more, target_text: "16", target_kind: text, box: [100, 700, 24, 20], sentence: The text '16' at the bottom left has larger lettering.}
  right:
    - The number 16 in the date badge at the lower left is bigger.
    - The day "16" is displayed in a larger font.
    - The date number on the first event card is enlarged.
    - "There's a size difference in \"16\": it's larger after."
  wrong:
    - The number "18" at the bottom right is larger.
    - The number changed from 16 to 18.
- edit: {operator: spacing, property: margin-top, old_value: 32px, new_value: 8px, direction: less, target_text: Get the catalog, target_kind: button, box: [80, 420, 180, 48], sentence: The 'Get the catalog' button at the middle left has less space above it.}
  right:
    - The "Get the catalog" button is now closer to the paragraph above it.
    - The vertical gap between the paragraph and the "Get the catalog" button has shrunk.
    - The "Get the catalog" CTA has moved up by roughly 20 pixels, reducing the whitespace above it and increasing the space below.
    - "The \"Get the catalog\" button sits higher on the page."
    - "Reduced top margin on the hero button."
    - "The space between the description text and the button on the left is smaller."
    - "There is a bigger gap above \"Get the catalog\" in the first image."
    - "\"Get the catalog\" button: moved upward (y≈444 → y≈420)."
  wrong:
    - The "Get the catalog" button is further from the paragraph above it.
    - The "Get the catalog" button is smaller.
    - The "Get the catalog" button has been pushed down.
    - The "Get the catalog" button has less horizontal padding.
- language: ar
  edit: {operator: justify, property: justify-content, form: right_to_left, old_value: flex-start, new_value: center, target_text: قيّم عقارك تواصل معنا, target_kind: group, box: [660, 380, 560, 50],
         sentence: "The group of items from 'قيّم عقارك' to 'تواصل معنا' at the middle right has its items gathered in the middle, where they were packed to the right."}
  right:
    - The two hero buttons are now centred instead of right-aligned.
    - The pair of buttons under the Arabic headline has shifted to the left.
    - "The buttons \"قيّم عقارك\" and \"تواصل معنا\" moved from the right edge to the middle of their column."
    - "The CTA row in the hero went from being flush right to centered."
    - The buttons "قيّم عقارك" and "تواصل معنا" moved from the right edge to sit together in the centre.
  wrong:
    - The buttons "قيّم عقارك" and "تواصل معنا" moved from the centre to sit together on the right.
    - The two hero buttons are now right-aligned instead of centred.
    - The buttons "قيّم عقارك" and "تواصل معنا" swapped places.
- edit: {operator: border, property: border-width, old_value: 1px, new_value: 2px, direction: more, target_text: Starter $9 Choose plan, target_kind: box, box: [60, 420, 360, 300], sentence: The box that holds 'Starter' at the bottom left has a thicker border.}
  right:
    - "The first pricing card (\"Starter\") has a bolder outline than before."
    - "The line around the Starter card is heavier."
    - "The border around the left-hand card has doubled in thickness."
    - "The \"Starter\" plan's frame looks thicker."
    - "The \"Starter\" card's edges are more pronounced - the stroke is wider."
    - "- Starter card\n    - border: 1px -> 2px\n    - content: unchanged"
  wrong:
    - "The \"Starter\" title is thicker."
    - "The \"Pro\" card, to the right of \"Starter\", has a thicker border."
    - "The \"Starter\" card's border was removed."
    - "The \"Choose plan\" button in the \"Starter\" card has a thicker border."
- edit: {operator: opacity, property: opacity, old_value: "0.5", new_value: "1", direction: more, target_text: "", target_kind: icon, box: [470, 560, 32, 32], sentence: The icon above 'Withdraw cash' at the bottom centre is more opaque (less faded).}
  right:
    - The icon in the "Withdraw cash" card is darker and more solid.
    - The wallet icon above "Withdraw cash" was faint and is now at full strength.
    - The middle feature's icon is no longer faded.
    - The icon over the "Withdraw cash" heading stands out more.
    - The "Withdraw cash" icon is bolder in colour.
  wrong:
    - The icon above "Withdraw cash" is fainter.
    - The "Withdraw cash" heading is darker.
- edit: {operator: text, property: text, old_value: No one should have to give up a friend, new_value: No one should have to give up a frieno, target_text: No one should have to give up a friend, target_kind: heading, box: [85, 195, 365, 76],
         sentence: The 'No one should have to give up a friend' heading at the top left has 'frieno' in place of 'friend'.}
  right:
    - In the headline, the last letter of "friend" changed from "d" to "o".
    - The main heading ends with "frieno" in the second image.
    - "The hero title has a spelling mistake now (\"frieno\")."
    - "Headline: \"friend\" vs. \"frieno\""
    - "The word friend in the main heading is now spelled frieno."
    - "Original: \"...give up a friend\"\nModified: \"...give up a frieno\""
  wrong:
    - The headline changed from "friend" to "fiend".
    - The headline is unchanged; it still reads "No one should have to give up a friend".
- edit: {operator: underline, property: text-decoration-line, old_value: underline, new_value: none, target_text: Details, target_kind: link, box: [60, 620, 90, 20], sentence: The 'Details' link at the bottom left is no longer underlined.}
  right: [The "Details" link lost its underline.]
  wrong: [The "Details" link gained an underline.]
- edit: {operator: underline, property: text-decoration-line, old_value: none, new_value: underline, target_text: Details, target_kind: link, box: [60, 620, 90, 20], sentence: The 'Details' link at the bottom left now has underlined lettering.}
  right: [The "Details" link has a line under it now.]
  wrong: []
- edit: {operator: letter_case, property: text-transform, old_value: uppercase, new_value: none, target_text: OUR MENU, target_kind: link, box: [60, 620, 90, 20], sentence: The 'OUR MENU' link at the bottom left is no longer all in capital letters.}
  right: ['"OUR MENU" became "Our menu".', The "Our menu" link went from uppercase to sentence case.]
  wrong: [The "Our menu" link is now uppercase.]
- edit: {operator: font_style, property: font-style, old_value: italic, new_value: normal, target_text: Details, target_kind: link, box: [60, 620, 90, 20], sentence: "The 'Details' link at the bottom left has upright lettering, where it was italic."}
  right: [The italics were removed from "Details".]
  wrong: ['"Details" is in italics.']
- edit: {operator: shadow, property: box-shadow, old_value: none, new_value: "rgba(0, 0, 0, 0.4) 0px 4px 8px 0px", direction: more, target_text: Details, target_kind: button, box: [60, 620, 90, 20], sentence: The 'Details' button at the bottom left now casts a shadow.}
  right: [The "Details" button has a soft drop shadow beneath it.]
  wrong: []
- edit: {operator: rotation, property: rotate, old_value: none, new_value: -4deg, direction: less, target_text: Details, target_kind: button, box: [60, 620, 90, 20], sentence: The 'Details' button at the bottom left is tilted anticlockwise.}
  right: [The "Details" button is slightly crooked., The "Details" button is no longer level.]
  wrong: [The "Details" button is tilted clockwise.]
- edit: {operator: word_spacing, property: word-spacing, old_value: 0px, new_value: 8px, direction: more, target_text: Read our full story, target_kind: link, box: [60, 620, 90, 20], sentence: The 'Read our full story' link at the bottom left has its words further apart.}
  right: [The gaps between the words in "Read our full story" are wider.]
  wrong: [The letter spacing of "Read our full story" is wider.]
- edit: null
  right:
    - "I went through the page section by section (header, hero, cards) and didn't notice anything that changed."
    - "There is no discernible difference; the second screenshot appears to be a duplicate of the first."
    - "Same."
    - "To my eye these are the same page rendered twice."
    - "No edits detected."
    - "Not seeing any changes here."
    - "Differences: none.\n\nThe screenshots show a travel site with a large hero image, a rounded search box and a darker footer."
    - "The screenshots are pixel-for-pixel identical: no elements were added or removed, no text was altered, and no colours, fonts or spacing differ."
    - "I can't be completely certain about sub-pixel shifts, but I see no differences."
    - "Text content is unchanged. Colors are unchanged. Nothing moved."
    - "There are no noticeable differences in font size, weight, color or position of any element."
    - 没有变化。两张图片的布局、文字、颜色均相同。
  wrong:
    - "One small change: the \"Shop\" link has an underline."
    - "The heading font looks a hair heavier, but otherwise no differences."
    - "No text changes. The hero image, however, is cropped differently."
- edit: {operator: color, property: color, old_value: "rgb(120, 113, 108)", new_value: "rgb(41, 37, 36)", direction: more, target_text: LA CARTA, target_kind: link, box: [560, 30, 80, 16], sentence: The 'LA CARTA' link at the top centre has lettering of a darker colour.}
  language: es
  right:
    - "Here are the differences I found between the two screenshots:\n\n1. **Navigation link colour**: The \"LA CARTA\" link in the top menu is darker (almost black) in the second image, whereas it was grey in the first.\n\nNo other differences were found."
    - "### Change 1\n**Element:** \"LA CARTA\" nav item\n**Property:** text colour\n**Before:** grey\n**After:** near-black"
    - "The \"LA CARTA\" item now looks active: its colour is darker than its neighbours \"RESERVAS\" and \"CONTACTO\"."
    - "```json\n[{\"element\": \"LA CARTA link\", \"property\": \"color\", \"before\": \"gray\", \"after\": \"black\"}]\n```"
    - "The \"Menu\" link in the top navigation has a darker text colour."
    - "Text color of LA CARTA: #78716c => #292524"
    - "No layout shifts, no text edits. The one thing that's different is that \"LA CARTA\" is a shade darker."
    - "It's not lighter but darker: the \"LA CARTA\" link."
    - "The \"LA CARTA\" link is darker rather than lighter."
    - "1. \"LA CARTA\" is darker.\n2. The logo is a little larger.\n3. The hero button has moved down."
  wrong:
    - "The \"RESERVAS\" link is darker, while \"LA CARTA\" stays grey."
    - "The \"LA CARTA\" link is not any darker than before."
    - "The first image has a darker \"LA CARTA\" link."
    - "\"LA CARTA\" is darker in Image A and lighter in Image B."
    - "I checked whether \"LA CARTA\" got darker. It didn't."
    - "The \"LA CARTA\" link has changed: it is now underlined."
    - "The \"LA CARTA\" link changed. It moved to the right."
    - "Something about \"LA CARTA\" changed - its colour, size, weight, spacing, position, border or opacity."
    - "The dark \"LA CARTA\" link has wider letter spacing."
    - "Unlike \"LA CARTA\", the \"CONTACTO\" link is darker."
- edit: {operator: position, property: transform, old_value: none, new_value: "matrix(1, 0, 0, 1, 26, 0)", direction: more, target_text: "2", target_kind: badge, box: [1200, 14, 18, 18], sentence: The '2' badge at the top right has moved to the right.}
  right:
    - The notification count badge on the cart icon in the header has slid to the right.
    - The little red "2" bubble at the top right is shifted right, no longer overlapping the icon.
    - "Top-right badge (\"2\"): horizontal offset of about +25px to the right."
    - The "2" badge in the upper right was further left originally.
  wrong:
    - The "2" badge at the top right has moved to the left.
    - The "2" badge in the top right is larger.
    - The "2" badge has moved down, to the bottom of the icon.
    - The badge on the right has not moved, it is darker.
- edit: {operator: gradient, property: background-image, form: direction, old_value: "linear-gradient(to right)", new_value: "linear-gradient(to bottom)", target_text: Sail with us, target_kind: box, box: [500, 100, 280, 90],
         sentence: "The box that holds 'Sail with us' at the top centre has a gradient that runs to the bottom, where it ran to the right."}
  right:
    - 1. The gradient behind "Sail with us" now runs downward.
    - The gradient direction of the area containing "Sail with us" changed from right to bottom
    - The direction of the gradient in the "Sail with us" box changed from horizontal to vertical.
  wrong:
    - The gradient behind "Sail with us" now runs upward.
    - The gradient behind "Sail with us" now runs to the left.
    - The gradient behind "Sail with us" is darker.
- edit: {operator: color, property: color, old_value: "rgb(156, 163, 175)", new_value: "rgb(17, 24, 39)", direction: more, target_text: Fares, target_kind: link, box: [600, 24, 70, 20],
         sentence: The 'Fares' link at the top centre has lettering of a darker colour.}
  right:
    - The text shade of the "Fares" link shifted
    - The text shade of the "Fares" link shifted from gray-400 to gray-900
  wrong:
    - The text shade of the "Fares" link shifted from gray-900 to gray-400
    - The "Timetable" section has darker text.
# Alternatives, and second clauses that restate the first.
- edit: {operator: opacity, property: opacity, direction: less, old_value: '1', new_value: '0.6', target_text: Our team, target_kind: heading, sentence: The "Our team" heading at the bottom left is more transparent (more faded)., box: [60, 600, 200, 40]}
  right:
    - The "Our team" heading is fainter or a lighter grey.
    - The "Our team" heading is slightly darker, dimmer.
    - The "Our team" heading has faded and is now barely visible.
    - The "Our team" heading is dimmer, with lower contrast or reduced opacity.
    - The "Our team" heading may be slightly more faded, possibly from lower opacity.
    - The "Our team" heading is paler, about half its previous opacity.
    - The "Our team" heading is lighter (grey or washed out rather than black).
    - The "Our team" heading is faded or semi-transparent; there is no change in size or position or weight.
    - The "Our team" heading is more faded, and stands out less.
    - The "Our team" heading is paler by maybe 30 or 40%.
  wrong:
    - The "Our team" heading is either more faded or more solid.
    - The "Our team" heading is maybe fainter, maybe wonky, maybe odd.
    - The "Our team" heading is fainter, or wobbly, or has a new vibe.
    - The "Our team" heading is fainter or has moved.
    - The "Our team" heading could be fainter or could be stronger.
    - The "Our team" heading is perhaps paler, perhaps larger.
    - The "Our team" heading might be faded. Or it might be bolder. Or it might have moved.
    - The "Our team" heading is paler, or else darker.
    - The "Our team" heading is possibly faded; alternatively it is smaller.
- edit: {operator: position, property: transform, direction: more, old_value: none, new_value: 'matrix(1, 0, 0, 1, 0, 13)', target_text: Our team, target_kind: heading, sentence: The "Our team" heading at the bottom left has moved down., form: down, box: [60, 600, 200, 40]}
  right:
    - The "Our team" heading moved down and now sits just above the cards.
    - The "Our team" heading moved down 2 or 3 px.
    - The "Our team" heading shifted down and is now closer to the top of the cards.
    - The "Our team" heading sits lower, right above the cards.
    - The "Our team" heading moved down, leaving less space below it.
    - The "Our team" heading moved down and is now nearly touching the top of the cards.
    - The "Our team" heading moved down by 10px and has a smaller gap to the cards.
    - The "Our team" heading is lower than before and is now just above the grid.
    - The "Our team" heading moved down or has extra space above it.
    - The "Our team" heading has moved down, from just under the intro to just above the cards.
  wrong:
    - The "Our team" heading moved down, or up.
    - The "Our team" heading moved up or down.
    - The "Our team" heading moved either down or left.
    - The "Our team" heading moved down, or left, or right.
    - The "Our team" heading moved down or grew.
    - The "Our team" heading moved down and up.
    - The "Our team" heading may have moved down, or perhaps it is bolder.
    - The "Our team" heading moved up and now sits just below the intro.
    - The "Our team" heading moved (up, down, left or right).
- edit: {operator: font_size, property: font-size, direction: more, old_value: 24px, new_value: 48px, target_text: Our team, target_kind: heading, sentence: The text of the "Our team" heading at the bottom left is larger., box: [60, 600, 200, 40]}
  right:
    - The "Our team" heading is much larger, about twice its previous font size.
    - The "Our team" heading is larger (about double the original size).
    - The "Our team" heading is bigger, roughly 1.5 times its former size.
    - The "Our team" heading is larger, up from its original small size.
    - The "Our team" heading is larger, and no longer the same size as the other headings.
    - The "Our team" heading is larger, nearly twice as big as before.
    - The "Our team" heading is larger (previously smaller).
    - The "Our team" heading grew and is now about the size of the main title.
    - The "Our team" heading is larger and the paragraph looks smaller by comparison.
  wrong:
    - The "Our team" heading is larger or smaller.
    - The "Our team" heading is larger, or maybe smaller.
    - The "Our team" heading is larger and smaller.
    - The "Our team" heading is half its previous size.
    - The "Our team" heading is either larger or darker.
    - The "Our team" heading is larger, bolder or darker.
