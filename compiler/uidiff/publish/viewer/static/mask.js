// The exact difference of two images. It only composites, since a page opened from a folder may not read pixels.
"use strict";

/** Pixels that differ in any channel by any amount are pure magenta, with a halo, over a dim copy of the page. */
function differenceMask(before, after) {
  const width = Math.max(before.naturalWidth, after.naturalWidth);
  const height = Math.max(before.naturalHeight, after.naturalHeight);
  // The hint keeps a canvas off the graphics card, whose arithmetic and largest size vary.
  const [mask, page, result] = [0, 1, 2].map(() =>
    h("canvas", { width, height }).getContext("2d", { willReadFrequently: true }),
  );
  const draw = (target, operation, source, x = 0, y = 0) => {
    target.globalCompositeOperation = operation;
    if (typeof source !== "string") return target.drawImage(source, x, y);
    target.fillStyle = source;
    target.fillRect(0, 0, width, height);
  };
  // Dodging divides by 1/255 here, so 0 stays 0 and every other level becomes 255.
  const saturate = () => draw(mask, "color-dodge", "#fefefe");
  const flatten = (target, image) => ["#fff", image].forEach((source) => draw(target, "source-over", source));

  flatten(mask, before); // an imported image may be translucent
  flatten(page, after);
  draw(mask, "difference", page.canvas);
  saturate();
  draw(mask, "saturation", "#000"); // spreads a difference in one channel to all three
  saturate();

  // The halo keeps a change of one pixel visible when the result is shrunk.
  draw(result, "source-over", mask.canvas);
  for (const [x, y] of [
    [1, 0],
    [0, 1],
    [-2, 0],
    [0, -2],
    [1, 1],
  ])
    draw(result, "lighten", result.canvas, x, y);
  draw(result, "multiply", "#701a75");
  draw(page, "saturation", "#000"); // grey, so that nothing of its own passes for a change
  draw(page, "multiply", "#404040");
  draw(result, "screen", page.canvas);
  draw(result, "lighten", mask.canvas); // changed pixels are now white,
  draw(mask, "multiply", "#00ff00");
  draw(result, "difference", mask.canvas); // and now magenta
  mask.canvas.width = page.canvas.width = 0; // frees their memory now
  return result.canvas;
}
