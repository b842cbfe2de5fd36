import { cpSync, existsSync, mkdtempSync, realpathSync, renameSync } from 'node:fs';
import { rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { checkout, run } from './run.js';

/** Commits the working tree to a repository of its own, so that uncommitted work is tested too. */
async function snapshot(repository) {
  const list = ['ls-files', '-z', '--cached', '--others', '--exclude-standard'];
  for (const file of (await run(checkout, 'git', list)).stdout.split('\0')) {
    if (file && existsSync(join(checkout, file))) {
      cpSync(join(checkout, file), join(repository, file));
    }
  }
  const settings = ['user.name=test', 'user.email=test@example.com', 'commit.gpgsign=false'];
  const git = (...args) => run(repository, 'git', [...settings.flatMap((s) => ['-c', s]), ...args]);
  await git('init');
  await git('add', '.');
  await git('commit', '--no-verify', '--message', 'Snapshot');
}

/** Packs the kit once for all package tests, in a temporary folder outside the checkout. */
export default async function pack(project) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'grid-arcade-')));
  const remove = () => rmSync(folder, { recursive: true, force: true });
  const repository = join(folder, 'repository');
  const tarball = join(folder, 'grid-arcade.tgz');
  try {
    await snapshot(repository);
    symlinkSync(join(checkout, 'node_modules'), join(repository, 'node_modules'), 'junction');
    const { stdout } = await run(repository, 'npm', ['pack', '--loglevel=error']);
    renameSync(join(repository, stdout.trim().split('\n').at(-1)), tarball);
  } catch (error) {
    remove();
    throw error;
  }
  project.provide('packed', { folder, repository, tarball });
  return remove;
}
