'use client';
// The small parts that every page of the dashboard is made of.
import { useId, type ComponentProps, type ReactNode } from 'react';
import { Glyph } from '../contest/Glyph.js';
import type { Loaded } from './requests.js';

interface ButtonProps extends ComponentProps<'button'> {
  tone?: 'main' | 'danger';
  /** With an icon, a narrow table has no room for the word. */
  icon?: string;
  /** It has nothing to do for now, but can keep the focus. */
  isIdle?: boolean;
}

export function Button({ tone, icon, isIdle, onClick, children, ...attributes }: ButtonProps) {
  return (
    <button
      type="button"
      className="ga-dash-button"
      data-tone={tone}
      aria-disabled={isIdle || undefined}
      onClick={isIdle ? undefined : onClick}
      {...attributes}
    >
      {icon && <Glyph path={icon} />}
      <span>{children}</span>
    </button>
  );
}

export function Field({ label, ...attributes }: { label: string } & ComponentProps<'input'>) {
  return (
    <label className="ga-dash-field">
      {label}
      <input className="ga-dash-input" {...attributes} />
    </label>
  );
}

interface SelectProps {
  label: string;
  /** Each value with its words. */
  choices: (readonly [value: string, text: string])[];
  value: string;
  onChange(value: string): void;
}

export function Select({ label, choices, value, onChange }: SelectProps) {
  const id = useId();
  return (
    <div className="ga-dash-field">
      <label htmlFor={id}>{label}</label>
      <select
        id={id}
        className="ga-dash-input"
        value={value}
        onChange={({ currentTarget }) => onChange(currentTarget.value)}
      >
        {choices.map(([each, text]) => (
          <option key={each} value={each}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

export function Badge({
  tone,
  children,
}: {
  tone?: 'good' | 'warning' | 'danger';
  children: string;
}) {
  return (
    <span className="ga-dash-badge" data-tone={tone}>
      {children}
    </span>
  );
}

/** A box with a heading, and what stands beside that. */
export function Section(props: { title: string; tools?: ReactNode; children: ReactNode }) {
  return (
    <section className="ga-dash-section">
      <div className="ga-dash-row">
        <h3 className="ga-dash-heading">{props.title}</h3>
        {props.tools}
      </div>
      {props.children}
    </section>
  );
}

/** Says why something failed, if it did. */
export function Problem({ problem, retry }: { problem?: string; retry?(): void }) {
  if (!problem) return null;
  return (
    <p className="ga-dash-problem" role="alert">
      {problem}
      {retry && <Button onClick={retry}>Try again</Button>}
    </p>
  );
}

/** Stands in for what has yet to be read, or says why it could not be. */
export function Progress({ of }: { of: Loaded<unknown> }) {
  if (of.problem || of.value !== undefined) return <Problem {...of} />;
  return (
    <p className="ga-dash-empty" role="status">
      Loading…
    </p>
  );
}
