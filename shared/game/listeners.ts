import { beginRun, prefer } from '../branches/upkeep';
import { fitOven } from '../kitchen/oven';
import { openRiddles } from '../recipes/book/riddles';
import { ingredientFrom } from '../recipes/content/ingredients';
import { gainIngredient } from '../recipes/larder';
import { befriendByManager, befriendByOrder } from '../regulars/friendship';
import { playRounds } from '../town/rounds';
import { branchesContext } from './branches';
import { receiveIngredient } from './commissions';
import { kitchenContext, recipesContext, regularsContext, townContext } from './context';
import { tellOfSlowing } from './district-trades';
import { keepUpWithTown } from './districts';
import type { Emit, EventOf, GameEvent } from './events';
import { addToGoldenDonut, countSprinklesToCome, leaveTrippersGifts, playEncore } from './landmarks';
import type { Career } from './state';
import { evictFromSoldHome, rehouse, useWishedBuildings } from './town-undo';
import { countManagerShifts, countWeekShift, spreadBuzz } from './weeks';

export type Listener = (career: Career, told: GameEvent, emit: Emit) => void;

/** Answers one type of event from one place. What it emits is heard in its turn. */
export function on<Place extends GameEvent['place'], Type extends EventOf<Place>['type']>(
  place: Place,
  type: Type,
  answer: (career: Career, event: Extract<EventOf<Place>, { type: Type }>, emit: Emit) => void,
): Listener {
  return (career, told, emit) => {
    // The compiler cannot narrow by two names at once.
    if (told.place === place && told.event.type === type) answer(career, told.event as never, emit);
  };
}

/** What each place does about what happens in the others, which know nothing of it. */
const LISTENERS: readonly Listener[] = [
  on('cafe', 'shiftEnded', (career, { stars }, emit) => {
    if (stars > 0) playRounds(career.town, 1, townContext(career, emit));
  }),
  on('recipes', 'windowArranged', (career, _, emit) => fitOven(career.kitchen, kitchenContext(career, emit))),
  on('cafe', 'served', (career, served, emit) => {
    if (career.regulars && served.complete)
      befriendByOrder(career.regulars, served, regularsContext(career, emit));
  }),
  on('cafe', 'managerWorked', (career, { shifts }, emit) => {
    if (career.regulars) befriendByManager(career.regulars, shifts, regularsContext(career, emit));
  }),
  on('town', 'buildingSold', evictFromSoldHome),
  on('town', 'buildingReplaced', evictFromSoldHome),
  on('town', 'stepUndone', (career, { evicted, undoing }) => rehouse(career, evicted, undoing.was?.id)),
  on('regulars', 'requestMet', (career, { who }) => useWishedBuildings(career, who)),
  on('town', 'bestAssigned', tellOfSlowing),
  (career, { place }, emit) => place === 'town' && keepUpWithTown(career, emit),
  on('regulars', 'chapterRead', (career, { gives }, emit) => {
    if (!career.recipes) return;
    const context = recipesContext(career, emit);
    if (typeof gives === 'object') gainIngredient(career.recipes, gives.ingredient, context);
    openRiddles(career.recipes, context);
  }),
  on('commissions', 'medalWon', receiveIngredient),
  on('wagers', 'settled', (career, _, emit) => {
    if (career.recipes) gainIngredient(career.recipes, 'mint', recipesContext(career, emit));
  }),
  on('cafe', 'shiftEnded', countWeekShift),
  on('cafe', 'managerWorked', countManagerShifts),
  on('weeks', 'reviewed', spreadBuzz),
  on('cafe', 'managerWorked', leaveTrippersGifts),
  on('cafe', 'shiftEnded', playEncore),
  on('kitchen', 'goldenCaught', addToGoldenDonut),
  on('kitchen', 'clicked', countSprinklesToCome),
  on('kitchen', 'retired', countSprinklesToCome),
  on('kitchen', 'retired', (career, _, emit) => {
    if (career.branches) beginRun(career.branches, branchesContext(career, emit));
  }),
  on('kitchen', 'upgradeBought', ({ branches }, { upgrade }) => {
    if (branches) prefer(branches, upgrade);
  }),
  on('branches', 'opened', countSprinklesToCome),
  on('branches', 'opened', (career, { site }, emit) => {
    const found = ingredientFrom(site);
    if (career.recipes && found) gainIngredient(career.recipes, found, recipesContext(career, emit));
  }),
  on('branches', 'rosettesArranged', (career, _, emit) =>
    fitOven(career.kitchen, kitchenContext(career, emit)),
  ),
];

/** Returns all that happened. Listeners hear of a change once it is complete, so none sees a place half way through one. */
export function withListeners(
  career: Career,
  change: (emit: Emit) => void,
  listeners = LISTENERS,
): GameEvent[] {
  const events: GameEvent[] = [];
  const record: Emit = (event) => void events.push(event);
  change(record);
  for (const event of events) for (const listener of listeners) listener(career, event, record);
  return events;
}
