import { allLots, findAt, type Lot } from '../../../shared/town/lots';
import { paving, type Paved } from '../districts/paving';
import { drawing, placed } from '../drawing';
import { PAINT, type Paint } from '../palette';
import { FLAT, box, streak } from '../shapes';
import { sheep, tuft } from './countryside';
import { mainStreet, townArea } from './landscape';
import { LOT, onFloor, upright, type Point } from './projection';
import { bush, flowers, tree } from './props';
import { pick, scatter } from './scatter';
import { byMoonlight } from './sky';

const { butter, cream, dough, strawberry } = PAINT;
const LANE = 13;
const MOWN = ['#b6dd87', '#c9e79d'];

/** On a quarter of the empty lots, until somebody builds there. */
const WILDLIFE = [
  (at: Point) => bush(at),
  (at: Point) => upright(at, sheep()),
  (at: Point) => tree(at, PAINT.leaf, 0.6),
  (at: Point) => bush(at, strawberry, 0.9),
];

/** The ground that changes as a town is built: lanes reach the buildings, and meadow keeps the rest. Covers `townArea`. */
export function drawStreets(
  size: number,
  built: readonly Lot[],
  night = false,
  districts: readonly Paved[] = [],
): string {
  const { left, top, width, height } = townArea(size);
  const toTheRoad = `H${mainStreet(size) * LOT}V${size * LOT}`;
  const lanes = built
    .map(({ x, y }) => `M${x * LOT} ${y * LOT}h${LOT}v${LOT}h${-LOT}Zm0 ${LOT}${toTheRoad}`)
    .join('');
  const meadows = allLots(size)
    .filter((lot) => !findAt(built, lot))
    .map(meadow);
  const streets = onFloor([0, 0, 0], streak(lanes, dough[1], LANE + 3), streak(lanes, cream[1], LANE));
  const ground = meadows.join('') + built.map(lawn).join('') + streets + paving(districts);
  return drawing(width, height, placed(night ? byMoonlight(ground) : ground, -left, -top));
}

function lawn({ x, y }: Lot): string {
  return onFloor([x * LOT, y * LOT, 0], box(0, 0, LOT, LOT, 0, PAINT.leaf[1], FLAT));
}

function meadow({ x, y }: Lot): string {
  const somewhere = (seed: number): Point => [
    x * LOT + 16 + scatter(x, y, seed) * (LOT - 32),
    y * LOT + 16 + scatter(y, x, seed) * (LOT - 32),
    0,
  ];
  const mown = onFloor(
    [x * LOT, y * LOT, 0],
    box(5, 5, LOT - 10, LOT - 10, 11, MOWN[(x + y) % 2] ?? 'none', FLAT),
  );
  const blooms =
    scatter(x, y) < 0.4 ? flowers(somewhere(2), pick<Paint>([cream, strawberry, butter], x, y, 3)) : '';
  return (
    mown +
    upright(somewhere(1), tuft()) +
    blooms +
    (WILDLIFE[Math.floor(scatter(x, y, 4) * 16)]?.(somewhere(5)) ?? '')
  );
}
