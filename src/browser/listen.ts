type Events = HTMLElementEventMap &
  WindowEventMap &
  DocumentEventMap &
  Record<'loadingdone', Event>;

/** Undoes something that was set up. */
export type Stop = () => void;

/** Adds listeners by event name, and returns what removes them. */
export function listen(
  target: EventTarget | undefined,
  listeners: { [Type in keyof Events]?: (event: Events[Type]) => void },
): Stop {
  const each = (verb: 'addEventListener' | 'removeEventListener') => {
    for (const [type, listener] of Object.entries(listeners)) {
      target?.[verb](type, listener as EventListener);
    }
  };
  each('addEventListener');
  return () => each('removeEventListener');
}

/** Several stops as one. */
export const stopAll =
  (...stops: Stop[]): Stop =>
  () =>
    stops.forEach((stop) => stop());

/** The window that shows an element: an iframe's own, when the game is portalled into one. */
export const windowOf = (element: Element) => element.ownerDocument.defaultView ?? window;

/** Starts something once its code has been downloaded, unless it is stopped first. */
export function whenLoaded<Module>(
  loading: Promise<Module>,
  begin: (module: Module) => Stop,
  onError: (error: unknown) => void,
): Stop {
  let stop: Stop | undefined;
  let stopped = false;
  loading.then((module) => stopped || (stop = begin(module))).catch(onError);
  return () => {
    stopped = true;
    stop?.();
  };
}
