import css from './styles.css?inline';

/** The classic script that is running now. A bundled module has none. */
const script = globalThis.document?.currentScript as HTMLScriptElement | null | undefined;

/** A constructed stylesheet belongs to one document, and serves all of its games. */
const sheets = new WeakMap<Document, CSSStyleSheet>();

function sheetOf(page: Document): CSSStyleSheet {
  let sheet = sheets.get(page);
  if (!sheet) {
    sheet = new page.defaultView!.CSSStyleSheet();
    sheet.replaceSync(css);
    sheets.set(page, sheet);
  }
  return sheet;
}

/** For Safari before 16.4: a style tag or, where a policy refuses that, the file beside the script. */
function appendStyles(shadow: ShadowRoot) {
  const create = shadow.ownerDocument.createElement.bind(shadow.ownerDocument);
  const style = Object.assign(create('style'), { nonce: script?.nonce ?? '', textContent: css });
  shadow.append(style);
  if (style.sheet || !script?.src) return;
  const href = new URL('styles.css', script.src).href;
  style.replaceWith(Object.assign(create('link'), { rel: 'stylesheet', href }));
}

/** Styles a shadow root that is in a page, in a way that a strict content security policy allows. */
export function adoptStyles(shadow: ShadowRoot): void {
  if (shadow.adoptedStyleSheets) shadow.adoptedStyleSheets = [sheetOf(shadow.ownerDocument)];
  else if (!shadow.querySelector('style, link')) appendStyles(shadow);
}
