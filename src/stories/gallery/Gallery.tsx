import type { ReactNode } from 'react';
import * as brandSnake from '../brand/Snake.stories.js';
import * as doodle from '../Doodle.stories.js';
import * as drop from '../Drop.stories.js';
import * as flyer from '../Flyer.stories.js';
import * as match from '../Match.stories.js';
import * as memory from '../Memory.stories.js';
import * as merge from '../Merge.stories.js';
import * as ownGames from '../own-games/OwnGames.stories.js';
import * as pilots from '../Pilots.stories.js';
import * as plane from '../Plane.stories.js';
import * as planeThemes from '../PlaneThemes.stories.js';
import * as themes from '../Themes.stories.js';
import { bricksPilot } from './bricksPilot.js';
import { doodlePilot } from './doodlePilot.js';
import { Exhibit, To } from './Exhibit.js';
import './gallery.css';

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
          <To path="docs/get-started-put-a-game-on-a-page--overview">Put it on a page</To>
          <To path="docs/get-started-brand-it--overview">Brand it</To>
          <To path="docs/get-started-run-a-campaign--overview">Run a campaign</To>
        </nav>
      </header>
      <Shelf>
        <Exhibit of={themes} story="Default" name="Snake">
          eat and grow
        </Exhibit>
        <Exhibit of={drop} story="Normal" name="Drop">
          catch the goods
        </Exhibit>
        <Exhibit of={match} story="Timed" name="Match">
          line up three
        </Exhibit>
        <Exhibit of={plane} story="Arcade" name="Plane">
          waves and bosses
        </Exhibit>
      </Shelf>
      <Shelf>
        <Exhibit of={flyer} story="Normal" name="Flyer">
          tap to fly
        </Exhibit>
        <Exhibit of={memory} story="Timed" name="Memory">
          find the pairs
        </Exhibit>
        <Exhibit of={merge} story="Sprint" name="Merge">
          slide and join
        </Exhibit>
        <Exhibit of={doodle} story="Sketchpad" name="Doodle" attract={doodlePilot}>
          draw and save
        </Exhibit>
      </Shelf>
      <h2>Your images and colours</h2>
      <Shelf>
        <Exhibit of={brandSnake} story="Snake" name="Your snake" />
        <Exhibit of={drop} story="Branded" name="Your goods" />
        <Exhibit of={memory} story="Branded" name="Your cards" />
      </Shelf>
      <h2>Built-in themes, other rules, and games of your own</h2>
      <Shelf>
        <Exhibit of={themes} story="Festive" name="Festive" />
        <Exhibit of={planeThemes} story="Paper" name="Paper" />
        <Exhibit of={pilots} story="Duel" name="Duel" />
        <Exhibit of={ownGames} story="Bricks" name="Bricks" attract={bricksPilot} />
      </Shelf>
      <nav aria-label="More">
        <To path="story/get-started-playground--playground">Playground</To>
        <To path="story/contests-leaderboard--contest">Leaderboards</To>
        <To path="story/contests-ghosts--ghost">Race a ghost</To>
        <To path="story/themes-sound-and-language--translated">Languages</To>
        <To path="story/any-site-script-tag--snake">One script tag</To>
        <To path="story/snake-levels--islands">Levels</To>
        <To path="story/replays-watching--plane">Replays</To>
        <To path="story/replays-saving--auto-save">Saved games</To>
        <To path="docs/recipes-guide--overview">Recipes</To>
      </nav>
    </div>
  );
}
