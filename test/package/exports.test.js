// A change here is a change of the public API. `npm run test:package -- exports --update` accepts it.
import { join } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import released from '../fixtures/released/docs/exports.json';
import { installed, installedKit } from './apps.js';
import { run } from './run.js';

/** What Node finds in an entry point, and the types that its declarations add. */
async function exportsOf(entry, declarations) {
  const script = `console.log(JSON.stringify(Object.keys(await import('${entry}'))))`;
  const { stdout } = await run(await installed('react19'), 'node', [
    '--input-type=module',
    '--eval',
    script,
  ]);
  const values = JSON.parse(stdout);

  const file = join(await installedKit(), declarations);
  const program = ts.createProgram([file], {
    module: ts.ModuleKind.NodeNext,
    types: [],
    noLib: true,
  });
  const checker = program.getTypeChecker();
  const symbols = checker.getExportsOfModule(
    checker.getSymbolAtLocation(program.getSourceFile(file)),
  );
  const declared = symbols.map(({ name }) => name).sort();
  expect(declared).toEqual(expect.arrayContaining(values));
  return declared
    .map((name) => (values.includes(name) ? name : `type ${name}`))
    .sort()
    .join('\n');
}

test.each([
  ['grid-arcade', 'dist/index.d.ts'],
  ['grid-arcade/engine', 'dist/engine/index.d.ts'],
])('%s still has every export of 0.1.0', async (entry, declarations) => {
  const names = (await exportsOf(entry, declarations)).split('\n');
  expect(released[entry].filter((name) => !names.includes(name))).toEqual([]);
});

test.each(['', '/engine', '/elements', '/server'])(
  'require finds in grid-arcade%s what import does',
  async (path) => {
    const script = `import('grid-arcade${path}').then((module) => console.log(JSON.stringify(
      [module, require('grid-arcade${path}')].map((each) => Object.keys(each).sort()))))`;
    const { stdout } = await run(await installed('react19'), 'node', ['--eval', script]);
    const [imported, required] = JSON.parse(stdout);
    expect(imported).not.toEqual([]);
    expect(required).toEqual(imported);
  },
);

test('grid-arcade', async () => {
  expect(await exportsOf('grid-arcade', 'dist/index.d.ts')).toMatchInlineSnapshot(`
    "Announcer
    Board
    ContestDashboard
    DoodleGame
    DropGame
    FlyerGame
    Game
    GameRoot
    Leaderboard
    MatchGame
    MemoryGame
    MergeGame
    PlaneGame
    Replay
    Score
    Screens
    SnakeGame
    TouchPad
    ar
    checkVariants
    consoleTheme
    de
    doodleArt
    dropArt
    es
    festiveTheme
    flyerArt
    fr
    ja
    lcdTheme
    matchArt
    memoryArt
    mergeArt
    movingArt
    neonTheme
    outlineTheme
    paperTheme
    pixelTheme
    planeArt
    pt
    snakeArt
    type Art
    type BoardProps
    type ContestDashboardProps
    type ContestEntry
    type ContestPlayer
    type ContestRules
    type ContestView
    type Controls
    type DoodleGameProps
    type DropGameProps
    type EarnedReward
    type Figures
    type FlyerGameProps
    type GameHandle
    type GameProps
    type GameResult
    type GameRootProps
    type GameStorage
    type Gradient
    type Icon
    type LabelText
    type Labels
    type LeaderboardProps
    type LeaderboardRow
    type Line
    type Look
    type LoopOptions
    type MatchGameProps
    type MemoryGameProps
    type MergeGameProps
    type MovingArt
    type Place
    type PlaneGameProps
    type Plural
    type ReplayProps
    type RewardLabel
    type Scenery
    type SceneryLayer
    type ScreenProps
    type Shape
    type ShownSprite
    type SnakeGameProps
    type Sounds
    type SpriteContext
    type Standings
    type Theme
    type Timer
    type TouchPadProps
    type Translations
    type View
    useContest
    useGame
    useGameLoop
    useGameState
    useGameStore
    zhHans
    zhHant"
  `);
});

test('grid-arcade/engine', async () => {
  expect(await exportsOf('grid-arcade/engine', 'dist/engine/index.d.ts')).toMatchInlineSnapshot(`
    "CELL
    COMPASS
    DIRECTIONS
    MAX_SIDE
    RANDOM_STRIDE
    advance
    anyOf
    checkFields
    clamp
    createGameStore
    createTimeline
    crossroadsLevel
    decimal
    defineGame
    doodle
    drawBelow
    drop
    dropPilot
    flag
    flyer
    flyerPilot
    integer
    isDirection
    islandsLevel
    match
    matchPilot
    memory
    memoryPilot
    merge
    mergePilot
    oneOf
    orchardLevel
    parseReplay
    pillarsLevel
    plane
    planePilot
    refuse
    resumeReplay
    roomsLevel
    snake
    snakePilot
    snakeView
    spiralLevel
    start
    switchbackLevel
    toShareCode
    toText
    trustStep
    type BoardOptions
    type CellDetails
    type Context
    type ContextOf
    type Declared
    type Definition
    type Delivery
    type Direction
    type DoodleKinds
    type DoodleOptions
    type DropKinds
    type DropOptions
    type EnemyKind
    type FlyerKinds
    type FlyerOptions
    type Frame
    type FullInput
    type Game
    type GameEvent
    type GameState
    type GameStore
    type Grid
    type GridView
    type Input
    type Kinds
    type KindsOf
    type MatchKinds
    type MatchOptions
    type MemoryKinds
    type MergeKinds
    type Option
    type Outcome
    type Phase
    type Pilot
    type PlaneKinds
    type PlaneOptions
    type Point
    type ReplayData
    type ReplayLimits
    type ReplaySource
    type Seed
    type Snake
    type SnakeCell
    type SnakeKinds
    type SnakeOptions
    type SnakePilotOptions
    type SnakeState
    type SnakeView
    type Snapshot
    type Sprite
    type Squad
    type StartOptions
    type Status
    type Tap
    type TileGlyph
    type Timeline
    type TimelineSettings
    type Verdict
    type VerifySettings
    type Wave
    verifyReplay"
  `);
});

test('grid-arcade/server', async () => {
  expect(await exportsOf('grid-arcade/server', 'dist/server/index.d.ts')).toMatchInlineSnapshot(`
    "createContest
    toNodeListener
    type Consent
    type Contest
    type ContestEvent
    type ContestLimits
    type ContestSettings
    type ContestStats
    type DrawRecord
    type DrawSettings
    type EntryRecord
    type Mail
    type Period
    type PlayerRecord
    type RankedRecord
    type Reward
    type RewardRecord
    type RewardRequest
    type SignUpSettings
    type SitePlayer
    type Winner"
  `);
});

test('grid-arcade/elements', async () => {
  expect(await exportsOf('grid-arcade/elements', 'dist/elements/index.d.ts'))
    .toMatchInlineSnapshot(`
      "addTranslations
      ar
      consoleTheme
      de
      es
      festiveTheme
      fr
      ja
      lcdTheme
      neonTheme
      outlineTheme
      paperTheme
      pixelTheme
      pt
      type DashboardElement
      type DoodleElement
      type DropElement
      type FlyerElement
      type GameElement
      type GameElementEvents
      type GameElementProps
      type LeaderboardElement
      type MatchElement
      type MemoryElement
      type MergeElement
      type PlaneElement
      type SnakeElement
      zhHans
      zhHant"
    `);
});
