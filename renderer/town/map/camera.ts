import type { Area } from '../../art/town/landscape';
import type { Spot } from '../../art/town/projection';

const LARGEST_SCALE = 1.8;
/** Screen pixels kept between the keyboard's cursor and the edge. */
const MARGIN = 70;

export type Camera = ReturnType<typeof createCamera>;

/** Fits `area` into the viewport, and zooms and pans within it. `onMove` is told the scale and the zoom. */
export function createCamera(
  viewport: HTMLElement,
  world: HTMLElement,
  onMove: (scale: number, zoom: number) => void,
) {
  let area: Area = { left: 0, top: 0, width: 1, height: 1 };
  let [width, height] = [1, 1];
  /** 1 shows the whole town. */
  let zoom = 1;
  let scale = 1;
  let centre: Spot = [0, 0];

  function settle(): void {
    const fit = Math.min(width / area.width, height / area.height);
    zoom = Math.max(1, Math.min(zoom, LARGEST_SCALE / fit));
    scale = fit * zoom;
    centre = [
      keepWithin(centre[0], area.left, area.width, width / scale),
      keepWithin(centre[1], area.top, area.height, height / scale),
    ];
    // Whole pixels, or the layers that a preview draws on would blur.
    const [left, top] = [width / 2 - centre[0] * scale, height / 2 - centre[1] * scale].map(Math.round);
    world.style.transform = `translate(${left}px, ${top}px) scale(${scale})`;
    onMove(scale, zoom);
  }

  function toWorld({ clientX, clientY }: MouseEvent): Spot {
    const { left, top } = viewport.getBoundingClientRect();
    return [
      centre[0] + (clientX - left - width / 2) / scale,
      centre[1] + (clientY - top - height / 2) / scale,
    ];
  }

  function panBy(right: number, down: number): void {
    centre = [centre[0] - right / scale, centre[1] - down / scale];
    settle();
  }

  new ResizeObserver(() => {
    // Off the page it has no size, and the player's zoom should outlast that.
    if (viewport.clientWidth === 0) return;
    [width, height] = [viewport.clientWidth, viewport.clientHeight];
    settle();
  }).observe(viewport);

  return {
    toWorld,
    panBy,
    isZoomed: () => zoom > 1,
    frame(next: Area): void {
      [area, zoom] = [next, 1];
      settle();
    },
    /** `still` stays where it is on the screen. */
    zoomBy(factor: number, still: Spot = centre): void {
      const [from, scaleBefore] = [centre, scale];
      zoom *= factor;
      settle();
      const kept = scaleBefore / scale;
      centre = [still[0] + (from[0] - still[0]) * kept, still[1] + (from[1] - still[1]) * kept];
      settle();
    },
    reveal([left, top]: Spot): void {
      const overshoot = (offset: number, room: number) =>
        Math.sign(offset) * Math.max(0, Math.abs(offset) * scale - (room / 2 - MARGIN));
      // The whole town is in view already.
      if (zoom === 1) return;
      const [right, down] = [overshoot(left - centre[0], width), overshoot(top - centre[1], height)];
      if (right !== 0 || down !== 0) panBy(-right, -down);
    },
  };
}

function keepWithin(middle: number, start: number, length: number, seen: number): number {
  if (seen >= length) return start + length / 2;
  return Math.min(Math.max(middle, start + seen / 2), start + length - seen / 2);
}
