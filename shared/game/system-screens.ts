import * as z from 'zod';
import { viewHall } from '../branches/heirlooms/view';
import { viewRosettes } from '../branches/rosettes/view';
import { stopsSchema } from '../branches/route/state';
import { viewRoute } from '../branches/route/view';
import { viewShips } from '../branches/ships/view';
import { stepsSchema } from '../branches/stair/state';
import { viewStair } from '../branches/stair/view';
import { privilegesSchema } from '../branches/state';
import { viewMap } from '../branches/view';
import { lookSchema } from '../commissions/look';
import { viewCommissions } from '../commissions/view';
import { FAMILY_IDS } from '../districts/content/families';
import { SPLIT_IDS } from '../kitchen/content/split-donuts';
import { viewSplitDonut } from '../kitchen/views/split-donut';
import { viewStats } from '../kitchen/views/stats';
import { landmarkIdSchema, lightsSchema } from '../landmarks/state';
import { donutSchema } from '../recipes/book/state';
import { viewBook } from '../recipes/book/view';
import { arrangementSchema } from '../recipes/window/state';
import { characterIdSchema } from '../regulars/state';
import { viewRegulars } from '../regulars/view';
import { SHED_BULKS } from '../wagers/content/shed';
import { viewWagers } from '../wagers/view';
import { viewWeeks } from '../weeks/view';
import { viewTwist } from './branches';
import { commissionsContext } from './commissions';
import { kitchenContext, recipesContext, regularsContext } from './context';
import { viewDistrictsIn } from './districts';
import { viewEnding } from './ending';
import { ignoreEvents } from './events';
import { viewLandmarksIn } from './landmarks';
import { viewWindowIn } from './shop-window';
import { viewSpecialIn } from './special';
import type { Career } from './state';
import { wagersContext } from './wagers';
import { weeksContext } from './weeks';

/** A system's own screen, which opens over a place. Anything besides its name is what the player is trying out on it. */
export const screenRequestSchema = z.discriminatedUnion('screen', [
  z.strictObject({ screen: z.literal('stats') }),
  z.strictObject({ screen: z.literal('recipeBook'), draft: donutSchema.optional() }),
  z.strictObject({ screen: z.literal('shopWindow'), draft: arrangementSchema.optional() }),
  z.strictObject({ screen: z.literal('special') }),
  z.strictObject({ screen: z.literal('ending') }),
  z.strictObject({ screen: z.literal('splitDonut'), split: z.enum(SPLIT_IDS) }),
  lookSchema.extend({ screen: z.literal('commissions') }),
  z.strictObject({ screen: z.literal('regulars'), who: characterIdSchema.optional() }),
  z.strictObject({ screen: z.literal('wagers'), bulk: z.literal(SHED_BULKS).optional() }),
  z.strictObject({ screen: z.literal('districts'), family: z.enum(FAMILY_IDS).optional() }),
  z.strictObject({ screen: z.literal('weeks'), issue: z.int().positive().optional() }),
  z.strictObject({
    screen: z.literal('landmarks'),
    landmark: landmarkIdSchema.optional(),
    draft: lightsSchema.optional(),
  }),
  z.strictObject({ screen: z.literal('branches') }),
  z.strictObject({ screen: z.literal('rosettes'), draft: privilegesSchema.optional() }),
  z.strictObject({ screen: z.literal('ships') }),
  z.strictObject({ screen: z.literal('stair'), draft: stepsSchema.optional() }),
  z.strictObject({ screen: z.literal('route'), draft: stopsSchema.optional() }),
  z.strictObject({ screen: z.literal('heirlooms') }),
]);
export type ScreenRequest = z.output<typeof screenRequestSchema>;
export type ScreenName = ScreenRequest['screen'];
export type RequestFor<Name extends ScreenName> = Extract<ScreenRequest, { screen: Name }>;

/** Each gives null until its system has been met. */
const VIEWERS = {
  stats: (career: Career) => viewStats(career.kitchen, kitchenContext(career, ignoreEvents)),
  recipeBook: (career: Career, { draft }: RequestFor<'recipeBook'>) =>
    career.recipes && viewBook(career.recipes, recipesContext(career, ignoreEvents), draft),
  shopWindow: (career: Career, { draft }: RequestFor<'shopWindow'>) =>
    career.recipes && viewWindowIn(career, career.recipes, draft),
  special: (career: Career) => career.recipes && viewSpecialIn(career, career.recipes),
  splitDonut: (career: Career, { split }: RequestFor<'splitDonut'>) =>
    viewSplitDonut(career.kitchen, kitchenContext(career, ignoreEvents), split),
  regulars: (career: Career) =>
    career.regulars && viewRegulars(career.regulars, regularsContext(career, ignoreEvents)),
  wagers: (career: Career, { bulk }: RequestFor<'wagers'>) =>
    career.wagers && viewWagers(career.wagers, wagersContext(career, ignoreEvents), bulk),
  weeks: (career: Career, { issue }: RequestFor<'weeks'>) =>
    career.weeks && viewWeeks(career.weeks, weeksContext(career, ignoreEvents), issue),
  districts: (career: Career, { family }: RequestFor<'districts'>) => viewDistrictsIn(career, family),
  commissions: (career: Career, look: RequestFor<'commissions'>) =>
    career.commissions && viewCommissions(career.commissions, commissionsContext(career, ignoreEvents), look),
  landmarks: (career: Career, { draft }: RequestFor<'landmarks'>) =>
    career.landmarks && viewLandmarksIn(career, career.landmarks, draft),
  branches: ({ branches, kitchen }: Career) => branches && viewMap(branches, kitchen),
  rosettes: ({ branches }: Career, { draft }: RequestFor<'rosettes'>) =>
    branches && viewRosettes(branches, draft),
  ships: (career: Career) => viewTwist(career, 'ships', viewShips),
  stair: (career: Career, { draft }: RequestFor<'stair'>) =>
    viewTwist(career, 'stair', (stair, context, outlook) => viewStair(stair, context, outlook, draft)),
  route: (career: Career, { draft }: RequestFor<'route'>) =>
    viewTwist(career, 'route', (route, context, outlook) => viewRoute(route, context, outlook, draft)),
  heirlooms: (career: Career) => viewTwist(career, 'heirlooms', viewHall),
  ending: viewEnding,
} satisfies { [Name in ScreenName]: (career: Career, request: RequestFor<Name>) => unknown };

export type ViewOf<Name extends ScreenName> = NonNullable<ReturnType<(typeof VIEWERS)[Name]>>;
export type OpenScreen = { [Name in ScreenName]: { screen: Name; view: ViewOf<Name> | null } }[ScreenName];

export function viewScreen(career: Career, request: ScreenRequest): OpenScreen {
  // A screen's name settles its request and its view, but the compiler cannot follow that.
  const viewer = VIEWERS[request.screen] as (career: Career, request: ScreenRequest) => unknown;
  return { screen: request.screen, view: viewer(career, request) } as OpenScreen;
}
