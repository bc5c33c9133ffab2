import { FINE, around, shrunk, tube } from '../forms';
import { fredStanding } from '../fred';
import { INK, PAINT, type Paint } from '../palette';
import { FLAT, box, disc, oval, path, repeat, streak } from '../shapes';
import { LIT, arch } from '../town/fittings';
import { project, upright, type Point } from '../town/projection';
import { flag } from '../town/props';
import { scatter } from '../town/scatter';
import { drum } from '../town/solids';
import { cypress, flagstones, fountain, glow, lamp, terrace, visitors, type Picture } from './grounds';
import { WHITE, hoop, raised, roundDrum } from './masonry';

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
  return rounded('icing', outline, strawberry) + path(outline, 'none', FINE) + sprinkles;
}

function lowerHalf(): string {
  const cut = (side: number) =>
    oval((side * (OUTER + HOLE)) / 2 + 3, 0, 34, 13, cream[1]) +
    oval((side * (OUTER + HOLE)) / 2 + 3, 0, 17, 6, cherry[1], FINE);
  return `<clipPath id="half">${box(-110, 0, 220, 100, 0, 'none')}</clipPath><g clip-path="url(#half)">${ring()}${joints()}</g>${cut(-1)}${cut(1)}`;
}

function scaffold(x: number, height: number): string {
  const lifts = Math.floor(height / 30);
  const braces = repeat(lifts, (lift) => `M${x - 11} ${-lift * 30}l22 -30`);
  const boards = repeat(lifts, (lift) => box(x - 16, -lift * 30 - 32, 32, 4, 1, wood[0], FINE));
  const poles = `M${x - 11} 0v${-height}M${x + 11} 0v${-height}`;
  return streak(braces, wood[2], 1.4) + streak(poles, INK, 4) + streak(poles, wood[0], 2) + boards;
}

function crane(): string {
  return (
    tube('M-100 0V-196M-112 -184H-20M-100 -196L-40 -184', butter[1], 2.6) +
    path('M-34 -184v22', 'none', FINE) +
    box(-48, -162, 28, 16, 3, dough[1])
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
    drum(raised(hall, 26), 58, 4, WHITE),
    upright(raised(hall, 26), streak(hoop(57.5, 2), butter[1], 2)),
    drum(raised(PLINTH, PLINTH_HEIGHT), 34, 7, butter, 38),
  ].join('');
}

export const greatDonut: Picture = (stage, lit) => {
  const hub = raised(PLINTH, PLINTH_HEIGHT + OUTER - 6);
  return [
    lit &&
      stage === 3 &&
      firework(-98, -216, 27, blueberry) +
        firework(104, -204, 23, butter) +
        firework(52, -252, 18, strawberry),
    terrace(sky, flagstones(cream[0])),
    stage === 1 && upright([0, 0, 0], crane() + scaffold(92, 126)),
    stage === 2 && upright([0, 0, 0], scaffold(-98, 156) + scaffold(100, 96)),
    stage === 3 && flag([-52, 50, 0], butter, 70) + flag([50, -52, 0], mint, 70),
    plinth(),
    upright(hub, stage === 1 ? lowerHalf() : ring() + (stage === 2 ? joints() : icing())),
    lit && stage === 3 && glow(project(hub), HOLE + 6),
    stage === 3 && cypress([-34, 54, 0]) + cypress([54, -34, 0]),
    stage > 1 && fountain([6, 52, 0], 12, lit) + fountain([52, 6, 0], 12, lit),
    lamp([30, 58, 0], lit) + lamp([58, 30, 0], lit),
    visitors(lit, [-14, 58, 0], [58, -14, 0]),
    stage === 3 && shrunk(fredStanding('happy'), ...project([50, 50, 0]), 0.18),
  ];
};
