import type { Frame } from '../../engine/core/frame.js';
import type { Sprite } from '../../engine/core/sprite.js';
import type { Look } from '../../looks/theme.js';
import { memoize } from './memoize.js';

const FRAME_MS = 150;
/** The size of text from a game's state, unless its look has a `textSize`. */
const TEXT_SIZE = 52;
/** A game may write any number of texts on a tile, so their cache is emptied when it holds this many. */
const MAX_TEXTS = 256;

/** How a tile looks in one place at one time. The same face is the same object, so it can be a cache's key. */
export interface Face extends Look {
  tile: string;
  /** Which of the image's frames shows, from 0. */
  frame?: number;
}

/** Finds the face to draw. A hidden tile has none. */
export interface Faces {
  /** A tile's first face. */
  look(tile: string): Face | undefined;
  cellFace(frame: Frame, x: number, y: number): Face | undefined;
  spriteFace(frame: Frame, sprite: Sprite): Face | undefined;
}

/** One of several choices, always the same for one name. This is FNV-1a, with its high bits folded in. */
function choose<Choice>(choices: Choice[], name: string): Choice | undefined {
  let hash = 0x811c9dc5;
  for (let i = 0; i < name.length; i++) hash = Math.imul(hash ^ name.charCodeAt(i), 0x01000193);
  return choices[((hash ^ (hash >>> 15)) >>> 0) % choices.length];
}

/** A look as one face for each frame of its image. */
const framesOf = (tile: string, look: Look): Face[] =>
  Array.from({ length: look.frames ?? 1 }, (_, frame) => ({ ...look, tile, frame }));

/** The frame of an image that shows at a game's tick, so that a replay shows the same. */
function frameAt(faces: Face[] | undefined, { tick, options }: Frame): Face | undefined {
  if (!faces || faces.length === 1) return faces?.[0];
  const ticksEach = Math.max(1, Math.round((faces[0]!.frameMs ?? FRAME_MS) / options.tickMs));
  return faces[Math.floor(tick / ticksEach) % faces.length];
}

/** The faces of tiles that have these looks. Of several, the seed chooses one by the cell, or by the sprite's id. */
export function createFaces(looksOf: (tile: string) => Look[]): Faces {
  const facesOf = memoize((tile) => looksOf(tile).map((look) => framesOf(tile, look)));
  const written = new Map<Face, Map<string | number, Face>>();

  /** A face with text from the game's state in place of its own. */
  function withText(face: Face | undefined, text: string | number | undefined) {
    if (!face || text === undefined) return face;
    let faces = written.get(face);
    if (!faces || faces.size > MAX_TEXTS) {
      faces = new Map();
      written.set(face, faces);
    }
    if (!faces.has(text)) faces.set(text, { textSize: TEXT_SIZE, ...face, text: `${text}` });
    return faces.get(text);
  }

  return {
    look: (tile) => facesOf(tile)[0]?.[0],
    cellFace(frame, x, y) {
      const tile = frame.grid.get(x, y);
      if (!tile) return undefined;
      const looks = facesOf(tile);
      const faces = looks.length > 1 ? choose(looks, `${x} ${y} ${frame.seed}`) : looks[0];
      return withText(frameAt(faces, frame), frame.grid.text(x, y));
    },
    spriteFace(frame, { tile, id, variant, text }) {
      const looks = facesOf(tile);
      const isChosen = variant === undefined && looks.length > 1;
      const faces = isChosen
        ? choose(looks, `${id} ${frame.seed}`)
        : looks[(variant ?? 0) % looks.length];
      return withText(frameAt(faces, frame), text);
    },
  };
}
