import { drawing, placed } from '../drawing';
import { oval, path, repeat } from '../shapes';
import { pencil } from '../stationery';

/** Fred's design for a donut on wheels, and the pencil that he drew it with. */
export function drawDoodle(): string {
  const sprinkles = repeat(
    5,
    (index) => `M${44 + index * 14} ${39 + (index % 2) * 19}l5 ${index % 2 ? 2 : -2}`,
  );
  const sketch = [
    oval(76, 54, 46, 26, 'none'),
    path('M62 48q14 9 28 0M66 50q10 -6 20 0M31 56q8 12 16 6t14 5t16 1t16 -2t14 -4t14 -6'),
    path(sprinkles),
    oval(50, 88, 11, 11, 'none'),
    oval(102, 88, 11, 11, 'none'),
    path('M50 80v16M42 88h16M102 80v16M94 88h16M6 46h16M2 58h20M10 70h14M26 103q50 4 104 -1'),
    path('M108 34V12h10v28M126 12q-2 -8 6 -8t8 6q8 0 6 7'),
  ].join('');
  return drawing(
    220,
    140,
    `<g stroke="#8b8698" stroke-width="1.8">${sketch}</g>`,
    placed(pencil(), 164, 92, { turn: 138 }),
  );
}
