import type { SnakeKinds } from '../../engine/games/snake/state.js';
import { fenceOf } from '../../looks/snake/signs.js';
import type { Layer, Stage } from '../boards/layer.js';
import { div, svg } from '../boards/tileNode.js';
import { setColors } from '../colorProbe.js';

/** On cells smaller than this, in CSS pixels, the fence stays as deep as it is here. */
const MIN_DEEP_CELL = 23;
/** On cells smaller than this, its pattern takes several of them. */
const MIN_PATTERN = 12;

/** The frame of the field, just within its rim. */
export function fenceLayer({ scene }: Stage, isLeafy: boolean): Layer<SnakeKinds> {
  const element = div('ga-fence');
  const cell = parseFloat(scene.layout.css(scene.layout.cell));
  const deepen = Math.max(1, MIN_DEEP_CELL / cell);
  const lengthen = Math.ceil(MIN_PATTERN / cell);

  return {
    element,
    isGround: true,
    paint({ options }, last) {
      if (last) return;
      const { columns, rows } = options;
      const picture = element.appendChild(
        svg('svg', { viewBox: `0 0 ${columns} ${rows}`, preserveAspectRatio: 'none' }),
      );
      for (const { color, depth, dashes, isLeaf } of fenceOf(options)) {
        if (isLeaf && !isLeafy) continue;
        const line = picture.appendChild(
          svg('rect', {
            width: columns,
            height: rows,
            'stroke-width': 2 * depth * deepen,
            'stroke-dasharray': dashes?.map((length) => length * lengthen).join() ?? 'none',
            'stroke-linecap': isLeaf ? 'round' : 'butt',
          }),
        );
        setColors(line, { fill: 'none', stroke: scene.color(color) });
      }
    },
  };
}
