import type { AmountText } from '../basics/amount';
import { viewClassic } from '../kitchen/classic';
import { clickValueWith } from '../kitchen/prices';
import { clicksPerPress } from '../kitchen/production';
import type { RecipeId } from '../recipes/content/recipes';
import { kitchenContext } from './context';
import { ignoreEvents } from './events';
import type { ReadyItem } from './ready';
import type { Game } from './state';
import { viewTotals, type Totals } from './view';
import { listWaiting } from './waiting';

/** All that the counter-top draws. It is built every second of the day, so it holds nothing of the places. */
export interface CounterTopView {
  totals: Totals;
  clickValue: AmountText;
  /** The recipe that the donut wears. */
  worn: RecipeId | null;
  waiting: ReadyItem[];
  isFredRetired: boolean;
}

export function viewCounterTop(game: Game): CounterTopView {
  return {
    totals: viewTotals(game),
    clickValue: clickValueIn(game),
    worn: (game.playing === 'career' && game.career.recipes?.worn) || null,
    waiting: listWaiting(game),
    isFredRetired: game.playing === 'career' && (game.career.branches?.endedAt ?? null) !== null,
  };
}

function clickValueIn({ playing, classic, career }: Game): AmountText {
  if (playing === 'classic') return viewClassic(classic).core.clickValue;
  const { kitchen } = career;
  const clicks = clicksPerPress(kitchen, kitchenContext(career, ignoreEvents));
  return clickValueWith(kitchen.branch.run.core.multipliers).times(clicks).toString();
}
