// What is wrong with a page's layout, as a list of sentences.
uidiff.layoutFaults = () => {
  const faults = [];
  const root = document.documentElement;
  const name = (element) => `<${element.localName} class="${element.className}"> ${element.textContent.trim().slice(0, 30)}`;
  if (root.scrollWidth > root.clientWidth) faults.push("the page scrolls sideways");
  if (root.scrollHeight <= innerHeight) faults.push("the page fits in one screen");
  for (const element of document.body.querySelectorAll(":not(svg, svg *, input, select, option, textarea)")) {
    const style = getComputedStyle(element);
    if (style.display === "inline" || style.overflowX === "auto" || !element.clientWidth) continue;
    if (element.querySelector(":scope > .absolute, :scope > .block > svg, :scope > svg:only-child")) continue;
    if (element.scrollWidth > element.clientWidth + 8) faults.push(`too narrow: ${name(element)}`);
    // Glyphs of large type may stand a little proud of their line.
    if (element.scrollHeight > element.clientHeight + 14) faults.push(`too short: ${name(element)}`);
  }
  return faults;
};
