import { after, type Stop } from './lifetime.js';

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 30_000;

/**
 * Begins something once its code has been downloaded, unless it is stopped first. A download that
 * fails is tried again at growing intervals. The site hears of the first failure, and the visitor of none.
 */
export function whenDownloaded<Module>(
  download: () => Promise<Module>,
  begin: (module: Module) => Stop,
  report: (error: unknown) => void,
): Stop {
  let stop: Stop | undefined;
  let isStopped = false;

  function arrive(module: Module) {
    if (!isStopped) stop = begin(module);
  }

  function tryToDownload(retryMs: number) {
    function retry(error: unknown) {
      if (isStopped) return;
      stop = after(retryMs, () => tryToDownload(Math.min(2 * retryMs, LONGEST_RETRY_MS)));
      if (retryMs === FIRST_RETRY_MS) report(error);
    }
    download().then(arrive, retry).catch(report);
  }

  tryToDownload(FIRST_RETRY_MS);
  return () => {
    isStopped = true;
    stop?.();
  };
}
