import { MatchGame } from '../../components/games/MatchGame.js';
import { match, type MatchKinds } from '../../engine/games/match/match.js';
import { matchPilot } from '../../engine/games/match/pilot.js';
import { defineGameElement } from '../defineGameElement.js';
import { onlyPilot } from '../names.js';
import type { GameElement } from '../types.js';

/** Match three: swap neighbours to make lines, against the clock. */
export type MatchElement = GameElement<MatchKinds>;

declare global {
  interface HTMLElementTagNameMap {
    'arcade-match': MatchElement;
  }
}

defineGameElement(match, MatchGame, onlyPilot(matchPilot));
