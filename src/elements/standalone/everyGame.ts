// What a standalone script exports joins `window.GridArcade`. Each has these, and its game's own.
export { toShareCode } from '../../engine/replay/shareCode.js';
export * from '../../looks/themes/index.js';
export { addTranslations } from '../languages.js';
