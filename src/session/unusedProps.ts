import { COMPASS } from '../engine/core/directions.js';
import type { Frame } from '../engine/core/frame.js';
import { contestEnglish } from '../looks/labels/contestEnglish.js';
import { english } from '../looks/labels/english.js';
import { isLabelText, type Labels } from '../looks/labels/labels.js';
import { raceEnglish } from '../looks/labels/raceEnglish.js';
import { replayEnglish } from '../looks/labels/replayEnglish.js';
import { signUpEnglish } from '../looks/labels/signUpEnglish.js';
import { hint } from './hint.js';
import { isCallback, SETTINGS, type SortedProps } from './props.js';

/** The names of the strings in a site's labels that this game may read. */
function labelNames(labels: Labels, gameId: string): string[] {
  return Object.entries(labels).flatMap(([name, text]) => {
    if (isLabelText(text)) return name === 'lang' || name === 'dir' ? [] : name;
    return text && name === gameId ? labelNames(text, gameId) : [];
  });
}

/** Names the props that are harmless but do nothing, which is mostly a mistake. For development only. */
export function hintAtUnusedProps(
  { game, status }: Frame,
  { settings, unknownCallbacks, attributes }: SortedProps,
): void {
  const callbacks = Object.keys(SETTINGS).filter(isCallback);
  for (const name in unknownCallbacks) {
    hint(`${name} is never called. The callbacks are ${callbacks.join(', ')}.`);
  }

  const { art, labels = {}, autoSave, storageKey } = settings;
  const tables = [english, replayEnglish, contestEnglish, raceEnglish, signUpEnglish];
  const sources = [...tables, COMPASS, art.labels, game.actions, game.tiles, status.stats];
  for (const name of labelNames(labels, game.id)) {
    if (sources.some((source) => source && name in source)) continue;
    hint(`labels.${name} is not a label of ${game.id}, and is never shown.`);
  }

  if (
    typeof attributes.lang === 'string' &&
    !/^(en\b|$)/i.test(attributes.lang) &&
    !settings.labels
  ) {
    hint(`lang="${attributes.lang}" translates nothing. Give the game a translation as labels.`);
  }
  if (autoSave && !storageKey) hint('autoSave saves nothing without a storageKey.');
  if (settings.playerName && !settings.contest) hint('playerName does nothing without a contest.');
}
