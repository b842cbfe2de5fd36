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
    api.toggleNav(false);
    api.togglePanelPosition('right');
    api.togglePanel(false);
  }

  // On an upright phone `toggleNav` would open the menu over the game, and leave its button hidden.
  function unfold() {
    api.setSizes({ navSize: sizes().navSize });
    api.togglePanel(true);
  }

  // The Storybook stores a folded layout, and an upright phone has no button that would undo it.
  function begin() {
    if (cramped.matches) fold();
    else if (innerWidth < 600) unfold();
  }

  cramped.addEventListener('change', () => (cramped.matches ? fold() : unfold()));
  api.on(SET_CONFIG, begin);
  api.on(STORY_CHANGED, () => cramped.matches && api.toggleNav(false));
  begin();
}
