import type { Game } from '../../engine/core/game.js';
import type { GameSession } from '../../session/gameSession.js';
import { hasDirections } from '../../session/keys.js';
import { keepUp, keepWhile, stopAll, type Stop } from '../../session/lifetime.js';
import { sidesOf, type Sides } from '../../session/sides.js';
import { boardOf } from '../attachBoard.js';
import { focusByPointer } from '../focus.js';
import { windowOf } from '../listen.js';
import { isWithin } from '../tree.js';
import { isFullscreen, isPlayed, playerInTurn, type Controls } from './controls.js';
import { drag, type Draggers } from './drag.js';
import { allowHolding, trackFingers, type Finger, type Gesture } from './fingers.js';
import { isOnBoard, onceSwiped, pressButton, swipe, together } from './gestures.js';
import { attachPadClicks, pressPad } from './pad.js';
import { kindOf, pressableOf, type TargetKind } from './targets.js';
import { steadied, watchSettingOff } from './scroll.js';
import { isRightClick, strokeOrSwipe, tap } from './taps.js';

/** Whether a game needs the page to hold still. A puzzle that is only tapped leaves it free to scroll. */
const needsStillPage = (game: Game) =>
  !game.turns || !!game.drag || hasDirections(game) || (game.tapOn ?? 'lift') !== 'lift';

/** Tells the stylesheet where two people's sides lie. */
function markSides(root: HTMLElement, { sides, border }: Sides): Stop {
  root.dataset.sides = sides.join(' ');
  root.style.setProperty('--_border', `${100 * border}%`);
  return () => delete root.dataset.sides;
}

/** Whose finger this is: of the person in turn, or of the one on whose side it has landed. */
function ownerOf(session: GameSession, { landing }: Finger, divided: Sides | undefined): number {
  const humans = session.humans();
  const shares = boardOf(session)?.viewport.toShares(landing) ?? { x: 0, y: 0 };
  const strip = Math.floor(Math.max(shares.x, 0) * humans.length);
  if (!divided) return playerInTurn(session) ?? humans[strip] ?? humans.at(-1)!;
  const isNear = shares[divided.axis] < divided.border;
  const near = divided.sides.findIndex((side) => side === 'left' || side === 'top');
  return playerInTurn(session) ?? (isNear ? near : 1 - near);
}

/** Decides what each finger, or the mouse, does in and around a game. */
export function attachPointer(controls: Controls): Stop {
  const { root, session } = controls;
  const { game, screen } = session;
  const draggers: Draggers = new Map();
  let sides: Sides | undefined;

  const isSteered = () => isPlayed(screen.getState(), session) && needsStillPage(game);
  const isPageSteered = () =>
    isSteered() && session.settings().controls.scope === 'page' && !screen.getState().away;

  /** Takes focus and the finger, which would be lost with the screen under it, or at the edge of an iframe. */
  function seize({ landing }: Finger) {
    focusByPointer(root);
    if (landing.isTrusted) root.setPointerCapture(landing.pointerId);
  }

  /** What a finger does to the game. One that has already swiped taps no cell, but may draw. */
  function steer(finger: Finger): Gesture {
    if (!session.humans().length) return {};
    const player = ownerOf(session, finger, sides);
    const draws = game.tapOn === 'drag';
    const taps = game.taps && (draws || !finger.hasSwiped) && isOnBoard(session, finger.landing);
    const tapping = taps ? tap(session, finger, player, draggers) : undefined;
    if (tapping && (draws || isRightClick(finger.landing))) return tapping;
    if (game.drag) return together(tapping, drag(controls, finger, player, draggers));
    if (draws && game.taps) return strokeOrSwipe(controls, finger, player, draggers);
    const pressing = game.taps ? tapping : pressButton(controls, finger, player);
    return together(swipe(controls, finger, player), pressing);
  }

  /** Clicks a button where the browser will not: beside another finger, after a swipe, or for one that the game keeps. */
  function click(finger: Finger): Gesture {
    const button = pressableOf(root, finger.target);
    const isGuarded = screen.getState().justEnded && !!button?.closest('.ga-screen');
    return {
      end(isLifted) {
        if (!isLifted || finger.hasSwiped || isGuarded) return;
        finger.dropsClick ||= finger.isCrowded || (finger.followsSwipe && !!button);
        if (finger.dropsClick) button?.click();
      },
    };
  }

  /** Starts the game with a swipe that is no scroll. A host that has moved the game has taken it too. */
  function start(finger: Finger): Gesture {
    const box = root.getBoundingClientRect();
    let isScroll = false;
    return together(
      watchSettingOff(finger, (scrolls) => (isScroll = scrolls)),
      onceSwiped(finger, (at) => {
        const { x, y } = root.getBoundingClientRect();
        if (isScroll || finger.isCrowded || x !== box.x || y !== box.y) return;
        Object.assign(finger, { keeps: 'moves', dropsClick: true });
        seize(finger);
        const maySteer = session.proceed('gesture');
        // A drag or a stroke goes by where the finger is on the board, and not by its way.
        if (game.drag || game.taps) return steer(finger);
        return maySteer ? steadied(finger, at, steer(finger)) : undefined;
      }),
    );
  }

  function landAtRest(finger: Finger, kind: TargetKind): Gesture {
    // No page is in sight for which a swipe could be meant.
    if (isFullscreen(root)) finger.keeps = 'moves';
    const { phase } = screen.getState();
    const drawsOn = phase === 'paused' && game.tapOn === 'drag' && kind === 'surface';
    const starts = drawsOn || (phase === 'ready' && kind !== 'link');
    return together(click(finger), starts ? start(finger) : undefined);
  }

  function landInPlay(finger: Finger, kind: TargetKind, isInside: boolean): Gesture | undefined {
    const isButton = kind === 'button' || kind === 'link';
    if (isButton && !finger.isTouch) return;
    // The game has no use for a tap on a site's own element, or for a click after its end.
    const isLateClick = !finger.isTouch && screen.getState().justEnded;
    finger.keeps = kind === 'link' || kind === 'child' || isLateClick ? 'moves' : 'all';
    finger.dropsClick = finger.keeps === 'all' && isInside;
    if (!isInside) finger.holdPage();
    if (kind === 'link' && isInside) return click(finger);
    if (isButton || finger.keeps === 'moves') {
      return together(
        click(finger),
        onceSwiped(finger, () => steer(finger)),
      );
    }
    if (isInside) seize(finger);
    else focusByPointer(root);
    return steer(finger);
  }

  function land(finger: Finger): Gesture | undefined {
    const { landing, target } = finger;
    const isInside = isWithin(root, target);
    const isInPlay = isPlayed(screen.getState(), session);
    const isSecondTap = isInPlay && game.secondTap && isOnBoard(session, landing);
    if (!isInside && !isPageSteered()) return;
    if (landing.button && !(isSecondTap && isRightClick(landing))) return;
    const kind = kindOf(root, target);
    if (kind === 'widget') return;
    if (kind === 'pad') return pressPad(controls, finger);
    return isInPlay ? landInPlay(finger, kind, isInside) : landAtRest(finger, kind);
  }

  return stopAll(
    trackFingers(root, land),
    attachPadClicks(controls),
    keepUp(screen, isSteered, (is) => void root.toggleAttribute('data-steered', is)),
    keepWhile(screen, isPageSteered, () => allowHolding(windowOf(root))),
    keepUp(
      screen,
      ({ options }) => ({ options, humans: session.humans() }),
      () => {
        sides = sidesOf(screen.getState());
        return sides && markSides(root, sides);
      },
    ),
  );
}
