// Every theme that the kit ships. The elements know each by name: `neonTheme` is theme="neon".
export { consoleTheme } from './console.js';
export { festiveTheme } from './festive.js';
export { lcdTheme } from './lcd.js';
export { neonTheme } from './neon.js';
export { outlineTheme } from './outline.js';
export { paperTheme } from './paper.js';
export { pixelTheme } from './pixel.js';
