// Compiled in an app that has neither React nor its types.
import { addTranslations, neonTheme, zhHans, type SnakeElement } from 'grid-arcade/elements';
import { snakePilot } from 'grid-arcade/engine';

addTranslations({ zhHans });

const game: SnakeElement = document.createElement('arcade-snake');
game.columns = 12;
game.theme = neonTheme;
game.theme = 'neon';
game.pilots = [snakePilot()];
game.resume = 'ga1';
game.resume();
game.press('up');
game.addEventListener('gameover', ({ detail }) => detail.scores.includes(1));
game.addEventListener('click', ({ clientX }) => clientX);
document.body.append(game);

// @ts-expect-error A snake has no such edges.
game.edges = 'round';
// @ts-expect-error Only the plane fires.
game.press('fire');
// @ts-expect-error A result has `scores`.
game.addEventListener('gameover', ({ detail }) => detail.points);
