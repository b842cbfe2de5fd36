import type { Game } from '../../engine/core/game.js';
import type { Art } from '../../looks/art.js';
import { blend, isBright, readHex, readMix, toCss, type Channels } from '../../looks/colors.js';
import { backgroundOf, cssColor, looksOf, mainColor } from '../../looks/looks.js';
import { COLOR_NAMES } from '../../looks/palettes.js';
import type { Color, Look, Theme } from '../../looks/theme.js';
import { probeColor, readProbe } from '../colorProbe.js';
import { createFaces, type Face, type Faces } from './faces.js';
import { downloadImage } from './images.js';
import type { Layout } from './layout.js';
import { memoize } from './memoize.js';
import { textRuler } from './textRuler.js';

/** Below this many device pixels a cell, art is only a blur, and a tile is drawn as its colour. */
const MIN_DETAIL = 5;

/** All that a board needs in order to draw. A change of size, theme or colours makes a new one. */
export interface Scene extends Faces {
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
  defs: Element;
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
  const defs = probes.appendChild(document.createElement('div'));
  const measureText = textRuler(probes, onChange);
  const background = backgroundOf(theme);
  /** The colours that the present scene has read. */
  const read = new Map<Color, Channels>();

  const probeOf = memoize((color) => {
    const probe = probeColor(probes, cssColor(color), () => {
      // A new theme fires this for many probes. The first one redraws, after which the rest are unchanged.
      if (read.has(color) && `${read.get(color)}` !== `${readProbe(probe)}`) onChange();
    });
    return probe;
  });

  // All probes are added before any is read. Adding one after a read would force another layout.
  for (const color of [...COLOR_NAMES, 'transparent']) probeOf(color);

  function plainChannels(color: Color): Channels {
    const channels = read.get(color) ?? readHex(color) ?? readProbe(probeOf(color));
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

  return (layout: Layout): Scene => {
    read.clear();
    defs.replaceChildren();
    const font = getComputedStyle(probes).fontFamily;
    const isClear = plainChannels('board')[3] < 1;
    const toSize = (look: Look): Look =>
      layout.cell < MIN_DETAIL && !look.image ? { fill: mainColor(look) } : look;

    return {
      ...createFaces((tile) => looksOf(game, art, theme, tile, (url) => !!image(url)).map(toSize)),
      layout,
      color: memoize((color) => toCss(channels(color))),
      channels,
      isDark: !isBright(channels('board')),
      isClear,
      showsThrough: isClear || !!(background.image ?? background.gradient),
      font,
      textWidth: (text) => measureText(text, font),
      image,
      defs,
    };
  };
}
