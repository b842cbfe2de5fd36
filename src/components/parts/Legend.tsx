'use client';
import { steeringKeys } from '../../session/instructions.js';
import { keysOf } from '../../session/keys.js';
import { useScreen, useShared } from '../context.js';
import { Sign } from './Figure.js';

/** The keys of each person, and how many players there are with the pilots. */
export function usePeople() {
  const { session, settings } = useShared();
  const players = useScreen(({ status }) => status.scores.length);
  return { players, people: keysOf(session.game, settings, players) };
}

/** In a game of several, ties each person's piece to their keys. */
export function Legend() {
  const { settings, label } = useShared();
  const { players, people } = usePeople();
  if (players === 1) return null;
  return (
    <div className="ga-legend">
      {people.map((person) => {
        const { player } = person;
        const icon = settings.art.playerIcons?.[player];
        return (
          <span key={player} className="ga-person" data-player={player}>
            {icon && <Sign icon={icon} />}
            {people.length > 1 ? label('player', { player: player + 1 }) : label('you')}
            {steeringKeys(person).map((key) => (
              <kbd key={key} className="ga-key ga-for-keys">
                {key}
              </kbd>
            ))}
          </span>
        );
      })}
    </div>
  );
}
