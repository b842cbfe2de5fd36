'use client';
import { useEffect, useState } from 'react';
import { INKS, type Pen } from '../../engine/games/doodle/state.js';
import { useGameState } from '../hooks/useGameState.js';
import { IconButton, PLAY } from '../parts/IconButton.js';
import { useShared } from '../context.js';
import { cssColor, lookOf, mainColor } from '../../looks/looks.js';
import { useSave } from './useSave.js';

const PEN_DOWN = 'M3 21h18M6 17l1-5 9-9 4 4-9 9z';
const PEN_UP = 'M3 21h1m7.5 0h1m7.5 0h1M9 14l1-4 7-7 3 3-7 7z';
const DROP = 'M12 2.5 6.5 10.5a7 7 0 1 0 11 0z';
const BIN = 'M4 7h16M9 7V3h6v4M6 7l1 14h10l1-14';
const DOWNLOAD = 'M12 3v12m-5-5 5 5 5-5M4 21h16';

/** The buttons that lift the pen, change its colour, clear the board, save it and end a pause. */
export function DoodleTools() {
  const { session, settings, label, focus } = useShared();
  const { art, theme, pilots } = settings;
  const { store } = session;
  const { lifted, ink, paused } = useGameState(store, ({ frame, phase }) => {
    const { lifted, ink } = frame.state as Pen;
    return { lifted, ink, paused: phase === 'paused' };
  });
  const [tools, setTools] = useState<HTMLElement | null>(null);
  const save = useSave(tools);

  const look = lookOf(store.getInitialState().frame.game, art, theme, ink, () => false)!;
  const color = cssColor(mainColor(look) ?? 'text');
  // Set through the CSSOM, which a strict content security policy allows.
  useEffect(() => tools?.style.setProperty('--_drop', color), [tools, color]);

  const isPlaying = () => store.getState().phase === 'playing';

  /** In play, Space must go back to lifting the pen, and not press the button again. */
  const click = (run: () => void) => () => {
    if (isPlaying()) focus();
    run();
  };

  /** While the game stands still, a tool takes effect in a tick of its own, in which the pen waits. */
  const apply = (tool: string) =>
    click(() => {
      const actions = isPlaying() ? [tool] : [tool, 'wait'];
      for (const action of actions) store.press(action);
      if (isPlaying()) session.act(undefined, 0);
      else session.verbs.step();
      for (const action of actions) store.release(action);
    });

  return (
    <>
      <div ref={setTools} className="ga-tools">
        {!pilots[0] && (
          <>
            <IconButton
              name={label(lifted ? 'lower' : 'lift')}
              path={lifted ? PEN_UP : PEN_DOWN}
              onClick={apply('pen')}
            />
            <IconButton
              name={label('ink', { value: INKS.indexOf(ink) + 1, count: INKS.length })}
              path={DROP}
              onClick={apply('color')}
            />
            <IconButton name={label('clear')} path={BIN} onClick={apply('clear')} />
          </>
        )}
        <IconButton name={label('save')} path={DOWNLOAD} onClick={click(save)} />
      </div>
      {paused && <IconButton name={label('resume')} path={PLAY} onClick={session.verbs.resume} />}
    </>
  );
}
