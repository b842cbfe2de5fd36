import { spawnSync } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { openBrowser } from './harness/browser.js';
import { matches, readCommand, SCRIPTS, stop } from './harness/command.js';
import { runRounds } from './harness/rounds.js';

const ROUNDS = 3;
const PROFILED = [
  'ticks',
  'floors',
  'glide',
  'shooter',
  'features',
  'frames',
  'idle',
  'attract',
  'jobs',
];

/** With its own hundred seeds, this script would take several minutes. */
const SCRIPT_DEFAULTS = { 'plane-tuning': ['10'] };

const settings = readCommand();
let browser;

/**
 * A suite exports its `cases`, `measure(case, settings, tab)` for one round's figures,
 * `report(results, settings)`, and perhaps a number of `rounds`. A case with a `page` gets a tab.
 */
async function runSuite(name) {
  const suite = await import(`./suites/${name}.js`);
  const cases = suite.cases.filter((item) => matches(item.name, settings.filters));
  const names = (items) => items.map((item) => `  ${item.name}`).join('\n');
  if (settings.list) return console.log(names(cases));
  if (!cases.length) stop(`No case matches. The cases are:\n${names(suite.cases)}`);
  if (settings.profile && (cases.length > 1 || !cases[0].page || !PROFILED.includes(name))) {
    stop(
      `--profile needs one browser case of ${PROFILED.join(', ')}. These match:\n${names(cases)}`,
    );
  }

  if (cases.some((item) => item.page)) browser ??= await openBrowser();
  const { results, failures } = await runRounds(
    cases,
    settings.rounds ?? suite.rounds ?? ROUNDS,
    (item) => {
      const measure = (tab) => suite.measure(item, settings, tab);
      return item.page ? browser.withTab(item, measure) : measure();
    },
  );
  if (!settings.profile) console.log(suite.report(results, settings));
  for (const failure of failures) fail(failure);
}

function runScript(name) {
  if (settings.list) return;
  const script = fileURLToPath(new URL(`${name}.js`, import.meta.url));
  const words = settings.filters.length ? settings.filters : (SCRIPT_DEFAULTS[name] ?? []);
  const { status } = spawnSync(process.execPath, [script, ...words], { stdio: 'inherit' });
  if (status !== 0) fail(`**FAILED** ${name}.js`);
}

function fail(message) {
  console.log(`${message}\n`);
  process.exitCode = 1;
}

try {
  for (const name of settings.names) {
    console.log(`### ${name}\n`);
    await (SCRIPTS.includes(name) ? runScript(name) : runSuite(name));
  }
} finally {
  await browser?.close();
}

const machine = `Node ${process.versions.node}, ${availableParallelism()} ${process.arch} cores`;
const seconds = Math.round(process.uptime());
console.log(`\n${browser ? `Chromium ${browser.version}, ` : ''}${machine}, ${seconds} s.`);
