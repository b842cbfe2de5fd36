import type { ElementType, MouseEvent } from 'react';
import type { GameHandle } from '../components/hooks/useGame.js';
import type { Game } from '../engine/core/game.js';
import { SCREENS } from '../session/props.js';
import { propTypesOf } from './attributes.js';
import { node } from './draw.js';
import { themesByName, type Names } from './names.js';
import { define, propsElement, type Props } from './propsElement.js';

/** The verbs of a game's ref, but for `focus`, which every element has. The type keeps the list whole. */
const VERBS = Object.keys({
  start: true,
  pause: true,
  resume: true,
  restart: true,
  reset: true,
  press: true,
  release: true,
  aim: true,
  tap: true,
  undo: true,
  step: true,
  getReplay: true,
  getState: true,
  getInitialState: true,
  subscribe: true,
} satisfies Record<Verb, true>) as Verb[];

type Verb = Exclude<keyof GameHandle, 'focus'>;
type Rules = Pick<Game, 'id' | 'options' | 'presets'>;

function gameElement(game: Rules, Component: ElementType, names: Names) {
  const Base = propsElement(propTypesOf(game), { ...themesByName, ...names });

  return class GameElement extends Base {
    static {
      for (const verb of VERBS) {
        function method(this: GameElement, ...values: unknown[]) {
          return this.#call(verb, values);
        }
        // `resume` is also a prop: calling it is the verb, and assigning to it gives the prop.
        const { set } = Object.getOwnPropertyDescriptor(Base.prototype, verb) ?? {};
        const descriptor = set ? { get: () => method, set } : { value: method, writable: true };
        Object.defineProperty(this.prototype, verb, { ...descriptor, configurable: true });
      }
    }

    #ref: { current: GameHandle | null } = { current: null };
    #wasHeld = false;

    override focus() {
      this.update();
      this.#ref.current?.focus();
    }

    override content(props: Props) {
      const { paused, screens = {} } = props;
      // HTML has no false: taking `paused` away is how a page lets a game go on.
      if (this.#wasHeld && paused === undefined) queueMicrotask(() => this.#ref.current?.resume());
      this.#wasHeld = paused === true;
      const all = typeof screens === 'object' ? { ...screens, ...this.#slots() } : screens;
      return node(Component, { ...props, screens: all, ref: this.#ref });
    }

    #call(verb: Verb, values: unknown[]): unknown {
      this.update();
      const handle = this.#ref.current;
      if (handle && this.isConnected) return Reflect.apply(handle[verb], undefined, values);
      const reason = this.isConnected ? 'has a bad attribute' : 'is not in a page';
      throw new Error(`<${this.localName}> cannot ${verb}(), because it ${reason}.`);
    }

    /** A screen for each slot that a child fills. */
    #slots() {
      const filled = SCREENS.filter((name) => [...this.children].some(({ slot }) => slot === name));
      const slots = filled.map((name) => [name, node('slot', { name, onClick: this.#onClick })]);
      return Object.fromEntries(slots) as object;
    }

    /** `<button data-verb="restart">` on a screen needs no script, which a blog may not allow. */
    #onClick = ({ target }: MouseEvent) => {
      const name = (target as Element).closest('[data-verb]')?.getAttribute('data-verb');
      const verb = VERBS.find((each) => each === name);
      if (!verb) return;
      this.focus();
      this.#call(verb, []);
    };
  };
}

/** Defines the tag of a game and its component. `names` is what its attributes can ask for by name. */
export function defineGameElement(game: Rules, Component: ElementType, names: Names = {}): void {
  define(game.id, () => gameElement(game, Component, names));
}
