/** Downloads what draws a QR code. A standalone script has its own way, in `elements/standalone`. */
export const downloadQr = () => import('./qrDrawing.js');
