import type { Topic } from '../../../shared/recipes/content/window';
import type { BenefitLine, ShopWindowView } from '../../../shared/recipes/window/view';
import { asDuration, asSentences, msg, msgFor, type Phrase } from '../../../shared/text/phrase';

export const TOPIC_NAMES: Record<Topic, Phrase> = {
  everything: msg('All that you bake'),
  machines: msg('Machines and oven'),
  clicks: msg('Your clicks'),
  golden: msg('Golden donuts'),
  away: msg('Time away'),
  growing: msgFor('a kind of effect', 'Keeps growing'),
  neighbours: msg('Its neighbours'),
  cafe: msg('Café and regulars'),
  town: msg('The Town'),
  recipes: msg('Test batches'),
};

/** What the change being tried out would cost or, with none, what may be changed. */
export function describeCost(view: ShopWindowView): Phrase {
  const { cost, secondsUntilTurn, secondsBetweenTurns, recipes, draft } = view;
  if (cost === 'free') return msg('This change is free: empty stands and new recipes never wait.');
  if (secondsUntilTurn > 0) {
    const time = asDuration(secondsUntilTurn);
    return cost === 'turn'
      ? msg('This change must wait {time}, or until Fred retires. You can save it for then.', { time })
      : msg('You can rearrange again in {time}. Empty stands and new recipes never wait.', { time });
  }
  if (cost === 'unchanged') return msg('Choose a stand, then a recipe. Nothing changes until you confirm.');
  return asSentences(
    msg('This uses up your rearrangement. The next is in {time}, or when Fred retires.', {
      time: asDuration(secondsBetweenTurns),
    }),
    recipes.some(({ id, isNew }) => isNew && !draft.stands.includes(id)) &&
      msg('New recipes left out will wait too.'),
  );
}

/** The whole preview, for a screen reader. */
export function describeChange(view: ShopWindowView): Phrase {
  const gain = ({ source, does }: BenefitLine) => msg('Starts, from {source}: {does}', { source, does });
  const loss = ({ source, does }: BenefitLine) => msg('Stops, from {source}: {does}', { source, does });
  return asSentences(...view.gained.map(gain), ...view.lost.map(loss), describeCost(view));
}
