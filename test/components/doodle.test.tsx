import { render, screen } from '@testing-library/react';
import { DoodleGame } from 'grid-arcade';
import { doodle, toText, verifyReplay } from 'grid-arcade/engine';
import 'grid-arcade/styles.css';
import { createRef } from 'react';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { userEvent } from 'vitest/browser';
import { emulateTouch } from './setup/devTools.js';

/** A 7×3 doodle in step mode, so that the pen moves only when the test says. */
async function mount(props = {}) {
  const ref = createRef();
  render(<DoodleGame columns={7} rows={3} controls={{ stepMode: true }} {...props} ref={ref} />);
  await expect.poll(() => ref.current).toBeTruthy();
  const frame = () => ref.current.getState().frame;
  return { ref, frame, rows: () => toText(frame()).split('\n') };
}

async function begin(props) {
  const game = await mount(props);
  game.ref.current.focus();
  await userEvent.keyboard('{Enter}');
  return game;
}

const click = async (name) => userEvent.click(await screen.findByRole('button', { name }));

/** Catches downloads in place of the browser. */
function catchDownloads() {
  const files = [];
  vi.spyOn(HTMLAnchorElement.prototype, 'click').mockImplementation(function () {
    files.push({ name: this.download, url: this.href });
  });
  return files;
}

/** A saved picture's type and size, and the colour in the middle of a cell. */
async function open({ url }) {
  const blob = await (await fetch(url)).blob();
  const image = await createImageBitmap(blob);
  const pen = new OffscreenCanvas(image.width, image.height).getContext('2d');
  pen.drawImage(image, 0, 0);
  const at = (x, y) => [...pen.getImageData(x * 16 + 8, y * 16 + 8, 1, 1).data];
  return { type: blob.type, size: [image.width, image.height], at };
}

test('it has cells of at most 10 pixels, and shows no score', async () => {
  render(<DoodleGame />);
  const root = await screen.findByRole('application', { name: 'Doodle' });
  await expect.poll(() => root.querySelector('canvas')?.clientWidth).toBe(640);
  expect(root.textContent).not.toMatch(/score/i);
});

test('the empty board is dotted until the start', async () => {
  const { ref } = await mount();
  const dots = () =>
    getComputedStyle(document.querySelector('.ga-board'), '::after').backgroundImage;
  await expect.poll(dots).toContain('gradient');
  ref.current.start();
  await expect.poll(dots).toBe('none');
});

test('keys lift the pen, change its colour and clear the board', async () => {
  const { rows, frame } = await begin();
  await userEvent.keyboard('c ');
  expect(rows()[1]).toBe('...oo@.');
  await userEvent.keyboard('{ArrowUp}');
  expect(rows()).toEqual(['.....@.', '...oo..', '.......']);
  expect(frame().grid.get(4, 1)).toBe('ink2');
  await userEvent.keyboard('{Delete}');
  expect(rows()).toEqual(['.......', '.......', '.....@.']);
});

test('buttons do the same, name the state, and hand the keys back', async () => {
  const { rows } = await begin();
  await click('Color 1 of 5');
  await screen.findByRole('button', { name: 'Color 2 of 5' });
  await click('Lift the pen');
  expect(rows()[1]).toBe('...oo@.');
  await click('Clear');
  expect(rows()[1]).toBe('......@');
  await screen.findByRole('button', { name: 'Lower the pen' });
  await userEvent.keyboard(' ');
  expect(rows()[1]).toBe('@.....o');
});

test('in a pause the buttons work at once, the pen stays put, and the replay holds', async () => {
  const { ref, rows, frame } = await begin();
  await userEvent.keyboard('{ArrowUp}p');
  await click('Color 1 of 5');
  await click('Color 2 of 5');
  await click('Clear');
  expect(rows()).toEqual(['...@...', '.......', '.......']);
  expect(frame().state.ink).toBe('ink3');
  const replay = JSON.stringify(ref.current.getReplay());
  const options = { columns: 7, rows: 3, seed: frame().seed };
  expect(verifyReplay(replay, { game: doodle, options })).toMatchObject({ ok: true, ticks: 4 });
  await click('Resume');
  expect(ref.current.getState().phase).toBe('playing');
});

test('Clear is undone and redone by buttons', async () => {
  const { rows } = await begin();
  await userEvent.keyboard('{ArrowUp}{ArrowLeft}');
  const picture = rows();
  await userEvent.keyboard('p');
  await click('Clear');
  await click('Undo');
  expect(rows()).toEqual(picture);
  await click('Redo');
  expect(rows().join('')).not.toContain('o');
  expect(screen.getByRole('button', { name: 'Redo' }).ariaDisabled).toBe('true');
});

test.each([
  ['in play', '{ArrowUp}{ArrowLeft}'],
  ['in a pause', '{ArrowUp}{ArrowLeft}p'],
])("%s the ref's undo takes back a stroke, and says whether there was one", async (_, keys) => {
  const { ref, rows, frame } = await begin();
  const { undo, getState, getReplay } = ref.current;
  const blank = rows();
  await userEvent.keyboard(keys);
  const { phase } = getState();
  expect([undo(), rows()]).toEqual([true, ['...@...', '...o...', '.......']]);
  expect([undo(), rows()]).toEqual([true, blank]);
  expect([undo(), rows(), getState().phase]).toEqual([false, blank, phase]);
  const options = { columns: 7, rows: 3, seed: frame().seed };
  expect(verifyReplay(getReplay(), { game: doodle, options }).ok).toBe(true);
});

const onPad = (action) => userEvent.click(document.querySelector(`[data-action=${action}]`));
const inRow = (name) => userEvent.click(document.querySelector(`.ga-tools [aria-label^=${name}]`));

test.each([
  ['keys', () => userEvent.keyboard('c{Backspace}')],
  ['buttons', () => inRow('Color').then(() => inRow('Clear'))],
  ['the pad', () => onPad('color').then(() => onPad('clear'))],
])('in a pause, tools work by %s, and the pause goes on', async (_, useTools) => {
  const { ref, rows, frame } = await begin({ controls: { stepMode: true, pad: true } });
  await userEvent.keyboard('{ArrowUp}p');
  const picture = rows();
  await useTools();
  expect(rows()).toEqual(['...@...', '.......', '.......']);
  expect([frame().state.ink, ref.current.getState().phase]).toEqual(['ink2', 'paused']);
  await userEvent.keyboard('{Control>}z{/Control}');
  expect(rows()).toEqual(picture);
  await userEvent.keyboard('{Control>}y{/Control}');
  expect(rows().join('')).not.toContain('o');
});

test('the mouse draws a line by hand, which the usual keys undo and redo', async () => {
  const { rows } = await begin({ controls: {}, cellSize: 40, tickMs: 200 });
  const view = document.querySelector('.ga-view');
  const inCell = (x) => ({ x: ((x + 0.5) * view.clientWidth) / 7, y: view.clientHeight / 6 });
  await userEvent.dragAndDrop(view, view, { sourcePosition: inCell(1), targetPosition: inCell(5) });
  await expect.poll(rows).toEqual(['.oooo@.', '.......', '.......']);
  await userEvent.keyboard('{Control>}z{/Control}');
  expect(rows()[0]).toBe('.......');
  await userEvent.keyboard('{Control>}{Shift>}z{/Shift}{/Control}');
  expect(rows()[0]).toBe('.oooo@.');
});

test('any ink can be chosen at once, also from the eraser, and the pen stays put', async () => {
  const { frame } = await begin();
  await click('Eraser');
  await screen.findByRole('button', { name: 'Eraser', pressed: true });
  await click('Color 1 of 5');
  const { x, y } = frame().state;
  await click('Ink 4');
  expect(frame().state).toMatchObject({ ink: 'ink4', erasing: false, x, y });
  expect(screen.queryByRole('button', { name: 'Ink 4' })).toBeNull();
});

test('a pause is shown, and a click on the picture ends it', async () => {
  const { ref } = await begin();
  await userEvent.keyboard('p');
  await expect.element(document.querySelector('.ga-paused')).toHaveTextContent('Paused');
  await userEvent.click(document.querySelector('.ga-view'));
  expect(ref.current.getState().phase).toBe('playing');
});

describe('saving', () => {
  const theme = { colors: { board: '#102030', player: '#0000ff', food: '#ff0000' } };

  test.each(['canvas', 'dom'])(
    'on the %s board gives the ink without the pen',
    async (renderer) => {
      const files = catchDownloads();
      await begin({ renderer, theme });
      await userEvent.keyboard('c ');
      await click('Save as PNG');
      await expect.poll(() => files).toHaveLength(1);
      const { type, size, at } = await open(files[0]);
      expect([files[0].name, type, size]).toEqual(['doodle.png', 'image/png', [112, 48]]);
      expect([at(3, 1), at(4, 1), at(5, 1)]).toEqual([
        [0, 0, 255, 255],
        [255, 0, 0, 255],
        [16, 32, 48, 255],
      ]);
    },
  );

  const green = new URL('setup/green.svg', import.meta.url).href;
  const [GREEN, BOARD] = [
    [0, 255, 0, 255],
    [16, 32, 48, 255],
  ];

  test.each([
    ['a colour', '#00ff00', GREEN, GREEN],
    ['a gradient', 'linear-gradient(90deg, #0000 30%, var(--none, lime) 30%)', BOARD, GREEN],
    ['an image', green, GREEN, GREEN],
    ['a contained image', { image: green, fit: 'contain' }, BOARD, GREEN],
    ['a repeated image', { image: green, fit: 'repeat' }, GREEN, GREEN],
  ])('keeps %s behind the ink', async (_, background, corner, middle) => {
    const files = catchDownloads();
    const colors = typeof background === 'string' && background[0] === '#' ? {} : theme.colors;
    await begin({ theme: { colors: { ...colors, player: '#0000ff' }, background } });
    await click('Save as PNG');
    await expect.poll(() => files).toHaveLength(1);
    const { at } = await open(files[0]);
    expect([at(0, 0), at(3, 0), at(3, 1)]).toEqual([corner, middle, [0, 0, 255, 255]]);
  });

  test('a phone with no share sheet, which may drop the download, shows the picture', async () => {
    await emulateTouch();
    catchDownloads();
    const { ref } = await begin({ theme });
    await click('Save as PNG');
    const dialog = await screen.findByRole('dialog');
    expect(dialog.textContent).toBe('Press and hold the picture to save it.');
    const { at } = await open({ url: dialog.querySelector('img').src });
    expect([at(3, 1), ref.current.getState().phase]).toEqual([[0, 0, 255, 255], 'paused']);
    await click('Close');
    await expect.poll(() => screen.queryByRole('dialog')).toBeNull();
  });

  test('V saves, also in a pause, but not from a text field or with Control', async () => {
    const files = catchDownloads();
    const { ref } = await begin({ children: <input aria-label="Name" /> });
    await userEvent.keyboard('p{Control>}v{/Control}');
    await userEvent.type(screen.getByRole('textbox'), 'v');
    ref.current.focus();
    await userEvent.keyboard('v');
    await expect.poll(() => files).toHaveLength(1);
    expect(screen.getByRole('textbox').value).toBe('v');
    expect(files).toHaveLength(1);
  });

  test('a failure goes to onError, and the drawing goes on', async () => {
    vi.spyOn(HTMLCanvasElement.prototype, 'toBlob').mockImplementation((done) => done(null));
    const onError = vi.fn();
    const { ref } = await begin({ onError });
    await click('Save as PNG');
    await expect.poll(() => onError.mock.calls[0]?.[0].message).toMatch('could not make a PNG');
    expect(ref.current.getState().phase).toBe('playing');
    await screen.findAllByText('The picture could not be saved');
  });

  test('an image from another origin is saved if its server allows it', async () => {
    const files = catchDownloads();
    const image = new URL('setup/green.svg', import.meta.url);
    image.hostname = '127.0.0.1';
    await begin({ theme: { tiles: { ink: { image: image.href } } } });
    await click('Save as PNG');
    await expect.poll(() => files).toHaveLength(1);
    expect(image.origin).not.toBe(location.origin);
    expect((await open(files[0])).at(3, 1)).toEqual([0, 255, 0, 255]);
  });

  test.each([
    ['takes it', undefined, 0],
    ['is closed', 'AbortError', 0],
    ['is refused', 'NotAllowedError', 1],
  ])('a share sheet gets the picture, and %s', async (_, failure, downloads) => {
    const files = catchDownloads();
    const share = vi.fn(async () => {
      if (failure) throw new DOMException('No.', failure);
    });
    Object.assign(navigator, { share, canShare: () => true });
    onTestFinished(() => ['share', 'canShare'].forEach((name) => delete navigator[name]));
    await begin();
    await click('Share');
    await expect.poll(() => share.mock.calls[0]?.[0].files[0].name).toBe('doodle.png');
    expect(files).toHaveLength(downloads);
  });
});

test('labels replace the name of every tool, and of the file', async () => {
  const files = catchDownloads();
  const labels = {
    lift: '抬笔',
    ink: '颜色 {value}',
    clear: '清除',
    save: '保存',
    fileName: '涂鸦',
  };
  await mount({ labels });
  for (const name of ['抬笔', '颜色 1', '清除', '保存']) await click(name);
  await expect.poll(() => files[0]?.name).toBe('涂鸦.png');
});

test.each([
  [240, 24],
  [288, 44],
])('at %i pixels every button is within the game, and %i wide', async (room, least) => {
  await begin({ sound: true, columns: 64, rows: 48, style: { width: room } });
  await screen.findByRole('button', { name: 'Pause' });
  const box = screen.getByRole('application').getBoundingClientRect();
  const buttons = screen.getAllByRole('button').map((button) => button.getBoundingClientRect());
  expect(buttons).toHaveLength(10);
  for (const { left, right, width } of buttons) {
    expect([left >= box.left, right <= box.right, width >= least]).toEqual([true, true, true]);
  }
});
