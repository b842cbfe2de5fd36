import { DIRECTIONS } from '../../../core/directions.js';
import type { Pilot } from '../../../core/frame.js';
import { checkFields, oneOf } from '../../../core/options.js';
import { refuse } from '../../../core/refuse.js';
import type { SnakeKinds } from '../state.js';
import { drive } from './drive.js';
import { crash, isSpent } from './hunger.js';
import type { Path } from './path.js';
import { roam } from './roam.js';
import { strengths, type Skill } from './strengths.js';
import { Survey } from './survey.js';
import { isOnTour, streetsFor } from './tour.js';
import { prospect } from './wayOut.js';

/** What `snakePilot` takes. */
export interface SnakePilotOptions {
  /** How well it plays. The default, `'hard'`, fills an open board; the others can be beaten. */
  strength?: 'easy' | 'medium' | 'hard';
}

function chooseMove(survey: Survey, skill: Skill): Path | undefined {
  const streets = skill.knowsStreets && streetsFor(survey);
  const move = streets && drive(survey, streets);
  if (!move) return roam(survey, skill);
  if (isOnTour(survey, streets)) return move;
  // Somebody else has steered. Driving by the rule for one length brings the snake back on a tour.
  return prospect(survey, move, { cells: skill.caution }).hasWayOut ? move : roam(survey, skill);
}

/** A pilot for snake. It remembers nothing: the same frame always gives the same move. */
export function snakePilot(options: SnakePilotOptions = {}): Pilot<SnakeKinds> {
  if (typeof options !== 'object' || !options) {
    refuse("snakePilot's options", options, "an object such as { strength: 'easy' }");
  }
  if ('grid' in options) {
    throw new Error('snakePilot makes a pilot: write snakePilot(), with the call.');
  }
  const declared = { strength: oneOf('hard', 'medium', 'easy') };
  const skill = strengths[checkFields(declared, options, "snakePilot's ").strength];
  return (frame, player = 0) => {
    const survey = new Survey(frame, player);
    const { heading, neck, length } = survey.snake;
    const move = chooseMove(survey, skill);
    if (!move && isSpent(survey)) return { pressed: [crash(survey)] };
    // With no move left, only swapping ends can help, where the rules allow it.
    if (!move) return { pressed: frame.options.reversible ? [neck] : [] };
    const leadsThere = (to: typeof heading) =>
      (to !== neck || length < 2) && survey.fromHead(to) === move.cell;
    return { pressed: leadsThere(heading) ? [] : [DIRECTIONS.find(leadsThere)!] };
  };
}
