import { DoodleGame, Game, lcdTheme, type Art, type GameHandle } from 'grid-arcade';
import type { KindsOf } from 'grid-arcade/engine';
import { createRef } from 'react';
import { expectTypeOf } from 'vitest';
import { frog } from './frog.js';

type Frog = KindsOf<typeof frog>;

const art: Art<Frog> = { tiles: { frog: '🐸' }, effects: { splash: { color: 'player' } } };

export const right = [
  <Game game={frog} />,
  <Game game={frog} art={art} theme={lcdTheme} preset="hard" river="wild" night columns={5} />,
  <Game game={frog} ref={createRef<GameHandle<Frog>>()} controls={{ keys: { croak: 'KeyK' } }} />,
  <Game game={frog} onEvent={({ type }) => expectTypeOf(type).toEqualTypeOf<'hop' | 'splash'>()} />,
  <Game game={frog} pilots={[({ state }) => ({ pressed: state.y ? ['up'] : [] })]} />,
  <DoodleGame columns={20} theme={{ tiles: { ink2: 'gold' } }} />,
];

export const wrong = [
  // @ts-expect-error an unknown preset
  <Game game={frog} preset="harder" />,
  // @ts-expect-error an unknown option
  <Game game={frog} rivers="calm" />,
  // @ts-expect-error not one of the option's choices
  <Game game={frog} river="dry" />,
  // @ts-expect-error an unknown tile in the theme
  <Game game={frog} theme={{ tiles: { toad: 'green' } }} />,
  // @ts-expect-error an unknown tile in the art
  <Game game={frog} art={{ tiles: { toad: 'green' } }} />,
  // @ts-expect-error an unknown event
  <Game game={frog} art={{ effects: { hip: { color: 'food' } } }} />,
  // @ts-expect-error an unknown action in the keys
  <Game game={frog} controls={{ keys: { jump: 'KeyJ' } }} />,
  // @ts-expect-error an unknown action from a pilot
  <Game game={frog} pilots={[() => ({ pressed: ['jump'] })]} />,
  // @ts-expect-error an option of another game
  <DoodleGame length={3} />,
];
