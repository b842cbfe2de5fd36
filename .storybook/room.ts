import { SET_CONFIG, STORY_CHANGED } from 'storybook/internal/core-events';
import type { API } from 'storybook/manager-api';

/** A phone held sideways. Under 600 pixels the Storybook has a layout for phones of its own. */
const cramped = matchMedia('(min-width: 600px) and (max-height: 500px)');

/** Where the sidebar and the panel stand at first. A game needs height more than width. */
export function sizes() {
  const isNarrow = innerWidth < 1200;
  return {
    panelPosition: innerWidth > innerHeight ? ('right' as const) : ('bottom' as const),
    navSize: isNarrow ? 240 : 280,
    rightPanelWidth: isNarrow ? 320 : 420,
  };
}

/** Folds the sidebar and the panel away while the window is cramped. The toolbar opens either. */
export function makeRoom(api: API) {
  function fold() {
    if (!cramped.matches) return;
    api.toggleNav(false);
    api.togglePanelPosition('right');
    api.togglePanel(false);
  }
  cramped.addEventListener('change', () => {
    if (cramped.matches) return fold();
    // On an upright phone this would open the menu over the game.
    if (innerWidth >= 600) api.toggleNav(true);
    api.togglePanel(true);
  });
  api.on(SET_CONFIG, fold);
  api.on(STORY_CHANGED, () => cramped.matches && api.toggleNav(false));
  fold();
}
