import { setShown } from '../../ui/dom';
import type { Controls } from '../controls';
import { createHousing } from '../homes/housing';
import type { Situation } from '../mode';
import { createGuest } from './guest';
import { createInspector } from './inspector';
import { createOverview } from './overview';
import './panel.css';
import { createPlanner } from './planner';
import { mountLevelProgress } from './level-progress';

/** The column beside the map: the town's prestige, over the panel for what the player is doing. */
export function mountSide(root: HTMLElement, controls: Controls): (situation: Situation) => void {
  const drawProgress = mountLevelProgress(root);
  const planner = createPlanner(controls);
  const panels = {
    looking: createOverview(controls),
    inspecting: createInspector(controls),
    placing: planner,
    moving: planner,
    selling: planner,
    housing: createHousing(controls),
    visiting: createGuest(controls),
  };
  const all = [...new Set(Object.values(panels))];
  root.append(...all.map(({ element }) => element));

  return (situation) => {
    const current = panels[situation.mode.doing];
    drawProgress(situation.view);
    for (const panel of all) setShown(panel.element, panel === current);
    current.update(situation);
  };
}
