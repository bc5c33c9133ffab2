import { memoizeByObject } from '../basics/memoize';
import type { Arrival, DayRules } from './day-rules';
import { isDuring } from './house-rules';

const NOBODY: readonly Arrival[] = [];

export function minuteOfDay({ hours, signSteps, openSteps }: DayRules, steps: number): number {
  const sinceOpening = Math.max(0, steps - signSteps);
  return hours.opening + Math.floor((sinceOpening * (hours.closing - hours.opening)) / openSteps);
}

export function slowSpellsAt(rules: DayRules, steps: number): DayRules['slowSpells'] {
  const { slowSpells } = rules;
  return slowSpells.length === 0
    ? slowSpells
    : slowSpells.filter((spell) => isDuring(spell, minuteOfDay(rules, steps)));
}

export function isDark(rules: DayRules, steps: number): boolean {
  return slowSpellsAt(rules, steps).some(({ dark }) => dark);
}

export function closingStep({ signSteps, openSteps }: DayRules): number {
  return signSteps + openSteps;
}

const arrivalsByStep = memoizeByObject(({ arrivals }: DayRules) => {
  const byStep = new Map<number, Arrival[]>();
  for (const arrival of arrivals) byStep.set(arrival.step, [...(byStep.get(arrival.step) ?? []), arrival]);
  return byStep;
});

export function arrivalsAt(rules: DayRules, step: number): readonly Arrival[] {
  return arrivalsByStep(rules).get(step) ?? NOBODY;
}

export function arrivalsSoFar({ arrivals }: DayRules, steps: number): number {
  return arrivals.filter(({ step }) => step <= steps).length;
}
