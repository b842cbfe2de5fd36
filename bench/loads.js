/** What the shooter's floor moves, as many and as large as the kit's own at 420 × 640. */
export const LIGHT = { craft: 20, craftSide: 34, bullets: 10, bulletSide: 18 };
export const HEAVY = { craft: 65, craftSide: 40, bullets: 235, bulletSide: 18 };
