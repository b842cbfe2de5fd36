import { LIGHT } from '../../loads.js';
import mount from '../../pages/peers/phaser.js';

const root = document.getElementById('root');
await mount(root, LIGHT);
root.toggleAttribute('data-playable');
