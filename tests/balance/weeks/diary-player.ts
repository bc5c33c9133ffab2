import { bestOf } from '../../../shared/basics/lists';
import { suits } from '../../../shared/cafe/tastes';
import type { SpecialChoice } from '../../../shared/cafe/views/special';
import type { RecipeId } from '../../../shared/recipes/content/recipes';
import type { CardView, DraftView, FitView } from '../../../shared/weeks/views/week';
import type { Playthrough } from '../playthrough';
import { inWeeks, weekIn } from './planner';

/** How a simulated player picks a card for the manager. */
export type Planner = (play: Playthrough, draft: DraftView, specials: SpecialChoice[]) => CardView;

/** Hands the manager every day that is left of the week, each with the best special if that earns her a star. */
export function fillDiary(play: Playthrough, plan: Planner = planWithThought): void {
  const { special, choices } = play.open({ screen: 'special' })!;
  for (let { draft } = weekIn(play); draft; { draft } = weekIn(play)) {
    const { twist, manager } = plan(play, draft, choices);
    inWeeks(play, { type: 'takeTwist', twist });
    if (manager!.needed.filter((least) => reach(manager!, choices) >= least).length > manager!.stars)
      chooseSpecial(play, bestOf(choices, (choice) => specialPoints(manager!, choice))!.recipe);
    inWeeks(play, { type: 'bookManager', day: draft.day });
  }
  if (play.open({ screen: 'weeks' })!.special !== special) chooseSpecial(play, special);
}

function chooseSpecial(play: Playthrough, recipe: RecipeId | null): void {
  play.send({ place: 'recipes', action: { type: 'chooseSpecial', recipe } });
}

/** Takes the card that could suit her best today, and sends back a hand that would leave her a star short. */
const planWithThought: Planner = (play, { cards, canRedeal }, specials) => {
  const card = bestOf(cards, ({ manager }) => reach(manager!, specials))!;
  if (!canRedeal || reach(card.manager!, specials) >= card.manager!.needed.at(-1)!) return card;
  inWeeks(play, { type: 'redeal' });
  return planWithThought(play, weekIn(play).draft!, specials);
};

/** The points that a day would have with the best special. */
function reach(fit: FitView, specials: SpecialChoice[]): number {
  const now = fit.reasons.filter(({ kind }) => kind === 'special').length;
  return fit.points - now + Math.max(now, ...specials.map((choice) => specialPoints(fit, choice)));
}

function specialPoints({ reasons, wishes }: FitView, { opinions }: SpecialChoice): number {
  return [...reasons, ...wishes].filter(
    (reason) =>
      reason.kind === 'special' &&
      opinions.some(({ who, opinion }) => who === reason.regular && suits(opinion)),
  ).length;
}
