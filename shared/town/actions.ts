import * as z from 'zod';
import { addCapped } from '../basics/counting';
import { fitsIn, isVisible, tidyName } from '../basics/names';
import { Refusal } from '../basics/refusal';
import { msg } from '../text/phrase';
import { findBenchSeating } from './assignment/bench';
import { findBestSeating } from './assignment/best';
import { stillFits, takeSeats, type Seating } from './assignment/seating';
import { LONGEST_TOWN_NAME } from './content/numbers';
import type { TownContext } from './context';
import { recordStep } from './history/record';
import { undo } from './history/undo';
import { billFor, carryOut, planSchema, type Plan } from './plans';
import { addPostcard, findFriend } from './postcards';
import { idSchema, townIdSchema } from './schemas';
import { restaff, staffingSchema } from './staffing';
import { noGains, type Town } from './state';
import { hireWorker } from './workers';

export const townActionSchema = z.discriminatedUnion('type', [
  ...planSchema.options,
  z.strictObject({ type: z.literal('hire'), candidate: idSchema }),
  ...staffingSchema.options,
  z.strictObject({ type: z.literal('assignBest') }),
  z.strictObject({ type: z.literal('seatBench') }),
  z.strictObject({ type: z.literal('undo') }),
  z.strictObject({ type: z.literal('rename'), name: z.string() }),
  z.strictObject({ type: z.literal('addPostcard'), text: z.string() }),
  z.strictObject({ type: z.literal('removeFriend'), id: townIdSchema }),
  z.strictObject({ type: z.literal('readNews') }),
]);
export type TownAction = z.output<typeof townActionSchema>;

export function applyTownAction(town: Town, action: TownAction, context: TownContext): void {
  apply(town, action, context);
  countChange(town);
}

/**
 * Finishes an `assignBest` or `seatBench` whose search was made on a copy. False, with nothing changed or
 * emitted, if a building or a worker has come, gone or changed lots since.
 */
export function applySeating(town: Town, seating: Seating, context: TownContext): boolean {
  if (!stillFits(town, seating)) return false;
  seatEveryone(town, seating, context);
  countChange(town);
  return true;
}

function countChange(town: Town): void {
  town.edition = addCapped(town.edition, 1);
}

function apply(town: Town, action: TownAction, context: TownContext): void {
  switch (action.type) {
    case 'place':
    case 'replace':
    case 'move':
    case 'sell':
      return build(town, action, context);
    case 'hire':
      return hireWorker(town, action.candidate, context);
    case 'assign':
    case 'bench': {
      const { buildings } = town;
      restaff(town, action, context);
      return recordStep(town, buildings, { type: action.type, worker: action.worker });
    }
    case 'dismiss':
      return restaff(town, action, context);
    case 'assignBest':
      return seatEveryone(town, findBestSeating(town), context);
    case 'seatBench':
      return seatEveryone(town, findBenchSeating(town), context);
    case 'undo':
      return undo(town, context);
    case 'rename':
      return rename(town, action.name);
    case 'addPostcard':
      return addPostcard(town, action.text, context);
    case 'removeFriend':
      town.friends.splice(town.friends.indexOf(findFriend(town, action.id)), 1);
      return;
    case 'readNews':
      town.unseenGains = noGains();
      town.formerRoles = {};
  }
}

function build(town: Town, plan: Plan, context: TownContext): void {
  const { buildings } = town;
  const { price, refund } = billFor(town, plan, context);
  const { id } = carryOut(town, plan, context);
  if (plan.type === 'replace') town.tally = { ...town.tally, replaced: addCapped(town.tally.replaced, 1) };
  const sells = plan.type === 'sell' || plan.type === 'replace';
  recordStep(town, buildings, {
    type: plan.type,
    building: id,
    bought: 'building' in plan ? { paid: price, used: false } : null,
    sold: sells ? { received: refund, index: buildings.findIndex((other) => other.id === id) } : null,
  });
}

function seatEveryone(town: Town, seating: Seating, context: TownContext): void {
  const { buildings } = town;
  takeSeats(town, seating, context);
  recordStep(town, buildings, { type: seating.benchOnly ? 'assign' : 'assignBest' });
}

function rename(town: Town, typed: string): void {
  const name = tidyName(typed);
  if (!isVisible(name)) throw new Refusal('emptyTownName', msg('A town needs a name.'));
  if (!fitsIn(name, LONGEST_TOWN_NAME)) {
    throw new Refusal(
      'longTownName',
      msg(
        'That name is too long: a sign has room for {most, plural, one {# character} other {# characters}}.',
        { most: LONGEST_TOWN_NAME },
      ),
    );
  }
  town.name = name;
}
