'use client';
import type { HTMLAttributes, ReactElement } from 'react';
import { attachReplay } from '../../browser/attach.js';
import type { Game, Kinds } from '../../engine/core/game.js';
import type { ReplayLimits } from '../../engine/replay/limits.js';
import type { Opened } from '../../engine/replay/open.js';
import type { ReplaySource } from '../../engine/replay/parse.js';
import { createLabel } from '../../looks/labels/labels.js';
import { endingOf, lineText } from '../../looks/labels/statusText.js';
import { resultOrError } from '../../session/errors.js';
import type { SortedProps } from '../../session/props.js';
import { createReplaySession, sortReplayProps } from '../../session/replaySession.js';
import type { Session } from '../../session/session.js';
import type { Settings } from '../../session/settings.js';
import { useShared } from '../context.js';
import { useGameState } from '../hooks/useGameState.js';
import { useSession } from '../hooks/useSession.js';
import { Board } from '../parts/Board.js';
import { classNames, type PartProps } from '../parts/part.js';
import { Refusal, Root } from '../parts/Root.js';
import { Bar } from '../parts/Bar.js';
import { Transport } from './Transport.js';
import { useOpened } from './useOpened.js';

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
  const { session, settings, label } = useShared<Session>();
  const text = useGameState(
    session.store,
    ({ frame }) => frame.status.outcome && lineText(label, endingOf(frame, settings).headline),
  );
  return (
    <b className="ga-ending" role="status">
      {text}
    </b>
  );
}

interface Given {
  gameId: string;
  props: SortedProps;
}

/** Stands in for a long replay while it opens. */
function Opening({ gameId, props }: Given) {
  const attributes: PartProps = props.attributes;
  // There is no boundary yet, and a site's label may throw.
  const text = resultOrError(() => createLabel(gameId, props.settings)('waiting'));
  return (
    <div {...attributes} className={classNames('ga', attributes.className)} data-game={gameId}>
      <p role="status">{String(text)}</p>
    </div>
  );
}

function Player({ opened, gameId, props }: Given & { opened: Opened<Kinds> | Error }) {
  const session = useSession(opened, props, () => {
    if (opened instanceof Error) throw opened;
    return createReplaySession(opened, props);
  });
  if (session instanceof Error) {
    return <Refusal error={session} gameId={gameId} attributes={props.attributes} />;
  }
  return (
    <Root
      session={session}
      props={props}
      attach={attachReplay}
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

/** Shows a replay of any game, with play, pause, speed, step and a seek bar. A bad one is explained in its box. */
export function Replay<K extends Kinds>(given: ReplayProps<K>): ReactElement {
  const { game, replay, limits = {}, ...rest } = given as unknown as ReplayProps;
  const props = sortReplayProps(game, rest);
  const opened = useOpened({ game, replay, limits });
  if (!opened) return <Opening gameId={game?.id} props={props} />;
  return <Player opened={opened} gameId={game?.id} props={props} />;
}
