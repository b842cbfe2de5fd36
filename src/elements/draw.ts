// The components import React, and the build gives them Preact in its place. Only this file knows.
import { options } from 'preact';
import { createElement, render } from 'preact/compat';
import type { ElementType, ReactNode } from 'react';

const next = options.vnode;

// Every class of the kit is also a part: `.ga-card` is `::part(card)`, and `.ga` is `::part(root)`.
options.vnode = (vnode) => {
  const props = vnode.props as { className?: string; part?: string };
  if (typeof vnode.type === 'string' && props.className) {
    props.part = props.className.replace(/^ga(?!-)/, 'root').replaceAll('ga-', '');
  }
  next?.(vnode);
};

/** A component or a tag, with its props. */
export const node = createElement as unknown as (type: ElementType, props: object) => ReactNode;

/** Brings an element's content up to date at once. `null` unmounts what it shows. */
export const draw = render as unknown as (content: ReactNode, parent: Element) => void;
