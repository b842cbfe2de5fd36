/** The gamepads that are plugged in: none where the page may not ask for them. */
export function gamepadsOf(host: Window): (Gamepad | null)[] {
  try {
    return host.navigator.getGamepads();
  } catch {
    return [];
  }
}
