'use client';
import { forwardRef, type ReactElement, type Ref } from 'react';
import type { Kinds } from '../../engine/core/game.js';
import { reportError } from '../../session/errors.js';
import { ContestRoot, type ContestProps, type RootAttributes } from '../contest/ContestRoot.js';
import { useDownloaded } from '../hooks/useDownloaded.js';

const downloadDashboard = () => import('./Dashboard.js');

/** The props of `<ContestDashboard>`. */
export interface ContestDashboardProps<K extends Kinds = Kinds>
  extends ContestProps<K>, RootAttributes {
  ref?: Ref<HTMLDivElement>;
}

function Download(props: ContestProps) {
  const code = useDownloaded(downloadDashboard, (error) => reportError(props.onError, error));
  if (code) return <code.Dashboard {...props} />;
  return (
    <p className="ga-empty" role="status">
      Loading…
    </p>
  );
}

/** The organiser's view of a contest: its figures, leaderboards, players, rewards and draws, behind a log-in. */
export const ContestDashboard = /* @__PURE__ */ forwardRef<
  HTMLDivElement,
  Omit<ContestDashboardProps, 'ref'>
>(function ContestDashboard({ contest, theme, game, art, onError, ...rest }, ref) {
  const props = { contest, theme, game, art, onError };
  const attributes = { lang: 'en', dir: 'ltr', ...rest };
  return (
    <ContestRoot className="ga-dashboard" given={props} attributes={attributes} outerRef={ref}>
      <Download key={contest} {...props} />
    </ContestRoot>
  );
}) as <K extends Kinds>(props: ContestDashboardProps<K>) => ReactElement;
