import { decimal, integer } from '../../engine/core/options.js';
import { refuse } from '../../engine/core/refuse.js';
import { checkGroup, checkLocalText, checkString, listOf, MOST } from '../checks.js';
import { ofKind, optional, setting } from '../checks.js';
import type { Reward } from '../settings.js';
import { readCodes } from './codeFile.js';

function checkChance(value: unknown, name: string): number {
  const isChance = typeof value === 'number' && value > 0 && value <= 1;
  return isChance
    ? value
    : refuse(name, value, 'above 0 and at most 1, such as 0.2 for one in five');
}

const checkScore = decimal(0, -MOST, MOST).check;

const checkCodes = (value: unknown, name: string) =>
  readCodes(listOf(checkString).check(value, name), name);

function checkReward(value: unknown, name: string): Reward {
  const declared = {
    score: setting(NaN, checkScore),
    label: optional(checkLocalText),
    codes: optional(checkCodes),
    code: ofKind<Reward['code']>('a function', undefined),
    perDay: optional(integer(1, 1, 2 ** 31 - 1).check),
    chance: optional(checkChance),
  };
  const reward = checkGroup(declared, value, name);
  checkScore((value as Reward).score, `${name}.score`);
  if (!reward.codes === !reward.code) throw new Error(`${name} must have either codes or code.`);
  return reward;
}

/** The setting `rewards`, from the lowest score. */
export function checkRewards(value: unknown, name: string): Reward[] {
  const rewards = listOf(checkReward).check(value, name);
  if (new Set(rewards.map(({ score }) => score)).size < rewards.length) {
    throw new Error(`${name} must each have a score of their own.`);
  }
  return rewards.sort((a, b) => a.score - b.score);
}
