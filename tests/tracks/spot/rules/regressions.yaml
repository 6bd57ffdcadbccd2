# Replies about each effect, written and labelled by a model. Those under `right` invent nothing, and those under `shift`
# tell only what moved. An edit's `box` and `moved` are x, y, width and height in an image of 1280 by 800.
- edit: {effect: missing, property: element, target_text: Pricing, target_kind: link, box: [700, 20, 60, 24], moved: [770, 20, 200, 24],
         sentence: 'The "Pricing" link at the top centre is missing, and other content has moved as a result.'}
  right:
    - the Pricing link is gone
    - The "Pricing" link has been removed from the top navigation bar, and the remaining links ("Docs", "Blog") shifted left to fill the gap.
    - "- The \"Pricing\" nav item is no longer present.\n- \"Docs\" moved left.\n- \"Blog\" moved left.\n- \"About\" moved left.\n- \"Help\" moved left.\n- \"Jobs\" moved left.\n- \"News\" moved left.\n- \"Shop\" moved left."
    - The "Docs" link shifted left because the "Pricing" link was removed.
    - The navigation bar no longer has the "Pricing" link.
    - The "Pricing" link, which was between "Home" and "Docs", has disappeared.
    - The "Pricing" link is present in the first screenshot but not in the second.
    - The "Pricing" link in the header is no longer visible, leaving an empty gap.
    - There is an empty space where the "Pricing" link used to be.
    - 'Top navigation: "Pricing" is missing in the second screenshot; "Docs" and "Blog" have moved left to take its place.'
    - The header is missing the "Pricing" link.
    - The "Pricing" link does not appear in the second screenshot.
    - The "Pricing" link is now hidden; the other links stay in place.
    - 顶部的“Pricing”链接消失了。
  wrong:
    - The "Docs" link is gone.
    - A "Pricing" link was added to the header.
    - The "Pricing" link is missing in the first screenshot.
    - The "Docs" link next to "Pricing" is missing.
    - The "Pricing" link is missing or duplicated.
    - The "Pricing" link is missing, disabled, swapped.
    - The "Pricing" link is not missing.
    - The link is gone.
    - The "Pricing" link in the footer is gone.
    - The "Pricing" link has lost its underline.
    - The "Pricing" link has lost its icon.
  shift:
    - The "Docs" and "Blog" links moved left.
    - The "Pricing" link moved left.
- edit: {effect: missing, property: element, target_text: Pro For teams $20 Start trial, target_kind: box, box: [480, 300, 320, 300], moved: [0, 300, 1280, 500],
         sentence: 'The box that holds "Pro" in the centre is missing, and other content has moved as a result.'}
  right:
    - The "Pro" card is gone, so the "Enterprise" card has taken its place. The footer has come into view.
    - "The middle pricing card (\"Pro\", \"$20\") was removed.\nThe content below moved up, and more of the FAQ section is now visible."
    - The "Pro" heading, the "$20" price and the "Start trial" button are all missing.
  wrong: [The "Start trial" button is missing., The "Pro" card is missing its button., The "Basic" card is gone.]
  shift: [Everything below the hero shifted up by about 40 px.]
- edit: {effect: missing, property: element, target_kind: icon, box: [100, 400, 32, 32], sentence: 'The icon above "Security" at the middle left is missing.'}
  right:
    - The shield icon above "Security" is gone.
    - The "Security" card has lost its icon.
    - The lock icon is missing from the "Security" card, leaving an empty tile.
    - The "Security" card no longer shows its shield icon.
  wrong: [The "Security" heading is missing., The icon in the "Speed" card is missing., The "Security" card is missing.]
- edit: {effect: duplicated, property: element, target_text: Team plan For five people, target_kind: box, box: [440, 300, 760, 200], moved: [0, 520, 1280, 280],
         sentence: 'The box that holds "Team plan" in the centre appears twice, and other content has moved as a result.'}
  right:
    - the second card now appears twice
    - The "Team plan" card is duplicated, pushing the "Enterprise" card onto a new row.
    - A second "Team plan" card has been added next to the original.
    - There are now two "Team plan" cards instead of one.
    - An extra copy of the "Team plan" card appears to the right of the first. The footer is pushed out of view and is no longer visible.
    - The "Team plan" card appears once in the first screenshot and twice in the second.
    - 'Pricing grid: a duplicate "Team plan" card was inserted; the remaining cards are narrower and shifted right.'
    - The "Team plan" card is shown twice (an identical copy sits right beside it).
  wrong: [The "Team plan" card was removed., The "Solo" card appears twice., The "Team plan" card is no longer duplicated., The button appears twice.]
  shift: [The footer moved down.]
- edit: {effect: swapped, property: element, target_text: Sign in, other_text: Get started, target_kind: button, box: [1000, 16, 240, 40],
         sentence: 'The "Sign in" button at the top right has swapped places with the "Get started" button.'}
  right:
    - the two buttons traded places
    - The "Sign in" and "Get started" buttons have swapped positions.
    - '"Get started" now comes before "Sign in".'
    - 'The order of the header buttons is reversed: "Get started" is now on the left and "Sign in" on the right.'
    - The "Sign in" button moved right and the "Get started" button moved left.
    - The header order changed from "Help", "Sign in", "Get started" to "Help", "Get started", "Sign in".
    - The first button now reads "Get started" instead of "Sign in".
    - 'The buttons at the top right were swapped: it was "Sign in" then "Get started", and is now "Get started" then "Sign in".'
    - The "Get started" button switched places with "Sign in".
    - The "Get started" button is now to the left of the "Sign in" button.
  wrong:
    - The "Docs" and "Blog" links swapped places.
    - The "Sign in" and "Help" buttons swapped places.
    - The "Sign in" button moved right.
    - The "Sign in" and "Get started" buttons moved right.
    - The two cards traded places.
    - The order of "Sign in" and "Get started" is unchanged.
- edit: {effect: replaced, property: element, target_kind: icon, box: [100, 400, 32, 32],
         sentence: 'The icon above "Security" at the middle left has been replaced by a different icon.'}
  right:
    - The icon in the "Security" card changed from a shield to a star.
    - The icon above "Security" is now a lightning bolt instead of a padlock.
    - The shield icon above "Security" was replaced with a heart icon.
    - The "Security" card has a different icon.
    - 'Icon above "Security": shield → check mark in a circle'
    - The "Security" card shows a globe icon instead of a shield.
    - The icon above "Security" was a shield and is now a clock.
  wrong: [The icon above "Security" is missing., The icon above "Security" changed from blue to red., The icon above "Speed" changed from a bolt to a star., The icon above "Security" is larger.]
- edit: {effect: broken-image, property: src, old_value: (inline), new_value: missing.png, target_kind: picture, box: [60, 300, 360, 200],
         sentence: 'The image above "Lake cabin" at the middle left is broken and no longer loads.'}
  right:
    - the photo failed to load and shows its alt text
    - 'The image on the "Lake cabin" card is broken: it shows a broken-image icon and the alt text "A cabin at dusk" instead of the landscape illustration.'
    - The picture above "Lake cabin" is gone, replaced by a blank area with a small broken image icon.
    - The "Lake cabin" card has lost its image.
    - The left card's photo no longer loads.
    - "- The \"Lake cabin\" image is missing.\n- A broken image icon appears in its top-left corner."
  wrong:
    - The image above "City loft" failed to load.
    - The image at the top right is broken.
    - An image was added above "Lake cabin".
    - The image above "Lake cabin" is darker.
    - The image is broken. The button is disabled. The heading is in a serif font. The text is cut off.
- edit: {effect: disabled, property: disabled, old_value: "false", new_value: "true", target_text: Pay now, target_kind: button, box: [560, 600, 160, 44],
         sentence: 'The "Pay now" button at the bottom centre is now disabled.'}
  right:
    - the button is greyed out
    - The "Pay now" button looks disabled (faded, lower opacity).
    - The "Pay now" button changed from solid blue to a pale, washed-out blue, as if disabled.
    - The "Pay now" button went from blue to grey.
    - The "Pay now" button is greyed out or disabled.
    - The "Pay now" button is no longer clickable.
  wrong: [The "Pay now" button is now enabled., The "Pay now" button is no longer disabled., The "Cancel" button is greyed out., The "Pay now" button is darker., The "Pay now" button is missing.]
- edit: {effect: checked, property: checked, old_value: "true", new_value: "false", target_kind: checkbox, box: [500, 500, 16, 16],
         sentence: 'The checkbox to the left of "Remember me" in the centre is no longer checked.'}
  right:
    - The "Remember me" checkbox is now unchecked.
    - The checkbox next to "Remember me" changed from checked (blue with a white tick) to unchecked (empty).
    - The "Remember me" checkbox has lost its check mark.
    - The "Remember me" checkbox was ticked and is now empty.
    - I checked both images. The "Remember me" box is no longer selected.
  wrong: [The "Remember me" checkbox is now checked., The "Remember me" checkbox went from unchecked to checked., The "Terms" checkbox is now unchecked., The "Remember me" checkbox is missing.]
- edit: {effect: placeholder, property: placeholder, old_value: you@example.com, new_value: "", target_text: you@example.com, other_text: Email, target_kind: field, box: [480, 300, 320, 40],
         sentence: 'The "you@example.com" field in the centre has lost its placeholder text.'}
  right:
    - The placeholder "you@example.com" in the email field is gone.
    - The "Email" field is now empty.
    - The "Email" input no longer shows its placeholder text "you@example.com".
    - The text "you@example.com" has disappeared from the "Email" field.
  wrong: [The "Email" field is missing., A placeholder was added to the "Email" field., The "Password" field has lost its placeholder.]
- edit: {effect: placeholder, property: placeholder, old_value: Search, new_value: Find a book, target_text: Search, target_kind: field, box: [480, 20, 320, 40],
         sentence: 'The "Search" field at the top centre has the placeholder "Find a book" in place of "Search".'}
  right: [The search box's placeholder changed from "Search" to "Find a book".]
  wrong: [The search box's placeholder changed from "Find a book" to "Search".]
- edit: {effect: clipped, property: clip-path, old_value: none, new_value: inset(0px 0px 40%), target_text: Plan your next trip, target_kind: heading, box: [60, 120, 400, 48],
         sentence: 'The "Plan your next trip" heading at the top left is cut off at the bottom.'}
  right:
    - the text is cut off
    - The bottom half of the "Plan your next trip" heading is missing.
    - The heading "Plan your next trip" is clipped, so only the top half of the letters is visible.
    - The main heading is cropped along its bottom edge.
    - The "Plan your next trip" heading is truncated to "Plan your ne".
    - The lower part of the heading "Plan your next trip" is hidden.
  wrong: [The "Plan your next trip" heading is missing., The "Book now" button is cut off., The "Plan your next trip" heading is no longer cut off., The "Plan your next trip" heading is smaller.]
- edit: {effect: overlap, property: transform, form: down, direction: more, old_value: none, new_value: "matrix(1, 0, 0, 1, 0, 20)", target_text: Our story, target_kind: heading, box: [60, 320, 200, 60],
         sentence: 'The "Our story" heading at the middle left has moved down and overlaps other text.'}
  right:
    - The "Our story" heading now overlaps the paragraph below it.
    - The "Our story" heading shifted down by about 20 px and collides with the text "We began in 1990", making both hard to read.
    - The paragraph "We began in 1990" is now overlapping the "Our story" heading.
    - The "Our story" heading moved down.
    - The "Our story" heading sits on top of the paragraph.
  wrong: [The "Our story" heading moved up., The "Contact" heading overlaps the paragraph., The "Our story" heading no longer overlaps the paragraph.]
- edit: {effect: stacking, property: z-index, old_value: auto, new_value: "-1", target_text: Most popular, target_kind: badge, box: [580, 280, 120, 28],
         sentence: 'The "Most popular" badge in the centre is now partly hidden behind another element.'}
  right:
    - The "Most popular" badge is now behind the card instead of on top of it.
    - The pricing card now covers the bottom half of the "Most popular" badge.
    - The "Most popular" badge is cut off, so only its top half is visible.
    - The "Most popular" badge is partially covered by the "Pro" card.
    - In the first image the "Most popular" badge sits on top of the card; in the second it is behind it.
  wrong: [The "Most popular" badge now covers the card., The "New" badge is hidden behind the card., The "Most popular" badge moved up.]
- edit: {effect: focus-ring, state: focus, property: outline, old_value: "rgb(37, 99, 235) solid 2px", new_value: none, target_text: you@example.com, other_text: Email, target_kind: field, box: [480, 300, 320, 40],
         sentence: 'The "you@example.com" field in the centre has lost its focus ring.'}
  right:
    - the blue outline around the field is missing
    - The "Email" field no longer has a focus ring.
    - The "Email" input is focused in both screenshots, but its blue glow is gone.
    - The email field's border changed from thick blue to thin grey, so it no longer looks focused.
    - The "you@example.com" field has a dark outline in the first screenshot and none in the second.
    - The "Email" field is no longer highlighted.
    - The focus indicator on the "Email" field has been removed.
  wrong: [The "Email" field has gained a focus ring., The "Email" field is missing., The "Password" field has lost its outline., The outline around the button is missing., The "Email" field is now focused.]
- edit: {effect: font-family, property: font-family, old_value: "Inter, sans-serif", new_value: serif, target_text: Plan your next trip, target_kind: heading, box: [60, 120, 400, 48],
         sentence: 'The text of the "Plan your next trip" heading at the top left is in a serif fallback font.'}
  right:
    - the heading is now in a serif font
    - The "Plan your next trip" heading changed from a sans-serif to a serif typeface (like Times New Roman), and is slightly narrower.
    - The font of "Plan your next trip" has changed.
    - The "Plan your next trip" heading fell back to the browser's default font.
    - 'Heading "Plan your next trip": sans-serif → serif; it looks smaller, thinner and narrower.'
  wrong: [The "Plan your next trip" heading changed from serif to sans-serif., The "Plan your next trip" heading has a smaller font., The "Book now" button is in a serif font., The font size of "Plan your next trip" changed.]
- edit: {effect: hover-style, state: hover, mechanism: css, property: background-color, old_value: "rgb(30, 58, 138)", new_value: "rgb(37, 99, 235)", target_text: Book now, target_kind: button, box: [60, 400, 160, 44],
         sentence: 'The "Book now" button at the middle left has lost its hover style.'}
  right: [The "Book now" button has a lighter background., The hover effect on the "Book now" button is gone., The "Book now" button is no longer highlighted.]
  wrong: [The "Book now" button has a darker background., The "Book now" button is missing., The "Help" link has lost its hover style.]
- edit: {operator: font_size, property: font-size, direction: more, old_value: 24px, new_value: 36px, target_text: Our story, target_kind: heading, box: [60, 320, 200, 60], moved: [0, 380, 1280, 420],
         sentence: 'The text of the "Our story" heading at the middle left is larger, and other content has moved as a result.'}
  right: ["The \"Our story\" heading is bigger.\nThe paragraph under it moved down.\nThe footer is now cut off."]
  wrong: [The "Our story" heading is smaller.]
  shift: [The paragraph and the footer moved down.]
- edit: {effect: missing, property: element, target_text: Pay now, target_kind: button, box: [560, 600, 160, 44], sentence: 'The "Pay now" button at the bottom centre has left the checkout.'}
  right: [The "Pay now" button vanished.]
  wrong: [The "Pay now" button is larger.]
- edit: {effect: title, property: title, old_value: One, new_value: Two, target_text: Pay now, target_kind: button, box: [560, 600, 160, 44],
         sentence: 'The "Pay now" button at the bottom centre has its title changed from "One" to "Two".'}
  right: []
  wrong: [The "Pay now" button is larger.]
# Pairs of a `regressions` build. The replies were written from the screenshots, before the labels were read.
- language: en
  edit: {effect: focus-ring, property: outline, form: main, old_value: 'outline: rgb(16, 16, 16) auto 1px; box-shadow: none', new_value: 'outline: rgb(190, 18, 60) none 3px; box-shadow: none', target_text: 'Can my family share one subscription?', target_kind: link, box: [57, 685, 253, 28], sentence: 'The "Can my family share one subscription?" link at the bottom left has lost its focus ring.'}
  right:
    - The black focus outline around the "Can my family share one subscription?" link in the "Frequently asked questions" box is gone.
    - '- The first FAQ link, "Can my family share one subscription?", had a black rectangular border around it; in the second screenshot it has none.'
- language: en
  edit: {effect: focus-ring, property: outline, form: main, old_value: 'outline: rgb(16, 16, 16) auto 1px; box-shadow: none', new_value: 'outline: rgb(24, 24, 27) none 3px; box-shadow: none', target_text: Oakpenny, target_kind: group, box: [76, 18, 147, 44], sentence: The group of items with "Oakpenny" at the top left has lost its focus ring.}
  right:
    - The "Oakpenny" logo at the top left no longer has a black outline around it.
    - 'Logo link "Oakpenny": the black focus ring surrounding the icon and wordmark has disappeared.'
- language: en
  edit: {effect: broken-image, property: src, form: main, old_value: (inline), new_value: missing.png, target_kind: picture, box: [80, 173, 240, 160], sentence: 'The image to the left of "Introducing saved views for boards and…" at the top left (240 by 160 px, 80 px from the left and 173 px from the top) is broken and no longer loads.'}
  right:
    - The laptop illustration to the left of "Introducing saved views" failed to load; it is now an empty grey box with a broken-image icon.
    - '- The thumbnail of the first post (laptop with a bar chart) has been replaced by a broken image placeholder.'
- language: ar
  edit: {effect: swapped, property: element, form: main, old_value: first, new_value: second, target_text: تشويق, other_text: وثائقي, target_kind: button, box: [768, 297, 168, 36], sentence: The "تشويق" button at the middle right has swapped places with the "وثائقي" button.}
  right:
    - The "وثائقي" and "تشويق" filter chips have swapped places.
    - 'In the row of genre pills, the last two are in reverse order: "تشويق" is now the leftmost, with "وثائقي" to its right.'
- language: en
  edit: {effect: disabled, property: disabled, form: main, old_value: 'false', new_value: 'true', target_text: Newest, target_kind: field, box: [1040, 344, 160, 40], sentence: The "Newest" field at the middle right is now disabled.}
  right:
    - The "Sort by" dropdown ("Newest") is greyed out and looks disabled.
    - The "Newest" select's text changed from near-black to grey, and its border and arrow are lighter.
- language: zh
  edit: {effect: duplicated, property: element, form: main, old_value: once, new_value: twice, target_text: 方案价格, target_kind: link, box: [788, 67, 125, 17], moved: [509, 69, 279, 14], sentence: 'The "方案价格" link at the top right appears twice, and other content has moved as a result.'}
  right:
    - The "方案价格" nav link now appears twice, and the other nav links shifted left.
    - "- An extra red \"方案价格\" item was added to the navigation menu, right after the existing one.\n- The preceding menu items (\"片库\" through \"幕后\") moved left to make room."
- language: en
  edit: {effect: replaced, property: element, form: main, old_value: original, new_value: replaced, target_kind: icon, box: [28, 292, 20, 20], sentence: The icon to the left of "Members" at the middle left has been replaced by a different icon.}
  right:
    - The icon next to "Members" in the sidebar changed from a people icon to a plus sign.
    - The sidebar's "Members" item now has a "+" icon instead of the two-person icon.
- language: en
  edit: {effect: font-family, property: font-family, form: main, old_value: 'Nunito, sans-serif', new_value: serif, target_text: Late night · Ages 21+, target_kind: text, box: [665, 591, 124, 17], sentence: The text "Late night · Ages 21+" at the bottom centre is in a serif fallback font.}
  right:
    - The "Late night · Ages 21+" line in the "Arcade After Dark" card is now in a serif font instead of sans-serif.
    - '"Late night · Ages 21+" (above "Arcade After Dark") switched to a Times-like serif typeface.'
- language: en
  edit: {effect: clipped, property: clip-path, form: right, old_value: none, new_value: inset(-14px 30% -14px -14px), target_text: Settings, target_kind: link, box: [328, 745, 58, 17], sentence: The "Settings" link at the bottom left is cut off on the right.}
  right:
    - The "Settings" link in the cookie banner is cut off and now reads "Settin".
    - In the cookie bar, "Settings" has been truncated to "Settin" (the last two letters are missing).
- language: en
  edit: {effect: missing, property: element, form: main, old_value: present, new_value: hidden, target_kind: icon, box: [479, 673, 25, 24], sentence: The icon to the left of "Fraud monitoring" at the bottom centre is missing.}
  right:
    - The bell icon in the "Fraud monitoring" card is missing, leaving an empty light blue tile.
    - The blue bell next to "Fraud monitoring" has disappeared; only its rounded background remains.
- language: en
  edit: {effect: font-family, property: font-family, form: main, old_value: 'Inter, sans-serif', new_value: serif, target_text: 'Use any major card, or split the total into four interest-free payments.', target_kind: paragraph, box: [714, 617, 215, 59], sentence: 'The text of the paragraph that begins "Use any major card, or split the total…" at the bottom centre is in a serif fallback font.'}
  right:
    - The description under "Pay your way" ("Use any major card, or split the total…") changed from a sans-serif to a serif font.
    - The paragraph "Use any major card, or split the total into four interest-free payments." is rendered in a serif typeface now.
- language: en
  edit: {effect: clipped, property: clip-path, form: bottom, old_value: none, new_value: inset(-16px -16px 10.8px), target_text: 'Can I manage appointments for a parent?', target_kind: heading, box: [931, 351, 243, 44], sentence: 'The "Can I manage appointments for a parent?" heading at the middle right is cut off at the bottom.'}
  right:
    - 'The second line of the heading "Can I manage appointments for a parent?" is clipped: the bottom half of "parent?" is cut off.'
    - The word "parent?" in the FAQ card's title is only half visible, as its lower part is cropped.
- language: zh
  edit: {effect: missing, property: element, form: main, old_value: present, new_value: absent, target_text: 开往春天的慢车, target_kind: heading, box: [30, 547, 168, 35], moved: [32, 557, 863, 243], sentence: 'The "开往春天的慢车" heading at the bottom left is missing, and other content has moved as a result.'}
  right:
    - The video title "开往春天的慢车" below the player is gone, and the description, author and reviews moved up.
    - "- The heading \"开往春天的慢车\" was removed.\n- The content beneath it (\"罗清妍\", \"评价\") shifted up by about 30px, revealing more of the first review."
- language: en
  edit: {effect: replaced, property: element, form: main, old_value: original, new_value: replaced, target_kind: icon, box: [738, 26, 21, 20], sentence: The icon to the right of "Search products and makers" at the top centre has been replaced by a different icon.}
  right:
    - The icon in the orange search button in the header changed from a magnifying glass to a right chevron.
    - The round search button at the top now shows a ">" arrow instead of a magnifier.
- language: en
  edit: {effect: disabled, property: disabled, form: main, old_value: 'false', new_value: 'true', target_kind: checkbox, box: [556, 584, 17, 16], sentence: The checkbox to the left of "I agree to the terms and the privacy…" at the bottom centre is now disabled.}
  right:
    - The checkbox next to "I agree to the terms and the privacy policy" is dimmer, with a fainter border, as if disabled.
- language: zh
  edit: {effect: placeholder, property: placeholder, form: main, old_value: 想学点什么？, target_text: 想学点什么？, target_kind: field, box: [312, 245, 288, 40], sentence: The "想学点什么？" field at the top centre has lost its placeholder text.}
  right:
    - The placeholder "想学点什么？" in the search box is gone.
    - 'The search field is now empty: its placeholder text "想学点什么？" has been removed.'
- language: en
  edit: {effect: missing, property: element, form: main, old_value: present, new_value: absent, target_text: Notifications, target_kind: heading, box: [894, 230, 104, 21], moved: [280, 241, 976, 557], sentence: 'The "Notifications" heading at the top right is missing, and other content has moved as a result.'}
  right:
    - The "Notifications" heading is missing from the right-hand card; the toggles moved up and the table below shifted up slightly.
    - "- The card at the top right has lost its \"Notifications\" title.\n- The three toggle rows moved up and are spaced further apart.\n- Both cards are a little shorter, so the table moved up."
- language: en
  edit: {effect: broken-image, property: src, form: main, old_value: (inline), new_value: missing.png, target_kind: picture, box: [683, 195, 246, 128], sentence: 'The image above "Libraries drop overdue fees and 9,000…" at the top centre (246 by 128 px, 683 px from the left and 195 px from the top) is broken and no longer loads.'}
  right:
    - The books illustration above "Libraries drop overdue fees and 9,000 books come back" is now a broken image.
    - 'The image of the "Libraries drop overdue fees…" article doesn''t load: there is a blank grey box with a small broken-image icon in the top-left corner.'
- language: zh
  edit: {effect: swapped, property: element, form: main, old_value: first, new_value: second, target_text: 方案价格, other_text: 热门, target_kind: link, box: [861, 67, 100, 17], sentence: The "方案价格" link at the top right has swapped places with the "热门" link.}
  right:
    - The "方案价格" and "热门" links in the top navigation swapped places.
    - 'Nav order changed: "热门" now comes before "方案价格".'
- language: en
  edit: {effect: placeholder, property: placeholder, form: main, old_value: 'Neighborhood, street or ZIP', target_text: 'Neighborhood, street or ZIP', target_kind: field, box: [48, 289, 288, 40], sentence: 'The "Neighborhood, street or ZIP" field at the middle left has lost its placeholder text.'}
  right:
    - The search box no longer shows the placeholder "Neighborhood, street or ZIP".
    - The "Neighborhood, street or ZIP" hint in the search input has vanished, leaving the field blank.
- language: en
  edit: {effect: missing, property: element, form: main, old_value: present, new_value: hidden, target_kind: picture, box: [782, 348, 450, 224], sentence: 'The image above "Address" at the middle right (450 by 224 px, 782 px from the left and 348 px from the top) is missing.'}
  right:
    - The map with the red pin on the right is gone, leaving an empty grey panel.
    - The map image at the middle right has disappeared; only a blank light-grey rounded rectangle remains.
- language: en
  edit: {effect: overlap, property: transform, form: down, direction: more, old_value: none, new_value: 'matrix(1, 0, 0, 1, 0, 23)', target_text: Dashboard, target_kind: heading, box: [262, 87, 132, 56], sentence: The "Dashboard" heading at the top left has moved down and overlaps other text.}
  right:
    - The "Dashboard" heading moved down and now overlaps the subtitle "See monthly trends, upcoming bills…".
    - The page title "Dashboard" collides with the first line of the description below it, having shifted down about 22px.
- language: zh
  edit: {effect: duplicated, property: element, form: main, old_value: once, new_value: twice, target_text: 近期活动, target_kind: heading, box: [955, 492, 68, 60], moved: [24, 538, 1233, 262], sentence: 'The "近期活动" heading at the middle right appears twice, and other content has moved as a result.'}
  right:
    - The "近期活动" heading in the right sidebar is duplicated, pushing the event list down; the green banner at the bottom is pushed out of view.
    - "- The sidebar shows \"近期活动\" twice.\n- The events under it moved down and the card is taller.\n- The teal banner at the bottom of the page is no longer visible."
- language: en
  edit: {effect: overlap, property: transform, form: down, direction: less, old_value: none, new_value: 'matrix(1, 0, 0, 1, 0, -28)', target_text: 'Two stages, three screens and a late bar in a restored 1928 picture palace, open every night.', target_kind: paragraph, box: [46, 145, 488, 74], sentence: 'The paragraph that begins "Two stages, three screens and a late…" at the top left has moved up and overlaps other text.'}
  right:
    - The paragraph "Two stages, three screens and a late bar…" moved up and overlaps the "Coming soon" heading.
    - The "Coming soon" heading and the description below it now overlap, because the description has shifted up by about 25px.
