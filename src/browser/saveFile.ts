/** Safari reads a file some time after the click, so its URL has to outlive that. */
const KEEP_URL_MS = 60_000;

/** Hands a file to the browser as a download. */
export function saveFile(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MS);
}
