import mount from '../../pages/peers/phaser-snake.js';

const root = document.getElementById('root');
await mount(root, { columns: 20, rows: 20, cellSize: 30, tickMs: 100 });
root.toggleAttribute('data-playable');
