'use client';
import { useEffect, useReducer, useState } from 'react';
import type { ContestRules } from '../../engine/contest/protocol.js';
import { after } from '../../session/lifetime.js';
import type { ContestProps } from '../contest/ContestRoot.js';
import type { Client } from './client.js';
import { DashboardContext, type Entry } from './context.js';
import { Badge, Button, Progress } from './controls.js';
import { Draws } from './Draws.js';
import { Leaderboards } from './Entries.js';
import { momentText } from './format.js';
import { Overview } from './Overview.js';
import { PlayerDialog } from './PlayerDialog.js';
import { QuestionDialog } from './QuestionDialog.js';
import { Players } from './Players.js';
import type { Question } from './questions.js';
import { ReplayDialog } from './ReplayDialog.js';
import { useLoaded } from './requests.js';
import { Rewards } from './Rewards.js';
import { Tabs } from './Tabs.js';

const PAGES = { Overview, Leaderboard: Leaderboards, Players, Rewards, Draws };
const STATUSES = { upcoming: 'Not open yet', open: 'Open', closed: 'Closed' };
const NOTICE_MS = 5000;

function scheduleOf({ status, opensAt, closesAt, timeZone }: ContestRules): string {
  const facts = [
    status === 'upcoming' && opensAt && `Opens ${momentText(opensAt, timeZone)}`,
    closesAt && `${status === 'closed' ? 'Closed' : 'Closes'} ${momentText(closesAt, timeZone)}`,
    `Time zone: ${timeZone}`,
  ];
  return facts.filter(Boolean).join(' · ');
}

/** The dashboard once the organiser is in: its pages, and the dialogs over them. */
export function Campaign({ client, given }: { client: Client; given: ContestProps }) {
  const [revision, refresh] = useReducer((count: number) => count + 1, 0);
  const [player, openPlayer] = useState<string>();
  const [watched, watch] = useState<Entry>();
  const [question, ask] = useState<Question>();
  const [answered, setAnswered] = useState<Question>();
  useEffect(() => answered && after(NOTICE_MS, () => setAnswered(undefined)), [answered]);

  async function load() {
    const stats = await client.call('stats');
    return { stats, rules: await client.rules() };
  }

  function closeQuestion(isDone: boolean) {
    if (isDone) setAnswered(question);
    ask(undefined);
  }

  const contest = useLoaded(load, [revision]);
  if (!contest.value) return <Progress of={contest} />;
  const { rules } = contest.value;
  const shared = { ...contest.value, client, revision, ask, openPlayer, watch };
  return (
    <DashboardContext.Provider value={shared}>
      <div className="ga-dash-row">
        <div className="ga-dash-who">
          <h2 className="ga-dash-title">Contest dashboard</h2>
          <Badge tone={rules.status === 'open' ? 'good' : undefined}>
            {STATUSES[rules.status]}
          </Badge>
          <span className="ga-dash-note">{scheduleOf(rules)}</span>
        </div>
        <div className="ga-dash-row">
          <Button isIdle={contest.isLoading} onClick={refresh}>
            Refresh
          </Button>
          {client.hasLoggedIn() && <Button onClick={client.logOut}>Log out</Button>}
        </div>
      </div>
      <Progress of={contest} />
      <Tabs pages={PAGES} />
      <p className="ga-dash-notice" role="status">
        {answered?.done}
      </p>
      {player !== undefined && (
        <PlayerDialog player={player} onClose={() => openPlayer(undefined)} />
      )}
      {watched && <ReplayDialog entry={watched} given={given} onClose={() => watch(undefined)} />}
      {question && <QuestionDialog question={question} onTried={refresh} onClose={closeQuestion} />}
    </DashboardContext.Provider>
  );
}
