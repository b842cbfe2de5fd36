/** Shows or hides the tab, as far as a page can tell. */
export function setHidden(hidden) {
  if (hidden) Object.defineProperty(document, 'hidden', { value: true, configurable: true });
  else delete document.hidden;
  document.dispatchEvent(new Event('visibilitychange'));
}
