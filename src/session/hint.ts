const given = /* @__PURE__ */ new Set<string>();

/** Tells a developer something on the console, once for all the games of a page. */
export function hint(message: string): void {
  if (!given.has(message)) console.warn(`grid-arcade: ${message}`);
  given.add(message);
}
