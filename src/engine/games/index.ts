export * from './doodle/index.js';
export * from './drop/index.js';
export * from './flyer/index.js';
export * from './match/index.js';
export * from './memory/index.js';
export * from './merge/index.js';
export * from './plane/index.js';
export * from './snake/index.js';
