import { parseArgs } from 'node:util';

const SUITES = [
  'ticks',
  'floors',
  'glide',
  'shooter',
  'features',
  'load',
  'tasks',
  'frames',
  'latency',
  'idle',
  'attract',
  'heap',
  'engine',
  'jobs',
];

/** Scripts that print their own tables, and take their own arguments. */
export const SCRIPTS = ['replay', 'plane-tuning', 'pilot', 'skill'];

const USAGE = `Usage: npm run bench -- [suite,suite…] [filter…] [flags]

  suite        ${[...SUITES, ...SCRIPTS].join(', ')}
  filter       words that must all be in a case's name; "a|b" is either
  --list       name the cases, and run none
  --rounds N   rounds to take the median of
  --window MS  how long a case is measured (2000)
  --warm-up MS how long it runs before that (1000)
  --profile    print where one case spends the main thread's time
  --chart      write docs/performance.svg from the ticks suite
  --help       print this`;

const FLAGS = {
  list: { type: 'boolean' },
  rounds: { type: 'string' },
  window: { type: 'string', default: '2000' },
  'warm-up': { type: 'string', default: '1000' },
  profile: { type: 'boolean' },
  chart: { type: 'boolean' },
  help: { type: 'boolean' },
};

/** Ends with the reason and the usage. */
export function stop(reason) {
  console.error(`${reason}\n\n${USAGE}`);
  process.exit(2);
}

/** The suites, filters and settings that the command line asks for. */
export function readCommand() {
  try {
    const { values, positionals } = parseArgs({ options: FLAGS, allowPositionals: true });
    if (values.help) {
      console.log(USAGE);
      process.exit();
    }
    const count = (flag) => {
      if (values[flag] === undefined) return undefined;
      if (/^[1-9]\d*$/.test(values[flag])) return Number(values[flag]);
      throw new Error(`--${flag} must be a whole number above 0, but is "${values[flag]}".`);
    };
    const [suites, ...filters] = positionals;
    const names = suites?.split(',') ?? [...SUITES, ...SCRIPTS];
    const unknown = names.find((name) => ![...SUITES, ...SCRIPTS].includes(name));
    if (unknown !== undefined) throw new Error(`There is no suite "${unknown}".`);
    return {
      names,
      filters,
      list: values.list,
      profile: values.profile,
      rounds: values.profile ? 1 : count('rounds'),
      window: count('window'),
      warmUp: count('warm-up'),
      chart: values.chart && new URL('../../docs/performance.svg', import.meta.url),
    };
  } catch (error) {
    stop(error.message);
  }
}

const spelled = (words) => ` ${words.toLowerCase().replaceAll('×', 'x')}`;

/** Whether each filter starts a word of the name. */
export const matches = (name, filters) =>
  filters.every((filter) =>
    filter.split('|').some((word) => spelled(name).includes(spelled(word))),
  );
