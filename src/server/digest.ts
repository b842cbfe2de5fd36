/** 128 bits that stand for some JSON data, and tell nothing of it. */
export async function digest(...data: unknown[]): Promise<string> {
  const hash = await crypto.subtle.digest(
    'SHA-256',
    new TextEncoder().encode(JSON.stringify(data)),
  );
  const bytes = new Uint8Array(hash, 0, 16);
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
