// Colours as sRGB, whatever space the page wrote them in.
uidiff.colour = (() => {
  const FUNCTION = /(?:rgba?|oklch|oklab|lab|lch|color)\([^()]*\)/g;
  const known = new Map();
  let pen;

  function channels(text) {
    if (!known.has(text)) known.set(text, convert(text));
    return known.get(text);
  }

  function convert(text) {
    if (text.startsWith("rgb")) {
      const [red, green, blue, alpha = 1] = text.match(/[\d.]+/g).map(Number);
      return [red, green, blue, alpha];
    }
    pen ??= new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
    pen.clearRect(0, 0, 1, 1);
    pen.fillStyle = text;
    pen.fillRect(0, 0, 1, 1);
    const [red, green, blue, alpha] = pen.getImageData(0, 0, 1, 1).data;
    return [red, green, blue, Math.round(alpha / 2.55) / 100];
  }

  const alpha = (text) => channels(text)[3];
  const plain = (value) => value.replace(FUNCTION, (text) => (text.startsWith("rgb") ? text : `rgba(${channels(text).join(", ")})`));
  const over = (top, bottom) => [0, 1, 2].map((i) => top[i] * top[3] + bottom[i] * (1 - top[3]));

  function canvas() {
    const schemes = getComputedStyle(document.documentElement).colorScheme;
    const dark = schemes.includes("dark") && (!schemes.includes("light") || matchMedia("(prefers-color-scheme: dark)").matches);
    return dark ? [18, 18, 18] : [255, 255, 255];
  }

  // What an element's content is rendered on, by its ancestors' backgrounds. A gradient counts as its first colour.
  function backdrop(element) {
    if (!element) return canvas();
    const style = getComputedStyle(element);
    const colour = channels(style.backgroundImage.match(FUNCTION)?.[0] ?? style.backgroundColor);
    return colour[3] === 1 ? colour : over(colour, backdrop(element.parentElement));
  }

  function luminance(colour) {
    const [red, green, blue] = colour.map((each) => (each <= 10 ? each / 3294 : ((each / 255 + 0.055) / 1.055) ** 2.4));
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  }

  // The WCAG ratio between a colour and what lies behind it.
  function contrast(text, behind) {
    const levels = [over(channels(text), behind), behind].map((each) => luminance(each) + 0.05);
    return Math.max(...levels) / Math.min(...levels);
  }

  return { FUNCTION, channels, alpha, plain, over, backdrop, contrast };
})();
