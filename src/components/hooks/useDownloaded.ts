'use client';
import { useEffect, useReducer } from 'react';
import { downloads, whenDownloaded } from '../../session/download.js';
import { useLatest } from './useLatest.js';

/** What `download` gives, once it has. Unlike with `lazy`, a failure is tried again. */
export function useDownloaded<Module>(
  download: (() => Promise<Module>) | undefined,
  report: (error: unknown) => void,
): Module | undefined {
  const [, renderAgain] = useReducer((count: number) => count + 1, 0);
  const latestReport = useLatest(report);
  const module = download && (downloads.get(download) as Module | undefined);
  useEffect(() => {
    if (!download || module) return;
    function arrive() {
      renderAgain();
      return () => {};
    }
    return whenDownloaded(download, arrive, (error) => latestReport()(error));
  }, [download, module, latestReport]);
  return module;
}
