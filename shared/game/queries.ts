import { answerTownQuery, type TownQuery } from '../town/queries';
import { townContext } from './context';
import { ignoreEvents } from './events';
import type { Game } from './state';

/** A read-only question about the Town, such as what a building would make on a lot. */
export function askTown<Query extends TownQuery>({ career }: Game, query: Query) {
  return answerTownQuery(career.town, query, townContext(career, ignoreEvents));
}
