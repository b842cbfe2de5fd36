import { after, retryDelay, type Stop } from './lifetime.js';

/** What has arrived, by the function that downloads it. */
export const downloads = /* @__PURE__ */ new WeakMap<object, unknown>();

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
  let failures = 0;

  function arrive(module: Module) {
    downloads.set(download, module);
    if (!isStopped) stop = begin(module);
  }

  function retry(error: unknown) {
    if (isStopped) return;
    stop = after(retryDelay(++failures), tryToDownload);
    if (failures === 1) report(error);
  }

  function tryToDownload() {
    download().then(arrive, retry).catch(report);
  }

  if (downloads.has(download)) arrive(downloads.get(download) as Module);
  else tryToDownload();
  return () => {
    isStopped = true;
    stop?.();
  };
}
