import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';

const PAGE = fileURLToPath(new URL('../docs/recipes.md', import.meta.url));

/** Serves the code block of docs/recipes.md that exports `Name` as the module `recipe:Name`. */
export const recipesPlugin: Plugin = {
  name: 'recipes',
  resolveId: (id) => (id.startsWith('recipe:') ? id.replace(/(\.tsx)?$/, '.tsx') : undefined),
  load(id) {
    const name = /^recipe:(\w+)\.tsx$/.exec(id)?.[1];
    if (!name) return;
    this.addWatchFile(PAGE);
    const blocks = readFileSync(PAGE, 'utf8').match(/(?<=```tsx\r?\n)[^]*?(?=```)/g);
    const code = blocks?.find((block) => block.includes(`export function ${name}(`));
    if (!code) this.error(`No code block in docs/recipes.md exports a function ${name}.`);
    return `${code}\nexport default { Recipe: ${name}, code: ${JSON.stringify(code)} };`;
  },
};
