/** The oldest browsers that play the kit: the first with container queries, `:has()` and `dvh`. */
export const targets = {
  target: ['es2022', 'safari16'],
  cssTarget: ['chrome108', 'firefox121', 'safari16'],
};

/** Outputs for ES modules and, under `cjs/`, for CommonJS, which Jest needs. */
export function bothFormats(output, chunkName = '[name].js') {
  const under = (folder) => ({
    entryFileNames: `${folder}[name].js`,
    chunkFileNames: folder + chunkName,
  });
  return [
    { ...output, ...under(''), format: 'es' },
    { ...output, ...under('cjs/'), format: 'cjs', dynamicImportInCjs: false },
  ];
}

/** Warnings that say nothing here: of 'use client', and of a slow build on a busy machine. */
export const checks = { moduleLevelDirective: false, bundlerTimings: false };
