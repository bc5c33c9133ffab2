import { TWIST_IDS, type TwistId } from './content/twists';
import { HALL } from './heirlooms/hall';
import { ROUTE } from './route/route';
import { SHIPS } from './ships/ships';
import { STAIR } from './stair/stair';
import type { Twists } from './state';
import type { Twist, TwistContext } from './twist';

type StateOf = Required<Twists>;

const TWISTS: { [Id in TwistId]: Twist<StateOf[Id]> } = {
  ships: SHIPS,
  stair: STAIR,
  route: ROUTE,
  heirlooms: HALL,
};

/** Asks the same of each twist in play. */
export function eachTwist<Result>(
  twists: Partial<StateOf>,
  ask: <State>(twist: Twist<State>, state: State) => Result,
): { id: TwistId; result: Result }[] {
  const askOne = <Id extends TwistId>(id: Id) => {
    const state: StateOf[Id] | undefined = twists[id];
    return state ? [{ id, result: ask<StateOf[Id]>(TWISTS[id], state) }] : [];
  };
  return TWIST_IDS.flatMap(askOne);
}

/** The same object if no twist changed, since caches are keyed on it. */
export function changeTwists(
  twists: Twists,
  change: <State>(twist: Twist<State>, state: State) => State,
): Twists {
  const changed = eachTwist<unknown>(twists, change).filter(({ id, result }) => result !== twists[id]);
  return changed.reduce((all, { id, result }) => ({ ...all, [id]: result }), twists);
}

export function beginTwists(ids: readonly TwistId[], context: TwistContext): Twists {
  return Object.fromEntries(
    TWIST_IDS.filter((id) => ids.includes(id)).map((id) => [id, TWISTS[id].begin(context)]),
  );
}
