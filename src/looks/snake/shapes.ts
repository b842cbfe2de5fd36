/** A circle as an SVG path. It runs clockwise, as the outlines do that it is joined to, so that it cuts no hole. */
export const circle = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 1 ${2 * r} 0 ${r} ${r} 0 1 1-${2 * r} 0z`;

export const STAR = 'm50 8 13 27 29 4-21 21 5 30-26-15-26 15 5-30L8 39l29-4z';

/** What anything that stands on the field casts on it. */
export const SHADOW = '#00142e2b';
