import { fill, line, look, oval, ovals, pair, solid, star, symmetric } from './shapes.js';

const saucer = look(
  solid('rival', 'M26,48C26,8 74,8 74,48Z'),
  line('light', 4, 'M38,34Q41,26 49,25'),
  line('wall', 6, pair('M66,72 75,88')),
  solid('enemy', oval(50, 58, 47, 19)),
  fill('light', ovals(24, 58, 5) + oval(50, 63, 6)),
);

/** The small enemies. Each has an outline of its own, so that none depends on colour. */
export const enemyLooks = {
  enemy: saucer,
  scout: look(
    solid('rival', pair('M60,44C66,12 92,6 97,16C100,36 86,54 62,58Z')),
    solid('rival', pair('M62,56C80,54 92,66 88,80C76,84 66,74 60,66Z')),
    line('light', 3, pair('M72,40Q78,26 88,21')),
    solid(
      'bonus',
      'M50,12C68,16 73,42 71,62C69,80 58,90 50,96C42,90 31,80 29,62C27,42 32,16 50,12Z',
    ),
    line('dark', 5, 'M36,29Q50,35 64,29M32,43Q50,50 68,43'),
    fill('dark', pair('M53,69 66,59 64,73 56,76Z')),
  ),
  dart: look(
    fill('bonus', 'M41,28Q42,12 50,1Q58,12 59,28Z'),
    solid('enemy', symmetric('50,26 64,30 92,6 86,46 50,97')),
    line('light', 3, pair('M81,26 78,43 69,56')),
    fill('dark', symmetric('50,38 62,46 50,76')),
    fill('light', symmetric('50,46 55,50 50,62')),
  ),
  gunner: look(
    solid('wall', 'M43,60H57V95H43Z'),
    solid('wall', pair('M72,30 90,18 97,30 97,62 86,80 82,58 72,56Z')),
    solid('magic', symmetric('50,8 68,10 82,32 78,58 62,74 50,74')),
    line('light', 3, 'M38,18H62'),
    solid('light', oval(50, 45, 17)),
    fill('enemy', oval(50, 48, 10)),
    fill('dark', oval(50, 49, 5)),
  ),
  spinner: look(
    solid('bonus', star(8, 48, 28)),
    solid('magic', oval(50, 50, 26)),
    line('light', 5, 'M50,50Q58,48 56,57Q48,66 40,56Q33,42 48,36Q60,33 66,44'),
  ),
  tank: look(
    solid('dark', pair('M76,12 92,12 97,18 97,74 92,80 76,80Z'), 3),
    line('wall', 5, pair('M82,22 92,22M82,34 92,34M82,46 92,46M82,58 92,58M82,70 92,70')),
    solid('wall', 'M45,70H55V97H45Z' + pair('M60,70 69,68 75,90 66,92Z'), 3),
    solid('wall', symmetric('50,5 68,5 80,18 80,62 68,77 50,77'), 3),
    solid('enemy', symmetric('50,16 63,16 71,26 71,56 62,67 50,67'), 3),
    fill('dark', 'M34,38H66V54H34Z'),
    fill('bonus', pair('M53,47 63,41 63,51 53,51Z')),
    line('light', 3, 'M40,25H60'),
  ),
  slot1: saucer,
  slot2: saucer,
  slot3: saucer,
  slot4: saucer,
  slot5: saucer,
  slot6: saucer,
  slot7: saucer,
  slot8: saucer,
};
