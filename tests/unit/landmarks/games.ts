import { SECOND } from '../../../shared/basics/time';
import { viewScreen, type ViewOf } from '../../../shared/game/system-screens';
import type { Game } from '../../../shared/game/state';
import type { LandmarkId } from '../../../shared/landmarks/content/landmarks';
import type { Landmarks } from '../../../shared/landmarks/state';
import { readSave } from '../../../shared/save/read';
import { releasedText } from '../../fixtures/released';
import { giveRecipes } from '../cafe/special-game';
import { act, wait } from '../game/games';
import { giveLandmarks, givePlans } from './raised';

/** The released save of day 30, with every plan, a set in the shop window and nothing bought by Fred. */
export function gameWith(stages: Landmarks['stages'], lit: LandmarkId[] = []): Game {
  const game = readSave(releasedText('day-30.json'));
  const { career } = game;
  giveRecipes(career, ['old-faithful', 'early-bird']);
  act(game, 'recipes', { type: 'arrangeWindow', arrangement: ['old-faithful', 'early-bird'] });
  givePlans(career);
  giveLandmarks(career, stages, lit);
  Object.assign(career.kitchen, { autoBuyerOn: false, boosts: {} });
  wait(game, SECOND);
  return game;
}

export function screenOf({ career }: Game, draft?: LandmarkId[]): ViewOf<'landmarks'> {
  return viewScreen(career, { screen: 'landmarks', draft }).view as ViewOf<'landmarks'>;
}

export const raise = (game: Game, id: LandmarkId, stage: number) =>
  act(game, 'landmarks', { type: 'raiseLandmark', id, stage });
export const light = (game: Game, ...lit: LandmarkId[]) =>
  act(game, 'landmarks', { type: 'lightLandmarks', lit });
