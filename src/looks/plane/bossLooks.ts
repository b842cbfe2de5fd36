import { fill, line, look, oval, ovals, pair, solid, symmetric } from './shapes.js';

const EDGE = 1.2;

/** The bosses. They are 8 wide to 5 high, so an oval of 5 by 8 comes out round. */
export const bossLooks = {
  carrier: look(
    fill('bonus', pair('M62,20Q63,6 66,0Q69,6 70,20ZM74,26Q75,14 77.5,8Q80,14 81,26Z')),
    solid('wall', pair('M86,44 93,44 92,90 87,90ZM71,56 77,56 76,84 72,84Z'), EDGE),
    solid('enemy', symmetric('50,18 71,18 88,30 96,16 99,48 94,68 82,62 66,72 50,72'), EDGE),
    fill('dark', pair('M68,32 90,44 89,53 68,48Z')),
    fill('bonus', ovals(72, 41, 1.5, 2.4) + ovals(78.5, 44, 1.5, 2.4) + ovals(85, 47, 1.5, 2.4)),
    line('light', 1.4, pair('M68,25 71,25 86,36')),
    solid('wall', symmetric('50,4 58,8 65,30 65,66 59,96 55,84 50,84'), EDGE),
    line('dark', 1.4, 'M45,16H55M43,24H57'),
    solid('dark', oval(50, 54, 11.5, 18.4), EDGE),
    fill('bonus', oval(50, 54, 8.5, 13.6)),
    fill('light', oval(50, 54, 4.5, 7.2)),
  ),
  kraken: look(
    solid('magic', pair('M70,36C84,48 92,40 90,14C104,36 98,70 68,58Z'), EDGE),
    solid('magic', pair('M68,52C74,78 86,84 94,70C92,102 66,100 59,62Z'), EDGE),
    solid('magic', pair('M60,60C58,78 62,90 68,98C54,98 50,80 51,62Z'), EDGE),
    fill('light', ovals(83, 51, 1.3, 2) + ovals(90, 46, 1.3, 2) + ovals(73, 80, 1.3, 2)),
    fill('light', ovals(94, 37, 1.1, 1.8) + ovals(81, 85, 1.3, 2)),
    solid(
      'magic',
      'M50,2C68,2 77,22 76,42C75,62 64,74 50,74C36,74 25,62 24,42C23,22 32,2 50,2Z',
      EDGE,
    ),
    fill('bonus', oval(50, 13, 3, 4.8) + ovals(60, 17, 2, 3.2) + ovals(67, 26, 1.4, 2.2)),
    solid('light', 'M34,46Q50,18 66,46Q50,78 34,46Z', EDGE),
    fill('enemy', oval(50, 47, 7.5, 12)),
    fill('dark', oval(50, 47, 2.2, 10)),
  ),
  fortress: look(
    solid('enemy', pair('M92,60 98,60 98,92 92,92Z') + 'M46,70H54V98H46Z', EDGE),
    solid('wall', symmetric('50,26 88,26 88,60 70,66 64,82 50,82'), EDGE),
    solid(
      'wall',
      pair('M83,8 87,8 87,16 90,16 90,8 93,8 93,16 96,16 96,8 99,8 99,70 87,70 83,58Z'),
      EDGE,
    ),
    fill('bonus', pair('M88,28 95,28 95,35 88,35ZM88,42 95,42 95,49 88,49Z')),
    line('dark', 1.6, pair('M73,36 79,36M73,44 79,44M73,52 79,52')),
    solid('rival', symmetric('50,2 54,14 60,14 66,4 70,24 69,56 61,74 50,74'), EDGE),
    fill('dark', pair('M52,42 66,26 65,46 54,50Z') + 'M41,57H59L57,69H43Z'),
    fill('bonus', pair('M55,43 64,33 63,43 56,46Z')),
    fill('light', pair('M50.5,57 54,57 52,65ZM54.5,57 58,57 56,65Z')),
  ),
};
