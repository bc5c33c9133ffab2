import type { FloorPlan } from '../../../shared/cafe/content/floor-plans';
import { ROOM, type Point } from '../../../shared/cafe/content/room';
import type { CafeEvent } from '../../../shared/cafe/events';
import { clamp } from '../../../shared/cafe/movement';
import type { Target } from '../../../shared/cafe/shift-state';
import type { ShiftView } from '../../../shared/cafe/views/shift';
import { planOf } from '../../../shared/cafe/counter';
import type { CafeView } from '../../../shared/cafe/view';
import { PAINT } from '../../art/palette';
import { mountCanvas, type Size } from '../../ui/canvas';
import { motionAllowed } from '../../ui/dom';
import { paintAmbience } from './ambience';
import { paintBubbles } from './bubbles';
import { castOf } from './cast';
import { createEffects } from './effects';
import { paintFigures } from './figures';
import { paintErrands, paintPrompt } from './guides';
import { createMarks, type Marks } from './marks';
import { createSpriteSheet, type SpriteSheet } from './sprites';
import { paintRing, targetAt } from './targets';

/** Between shifts the player waits by the door, clear of the menu. */
function offDuty({ door, floor }: FloorPlan): ShiftView['player'] {
  return {
    x: door.x + 80,
    y: floor.top + 36,
    facing: 'down',
    stride: 0,
    tray: [],
    trayUp: false,
    errands: [],
  };
}

/** The canvas over the room, with everything that moves or that can be walked behind. */
export function mountFloor(canvas: HTMLCanvasElement, onClick: (target: Target) => void) {
  const context = mountCanvas(canvas, { repaint, release });
  const effects = createEffects();
  let tools: { sheet: SpriteSheet; marks: Marks; prepared: boolean } | undefined;
  let view: CafeView | undefined;
  let painted = '';
  let mouse: Point | undefined;

  const targetUnder = (point?: Point) =>
    point && view?.shift ? targetAt(planOf(view), view.dishes, view.shift, point) : null;

  const paint = () => {
    if (!view || !tools) return;
    const { marks } = tools;
    const { dishes, shift } = view;
    const plan = planOf(view);
    const bounce = Number(motionAllowed());
    const hovered = targetUnder(mouse);
    canvas.classList.toggle('cafe__floor--pointing', hovered !== null && hovered.type !== 'floor');

    context.clearRect(0, 0, ROOM.width + 1, ROOM.height + 1);
    if (hovered) paintRing(marks, plan, dishes, hovered, PAINT.cream[0]);
    if (shift?.inReach) paintRing(marks, plan, dishes, shift.inReach, PAINT.butter[1]);
    // So that the player is never lost among the customers.
    if (shift) marks.ring(shift.player.x, shift.player.y - 2, 29, 11, PAINT.strawberry[1]);
    paintFigures(marks, plan, view, shift?.player ?? offDuty(plan), bounce);
    if (!shift) return;
    if (bounce) paintAmbience(marks, view.furniture, shift.steps);
    paintBubbles(marks, shift, bounce);
    paintErrands(marks, shift.player.errands);
    if (!mouse) paintPrompt(marks, plan, shift);
    effects.paint(marks, shift.steps, bounce);
    if (!tools.prepared) void tools.sheet.prepare(castOf(view));
    tools.prepared = true;
  };

  function release(): void {
    tools?.sheet.discard();
    tools = undefined;
    canvas.width = 0;
  }

  function repaint(size: Size): void {
    release();
    Object.assign(canvas, size);
    const sheet = createSpriteSheet(size.width / ROOM.width, paint);
    tools = { sheet, marks: createMarks(context, sheet), prepared: false };
    paint();
  }

  const pointOf = ({ offsetX, offsetY }: MouseEvent): Point => ({
    x: clamp(offsetX / canvas.clientWidth, 0, 1) * ROOM.width,
    y: clamp(offsetY / canvas.clientHeight, 0, 1) * ROOM.height,
  });
  canvas.addEventListener('pointermove', (event) => (mouse = pointOf(event)));
  for (const type of ['pointerleave', 'keydown']) canvas.addEventListener(type, () => (mouse = undefined));
  canvas.addEventListener('pointerdown', (event) => {
    const target = event.button === 0 && targetUnder(pointOf(event));
    if (target) onClick(target);
  });

  return {
    update(latest: CafeView): void {
      view = latest;
      const { shift, floorPlan, outfit, furniture } = latest;
      if (!shift && tools) tools.prepared = false;
      const picture = [shift?.steps, shift?.player.x, shift?.player.y, floorPlan, outfit, furniture].join();
      if (picture !== painted) paint();
      painted = picture;
    },

    react(event: CafeEvent): void {
      if (view?.shift) effects.add(event, planOf(view), view.shift);
    },
  };
}
