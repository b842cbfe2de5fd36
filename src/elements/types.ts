import type { GameHandle } from '../components/hooks/useGame.js';
import type { Kinds, StartOptions } from '../engine/core/game.js';
import type { SCREENS } from '../session/props.js';
import type { Settings } from '../session/settings.js';

type Callback = Extract<keyof Settings, `on${string}`>;
type EventName<Name> = Name extends `on${infer Rest}` ? Lowercase<Rest> : never;

/** The props that also take a name, as their attributes do. */
type Named = 'theme' | 'attract' | 'pilots';

/** A game's events, one for each callback. An event's `detail` is the callback's argument. */
export type GameElementEvents<K extends Kinds = Kinds> = {
  [Name in Callback as EventName<Name>]: CustomEvent<Parameters<Required<Settings<K>>[Name]>[0]>;
};

/** A game's props, as the properties of its element. */
export type GameElementProps<K extends Kinds = Kinds> = StartOptions<K> &
  Omit<Settings<K>, 'art' | 'resume' | Named> & {
    [Name in keyof Pick<Settings<K>, Named>]: Settings<K>[Name] | string;
  } & {
    /** Text in place of a screen, or `null` for none. A child with that `slot` comes first. */
    screens?: { [Name in (typeof SCREENS)[number]]?: string | null };
  };

type Listener<K extends Kinds, Type extends keyof GameElementEvents> = (
  event: GameElementEvents<K>[Type],
) => void;

interface Members<K extends Kinds> extends Omit<GameHandle<K>, 'resume' | 'focus'> {
  /** Called, it goes on with a paused game. Given a saved game, it continues that. */
  get resume(): () => void;
  set resume(saved: Settings['resume']);
  addEventListener<Type extends keyof GameElementEvents>(
    type: Type,
    listener: Listener<K, Type>,
    options?: boolean | AddEventListenerOptions,
  ): void;
  removeEventListener<Type extends keyof GameElementEvents>(
    type: Type,
    listener: Listener<K, Type>,
    options?: boolean | EventListenerOptions,
  ): void;
}

/** The element of a game: it has each prop as a property, the ref's verbs, and events. */
export type GameElement<K extends Kinds = Kinds> = Members<K> & GameElementProps<K> & HTMLElement;
