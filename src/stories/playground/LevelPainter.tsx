import { clamp, COMPASS, isDirection, type Point } from 'grid-arcade/engine';
import { useRef, useState, type CSSProperties, type KeyboardEvent, type PointerEvent } from 'react';
import { BRUSHES, brushOf, cellsOf, type Brush } from './level.js';

interface Props {
  level: string;
  /** The cell that keeps the level from being played. */
  faulty?: Point;
  /** The dabs of one drag have the same `stroke`. */
  onDab(cell: Point, brush: Brush, stroke?: object): void;
}

/** The cells after `from` on the straight way to `to`, so that a fast stroke leaves no gaps. */
function between(from: Point, to: Point): Point[] {
  const length = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  return Array.from({ length }, (_, step) => ({
    x: Math.round(from.x + ((to.x - from.x) * (step + 1)) / length),
    y: Math.round(from.y + ((to.y - from.y) * (step + 1)) / length),
  }));
}

/** A snake level to paint on, with a mouse, a finger or the keyboard. */
export function LevelPainter({ level, faulty, onDab }: Props) {
  const rows = cellsOf(level);
  const columns = rows[0]!.length;
  const [brush, setBrush] = useState<Brush>('Wall');
  const [wanted, setCursor] = useState({ x: 0, y: 0 });
  const stroke = useRef<{ last: Point }>(null);
  const onBoard = (x: number, y: number) => ({
    x: clamp(x, 0, columns - 1),
    y: clamp(y, 0, rows.length - 1),
  });
  const cursor = onBoard(wanted.x, wanted.y);
  const dab = (cell: Point, using = brush) => onDab(cell, using);

  function point({ type, buttons, clientX, clientY, currentTarget }: PointerEvent) {
    const begins = type === 'pointerdown';
    if (buttons !== 1) stroke.current = null;
    if (buttons !== 1 || !(begins || stroke.current)) return;
    const { left, top, width } = currentTarget.getBoundingClientRect();
    const toCells = (pixels: number) => Math.floor((pixels * columns) / width);
    const cell = onBoard(toCells(clientX - left), toCells(clientY - top));
    const own = begins ? { last: cell } : stroke.current!;
    const drags = brush !== 'Portal' && brush !== 'Start';
    if (begins) onDab(cell, brush, own);
    else if (drags) for (const each of between(own.last, cell)) onDab(each, brush, own);
    own.last = cell;
    stroke.current = own;
    setCursor(cell);
  }

  function press(event: KeyboardEvent) {
    const way = event.key.replace('Arrow', '').toLowerCase();
    if (isDirection(way)) {
      const next = onBoard(cursor.x + COMPASS[way].x, cursor.y + COMPASS[way].y);
      setCursor(next);
      if (event.shiftKey) dab(next);
    } else if (event.key === ' ' || event.key === 'Enter') dab(cursor);
    else if (event.key === 'Delete' || event.key === 'Backspace') dab(cursor, 'Empty');
    else return;
    // Without this the Storybook would take the key as one of its own shortcuts.
    event.stopPropagation();
    event.preventDefault();
  }

  return (
    <>
      <div className="brushes" role="radiogroup" aria-label="Brush">
        {(Object.keys(BRUSHES) as Brush[]).map((name) => (
          <label key={name}>
            <input
              type="radio"
              name="brush"
              checked={name === brush}
              onChange={() => setBrush(name)}
            />
            <i data-brush={name} /> {name}
          </label>
        ))}
      </div>
      <div
        className="painter"
        style={{ '--shape': columns / rows.length } as CSSProperties}
        role="grid"
        tabIndex={0}
        aria-label="Level"
        aria-describedby="painter-help"
        aria-activedescendant={`cell-${cursor.x}-${cursor.y}`}
        onPointerDown={point}
        onPointerMove={point}
        onKeyDown={press}
      >
        {rows.map((row, y) => (
          <div key={y} role="row">
            {row.map((glyph, x) => (
              <div
                key={x}
                id={`cell-${x}-${y}`}
                role="gridcell"
                aria-label={brushOf(glyph)}
                aria-selected={x === cursor.x && y === cursor.y}
                aria-invalid={(x === faulty?.x && y === faulty.y) || undefined}
                data-brush={brushOf(glyph)}
                data-glyph={/[^.%#*x@o]/.test(glyph) ? glyph : undefined}
              />
            ))}
          </div>
        ))}
      </div>
    </>
  );
}
