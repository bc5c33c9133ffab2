import { timesOver, type Grant } from '../../kitchen/content/grants';
import type { Phrase } from '../../text/phrase';

export type CafeEffect =
  | { kind: 'tips' | 'managerPay'; percent: number }
  /** Only told: the Café works it out for itself, since it can change between two of the manager's shifts. */
  | { kind: 'specialTips'; percent: number };

export type TownEffect =
  | { kind: 'training'; percent: number }
  /** Of the training that an ordinary building gives. */
  | { kind: 'benchTraining'; percent: number }
  | { kind: 'fullRefund' }
  /** Lots along each side of the square, from A1, whose buildings make their prestige twice. */
  | { kind: 'earshot'; lots: number };

export type RecipesEffect = { kind: 'batchSpeed'; percent: number } | { kind: 'tray' | 'secondChange' };

export type RegularsEffect = { kind: 'friendship'; percent: number };

/** What something does, place by place. */
export interface Effects {
  kitchen?: readonly Grant[];
  cafe?: readonly CafeEffect[];
  town?: readonly TownEffect[];
  recipes?: readonly RecipesEffect[];
  regulars?: readonly RegularsEffect[];
}

/** Effects at work because of something outside the places: a recipe on show, a set, a favour. */
export interface Benefit extends Effects {
  id: string;
  source: Phrase;
  /** For a rule that its effects do not tell in full. */
  does?: Phrase;
  /** When it began, on the Career's clock, if an effect grows with that. */
  since?: number;
}

/** All of them, each counting `times` over. */
export function allTimesOver({ kitchen, cafe, town, recipes, regulars }: Effects, times: number): Effects {
  if (times === 0) return {};
  const scaled = <Any extends { kind: string }>(effects: readonly Any[]) =>
    effects.map((effect) => timesOver(effect, times));
  return {
    ...(kitchen && { kitchen: scaled(kitchen) }),
    ...(cafe && { cafe: scaled(cafe) }),
    ...(town && { town: scaled(town) }),
    ...(recipes && { recipes: scaled(recipes) }),
    ...(regulars && { regulars: scaled(regulars) }),
  };
}
