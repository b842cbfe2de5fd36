import { windowOf } from '../browser/listen.js';
import css from './styles.css?inline';

/** The classic script that is running now. A bundled module has none. */
const script = globalThis.document?.currentScript as HTMLScriptElement | null | undefined;

/** A constructed stylesheet belongs to one document, and serves every element in it. */
const sheets = new WeakMap<Document, CSSStyleSheet>();

function sheetFor(host: Element): CSSStyleSheet {
  let sheet = sheets.get(host.ownerDocument);
  if (!sheet) {
    sheet = new (windowOf(host).CSSStyleSheet)();
    sheet.replaceSync(css);
    sheets.set(host.ownerDocument, sheet);
  }
  return sheet;
}

/** For Safari before 16.4: a style tag or, where a policy refuses that, the file beside the script. */
function appendStyles(shadow: ShadowRoot) {
  const style = document.createElement('style');
  shadow.append(Object.assign(style, { nonce: script?.nonce ?? '', textContent: css }));
  if (style.sheet || !script?.src) return;
  const href = new URL('styles.css', script.src).href;
  style.replaceWith(Object.assign(document.createElement('link'), { rel: 'stylesheet', href }));
}

/** Styles a shadow root that is in a page, in a way that a strict content security policy allows. */
export function adoptStyles(shadow: ShadowRoot): void {
  if (shadow.adoptedStyleSheets) shadow.adoptedStyleSheets = [sheetFor(shadow.host)];
  else if (!shadow.querySelector('style, link')) appendStyles(shadow);
}
