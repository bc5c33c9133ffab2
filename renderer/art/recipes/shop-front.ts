import { form, slab } from '../forms';
import { PAINT, SHADOW } from '../palette';
import { FLAT, oval, path, repeat } from '../shapes';

const { blueberry, butter, cream, mint, sky, strawberry } = PAINT;

const CHINA = [mint, strawberry, sky, butter, blueberry];

/** A striped awning that fills `width` by `height` from the origin, its scallops included. */
export function awning(width: number, height: number, stripes: number): string {
  const step = width / stripes;
  const drop = Math.min(step / 2, height * 0.34);
  const hem = height - drop;
  const fold = hem * 0.72;
  // It slopes out from the wall, so the stripes are closer at the top.
  const top = (edge: number) => step * 0.4 + (edge * (width - step * 0.8)) / stripes;
  const slope = repeat(stripes, (index) =>
    path(
      `M${top(index)} 0H${top(index + 1)}L${(index + 1) * step} ${fold}h${-step}z`,
      (index % 2 ? cream : strawberry)[index % 2 ? 0 : 1],
      FLAT,
    ),
  );
  const scallop = `a${step / 2} ${drop} 0 0 1 ${-step} 0`;
  const valance = repeat(stripes, (index) =>
    path(`M${index * step} ${fold}h${step}V${hem}${scallop}z`, (index % 2 ? cream : strawberry)[2], FLAT),
  );
  const outline = `M${top(0)} 0H${top(stripes)}L${width} ${fold}V${hem}${scallop.repeat(stripes)}V${fold}z`;
  return slope + valance + path(outline);
}

/** A china cake stand on the origin, 120 across and 38 high. Each of the five has its own colour. */
export function cakeStand(index: number): string {
  const china = CHINA[index % CHINA.length] ?? mint;
  return [
    oval(3, -1, 40, 4, SHADOW, FLAT),
    form('M-13 -30h26q-8 6-6 13q3 9 22 12v4h-58v-4q19-3 22-12q2-7-6-13z', china, 4),
    path(`M-54 -31${'a6.75 7 0 0 0 13.5 0'.repeat(8)}z`, cream[0], 'stroke-width="2"'),
    slab(-59, -38, 118, 8, 4, china),
  ].join('');
}
