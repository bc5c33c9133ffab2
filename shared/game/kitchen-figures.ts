import { fitOven } from '../kitchen/oven';
import { clickValueWith } from '../kitchen/prices';
import { clicksPerPress, donutsPerSecond, inDonuts } from '../kitchen/production';
import { setupAhead, setupOf } from '../kitchen/setup';
import { A_NIGHT } from '../recipes/content/window';
import type { KitchenFigures } from '../recipes/window/view';
import { kitchenContext } from './context';
import { ignoreEvents } from './events';
import type { Career } from './state';

/** What the Kitchen would make in a Career that is being tried out. It works on a copy. */
export function kitchenFigures(career: Career): KitchenFigures {
  const { branch } = career.kitchen;
  const run = { ...branch.run, core: { ...branch.run.core } };
  const kitchen = { ...career.kitchen, branch: { ...branch, run } };
  const context = kitchenContext(career, ignoreEvents);
  fitOven(kitchen, context);
  const later = setupAhead(kitchen, setupOf(kitchen, context), A_NIGHT);
  return {
    donutsPerSecond: donutsPerSecond(kitchen, context).toString(),
    clickValue: clickValueWith(run.core.multipliers).times(clicksPerPress(kitchen, context)).toString(),
    afterANight: inDonuts(later, later.output.perSecond).toString(),
  };
}
