import type { Point } from '../../engine/core/directions.js';
import type { Color } from '../../looks/theme.js';
import type { Face } from '../boards/faces.js';

/** A piece of a body within one cell: bands of colour, the skin first. Outlines go from 0 to 1. */
export interface Patch extends Point {
  bands: { fill: Color; outline: Point[] }[];
}

/** Something that lies over the bodies, such as a part of a head. Its centre and its size are in cells. */
export interface Figure extends Point {
  face: Face;
  size: number;
  /** In radians, clockwise. */
  angle?: number;
  /** Scales it, and `stretch` scales it further along the way that it faces. */
  scale?: number;
  stretch?: number;
  /** The sides that a joined face reaches out to. */
  links?: number;
}

/** All that moves, at one moment: the ends of the bodies, and what lies over them. */
export interface Shot {
  patches: Patch[];
  figures: Figure[];
}
