import { defineConfig } from 'vite';
import { alias } from '../scripts/alias.js';

export default defineConfig({ resolve: { alias } });
