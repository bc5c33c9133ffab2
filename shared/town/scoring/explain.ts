import { sumOf } from '../../basics/lists';
import { msg, type Phrase } from '../../text/phrase';
import type { Effect } from '../content/building';
import { BUILDINGS, type BuildingType } from '../content/catalogue';
import type { Keyword } from '../content/keywords';
import type { Lot } from '../lots';
import { describeAreaBonus, describeEffect, describeOwnBonus, type EffectWording } from '../words/effects';
import { scoreTown, withPercent, workOf, type Score, type ScoredBuilding, type Workplace } from './score';
import type { BuildingStats } from './stats';

/** What one type of giver does for a building, or one of the building's own effects. */
interface Influence {
  keyword: Keyword;
  /** "Prestige +30 from Garage ×3". */
  label: Phrase;
}

export interface Explanation {
  /** Adds up to what the building makes in a round. Empty while it is un-manned. */
  breakdown: { keyword: Keyword | null; label: Phrase; prestige: number }[];
  /** The Reach, Staff and Training that it gets. */
  support: Influence[];
  /** Says so, where more Reach or Staff arrives than a building can take. */
  limits: Phrase[];
  /** Its own effects, and whether each is doing anything where it stands. */
  effects: (EffectWording & { working: boolean })[];
  /** The other buildings that its effects land on. */
  affects: Lot[];
}

/** One effect, added up over all the givers that landed it on the building being explained. */
interface ReceivedEffect {
  effect: Effect<BuildingType>;
  giver: BuildingType;
  amount: number;
  givers: number;
  surplusGivers: number;
}

/** The town's score, and why the building at `index` makes what it does, as told by the evaluator while it works. */
export function scoreAndExplain<Place extends Workplace>(
  places: readonly Place[],
  index: number,
): { score: Score<Place>; explanation: Explanation } {
  const receivedEffects = new Map<Effect<BuildingType>, ReceivedEffect>();
  const working = new Set<Effect<BuildingType>>();
  const affected = new Set<Lot>();
  const score = scoreTown(places, (receiver, giver, effect, amount) => {
    const received = receiver.index === index;
    if (giver.index === index) {
      working.add(effect);
      if (!received) affected.add(receiver);
    }
    if (!received) return;
    const taken = receivedEffects.get(effect) ?? {
      effect,
      giver: giver.type,
      amount: 0,
      givers: 0,
      surplusGivers: 0,
    };
    receivedEffects.set(effect, taken);
    taken.amount += amount;
    if (amount === 0) taken.surplusGivers += 1;
    else taken.givers += 1;
  });

  const scored = score.buildings[index];
  if (!scored) throw new Error('There is no such building to explain');
  const { type } = scored.place;
  const received = (keyword: Keyword) =>
    [...receivedEffects.values()].filter(({ effect }) => effect.keyword === keyword);
  const explanation = {
    breakdown: breakDown(scored, received),
    support: (['reach', 'staff', 'training'] as const).flatMap(received).map(influenceOf),
    limits: limitsMet(scored.stats, received),
    effects: BUILDINGS[type].effects.map((effect) => ({
      ...describeEffect(effect, type),
      working: working.has(effect),
    })),
    affects: [...affected].map(({ x, y }) => ({ x, y })),
  };
  return { score, explanation };
}

function breakDown(
  { place, stats, prestige }: ScoredBuilding<Workplace>,
  received: (keyword: Keyword) => ReceivedEffect[],
): Explanation['breakdown'] {
  if (stats.status === 'unmanned') return [];
  const { base } = stats.building;
  const automated = stats.status === 'automated';
  const workers = place.workers.filter(Boolean).length;
  let total = automated ? base : workOf(place);
  const label = automated
    ? msg('Base value')
    : msg('{workers, plural, one {# worker} other {# workers}} at base value {base}', { workers, base });
  const lines: Explanation['breakdown'] = [{ keyword: null, label, prestige: total }];

  for (const keyword of ['flair', 'teamwork', 'prestige', 'pride'] as const) {
    // Each line is the step in a running total, so that rounding cannot spoil the sum.
    const start = total;
    let bonus = 0;
    for (const taken of received(keyword)) {
      bonus += taken.amount;
      const next = keyword === 'flair' || keyword === 'teamwork' ? withPercent(start, bonus) : start + bonus;
      lines.push({ ...influenceOf(taken), prestige: next - total });
      total = next;
    }
  }
  if (total < 0) lines.push({ keyword: null, label: msg('Never less than 0'), prestige: prestige - total });
  return lines;
}

function limitsMet(
  { building, range, slots }: BuildingStats,
  received: (keyword: Keyword) => ReceivedEffect[],
): Phrase[] {
  const offered = (keyword: Keyword) => sumOf(received(keyword), ({ amount }) => amount);
  return [
    building.range + offered('reach') > range && msg('Range stops at {range}.', { range }),
    building.slots.length + offered('staff') > slots && msg('Slots stop at {slots}.', { slots }),
  ].filter((limit) => limit !== false);
}

function influenceOf({ effect, giver, ...totals }: ReceivedEffect): Influence {
  const { keyword } = effect;
  const isOwn = keyword === 'flair' || keyword === 'pride';
  return {
    keyword,
    label: isOwn ? describeOwnBonus(effect, giver, totals.amount) : describeAreaBonus(effect, giver, totals),
  };
}
