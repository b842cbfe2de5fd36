'use client';
import { useEffect, useReducer } from 'react';
import { whenDownloaded } from '../../session/download.js';
import { allowOutsideAct } from './outsideAct.js';
import { useLatest } from './useLatest.js';

const arrived = /* @__PURE__ */ new WeakMap<object, unknown>();

/** What `download` gives, once it has. Unlike with `lazy`, a failure is tried again. */
export function useDownloaded<Module>(
  download: (() => Promise<Module>) | undefined,
  report: (error: unknown) => void,
): Module | undefined {
  const [, renderAgain] = useReducer((count: number) => count + 1, 0);
  const latestReport = useLatest(report);
  const module = download && (arrived.get(download) as Module | undefined);
  useEffect(() => {
    if (!download || module) return;
    function keep(module: Module) {
      arrived.set(download!, module);
      allowOutsideAct(renderAgain)();
      return () => {};
    }
    return whenDownloaded(download, keep, (error) => latestReport()(error));
  }, [download, module, latestReport]);
  return module;
}
