import { once } from 'node:events';
import { isMainThread, parentPort, Worker, workerData } from 'node:worker_threads';

/** Calls a module's export in a new thread, so that no case runs on code optimised for another. */
export async function inWorker(url, name, ...values) {
  const worker = new Worker(new URL(import.meta.url), { workerData: { url, name, values } });
  const [result] = await once(worker, 'message');
  return result;
}

if (!isMainThread) {
  const { url, name, values } = workerData;
  import(url).then((module) => parentPort.postMessage(module[name](...values)));
}
