/** Runs in the page: the index of the first picture that differs from the first within a box. */
async function findChange([jpegs, box]) {
  // Of 255. JPEG noise stays below this.
  const VISIBLE = 48;
  async function pixels(jpeg) {
    const image = Object.assign(new Image(), { src: `data:image/jpeg;base64,${jpeg}` });
    await image.decode();
    const context = new OffscreenCanvas(innerWidth, innerHeight).getContext('2d');
    context.drawImage(image, 0, 0, innerWidth, innerHeight);
    return context.getImageData(box.x, box.y, box.width, box.height).data;
  }
  const first = await pixels(jpegs[0]);
  for (let i = 1; i < jpegs.length; i++) {
    const later = await pixels(jpegs[i]);
    if (later.some((value, at) => Math.abs(value - first[at]) > VISIBLE)) return i;
  }
}

/** The first of a trace's screenshots in which a box of the page has changed. */
export async function firstChange({ page }, film, box) {
  const index = await page.evaluate(findChange, [film.map(({ jpeg }) => jpeg), box]);
  if (!index) throw new Error('The picture did not change.');
  return film[index];
}
