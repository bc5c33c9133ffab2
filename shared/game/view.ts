import type { AmountText } from '../basics/amount';
import { viewCafe, type CafeView } from '../cafe/view';
import { viewClassic } from '../kitchen/classic';
import { goldenDonutsWaiting } from '../kitchen/golden';
import { donutsPerSecond } from '../kitchen/production';
import { viewKitchen } from '../kitchen/view';
import type { KitchenView } from '../kitchen/views/types';
import { townLevel } from '../town/levels';
import { viewTown, type TownView } from '../town/view';
import { nextGoal, type AchievementView } from './achievements';
import type { PlaceName } from './content/places';
import { cafeContext, kitchenContext, townContext } from './context';
import { ignoreEvents } from './events';
import { currentHint, type HintView } from './hints';
import { listReady, type ReadyItem } from './ready';
import { NO_SCENERY, viewScenery, type Scenery } from './scenery';
import type { Career, Game } from './state';
import { viewScreen, type OpenScreen, type ScreenRequest } from './system-screens';

/** What is in view everywhere, the tray included. */
export interface Totals {
  donuts: AmountText;
  donutsPerSecond: AmountText;
  /** All that the Career has ever made, even while Classic is being played. */
  lifetimeDonuts: AmountText;
  /** `null` in Classic. */
  career: { coins: number; level: number; goldenDonuts: number } | null;
}

export type PlaceView =
  | { place: 'kitchen'; view: KitchenView }
  | { place: 'cafe'; view: CafeView }
  | { place: 'town'; view: TownView };

export interface GameView {
  totals: Totals;
  screen: PlaceView;
  hint: HintView | null;
  goal: AchievementView | null;
  scenery: Scenery;
  ready: ReadyItem[] | null;
  /** The system's screen that the window has open, if any. */
  opened: OpenScreen | null;
}

/** All that the window needs to draw one place. Classic has only the Kitchen, whatever is asked for. */
export function viewGame(game: Game, place: PlaceName, opened: ScreenRequest | null = null): GameView {
  const totals = viewTotals(game);
  if (game.playing === 'classic') {
    const screen: PlaceView = { place: 'kitchen', view: viewClassic(game.classic) };
    return { totals, screen, hint: null, goal: null, scenery: NO_SCENERY, ready: null, opened: null };
  }
  const { career } = game;
  return {
    totals,
    screen: viewPlace(career, place),
    hint: currentHint(career, place),
    goal: nextGoal(career, place),
    scenery: viewScenery(career, game.advancedTo),
    ready: listReady(career),
    opened: opened && viewScreen(career, opened),
  };
}

/** A frame changes the shift alone. All else stands as in `latest`, until the next tick. */
export function viewFrame({ career }: Game, latest: GameView): GameView {
  return { ...latest, screen: viewPlace(career, 'cafe') };
}

export function viewTotals({ playing, classic, career }: Game): Totals {
  const lifetimeDonuts = career.kitchen.lifetimeDonuts.toString();
  if (playing === 'classic') {
    const { core } = viewClassic(classic);
    return { donuts: core.donuts, donutsPerSecond: core.donutsPerSecond, lifetimeDonuts, career: null };
  }
  const { kitchen, town, coins } = career;
  return {
    donuts: kitchen.branch.run.core.donuts.toString(),
    donutsPerSecond: donutsPerSecond(kitchen, kitchenContext(career, ignoreEvents)).toString(),
    lifetimeDonuts,
    career: { coins, level: townLevel(town), goldenDonuts: goldenDonutsWaiting(kitchen) },
  };
}

function viewPlace(career: Career, place: PlaceName): PlaceView {
  switch (place) {
    case 'kitchen':
      return { place, view: viewKitchen(career.kitchen, kitchenContext(career, ignoreEvents)) };
    case 'cafe':
      return { place, view: viewCafe(career.cafe, cafeContext(career, ignoreEvents)) };
    case 'town':
      return { place, view: viewTown(career.town, townContext(career, ignoreEvents)) };
  }
}
