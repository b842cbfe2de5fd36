// Runs in the browser: holds time still, so that a test can move it on frame by frame.
const real = {
  now: performance.now.bind(performance),
  request: requestAnimationFrame.bind(window),
  cancel: cancelAnimationFrame.bind(window),
};
const waiting = new Map();
let held;
let lastId = 0;

performance.now = () => held ?? real.now();
Object.defineProperty(document.timeline, 'currentTime', {
  get: () => held ?? Reflect.get(AnimationTimeline.prototype, 'currentTime', document.timeline),
});

/** Films and glides are held with the time. */
const isHeld = (element) => element.matches('.ga-film, .ga-film > *, .ga-sprite, .ga-head');
const heldAnimations = () => document.getAnimations().filter(({ effect }) => isHeld(effect.target));

window.requestAnimationFrame = (job) => {
  if (held === undefined) return real.request(job);
  waiting.set(--lastId, job);
  return lastId;
};
window.cancelAnimationFrame = (id) => waiting.delete(id) || real.cancel(id);

const { animate } = Element.prototype;
Element.prototype.animate = function (...args) {
  const animation = animate.apply(this, args);
  if (held !== undefined && isHeld(this)) animation.pause();
  return animation;
};

/** Waits until the screen has shown a frame, even while time is held. */
export const nextFrame = () => new Promise((done) => real.request(() => setTimeout(done)));

export const film = {
  /** Moves time on by one frame, and holds it there. Returns how many jobs want another frame. */
  pass(ms) {
    held = performance.now() + ms;
    for (const animation of heldAnimations()) animation.currentTime += ms;
    const jobs = [...waiting.values()];
    waiting.clear();
    for (const job of jobs) job(held);
    return waiting.size;
  },
  release() {
    held = undefined;
    waiting.clear();
  },
};
