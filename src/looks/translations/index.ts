// Every translation that the kit ships, named after its language tag: `zhHans` is for zh-Hans.
export { ar } from './ar.js';
export { de } from './de.js';
export { es } from './es.js';
export { fr } from './fr.js';
export { ja } from './ja.js';
export { pt } from './pt.js';
export { zhHans } from './zhHans.js';
export { zhHant } from './zhHant.js';
