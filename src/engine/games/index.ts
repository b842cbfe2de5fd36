export * from './doodle/index.js';
export * from './plane/index.js';
export * from './snake/index.js';
