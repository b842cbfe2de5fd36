import type { Channels } from '../looks/colors.js';
import { penOf } from './pen.js';

/**
 * Sets colours so that nothing recolours them. Dark Reader overrides an element's own style with
 * important rules, and would turn ink light or paper dark without knowing what lies on a canvas.
 */
export function setColors(
  { style }: ElementCSSInlineStyle,
  colors: Record<string, string | undefined>,
): void {
  for (const [name, color] of Object.entries(colors)) {
    if (color) style.setProperty(name, color, 'important');
  }
}

/**
 * Resolves a CSS colour where `parent` stands, and calls back when it changes for any reason. No
 * event reports that, so the probe has a 1 ms colour transition, and listens for its end.
 */
export function probeColor(parent: Element, color: string, onChange: () => void) {
  const probe = parent.appendChild(parent.ownerDocument.createElement('i'));
  probe.className = 'ga-probe';
  setColors(probe, { color });
  probe.ontransitionend = () => probe.isConnected && onChange();
  return probe;
}

/** A colour in a notation such as `oklch()`, which stays as it is when computed, is painted and read back. */
function paintAndRead(color: string): Channels {
  const pen = penOf(document.createElement('canvas'), { willReadFrequently: true });
  if (!pen) return [0, 0, 0, 1];
  pen.fillStyle = color;
  pen.fillRect(0, 0, 1, 1);
  const [red = 0, green = 0, blue = 0, alpha = 0] = pen.getImageData(0, 0, 1, 1).data;
  return [red, green, blue, alpha / 255];
}

/** The colour that a probe has now. */
export function readProbe(probe: Element): Channels {
  const { color } = getComputedStyle(probe);
  if (/^(ok|color|lab|lch)/.test(color)) return paintAndRead(color);
  const [red = 0, green = 0, blue = 0, alpha = 1] = color.match(/[\d.]+/g)?.map(Number) ?? [];
  return [red, green, blue, alpha];
}
