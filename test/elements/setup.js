import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildStandalone } from '../../scripts/build/elements.js';

/** Builds the standalone scripts once, into a folder in which the tests also put their pages. */
export default async function setup({ provide }) {
  const folder = mkdtempSync(join(tmpdir(), 'grid-arcade-elements-'));
  await buildStandalone(folder);
  provide('site', folder);
  return () => rmSync(folder, { recursive: true });
}
