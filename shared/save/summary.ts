import type { AmountText } from '../basics/amount';
import type { RuleSet } from '../game/content/places';
import type { Game } from '../game/state';
import { townLevel } from '../town/levels';

/** Enough of a saved game to recognise it by, before it replaces anything. */
export interface SaveSummary {
  savedAt: number;
  playing: RuleSet;
  classicDonuts: AmountText;
  careerDonuts: AmountText;
  retirements: number;
  coins: number;
  level: number;
  achievements: number;
}

export function summarise({ advancedTo, playing, classic, career }: Game): SaveSummary {
  return {
    savedAt: advancedTo,
    playing,
    classicDonuts: classic.donuts.toString(),
    careerDonuts: career.kitchen.branch.run.core.donuts.toString(),
    retirements: career.kitchen.retirements,
    coins: career.coins,
    level: townLevel(career.town),
    achievements: career.achievements.length,
  };
}
