'use client';
import { useState, type SyntheticEvent } from 'react';
import type { Barrier, Client } from './client.js';
import { Button, Field, Problem } from './controls.js';
import { useAction } from './requests.js';

interface Props {
  barrier: Barrier;
  client: Client;
  /** Tries to show the dashboard again. */
  onPass(): void;
}

const EXPLANATIONS = {
  'password-needed': { title: 'Contest dashboard', text: 'Log in with the organiser’s password.' },
  'not-allowed': {
    title: 'You have no access to this dashboard',
    text: 'Sign in to this site with an organiser’s account, and then try again.',
  },
  'no-dashboard': {
    title: 'This contest’s dashboard is off',
    text: 'Your developer can turn it on, by giving createContest the setting dashboard with a password.',
  },
};

/** Asks for the password, or says why the dashboard cannot be shown. */
export function Gate({ barrier, client, onPass }: Props) {
  const [password, setPassword] = useState('');
  const { isBusy, problem, run } = useAction();
  const { title, text } = EXPLANATIONS[barrier];
  const needsPassword = barrier === 'password-needed';

  function submit(event: SyntheticEvent) {
    event.preventDefault();
    if (needsPassword) void run(() => client.logIn(password).then(onPass));
    else onPass();
  }

  return (
    <form className="ga-dash-section ga-dash-gate" onSubmit={submit}>
      <h2 className="ga-dash-title">{title}</h2>
      <p>{text}</p>
      {needsPassword && (
        <Field
          label="Password"
          type="password"
          autoComplete="current-password"
          required
          value={password}
          onChange={({ currentTarget }) => setPassword(currentTarget.value)}
        />
      )}
      <Problem problem={problem} />
      <Button type="submit" tone="main" isIdle={isBusy}>
        {needsPassword ? 'Log in' : 'Try again'}
      </Button>
    </form>
  );
}
