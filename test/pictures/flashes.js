// Runs in the browser: finds flashes in the frames of a canvas, as WCAG 2.3.1 defines them.
const FRAMES_A_SECOND = 60;
/** A change counts from this much relative luminance, and only if its darker end is below `BRIGHT`. */
const STEP = 0.1;
const BRIGHT = 0.8;
/** More than three flashes are seven changes or more, each against the last. */
const CHANGES = 7;
/** One pixel in so many is watched, each way. */
const STRIDE = 3;

const LINEAR = Array.from({ length: 256 }, (_, value) => {
  const share = value / 255;
  return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
});

/** Calls `advance` and looks at a canvas, `frames` times. Returns the largest share of it that flashed at once, for the fourth time in a second or more. */
export function flashingShare(canvas, frames, advance) {
  const [width, height] = [canvas.width, canvas.height].map((side) => Math.floor(side / STRIDE));
  const pen = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  pen.imageSmoothingEnabled = false;
  const pixels = Array.from({ length: width * height }, () => ({ way: 0, changes: [] }));
  let worst = 0;
  for (let frame = 0; frame < frames; frame++) {
    advance(frame);
    pen.drawImage(canvas, 0, 0, width, height);
    const { data } = pen.getImageData(0, 0, width, height);
    let flashing = 0;
    pixels.forEach((pixel, index) => {
      const at = 4 * index;
      const light =
        0.2126 * LINEAR[data[at]] + 0.7152 * LINEAR[data[at + 1]] + 0.0722 * LINEAR[data[at + 2]];
      const change = light - (pixel.peak ??= light);
      if (change * pixel.way > 0) pixel.peak = light;
      else if (Math.abs(change) >= STEP && Math.min(light, pixel.peak) < BRIGHT) {
        Object.assign(pixel, { peak: light, way: Math.sign(change) }).changes.push(frame);
        if (pixel.changes.at(-CHANGES) > frame - FRAMES_A_SECOND) flashing++;
      }
    });
    worst = Math.max(worst, flashing / pixels.length);
  }
  return worst;
}
