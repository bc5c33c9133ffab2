import { FINE, around, form, shrunk, tube } from '../forms';
import { fredStanding } from '../fred';
import { INK, PAINT, type Paint } from '../palette';
import { FLAT, box, disc, path, repeat, streak } from '../shapes';
import { LIT, arch } from '../town/fittings';
import { figure } from '../town/people';
import { project, upright, type Point } from '../town/projection';
import { crate, flag, lattice } from '../town/props';
import { scatter } from '../town/scatter';
import { drum } from '../town/solids';
import { flagstones, fountain, glow, lamp, terrace, visitors, type Picture } from './grounds';
import { WHITE, finial, hoop, raised, ribbedDome, roundDrum, turret } from './masonry';

const { blueberry, butter, cherry, cream, dough, mint, sky, strawberry, wood } = PAINT;
const [OUTER, HOLE] = [88, 27];
const PLINTH: Point = [-6, -6, 0];
const PLINTH_HEIGHT = 38;
/** How far its far side shows, up and to the right. */
const THICKNESS = [9, -5] as const;

const circle = (radius: number, x = 0, y = 0) =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${radius * 2} 0a${radius} ${radius} 0 1 0 ${-radius * 2} 0Z`;
const arc = (radius: number, from: number, to: number) =>
  `M${around(from, radius).join(' ')}A${radius} ${radius} 0 0 1 ${around(to, radius).join(' ')}`;
const HOLLOW = 'fill-rule="evenodd"';

/** An outline that is lit from the top left, and has a hole. */
function rounded(id: string, outline: string, [light, base, shade]: Paint): string {
  return (
    `<clipPath id="${id}">${path(outline, 'none', 'clip-rule="evenodd"')}</clipPath>` +
    path(outline, shade, `${HOLLOW} ${FLAT}`) +
    `<g clip-path="url(#${id})">${shrunk(path(outline, base, `${HOLLOW} ${FLAT}`), -6, -6)}</g>` +
    streak(arc(OUTER - 20, 0.77, 0.9) + arc(OUTER - 20, 0.925, 0.935), light, 7)
  );
}

function ring(): string {
  const outline = circle(OUTER) + circle(HOLE);
  return (
    shrunk(path(outline, dough[2], HOLLOW), ...THICKNESS) +
    rounded('ring', outline, dough) +
    path(outline, 'none', FINE) +
    path(arc(OUTER, 0.42, 0.92))
  );
}

/** Courses of stone, which the icing later hides. */
function joints(): string {
  const radial = repeat(48, (index) => {
    const course = index % 3;
    const turn = (Math.floor(index / 3) + (course % 2) / 2) / 16;
    return `M${around(turn, HOLE + course * 20.3).join(' ')}L${around(turn, HOLE + (course + 1) * 20.3).join(' ')}`;
  });
  return path(
    radial + circle(HOLE + 20.3) + circle(HOLE + 40.6),
    'none',
    `stroke="${wood[1]}" stroke-width="1" opacity="0.6"`,
  );
}

function icing(): string {
  const wavy = (radius: number, lobes: number, depth: number) =>
    `M${repeat(120, (step) => {
      const turn = step / 120;
      const sag = 1 - 0.6 * Math.cos(turn * 2 * Math.PI);
      return `${around(turn, radius + depth * sag * Math.sin(turn * lobes * 2 * Math.PI)).join(' ')} `;
    })}Z`;
  const outline = wavy(OUTER - 10, 11, 3.6) + wavy(HOLE + 6, 7, 1.4);
  const colours = [LIT, cream[0], sky[1], LIT, mint[1], blueberry[1]];
  const sprinkles = repeat(34, (index) => {
    const [x, y] = around(index / 34, 44 + (index % 3) * 11 + scatter(index) * 4);
    return shrunk(
      box(
        -5.5,
        -2.2,
        11,
        4.4,
        2.2,
        colours[(index + Math.floor(index / 6)) % 6] ?? LIT,
        'stroke-width="0.9"',
      ),
      x,
      y,
      1,
      scatter(index, 2) * 180,
    );
  });
  return (
    rounded('icing', outline, strawberry) +
    streak(arc(OUTER - 21, 0.8, 0.88), '#ffffff', 3) +
    path(outline, 'none', FINE) +
    sprinkles
  );
}

/** The stones go up in steps, on a timber frame that has the shape of the rest. */
function lowerHalf(): string {
  const built = 'M-110 -34H-68V-16H-46V0H46V-20H70V-6H110V110H-110Z';
  const ribs = repeat(9, (rib) => {
    const turn = 0.75 + (rib + 0.5) / 18;
    return `M${around(turn, HOLE).join(' ')}L${around(turn, OUTER - 2).join(' ')}`;
  });
  const hoops = [HOLE + 2, 57, OUTER - 2].map((radius) => arc(radius, 0.751, 1.249)).join('');
  return [
    streak(ribs, wood[2], 3) + streak(ribs, wood[0], 1.4) + streak(hoops, INK, 6) + streak(hoops, wood[0], 4),
    `<clipPath id="built">${path(built)}</clipPath><g clip-path="url(#built)">${ring()}${joints()}</g>`,
    path('M-81 -34H-68V-16H-46V0H-27M27 0H46V-20H70V-6H96'),
    shrunk(figure(3, 'baker'), 58, -20, 0.8) + shrunk(figure(8, 'courier'), -56, -16, 0.8),
  ].join('');
}

/** Gilded, and behind it like a rising sun. */
function sunburst(): string {
  const ray = (index: number) => {
    const turn = (index - 10) / 30;
    const corners = [
      around(turn - 0.03, OUTER - 8),
      around(turn, OUTER + (index % 2 ? 20 : 36)),
      around(turn + 0.03, OUTER - 8),
    ];
    const [left, tip, right] = corners.map((corner) => corner.join(' '));
    return (
      path(`M${left}L${tip}L${right}Z`, butter[1], FINE) +
      path(`M0 0L${tip}L${right}Z`, butter[2], `${FLAT} clip-path="url(#rays)"`)
    );
  };
  const outside = `<clipPath id="rays">${path(circle(140) + circle(OUTER - 8), 'none', 'clip-rule="evenodd"')}</clipPath>`;
  return shrunk(outside + repeat(21, ray), 4, -2);
}

/** A chef's hat of white marble. */
const toque =
  form('M-21 0l-3 -17c-19 -5 -13 -30 5 -25c3 -17 33 -17 38 0c18 -5 24 20 5 25l-3 17q-21 7 -42 0Z', WHITE, 4) +
  streak('M-9 -14l-2 -12M8 -14l2 -12', cream[2], 2) +
  tube('M-21 -5q21 7 42 0', butter[1], 3);

function pavilion(at: Point, hasDome: boolean): string {
  const roof = raised(at, 37);
  return (
    turret(at, 13, 34, WHITE) +
    (hasDome ? ribbedDome(roof, 15, 18, strawberry, cream[0]) + finial(raised(roof, 16), 2.2) : '')
  );
}

function scaffold(x: number, height: number): string {
  const lifts = Math.floor(height / 30);
  const braces = repeat(lifts, (lift) => `M${x - 11} ${-lift * 30}l22 -30`);
  const boards = repeat(lifts, (lift) => box(x - 16, -lift * 30 - 32, 32, 4, 1, wood[0], FINE));
  const poles = `M${x - 11} 0v${-height}M${x + 11} 0v${-height}`;
  return streak(braces, wood[2], 1.4) + streak(poles, INK, 4) + streak(poles, wood[0], 2) + boards;
}

function crane(at: Point): string {
  const truss = repeat(12, (bay) => `M${bay * 10 - 20} 0l5 -8l5 8`);
  return (
    lattice(at, 13, 10, 238, butter) +
    upright(
      raised(at, 242),
      streak('M-20 -8L0 -30L84 -8M78 0v8', INK, 1.2) +
        tube('M0 0v-30', butter[1], 2) +
        streak(truss, INK, 2.6) +
        streak(truss, butter[1], 1) +
        tube('M-22 0H102M-18 -8H96', butter[1], 1.6) +
        box(-28, -4, 13, 16, 2, PAINT.slate[1]) +
        box(-9, -2, 21, 17, 4, cherry[1]) +
        box(1, 1, 8, 7, 1.5, LIT, FINE) +
        path('M66 14l12 -7l12 7', 'none', 'stroke-width="1"') +
        path('M63 14h30l-4 13h-22Z', dough[1]),
    )
  );
}

function firework(x: number, y: number, radius: number, paint: Paint): string {
  const rays = repeat(
    12,
    (ray) =>
      `M${around(ray / 12, radius * 0.35).join(' ')}L${around(ray / 12, radius * (ray % 2 ? 0.66 : 0.82)).join(' ')}`,
  );
  const tips = repeat(12, (ray) =>
    disc(...around(ray / 12, radius * (ray % 2 ? 0.84 : 1)), 1.7, paint[2], FLAT),
  );
  return glow([x, y], radius * 1.4) + shrunk(streak(rays, paint[1], 2.4) + tips, x, y);
}

function plinth(): string {
  const hall = raised(PLINTH, 8);
  return [
    drum(PLINTH, 70, 4, WHITE),
    drum(raised(PLINTH, 4), 63, 4, WHITE),
    drum(hall, 52, 26, cream),
    roundDrum(hall, 52, 9, arch(0, 0, 11, 20)),
    upright(hall, shrunk(arch(0, 0, 19, 25, butter[1]) + arch(0, 0, 13, 21, cherry[1]), 0, 31)),
    drum(raised(hall, 26), 58, 4, WHITE),
    upright(raised(hall, 26), streak(hoop(57.5, 2), butter[1], 2)),
    drum(raised(PLINTH, PLINTH_HEIGHT), 34, 7, butter, 38),
  ].join('');
}

export const greatDonut: Picture = (stage, lit, isFredRetired) => {
  const hub = raised(PLINTH, PLINTH_HEIGHT + OUTER - 6);
  const carpet = shrunk(box(36, -8, 42, 16, 0, cherry[1], FLAT), 0, 0, 1, 45);
  return [
    lit && stage === 3 && firework(-106, -244, 25, blueberry) + firework(108, -240, 23, strawberry),
    terrace(sky, flagstones(cream[0]), carpet),
    stage === 1 && crane([-54, 46, 0]) + upright([0, 0, 0], scaffold(100, 126)),
    stage === 2 && upright([0, 0, 0], scaffold(-92, 186) + scaffold(102, 156)),
    stage === 3 && upright(hub, sunburst()),
    plinth(),
    upright(hub, stage === 1 ? lowerHalf() : ring() + (stage === 2 ? joints() : icing())),
    stage === 2 && flag(raised(hub, OUTER - 2), strawberry, 26),
    stage === 3 && upright(hub, shrunk(toque, 22, 6 - OUTER, 1.15, 12)),
    lit && stage === 3 && glow(project(hub), HOLE + 6),
    stage === 1 &&
      crate([-28, 54, 0], 12) + crate([54, -34, 0], 12) + crate([54, -34, 12], 9) + crate([56, -18, 0]),
    stage > 1 && pavilion([-46, 50, 0], stage === 3) + pavilion([50, -46, 0], stage === 3),
    stage > 1 && fountain([6, 52, 0], 12, lit) + fountain([52, 6, 0], 12, lit),
    lamp([30, 58, 0], lit) + lamp([58, 30, 0], lit),
    visitors(lit, [-14, 58, 0], [58, -14, 0]),
    stage === 3 && shrunk(fredStanding('happy', 0, undefined, isFredRetired), ...project([50, 50, 0]), 0.18),
  ];
};
