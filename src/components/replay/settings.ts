import type { HTMLAttributes } from 'react';
import type { Game, Kinds } from '../../engine/core/game.js';
import type { ReplayLimits } from '../../engine/replay/limits.js';
import type { ReplaySource } from '../../engine/replay/parse.js';
import type { Settings } from '../session/settings.js';

type Shown = 'art' | 'theme' | 'renderer' | 'cellSize' | 'smooth' | 'sound' | 'labels' | 'onError';

/** How a replay is shown. */
export interface ReplaySettings<K extends Kinds = Kinds> extends Pick<Settings<K>, Shown> {
  /** The speed until the visitor picks another: from 0.1 to 100. */
  speed?: number;
  /** Plays as soon as it is loaded and on screen, unless the visitor has asked for less motion. */
  autoStart?: boolean;
}

/** The usual attributes of the root element. */
export type RootAttributes = Omit<HTMLAttributes<HTMLDivElement>, 'onError' | 'children'>;

/** The props of `<Replay>`. */
export interface ReplayProps<K extends Kinds = Kinds> extends ReplaySettings<K>, RootAttributes {
  /** The game that was played. */
  game: Game<K>;
  /** JSON text, a share code or the data itself. */
  replay: ReplaySource;
  /** How much work the replay may ask for. */
  limits?: Partial<ReplayLimits>;
}
