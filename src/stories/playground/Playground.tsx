import { start } from 'grid-arcade/engine';
import { useState } from 'react';
import { LANGUAGES } from '../code/exports.js';
import { toCode } from '../code/toCode.js';
import { scriptOf, toHtml, toPage } from '../code/toHtml.js';
import { BrandForm } from './BrandForm.js';
import { ADDRESS, campaignOf, nextFiles, nodeFiles, settingsOf } from './campaign.js';
import { CampaignForm } from './CampaignForm.js';
import { CampaignTrial, type TrialProps } from './CampaignTrial.js';
import { Choice } from './Choice.js';
import { CopyCode } from './CopyCode.js';
import {
  GAMES,
  imageFault,
  leaderboardLooksOf,
  levelOf,
  LEVELS,
  looksOf,
  rulesOf,
  THEMES,
  type Design,
} from './design.js';
import { keptNumbers, OWN } from './drafts.js';
import { faultOf, tidy, withoutOpenPortals } from './level.js';
import { LevelForm } from './LevelForm.js';
import './playground.css';
import { RulesForm } from './RulesForm.js';
import { Toolbar } from './Toolbar.js';
import { useDesign } from './useDesign.js';

/** The game's own box already shows what is wrong with a design. */
const ignore = () => {};

/** Choose a game, brand it, paint a level, add a campaign, play the result and copy its code. */
export function Playground() {
  const history = useDesign();
  const { design, change, refusal, draftNumber, openDraft } = history;
  const drafts = [...new Set([OWN, draftNumber, ...keptNumbers()])].sort((a, b) => a - b);
  const { name } = design;
  const { game, View } = GAMES[name];
  const level = levelOf(design) || undefined;
  const fault = faultOf(game, { ...rulesOf(design), level });
  // A built-in level goes by its name.
  const isBuiltIn = Object.values(LEVELS).includes(level ?? '');
  const rules = {
    ...rulesOf(design),
    ...(level && { level: isBuiltIn || fault ? level : tidy(level) }),
  };
  const looks = looksOf(design);
  const campaign = campaignOf(design);
  const settings = campaign && settingsOf(design, campaign, rules);
  const leaderboard = leaderboardLooksOf(design);
  const hasRivals = campaign && !fault && start(game, rules).status.scores.length > 1;
  const problem =
    fault?.message ??
    imageFault(design) ??
    (hasRivals ? 'A campaign is for one player.' : undefined);
  const [trial, setTrial] = useState<TrialProps | 'over'>();
  // The ready screen would cover the level, but it is also where a title and a logo show.
  const [isOnLevel, setOnLevel] = useState(false);

  const choice = <Key extends keyof Design>(label: string, key: Key, choices: Design[Key][]) => (
    <Choice
      label={label}
      value={design[key]}
      choices={choices}
      onChange={(value) => change(() => ({ [key]: value }))}
    />
  );

  const toggle = (label: string, key: 'fit' | 'sound') => (
    <label>
      <input
        type="checkbox"
        checked={!!design[key]}
        onChange={() => change((old) => ({ [key]: !old[key] }))}
      />
      {label}
    </label>
  );

  if (trial && trial !== 'over') {
    return <CampaignTrial {...trial} onBack={() => setTrial('over')} />;
  }

  // With a campaign, the rules are the server's.
  const { level: writtenLevel, ...otherRules } = rules;
  const props = campaign
    ? { contest: ADDRESS, ...looks }
    : { ...otherRules, ...looks, level: writtenLevel };
  const below = campaign && { contest: ADDRESS, ...leaderboard };
  return (
    <div className="playground">
      <div className="result">
        <section
          aria-label="Result"
          className={level && isOnLevel ? 'preview bare-screens' : 'preview'}
        >
          <View {...rules} {...looks} level={level && withoutOpenPortals(level)} onError={ignore} />
          <Toolbar {...history} />
        </section>
        <CopyCode
          jsx={toCode(`${name}Game`, props, { leaderboard: below })}
          html={toPage(design.name, toHtml(game.id, props, below))}
          files={settings && { JSX: nextFiles(settings), HTML: nodeFiles(settings) }}
          script={scriptOf(game.id)}
          fault={problem}
        />
      </div>
      <section aria-label="Design" className="design">
        <h1>Make your game</h1>
        {refusal && (
          <p role="alert" className="problem">
            The design in this link could not be opened. {refusal}
          </p>
        )}
        <div className="fields">
          {drafts.length > 1 && (
            <Choice
              label="Draft"
              value={draftNumber}
              choices={drafts}
              nameOf={(number) => (number === OWN ? 'mine' : `from link ${number}`)}
              onChange={openDraft}
            />
          )}
          {choice('Game', 'name', Object.keys(GAMES) as Design['name'][])}
          {choice('Theme', 'theme', [undefined, ...Object.keys(THEMES)])}
          {choice('Language', 'language', [undefined, ...Object.keys(LANGUAGES)])}
          {choice('Board', 'renderer', ['canvas', 'dom'])}
        </div>
        <div className="options">
          {toggle('Sound', 'sound')}
          {toggle('Fill the room', 'fit')}
        </div>
        <h2>Your brand</h2>
        <div onFocus={() => setOnLevel(false)}>
          <BrandForm {...{ design, change }} />
        </div>
        {name === 'Snake' && (
          <div onFocus={() => setOnLevel(true)}>
            <h2>Your level</h2>
            <LevelForm {...{ design, change, fault }} />
          </div>
        )}
        <RulesForm {...{ design, change }} />
        <h2>Your campaign</h2>
        <CampaignForm
          {...{ design, change }}
          fault={problem}
          isBack={trial === 'over'}
          onTry={() =>
            settings && setTrial({ settings, pilot: campaign.pilot, View, looks, leaderboard })
          }
        />
      </section>
    </div>
  );
}
