import { cssColor } from '../../looks/looks.js';
import { cachePictures, type Picture, type Scene } from './picture.js';

/** A `div` with a class and a style. */
export function div(className: string, style?: Partial<CSSStyleDeclaration>): HTMLElement {
  const node = document.createElement('div');
  node.className = className;
  Object.assign(node.style, style);
  return node;
}

function svg(tag: string, attributes: Record<string, string | number>) {
  const node = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const name in attributes) node.setAttribute(name, `${attributes[name]}`);
  return node;
}

function boxNode(
  { fill, outline, width, height, gap, margins, radii, line }: Picture,
  { layout: { css } }: Scene,
) {
  const [top, right, bottom, left] = margins as [number, number, number, number];
  const bends = gap && !(top && bottom) && !(left && right);
  // The fill is `color`, which the stylesheet paints, so that a site's `background` wins over it.
  return div(bends ? 'ga-box ga-bend' : 'ga-box', {
    color: cssColor(fill ?? '#0000'),
    margin: margins.map(css).join(' '),
    borderRadius: radii.map(css).join(' '),
    ...(outline && { boxShadow: `inset 0 0 0 ${css(line)} ${cssColor(outline)}` }),
    ...(bends && {
      backgroundSize: `100% ${css(height - 2 * gap)},${css(width - 2 * gap)} 100%`,
      backgroundPosition: `0 ${css(gap - top)},${css(gap - left)} 0`,
    }),
  });
}

function pictureNode(picture: Picture, scene: Scene): HTMLElement {
  const { fill, outline, shapes, text, color = 'text', image, height } = picture;
  const { css } = scene.layout;
  const box = boxNode(picture, scene);
  if (!shapes && !text && !image) return box;
  const node = div('ga-tile');
  if (fill || outline) node.append(box);
  if (shapes) {
    const art = node.appendChild(
      svg('svg', { viewBox: '0 0 100 100', preserveAspectRatio: 'none' }),
    );
    for (const { path, fill = '#0000', stroke, width } of shapes) {
      const { style } = art.appendChild(svg('path', { d: path, 'stroke-width': width! }));
      style.fill = cssColor(fill);
      style.stroke = stroke ? cssColor(stroke) : 'none';
    }
  }
  if (text) {
    const fontSize = css(picture.fontSize);
    node
      .appendChild(div('ga-text', { fontSize, lineHeight: css(height), color: cssColor(color) }))
      .append(text);
  }
  if (image) node.append(scene.image(image).cloneNode());
  return node;
}

/** Gives the element that stands for a tile, to be cloned wherever it is needed. */
export const tileTemplates = (scene: Scene) =>
  cachePictures(scene, (picture) => pictureNode(picture, scene));

/** A new element for a tile. `data-tile` exposes it to a site's CSS. */
export function cloneTile(template: HTMLElement, tile: string): HTMLElement {
  const node = template.cloneNode(true) as HTMLElement;
  node.dataset.tile = tile;
  return node;
}
