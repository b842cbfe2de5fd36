/**
 * A page is a module whose default export mounts it and may return a probe: the functions through
 * which a suite watches and drives it. Each is a chunk of its own, so a floor loads no React.
 */
const pages = import.meta.glob('./*/*.{js,jsx}', { import: 'default' });

/** Floors and peers all tick by `setInterval`, and some offer no other way to count. */
function countIntervals() {
  const { setInterval } = window;
  let ticks = 0;
  window.setInterval = (callback, ms) =>
    setInterval(() => {
      ticks++;
      callback();
    }, ms);
  return () => ticks;
}

window.mount = async (page, props) => {
  const mount = await pages[`./${page}`]();
  const ticks = countIntervals();
  const own = await mount(document.getElementById('root'), props);
  window.probe = { ticks, running: () => true, ...own };
};
