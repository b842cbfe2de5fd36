import { DoodleGame, PlaneGame, SnakeGame } from 'grid-arcade';
import { renderToString } from 'react-dom/server';
import { expect, test } from 'vitest';
import css from '../../src/styles.css?inline';
import { addToPage } from './setup/mount.js';
import { box } from './setup/screenSize.js';

/** Each element that is in sight, with its place in the order of the HTML and on the page. */
function placesIn(page) {
  return [...page.querySelectorAll('.ga-cabinet, .ga-cabinet *')].flatMap((element, index) => {
    if (!element.checkVisibility({ visibilityProperty: true })) return [];
    const { x, y } = box(element);
    return `${index} ${element.getAttribute('class')} at ${x}, ${y}`;
  });
}

// A browser may paint at any point of a page that is still arriving.
test.each([
  ['snake', <SnakeGame controls={{ pad: true }} />],
  ['plane', <PlaneGame />],
  ['doodle', <DoodleGame />],
])("nothing of a %s moves while a server's HTML arrives", (_, game) => {
  const page = addToPage('<iframe width="360" height="800"></iframe>').contentDocument;
  page.write(`<!doctype html><style>${css}</style>`);
  const seen = new Set();
  for (const piece of renderToString(game).split(/(?=<)/)) {
    page.write(piece);
    for (const place of placesIn(page)) seen.add(place);
  }
  page.close();

  const final = placesIn(page);
  expect(final.join()).toContain('ga-card');
  expect([...seen].filter((place) => !final.includes(place))).toEqual([]);
});
