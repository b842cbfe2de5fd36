import type { Look } from '../theme.js';
import { mirrored, pixels } from './pixelArt.js';

const HEAD = `
  .PPPP...
  pPooxpp.
  pPooxppp
  ppppppPp
  ppppppPp
  pPooxppp
  pPooxpp.
  .PPPP...
`;

const SCALES = '........ ........ ..PP.... ..PP.... ....PP.. ....PP.. ........ ........';

const inRival = (drawing: string) => drawing.replaceAll('p', 'r').replaceAll('P', 'R');
const body = (fill: string, scales: string): Look => ({
  fill,
  inset: 12.5,
  joined: true,
  ...pixels(scales),
});

/** The snake's tiles in eight or nine pixels a side. */
export const snakePixels = {
  head: pixels(HEAD),
  body: body('player', SCALES),
  rivalHead: pixels(inRival(HEAD)),
  rivalBody: body('rival', inRival(SCALES)),
  food: pixels(`
    ....ll..
    ...Ll...
    .ffLfff.
    fofffffF
    fofffffF
    ffffffFF
    .ffffFF.
    ..FFFF..
  `),
  bonus: mirrored(`
    ....b
    ...bb
    ...bo
    bbbbb
    .bbxb
    ..bbb
    ..bbb
    .bbB.
    .bB..
  `),
  poison: mirrored(`
    ..mmm
    .mmmm
    mmmmm
    mxxmm
    mxxmm
    mmmmx
    .mmmm
    ..mxm
    ..MxM
  `),
  wall: pixels(`
    wwwWwwww
    wwwWwwww
    wwwWwwww
    WWWWWWWW
    wwwwwwwW
    wwwwwwwW
    wwwwwwwW
    WWWWWWWW
  `),
  portal: mirrored(`
    ..mmm
    .mMMM
    mMxxx
    mMxoo
    mMxox
    mMxoo
    mMxxx
    .mMMM
    ..mmm
  `),
  portal2: mirrored(`
    rrrrr
    rRRRR
    rRxxx
    rRxxo
    rRxoo
    rRxxo
    rRxxx
    rRRRR
    rrrrr
  `),
  portal3: mirrored(`
    ....e
    ...ee
    ..eEx
    .eExx
    eExxo
    .eExx
    ..eEx
    ...ee
    ....e
  `),
};
