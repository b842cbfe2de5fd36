import { COLUMN, fill, line, look, oval, pair, solid, star, symmetric } from './shapes.js';

const WINGS = symmetric('50,30 62,40 84,56 86,38 92,38 96,76 88,78 66,70 68,84 50,78');
const HULL = 'M50,3C60,14 63,34 62,56L59,80H41L38,56C37,34 40,14 50,3Z';
const CANOPY = 'M50,24C56,30 57,40 56,49Q50,53 44,49C43,40 44,30 50,24Z';
const FLAME = 'M42,80H58Q57,92 50,99Q43,92 42,80Z';

/** The plane, and all that it fires. */
export const playerLooks = {
  plane: look(
    fill('bonus', FLAME),
    solid('player', WINGS, 3),
    fill('light', pair('M72,55 79,60 79,69 72,66Z')),
    solid('light', HULL, 3),
    fill('rival', CANOPY),
    line('player', 4, 'M50,61V73'),
  ),
  ghost: look(
    fill('bonus', FLAME),
    { path: WINGS, fill: 'board', stroke: 'player', width: 5 },
    { path: HULL, fill: 'board', stroke: 'player', width: 5 },
    fill('player', CANOPY),
  ),
  bubble: look(
    line('rival', 4, oval(50, 50, 47)),
    line('rival', 2, 'M14,36A39,39 0 0 1 36,14M86,64A39,39 0 0 1 64,86'),
  ),
  bullet: look(
    fill('player', 'M50,0C82,8 78,42 50,100C22,42 18,8 50,0Z'),
    fill('light', 'M50,12C63,18 61,36 50,62C39,36 37,18 50,12Z'),
  ),
  beam: look(
    line('player', 7, pair('M4,0 4,100')),
    line('player', 66, COLUMN),
    line('light', 28, COLUMN),
  ),
  spark: look(fill('bonus', star(7, 30, 13)), fill('light', star(7, 17, 8))),
};
