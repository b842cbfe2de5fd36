type OnError = ((error: Error) => void) | undefined;

/** Anything can be thrown. This makes an `Error` of it. */
export const toError = (thrown: unknown) =>
  thrown instanceof Error ? thrown : new Error(String(thrown));

/** What a function returns, or the error that it throws. */
export function resultOrError<Value>(run: () => Value): Value | Error {
  try {
    return run();
  } catch (thrown) {
    return toError(thrown);
  }
}

/** Hands an error to a site's `onError`, or to the console. */
export function reportError(onError: OnError, thrown: unknown): void {
  try {
    (onError ?? console.error)(toError(thrown));
  } catch (second) {
    console.error(second);
  }
}
