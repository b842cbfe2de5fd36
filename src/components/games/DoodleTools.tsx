'use client';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { INKS, type DoodleKinds, type Pen } from '../../engine/games/doodle/state.js';
import { cssColor, looksOf, mainColor } from '../../looks/looks.js';
import { after } from '../../session/lifetime.js';
import { useShared } from '../context.js';
import { useGameState } from '../hooks/useGameState.js';
import { IconButton, UNDO } from '../parts/IconButton.js';

const PEN_DOWN = 'M3 21h18M6 17l1-5 9-9 4 4-9 9z';
const PEN_UP = 'M3 21h1m7.5 0h1m7.5 0h1M9 14l1-4 7-7 3 3-7 7z';
const DROP = 'M12 2.5 6.5 10.5a7 7 0 1 0 11 0z';
const DOT = 'M2 12a10 10 0 1 0 20 0 10 10 0 1 0-20 0';
const ERASER = 'M21 21H8l-5-5L15 4l7 7-10 10M8 11l7 7';
const REDO = 'm16 4 5 5-5 5m5-5H10a6 6 0 0 0 0 12h4';
const BIN = 'M4 7h16M9 7V3h6v4M6 7l1 14h10l1-14';

/** How long all the inks stay in reach after a press of the colour button. */
const TRAY_MS = 4000;

/** Fills the icon within it with the colour that an ink has in the theme. */
function Inked({ ink, children }: { ink: Pen['ink']; children: ReactNode }) {
  const { session, settings } = useShared();
  const element = useRef<HTMLSpanElement>(null);
  const [look = {}] = looksOf(session.game, settings.art, settings.theme, ink, () => false);
  const color = cssColor(mainColor(look) ?? 'text');
  // Set through the CSSOM, which a strict content security policy allows.
  useEffect(() => element.current?.style.setProperty('--_drop', color), [color]);
  return (
    <span ref={element} className="ga-inked">
      {children}
    </span>
  );
}

/** The doodle's row of tools: the pen, its colours, the eraser, undo, redo and clear. */
export function DoodleTools() {
  const { session, label, focus } = useShared();
  const { store } = session;
  const { lifted, ink, erasing, canUndo, canRedo } = useGameState(store, ({ frame }) => {
    const { lifted, ink, erasing, past, future } = frame.state as Pen;
    return { lifted, ink, erasing, canUndo: past.length > 0, canRedo: future.length > 0 };
  });
  /** The presses of the colour button since the tray of inks opened; 0 while it is shut. */
  const [trayPresses, setTrayPresses] = useState(0);
  useEffect(
    () => (trayPresses ? after(TRAY_MS, () => setTrayPresses(0)) : undefined),
    [trayPresses],
  );

  const apply = (tool: DoodleKinds['action']) => () => {
    setTrayPresses((presses) => (tool === 'color' ? presses + 1 : 0));
    // In play, Space must go back to lifting the pen, and not press the button again.
    if (store.getState().phase === 'playing') focus();
    if (session.isToolAtRest(tool)) return session.applyTool(tool);
    session.act(tool, 0);
    store.release(tool);
  };

  /** The rules know only the next ink, so the pen stands still while it goes round to this one. */
  function choose(wanted: Pen['ink']) {
    setTrayPresses(0);
    focus();
    for (let turns = 0; turns <= INKS.length; turns++) {
      const pen = store.getState().frame.state as Pen;
      if (pen.erasing || pen.ink !== wanted) session.applyTool('color');
    }
  }

  return (
    <div className="ga-tools">
      <IconButton
        name={label(lifted ? 'lower' : 'lift')}
        path={lifted ? PEN_UP : PEN_DOWN}
        onClick={apply('pen')}
      />
      <Inked ink={ink}>
        <IconButton
          name={label('ink', { value: INKS.indexOf(ink) + 1, count: INKS.length })}
          path={DROP}
          onClick={apply('color')}
        />
      </Inked>
      <IconButton
        name={label('eraser')}
        path={ERASER}
        isPressed={erasing}
        onClick={apply('eraser')}
      />
      <IconButton name={label('undo')} path={UNDO} isIdle={!canUndo} onClick={apply('undo')} />
      <IconButton name={label('redo')} path={REDO} isIdle={!canRedo} onClick={apply('redo')} />
      <IconButton name={label('clear')} path={BIN} onClick={apply('clear')} />
      {trayPresses > 0 && (
        <div className="ga-tray">
          {INKS.map((each, i) => (
            <Inked key={each} ink={each}>
              <IconButton
                name={label('swatch', { value: i + 1 })}
                path={DOT}
                isPressed={each === ink && !erasing}
                onClick={() => choose(each)}
              />
            </Inked>
          ))}
        </div>
      )}
    </div>
  );
}
