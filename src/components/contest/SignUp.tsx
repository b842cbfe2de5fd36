'use client';
import {
  useEffect,
  useId,
  useRef,
  useState,
  type InputHTMLAttributes,
  type ReactNode,
} from 'react';
import { inLanguage } from '../../engine/contest/localText.js';
import { CODE_LENGTH, digitsOf } from '../../engine/contest/mailedCode.js';
import { contestEnglish } from '../../looks/labels/contestEnglish.js';
import { createLabelWith, type Label } from '../../looks/labels/labels.js';
import { signUpEnglish } from '../../looks/labels/signUpEnglish.js';
import type { ContestState } from '../../session/contest/contest.js';
import { confirm, forgetMail, mailCode, mailedTo, signOut } from '../../session/contest/signUp.js';
import { after } from '../../session/lifetime.js';
import { useShared } from '../context.js';
import { useLatest } from '../hooks/useLatest.js';
import { submitOnEnter } from './enterKey.js';
import { getContest } from './useContest.js';

/** A full field waits this long for an Enter, which would otherwise reach the game and spend an attempt. */
const AUTO_SEND_MS = 700;

interface Props {
  address: string;
  state: ContestState;
}

function useLabel(): Label {
  const { session, settings } = useShared();
  return createLabelWith({ ...contestEnglish, ...signUpEnglish }, session.game.id, settings);
}

interface StepProps {
  field: InputHTMLAttributes<HTMLInputElement> & { placeholder: string };
  button: string;
  /** Gives the label of what went wrong, if anything did. */
  submit(typed: string): Promise<string | undefined>;
  /** Whether the field is sent without a press of the button. */
  isComplete?(typed: string): boolean;
  takesFocus: boolean;
  children?: ReactNode;
}

/** One field, what belongs to it, and the button that sends it. */
function Step({ field, button, submit, isComplete, takesFocus, children }: StepProps) {
  const label = useLabel();
  const input = useRef<HTMLInputElement>(null);
  const troubleId = useId();
  const [trouble, setTrouble] = useState<string>();
  const [isBusy, setBusy] = useState(false);
  useEffect(() => void (takesFocus && input.current!.focus()), [takesFocus]);

  const [isFull, setFull] = useState(false);
  const latestSend = useLatest(send);
  useEffect(
    () => (isFull ? after(AUTO_SEND_MS, () => void latestSend()()) : undefined),
    [isFull, latestSend],
  );

  async function send() {
    setFull(false);
    if (isBusy) return;
    setBusy(true);
    setTrouble(undefined);
    setTrouble(await submit(input.current!.value));
    setBusy(false);
  }

  return (
    <>
      <input
        {...field}
        ref={input}
        className="ga-field"
        dir="ltr"
        aria-label={field.placeholder}
        aria-describedby={trouble && troubleId}
        enterKeyHint="send"
        onKeyDown={(event) => submitOnEnter(event, send)}
        onChange={({ currentTarget }) => setFull(!!isComplete?.(currentTarget.value))}
      />
      {children}
      {trouble && (
        <span id={troubleId} className="ga-trouble" role="alert">
          {label(trouble)}
        </span>
      )}
      <button
        type="button"
        className="ga-button"
        aria-disabled={isBusy}
        onClick={() => void send()}
      >
        {label(isBusy ? 'waiting' : button)}
      </button>
    </>
  );
}

/** Asks for an e-mail address and the terms, and then for the code that was mailed there. */
export function SignUp({ address, state }: Props) {
  const { focus } = useShared();
  const label = useLabel();
  const contest = getContest(address);
  const { terms, optIns = {} } = state.rules?.signUp ?? {};
  const lang = label('lang') || 'en';
  const [email, setEmail] = useState(() => mailedTo(contest));
  /** The address of the step before, which a visitor has come back to correct. */
  const [earlier, setEarlier] = useState<string>();
  const [hasSent, setSent] = useState(false);
  const [isAccepted, setAccepted] = useState(false);
  const [ticked, setTicked] = useState<string[]>([]);

  // A tick holds only for the words that stood beside it.
  const form = JSON.stringify(state.rules?.signUp);
  const [tickedForm, setTickedForm] = useState(form);
  if (form !== tickedForm) {
    setTickedForm(form);
    setAccepted(false);
    setTicked([]);
  }

  async function sendAddress(typed: string) {
    if (!isAccepted) return 'termsNeeded';
    const consent = label('acceptTerms', { terms: label('terms') });
    const trouble = await mailCode(contest, {
      email: typed.trim(),
      consent,
      optIns: ticked,
      lang,
      form,
    });
    setEmail(trouble ? undefined : typed.trim());
    setSent(true);
    return trouble;
  }

  async function sendCode(typed: string) {
    const trouble = await confirm(contest, digitsOf(typed));
    // The form is about to go, and the focus must not go with it.
    if (!trouble) focus();
    return trouble;
  }

  function goBack() {
    forgetMail(contest);
    setEarlier(email);
    setEmail(undefined);
  }

  const toggle = (name: string) =>
    setTicked(ticked.includes(name) ? ticked.filter((other) => other !== name) : [...ticked, name]);
  const [beforeLink, afterLink] = label('acceptTerms', { terms: '\n' }).split('\n');

  return (
    <div className="ga-sign-up" role="group" aria-label={label('signUp')}>
      {email ? (
        <>
          <span role="status">{label('codeSent', { email })}</span>
          <Step
            key="code"
            field={{
              placeholder: label('mailedCode'),
              autoComplete: 'one-time-code',
              inputMode: 'numeric',
            }}
            button="confirmCode"
            submit={sendCode}
            isComplete={(typed) => digitsOf(typed).length === CODE_LENGTH}
            takesFocus={hasSent}
          />
          <button type="button" className="ga-link" onClick={goBack}>
            {label('otherAddress')}
          </button>
        </>
      ) : (
        <Step
          key="address"
          field={{
            placeholder: label('email'),
            type: 'email',
            autoComplete: 'email',
            defaultValue: earlier,
          }}
          button="signUp"
          submit={sendAddress}
          takesFocus={!!earlier}
        >
          <label className="ga-check">
            <input type="checkbox" checked={isAccepted} onChange={() => setAccepted(!isAccepted)} />
            <span>
              {beforeLink}
              <a href={terms} target="_blank" rel="noreferrer">
                {label('terms')}
              </a>
              {afterLink}
            </span>
          </label>
          {Object.entries(optIns).map(([name, wording]) => (
            <label key={name} className="ga-check">
              <input
                type="checkbox"
                checked={ticked.includes(name)}
                onChange={() => toggle(name)}
              />
              <span>{inLanguage(wording, lang)}</span>
            </label>
          ))}
        </Step>
      )}
    </div>
  );
}

/** Lets the next person at a shared device sign up. */
export function SignOut({ address }: Props) {
  const { focus } = useShared();
  const label = useLabel();

  function leave() {
    focus();
    void signOut(getContest(address));
  }

  return (
    <button type="button" className="ga-link" onClick={leave}>
      {label('signOut')}
    </button>
  );
}
