/* global game, GridArcade */
import * as kit from 'grid-arcade';
import * as engine from 'grid-arcade/engine';
import { describe, expect, test } from 'vitest';
import { attributeOf, propTypesOf, textOf, valueOf } from '../../src/elements/attributes.js';
import { LEVEL, openPage, openSnake, script } from './site.js';

const options = () => game.getState().frame.options;
const namesEndingIn = (module, end) => Object.keys(module).filter((name) => name.endsWith(end));

describe('attributes', () => {
  test('each kind of value is read from its text', async () => {
    const { inPage, faults } = await openSnake(`columns=" 12 " tick-ms="62.5" edges="wrap" peaceful
      reversible="false" players="2" seed="7" storageKey="123" fullscreen="false" sound="sound"
      view='{"columns":8,"rows":8}'`);
    expect(await inPage(options)).toMatchObject({ columns: 12, tickMs: 62.5, edges: 'wrap' });
    expect(await inPage(options)).toMatchObject({ peaceful: true, reversible: false, players: 2 });
    expect(
      await inPage(() => [game.seed, game.storageKey, game.fullscreen, game.sound, game.view]),
    ).toEqual([7, '123', false, true, { columns: 8, rows: 8 }]);
    expect(faults).toEqual([]);
  });

  test.each(['snake', 'plane', 'doodle'])('every default of %s survives being text', (id) => {
    const types = propTypesOf(engine[id]);
    for (const [name, option] of Object.entries(engine[id].options)) {
      for (const value of option.choices ?? [option.default]) {
        expect(valueOf(textOf(value), name, types[name]), name).toEqual(value);
      }
    }
  });

  test.each(['007', '1.5', '1e3', 'monday'])('the seed %s stays text', (seed) => {
    expect(valueOf(seed, 'seed', propTypesOf(engine.snake).seed)).toBe(seed);
  });

  test('a change applies, and a removal brings the default back', async () => {
    const { inPage } = await openSnake('columns="12"');
    await inPage(() => game.setAttribute('columns', '15'));
    expect((await inPage(options)).columns).toBe(15);
    await inPage(() => game.removeAttribute('columns'));
    expect((await inPage(options)).columns).toBe(20);
  });

  test.each([
    ['columns="many"', 'columns must be an integer from 2 to 1000, but is "many"'],
    ['columns=""', 'columns must be an integer'],
    ['edges="round"', 'edges must be one of "solid", "wrap"'],
    ['sound="no"', 'sound must be'],
    ['theme="noen"', /theme must be one of .*"neon".* but is "noen"/],
    ['level="maze"', /level must be one of .*"spiral"/],
    ['attract="clever"', 'strength must be one of'],
    ['controls="{pad: true}"', 'controls is not valid JSON'],
    ['colums="12"', 'colums is unknown. Did you mean columns?'],
    ['storage-kye="home"', 'Did you mean storage-key?'],
  ])('%s is explained in the box, and in one error event', async (attributes, message) => {
    const listen = () => {
      window.errors = [];
      addEventListener('error', ({ detail }) => window.errors.push(detail.message), true);
    };
    const { game, inPage } = await openSnake(attributes, '', { prepare: listen });
    const shown = await game.getByRole('alert').innerText();
    expect(shown).toMatch(message);
    expect(await inPage(() => window.errors)).toEqual([shown]);

    await game.evaluate((element) => element.removeAttribute(element.attributes[0].name));
    await game.getByRole('button', { name: 'Play' }).waitFor();
  });

  test("the attributes of HTML and of a framework are not the game's", async () => {
    const foreign = 'class="a" role="img" part="b" is="c" data-v-1 x-cloak width="9" title="d"';
    const { game, faults } = await openSnake(foreign);
    await game.getByRole('button', { name: 'Play' }).waitFor();
    expect(faults).toEqual([]);
  });

  test('paused holds a game for as long as it is there', async () => {
    const { inPage, game: element } = await openSnake('auto-start edges="wrap"');
    await inPage(() => game.toggleAttribute('paused'));
    await element.locator('[data-phase=paused]').waitFor();
    await inPage(() => game.toggleAttribute('paused'));
    await element.locator('[data-phase=playing]').waitFor();
  });
});

describe('properties', () => {
  test.each(['snake', 'plane', 'doodle'])(
    "%s has each prop, and hides none of HTML's",
    async (id) => {
      const { inPage } = await openPage(`${script(id)}<arcade-${id}></arcade-${id}>`);
      const props = Object.keys(propTypesOf(engine[id]));
      const isAmiss = (names) => names.filter((name) => !(name in game) || name in document.body);
      expect(await inPage(isAmiss, props)).toEqual([]);
    },
  );

  test('those that were set before the script had loaded count', async () => {
    const { game, inPage } = await openPage(`<arcade-snake columns="9" rows="9"></arcade-snake>
      <script>
        Object.assign(document.querySelector('arcade-snake'), {
          rows: 7, labels: { play: () => 'Go' }, onStart: () => (window.started = true) });
      </script>${script('snake')}`);
    await game.getByRole('button', { name: 'Go' }).click();
    expect(await inPage(options)).toMatchObject({ columns: 9, rows: 7 });
    expect(await inPage(() => window.started)).toBe(true);
  });

  test('resume is the verb when called, and the prop when assigned to', async () => {
    const { inPage, page } = await openSnake('edges="wrap"');
    await inPage(async () => {
      for (let tick = 0; tick < 5; tick++) game.step();
      const code = await GridArcade.toShareCode(game.getReplay());
      game.reset();
      game.resume = code;
    });
    await page.locator('[data-phase=paused]').waitFor();
    expect(await inPage(() => game.getState().frame.tick)).toBe(5);
    expect(await inPage(() => (game.resume(), game.getState().phase))).toBe('playing');
  });

  test('a verb works at once on an element that was just made, and says why it cannot', async () => {
    const { inPage } = await openPage(script('snake'));
    await inPage(() => void (window.game = document.createElement('arcade-snake')));
    await expect(inPage(() => game.start())).rejects.toThrow('is not in a page');
    const { tick, columns } = await inPage(() => {
      document.body.append(game);
      game.columns = 11;
      game.step();
      const { frame } = game.getState();
      return { tick: frame.tick, columns: frame.options.columns };
    });
    expect([tick, columns]).toEqual([1, 11]);
  });
});

test('callbacks are events that bubble', async () => {
  const { game, inPage, page } = await openSnake(`level="${LEVEL}" seed="1" growth="0" goal="1"`);
  await inPage(() => {
    window.heard = [];
    for (const type of ['start', 'score', 'event', 'gameover']) {
      document.addEventListener(type, ({ detail }) => window.heard.push([type, detail]));
    }
  });
  await game.getByRole('button', { name: 'Play' }).click();
  await page.keyboard.press('ArrowRight');
  await game.locator('[data-phase=over]').waitFor();
  const heard = Object.fromEntries(await inPage(() => window.heard));
  expect(heard).toMatchObject({ start: null, score: [1], gameover: { scores: [1] } });
  expect(heard.event.type).toBeTypeOf('string');
  const rules = { level: LEVEL, seed: 1, growth: 0, goal: 1 };
  const verdict = engine.verifyReplay(heard.gameover.replay, {
    game: engine.snake,
    options: rules,
  });
  expect(verdict).toMatchObject({ ok: true, scores: [1] });
});

describe('without a bundler', () => {
  test('every theme and level has a name, and stands in GridArcade', async () => {
    const { inPage } = await openSnake();
    for (const [prop, module, end] of [
      ['theme', kit, 'Theme'],
      ['level', engine, 'Level'],
    ]) {
      for (const name of namesEndingIn(module, end)) {
        const isNamed = ([prop, text, name]) => {
          game.setAttribute(prop, text);
          return !!game[prop] && game[prop] === GridArcade[name];
        };
        const text = attributeOf(name.replace(end, ''));
        expect(await inPage(isNamed, [prop, text, name]), name).toBe(true);
      }
    }
  });

  test.each([
    ['snake', 'pilots="easy"'],
    ['snake', 'players="2" pilots="person hard" peaceful'],
    ['plane', 'pilots'],
  ])('a pilot scores in the %s with %s', async (id, attributes) => {
    const tag = `<arcade-${id} ${attributes} auto-start seed="1" speed="4"></arcade-${id}>`;
    const { page, faults } = await openPage(script(id) + tag);
    await page.waitForFunction(() => game.getState().frame.status.scores.at(-1) > 0);
    expect(faults).toEqual([]);
  });

  test('attract plays a demo', async () => {
    const { game } = await openSnake('attract');
    await game.getByRole('button', { name: 'Stop demo' }).waitFor();
  });

  test("an element speaks its language once that script is there, under the site's labels", async () => {
    const { page, faults } = await openPage(`${script('snake')}
      <arcade-snake labels='{"title":"Ours"}'></arcade-snake>
      <div lang="zh_TW"><arcade-snake labels='{"snake":{"title":"Mine"}}'></arcade-snake></div>
      ${script('languages/zh-Hant')}${script('languages/zh-Hans')}`);
    const [first, second] = await page.locator('arcade-snake').all();
    await first.getByRole('button', { name: 'Play' }).waitFor();
    await second.getByRole('button', { name: kit.zhHant.play }).waitFor();
    await second.getByRole('application', { name: 'Mine' }).waitFor();
    expect(await second.locator('.ga-card').textContent()).toContain(
      kit.zhHant.snake.touchInstructions,
    );

    await page.evaluate(() => (document.documentElement.lang = 'zh-CN'));
    await first.getByRole('button', { name: kit.zhHans.play }).waitFor();
    await first.getByRole('application', { name: 'Ours' }).waitFor();
    expect(faults).toEqual([]);
  });
});
