import type { Lot } from '../../../shared/town/lots';
import { create, setShown } from '../../ui/dom';
import type { Controls } from '../controls';
import type { Finder } from '../find/finder';
import { createHousing } from '../homes/housing';
import type { Situation } from '../mode';
import { mountUndoButton } from '../undo/undo-button';
import { createGuest } from './guest';
import { createInspector } from './inspector';
import { createOverview } from './overview';
import './panel.css';
import { createPlanner } from './planner';
import { mountLevelProgress } from './level-progress';
import './toolbar.css';

/**
 * The column beside the map: the town's prestige and the tools, over the panel for what the player is doing.
 * Drawing it gives the lots that Find is showing, if it is.
 */
export function mountSide(
  root: HTMLElement,
  controls: Controls,
  finder: Finder,
): (situation: Situation) => Lot[] | null {
  const drawProgress = mountLevelProgress(root);
  const toolbar = root.appendChild(create('div', 'toolbar'));
  toolbar.append(finder.box);
  const drawUndo = mountUndoButton(toolbar, controls);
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
  const all = [...new Set(Object.values(panels)), finder];
  root.append(...all.map(({ element }) => element));

  return (situation) => {
    const { doing } = situation.mode;
    const current = doing === 'looking' && finder.isOpen() ? finder : panels[doing];
    setShown(toolbar, doing !== 'visiting');
    drawUndo(situation.view);
    drawProgress(situation.view);
    for (const panel of all) setShown(panel.element, panel === current);
    current.update(situation);
    return current === finder && finder.matches().length > 0 ? finder.matches() : null;
  };
}
