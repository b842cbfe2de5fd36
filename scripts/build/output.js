/** The oldest browsers that play the kit: the first with container queries, `:has()` and `dvh`. */
export const targets = {
  target: ['es2022', 'safari16'],
  cssTarget: ['chrome108', 'firefox121', 'safari16'],
};

/** Outputs for ES modules and, under `cjs/`, for CommonJS, which Jest needs. */
export function bothFormats(chunkName) {
  const under = (folder) => ({
    entryFileNames: `${folder}[name].js`,
    chunkFileNames: folder + chunkName,
    // Editors read these from the declarations.
    comments: { jsdoc: false },
  });
  return [
    { ...under(''), format: 'es' },
    { ...under('cjs/'), format: 'cjs', strict: true, dynamicImportInCjs: false },
  ];
}

/**
 * Warnings that say nothing here: of 'use client', of a slow build on a busy machine, and of a
 * download that CommonJS has at hand already.
 */
export const checks = {
  moduleLevelDirective: false,
  bundlerTimings: false,
  ineffectiveDynamicImport: false,
};
