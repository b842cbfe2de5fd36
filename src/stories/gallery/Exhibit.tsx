import { start, type Game } from 'grid-arcade/engine';
import type { CSSProperties, ElementType, ReactNode } from 'react';
import { storyNameFromExport, toId } from 'storybook/internal/csf';
import type { Args } from 'storybook/internal/types';
import { exportOf } from '../code/exports.js';
import { pilotOf } from '../code/pilots.js';
import { gameOf } from '../storybook/argTypes.js';

/** A link to another page of the Storybook, from within its frame. */
export const To = ({ path, children }: { path: string; children: ReactNode }) => (
  <a href={`./?path=/${path}`} target="_parent">
    {children}
  </a>
);

interface StoryFile {
  default: { title: string; component: ElementType; args?: Args };
}

interface Props<File> {
  of: File;
  story: Exclude<keyof File, 'default'> & string;
  name: string;
  /** Plays the demo, for a story that has none. Without it the game's usual pilot does. */
  attract?: unknown;
  children?: ReactNode;
}

/** The width of what a story shows of its board, over the height. */
function shapeOf(game: Game, args: Args) {
  const rules = Object.entries(args).filter(([name]) => name === 'preset' || name in game.options);
  const { columns, rows } = args.view ?? start(game, Object.fromEntries(rules)).options;
  return columns / rows;
}

/** A story's own game with a link to that story, so that a card and its page cannot differ. */
export function Exhibit<File extends StoryFile>(props: Props<File>) {
  const { of: file, story, name, attract, children } = props;
  const { title, component: View, args: shared } = file.default;
  const args: Args = { ...shared, ...(file[story] as { args?: Args }).args };
  const game = gameOf(exportOf(View)!.name, args);
  return (
    <li style={{ '--shape': shapeOf(game, args) } as CSSProperties}>
      <View
        attract={attract ?? pilotOf(game)}
        {...args}
        sound={false}
        autoSave={false}
        cellSize={undefined}
        aria-label={name}
      />
      <p>
        <To path={`story/${toId(title, storyNameFromExport(story))}`}>{name}</To>{' '}
        <span>{children}</span>
      </p>
    </li>
  );
}
