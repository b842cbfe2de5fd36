import type { Frame, Sprite } from '../../engine/core/frame.js';
import type { Game } from '../../engine/core/game.js';
import type { Art } from '../../looks/art.js';
import { blend, isBright, readMix, toCss, type Channels } from '../../looks/colors.js';
import { backgroundOf, cssColor, looksOf, mainColor } from '../../looks/looks.js';
import type { Color, Look, Theme } from '../../looks/theme.js';
import { probeColor, readProbe } from '../colorProbe.js';
import { downloadImage } from './images.js';
import type { Layout } from './layout.js';

/** Below this many device pixels a cell, art is only a blur, and a tile is drawn as its colour. */
const MIN_DETAIL = 5;
const FRAME_MS = 150;
/** The size of text from a game's state, unless its look has a `textSize`. */
const TEXT_SIZE = 52;
/** A state may give any number of texts, so a face forgets its own when it has had this many. */
const MAX_TEXTS = 256;

/** How a tile looks in one place at one time. The same face is the same object, so it can be a cache's key. */
export interface Face extends Look {
  tile: string;
  /** Which of the image's frames shows, from 0. */
  frame?: number;
}

/** All that a board needs in order to draw. A change of size, theme or colours makes a new one. */
export interface Scene {
  layout: Layout;
  /** A look's colour, mixed ones too, as a canvas and CSS take it. */
  color(color: Color): string;
  /** The same as numbers. */
  channels(color: Color): Channels;
  /** Whether the board is a dark one. */
  isDark: boolean;
  /** Whether the board's colour lets the page through. */
  isClear: boolean;
  /** Whether the page or the theme's background is to be seen, so that no layer may be opaque. */
  showsThrough: boolean;
  font: string;
  /** The width of bold text in a font of one pixel. */
  textWidth(text: string): number;
  /** An image, once it has loaded. */
  image(url: string): HTMLImageElement | undefined;
  /** An unseen element for what tiles refer to, such as gradients. */
  shelf: Element;
  /** A tile's first face; none for a hidden tile. */
  look(tile: string): Face | undefined;
  /** The face of the tile in a cell, if there is one. */
  cellFace(frame: Frame, x: number, y: number): Face | undefined;
  spriteFace(frame: Frame, sprite: Sprite): Face | undefined;
  /** Whether a cell may look different in two frames though its tile is the same. */
  hasFrames(): boolean;
}

function memoize<Value>(compute: (key: string) => Value) {
  const values = new Map<string, Value>();
  return (key: string) => {
    if (!values.has(key)) values.set(key, compute(key));
    return values.get(key) as Value;
  };
}

/** One of several choices, always the same for one name. This is FNV-1a, with its high bits folded in. */
function choose<Choice>(choices: Choice[], name: string): Choice | undefined {
  let hash = 0x811c9dc5;
  for (let i = 0; i < name.length; i++) hash = Math.imul(hash ^ name.charCodeAt(i), 0x01000193);
  return choices[((hash ^ (hash >>> 15)) >>> 0) % choices.length];
}

/** The frame of an image that shows at a game's tick, so that a replay shows the same. */
function frameAt(faces: Face[] | undefined, { tick, options }: Frame): Face | undefined {
  if (!faces || faces.length === 1) return faces?.[0];
  const ticksEach = Math.max(1, Math.round((faces[0]!.frameMs ?? FRAME_MS) / options.tickMs));
  return faces[Math.floor(tick / ticksEach) % faces.length];
}

const facesWithText = new WeakMap<Face, Map<string, Face>>();

/** A face with text from the game's state in place of its own. */
function withText(face: Face | undefined, text: string | number | undefined): Face | undefined {
  if (!face || text === undefined) return face;
  let faces = facesWithText.get(face);
  if (!faces || faces.size > MAX_TEXTS) {
    faces = new Map();
    facesWithText.set(face, faces);
  }
  const key = `${text}`;
  if (!faces.has(key)) faces.set(key, { textSize: TEXT_SIZE, ...face, text: key });
  return faces.get(key);
}

/** A scene in which only some tiles are drawn. */
export function onlyTiles(scene: Scene, isDrawn: (tile: string) => boolean): Scene {
  const keep = (face: Face | undefined) => (face && isDrawn(face.tile) ? face : undefined);
  return {
    ...scene,
    look: (tile) => keep(scene.look(tile)),
    cellFace: (frame, x, y) => keep(scene.cellFace(frame, x, y)),
    spriteFace: (frame, sprite) => keep(scene.spriteFace(frame, sprite)),
  };
}

/**
 * Makes scenes for one game and theme. `probes` is an empty element within the game's root, from
 * which colours are read. `onChange` says that a colour has changed, or an image or a font has loaded.
 */
export function sceneMaker(
  game: Game,
  art: Art,
  theme: Theme,
  probes: Element,
  onChange: () => void,
) {
  const shelf = probes.appendChild(document.createElement('div'));
  /** The colours that the present scene has read. */
  let read = new Map<Color, Channels>();
  let ruler: CanvasRenderingContext2D | null | undefined;

  const probeOf = memoize((color) => {
    const probe = probeColor(probes, cssColor(color), () => {
      // A change of theme ends many transitions, and the first has redrawn for all.
      if (read.has(color) && `${read.get(color)}` !== `${readProbe(probe)}`) onChange();
    });
    return probe;
  });

  function plainChannels(color: Color): Channels {
    const channels = read.get(color) ?? readProbe(probeOf(color));
    read.set(color, channels);
    return channels;
  }

  function channels(color: Color): Channels {
    const mixed = readMix(color);
    if (mixed) return blend(channels(mixed[0]), mixed[1], channels(mixed[2]));
    // Art cuts details out in the board's colour, and those must show on a transparent one.
    return plainChannels(color === 'board' && !plainChannels(color)[3] ? 'panel' : color);
  }

  const download = memoize((url) => {
    const started = downloadImage(theme, url);
    if (!started.element) void started.done.then(() => started.element && onChange());
    return started;
  });
  const image = (url: string) => download(url).element;

  /** Not every browser tells when a web font has arrived, but a letter in it changes its size. */
  const watchLetter = memoize((letter) => {
    const node = probes.appendChild(document.createElement('b'));
    node.className = 'ga-letter';
    node.dataset.letter = letter;
    const sizeOf = () => `${node.offsetWidth} ${node.offsetHeight}`;
    let size = sizeOf();
    if (!globalThis.ResizeObserver) return;
    new ResizeObserver(() => {
      if (!node.offsetHeight || size === sizeOf()) return;
      size = sizeOf();
      onChange();
    }).observe(node);
  });

  return (layout: Layout): Scene => {
    const font = getComputedStyle(probes).fontFamily;
    const { image: picture, gradient } = backgroundOf(theme);
    let hasFrames = false;
    read = new Map();
    shelf.replaceChildren();
    const isClear = plainChannels('board')[3] < 1;

    /** A tile's looks, each as its frames. */
    const facesOf = memoize((tile) =>
      looksOf(game, art, theme, tile, (url) => !!image(url)).map((look): Face[] => {
        if (!look.image) {
          return [layout.cell < MIN_DETAIL ? { tile, fill: mainColor(look) } : { ...look, tile }];
        }
        const { frames = 1 } = look;
        hasFrames ||= frames > 1;
        return Array.from({ length: frames }, (_, frame) => ({ ...look, tile, frame }));
      }),
    );

    return {
      layout,
      color: memoize((color) => toCss(channels(color))),
      channels,
      isDark: !isBright(channels('board')),
      isClear,
      showsThrough: isClear || !!(picture ?? gradient),
      font,
      textWidth(text) {
        for (const letter of text) watchLetter(letter);
        ruler ??= document.createElement('canvas').getContext('2d');
        if (!ruler) return text.length;
        ruler.font = `700 100px ${font}`;
        return ruler.measureText(text).width / 100;
      },
      image,
      shelf,
      look: (tile) => facesOf(tile)[0]?.[0],
      cellFace(frame, x, y) {
        const tile = frame.grid.get(x, y);
        if (!tile) return undefined;
        const looks = facesOf(tile);
        const faces = looks[1] ? choose(looks, `${x} ${y} ${frame.seed}`) : looks[0];
        return withText(frameAt(faces, frame), frame.grid.text(x, y));
      },
      spriteFace(frame, { tile, id, text }) {
        const looks = facesOf(tile);
        const faces = looks[1] ? choose(looks, `${id} ${frame.seed}`) : looks[0];
        return withText(frameAt(faces, frame), text);
      },
      hasFrames: () => hasFrames,
    };
  };
}
