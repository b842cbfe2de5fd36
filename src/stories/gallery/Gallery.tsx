import { Game, lcdTheme, neonTheme, PlaneGame, SnakeGame } from 'grid-arcade';
import { roomsLevel } from 'grid-arcade/engine';
import type { ReactNode } from 'react';
import { ace, snakePilots } from '../code/pilots.js';
import { bricks } from '../own-games/bricks.js';
import { bricksArt } from '../own-games/bricksArt.js';
import { bricksPilot } from './bricksPilot.js';
import './gallery.css';

const { medium, hard } = snakePilots;

/** A link to another page of the Storybook, from within its frame. */
const To = ({ path, children }: { path: string; children: ReactNode }) => (
  <a href={`./?path=/${path}`} target="_parent">
    {children}
  </a>
);

function Exhibit(props: { name: string; note: string; story: string; children: ReactNode }) {
  return (
    <li>
      {props.children}
      <p>
        <To path={`story/${props.story}`}>{props.name}</To> {props.note}
      </p>
    </li>
  );
}

/** The first page: what the kit is, and games that play themselves until a visitor takes over. */
export function Gallery() {
  return (
    <div className="gallery bare-screens">
      <header>
        <div>
          <h1>A game on your page, in one line</h1>
          <p>
            Snake, a shooter and games of your own, as React components. All of these are live:
            press Play, and steer with the arrow keys or a finger.
          </p>
          <nav aria-label="Next steps">
            <To path="docs/get-started-install--overview">Install</To>
            <To path="story/get-started-playground--playground">Playground</To>
            <To path="docs/recipes-guide--overview">Recipes</To>
          </nav>
        </div>
        <pre>
          <code>
            {"import { SnakeGame } from 'grid-arcade';\nimport 'grid-arcade/styles.css';\n\n"}
            <b>{'<SnakeGame />'}</b>
          </code>
        </pre>
      </header>
      <ul>
        <Exhibit name="Snake" note="with portals and bonuses" story="snake-presets--arcade">
          <SnakeGame
            aria-label="Snake"
            preset="arcade"
            columns={14}
            rows={18}
            length={9}
            attract={medium}
          />
        </Exhibit>
        <Exhibit name="Plane" note="with waves and bosses" story="plane-presets--arcade">
          <PlaneGame aria-label="Plane" columns={21} rows={27} wavePause={10} attract={ace} />
        </Exhibit>
        <Exhibit
          name="Duel"
          note="against the pilot, in neon"
          story="controls-against-the-pilot--medium"
        >
          <SnakeGame
            aria-label="Duel"
            preset="duel"
            columns={14}
            rows={18}
            length={5}
            theme={neonTheme}
            pilots={[null, medium]}
            attract={hard}
          />
        </Exhibit>
        <Exhibit name="Levels" note="written as text, on an LCD" story="snake-levels--rooms">
          <SnakeGame
            aria-label="Levels"
            level={roomsLevel}
            foods={3}
            theme={lcdTheme}
            attract={hard}
          />
        </Exhibit>
        <Exhibit
          name="Themes"
          note="from colours, emoji or your logo"
          story="themes-your-own--tiles-as-emoji"
        >
          <SnakeGame
            aria-label="Themes"
            columns={10}
            rows={10}
            tickMs={200}
            length={5}
            foods={2}
            attract={medium}
            theme={{
              colors: {
                board: '#fff1e6',
                panel: '#fffaf5',
                pattern: '#d6336c12',
                accent: '#b82458',
                player: '#0b7a75',
              },
              tiles: { food: '🍩' },
            }}
          />
        </Exhibit>
        <Exhibit
          name="Your own game"
          note="on the same parts"
          story="your-own-game-examples--bricks"
        >
          <Game aria-label="Bricks" game={bricks} art={bricksArt} rows={18} attract={bricksPilot} />
        </Exhibit>
      </ul>
    </div>
  );
}
