import { cases as all } from './tickCases.js';

export { measure, report } from './ticks.js';

/** The still snake beside its floors alone. */
export const cases = all.filter(({ role }) => role === 'kit' || role === 'floor');
