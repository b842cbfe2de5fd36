import type { ReactNode } from 'react';
import * as brandPlane from '../brand/Plane.stories.js';
import * as brandSnake from '../brand/Snake.stories.js';
import { ace, snakePilots } from '../code/pilots.js';
import * as flyer from '../Flyer.stories.js';
import * as merge from '../Merge.stories.js';
import * as ownGames from '../own-games/OwnGames.stories.js';
import * as phones from '../Phones.stories.js';
import * as pilots from '../Pilots.stories.js';
import * as plane from '../Plane.stories.js';
import * as planeThemes from '../PlaneThemes.stories.js';
import * as levels from '../SnakeLevels.stories.js';
import * as themes from '../Themes.stories.js';
import { bricksPilot } from './bricksPilot.js';
import { Exhibit, To } from './Exhibit.js';
import './gallery.css';

const { hard } = snakePilots;

const Shelf = ({ children }: { children: ReactNode }) => <ul className="shelf">{children}</ul>;

/** The first page: what the kit is, and games that play themselves until a visitor takes over. */
export function Gallery() {
  return (
    <div className="gallery bare-screens">
      <header>
        <h1>A game on your page, in one line</h1>
        <p>
          <code>{'<SnakeGame />'}</code> in React, or <code>{'<arcade-snake>'}</code> on any site.
          All of these are live: press Play.
        </p>
        <nav aria-label="Next steps">
          <To path="story/get-started-playground--playground">Make yours</To>
          <To path="docs/get-started-install--overview">Install</To>
          <To path="story/contests-leaderboard--campaign">Run a contest</To>
        </nav>
      </header>
      <Shelf>
        <Exhibit of={brandSnake} story="Snake" name="Your brand">
          in 30 lines of props
        </Exhibit>
        <Exhibit of={plane} story="Arcade" name="Plane" attract={ace}>
          with waves and bosses
        </Exhibit>
        <Exhibit of={themes} story="Default" name="Snake">
          by day and by night
        </Exhibit>
      </Shelf>
      <h2>Themes, built in or your own</h2>
      <Shelf>
        <Exhibit of={themes} story="Festive" name="Festive" />
        <Exhibit of={planeThemes} story="Paper" name="Paper" />
        <Exhibit of={planeThemes} story="Pixel" name="Pixel" />
        <Exhibit of={brandPlane} story="Plane" name="Your images" />
      </Shelf>
      <h2>Every rule is a prop</h2>
      <Shelf>
        <Exhibit of={pilots} story="Duel" name="Duel" attract={hard}>
          against the pilot
        </Exhibit>
        <Exhibit of={phones} story="Camera" name="Camera">
          over a large board
        </Exhibit>
        <Exhibit of={levels} story="Islands" name="Levels" attract={hard}>
          written as text
        </Exhibit>
      </Shelf>
      <h2>Your own game, on the same parts</h2>
      <Shelf>
        <Exhibit of={flyer} story="Normal" name="Flyer" />
        <Exhibit of={merge} story="Sprint" name="Merge" />
        <Exhibit of={ownGames} story="Bricks" name="Bricks" attract={bricksPilot} />
      </Shelf>
      <nav aria-label="More">
        <To path="story/contests-leaderboard--contest">Leaderboards</To>
        <To path="story/contests-ghosts--ghost">Race a ghost</To>
        <To path="story/themes-sound-and-language--translated">Languages</To>
        <To path="story/any-site-script-tag--snake">One script tag</To>
        <To path="story/doodle-presets--sketchpad">Doodle</To>
        <To path="story/replays-watching--plane">Replays</To>
        <To path="story/replays-saving--auto-save">Saved games</To>
        <To path="docs/recipes-guide--overview">Recipes</To>
      </nav>
    </div>
  );
}
