import * as z from 'zod';
import { Refusal } from '../basics/refusal';
import { msg } from '../text/phrase';
import { FURNITURE_IDS, OUTFIT_IDS } from './content/shop';
import { STEPS_PER_SECOND } from './content/timing';
import type { CafeContext } from './context';
import { rulesOf } from './day-rules';
import { latestOpenDay } from './days';
import { hireManager } from './manager';
import { inputSchema, playSteps } from './shift';
import { daySchema, newShift, type Shift } from './shift-state';
import { buyFurniture, buyOutfit, buyTray, wearOutfit } from './shop';
import type { Cafe } from './state';
import type { Terms } from './terms';

const MOST_STEPS = 10 * STEPS_PER_SECOND;

export const cafeActionSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('startShift'), day: daySchema }),
  z.strictObject({ type: z.literal('step'), input: inputSchema, steps: z.int().min(0).max(MOST_STEPS) }),
  z.strictObject({ type: z.literal('pause') }),
  z.strictObject({ type: z.literal('resume') }),
  z.strictObject({ type: z.literal('abandonShift') }),
  z.strictObject({ type: z.literal('closeReceipt') }),
  z.strictObject({ type: z.literal('setRelaxed'), relaxed: z.boolean() }),
  z.strictObject({ type: z.literal('buyTray') }),
  z.strictObject({ type: z.literal('buyOutfit'), outfit: z.enum(OUTFIT_IDS) }),
  z.strictObject({ type: z.literal('wearOutfit'), outfit: z.enum(OUTFIT_IDS) }),
  z.strictObject({ type: z.literal('buyFurniture'), furniture: z.enum(FURNITURE_IDS) }),
  z.strictObject({ type: z.literal('hireManager') }),
]);
export type CafeAction = z.output<typeof cafeActionSchema>;

export function applyCafeAction(cafe: Cafe, action: CafeAction, context: CafeContext): void {
  switch (action.type) {
    case 'startShift':
      return startShift(cafe, action.day, context);
    case 'step': {
      const shift = currentShift(cafe);
      return playSteps({ cafe, shift, rules: rulesOf(shift), context }, action.input, action.steps);
    }
    case 'pause':
      return pauseShift(cafe);
    case 'resume':
      currentShift(cafe).paused = false;
      return;
    case 'abandonShift':
      cafe.shift = null;
      return;
    case 'closeReceipt':
      cafe.receipt = null;
      return;
    case 'setRelaxed':
      cafe.relaxed = action.relaxed;
      return;
    case 'buyTray':
      return buyTray(cafe, context);
    case 'buyOutfit':
      return buyOutfit(cafe, action.outfit, context);
    case 'wearOutfit':
      return wearOutfit(cafe, action.outfit);
    case 'buyFurniture':
      return buyFurniture(cafe, action.furniture, context);
    case 'hireManager':
      return hireManager(cafe, context);
  }
}

export function pauseShift(cafe: Cafe): void {
  if (cafe.shift) cafe.shift.paused = true;
}

/** Begins one of a week's shifts. It ends with a `shiftEnded` event that carries the same terms. */
export function startShiftOn(cafe: Cafe, terms: Terms, context: Pick<CafeContext, 'special'>): void {
  refuseSecondShift(cafe);
  begin(cafe, { day: 1, terms: { ...terms, twists: [...terms.twists] } }, context);
}

function startShift(cafe: Cafe, day: number, context: CafeContext): void {
  refuseSecondShift(cafe);
  const latest = latestOpenDay(cafe.bestScores);
  if (day > latest) {
    throw new Refusal(
      'dayNotOpen',
      msg('Day {day} is not open yet. Earn a star on day {latest} first.', { day, latest }),
    );
  }
  begin(cafe, { day }, context);
}

function refuseSecondShift(cafe: Cafe): void {
  if (cafe.shift) throw new Refusal('shiftUnderWay', msg('A shift is already under way.'));
}

function begin(
  cafe: Cafe,
  which: Pick<Shift, 'day' | 'terms'>,
  { special }: Pick<CafeContext, 'special'>,
): void {
  const choice = { ...which, relaxed: cafe.relaxed, ...(special && { special }) };
  cafe.shift = newShift(choice, rulesOf(choice));
  cafe.receipt = null;
}

function currentShift(cafe: Cafe): Shift {
  if (!cafe.shift) throw new Refusal('noShift', msg('No shift is under way.'));
  return cafe.shift;
}
