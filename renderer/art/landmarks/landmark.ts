import type { LandmarkId } from '../../../shared/landmarks/content/landmarks';
import { LAST_STAGE, type Stage, type Standing } from '../../../shared/landmarks/content/stages';
import { drawing, placed } from '../drawing';
import { FINE, shrunk } from '../forms';
import { INK, PAINT } from '../palette';
import { FLAT, oval, path } from '../shapes';
import { LIT } from '../town/fittings';
import { aqueduct } from './aqueduct';
import { balloonPort } from './balloon-port';
import { bigWheel } from './big-wheel';
import { clockTower } from './clock-tower';
import { glasshouse } from './glasshouse';
import { greatDonut } from './great-donut';
import { barePlot, type Picture } from './grounds';
import { observatory } from './observatory';
import { operaHouse } from './opera-house';

/** Every landmark's picture is this size, and stands on the middle of its plot at (`footX`, `footY`). */
export const LANDMARK_FRAME = { width: 290, height: 372, footX: 145, footY: 286 };

const PICTURES: Record<LandmarkId, Picture> = {
  'clock-tower': clockTower,
  glasshouse,
  'big-wheel': bigWheel,
  aqueduct,
  observatory,
  'opera-house': operaHouse,
  'balloon-port': balloonPort,
  'great-donut': greatDonut,
};

const DARK_GLASS = '#7d86a8';

const fade = (offset: number, opacity: number) =>
  `<stop offset="${offset}" stop-color="#ffe27a" stop-opacity="${opacity}"/>`;
const LIGHT = `<radialGradient id="glow">${fade(0, 0.9)}${fade(0.55, 0.45)}${fade(1, 0)}</radialGradient>
  <linearGradient id="beam" x2="0" y2="1">${fade(0, 0)}${fade(1, 0.95)}</linearGradient>`;

export function drawLandmark(standing: Standing, isFredRetired = false): string {
  return framed(landmarkShapes(standing, isFredRetired));
}

/** How a stage will look, as a blueprint. */
export function drawPlan(id: LandmarkId, stage: Stage): string {
  return framed(planShapes(id, stage));
}

export function drawLantern(lit: boolean): string {
  const glass = path('M6 22L3.5 9h15L16 22Z', lit ? PAINT.cream[0] : DARK_GLASS, FINE);
  const flame = lit ? path('M11 11q6 8 0 9q-6 -1 0 -9Z', PAINT.apricot[1], FLAT) : '';
  return drawing(22, 28, glass + flame + path('M2 9l9 -7l9 7ZM6 22h10v3.5H6Z', PAINT.slate[1], FINE));
}

/** It stands on the origin. */
function landmarkShapes({ id, stage, lit }: Standing, isFredRetired = false): string {
  if (stage === 0) return barePlot(shrunk(planShapes(id, LAST_STAGE), 0, -35, 0.14));
  const shapes = PICTURES[id](stage, lit, isFredRetired).filter(Boolean).join('');
  if (!lit) return shapes.replaceAll(LIT, DARK_GLASS);
  return LIGHT + oval(0, -30 - stage * 26, 142, 80 + stage * 30, 'url(#glow)', FLAT) + shapes;
}

function planShapes(id: LandmarkId, stage: Stage): string {
  const paper = PAINT.blueberry[2];
  const ink = PAINT.sky[0];
  const shapes = landmarkShapes({ id, stage, lit: false }).replace(/#[0-9a-f]{6,8}\b/g, (colour) =>
    colour === INK ? ink : paper,
  );
  return `<g stroke="${ink}">${shapes}</g>`;
}

/** The kit's lines are drawn finer here: a landmark has many more of them, and is seen larger. */
function framed(shapes: string): string {
  const { width, height, footX, footY } = LANDMARK_FRAME;
  return drawing(width, height, placed(shapes, footX, footY))
    .replaceAll('stroke-width="2.5"', 'stroke-width="1.9"')
    .replaceAll('stroke-width="1.5"', 'stroke-width="1.2"');
}
