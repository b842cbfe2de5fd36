import { ContestDashboard } from '../../components/dashboard/ContestDashboard.js';
import { dashboardTypes } from '../attributes.js';
import { node } from '../draw.js';
import { themesByName } from '../names.js';
import { define, propsElement, type Props } from '../propsElement.js';
import type { GameElementProps } from '../types.js';

/** The organiser's view of a contest: its figures, leaderboards, players, rewards and draws, behind a log-in. */
export type DashboardElement = Pick<GameElementProps, keyof typeof dashboardTypes> & HTMLElement;

declare global {
  interface HTMLElementTagNameMap {
    'arcade-dashboard': DashboardElement;
  }
}

define(
  'dashboard',
  () =>
    class extends propsElement(dashboardTypes, themesByName) {
      override content({ contest, theme, onError }: Props) {
        return node(ContestDashboard, { contest, theme, onError });
      }
    },
);
