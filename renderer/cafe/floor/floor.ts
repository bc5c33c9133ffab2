import { ROOM, type Point } from '../../../shared/cafe/content/room';
import type { CafeEvent } from '../../../shared/cafe/events';
import { clamp } from '../../../shared/cafe/movement';
import type { Target } from '../../../shared/cafe/shift-state';
import type { CafeView } from '../../../shared/cafe/view';
import { mountCanvas, type Size } from '../../ui/canvas';
import { motionAllowed } from '../../ui/dom';
import { castOf } from './cast';
import { paintPrompt } from './guides';
import { createMarks, type Marks } from './marks';
import { createPicture, sceneOf, stageOf } from './picture';
import { createSpriteSheet, type SpriteSheet } from './sprites';
import { targetAt } from './targets';

/** The canvas over the room, with everything that moves or that can be walked behind. */
export function mountFloor(canvas: HTMLCanvasElement, onClick: (target: Target) => void) {
  const context = mountCanvas(canvas, { repaint, release });
  let picture = createPicture();
  let tools: { sheet: SpriteSheet; marks: Marks; prepared: boolean } | undefined;
  let view: CafeView | undefined;
  let painted = '';
  let mouse: Point | undefined;

  const currentStage = () => view && stageOf(view, Number(motionAllowed()));
  const currentScene = (stage = currentStage()) => stage && sceneOf(stage);

  const paint = () => {
    const stage = currentStage();
    if (!stage || !tools) return;
    const scene = currentScene(stage);
    const hovered = scene && mouse ? targetAt(scene, mouse) : null;
    canvas.classList.toggle('cafe__floor--pointing', hovered !== null && hovered.type !== 'floor');

    context.clearRect(0, 0, ROOM.width + 1, ROOM.height + 1);
    picture.paint(tools.marks, stage, hovered);
    if (!scene) return;
    if (!mouse) paintPrompt(tools.marks, scene.plan, scene.shift);
    if (!tools.prepared) void tools.sheet.prepare(castOf(stage));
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
    const scene = currentScene();
    if (scene && event.button === 0) onClick(targetAt(scene, pointOf(event)));
  });

  return {
    update(latest: CafeView): void {
      const { shift, terms, outfit, furniture } = latest;
      const isRedressed = JSON.stringify(terms) !== JSON.stringify(view?.terms ?? null);
      if (!shift && view?.shift) picture = createPicture();
      view = latest;
      if (!shift && tools) tools.prepared = false;
      const key = [shift?.steps, shift?.player.x, shift?.player.y, outfit, furniture].join();
      if (isRedressed && tools) repaint({ width: canvas.width, height: canvas.height });
      else if (key !== painted) paint();
      painted = key;
    },

    react(event: CafeEvent): void {
      const scene = currentScene();
      if (scene) picture.react(event, scene);
    },
  };
}
