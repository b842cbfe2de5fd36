import { windowOf } from '../listen.js';
import { penOf } from '../pen.js';

/** The stylesheet gives a watched letter this size too. */
const SIZE = 100;

const sizeOf = ({ offsetWidth, offsetHeight }: HTMLElement) => `${offsetWidth} ${offsetHeight}`;

/**
 * Measures bold text, for a font of one pixel, and calls back when a letter that it has measured
 * comes in another font. WebKit has no event for a web font's arrival, so each letter stands unseen
 * in `probes`, where its size is watched.
 */
export function textRuler(probes: Element, onChange: () => void) {
  const { ResizeObserver } = windowOf(probes);
  const letters = new Map<string, { node: HTMLElement; size: string }>();
  let observer: ResizeObserver | undefined;
  let pen: CanvasRenderingContext2D | null | undefined;

  function compare() {
    if (!probes.isConnected) return observer?.disconnect();
    const changed = [...letters.values()].filter(({ node, size }) => size !== sizeOf(node));
    for (const letter of changed) letter.size = sizeOf(letter.node);
    if (changed.length) onChange();
  }

  function watch(letter: string) {
    const node = probes.appendChild(document.createElement('b'));
    node.className = 'ga-letter';
    node.dataset.letter = letter;
    letters.set(letter, { node, size: sizeOf(node) });
    observer ??= ResizeObserver && new ResizeObserver(compare);
    observer?.observe(node);
  }

  return (text: string, font: string): number => {
    for (const letter of text) if (!letters.has(letter)) watch(letter);
    pen ??= penOf(document.createElement('canvas'));
    if (!pen) return text.length;
    pen.font = `700 ${SIZE}px ${font}`;
    return pen.measureText(text).width / SIZE;
  };
}
