'use client';
import type { HTMLAttributes, ReactElement } from 'react';
import { attachReplayControls } from '../../browser/input/replayControls.js';
import type { Game, Kinds } from '../../engine/core/game.js';
import type { ReplayLimits } from '../../engine/replay/limits.js';
import type { ReplaySource } from '../../engine/replay/parse.js';
import { outcomeTexts } from '../../looks/labels/statusText.js';
import { createReplaySession, sortReplayProps } from '../../session/replaySession.js';
import type { Session } from '../../session/session.js';
import type { Settings } from '../../session/settings.js';
import { useScreen, useShared } from '../context.js';
import { useByValue } from '../hooks/useLatest.js';
import { useSession } from '../hooks/useSession.js';
import { Board } from '../parts/Board.js';
import { Refusal, Root } from '../parts/Root.js';
import { Bar } from '../parts/Bar.js';
import { Transport } from './Transport.js';

type Shown =
  'art' | 'theme' | 'renderer' | 'cellSize' | 'view' | 'smooth' | 'sound' | 'labels' | 'onError';

/** The props of `<Replay>`. */
export interface ReplayProps<K extends Kinds = Kinds>
  extends Pick<Settings<K>, Shown>, Omit<HTMLAttributes<HTMLDivElement>, 'onError' | 'children'> {
  /** The game that was played. */
  game: Game<K>;
  /** JSON text, a share code or the data itself. */
  replay: ReplaySource;
  /** How much work the replay may ask for. */
  limits?: Partial<ReplayLimits>;
  /** The speed until the visitor picks another: from 0.1 to 100. */
  speed?: number;
  /** Plays as soon as it is loaded and on screen, unless the visitor has asked for less motion. */
  autoStart?: boolean;
}

/** Shows and speaks how the game ended. */
function Ending() {
  const { label } = useShared<Session>();
  const text = useScreen((screen) => screen.status.outcome && outcomeTexts(label, screen)[0]);
  return (
    <b className="ga-ending" role="status">
      {text}
    </b>
  );
}

/** Shows a replay of any game, with play, pause, speed, step and a seek bar. A bad one is explained in its box. */
export function Replay<K extends Kinds>(given: ReplayProps<K>): ReactElement {
  const { game, replay, limits = {}, ...rest } = given as unknown as ReplayProps;
  const props = sortReplayProps(game, rest);
  const subject = useByValue({ game, replay, limits });
  const session = useSession(subject, props, () =>
    createReplaySession(game, replay, limits, props),
  );
  if (session instanceof Error) {
    return <Refusal error={session} gameId={game?.id} attributes={props.attributes} />;
  }
  return (
    <Root
      session={session}
      props={props}
      attachControls={attachReplayControls}
      role="group"
      texts={(label) => [label('replay'), label('replayHelp')]}
    >
      <Board data-has="bar transport" footer={<Transport />}>
        <Bar />
        <Ending />
      </Board>
    </Root>
  );
}
