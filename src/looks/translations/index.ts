// Every translation that the kit ships, named after its language tag: `zhHans` is for zh-Hans.
export { zhHans } from './zhHans.js';
export { zhHant } from './zhHant.js';
