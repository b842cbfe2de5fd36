'use client';
import { useEffect, useImperativeHandle, useRef, useState } from 'react';
import type { HTMLAttributes, Ref } from 'react';
import { attachThemeColors } from '../../browser/themeColors.js';
import type { Game, Kinds } from '../../engine/core/game.js';
import { checkKind, refuse } from '../../engine/core/refuse.js';
import { contestEnglish } from '../../looks/labels/contestEnglish.js';
import { createLabelWith, type Label } from '../../looks/labels/labels.js';
import { resultOrError, reportError, toError } from '../../session/errors.js';
import type { Settings } from '../../session/settings.js';
import { useByValue, useLatest } from '../hooks/useLatest.js';
import { useShownEffect } from '../hooks/useShownEffect.js';
import { Boundary } from '../parts/Boundary.js';
import { ErrorBox } from '../parts/ErrorBox.js';
import { classNames } from '../parts/part.js';

/** What a component takes that shows a contest without playing it. */
export interface ContestProps<K extends Kinds = Kinds> extends Pick<
  Settings<K>,
  'theme' | 'art' | 'onError'
> {
  /** The address of the contest's handler. */
  contest: string;
  /** A game of your own, so that its entries can be played back on a page that does not play it. */
  game?: Game<K>;
}

/** The attributes that such a component hands to its element. */
export type RootAttributes = Omit<HTMLAttributes<HTMLDivElement>, 'onError' | 'children'>;

type Given = ContestProps & Pick<Settings, 'labels'>;

interface Props extends Pick<HTMLAttributes<HTMLDivElement>, 'className' | 'children'> {
  given: Given;
  /** Throws for a bad prop of the component's own. */
  check?(): void;
  attributes: RootAttributes;
  outerRef: Ref<HTMLDivElement>;
}

function checkShared({ contest, theme, labels }: Given) {
  if (typeof contest !== 'string' || !contest) {
    refuse('contest', contest, 'the address of a contest, such as "/api/contest"');
  }
  checkKind(theme ?? {}, 'an object', 'theme');
  checkKind(labels ?? {}, 'an object', 'labels');
}

/** The element of a leaderboard or a dashboard. It has the theme's colours, and shows any error in its place. */
export function ContestRoot({ given, check, attributes, outerRef, className, children }: Props) {
  const { theme, labels, onError } = given;
  const root = useRef<HTMLDivElement>(null);
  useImperativeHandle(outerRef, () => root.current!, []);

  function checkProps() {
    checkShared(given);
    check?.();
  }

  const [failure, setFailure] = useState<Error>();
  const refusal = failure ?? resultOrError(checkProps);
  const error = refusal instanceof Error ? refusal.message : undefined;
  const latest = useLatest(onError);
  useEffect(() => void (error && reportError(latest(), error)), [error, latest]);
  const colors = useByValue(error ? undefined : theme);
  useShownEffect(() => attachThemeColors(root.current!, colors ?? {}), [colors]);

  const label: Label = (name) => createLabelWith(contestEnglish, '', given)(name);
  function retry() {
    root.current?.focus();
    setFailure(undefined);
  }

  return (
    <div
      tabIndex={-1}
      lang={labels?.lang}
      dir={labels?.dir}
      {...attributes}
      ref={root}
      className={classNames('ga', className, attributes.className)}
    >
      {error ? (
        <ErrorBox error={error} retry={failure && { label, action: retry }} />
      ) : (
        <Boundary error={error} onError={(thrown) => setFailure(toError(thrown))}>
          {children}
        </Boundary>
      )}
    </div>
  );
}
