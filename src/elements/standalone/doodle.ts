import '../tags/doodle.js';

export * from './everyGame.js';
