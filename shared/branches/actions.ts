import * as z from 'zod';
import { Refusal } from '../basics/refusal';
import { distinctIdsSchema } from '../basics/schemas';
import { FORKS } from '../kitchen/content/forks';
import { givePerks } from '../kitchen/retirement';
import { msg } from '../text/phrase';
import { BRANCH_IDS } from './content/sites';
import { TWIST_IDS, type TwistId } from './content/twists';
import { twistContext, type BranchesContext } from './context';
import { leaveToFred } from './heirlooms/freds-choice';
import { answerOffer } from './heirlooms/hall';
import { HEIRLOOM_IDS } from './content/heirlooms';
import { mayRetireForGood } from './journey';
import { openBranch } from './opening';
import type { Outlook } from './outlook';
import { givesBack, leewayOf, whyNotHold } from './rosettes/holding';
import { RETIRE_AT, type PrivilegeId } from './content/privileges';
import { setRoute } from './route/route';
import { stopsSchema } from './route/state';
import { rulesOf } from './rules';
import { sendShip } from './ships/ships';
import { arrangeStair } from './stair/stair';
import { stepsSchema } from './stair/state';
import { privilegesSchema, type Branches, type Twists } from './state';
import type { TwistContext } from './twist';
import { prefer } from './upkeep';

const twistActionSchemas = [
  z.strictObject({ type: z.literal('sendShip'), order: z.int().min(0).max(100) }),
  z.strictObject({ type: z.literal('arrangeStair'), steps: stepsSchema }),
  z.strictObject({ type: z.literal('setRoute'), stops: stopsSchema }),
  z.strictObject({ type: z.literal('answerOffer'), heirloom: z.enum(HEIRLOOM_IDS).nullable() }),
  z.strictObject({ type: z.literal('leaveOffersToFred') }),
] as const;
type TwistAction = z.output<(typeof twistActionSchemas)[number]>;

export const branchesActionSchema = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('openBranch'),
    site: z.enum(BRANCH_IDS),
    twists: distinctIdsSchema(TWIST_IDS).optional(),
  }),
  z.strictObject({ type: z.literal('hold'), privileges: privilegesSchema }),
  z.strictObject({ type: z.literal('setRetireAt'), percent: z.literal(RETIRE_AT).nullable() }),
  z.strictObject({ type: z.literal('prefer'), upgrade: z.enum(FORKS.map(({ id }) => id)) }),
  z.strictObject({ type: z.literal('retireForGood') }),
  ...twistActionSchemas,
]);
export type BranchesAction = z.output<typeof branchesActionSchema>;

export function applyBranchesAction(
  branches: Branches,
  action: BranchesAction,
  context: BranchesContext,
  outlookFor: (twist: TwistId) => Outlook,
): void {
  const { here } = branches;
  switch (action.type) {
    case 'openBranch':
      return openBranch(branches, action.site, action.twists ?? [], context);
    case 'hold':
      return hold(branches, action.privileges, context);
    case 'setRetireAt':
      branches.retireAt = action.percent;
      return;
    case 'prefer':
      return prefer(branches, action.upgrade);
    case 'retireForGood':
      if (!mayRetireForGood(branches))
        throw new Refusal('notTheEnd', msg('Fred retires for good just once, with the Moon’s ribbon.'));
      branches.endedAt = context.kitchen.timePlayed;
      return context.emit({ type: 'retiredForGood' });
    default:
      here.twists = {
        ...here.twists,
        ...afterTwistAction(here.twists, action, twistContext(branches, context), outlookFor),
      };
  }
}

function afterTwistAction(
  twists: Twists,
  action: TwistAction,
  context: TwistContext,
  outlookFor: (twist: TwistId) => Outlook,
): Twists {
  switch (action.type) {
    case 'sendShip':
      return { ships: sendShip(inPlay(twists.ships), action.order, context) };
    case 'arrangeStair':
      return { stair: arrangeStair(inPlay(twists.stair), action.steps, context) };
    case 'setRoute':
      return { route: setRoute(inPlay(twists.route), action.stops, context) };
    case 'answerOffer':
      return { heirlooms: answerOffer(inPlay(twists.heirlooms), action.heirloom, context) };
    case 'leaveOffersToFred':
      return { heirlooms: leaveToFred(inPlay(twists.heirlooms), context, outlookFor('heirlooms')) };
  }
}

function inPlay<State>(state: State | undefined): State {
  if (!state) throw new Refusal('noSuchTwist', msg('This shop does not have that twist.'));
  return state;
}

function hold(branches: Branches, wanted: readonly PrivilegeId[], { kitchen, emit }: BranchesContext): void {
  const refusal = whyNotHold(branches, wanted);
  if (refusal) throw refusal;
  if (givesBack(branches, wanted)) branches.mayRearrange = false;
  branches.privileges = [...wanted];
  givePerks(kitchen, rulesOf(branches.here), leewayOf(branches.privileges).freePerks);
  emit({ type: 'rosettesArranged' });
}
