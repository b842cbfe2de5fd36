import Phaser from 'phaser';

export const SCORE_STYLE = { fontFamily: 'sans-serif', fontSize: 20, color: '#20262b' };

/** Starts one scene on Phaser's canvas renderer, and resolves to `probe` once it has drawn a frame. */
export function phaserGame(parent, { width, height }, scene, probe) {
  // `roundPixels` would stretch each image by half a pixel, which costs far more than a plain copy.
  const settings = { banner: false, audio: { noAudio: true } };
  const game = new Phaser.Game({ type: Phaser.CANVAS, parent, width, height, scene, ...settings });
  return new Promise((done) => game.events.once('postrender', () => done(probe)));
}
