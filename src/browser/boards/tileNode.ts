import type { Color, Gradient, Shape } from '../../looks/theme.js';
import { setColors } from '../colorProbe.js';
import { placeAt } from './layout.js';
import { cachePictures, type Picture, type PlacedImage } from './picture.js';
import type { Scene } from './scene.js';

/** In device pixels. */
const OVERLAP = 2;

/** A `div` with a class and a style. */
export function div(className: string, style?: Partial<CSSStyleDeclaration>): HTMLElement {
  const node = document.createElement('div');
  node.className = className;
  Object.assign(node.style, style);
  return node;
}

/** An SVG element with attributes. */
export function svg(tag: string, attributes: Record<string, string | number> = {}): SVGElement {
  const node = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const name in attributes) node.setAttribute(name, `${attributes[name]}`);
  return node;
}

function gradientNode(gradient: Gradient): SVGElement {
  if ('center' in gradient) {
    const [cx, cy] = gradient.center;
    return svg('radialGradient', { cx, cy, r: gradient.radius });
  }
  const [[x1, y1], [x2, y2]] = [gradient.from, gradient.to];
  return svg('linearGradient', { x1, y1, x2, y2 });
}

/** A colour or a gradient as SVG's `fill` or `stroke`. A gradient is defined once, in the scene's `defs`. */
function svgPaint(paint: Color | Gradient | undefined, scene: Scene): string {
  if (typeof paint !== 'object') return paint ? scene.color(paint) : 'none';
  const node = gradientNode(paint);
  // A page may hold several copies of the kit, which could not share a counter.
  node.id = `ga-${Math.random().toString(36).slice(2)}`;
  node.setAttribute('gradientUnits', 'userSpaceOnUse');
  for (const [at, color] of paint.stops) {
    const stop = node.appendChild(svg('stop', { offset: at / 100 }));
    setColors(stop, { 'stop-color': scene.color(color) });
  }
  scene.defs.appendChild(svg('svg')).append(node);
  return `url(#${node.id})`;
}

/** A cross, whose arms begin so far in from a box's top, right, bottom and left. */
function crossOf(insets: string[]): string {
  const [top, left] = [insets[0], insets[3]];
  const [right, bottom] = [insets[1], insets[2]].map((inset) => `calc(100% - ${inset})`);
  return `polygon(${left} -9%,${right} -9%,${right} ${top},109% ${top},109% ${bottom},${right} ${bottom},${right} 109%,${left} 109%,${left} ${bottom},-9% ${bottom},-9% ${top},${left} ${top})`;
}

function boxNode({ fill, outline, gap, margins, radii, line, opacity }: Picture, scene: Scene) {
  const { css } = scene.layout;
  // Linked boxes overlap a little, or a board that the page scales would show hairlines between them.
  const isOpaque = fill && !outline && !opacity && scene.channels(fill)[3] === 1;
  const overlap = gap && isOpaque ? OVERLAP : 0;
  const node = div('ga-box', {
    margin: margins.map((margin) => css(margin || -overlap)).join(' '),
    borderRadius: radii.map(css).join(' '),
  });
  const [top, right, bottom, left] = margins;
  if (gap && !(top && bottom) && !(left && right)) {
    // The inner corner of a bend stays open.
    node.style.clipPath = crossOf(margins.map((margin) => css(margin ? -OVERLAP : gap + overlap)));
  }
  // The fill is `color`, which the stylesheet paints, so that a site's `background` wins over it.
  setColors(node, {
    color: fill ? scene.color(fill) : 'transparent',
    'box-shadow': outline && `inset 0 0 0 ${css(line)} ${scene.color(outline)}`,
  });
  return node;
}

function shapesNode(shapes: readonly Shape[], paintOf: (paint: Shape['fill']) => string) {
  const node = svg('svg', { viewBox: '0 0 100 100', preserveAspectRatio: 'none' });
  for (const { path, fill, stroke, width, opacity } of shapes) {
    const shape = node.appendChild(svg('path', { d: path, 'stroke-width': width! }));
    if (opacity !== undefined) {
      Object.assign(shape.style, { fillOpacity: opacity, strokeOpacity: opacity });
    }
    setColors(shape, { fill: paintOf(fill), stroke: paintOf(stroke) });
  }
  return node;
}

function imageNode({ element, frame, frames, copies }: PlacedImage, { layout: { css } }: Scene) {
  const node = div('ga-image');
  for (const { left, top, width, height } of copies) {
    const strip = node.appendChild(element.cloneNode() as HTMLImageElement);
    placeAt(strip, css, { left: left - frame * width, top, width: frames * width, height });
    strip.style.clipPath = `inset(0 ${css((frames - 1 - frame) * width)} 0 ${css(frame * width)})`;
  }
  return node;
}

function textNode({ text = '', color = 'text', fontSize, height }: Picture, scene: Scene) {
  const { css } = scene.layout;
  const node = div('ga-text', { fontSize: css(fontSize), lineHeight: css(height) });
  setColors(node, { color: scene.color(color) });
  node.append(text);
  return node;
}

/** Gives the element that stands for a face, to be cloned wherever it is needed. */
export function tileTemplates(scene: Scene) {
  const paints = new Map<Shape['fill'], string>();

  function paintOf(paint: Shape['fill']) {
    if (!paints.has(paint)) paints.set(paint, svgPaint(paint, scene));
    return paints.get(paint)!;
  }

  return cachePictures(scene, (picture) => {
    const { tile, fill, outline, shapes, text, placed, opacity } = picture;
    const isBare = !shapes && !text && !placed;
    // A box that fills its cell holds the rest, so that a site's `background` replaces its fill.
    const isBox = isBare || (fill && !picture.gap);
    const node = isBox ? boxNode(picture, scene) : div('');
    node.classList.toggle('ga-tile', !isBare);
    if (!isBox && (fill || outline)) node.append(boxNode(picture, scene));
    if (shapes) node.append(shapesNode(shapes, paintOf));
    if (placed) node.append(imageNode(placed, scene));
    if (text) node.append(textNode(picture, scene));
    if (opacity !== undefined) node.style.opacity = `${opacity}`;
    // Exposes the tile to a site's CSS.
    node.dataset.tile = tile;
    return node;
  });
}

/** A new element from a template. */
export const cloneTile = (template: HTMLElement) => template.cloneNode(true) as HTMLElement;
