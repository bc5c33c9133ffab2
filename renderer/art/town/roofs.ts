import type { Paint } from '../palette';
import { FLAT, path, repeat, streak } from '../shapes';
import { project, through, type Point, type Side } from './projection';
import { beside, dress, face, prism, type Profile, type Size, type Walls } from './solids';

/** Walls and the roof over them, for the forms that several buildings share. */

interface Hall extends Walls {
  /** The wall that shows the roof's end. */
  end: Side;
  rise: number;
  roof: Paint;
}

const EAVES = 3;
const ROOF_THICKNESS = 3.5;

export function gabled(at: Point, size: Size, paint: Paint, hall: Hall): string {
  const { half, length, height } = measure(size, hall.end);
  const ridge = height + hall.rise;
  const edge = half + EAVES;
  const eaves = ridge - (hall.rise * edge) / half;
  const walls: Profile = [
    [-half, 0],
    [-half, height],
    [0, ridge],
    [half, height],
    [half, 0],
  ];
  const roof: Profile = [
    [-edge, eaves],
    [-edge, eaves + ROOF_THICKNESS],
    [0, ridge + ROOF_THICKNESS],
    [edge, eaves + ROOF_THICKNESS],
    [edge, eaves],
    [0, ridge],
  ];
  const tiles = Math.round(length / 8);
  const onSlope = (down: number, along: number) =>
    project(
      beside(
        at,
        hall.end,
        edge * down,
        length * (along / tiles - 0.5),
        ridge + ROOF_THICKNESS - (ridge - eaves) * down,
      ),
    ).join(' ');
  const scallops = (down: number) =>
    `M${onSlope(down, 0)}${repeat(tiles, (tile) => `Q${onSlope(down + 0.24, tile + 0.5)} ${onSlope(down, tile + 1)}`)}`;
  return (
    prism(at, hall.end, walls, length, paint) +
    dress(at, size, hall) +
    prism(at, hall.end, roof, length + EAVES, hall.roof) +
    streak(scallops(0.2) + scallops(0.58), hall.roof[2], 1.5)
  );
}

export function vaulted(at: Point, size: Size, paint: Paint, hall: Hall): string {
  const { half, length, height } = measure(size, hall.end);
  const arch = Array.from({ length: 13 }, (_, step) => {
    const angle = (step * Math.PI) / 12;
    return [-half * Math.cos(angle), height + hall.rise * Math.sin(angle)] as const;
  });
  const hoop = (out: number, from = 0) =>
    arch.slice(from).map(([across, up]) => beside(at, hall.end, across, out, up));
  // The far side of the curve is out of sight.
  const skin = (from: number) =>
    `${through(...hoop(length / 2, from), ...hoop(-length / 2, from).reverse())}Z`;
  const ribs = repeat(3, (rib) => through(...hoop((length * (rib - 1)) / 4, 3)));
  return (
    prism(
      at,
      hall.end,
      [
        [-half, 0],
        [-half, height],
        [half, height],
        [half, 0],
      ],
      length,
      paint,
    ) +
    path(skin(3), hall.roof[0], FLAT) +
    path(skin(7), hall.roof[1], FLAT) +
    streak(ribs, hall.roof[2], 1.5) +
    path(skin(3)) +
    face(
      paint[hall.end === 'left' ? 1 : 2],
      beside(at, hall.end, -half, length / 2, 0),
      ...hoop(length / 2),
      beside(at, hall.end, half, length / 2, 0),
    ) +
    dress(at, size, hall)
  );
}

function measure([alongX, alongY, height]: Size, end: Side) {
  return end === 'left'
    ? { half: alongX / 2, length: alongY, height }
    : { half: alongY / 2, length: alongX, height };
}
