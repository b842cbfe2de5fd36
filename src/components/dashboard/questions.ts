// All that the dashboard changes, each with the question that it asks first.
import type { DrawSettings, PlayerFields } from '../../engine/contest/organiser.js';
import type { Client } from './client.js';
import { countText, nameOf, numberText } from './format.js';

/** An action that waits for the organiser's yes. */
export interface Question {
  title: string;
  /** What will follow from it. */
  text: string;
  /** The word on the button. */
  verb: string;
  isDestructive?: boolean;
  /** A text to ask for, which `act` gets. */
  field?: { label: string; value: string };
  act(client: Client, typed: string): Promise<unknown>;
  /** What is said once it is done. */
  done: string;
}

type Entry = PlayerFields & { entry: string; score: number };

const entryText = (entry: Entry) => `the score of ${numberText(entry.score)} by ${nameOf(entry)}`;

export const hide = (entry: Entry): Question => ({
  title: `Hide ${entryText(entry)}?`,
  text: 'It leaves the leaderboard, and the player’s next best takes its place. You can restore it under “All entries”.',
  verb: 'Hide',
  isDestructive: true,
  act: (client) => client.call('hide', entry.entry),
  done: 'The entry is hidden.',
});

export const restore = (entry: Entry): Question => ({
  title: `Restore ${entryText(entry)}?`,
  text: 'It counts for its leaderboard again.',
  verb: 'Restore',
  act: (client) => client.call('hide', entry.entry, false),
  done: 'The entry is restored.',
});

export const ban = (who: PlayerFields): Question => ({
  title: `Ban ${nameOf(who)}?`,
  text: 'They leave every leaderboard, and can neither play nor be drawn. You can lift the ban later.',
  verb: 'Ban',
  isDestructive: true,
  act: (client) => client.call('ban', who.player),
  done: `${nameOf(who)} is banned.`,
});

export const liftBan = (who: PlayerFields): Question => ({
  title: `Lift the ban on ${nameOf(who)}?`,
  text: 'Their scores return to the leaderboards, and they can play again.',
  verb: 'Lift ban',
  act: (client) => client.call('ban', who.player, false),
  done: 'The ban is lifted.',
});

export const rename = (who: PlayerFields): Question => ({
  title: `Rename ${nameOf(who)}`,
  text: 'Every leaderboard shows the new name, and the player cannot change it.',
  verb: 'Rename',
  field: { label: 'New name', value: who.name ?? '' },
  act: (client, name) => client.call('rename', who.player, name),
  done: 'The player is renamed.',
});

export const erase = (who: PlayerFields): Question => ({
  title: `Erase ${nameOf(who)} for good?`,
  text: 'Their name, address, consents, entries and rewards are deleted, and so is any ban: they can come back as a new player. This cannot be undone.',
  verb: 'Erase',
  isDestructive: true,
  act: (client) => client.call('erase', who.player),
  done: 'The player is erased.',
});

export const release = (held: PlayerFields & { score: number }, reward: string): Question => ({
  title: `Release “${reward}” to ${nameOf(held)}?`,
  text: 'They get a code, which cannot be taken back.',
  verb: 'Release',
  act: (client) => client.call('release', held.player, held.score),
  done: 'The reward is released.',
});

/** `seen` is how many draws the organiser knows of. One whose answer was lost, or a colleague's, must not be doubled. */
export function draw(settings: DrawSettings, period: string, seen: number): Question {
  const { winners = 1, reserves, minScore } = settings;
  const more = reserves ? ` and ${countText(reserves, 'reserve')}` : '';
  const least = minScore === undefined ? 'any score' : `a score of ${numberText(minScore)} or more`;
  return {
    title: `Draw ${countText(winners, 'winner')}${more}?`,
    text: `${period}, with ${least}. The draw is stored for good, and cannot be undone.`,
    verb: 'Draw',
    async act(client) {
      if ((await client.call('draws')).length > seen) {
        throw new Error('A draw has just been made. Cancel, and look at it before you draw again.');
      }
      await client.call('draw', settings);
    },
    done: 'The draw is made.',
  };
}
