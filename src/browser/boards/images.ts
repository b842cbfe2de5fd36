import type { Art } from '../../looks/art.js';
import { backgroundOf, imagesOf } from '../../looks/looks.js';
import type { Theme } from '../../looks/theme.js';

/** An image on its way. `element` is there once it can be drawn. */
interface Download {
  element?: HTMLImageElement;
  /** Settles when it has loaded or failed. */
  done: Promise<void>;
}

/** Boards under one theme share its images: a demo and the game after it, or a picture that is saved. */
const downloads = new WeakMap<Theme, Map<string, Download>>();

function load(src: string, crossOrigin: string | null): Promise<HTMLImageElement> {
  return new Promise((resolve, reject) => {
    const image = Object.assign(new Image(), { crossOrigin, alt: '', src });
    image.onload = () => resolve(image);
    image.onerror = reject;
  });
}

/**
 * A theme's image. It is asked for with CORS, which keeps a canvas readable, and from a server
 * that does not allow that, once more without. One that fails is tried again by the next board.
 */
export function downloadImage(theme: Theme, url: string): Download {
  const known = downloads.get(theme) ?? new Map<string, Download>();
  downloads.set(theme, known);
  const download: Download = known.get(url) ?? {
    done: load(url, 'anonymous')
      .catch(() => load(url, null))
      .then(
        (element) => {
          download.element = element;
        },
        () => void known.delete(url),
      ),
  };
  known.set(url, download);
  return download;
}

/** Settles once every image that a board may show has loaded or failed. Without images there is no wait. */
export function imagesReady(art: Art, theme: Theme): Promise<unknown> | undefined {
  const { image } = backgroundOf(theme);
  const tiles = imagesOf(art, theme).map((url) => downloadImage(theme, url).done);
  if (!tiles.length && !image) return undefined;
  // The stylesheet asks for a background without CORS, and the same request is made only once.
  return Promise.allSettled([...tiles, image && load(image, null)]);
}
