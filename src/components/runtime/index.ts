// All that a game does only in a browser. It is downloaded once the first game has mounted, so
// that a page's own bundle holds no more than a server renders and a ref needs.
export { laterEnglish } from '../../looks/labels/laterEnglish.js';
export { Announcements } from './Announcements.js';
export { Attachments } from './Attachments.js';
export { BarButtons } from './BarButtons.js';
export { checkSettings } from './checkSettings.js';
export { LaterCard } from './LaterCard.js';
export { Layers } from './Layers.js';
export { PadButtons } from './PadButtons.js';
