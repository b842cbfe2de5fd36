'use client';
import { useState } from 'react';
import { challengeLink, dropChallenge } from '../../browser/challengeLink.js';
import { shareLink } from '../../browser/share.js';
import { toShareCode } from '../../engine/replay/shareCode.js';
import { createLabelWith, type Label } from '../../looks/labels/labels.js';
import { raceEnglish } from '../../looks/labels/raceEnglish.js';
import { useScreen, useShared } from '../context.js';
import { SHARE } from '../parts/IconButton.js';
import { Glyph } from './Glyph.js';

/** Shares a link that races the game that has ended. If nothing can take it, it shows the link. */
function ChallengeButton({ score, label }: { score: number; label: Label }) {
  const { session, settings } = useShared();
  const [shared, setShared] = useState<{ link: string; how: string }>();

  async function share() {
    const { challenge } = settings;
    const page = new URL(typeof challenge === 'string' ? challenge : location.href, location.href);
    const { attempt, isPublic } = session.screen.getState();
    const code = isPublic ? `entry.${attempt}` : toShareCode(session.store.getReplay());
    const link = challengeLink(page, code);
    setShared({ link, how: await shareLink(link, label('challengeText', { score })) });
  }

  if (shared?.how === 'failed') {
    return (
      <input
        className="ga-field"
        readOnly
        autoFocus
        value={shared.link}
        aria-label={label('copyLink')}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
    );
  }
  return (
    <button
      type="button"
      className="ga-link"
      aria-live="polite"
      onClick={() => session.notify(share)}
    >
      <Glyph path={SHARE} />
      {label(shared?.how === 'copied' ? 'linkCopied' : 'shareChallenge')}
    </button>
  );
}

function verdictOf(score: number, toBeat: number) {
  if (score === toBeat) return 'raceTied';
  return score > toBeat ? 'raceWon' : 'raceLost';
}

/** What a ghost and challenge links add to the ready and the end screen. */
export function RaceNotes() {
  const { session, settings, focus } = useShared();
  const label = createLabelWith(raceEnglish, session.game.id, settings);
  const { phase, score, toBeat, name, isSecret } = useScreen(
    ({ phase, status, ghost, isSecret }) => ({
      phase,
      isSecret,
      score: phase === 'over' ? Math.max(...status.scores) : 0,
      toBeat: ghost?.score,
      name: ghost?.name,
    }),
  );
  const isOver = phase === 'over';
  const isRace = toBeat !== undefined;
  const canShare = isOver && settings.challenge && !isSecret && session.humans().length > 0;
  if (!canShare && !(isRace && (isOver || phase === 'ready'))) return null;

  if (!isRace) return <ChallengeButton score={score} label={label} />;
  const goal = name ? 'raceChallenge' : 'raceGoal';

  function leave() {
    focus();
    dropChallenge();
    session.setChallenge(undefined);
  }

  return (
    <div className="ga-extras">
      <b className="ga-standing" role="status">
        {label(isOver ? verdictOf(score, toBeat) : goal, { score: toBeat, name: name ?? '' })}
      </b>
      {settings.contest && <span className="ga-facts">{label('raceUnranked')}</span>}
      <div className="ga-facts">
        {canShare && <ChallengeButton score={score} label={label} />}
        {!settings.ghost && (isOver || settings.contest) && (
          <button type="button" className="ga-link" onClick={leave}>
            {label('leaveRace')}
          </button>
        )}
      </div>
    </div>
  );
}
