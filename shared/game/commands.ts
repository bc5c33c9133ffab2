import * as z from 'zod';
import { Refusal } from '../basics/refusal';
import { applyBranchesAction, branchesActionSchema } from '../branches/actions';
import { applyCafeAction, cafeActionSchema, pauseShift } from '../cafe/actions';
import { applyCommissionsAction, commissionsActionSchema } from '../commissions/actions';
import { applyKitchenAction, kitchenActionSchema } from '../kitchen/actions';
import { applyClassicAction } from '../kitchen/classic';
import { DonutMaker } from '../kitchen/donut-maker';
import { applyLandmarksAction, landmarksActionSchema } from '../landmarks/actions';
import { applyRecipesAction, recipesActionSchema } from '../recipes/actions';
import { applyRegularsAction, regularsActionSchema } from '../regulars/actions';
import { noteRequestsMet } from '../regulars/requests';
import { applySurprisesAction, surprisesActionSchema } from '../surprises/actions';
import { msg } from '../text/phrase';
import { applySeating, applyTownAction, townActionSchema } from '../town/actions';
import type { Seating } from '../town/assignment/seating';
import { applyWagersAction, wagersActionSchema } from '../wagers/actions';
import { applyWeeksAction, weeksActionSchema } from '../weeks/actions';
import { branchesContext, twistOutlook } from './branches';
import { commissionsContext } from './commissions';
import { RULE_SETS } from './content/places';
import { cafeContext, kitchenContext, recipesContext, regularsContext, townContext } from './context';
import type { Emit } from './events';
import { dismissHint, HINT_IDS } from './hints';
import { landmarksContext } from './landmarks';
import { markingMilestones } from './milestones';
import { newCareer, type Career, type Game } from './state';
import { wagersContext } from './wagers';
import { weeksContext } from './weeks';

const gameActionSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('reset') }),
  z.strictObject({ type: z.literal('switchRules'), to: z.enum(RULE_SETS) }),
  z.strictObject({ type: z.literal('dismissHint'), id: z.enum(HINT_IDS) }),
]);
type GameAction = z.output<typeof gameActionSchema>;

export const commandSchema = z.discriminatedUnion('place', [
  z.strictObject({ place: z.literal('kitchen'), action: kitchenActionSchema }),
  z.strictObject({ place: z.literal('cafe'), action: cafeActionSchema }),
  z.strictObject({ place: z.literal('town'), action: townActionSchema }),
  z.strictObject({ place: z.literal('recipes'), action: recipesActionSchema }),
  z.strictObject({ place: z.literal('regulars'), action: regularsActionSchema }),
  z.strictObject({ place: z.literal('wagers'), action: wagersActionSchema }),
  z.strictObject({ place: z.literal('weeks'), action: weeksActionSchema }),
  z.strictObject({ place: z.literal('commissions'), action: commissionsActionSchema }),
  z.strictObject({ place: z.literal('landmarks'), action: landmarksActionSchema }),
  z.strictObject({ place: z.literal('surprises'), action: surprisesActionSchema }),
  z.strictObject({ place: z.literal('branches'), action: branchesActionSchema }),
  z.strictObject({ place: z.literal('game'), action: gameActionSchema }),
]);
export type Command = z.output<typeof commandSchema>;
type PlaceCommand = Exclude<Command, { place: 'game' }>;

/** Does what the player asked, or throws a Refusal and changes nothing. Advance the game first. */
export function applyCommand(game: Game, command: Command, emit: Emit): void {
  if (command.place === 'game') {
    applyGameAction(game, command.action);
  } else if (game.playing === 'career') {
    const { career } = game;
    const change = (tell: Emit) => {
      applyToCareer(career, command, tell);
      if (career.branches) career.branches.retiredAlone = 0;
      if (career.regulars && !isFrame(command))
        noteRequestsMet(career.regulars, regularsContext(career, tell));
    };
    markingMilestones(game, emit, change, { onlyAfterEvents: isFrame(command) });
  } else if (command.place === 'kitchen') {
    applyClassicAction(game.classic, command.action, (event) => emit({ place: 'kitchen', event }));
  } else {
    throw notInClassic();
  }
}

/** `assignBest` or `seatBench`, searched elsewhere. False, with nothing changed, if `seating` no longer fits. */
export function applyBestSeating(game: Game, seating: Seating, emit: Emit): boolean {
  if (game.playing !== 'career') throw notInClassic();
  let fits = false;
  markingMilestones(game, emit, (tell) => {
    fits = applySeating(game.career.town, seating, townContext(game.career, tell));
  });
  return fits;
}

/** A frame of a Café shift. Sixty come each second, so each pays for nothing outside the shift. */
export function isFrame({ action }: Command): boolean {
  return action.type === 'step';
}

/** Stops whatever needs the player's hands: they have looked away, or the game is only now opening. */
export function pausePlay(game: Game): void {
  pauseShift(game.career.cafe);
}

function notInClassic(): Refusal {
  return new Refusal('notInClassic', msg('Classic is the Kitchen alone. Switch to Career in Settings.'));
}

function applyToCareer(career: Career, { place, action }: PlaceCommand, emit: Emit): void {
  switch (place) {
    case 'kitchen':
      return applyKitchenAction(career.kitchen, action, kitchenContext(career, emit));
    case 'cafe':
      return applyCafeAction(career.cafe, action, cafeContext(career, emit));
    case 'town':
      return applyTownAction(career.town, action, townContext(career, emit));
    case 'recipes':
      return applyRecipesAction(onceMet(career.recipes), action, recipesContext(career, emit));
    case 'regulars':
      return applyRegularsAction(onceMet(career.regulars), action, regularsContext(career, emit));
    case 'commissions':
      return applyCommissionsAction(onceMet(career.commissions), action, commissionsContext(career, emit));
    case 'landmarks':
      return applyLandmarksAction(onceMet(career.landmarks), action, landmarksContext(career, emit));
    case 'wagers':
      return applyWagersAction(onceMet(career.wagers), action, wagersContext(career, emit));
    case 'surprises':
      return applySurprisesAction(career.surprises, action);
    case 'branches':
      return applyBranchesAction(onceMet(career.branches), action, branchesContext(career, emit), (twist) =>
        twistOutlook(career, twist),
      );
    case 'weeks':
      return applyWeeksAction(onceMet(career.weeks), action, weeksContext(career, emit));
  }
}

function onceMet<State>(system: State | null): State {
  if (system === null) throw new Refusal('notMet', msg('Fred has not shown you that yet.'));
  return system;
}

function applyGameAction(game: Game, action: GameAction): void {
  switch (action.type) {
    case 'reset':
      if (game.playing === 'career') game.career = newCareer(game.random);
      else new DonutMaker(game.classic).reset();
      return;
    case 'switchRules':
      pausePlay(game);
      game.playing = action.to;
      return;
    case 'dismissHint':
      return dismissHint(game.career, action.id);
  }
}
