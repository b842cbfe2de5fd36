/**
 * Puts the page's timers and clock under the benchmark's control. Floors and peers all tick by
 * `setInterval`, and some offer no other way to count their ticks or to change their pace.
 */
export function takeOverTime() {
  const { setInterval, clearInterval, setTimeout, requestAnimationFrame } = window;
  const now = performance.now.bind(performance);
  const intervals = new Map();
  let ticks = 0;
  let pace = 1;
  let ahead = 0;
  /** How far the page's time is ahead of the real one. All its clocks must agree on that. */
  let lead = () => 0;

  performance.now = () => now() + lead();
  window.requestAnimationFrame = (job) => requestAnimationFrame((time) => job(time + lead()));
  Object.defineProperty(document.timeline, 'currentTime', {
    get: () => Reflect.get(AnimationTimeline.prototype, 'currentTime', document.timeline) + lead(),
  });

  function arm(interval) {
    clearInterval(interval.id);
    interval.id = setInterval(() => {
      ticks++;
      interval.callback();
    }, interval.ms / pace);
    return interval.id;
  }
  window.setInterval = (callback, ms) => {
    const interval = { callback, ms };
    const name = arm(interval);
    intervals.set(name, interval);
    return name;
  };
  window.clearInterval = (name) => {
    clearInterval(intervals.get(name)?.id);
    intervals.delete(name);
  };

  function setPace(times) {
    pace = times;
    intervals.forEach(arm);
  }

  /** Lets time pass so many times as fast until `isDone`, so that a second warms code up as a minute would. */
  async function hurry(times, isDone) {
    const began = now();
    const gained = () => (now() - began) * (times - 1);
    setPace(times);
    window.setTimeout = (callback, ms = 0) => setTimeout(callback, ms / times);
    lead = () => ahead + gained();
    while (!isDone(now() - began)) await new Promise((done) => setTimeout(done, 20));
    ahead += gained();
    setPace(1);
    window.setTimeout = setTimeout;
    lead = () => ahead;
  }

  return { ticks: () => ticks, hurry };
}
