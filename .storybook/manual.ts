import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, relative, resolve } from 'node:path';
import { sanitize } from 'storybook/internal/csf';
import type { Indexer } from 'storybook/internal/types';
import { normalizePath, type Plugin } from 'vite';

/** Where a page stands in the sidebar. Any other goes under Reference, by its heading. */
const PLACES: Record<string, string> = {
  README: 'Get started/Install',
  start: 'Get started/Put a game on a page',
  branding: 'Get started/Brand it',
  campaigns: 'Get started/Run a campaign',
  props: 'Get started/Props',
  snake: 'Snake/Guide',
  plane: 'Plane/Guide',
  doodle: 'Doodle/Guide',
  drop: 'Drop/Guide',
  flyer: 'Flyer/Guide',
  match: 'Match/Guide',
  memory: 'Memory/Guide',
  merge: 'Merge/Guide',
  themes: 'Themes/Guide',
  languages: 'Themes/Languages',
  controls: 'Controls/Guide',
  accessibility: 'Controls/Accessibility',
  pilots: 'Controls/Pilots guide',
  recipes: 'Recipes/Guide',
  replays: 'Replays/Guide',
  saving: 'Replays/Saving guide',
  layout: 'Phones/Guide',
  contests: 'Contests/Guide',
  dashboard: 'Contests/Dashboard guide',
  server: 'Contests/Server reference',
  elements: 'Any site/Guide',
  hosts: 'Any site/Frameworks and hosts',
  'own-games': 'Your own game/Guide',
  'define-game': 'Your own game/Reference',
};

/** A docs page needs a story to belong to. These tags hide that story. */
const TAGS = ['autodocs', '!dev', '!test', 'manual'];

const isPage = (file: string) => /^(docs\/)?[^/]+\.md$/.test(normalizePath(relative('.', file)));

function titleOf(file: string) {
  const name = basename(file, '.md');
  const heading = /^# (.+)/m.exec(readFileSync(file, 'utf8'))?.[1] ?? name;
  return PLACES[name] ?? `Reference/${heading.replace(/[/`]/g, '')}`;
}

/** Points a link at the page in the Storybook. One to any other file gives its path. */
function relink(from: string, text: string, href: string) {
  const [path = '', hash] = href.split('#');
  if (!path || /^\w+:/.test(path)) return `[${text}](${href})`;
  const file = resolve(dirname(from), path);
  if (!isPage(file) || !existsSync(file)) {
    const place = normalizePath(relative('.', file));
    const isFileName = place.endsWith(text.replaceAll('`', ''));
    return isFileName ? `\`${place}\`` : `${text} (\`${place}\`)`;
  }
  return `[${text}](./?path=/docs/${sanitize(titleOf(file))}--overview${hash ? `#${hash}` : ''})`;
}

/** Lists each Markdown page in the sidebar. */
export const manualIndexer: Indexer = {
  test: /\.md$/,
  createIndex: async (file) => [
    { type: 'story', importPath: file, exportName: 'Page', title: titleOf(file), tags: TAGS },
  ],
};

/** Turns a Markdown page into the story file that the indexer has promised. */
export const manualPlugin: Plugin = {
  name: 'manual',
  enforce: 'pre',
  transform(source, file) {
    if (!isPage(file)) return;
    const images = (source.match(/(?<=!\[[^\]]*\]\(|<img [^>]*src=")[^)"\s]+/g) ?? []).filter(
      (path) => existsSync(resolve(dirname(file), path)),
    );
    const codeOrLink = /```[^]*?```|`[^`\n]*`|(!?)\[([^\]]*)\]\(([^)\s]+)\)/g;
    const markdown = source.replace(codeOrLink, (whole, image, text, href) =>
      href && !image ? relink(file, text, href) : whole,
    );
    const urls = images.map((path, index) => `${JSON.stringify(path)}: image${index}`);
    const code = `
      import { manualPage } from '/src/stories/storybook/manualPage.tsx';
      ${images.map((path, index) => `import image${index} from ${JSON.stringify(`./${path}`)};`).join('\n')}
      export default {
        title: ${JSON.stringify(titleOf(file))},
        tags: ${JSON.stringify(TAGS)},
        parameters: { docs: { page: manualPage(${JSON.stringify(markdown)}, { ${urls} }) } },
      };
      export const Page = { render: () => null };`;
    return { code, map: null };
  },
};
