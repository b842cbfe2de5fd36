'use client';
import { useEffect, useMemo, useState } from 'react';
import type { Game, Kinds } from '../../engine/core/game.js';
import { isLongerThan } from '../../engine/replay/json.js';
import type { ReplayLimits } from '../../engine/replay/limits.js';
import { openInSteps, openReplay, type Opened } from '../../engine/replay/open.js';
import { resultOrError, toError } from '../../session/errors.js';
import { runInSlices } from '../../session/slices.js';
import { useByValue } from '../hooks/useLatest.js';

/** About ten minutes of the shooter under a finger, which takes some milliseconds to open. */
const MAX_BYTES_AT_ONCE = 500_000;

interface Source {
  game: Game;
  replay: unknown;
  limits: Partial<ReplayLimits>;
}

type Result = Opened<Kinds> | Error;

function openIfShort({ game, replay, limits }: Source) {
  if (typeof replay === 'string' && isLongerThan(replay, MAX_BYTES_AT_ONCE)) return undefined;
  return openReplay(replay, game, limits);
}

/**
 * A replay that is ready to be played, or the error that says why it is not. Most open while
 * rendering, so that a server can give the board its shape. A long text opens in slices after
 * mounting, and until then there is neither.
 */
export function useOpened(given: Source): Result | undefined {
  const source = useByValue(given);
  const atOnce = useMemo(() => resultOrError(() => openIfShort(source)), [source]);
  const [later, setLater] = useState<{ source: Source; result: Result }>();

  useEffect(() => {
    if (atOnce) return;
    const keep = (result: Result) => setLater({ source, result });
    const opening = openInSteps(source.replay, source.game, source.limits);
    return runInSlices(opening, keep, (error) => keep(toError(error)));
  }, [source, atOnce]);

  return later?.source === source ? later.result : atOnce;
}
