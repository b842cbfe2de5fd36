import { encode } from 'uqr';

/** Scanners need this many empty modules around a code. */
const QUIET_ZONE = 4;

/** A text's QR code: the length of its side, and a path of its dark modules. */
export function qrDrawing(text: string): { side: number; path: string } {
  const { size, data } = encode(text, { ecc: 'M', border: QUIET_ZONE });
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return { side: size, path: squares.join('') };
}
