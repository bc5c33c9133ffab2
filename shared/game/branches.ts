import { SITE_NAMES } from '../branches/content/sites';
import type { TwistId } from '../branches/content/twists';
import { twistContext, type BranchesContext } from '../branches/context';
import { mayRetireForGood, sitesAhead } from '../branches/journey';
import { outlookOf, type Outlook } from '../branches/outlook';
import { privilegeWithinReach } from '../branches/rosettes/holding';
import { withoutTwist } from '../branches/rules';
import type { Twists } from '../branches/state';
import type { TwistContext } from '../branches/twist';
import { eachTwist } from '../branches/twists';
import { msg, type Phrase } from '../text/phrase';
import { kitchenContext } from './context';
import { ignoreEvents, type Emit } from './events';
import type { ReadyItem } from './ready';
import type { Career } from './state';
import type { ScreenRequest } from './system-screens';

export function branchesContext({ kitchen }: Career, emit: Emit): BranchesContext {
  return { kitchen, emit: (event) => emit({ place: 'branches', event }) };
}

export function twistOutlook(career: Career, id: TwistId): Outlook {
  const branches = career.branches && withoutTwist(career.branches, id);
  return outlookOf(career.kitchen, kitchenContext({ ...career, branches }, ignoreEvents));
}

/** Null unless the shop in play has that twist. */
export function viewTwist<Id extends TwistId, View>(
  career: Career,
  id: Id,
  view: (state: NonNullable<Twists[Id]>, context: TwistContext, outlook: Outlook) => View,
): View | null {
  const { branches } = career;
  const state = branches?.here.twists[id];
  if (!branches || !state) return null;
  return view(state, twistContext(branches, branchesContext(career, ignoreEvents)), twistOutlook(career, id));
}

export function checkBranches(career: Career): ReadyItem[] {
  const { branches } = career;
  if (!branches) return [];
  const { here, endedAt } = branches;
  const context = twistContext(branches, branchesContext(career, ignoreEvents));
  const item = (id: string, opens: ScreenRequest, text: Phrase | false | null | undefined): ReadyItem[] =>
    text ? [{ id, place: 'kitchen', opens, text }] : [];
  const mayMoveOn = here.ribbonAt !== null && endedAt === null && sitesAhead(branches).length > 0;
  return [
    ...item(
      'ending',
      { screen: 'ending' },
      mayRetireForGood(branches) && msg('Fred has hung up his apron, and would like a word.'),
    ),
    ...item(
      'ribbon',
      { screen: 'branches' },
      mayMoveOn &&
        msg('{shop} has its ribbon. A new branch can open whenever you like.', {
          shop: SITE_NAMES[here.site],
        }),
    ),
    ...item(
      'rosettes',
      { screen: 'rosettes' },
      privilegeWithinReach(branches) && msg('You have rosettes to spend.'),
    ),
    ...eachTwist(here.twists, (twist, state) => twist.errand(state, context)).flatMap(({ id, result }) =>
      item(id, { screen: id }, result),
    ),
  ];
}
