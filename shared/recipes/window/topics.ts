import type { Effect } from '../../kitchen/content/effects';
import type { Grant } from '../../kitchen/content/grants';
import type { RecipeId } from '../content/recipes';
import { TOPICS, type Topic } from '../content/window';
import { WINDOW_EFFECTS } from '../content/window-effects';

const EFFECT_TOPICS: Partial<Record<Effect['kind'], Topic>> = {
  everything: 'everything',
  hand: 'clicks',
  handShare: 'clicks',
  presses: 'clicks',
  goldenRate: 'golden',
  goldenSize: 'golden',
  goldenPlate: 'golden',
  boostLength: 'golden',
  filling: 'golden',
};

/** What an effect may wait for, or grow with. */
const CONDITION_TOPICS: Partial<Record<string, Topic>> = {
  leftAlone: 'away',
  boosted: 'golden',
  goldenWaiting: 'golden',
  noGoldenWaiting: 'golden',
  goldenCaught: 'golden',
  townLevel: 'town',
};

export function topicsOf(id: RecipeId): Topic[] {
  const { kitchen = [], cafe, regulars, town, recipes, looksFor, mimics } = WINDOW_EFFECTS[id];
  const touched = [
    ...kitchen.flatMap(grantTopics),
    (cafe ?? regulars) && 'cafe',
    town && 'town',
    recipes && 'recipes',
    looksFor === 'pages' ? 'growing' : (looksFor ?? mimics) && 'neighbours',
  ];
  return TOPICS.filter((topic) => touched.includes(topic));
}

function grantTopics(grant: Grant): (Topic | undefined)[] {
  if (grant.kind === 'while') return [CONDITION_TOPICS[grant.spell.is], ...grantTopics(grant.effect)];
  if (grant.kind === 'scheduled') return grantTopics(grant.effect);
  if (grant.kind === 'growing')
    return ['growing', CONDITION_TOPICS[grant.with], ...grantTopics(grant.effect)];
  return [EFFECT_TOPICS[grant.kind] ?? 'machines'];
}
