/** Puts a text on the clipboard, and says whether it could. Pages without HTTPS have none. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** Offers a link on the device's share sheet, or else copies it. A frame may be refused both. */
export async function shareLink(
  url: string,
  text: string,
): Promise<'shared' | 'copied' | 'failed'> {
  try {
    await navigator.share({ url, text });
    return 'shared';
  } catch (error) {
    // The visitor has closed the sheet, and wants nothing else.
    if ((error as Error).name === 'AbortError') return 'shared';
    return (await copyText(url)) ? 'copied' : 'failed';
  }
}
