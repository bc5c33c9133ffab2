import { FINE, shrunk } from '../forms';
import { PAINT, type Paint } from '../palette';
import { FLAT, box, disc, oval, path, repeat, streak } from '../shapes';
import { duck } from '../town/countryside';
import { LIT, arch } from '../town/fittings';
import { onFloor, onWall, project, upright, type Point } from '../town/projection';
import { bush, flag } from '../town/props';
import { block, drum } from '../town/solids';
import { cypress, flowerBed, lamp, sparkles, terrace, visitors, type Picture } from './grounds';
import {
  bothWalls,
  cornice,
  finial,
  pierced,
  quoins,
  raised,
  ribbedDome,
  roundDrum,
  tallWindow,
} from './masonry';

const { butter, cream, dough, leaf, sky, strawberry } = PAINT;
const STONE: Paint = [cream[1], dough[0], dough[2]];
const TILES: Paint = [sky[1], '#5fb0dd', '#4689c2'];
const LENGTH = 126;
/** Its face, along y. */
const FACE = -12;
const DEPTH = 16;
const TIERS = [
  { foot: 0, height: 56, arches: 3, pier: 12 },
  { foot: 60, height: 40, arches: 5, pier: 8 },
  { foot: 104, height: 26, arches: 9, pier: 5 },
];

function tier({ foot, height, arches, pier }: (typeof TIERS)[number]): string {
  const span = (LENGTH - pier) / arches - pier;
  const middle = (index: number) => (index - (arches - 1) / 2) * (span + pier);
  const spring = span / 2 + pier * 0.7 - height;
  const curve = (index: number, radius: number) =>
    `M${middle(index) - radius} ${spring}a${radius} ${radius} 0 0 1 ${radius * 2} 0`;
  const openings = repeat(
    arches,
    (index) => `H${middle(index) - span / 2}V${spring}a${span / 2} ${span / 2} 0 0 1 ${span} 0V0`,
  );
  const ring = span / 2 + pier * 0.24;
  const dressing =
    path(
      repeat(arches, (index) => curve(index, ring)),
      'none',
      `stroke="${strawberry[1]}" stroke-width="${pier * 0.32}" stroke-linecap="butt" stroke-dasharray="${pier * 0.42} ${pier * 0.22}"`,
    ) +
    repeat(arches - 1, (index) =>
      disc(middle(index + 0.5), pier * 0.62 - height, pier * 0.27, LIT, 'stroke-width="0.9"'),
    ) +
    repeat(arches + 1, (index) =>
      box(middle(index - 0.5) - pier / 2 - 0.6, spring, pier + 1.2, 2.6, 0.5, cream[0], 'stroke-width="0.9"'),
    );
  return (
    pierced(
      [0, FACE, foot],
      `M${-LENGTH / 2} 0${openings}H${LENGTH / 2}V${-height}H${-LENGTH / 2}Z`,
      DEPTH,
      STONE,
    ) +
    onWall('left', [0, FACE, foot], dressing) +
    cornice([0, FACE - DEPTH / 2, foot + height], LENGTH + 3, DEPTH + 3)
  );
}

function channel(z: number): string {
  const ripples = repeat(7, (index) => `M${index * 17 - 56} ${index % 2 ? 2 : -2}h7`);
  return (
    onFloor(
      [0, FACE - DEPTH / 2, z],
      box(-60, -6, 120, 12, 2, TILES[1], FINE),
      streak(ripples, sky[0], 1.4),
    ) + shrunk(duck(), ...project([26, FACE - DEPTH / 2, z]), 0.85)
  );
}

/** From a spout in the middle of the top tier, into the pool. */
function waterfall(z: number): string {
  const drop = z + 8;
  const fall = `M-8 0h16q-7 4 -8 16V${drop}h-20V16q2 -12 12 -16Z`;
  const streaks = repeat(
    Math.floor(drop / 16),
    (index) => `M${-16 + ((index * 7) % 13)} ${14 + index * 14}v14`,
  );
  const foam = repeat(6, (index) =>
    disc(
      index * 6.5 - 26,
      drop + (index % 2) * 3,
      5 - Math.abs(index - 2.5) * 0.5,
      '#ffffff',
      `stroke="${TILES[1]}" stroke-width="1"`,
    ),
  );
  return upright(
    [0, FACE, z],
    shrunk(
      path(fall, sky[1], `stroke="${TILES[2]}" stroke-width="1.4"`) + streak(streaks, '#ffffff', 1.8) + foam,
      0,
      0,
    ),
  );
}

function kiosk(at: Point, pennant: Paint, radius = 12): string {
  const crown = 18 + radius * 1.4;
  return [
    drum(at, radius, 18, cream),
    roundDrum(at, radius, 4, arch(0, 3, radius * 0.44, 12)),
    ribbedDome(raised(at, 18), radius + 2, radius * 1.5, TILES, butter[1]),
    finial(raised(at, crown)),
    flag(raised(at, crown + 8), pennant, 12),
  ].join('');
}

function tower(x: number, height: number, paint: Paint): string {
  const at: Point = [x, FACE - DEPTH / 2, 0];
  const windows = repeat(Math.floor(height / 44), (floor) => tallWindow(0, 16 + floor * 46, 7, 17));
  return [
    block(at, [24, 28, height], cream, bothWalls(quoins(24, height, dough[1]) + windows)),
    cornice(raised(at, height), 30, 34),
    kiosk(raised(at, height + 4), paint, 16),
  ].join('');
}

const lily = (at: Point) =>
  upright(at, oval(0, 0, 5, 3, leaf[1], FLAT) + disc(0, -1.5, 2, strawberry[0], FLAT));

export const aqueduct: Picture = (stage, lit) => {
  const tiers = TIERS.slice(0, stage);
  const top = Math.max(...tiers.map(({ foot, height }) => foot + height + 4));
  const water = 'M-12 -59h24V-8Q46 -6 46 22T4 52T-42 22T-12 -8Z';
  return [
    terrace(
      leaf,
      path(water, TILES[1], `stroke="${cream[0]}" stroke-width="4"`),
      streak('M-22 30h9M14 38h10M22 14h9', sky[0], 1.5),
      flowerBed(50, 50, 8, strawberry),
    ),
    bush([52, -50, 0], strawberry),
    stage === 3 && tower(-56, 142, strawberry),
    tiers.map(tier).join(''),
    channel(top),
    stage < 3 && kiosk([-54, FACE - DEPTH / 2, top], strawberry) + kiosk([54, FACE - DEPTH / 2, top], butter),
    stage === 3 && tower(56, 142, butter),
    lit && waterfall(top),
    lily([28, 28, 0]) + lily([-20, 38, 0]) + lily([8, 42, 0]),
    stage > 1 && shrunk(duck(), ...project([-16, 22, 0]), 0.9) + shrunk(duck(), ...project([-6, 22, 0]), 0.6),
    bush([-52, 6, 0], strawberry) + cypress([-52, 50, 0]) + bush([54, 10, 0]),
    lamp([-30, 56, 0], lit),
    visitors(lit, [-8, 58, 0], [55, 32, 0]),
    lit && stage === 3 && sparkles([-84, -206, 6], [28, -214, 7], [116, -150, 5]),
  ];
};
