import type { CafeEvent } from '../../../shared/cafe/events';
import { rulesIn } from '../../../shared/cafe/counter';
import type { Target } from '../../../shared/cafe/shift-state';
import type { CafeView } from '../../../shared/cafe/view';
import { PAINT } from '../../art/palette';
import { paintAmbience } from './ambience';
import { areaOfOrder, bubblesOf, paintOrder, paintPaper } from './bubbles';
import { createChain } from './chain';
import { dressingOf } from './dressing/dressing';
import { createEffects } from './effects';
import { paintFigures } from './figures';
import { paintGrumbles } from './grievances';
import { paintErrands, paintGlazerSign } from './guides';
import type { Marks } from './marks';
import { paintPlayerInFront, type PlayerView } from './player';
import { puffsFor } from './puffs';
import type { Scene, Stage } from './scene';
import { paintStations } from './stations';
import { paintRing } from './targets';

export function stageOf(view: CafeView, bounce: number): Stage {
  return { view, plan: rulesIn(view).floorPlan, dressing: dressingOf(view.terms), bounce };
}

export function sceneOf(stage: Stage): Scene | null {
  const { view } = stage;
  return view.shift && { ...stage, shift: view.shift, rules: rulesIn(view) };
}

/** Between shifts the player waits by the door, clear of the menu. */
function offDuty({ plan: { door, floor } }: Stage): PlayerView {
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

/** Everything on the canvas, in its layers. The player's head is over all but the orders, and nothing is over those. */
export function createPicture() {
  const effects = createEffects();
  const chain = createChain();

  function paintShift(marks: Marks, scene: Scene, hovered: Target | null): void {
    const { shift, dressing } = scene;
    const bubbles = bubblesOf(scene);
    chain.paint(marks, scene);
    paintStations(marks, scene);
    if (hovered) paintRing(marks, scene, hovered, PAINT.cream[0]);
    if (shift.inReach) paintRing(marks, scene, shift.inReach, PAINT.butter[1]);
    // So that the player is never lost among the customers.
    marks.ring(shift.player.x, shift.player.y - 2, 29, 11, PAINT.strawberry[1]);
    paintFigures(
      marks,
      scene,
      shift.player,
      dressing.flatMap(({ figures }) => figures?.(marks, scene) ?? []),
    );
    if (scene.bounce) paintAmbience(marks, scene);
    for (const { live } of dressing) live?.(marks, scene);
    paintGlazerSign(marks, scene);
    for (const bubble of bubbles) paintPaper(marks, scene, bubble);
    paintPlayerInFront(marks, scene, bubbles.map(areaOfOrder));
    paintErrands(marks, shift.player.errands);
    paintGrumbles(marks, scene);
    effects.paint(marks, scene);
    for (const bubble of bubbles) paintOrder(marks, scene, bubble);
  }

  return {
    paint(marks: Marks, stage: Stage, hovered: Target | null = null): void {
      const scene = sceneOf(stage);
      if (scene) paintShift(marks, scene, hovered);
      else paintFigures(marks, stage, offDuty(stage));
    },

    react(event: CafeEvent, scene: Scene): void {
      effects.add(puffsFor(event, scene, chain.lastLinks()), scene.shift.steps);
    },
  };
}
