'use client';
import { forwardRef } from 'react';
import type { Timer } from '../../looks/figures.js';
import { scoreTexts, statTexts, timerText } from '../../looks/labels/statusText.js';
import type { Session } from '../../session/session.js';
import { useScreen, useShared } from '../context.js';
import { Figure, GHOST, Scores, TROPHY, useWording } from './Figure.js';
import { IconButton } from './IconButton.js';
import { classNames, type PartProps } from './part.js';

const SPEAKER = 'M4 10v4h3l4 4V6l-4 4z';
const CROSS = 'm12 0 5 4m0-4-5 4';
const WAVES = 'm11 0q2 2 0 4m3-7q5 5 0 10';

const TARGET = { path: 'M12 21a9 9 0 1 1 .01 0M12 15a3 3 0 1 1 .01 0' };

function TimerFigure({ timer }: { timer: Timer }) {
  const { label } = useShared<Session>();
  const { tile, seconds, total } = timer;
  return (
    <Figure name="timer" text={timerText(label, timer)} value={seconds ?? ''} icon={tile}>
      {total && <progress className="ga-gauge" max={total} value={seconds} aria-hidden />}
    </Figure>
  );
}

/** The figures in the order of their worth to a player: a narrow bar drops the last. */
function Figures() {
  const { settings, label } = useShared<Session>();
  const { art } = settings;
  const { status, timers, best, goal, toBeat } = useScreen((screen) => ({
    status: screen.demoStatus ?? screen.status,
    timers: screen.timers,
    best: screen.best,
    toBeat: screen.ghost ? screen.ghost.score : undefined,
    goal: art.goal?.(screen.options),
  }));
  const { scores } = status;
  // "3 / 10" reads well only after a bare number. After words, the goal is a figure of its own.
  const { isWorded, shownIcon } = useWording('score', art.icons?.score);
  const isFraction = scores.length === 1 && !!shownIcon && !isWorded;
  const stats = statTexts(label, status).filter(
    ({ name, value }) => !art.summary?.includes(name) && value !== art.neutral?.[name],
  );
  const meters = stats.filter(({ name }) => art.meters?.includes(name));
  const urgent = stats.filter(({ name }) => art.urgent?.includes(name));
  const others = stats.filter((stat) => !meters.includes(stat) && !urgent.includes(stat));
  const toFigure = (stat: (typeof stats)[number]) => (
    <Figure key={stat.name} {...stat} icon={art.icons?.[stat.name]} />
  );
  const repeatsScore = best === Math.max(...scores);
  const bestFigure = best > 0 && (
    <Figure name="best" text={label('best', { best })} value={best} icon={TROPHY} />
  );

  return (
    <>
      <div className="ga-figures" data-crowded={(art.urgent?.length ?? 0) > 1 || undefined}>
        <Scores scores={scores} texts={scoreTexts(label, art, status)} />
        {!!goal && isFraction && (
          <span className="ga-goal" data-value={label('number', { value: goal })} aria-hidden />
        )}
        {urgent.map(toFigure)}
        {toBeat !== undefined && (
          <Figure
            name="toBeat"
            text={label('toBeat', { score: toBeat })}
            value={toBeat}
            icon={GHOST}
          />
        )}
        {timers.map((timer) => (
          <TimerFigure key={timer.tile} timer={timer} />
        ))}
        {!!goal && !isFraction && (
          <Figure
            name="goalFigure"
            text={label('goalFigure', { goal })}
            value={goal}
            icon={TARGET}
          />
        )}
        {!repeatsScore && bestFigure}
        {others.map(toFigure)}
        {repeatsScore && bestFigure}
      </div>
      {!!goal && (
        <progress
          className="ga-gauge"
          data-gauge="goal"
          max={goal}
          value={Math.max(...scores)}
          aria-label={label('goal', { goal })}
        />
      )}
      {meters.map(({ name, value, text }) => (
        <progress
          key={name}
          className="ga-gauge"
          data-gauge="meter"
          max={100}
          value={value}
          aria-label={text}
        />
      ))}
    </>
  );
}

function MuteButton() {
  const { session, label, focus } = useShared<Session>();
  const muted = useScreen(({ muted }) => muted);

  function toggle() {
    session.toggleSound();
    // Space must fire again, not press this button.
    if (session.store.getState().phase === 'playing') focus();
  }

  const path = SPEAKER + (muted ? CROSS : WAVES);
  return <IconButton name={label(muted ? 'unmute' : 'mute')} path={path} onClick={toggle} />;
}

/** The bar of a game or a replay: its figures, any children, and the mute button. */
export const Bar = /* @__PURE__ */ forwardRef<HTMLDivElement, PartProps>(function Bar(
  { className, children, ...attributes },
  ref,
) {
  const { sound } = useShared<Session>().settings;
  return (
    <div {...attributes} ref={ref} className={classNames('ga-score', className)}>
      <Figures />
      <div className="ga-buttons">
        {children}
        {sound && <MuteButton />}
      </div>
    </div>
  );
});
