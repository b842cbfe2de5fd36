'use client';
import { useEffect, useId, useRef, useState } from 'react';
import type { Label } from '../../looks/labels/labels.js';
import type { Trouble } from '../../session/contest/ask.js';
import { troubleText } from '../../session/contest/sentences.js';
import { submitOnEnter } from './enterKey.js';
import { Glyph } from './Glyph.js';
import { getContest, useContestState } from './useContest.js';

const PENCIL = 'M4 20l1-5L16 4l4 4L9 19z';

/** Asks for the player's name, and then shows it with a way to correct it. */
export function NameField({ address, label }: { address: string; label: Label }) {
  const { me, rules, refusedName } = useContestState(address);
  /** What is being typed. Without it the field shows only while the player has no name. */
  const [edited, setTyped] = useState<string>();
  const [refused, setTrouble] = useState<Trouble>();
  const typed = edited ?? refusedName?.name;
  const trouble = refusedName?.trouble ?? refused;
  const group = useRef<HTMLDivElement>(null);
  const troubleId = useId();
  const isAsking = typed !== undefined || !me?.name;

  // The field and its button take each other's place, so the focus is handed over. It is never
  // taken from the game: a key that was meant for the game must not end up in the name.
  const keepsFocus = useRef(false);
  useEffect(() => {
    if (keepsFocus.current) group.current?.querySelector<HTMLElement>('input, button')?.focus();
    keepsFocus.current = false;
  }, [isAsking]);

  const sending = useRef<string>(undefined);
  async function save() {
    if (typed === undefined || typed === sending.current) return;
    sending.current = typed;
    const isKnown = typed === me?.name && !refusedName;
    const refusal = isKnown ? undefined : await getContest(address).setName(typed);
    sending.current = undefined;
    setTrouble(refusal);
    if (refusal) return;
    keepsFocus.current = !!group.current?.matches(':focus-within');
    setTyped((latest) => (latest === typed ? undefined : latest));
  }

  function correct() {
    keepsFocus.current = true;
    setTyped(me?.name);
  }

  const reason = trouble && (
    <span id={troubleId} className="ga-trouble" role="alert">
      {troubleText(label, trouble)}
    </span>
  );
  if (!me || me.nameFixed) return reason;
  return (
    <div ref={group} className="ga-naming">
      {isAsking ? (
        <>
          <input
            className="ga-field"
            value={typed ?? ''}
            maxLength={rules?.maxNameLength}
            placeholder={label('yourName')}
            aria-label={label('yourName')}
            aria-invalid={!!trouble}
            aria-describedby={trouble && troubleId}
            autoComplete="nickname"
            enterKeyHint="done"
            dir="auto"
            onChange={({ currentTarget }) => setTyped(currentTarget.value)}
            onKeyDown={(event) => submitOnEnter(event, save)}
            // Whoever types a name and goes straight on to the next game has given it.
            onBlur={() => edited?.trim() && void save()}
          />
          <button key="save" type="button" className="ga-chip" onClick={() => void save()}>
            {label('saveName')}
          </button>
          {reason}
        </>
      ) : (
        <button type="button" className="ga-chip" title={label('changeName')} onClick={correct}>
          <span className="ga-spoken">{label('changeName')}: </span>
          <bdi className="ga-name">{me.name}</bdi>
          <Glyph path={PENCIL} />
        </button>
      )}
    </div>
  );
}
