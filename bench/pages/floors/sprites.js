import { drawStamp, SKY, swarmOf } from '../swarm.js';

/** Wipes an opaque canvas and draws stamps, on every animation frame. */
export default function mount(root, { craft, craftSide, bullets, bulletSide }) {
  const { width, height } = SKY;
  const canvas = root.appendChild(
    Object.assign(document.createElement('canvas'), { width, height }),
  );
  const pen = canvas.getContext('2d', { alpha: false });
  const swarms = [
    [drawStamp(craftSide, 'gold'), swarmOf(craft)],
    [drawStamp(bulletSide, 'crimson'), swarmOf(bullets)],
  ];
  let frames = 0;

  function draw() {
    frames++;
    pen.fillStyle = SKY.color;
    pen.fillRect(0, 0, width, height);
    for (const [stamp, sprites] of swarms) {
      for (const sprite of sprites) {
        sprite.x = (sprite.x + sprite.dx + width) % width;
        sprite.y = (sprite.y + sprite.dy) % height;
        pen.drawImage(stamp, sprite.x, sprite.y);
      }
    }
    requestAnimationFrame(draw);
  }
  draw();
  return { ticks: () => frames, sprites: () => craft + bullets };
}
