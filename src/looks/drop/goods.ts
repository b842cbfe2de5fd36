import { mix } from '../colors.js';
import { each, shaded } from '../landscape.js';
import { faint, fill, glow, line, look, oval, star } from '../plane/shapes.js';
import type { Color, Spot } from '../theme.js';

/** The colours of what falls. */
type Palette = Record<'red' | 'orange' | 'yellow' | 'purple' | 'green' | 'stalk', Color>;

// prettier-ignore
const GRAPES: Spot[] = [[50, 83], [38, 66], [62, 66], [26, 46], [74, 46], [38, 32], [62, 32], [50, 49]];
const SEEDS = 'M30 50v4M50 52v4M70 50v4M40 66v4M60 66v4M50 81v4';

const shine = (path: string, width = 6) => faint(0.75, line('light', width, path));

const ball = (color: Color, [x, y]: Spot, size: number) =>
  shaded(color, oval(x, y, size), [x - size / 3, y - size / 3], 1.5 * size);

/** The fruit and the rare star, in some colours. */
export function goodsIn({ red, orange, yellow, purple, green, stalk }: Palette) {
  const leaf = (path: string) => ({ ...shaded(green, path, [60, 5], 40), width: 3 });

  const apple = look(
    shaded(red, 'M50 29C30 15 8 30 11 56C13 78 31 98 50 91C69 98 87 78 89 56C92 30 70 15 50 29Z'),
    line(stalk, 5.5, 'M50 32Q50 17 43 8'),
    leaf('M53 20Q59 1 82 7Q75 27 53 20Z'),
    shine('M22 52Q22 38 33 35'),
  );
  const pear = look(
    shaded(
      mix(yellow, 40, green),
      'M50 17C38 17 36 30 33 41C29 51 18 57 18 72C18 89 33 96 50 96S82 89 82 72C82 57 71 51 67 41C64 30 62 17 50 17Z',
      [40, 58],
      48,
    ),
    line(stalk, 5.5, 'M50 20Q50 9 57 4'),
    leaf('M48 15Q37 0 18 9Q30 25 48 15Z'),
    shine('M28 74Q27 63 36 56'),
  );
  const grapes = look(
    ...GRAPES.map((at) => ball(purple, at, 14)),
    line(stalk, 5.5, 'M50 24Q49 12 42 6'),
    leaf('M52 19Q60 0 82 8Q73 27 52 19Z'),
    shine(
      each(GRAPES, ([x, y]) => `M${x - 5} ${y - 5}h.1`),
      5,
    ),
  );
  const tangerine = look(
    ball(orange, [50, 57], 38),
    line(mix(orange, 25, 'dark'), 3, 'M68 70h.1M75 60h.1M60 80h.1M64 61h.1'),
    leaf('M50 23Q58 3 80 11Q71 31 50 23ZM50 23Q40 8 26 16Q36 30 50 23Z'),
    shine('M23 55Q24 42 34 35'),
  );
  const strawberry = look(
    shaded(red, 'M50 24C28 16 10 30 14 51C18 70 38 96 50 96S82 70 86 51C90 30 72 16 50 24Z'),
    line(mix(yellow, 50, 'light'), 4.5, SEEDS),
    line(stalk, 5.5, 'M50 20V6'),
    leaf('M50 17 30 10 35 21 18 29 38 31 50 42 62 31 82 29 65 21 70 10Z'),
  );

  const rare = look(
    { ...shaded(yellow, star(5, 47, 26)), width: 4.5 },
    faint(0.55, fill('light', star(5, 33, 18))),
    line('dark', 6, 'M41 45v5M59 45v5'),
    line('dark', 3.5, 'M44 59q6 6 12 0'),
  );
  return { item: [apple, pear, grapes, tangerine, strawberry], rare };
}

const IRON = '#353a4d';

export const BOMB = look(
  ball(IRON, [44, 60], 35),
  line(mix('#7a4a24', 45, 'light'), 5, 'M66 28Q72 14 82 17'),
  shaded(IRON, 'M55 27 61 19 77 31 71 39Z'),
  shine('M19 56Q20 43 31 37', 5),
  line('light', 6.5, 'M35 52 55 72M55 52 35 72'),
  faint(0.9, glow('#ff9420', [83, 17], 17)),
  fill('#ffd12e', 'M83 3 86 13 97 12 89 19 95 28 84 23 78 31 78 21 69 15 79 14Z'),
);

/** For themes of few colours, in which a round bomb would pass for a fruit. */
export const PLAIN_BOMB = look(
  line('enemy', 6, star(9, 46, 31)),
  line('text', 8, 'M38 38 62 62M62 38 38 62'),
);

/** What stands behind a thing: rays for a rare good, and for a bomb a red haze, which shows on a dark sky too. */
export const HALOS = {
  item: undefined,
  rare: look(glow('#ffe37a'), faint(0.6, fill('#fff6c9', star(8, 50, 15)))),
  bomb: look(faint(0.8, glow('#ff4d4d'))),
};
