export { memory, type MemoryKinds } from './memory.js';
export { memoryPilot } from './pilot.js';
