import { FINE, around } from '../forms';
import { INK, PAINT, type Paint } from '../palette';
import { FLAT, box, disc, path, repeat, streak } from '../shapes';
import { LIT, arch, bricks, porthole } from '../town/fittings';
import { onWall, upright, type Point } from '../town/projection';
import { bush, donutSign, flag, tree } from '../town/props';
import { gabled } from '../town/roofs';
import { block, drum, taper } from '../town/solids';
import {
  festoon,
  flagstones,
  flowerBed,
  lamp,
  shadeOf,
  sparkles,
  terrace,
  visitors,
  type Picture,
} from './grounds';
import {
  bothWalls,
  cornice,
  finial,
  pinnacle,
  quoins,
  raised,
  tallWindow,
  tallWindows,
  turret,
} from './masonry';

const { apricot, butter, chocolate, cream, dough, mint, strawberry } = PAINT;
const BRICK: Paint = [apricot[0], '#f59a6b', '#d9774f'];
const COPPER: Paint = [mint[0], '#7fd3b2', '#4fae8c'];

const up = (z: number): Point => [6, 6, z];

const bell = (top: number, size: number) =>
  disc(0, size * 1.75 - top, size * 0.24, butter[2], FINE) +
  path(
    `M0 ${-top}c${size} 0 ${size * 0.6} ${size} ${size} ${size * 1.6}h${-size * 2}c${size * 0.4} ${-size * 0.6} 0 ${-size * 1.6} ${size} ${-size * 1.6}Z`,
    butter[1],
    FINE,
  );

const gate =
  bricks(56, 50, BRICK[0]) +
  quoins(56, 50) +
  arch(0, 0, 28, 34, cream[0]) +
  arch(0, 0, 21, 30) +
  box(-10.5, -18, 21, 18, 0, chocolate[0], FINE) +
  streak('M0 0v-30M0 -18l-7 -8M0 -18l7 -8', INK, 0.9) +
  porthole(0, 42, 3.6);

/** Iced, with sprinkles for the hours. */
const dial =
  disc(0, -23, 21, dough[1]) +
  disc(0, -23, 18.5, strawberry[1], FLAT) +
  streak(
    repeat(12, (hour) => {
      const [[x1, y1], [x2, y2]] = [around(hour / 12, 14.8), around(hour / 12, 17)];
      return `M${x1} ${y1 - 23}L${x2} ${y2 - 23}`;
    }),
    cream[0],
    1.8,
  ) +
  disc(0, -23, 12.8, LIT, FINE) +
  streak('M0 -33.5V-23l6.5 4', INK, 2) +
  disc(0, -23, 1.8, INK, FLAT);

function wings(): string {
  const windows = tallWindows(2, 14, 9, 7, 14);
  return (
    gabled([-38, 8, 0], [42, 36, 30], cream, { end: 'right', rise: 19, roof: COPPER, left: windows }) +
    gabled([8, -38, 0], [36, 42, 30], cream, { end: 'left', rise: 19, roof: COPPER, right: windows })
  );
}

function endTower(at: Point, paint: Paint): string {
  return (
    turret(at, 12, 56, BRICK) + drum(raised(at, 59), 16, 30, COPPER, 0) + flag(raised(at, 88), paint, 15)
  );
}

function belfry(z: number, side: number, height: number): string {
  const opening = arch(0, 3, side - 14, height - 6) + bell(height - 9, side / 6);
  return block(up(z), [side, side, height], cream, bothWalls(opening));
}

function clockStage(): string {
  return [
    block(up(54), [44, 44, 52], BRICK, bothWalls(quoins(44, 50) + tallWindow(0, 12, 11, 27))),
    taper(up(104), [44, 44, 6], [54, 54], cream),
    block(up(110), [52, 52, 46], cream, bothWalls(dial)),
    cornice(up(156), 58, 58, butter),
  ].join('');
}

function spire(): string {
  const corner = (x: number, y: number) => pinnacle([6 + x * 23, 6 + y * 23, 160], COPPER, 8);
  const dormer = path('M-4 0v-8l4 -6l4 6v8Z', LIT, FINE);
  return [
    corner(-1, -1),
    belfry(160, 34, 32),
    cornice(up(192), 40),
    taper(up(196), [38, 38, 12], [24, 24], COPPER),
    taper(up(208), [24, 24, 50], [0, 0], COPPER),
    onWall('left', [6, 18, 209], dormer),
    onWall('right', [18, 6, 209], dormer),
    corner(-1, 1) + corner(1, -1) + corner(1, 1),
    finial(up(255), 2.4),
    upright(up(272), donutSign(8.5, butter)),
  ].join('');
}

export const clockTower: Picture = (stage, lit) => [
  terrace(dough, flagstones(dough[1]), shadeOf(6, 6, 60, 60), flowerBed(48, 48, 9, strawberry)),
  tree([-44, -44, 0], strawberry, 1.1),
  wings(),
  stage === 3 && endTower([-50, 32, 0], strawberry) + endTower([32, -50, 0], butter),
  block(up(0), [56, 56, 50], BRICK, bothWalls(gate)),
  cornice(up(50), 62),
  stage === 1 && belfry(54, 32, 30) + taper(up(84), [42, 42, 28], [0, 0], COPPER) + flag(up(110), strawberry),
  stage > 1 && clockStage(),
  stage === 2 && taper(up(160), [52, 52, 38], [0, 0], COPPER) + flag(up(196), strawberry),
  stage === 3 && spire(),
  stage === 3 && festoon([-50, 32, 84], [-16, 28, 100], 6) + festoon([28, -16, 100], [32, -50, 84], 6),
  bush([-30, 50, 0]) + bush([50, -30, 0]),
  lamp([-14, 54, 0], lit) + lamp([54, -14, 0], lit),
  visitors(lit, [8, 50, 0], [50, 16, 0], [22, 54, 0]),
  lit && stage === 3 && sparkles([-50, -222, 6], [44, -246, 5], [66, -190, 7]),
];
