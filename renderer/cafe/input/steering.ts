export type Way = 'left' | 'right' | 'up' | 'down';

type Box = Pick<DOMRect, 'left' | 'right' | 'top' | 'bottom'>;

/** A control that is not straight ahead counts as this many times further off to the side. */
const SIDEWAYS_COST = 3;
/** Neighbours may overlap by this much, as a pressed button does. */
const SLACK = 6;

/**
 * Which of `boxes` a direction leads to from the one at `from`. Left and right go through them all in order,
 * so that none can be out of reach. Up and down go by the eye, and give `null` at the edge.
 */
export function steer(boxes: readonly Box[], from: number, way: Way): number | null {
  if (way === 'left' || way === 'right')
    return (from + (way === 'left' ? -1 : 1) + boxes.length) % boxes.length;
  const start = boxes[from];
  if (!start) return null;
  const ahead = boxes
    .map((box, index) => ({
      index,
      gap: way === 'down' ? box.top - start.bottom : start.top - box.bottom,
      aside: Math.max(0, box.left - start.right, start.left - box.right),
    }))
    .filter(({ index, gap }) => index !== from && gap > -SLACK)
    // Rounded, so that the first of a row is taken even if its neighbour stands a hair nearer.
    .map(({ index, gap, aside }) => ({ index, cost: Math.round((gap + aside * SIDEWAYS_COST) / SLACK) }));
  return ahead.toSorted((one, other) => one.cost - other.cost)[0]?.index ?? null;
}
