import type { ReactNode } from 'react';
import { Refusal } from '../components/parts/Root.js';
import { mergeLabels, type Labels } from '../looks/labels/labels.js';
import { resultOrError, reportError } from '../session/errors.js';
import { hint } from '../session/hint.js';
import { stopAll, type Stop } from '../session/lifetime.js';
import { adoptStyles } from './adoptStyles.js';
import { attributeOf, checkSpelling, eventOf, isCallback, tagOf, valueOf } from './attributes.js';
import type { PropTypes } from './attributes.js';
import { draw, node } from './draw.js';
import { joinFocusTrap } from './focusTraps.js';
import { hintAtMissingTranslation, lacksTranslation } from './languages.js';
import { onTranslations, translationFor } from './languages.js';
import type { Names } from './names.js';
import { keepTyping } from './typing.js';
import { isClearedByVue, noteRead, watchLookups } from './vue.js';

/** Props by name, as a component takes them. */
export type Props = Record<string, unknown>;

/** What a subclass adds to an element of props, and what it may ask of one. */
export declare abstract class Drawn extends HTMLElement {
  /** What the element shows for these props. */
  abstract content(props: Props): ReactNode;
  /** Applies what has changed now, and not at the end of the running script. */
  update(): void;
}

/**
 * Chromium leaves a shadow root its page's registry of custom elements when it moves to another
 * document, and then refuses to create elements for it. A registry of its own is good in any.
 */
function shadowFor(host: HTMLElement): ShadowRoot {
  const registry = resultOrError(() => new CustomElementRegistry());
  const own = registry instanceof Error ? {} : { customElementRegistry: registry };
  return host.attachShadow({ mode: 'open', delegatesFocus: true, ...own });
}

/**
 * A class of elements that draw a component in their shadow root. Each prop is an attribute and a
 * property, of which the one that was set last holds, and each callback is also an event.
 */
export function propsElement(types: PropTypes, names: Names): typeof Drawn {
  const props = Object.keys(types);
  const propsByAttribute = new Map<string, string>();
  for (const prop of props.filter((each) => !isCallback(each))) {
    // HTML reads `storageKey` as `storagekey`.
    propsByAttribute.set(attributeOf(prop), prop).set(prop.toLowerCase(), prop);
  }
  const attributes = [...propsByAttribute.keys()];
  const events = props.filter(isCallback).map(eventOf);

  const read = (prop: string, text: string) =>
    names[prop]?.(text.trim()) ?? valueOf(text, prop, types[prop]!);

  abstract class PropsElement extends HTMLElement {
    static observedAttributes = attributes;

    static {
      for (const prop of props) {
        Object.defineProperty(this.prototype, prop, {
          get(this: PropsElement) {
            noteRead(prop);
            return this.#given.get(prop);
          },
          set(this: PropsElement, value: unknown) {
            this.#give(prop, isClearedByVue(prop, value) ? undefined : value);
          },
        });
      }
    }

    #shadow = shadowFor(this);
    /** The props that were given, or for text that could not be read, the reason. */
    #given = new Map<string, unknown>();
    #isStale = false;
    #refusal: string | undefined;
    /** While it is in a page: that page, the element that it draws in, and what undoes all. */
    #mounted: { page: Document; frame: Element; stop: Stop } | undefined;

    abstract content(props: Props): ReactNode;

    attributeChangedCallback(attribute: string, before: string | null, text: string | null) {
      if (text !== before) this.#give(propsByAttribute.get(attribute)!, text);
    }

    connectedCallback() {
      // A property that was set before the script had loaded hides the class's own.
      for (const prop of props.filter((each) => Object.hasOwn(this, each))) {
        const value: unknown = Reflect.get(this, prop);
        Reflect.deleteProperty(this, prop);
        this.#give(prop, value);
      }
      this.#invalidate();
    }

    /** An element that is being moved keeps its game. Turbo awaits some promises in between. */
    disconnectedCallback() {
      setTimeout(() => this.isConnected || this.#mounted?.stop());
    }

    /** As on a built-in element, this also undoes the property. Vue clears numbers and text so. */
    override removeAttribute(name: string) {
      super.removeAttribute(name);
      const prop = propsByAttribute.get(name.toLowerCase());
      if (prop) this.#give(prop, undefined);
    }

    /** React 19 takes `onGameOver` for an event `GameOver`, and Vue `@gameOver` for `game-over`. */
    override addEventListener(...[type, ...rest]: Parameters<HTMLElement['addEventListener']>) {
      const meant = type.replaceAll('-', '').toLowerCase();
      if (meant !== type && events.includes(meant)) {
        hint(
          `<${this.localName}> has no event "${type}". Listen for "${meant}": in React, on${meant}.`,
        );
      }
      super.addEventListener(type, ...rest);
    }

    update() {
      if (!this.#isStale) return;
      this.#isStale = false;
      if (!this.isConnected) return;
      // A game listens to its window, so in another document it begins anew.
      if (this.#mounted?.page !== this.ownerDocument) this.#mounted?.stop();
      this.#mounted ??= this.#mount();
      const given = resultOrError(() => this.#props());
      const isBad = given instanceof Error;
      const isNewlyBad = isBad && given.message !== this.#refusal;
      this.#refusal = isBad ? given.message : undefined;
      draw(
        isBad ? node(Refusal, { error: given, attributes: {} }) : this.content(given),
        this.#mounted.frame,
      );
      if (isNewlyBad) reportError(this.#callback('onError'), given);
    }

    #give(prop: string, value: unknown) {
      // Vue, Svelte and React hand an attribute's text to the property of the same name.
      const given = typeof value === 'string' ? resultOrError(() => read(prop, value)) : value;
      if (given === undefined || given === null) this.#given.delete(prop);
      else this.#given.set(prop, given);
      this.#invalidate();
    }

    #invalidate = () => {
      if (!this.#isStale) queueMicrotask(() => this.update());
      this.#isStale = true;
    };

    #mount() {
      adoptStyles(this.#shadow);
      // Preact empties what it draws in, and the shadow root may hold a style tag.
      const page = this.ownerDocument;
      const frame = this.#shadow.appendChild(page.createElement('div'));
      const matters = ({ target, attributeName: name }: MutationRecord) =>
        name === 'slot' || name === 'lang' || (target === this && name !== 'style');
      const observer = new MutationObserver((all) => all.some(matters) && this.#invalidate());
      observer.observe(this, { attributes: true, childList: true, subtree: true });
      observer.observe(page.documentElement, { attributeFilter: ['lang'] });
      const stop = stopAll(
        onTranslations(this.#invalidate),
        keepTyping(this.#shadow),
        joinFocusTrap(this.#shadow),
        () => {
          this.#mounted = undefined;
          observer.disconnect();
          draw(null, frame);
          frame.remove();
        },
      );
      return { page, frame, stop };
    }

    /** The component's props. It throws for an attribute that is misspelt or could not be read. */
    #props(): Props {
      for (const name of this.getAttributeNames()) {
        if (!(name in HTMLElement.prototype)) checkSpelling(name, attributes);
      }
      for (const value of this.#given.values()) if (value instanceof Error) throw value;
      const given = Object.fromEntries(this.#given);
      for (const prop of props.filter(isCallback)) given[prop] = this.#callback(prop);
      if (!given.labels && lacksTranslation(this)) {
        given.lang = 'en';
        hintAtMissingTranslation(this);
      }
      const translation = translationFor(this);
      const { labels = {} } = given;
      if (translation && typeof labels === 'object') {
        given.labels = mergeLabels(translation, labels as Labels);
      }
      return given;
    }

    /** Sends a callback's argument as an event's `detail`, and then to the property, if that is set. */
    #callback(prop: string) {
      const isError = prop === 'onError';
      // An `error` that reached the window would be taken for a script's crash.
      const init = { bubbles: !isError, composed: !isError, cancelable: isError };
      return (detail: unknown) => {
        const isUnhandled = this.dispatchEvent(new CustomEvent(eventOf(prop), { ...init, detail }));
        const own = this.#given.get(prop);
        if (typeof own === 'function') own(detail);
        else if (isError && isUnhandled) console.error(detail);
      };
    }
  }

  return PropsElement;
}

/** Defines a tag. It does nothing on a server, or if another script has defined the tag. */
export function define(id: string, createClass: () => CustomElementConstructor): void {
  if (typeof customElements === 'undefined' || customElements.get(tagOf(id))) return;
  const Class = createClass();
  watchLookups(Class.prototype);
  customElements.define(tagOf(id), Class);
}
