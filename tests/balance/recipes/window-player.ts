import { DAY } from '../../../shared/basics/time';
import { viewWindowIn } from '../../../shared/game/shop-window';
import type { Arrangement } from '../../../shared/recipes/window/state';
import { costOf } from '../../../shared/recipes/window/turns';
import type { ShopWindowView } from '../../../shared/recipes/window/view';
import type { Playthrough } from '../playthrough';
import { improve } from './window-search';
import { ROUTINES, worthIn, type Routine } from './window-worth';

/** A Kitchen that passes one of these ages has changed enough to think again. */
const AGES = [1.5 * DAY, 6 * DAY, 20 * DAY];
/** A smaller gain is not worth the bother. */
const LEAST_GAIN = 1.01;

const lastThought = new WeakMap<Playthrough, string>();

/** Looks at the shop window, and arranges it for donuts if anything has changed. Returns the kinds of decision made. */
export function visitWindow(play: Playthrough, routine: Routine = ROUTINES.casual): string[] {
  const { career } = play.game;
  const { recipes, kitchen } = career;
  if (!recipes) return [];
  const view = viewWindowIn(career, recipes);
  const mayRearrange = view.secondsUntilTurn === 0;
  const age = AGES.filter((one) => kitchen.branch.run.timePlayed >= one).length;
  const news = [view.recipes.length, kitchen.retirements, age].join();
  // What was thought out while the window could not be rearranged is thought out again once it can.
  const thought = (wasFree: boolean) => `${news},${wasFree}`;
  if ([thought(true), thought(mayRearrange)].includes(lastThought.get(play) ?? '')) return [];
  lastThought.set(play, thought(mayRearrange));

  const worth = worthIn(career, routine);
  const worthIfAllowed = (draft: Arrangement) =>
    mayRearrange || costOf(recipes, draft) !== 'turn' ? worth(draft) : 0;
  const filled = withNoStandEmpty(view);
  const best = improve(filled, recipes.found, worthIfAllowed);
  const fillsAStand = filled.join() !== view.now.stands.join();
  if (!fillsAStand && worth(best) < worth(filled) * LEAST_GAIN) return [];
  play.send({ place: 'recipes', action: { type: 'arrangeWindow', arrangement: best } });
  // With a stand for every recipe, there was nothing to choose.
  return view.recipes.length > best.length ? ['window'] : [];
}

function withNoStandEmpty({ now, recipes }: ShopWindowView): Arrangement {
  const spare = recipes.map(({ id }) => id).filter((id) => !now.stands.includes(id));
  return now.stands.map((id) => id ?? spare.pop() ?? null);
}
