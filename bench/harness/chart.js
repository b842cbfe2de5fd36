import { fixed } from './table.js';

const LABELS = 200;
const PANEL = 210;
const BAR = 150;
const LINE = 22;
const TOP = 72;

/** Bars share one linear scale. One that passes its end is cut, and shows that with a point. */
const LONGEST_MS = 10;

const FILLS = { kit: '#1a7f37', floor: '#57606a' };
const PEER_FILL = '#b6bec7';

const text = (x, y, words, more = '') => `<text x="${x}" y="${y}" ${more}>${words}</text>`;
const bold = (x, y, words) => text(x, y, words, 'font-weight="600"');

function bar(x, y, ms, fill) {
  if (!Number.isFinite(ms)) return text(x, y, '–');
  const cut = ms > LONGEST_MS;
  const width = Math.round(BAR * Math.min(1, ms / LONGEST_MS));
  const end = cut ? 'l7 7l-7 7' : 'v14';
  const shape = `<path d="M${x} ${y - 12}h${width}${end}H${x}z" fill="${fill}"/>`;
  return shape + text(x + width + (cut ? 12 : 5), y, fixed(ms, ms < 10 ? 2 : 0));
}

/** An SVG bar chart with one panel a size. It has its own background, to suit any page. */
export function drawChart(title, sizes, rows) {
  const width = LABELS + PANEL * sizes.length;
  const parts = [
    bold(16, 28, `${title} (shorter is better; pointed bars are cut at ${LONGEST_MS})`),
    ...sizes.map((size, i) => bold(LABELS + i * PANEL, TOP - LINE / 2, size)),
  ];
  let y = TOP - 2 * LINE;
  rows.forEach(({ board, label, role, values }, row) => {
    if (board !== rows[row - 1]?.board) parts.push(bold(16, (y += 1.5 * LINE), `On the ${board}`));
    y += LINE;
    const fill = FILLS[role] ?? PEER_FILL;
    parts.push(text(16, y, label), ...values.map((ms, i) => bar(LABELS + i * PANEL, y, ms, fill)));
  });
  const height = y + LINE;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img" font-family="system-ui, sans-serif" font-size="13" fill="#1f2328">`,
    `<title>${title}</title>`,
    `<rect width="${width}" height="${height}" rx="8" fill="#f6f8fa"/>`,
    ...parts,
    '</svg>\n',
  ].join('\n');
}
