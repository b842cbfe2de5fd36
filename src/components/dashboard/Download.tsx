'use client';
import { saveFile } from '../../browser/saveFile.js';
import type { Filters } from '../../engine/contest/organiser.js';
import { useDashboard } from './context.js';
import { Button, Problem } from './controls.js';
import { useAction } from './requests.js';

const DOWNLOAD = 'M12 3v12m-5-5 5 5 5-5M4 20h16';

interface Props<List extends keyof Filters> {
  list: List;
  filter?: Filters[List];
  /** What tells this file from others of its list. */
  part?: string;
}

/** Saves the whole of the list that is shown, as a CSV file. */
export function Download<List extends keyof Filters>({ list, filter, part }: Props<List>) {
  const { client } = useDashboard();
  const { isBusy, problem, run } = useAction();

  async function save() {
    const name = `${list} ${part ?? ''}`.trim().replace(/\W+/g, '-');
    saveFile(new File([await client.csv(list, filter)], `${name}.csv`, { type: 'text/csv' }));
  }

  return (
    <>
      <Button icon={DOWNLOAD} isIdle={isBusy} onClick={() => run(save)}>
        {isBusy ? 'Preparing…' : 'Download CSV'}
      </Button>
      <Problem problem={problem} />
    </>
  );
}
