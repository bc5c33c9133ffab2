import { bestOf } from '../../../shared/basics/lists';
import { FURNITURE } from '../../../shared/cafe/content/shop';
import { suits } from '../../../shared/cafe/tastes';
import type { SpecialChoice } from '../../../shared/cafe/views/special';
import type { RecipeId } from '../../../shared/recipes/content/recipes';
import type { DraftView, FitView } from '../../../shared/weeks/views/week';
import type { Playthrough } from '../playthrough';

/** How a simulated player fills the manager's diary: it takes one of the cards, and may ready the Café for it. */
export type Planner = (play: Playthrough, draft: DraftView) => void;

/** Hands the manager every day that is left of the week, in one sitting. */
export function fillDiary(play: Playthrough, plan: Planner = planWithThought): void {
  const { special } = play.open({ screen: 'weeks' })!;
  for (let draft = draftIn(play); draft; draft = draftIn(play)) {
    plan(play, draft);
    play.send({ place: 'weeks', action: { type: 'bookManager', day: draft.day } });
  }
  if (play.open({ screen: 'weeks' })!.special !== special) chooseSpecial(play, special);
}

const draftIn = (play: Playthrough) => play.open({ screen: 'weeks' })!.week!.draft;

function chooseSpecial(play: Playthrough, recipe: RecipeId | null): void {
  play.send({ place: 'recipes', action: { type: 'chooseSpecial', recipe } });
}

/** Takes the card that could be made to suit her best, then buys and chalks up what that needs. */
export const planWithThought: Planner = (play, draft) => {
  const specials = play.open({ screen: 'special' })?.choices ?? [];
  const bestCard = ({ cards }: DraftView) => bestOf(cards, ({ manager }) => reach(play, manager!, specials))!;
  let card = bestCard(draft);
  if (draft.canRedeal && reach(play, card.manager!, specials) < card.manager!.needed.at(-1)!) {
    play.send({ place: 'weeks', action: { type: 'redeal' } });
    card = bestCard(draftIn(play)!);
  }
  play.send({ place: 'weeks', action: { type: 'takeTwist', twist: card.twist } });

  const fit = () => play.open({ screen: 'weeks' })!.week!.days[draft.day].manager!;
  const isShort = () => fit().stars < fit().needed.length;
  const special = bestOf(specials, (choice) => specialPoints(fit(), choice));
  if (special && isShort()) chooseSpecial(play, special.recipe);
  while (isShort()) {
    const [furniture] = affordableWishes(play, fit());
    if (!furniture) return;
    play.send({ place: 'cafe', action: { type: 'buyFurniture', furniture } });
  }
};

/** The points that a day would have with the best special, and the furniture that can be afforded. */
function reach(play: Playthrough, fit: FitView, specials: SpecialChoice[]): number {
  const now = fit.reasons.filter(({ kind }) => kind === 'special').length;
  const best = Math.max(now, ...specials.map((choice) => specialPoints(fit, choice)));
  return fit.points + best - now + affordableWishes(play, fit).length;
}

function specialPoints({ reasons, wishes }: FitView, { opinions }: SpecialChoice): number {
  return [...reasons, ...wishes].filter(
    (reason) =>
      reason.kind === 'special' && opinions.some(({ who, opinion }) => who === reason.regular && suits(opinion)),
  ).length;
}

/** The cheapest comes first. */
function affordableWishes({ game }: Playthrough, { wishes }: FitView) {
  return wishes
    .flatMap((wish) => (wish.kind === 'furniture' ? wish.furniture : []))
    .filter((id) => FURNITURE[id].price <= game.career.coins)
    .sort((a, b) => FURNITURE[a].price - FURNITURE[b].price);
}
