'use client';
import { forwardRef, useImperativeHandle } from 'react';
import type { HTMLAttributes, ReactElement, ReactNode, Ref } from 'react';
import { attachGame } from '../../browser/attach.js';
import type { Game, Kinds, StartOptions } from '../../engine/core/game.js';
import type { Label } from '../../looks/labels/labels.js';
import { createGameSession } from '../../session/gameSession.js';
import { instructionsOf } from '../../session/instructions.js';
import { sortProps, type ATTRIBUTES } from '../../session/props.js';
import type { Settings } from '../../session/settings.js';
import { useScreen } from '../context.js';
import { useGame, type GameHandle } from '../hooks/useGame.js';
import { useSession } from '../hooks/useSession.js';
import { Refusal, Root } from './Root.js';
import { FullscreenButton } from './Score.js';
import type { ScreensProps } from './Screens.js';

type DivAttributes = HTMLAttributes<HTMLDivElement>;
type AttributeName = (typeof ATTRIBUTES)[number] | `aria-${string}` | `on${string}`;

/** The props that go to the root element. */
type Attributes = Pick<DivAttributes, Exclude<keyof DivAttributes & AttributeName, keyof Settings>>;

/** The props of `<GameRoot>`: a game, its rules, settings that never restart it, and the usual attributes. */
export type GameRootProps<K extends Kinds = Kinds> = Attributes &
  Settings<K> &
  StartOptions<K> & {
    /** The rules to play by. */
    game: Game<K>;
    /** Replaces the ready, paused, game-over or won screen. */
    screens?: ScreensProps<K>;
    /** The parts, in any layout. */
    children?: ReactNode;
    ref?: Ref<GameHandle<K>>;
  };

/** Gives a site's ref what `useGame` gives a part. */
function Handle({ to }: { to: Ref<GameHandle> }) {
  const handle = useGame();
  useImperativeHandle(to, () => handle, [handle]);
  return null;
}

/** Leaves full screen in a layout that has no bar. */
function WayOut() {
  const isFull = useScreen(({ fullscreen }) => fullscreen);
  return (
    isFull && (
      <div className="ga-exit">
        <FullscreenButton />
      </div>
    )
  );
}

/**
 * The root of a game: it makes the session that owns the game, attaches it to its element, and shares
 * it with the parts inside. With a bad prop it shows the error in its own box.
 */
export const GameRoot = /* @__PURE__ */ forwardRef<GameHandle, Omit<GameRootProps, 'ref'>>(
  function GameRoot({ game, children, ...given }, ref) {
    const props = sortProps(game, given);
    const session = useSession(game, props, () => createGameSession(game, props));
    if (session instanceof Error) {
      return <Refusal error={session} gameId={game?.id} attributes={props.attributes} />;
    }
    const { frame } = session.store.getState();
    const texts = (label: Label): [string, string] => [
      label('title'),
      `${instructionsOf(frame, props.settings, label)} ${label('help')}`,
    ];
    return (
      <Root
        session={session}
        props={props}
        attach={attachGame}
        role="application"
        texts={texts}
        onRetry={session.verbs.reset}
        lasting={
          <>
            <Handle to={ref} />
            <WayOut />
          </>
        }
      >
        {children}
      </Root>
    );
  },
) as <K extends Kinds>(props: GameRootProps<K>) => ReactElement;
