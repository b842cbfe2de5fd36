import type { KeyboardEvent } from 'react';

/** Safari sends the Enter that confirms a composed word after `compositionend`, with this code. */
const COMPOSING = 229;

/** Submits a field on Enter. The kit has no `<form>`, since a game may stand in one of the site's. */
export function submitOnEnter(event: KeyboardEvent, submit: () => unknown): void {
  if (event.key !== 'Enter' || event.nativeEvent.isComposing || event.keyCode === COMPOSING) return;
  event.preventDefault();
  submit();
}
