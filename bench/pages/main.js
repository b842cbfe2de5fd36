import { takeOverTime } from './time.js';

/**
 * A page is a module whose default export mounts it and may return a probe: the functions through
 * which a suite watches and drives it. Each is a chunk of its own, so a floor loads no React.
 */
const pages = import.meta.glob('./*/*.{js,jsx}', { import: 'default' });

/** Code that runs once a tick is compiled only after some hundred. One peer dies at tick 400. */
const WARM_TICKS = 300;
const WARM_PACE = 20;
const MAX_WARM_MS = 2000;

window.mount = async (page, props) => {
  const mount = await pages[`./${page}`]();
  const { ticks, hurry } = takeOverTime();
  const own = await mount(document.getElementById('root'), props);
  const isWarm = (ms) => window.probe.ticks() >= WARM_TICKS || ms > MAX_WARM_MS;
  window.probe = { ticks, running: () => true, warmUp: () => hurry(WARM_PACE, isWarm), ...own };
};
