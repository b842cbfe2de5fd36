import { SLOTS, type Slot } from './brand.js';

const MAX_MEGABYTES = 25;

/** A visitor's file as a data URL that is small enough for a link. It never leaves the browser. */
export async function readImage(file: File, slot: Slot): Promise<string> {
  if (file.size > MAX_MEGABYTES * 1e6) throw new Error(`${file.name} is over ${MAX_MEGABYTES} MB.`);
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    await image.decode();
  } catch (cause) {
    throw new Error(`${file.name} is not an image that this browser can read.`, { cause });
  } finally {
    URL.revokeObjectURL(image.src);
  }
  // An SVG may have no size of its own, and is sharp at any.
  const { side } = SLOTS[slot];
  const [width, height] = [image.naturalWidth || side, image.naturalHeight || side];
  const scale = Math.min(side / Math.max(width, height), file.type.includes('svg') ? Infinity : 1);
  const canvas = document.createElement('canvas');
  canvas.width = Math.ceil(width * scale);
  canvas.height = Math.ceil(height * scale);
  const context = canvas.getContext('2d')!;
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  // Safari writes no WebP, and gives a PNG instead, which for a photo is ten times as long.
  return canvas.toDataURL(file.type === 'image/jpeg' ? file.type : 'image/webp', 0.8);
}
