import Phaser from 'phaser';
import { drawStamp, SKY, swarmOf } from '../swarm.js';

/** Shots that Arcade Physics tests against all craft, as a shooter would. The rest are enemy fire. */
const SHOTS = 6;

/** Moving sprites and their overlaps on the canvas renderer, with no other rules, scenery or effects. */
export default function mount(root, { craft, craftSide, bullets, bulletSide }) {
  let frames = 0;
  let groups;

  function groupOf(scene, texture, count) {
    const group = scene.physics.add.group();
    for (const { x, y, dx, dy } of swarmOf(count)) {
      group.create(x, y, texture).setVelocity(60 * dx, 60 * dy);
    }
    return group;
  }

  function create() {
    this.textures.addCanvas('craft', drawStamp(craftSide, 'gold'));
    this.textures.addCanvas('bullet', drawStamp(bulletSide, 'crimson'));
    const plane = this.physics.add.image(SKY.width / 2, 0.85 * SKY.height, 'craft');
    const enemies = groupOf(this, 'craft', craft - 1);
    const shots = groupOf(this, 'bullet', SHOTS);
    const fire = groupOf(this, 'bullet', bullets - SHOTS);
    groups = [enemies, shots, fire];
    this.physics.add.overlap(shots, enemies);
    this.physics.add.overlap(plane, [enemies, fire]);
  }

  function update() {
    frames++;
    for (const group of groups) this.physics.world.wrap(group);
  }

  const game = new Phaser.Game({
    type: Phaser.CANVAS,
    parent: root,
    width: SKY.width,
    height: SKY.height,
    backgroundColor: SKY.color,
    roundPixels: true,
    banner: false,
    audio: { noAudio: true },
    physics: { default: 'arcade' },
    scene: { create, update },
  });
  const probe = { ticks: () => frames, sprites: () => craft + bullets };
  return new Promise((done) => game.events.once('postrender', () => done(probe)));
}
