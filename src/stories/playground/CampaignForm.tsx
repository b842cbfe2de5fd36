import { campaignOf } from './campaign.js';
import { Choice } from './Choice.js';
import { ATTEMPTS, GAMES, MAX_REWARD, MAX_SCORE, PERIODS } from './design.js';
import type { Campaign, Design } from './design.js';
import type { Change } from './useDesign.js';

interface Props {
  design: Design;
  change: Change;
  /** Why the campaign would not work. */
  fault?: string;
  /** Whether the visitor has just come back from the trial, and so to its button. */
  isBack: boolean;
  onTry(): void;
}

/** Switches a campaign on, and sets its leaderboard, attempts and reward. */
export function CampaignForm({ design, change, fault, isBack, onTry }: Props) {
  const { name } = design;
  const campaign = campaignOf(design);
  const set = (part: Campaign, gesture?: string) =>
    change((old) => ({ campaign: { ...old.campaign, ...part } }), gesture);

  function setScore(input: HTMLInputElement) {
    const score = input.value && input.validity.valid ? input.valueAsNumber : undefined;
    set({ scores: { ...design.campaign?.scores, [name]: score } }, 'score');
  }

  if (!GAMES[name].contest) return <p className="note">This game has no score to compete for.</p>;
  return (
    <>
      <div className="options">
        <label>
          <input
            type="checkbox"
            checked={!!campaign}
            onChange={() => change((old) => ({ campaign: old.campaign ? undefined : {} }))}
          />
          Run a campaign with sign-up and prizes
        </label>
      </div>
      {campaign && (
        <div className="fields">
          <Choice
            label="Leaderboard"
            value={campaign.period}
            choices={PERIODS}
            onChange={(period) => set({ period })}
          />
          <Choice
            label="Attempts a day"
            value={campaign.attempts}
            choices={ATTEMPTS}
            nameOf={(count) => `${count || 'no limit'}`}
            onChange={(attempts) => set({ attempts })}
          />
          <label className="field">
            Reward
            <input
              type="text"
              maxLength={MAX_REWARD}
              placeholder={campaign.label}
              value={design.campaign?.reward ?? ''}
              onChange={({ target }) => set({ reward: target.value }, 'reward')}
            />
          </label>
          <label className="field">
            Score that earns it
            <input
              type="number"
              min={1}
              max={MAX_SCORE}
              placeholder={`${campaign.score}`}
              value={design.campaign?.scores?.[name] ?? ''}
              onChange={({ target }) => setScore(target)}
            />
          </label>
          <button
            type="button"
            className="main"
            autoFocus={isBack}
            disabled={!!fault}
            onClick={onTry}
          >
            Try the campaign
          </button>
        </div>
      )}
      {campaign && fault && <p className="problem">{fault}</p>}
    </>
  );
}
