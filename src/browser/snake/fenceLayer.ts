import type { SnakeKinds } from '../../engine/games/snake/state.js';
import { fences } from '../../looks/snake/signs.js';
import type { Layer, Stage } from '../boards/layer.js';
import { div, svg } from '../boards/tileNode.js';
import { setColors } from '../colorProbe.js';

/** On cells smaller than this, in CSS pixels, the fence keeps the size that it has here. */
const MIN_UNIT = 14;

/** The frame of the field, just within its rim: a hedge where the edges kill, and open gates where they wrap. */
export function fenceLayer({ scene }: Stage, isLeafy: boolean): Layer<SnakeKinds> {
  const element = div('ga-fence');
  const unit = Math.max(1, MIN_UNIT / parseFloat(scene.layout.css(scene.layout.cell)));

  return {
    element,
    isGround: true,
    paint({ options: { columns, rows, edges } }, last) {
      if (last) return;
      const [width, height] = [columns / unit, rows / unit];
      const picture = element.appendChild(
        svg('svg', { viewBox: `0 0 ${width} ${height}`, preserveAspectRatio: 'none' }),
      );
      for (const { color, depth, dashes, isLeaf } of fences[edges]) {
        if (isLeaf && !isLeafy) continue;
        const line = picture.appendChild(
          svg('rect', {
            width,
            height,
            'stroke-width': 2 * depth,
            'stroke-dasharray': dashes ?? 'none',
            'stroke-linecap': isLeaf ? 'round' : 'butt',
          }),
        );
        setColors(line, { fill: 'none', stroke: scene.color(color) });
      }
    },
  };
}
