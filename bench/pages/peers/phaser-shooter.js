import { advance, CELL, plane, start } from 'grid-arcade/engine';
import { strafe } from '../../players.js';
import { phaserGame, SCORE_STYLE } from '../phaserGame.js';
import { drawStamp, SKY } from '../swarm.js';

/** The ground's speed and each cloud's, in pixels a frame, and the clouds' sizes. */
const GROUND_SPEED = 0.8;
const CLOUDS = [
  [1.3, 90],
  [1.3, 60],
  [2.3, 180],
];

/**
 * The shooter's picture, from the frames of the kit's own rules: a ground that scrolls, clouds, a disc
 * for each sprite, a burst for each event that has a place, floating points and a score.
 */
export default function mount(root, options) {
  let frame = start(plane, { lives: 0, seed: 7, ...options });
  const pixels = (length) => Math.round((length * SKY.width) / (frame.options.columns * CELL));
  const images = new Map();
  let ground, clouds, sparks, score;

  function create() {
    const sea = this.textures.createCanvas('sea', SKY.width, 960);
    sea.context.fillStyle = '#74cbec';
    sea.context.fillRect(0, 0, sea.width, sea.height);
    for (const top of [40, 360, 680])
      sea.context.drawImage(drawStamp(220, 'khaki'), top % 200, top);
    this.textures.addCanvas('spark', drawStamp(12, 'orange'));
    ground = this.add.tileSprite(0, 0, SKY.width, SKY.height, 'sea').setOrigin(0);
    clouds = CLOUDS.map(([, side], i) =>
      this.add.image(70 + 140 * i, 0, disc(this, side, 'white')).setAlpha(0.7),
    );
    const burst = { speed: { min: 30, max: 90 }, lifespan: 600, alpha: { start: 1, end: 0 } };
    sparks = this.add.particles(0, 0, 'spark', { ...burst, emitting: false }).setDepth(1);
    score = this.add.text(8, 8, '', SCORE_STYLE).setDepth(2);
  }

  /** The name of a texture, which is made on its first use. */
  function disc({ textures }, side, color) {
    const name = `${color} ${side}`;
    if (!textures.exists(name)) textures.addCanvas(name, drawStamp(side, color));
    return name;
  }

  function showSprites(scene) {
    const gone = new Set(images.keys());
    for (const { id, x, y, width = CELL, height = CELL } of frame.sprites) {
      if (!gone.delete(id)) {
        const texture = disc(scene, Math.max(2 * (pixels(width) >> 1), 2), 'gold');
        images.set(id, scene.add.image(0, 0, texture));
      }
      images.get(id).setPosition(pixels(x + width / 2), pixels(y + height / 2));
    }
    for (const id of gone) {
      images.get(id).destroy();
      images.delete(id);
    }
  }

  function showEvent(scene, { x, y, points }) {
    if (x === undefined) return;
    sparks.explode(16, pixels(x), pixels(y));
    if (!points) return;
    const text = scene.add.text(pixels(x), pixels(y), `+${points}`, SCORE_STYLE).setDepth(2);
    const onComplete = () => text.destroy();
    scene.tweens.add({ targets: text, y: '-=20', alpha: 0, duration: 750, onComplete });
  }

  function update() {
    frame = advance(frame, strafe(frame));
    ground.tilePositionY = -Math.round(frame.tick * GROUND_SPEED);
    for (const [i, cloud] of clouds.entries()) {
      cloud.y = Math.round(200 * i + frame.tick * CLOUDS[i][0]) % SKY.height;
    }
    showSprites(this);
    for (const event of frame.events) showEvent(this, event);
    score.setText(`Score ${frame.status.scores[0]}`);
  }

  const probe = { ticks: () => frame.tick, sprites: () => frame.sprites.length };
  return phaserGame(root, SKY, { create, update }, probe);
}
