/**
 * Resolves a CSS colour where `parent` stands, and calls back when it changes for any reason. No
 * event reports that, so the probe has a 1 ms colour transition, and listens for its end.
 */
export function probeColor(parent: Element, color: string, onChange: () => void) {
  const probe = parent.appendChild(parent.ownerDocument.createElement('i'));
  probe.className = 'ga-probe';
  probe.style.color = color;
  probe.ontransitionend = () => probe.isConnected && onChange();
  return probe;
}

/** Whether a probe's colour is a light one. It must be in sRGB, as `inSrgb` gives it. */
export function isLight(probe: Element): boolean {
  const [red = 0, green = 0, blue = 0] = getComputedStyle(probe).color.match(/[\d.]+/g) ?? [];
  return +red + 2 * +green + +blue > 2;
}

/** Makes a colour in any notation compute to channels from 0 to 1. */
export const inSrgb = (color: string) => `color-mix(in srgb,${color},${color})`;
