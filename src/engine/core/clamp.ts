/** A value, held within bounds: 0 and 1 unless given. */
export const clamp = (value: number, least = 0, most = 1) => Math.max(least, Math.min(value, most));
