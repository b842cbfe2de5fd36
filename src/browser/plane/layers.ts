import type { Frame } from '../../engine/core/frame.js';
import type { GameEvent } from '../../engine/core/status.js';
import { isBoss } from '../../engine/games/plane/enemies.js';
import { planeScenery } from '../../looks/plane/scenery.js';
import { AIR } from '../../looks/plane/sky.js';
import type { Place } from '../../looks/theme.js';
import { shareOf } from '../boards/easing.js';
import { effectLayer } from '../boards/effectLayer.js';
import { drawShow, effectPlayer, frameLoop } from '../boards/effects.js';
import type { Layer, Stage } from '../boards/layer.js';
import { coverArea, type Area, type Rect } from '../boards/layout.js';
import { spriteLayer } from '../boards/spriteLayer.js';
import { backdropLayer, standardLayers } from '../boards/standardLayers.js';
import { div } from '../boards/tileNode.js';
import { setColors } from '../colorProbe.js';
import { penOf } from '../pen.js';
import { actorDrawer } from './actors.js';
import { castMaker, type Actor, type Cast } from './cast.js';
import { castGlide } from './castGlide.js';
import type { PlaneFrame } from './frame.js';
import { drawRayEnds } from './rays.js';
import { placeOf, worldPainter } from './world.js';

/** The places to fly over. The game's own give way to any board that a site has chosen, by theme or by CSS. */
function placesOf({ scene, theme }: Stage): readonly Place[] {
  const isSky = Object.values(AIR).some((sky) => scene.color(sky) === scene.color('board'));
  const isPlain =
    !isSky ||
    scene.showsThrough ||
    !scene.channels('pattern')[3] ||
    (theme.style ?? 'art') !== 'art';
  const scenery = theme.scenery ?? (isPlain ? [] : planeScenery);
  if (!('dark' in scenery)) return scenery;
  return scene.isDark ? scenery.dark : scenery.light;
}

/** A tick's events, with a place for a win, and one more for a boss that has flown in. */
function eventsOf({ events, state, options }: PlaneFrame): readonly GameEvent[] {
  const boss = state.enemies.find(
    ({ kind, mode, age }) => mode === 'loose' && !age && isBoss(options.enemies[kind]),
  );
  if (boss) return [...events, { type: 'alarm', x: boss.x, y: boss.y }];
  const { x, y } = state.plane;
  return state.outcome === 'won' ? events.map((event) => ({ x, y, ...event })) : events;
}

/** A canvas over the board, which `wipe` covers with the world. Where nothing shows through, it is opaque. */
function skyCanvas(stage: Stage, places: readonly Place[]) {
  const { scene } = stage;
  const { edge } = scene.layout;
  const element = Object.assign(document.createElement('canvas'), { className: 'ga-cells' });
  const isClear = scene.showsThrough || !places.length;
  const pen = penOf(element, { alpha: isClear });
  let covered: { area: Area; box: Rect; paintWorld: ReturnType<typeof worldPainter> } | undefined;

  function wipe(frame: PlaneFrame, area: Area, lag = 0) {
    if (!pen) return;
    if (area !== covered?.area) {
      coverArea(pen, scene.layout, area);
      const box = {
        left: edge(area.left),
        top: edge(area.top),
        width: element.width,
        height: element.height,
      };
      covered = { area, box, paintWorld: worldPainter(stage, places, box) };
    }
    const { left, top, width, height } = covered.box;
    if (isClear) pen.clearRect(left, top, width, height);
    if (places.length) covered.paintWorld(pen, frame, lag);
    if (!stage.theme.tiles?.ray) drawRayEnds(pen, scene, frame, lag);
  }

  return { element, pen, wipe };
}

/** The ground's colour around the board, which is what a shake uncovers. */
function apronLayer({ scene }: Stage, places: readonly Place[]): Layer {
  const element = div('ga-apron');
  return {
    element,
    isGround: true,
    paint({ state }: PlaneFrame, last: PlaneFrame | undefined) {
      if (state.wave === last?.state.wave) return;
      const ground = placeOf(places, state.wave)?.ground ?? 'transparent';
      setColors(element, { color: scene.color(ground) });
    },
  };
}

/** A frame on the canvas, which glides in for `ms` from `since`. */
interface Shown {
  frame: PlaneFrame;
  area: Area;
  castAt(lag: number): Cast;
  since: number;
  ms: number;
}

/** World, sprites and effects on one canvas, so that a frame needs no style and one layer. */
function oneCanvas(stage: Stage, places: readonly Place[]): Layer {
  const { element, pen, wipe } = skyCanvas(stage, places);
  if (!pen) return { element };
  const drawActor = actorDrawer(pen, stage.scene);
  const cast = castMaker(stage);
  const effects = effectPlayer(stage, element);
  let shown: Shown | undefined;
  let moving = false;

  /** Returns whether a glide or an effect is under way. */
  const draw = ({ frame, area, castAt, since, ms }: Shown) => {
    const now = performance.now();
    const shows = effects.showsAt(now);
    const lag = 1 - shareOf(now - since, ms);
    const { craft, threats } = castAt(lag);
    wipe(frame, area, lag);
    for (const actor of craft) drawActor(frame, actor);
    for (const show of shows) drawShow(pen, show, now);
    for (const actor of threats) drawActor(frame, actor);
    return lag > 0 || shows.length > 0;
  };
  /** Short ticks paint every frame. Between long ones, and once play stops, motion goes on by itself. */
  const needsFrames = () => stage.glides || !moving;
  const between = frameLoop(() => needsFrames() && !!shown && draw(shown));

  return {
    element,
    // A ghost under this canvas could not be seen.
    isGround: true,
    paint(frame: PlaneFrame, _, area) {
      const next = cast.castOf(frame, placeOf(places, frame.state.wave)?.shadows);
      const ms = stage.glideMs();
      const castAt = ms && shown ? castGlide(next, shown.castAt(0), frame) : () => next;
      shown = { frame, area, castAt, since: performance.now(), ms };
      if (ms) between.start();
      else draw(shown);
    },
    tick(frame: PlaneFrame, before) {
      cast.tick(frame);
      if (effects.tick(frame, before, eventsOf(frame)) && needsFrames()) between.start();
    },
    setMoving(isMoving) {
      if (moving && !isMoving) between.start();
      moving = isMoving;
    },
    stop: between.stop,
  };
}

/** The same picture with the sprites as elements, for the DOM board. */
function withElements(stage: Stage, places: readonly Place[]): Layer[] {
  const sky = skyCanvas(stage, places);
  const cast = castMaker(stage);
  // Blasts are too many and too dear to be drawn ahead.
  const effects = effectLayer(stage, false);
  let shown: Cast = { craft: [], threats: [] };

  function layerOf(part: keyof Cast): Layer {
    const { element, paint } = spriteLayer(stage);
    let before: Frame | undefined;
    return {
      element,
      paint(frame: PlaneFrame, _, area) {
        const dressed = { ...frame, sprites: shown[part] };
        paint?.(dressed, before, area);
        before = dressed;
      },
    };
  }

  const ground: Layer = {
    element: sky.element,
    isGround: true,
    paint(frame: PlaneFrame, _, area) {
      shown = cast.castOf(frame, placeOf(places, frame.state.wave)?.shadows);
      sky.wipe(frame, area);
    },
    tick: cast.tick,
  };
  const tick = (frame: PlaneFrame, before: Frame) => effects.tick(frame, before, eventsOf(frame));
  return [ground, layerOf('craft'), { ...effects, tick }, layerOf('threats')];
}

/** The shooter's layers. The plainer styles have no world, unless their theme brings one. */
export function planeLayers(plain: Stage): Layer[] {
  const { scene, theme, renderer } = plain;
  const places = placesOf(plain);
  if ((theme.style ?? 'art') !== 'art' && !places.length) return standardLayers(plain);
  const spriteFace = (frame: Frame, sprite: Actor) =>
    sprite.face ?? scene.spriteFace(frame, sprite);
  const stage = { ...plain, scene: { ...scene, spriteFace } };
  const layers = renderer === 'dom' ? withElements(stage, places) : [oneCanvas(stage, places)];
  if (places.length) return [apronLayer(stage, places), ...layers];
  return theme.scenery || scene.showsThrough ? layers : [backdropLayer(stage), ...layers];
}
