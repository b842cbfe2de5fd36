import { mirrored, pixels } from './pixelArt.js';

const plane = mirrored(`
  ......o
  ......o
  .....oo
  .....or
  ..p..or
  ..p.ooo
  ..ppooo
  p.pPooo
  p.pPoop
  pppPoop
  ppPPWoo
  pP..WW.
  p...bb.
`);

/** A power-up: the left half of an icon of five rows, in a frame. */
function capsule(ink: string, icon: string) {
  const inside = icon.split(' ').map((row) => `#x${row.replaceAll('.', 'x')}`);
  return mirrored(['.####', '#xxxx', ...inside, '#xxxx', '.####'].join(' ').replaceAll('#', ink));
}

/** The shooter's tiles in pixels. */
const planePixels = {
  plane,
  ghost: { ...plane, opacity: 0.55 },
  bubble: mirrored(`
    .....rrr
    ...rr...
    ..r.....
    .r......
    .r......
    r.......
    r.......
    r.......
    r.......
    r.......
    .r......
    .r......
    ..r.....
    ...rr...
    .....rrr
  `),
  bullet: mirrored('..o .po .po .pp ..p ..P'),
  beam: mirrored('Ppoo'),
  spark: mirrored('.... .b.b ..bo .boo ..bo .b.b ....'),
  orb: mirrored('.Eee Eeee eeoo eeoo eeoo Eeee .Eee'),
  bolt: mirrored('...e ..ee .eeo eeoo .eeo ..ee ...e'),
  ray: mirrored('Eeeoo'),
  charge: mirrored('...e .... ..eo e.oo ..eo .... ...e'),
  alert: mirrored('....b ...bb ...bx ..bbx ..bbx .bbbb .bbbx bbbbb'),
  spread: capsule('p', 'o.o o.o .oo ..o ..o'),
  laser: capsule('b', '..o .bo .bo .bo .bo'),
  shield: capsule('r', 'ooo orr orr .or ..o'),
  bomb: capsule('m', '..b .mm mmo mmm .mm'),
  life: capsule('l', 'oo. ooo ooo .oo ..o'),
  enemy: mirrored(`
    b...rr
    b.rrrr
    .rrrrr
    rrooor
    rroxor
    rrooor
    Rrrrrr
    .RRRRR
    .b.b.b
    .b.b.b
    b...b.
  `),
  dart: mirrored(`
    e....b
    ee...b
    eEe.ee
    eEeeee
    .eeeee
    .Eeoxe
    ..eoxe
    ..Eeee
    ...Eee
    ....Ee
    .....e
  `),
  gunner: mirrored(`
    ....mmm
    ..mmmmm
    w.mmmoo
    wmmmooo
    wmmmooe
    wmmmooe
    wMmmmoo
    wMMmmmm
    w.MMMMM
    w...www
    W....ww
    .....ww
    ......W
  `),
  spinner: mirrored(`
    .....b
    .b..bb
    ..bbbb
    ..bmmm
    .bbmmo
    bbbmox
    .bbmmo
    ..bmmm
    ..bbbb
    .b..bb
    .....b
  `),
  tank: mirrored(`
    ...wwwww
    WW.wwwww
    wwwweeee
    WWweeeee
    wwweeeee
    WWwexxxx
    wwwexbbx
    WWwexxxx
    wwweeeee
    WWwEEEEE
    wwwwwwww
    WW.WWWww
    ....w.ww
    ....w.ww
    ......WW
  `),
  carrier: mirrored(`
    ..........www
    ....b....wwww
    ...bb...wwwww
    e..ee..ewwWWW
    eeeeeeeewwwww
    eeoeeoeewwbbb
    eeeeeeeewbboo
    eEEEEEEewbboo
    eE.eeee.wwbbb
    eE.EEEE.Wwwww
    e...ww..WWwww
    e...ww...WWww
    ....ww...W.WW
    ....WW...W...
    .........W...
  `),
  kraken: mirrored(`
    .......mmmmmm
    .....mmmmmmmm
    ....mmommmmmm
    ...mmommmmooo
    ...mmmmmmoooo
    ...mmmmmmooex
    ...mmmmmmooex
    .mmMmmmmmmooo
    mm.MMmmmmmmmm
    m..mMMMMMMMMM
    m.mm.mm.mm.ox
    ..m..m..mm...
    ..m.mm...m...
    .mm.m...mm...
    ....m...m....
  `),
  fortress: mirrored(`
    .w.w.....w.w.
    .www.....wwww
    wwwww..wwwwww
    wbwbwwwwWWWWW
    wwwwwwwwWeeee
    wWWWwbwbWeooo
    wWeWwwwwWeoox
    wWeWwbwbWeooo
    wWWWwwwwWeeee
    wwwwwWWwWWWWW
    WWWWW..Wwwwww
    .ww....WWWWWW
    .ww.....ww.ee
    .WW.....ww.ee
    ........WW...
  `),
};

const dim = (opacity: number, drawing: string) => ({ ...pixels(drawing), opacity });

/** Stars at three depths, and a planet now and then. */
const pixelSpace = [
  {
    layers: [
      { looks: [dim(0.35, 'o'), dim(0.5, 'w')], width: 0.18, count: 90 },
      {
        looks: [
          dim(
            0.3,
            '...wwww... .wwwwwwwW. .wowwwwwW. wwwwWWwwWW wwwwWWwwWW wwwwwwwWWW wWwwwwwWWW .wwwwwWWW. .WWWWWWWW. ...WWWW...',
          ),
          dim(
            0.25,
            '.......... ...mmmm... ..mmmmmM.. ..mmmmmMoo ..mmmooo.. ..ooommM.. oommmmMM.. ...MMMM... .......... ..........',
          ),
        ],
        width: 6,
        count: 1.4,
      },
      { looks: [dim(0.5, '.w. wow .w.')], width: 0.55, count: 9, speed: 5 },
      { looks: [dim(0.3, 'w w o')], width: 0.15, height: 1.2, count: 4, speed: 16 },
    ],
  },
];

/** The shooter in the pixel theme. */
export const pixelPlane = { tiles: planePixels, scenery: pixelSpace };
