// Loads a frozen document, and waits until all of it has arrived.
uidiff.loadWhole = async (html) => {
  document.open();
  const loaded = new Promise((resolve) => addEventListener("load", resolve, { once: true }));
  document.write(html);
  document.close();
  await loaded; // readyState is "complete" already, while stylesheets are still on their way
  document.documentElement.getBoundingClientRect(); // layout is what asks for fonts
  await document.fonts.ready;
  uidiff.relayout(); // a <select> keeps the position that its text had before the font came
  // Images are left for the capture to decode. After decode(), a scaled JPEG comes out in one of two ways.
};
