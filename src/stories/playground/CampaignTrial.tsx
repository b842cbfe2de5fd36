import { ContestDashboard, Leaderboard, type LeaderboardProps } from 'grid-arcade';
import type { Pilot } from 'grid-arcade/engine';
import { useEffect, useState, useSyncExternalStore, type ElementType } from 'react';
import type { Settings } from './campaign.js';
import type { Trial } from './serveTrial.js';

const PAGES = ['Visitor', 'Dashboard'] as const;

/** A design as its trial needs it. */
export interface TrialProps {
  settings: Settings;
  pilot: () => Pilot;
  View: ElementType;
  /** The game's props, without its rules. */
  looks: object;
  leaderboard: Pick<LeaderboardProps, 'theme' | 'labels'>;
}

type Props = TrialProps & { onBack(): void };

/** The latest mail, which holds the code to type in or the voucher. */
function Inbox({ inbox }: Trial) {
  const { mail } = useSyncExternalStore(inbox.subscribe, inbox.getState);
  return (
    <section aria-label="Mail" aria-live="polite" className="mail">
      {mail ? (
        <>
          <small>Not sent: the mail to {mail.to}</small>
          <b dir="auto">{mail.subject}</b>
          <p dir="auto">{mail.text}</p>
        </>
      ) : (
        <small>Sign up with any address. No mail is sent: it appears here.</small>
      )}
    </section>
  );
}

/** A design's campaign on the real server, which runs in the page among made-up players. */
export function CampaignTrial({ settings, pilot, View, looks, leaderboard, onBack }: Props) {
  const [page, setPage] = useState<(typeof PAGES)[number]>('Visitor');
  const [trial, setTrial] = useState<Trial | Error>();

  useEffect(() => {
    // The server and its database are downloaded only now.
    import('./serveTrial.js')
      .then(({ serveTrial }) => serveTrial(settings, pilot))
      .then(setTrial, setTrial);
  }, [settings, pilot]);

  function pageOf(trial: Trial) {
    const contest = trial.address;
    if (page === 'Dashboard') {
      return <ContestDashboard {...{ contest }} theme={leaderboard.theme} />;
    }
    return (
      <div className="visitor">
        <View {...looks} {...{ contest }} />
        <div>
          <Inbox {...trial} />
          <Leaderboard {...leaderboard} {...{ contest }} />
        </div>
      </div>
    );
  }

  return (
    <div className="trial">
      <nav aria-label="The campaign's pages">
        <button type="button" autoFocus onClick={onBack}>
          Back to the design
        </button>
        {PAGES.map((name) => (
          <button
            key={name}
            type="button"
            aria-pressed={name === page}
            onClick={() => setPage(name)}
          >
            {name}
          </button>
        ))}
      </nav>
      <p>The other players and all vouchers are made up. Nothing leaves this page.</p>
      {!trial && <p role="status">Making up a week of players…</p>}
      {trial instanceof Error ? (
        <p role="alert">The campaign could not be started. {trial.message}</p>
      ) : (
        trial && pageOf(trial)
      )}
    </div>
  );
}
