'use client';
import { useRef, useState } from 'react';
import { windowOf } from '../../browser/listen.js';
import { reportError } from '../../session/errors.js';
import type { Stop } from '../../session/lifetime.js';
import css from '../../styles/dashboard.css?inline';
import type { ContestProps } from '../contest/ContestRoot.js';
import { useLatest } from '../hooks/useLatest.js';
import { useShownEffect } from '../hooks/useShownEffect.js';
import { Campaign } from './Campaign.js';
import { createClient, type Barrier } from './client.js';
import { Gate } from './Gate.js';

/** The styles come with the code, so that no other page has them. A strict content security policy allows this way. */
function attachStyles(element: Element): Stop {
  const home = element.getRootNode() as Document | ShadowRoot;
  // Safari before 16.4 has no constructed stylesheets.
  if (!home.adoptedStyleSheets) {
    const style = Object.assign(document.createElement('style'), { textContent: css });
    element.after(style);
    return () => style.remove();
  }
  const sheet = new (windowOf(element).CSSStyleSheet)();
  sheet.replaceSync(css);
  home.adoptedStyleSheets = [...home.adoptedStyleSheets, sheet];
  return () => {
    home.adoptedStyleSheets = home.adoptedStyleSheets.filter((each) => each !== sheet);
  };
}

/** All of the dashboard. When the server bars it, what it had read leaves the page. */
export function Dashboard(given: ContestProps) {
  const root = useRef<HTMLDivElement>(null);
  useShownEffect(() => attachStyles(root.current!), []);
  const [barrier, setBarrier] = useState<Barrier>();
  const latest = useLatest(given.onError);
  const [client] = useState(() =>
    createClient(given.contest, {
      onBarred: setBarrier,
      report: (error) => reportError(latest(), error),
    }),
  );

  function pass() {
    root.current!.focus({ preventScroll: true });
    setBarrier(undefined);
  }

  return (
    <div ref={root} className="ga-dash" tabIndex={-1}>
      {barrier ? (
        <Gate barrier={barrier} client={client} onPass={pass} />
      ) : (
        <Campaign client={client} given={given} />
      )}
    </div>
  );
}
