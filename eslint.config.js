import js from '@eslint/js';
import hooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

/** Imports run one way: stories → components → store → replay → core, and games → core. */
const forbid = (files, regex, ignores = []) => ({
  files: [files],
  ignores,
  rules: {
    'no-restricted-imports': [
      'error',
      { patterns: [{ regex, message: 'See the layers in docs/architecture.md.' }] },
    ],
  },
});

const inexact = ['random', 'sin', 'cos', 'tan', 'atan', 'atan2', 'pow', 'exp', 'log', 'hypot'];

export default defineConfig(
  globalIgnores(['**/dist', '**/.next', 'storybook-static', 'coverage']),
  js.configs.recommended,
  ts.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ['src/**'],
    extends: [hooks.configs.flat.recommended],
    // These two serve the React Compiler, which the kit does not use: its effects write to elements.
    rules: { 'react-hooks/immutability': 'off', 'react-hooks/preserve-manual-memoization': 'off' },
  },
  forbid('src/engine/core/**', '^react|/(games|replay|store|components)/'),
  forbid('src/engine/games/**', '^react|/(replay|store|components)/'),
  forbid('src/engine/replay/**', '^react|/(games|store|components)/'),
  forbid('src/engine/store/**', '^react|/(games|components)/'),
  forbid('src/components/**', '/(games|stories)/|/engine/index'),
  forbid('src/components/games/**', '/stories/'),
  forbid('src/stories/**', '\\./(engine|components)/'),
  forbid('src/server/**', '^(react|node:)|/(looks|session|browser|components|elements|stories)/'),
  {
    files: ['src/engine/{core,games,replay}/**'],
    rules: {
      'no-restricted-globals': ['error', 'Date', 'performance'],
      'no-restricted-properties': [
        'error',
        ...inexact.map((property) => ({
          object: 'Math',
          property,
          message: 'Rules must give the same result in every JavaScript engine.',
        })),
      ],
    },
  },
);
