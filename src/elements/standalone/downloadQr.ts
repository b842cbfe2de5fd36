// The build puts this in place of the leaderboard's own download, which would be part of every game's script.
import type { downloadQr as fromModule } from '../../components/contest/downloadQr.js';

type Encoder = Awaited<ReturnType<typeof fromModule>>;

const script = document.currentScript as HTMLScriptElement | null;

/** What the page's standalone scripts have exported. */
const exported = () => (window as { GridArcade?: Partial<Encoder> }).GridArcade;

/** Loads `qr.js` from beside the game's script, unless the page has loaded it itself. */
export const downloadQr: typeof fromModule = async () => {
  if (!exported()?.qrDrawing) {
    const src = new URL('qr.js', script?.src || document.baseURI).href;
    const tag = Object.assign(document.createElement('script'), {
      src,
      nonce: script?.nonce ?? '',
    });
    await new Promise((resolve, reject) => {
      tag.onload = resolve;
      tag.onerror = () => reject(new Error(`The QR code needs ${src}, which could not be loaded.`));
      document.head.append(tag);
    }).finally(() => tag.remove());
  }
  return exported() as Encoder;
};
