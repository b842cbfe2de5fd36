import { useState } from 'react';
import { Choice } from './Choice.js';
import { levelOf, LEVELS, rulesOf, defaultsIn, type Design } from './design.js';
import { isTooLarge, MAX_CELLS_A_SIDE, openPortal, paint, tidy, type Fault } from './level.js';
import { LevelPainter } from './LevelPainter.js';
import type { Change } from './useDesign.js';

const HELP =
  'Drag to paint. Or move with the arrow keys: Space paints, Shift draws, Delete clears.';
const TOO_LARGE = `The playground takes levels of up to ${MAX_CELLS_A_SIDE} cells a side.`;

interface Props {
  design: Design;
  change: Change;
  fault?: Fault;
}

/** A snake level: chosen from the built-in ones, painted, typed or pasted. */
export function LevelForm({ design, change, fault }: Props) {
  const [refusedIn, setRefusedIn] = useState<Design>();
  const level = levelOf(design);
  const players = Number(rulesOf(design).players ?? defaultsIn(design).players);

  function edit(next: (level: string) => string | undefined, gesture?: unknown) {
    change((old) => {
      const name = old.level ?? 'paint your own';
      const text = next(levelOf(old) ?? '');
      return {
        level: name,
        painted: { ...old.painted, [name]: text === LEVELS[name] ? undefined : text },
      };
    }, gesture);
  }

  function type(text: string) {
    if (isTooLarge(text)) setRefusedIn(design);
    else edit(() => text, 'typing');
  }

  const isRefused = refusedIn === design;
  const awaitsPortal = level && openPortal(level) && fault?.message.includes('partner');
  const problem = awaitsPortal ? 'Now paint the other end of the portal.' : fault?.message;
  return (
    <>
      <div className="fields">
        <Choice
          label="Level"
          value={design.level}
          choices={[undefined, ...Object.keys(LEVELS)]}
          unset="none"
          onChange={(name) => change(() => ({ level: name }))}
        />
        {design.level && design.painted[design.level] !== undefined && (
          <button type="button" onClick={() => edit(() => undefined)}>
            Reset level
          </button>
        )}
      </div>
      {level && (
        <>
          <LevelPainter
            level={level}
            faulty={fault?.cell}
            onDab={(cell, brush, stroke) =>
              edit((text) => paint(text, cell, brush, players), stroke)
            }
          />
          <p id="painter-help" role="status" className={problem ? 'problem' : 'note'}>
            {problem ?? HELP}
          </p>
        </>
      )}
      <details>
        <summary>Paste or type a level</summary>
        <textarea
          aria-label="Level as text"
          rows={8}
          wrap="off"
          spellCheck={false}
          autoCapitalize="off"
          placeholder={'########\n#oo@..*#\n########'}
          value={design.painted[design.level ?? ''] ?? tidy(level ?? '')}
          onChange={({ target }) => type(target.value)}
        />
        <p role="status" className={isRefused ? 'problem' : 'note'}>
          {isRefused
            ? TOO_LARGE
            : '# wall, @ head, o body, * food, x poison, two equal digits a portal.'}
        </p>
      </details>
    </>
  );
}
