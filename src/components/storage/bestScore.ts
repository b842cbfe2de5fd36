import type { Stop } from '../listen.js';
import type { Session } from '../session/session.js';

/** Shows the stored best score in the overlay, and stores a better one. */
export function keepBestScore({ overlay }: Session, key: string): Stop {
  const stored = () => Number(localStorage.getItem(key));
  overlay.setState({ best: Math.max(stored(), overlay.getState().best) });
  return overlay.subscribe(({ best }) => best > stored() && localStorage.setItem(key, `${best}`));
}
