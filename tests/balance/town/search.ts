import { newRandom, randomChoice, randomFraction, type Random } from '../../../shared/basics/random';
import { estimatePrestige, spreadWorkers } from '../../../shared/town/assignment/estimate';
import { BUILDING_TYPES, BUILDINGS, type BuildingType } from '../../../shared/town/content/catalogue';
import { buildingsUnlockedAt } from '../../../shared/town/levels';
import { bestOf } from '../../../shared/basics/lists';
import { allLots, findAt, type Lot } from '../../../shared/town/lots';
import { isAutomated } from '../../../shared/town/scoring/neighbours';
import { scoreTown } from '../../../shared/town/scoring/score';
import type { Site } from '../../../shared/town/scoring/stats';
import { surveyTown } from '../../../shared/town/scoring/survey';
import { forEachRole } from '../../../shared/town/skills';

/** What every rival in a contest gets. Coins are no object. */
export interface Terms {
  level: number;
  /** Lots along each side. */
  size: number;
  workers: number;
}

export type Layout = Site[];

/** Every worker's skill, in every role, unless another is named. */
const USUAL_SKILL = 5;
/** The share of the steps that each type gets in the heat. The best few then get them all. */
const HEAT_SHARE = 0.05;
const FINALISTS = 2;

type Plot = (Omit<Site, keyof Lot> | null)[];

function typesAt(level: number): BuildingType[] {
  return BUILDING_TYPES.filter((type) => BUILDINGS[type].level <= level);
}

/** Seats the workers where they make most, and asks the game's own evaluator. */
export function prestigeOfLayout(layout: Layout, { workers }: Terms, skill = USUAL_SKILL): number {
  if (layout.filter(({ manned }) => manned).length > workers)
    throw new Error('More is manned than there are workers');
  const { allStats } = surveyTown(layout);
  const crews = spreadWorkers(allStats, workers);
  const places = allStats.map((stats) => ({
    ...stats,
    workers: Array.from({ length: crews.get(stats) ?? 0 }, () => forEachRole(() => skill)),
  }));
  return scoreTown(places).prestigePerRound;
}

/**
 * The best of several searches. `champion` is the best town of the level before: one search starts from it,
 * so a new building has to beat it to appear, and others start with a new building in place of its commonest.
 */
export function bestMix(terms: Terms, steps: number, champion: Layout = []): Layout {
  const commonest = bestOf(champion, ({ type }) => champion.filter((other) => other.type === type).length);
  const challengers = buildingsUnlockedAt(terms.level).map((type) =>
    champion.map((site) =>
      site.type === commonest?.type ? { ...site, ...newSite(type, site.manned) } : site,
    ),
  );
  const starts = champion.length > 0 ? [[], champion, ...challengers] : [[]];
  const found = starts.map((start) => anneal(typesAt(terms.level), terms, steps, start));
  return bestOf([champion, ...found], (layout) => prestigeOfLayout(layout, terms))!;
}

/** The same search, kept to one type at a time. */
export function bestOfOneType(terms: Terms, steps: number): Layout {
  const prestige = (layout: Layout) => prestigeOfLayout(layout, terms);
  const finalists = typesAt(terms.level)
    .map((type) => ({ type, heat: prestige(anneal([type], terms, steps * HEAT_SHARE)) }))
    .sort((first, second) => second.heat - first.heat)
    .slice(0, FINALISTS);
  return bestOf(
    finalists.map(({ type }) => anneal([type], terms, steps)),
    prestige,
  )!;
}

/** Simulated annealing, seeded by the level. With no `start`, it begins from a map full of anything. */
function anneal(types: BuildingType[], terms: Terms, steps: number, start: Layout = []): Layout {
  const random = newRandom(terms.level);
  const lots = allLots(terms.size);
  const layoutOf = (plot: Plot): Layout =>
    plot.flatMap((site, index) =>
      site ? { type: site.type, x: lots[index]!.x, y: lots[index]!.y, manned: site.manned } : [],
    );
  const worth = (plot: Plot) =>
    estimatePrestige(layoutOf(plot), { count: terms.workers, skill: USUAL_SKILL });

  let plot: Plot = lots.map((lot, index) =>
    start.length > 0
      ? (findAt(start, lot) ?? null)
      : newSite(randomChoice(random, types), index < terms.workers),
  );
  let prestige = worth(plot);
  let best = { plot, prestige };
  for (let step = 0; step < steps; step += 1) {
    const next = vary(plot, types, random);
    if (next.filter((site) => site?.manned).length > terms.workers) continue;
    // At first it will give up about a third of what an average lot makes; by the end, next to nothing.
    const temperature = (prestige / lots.length / 3) * 0.01 ** (step / steps);
    const nextPrestige = worth(next);
    if (nextPrestige < prestige + temperature * Math.log(randomFraction(random))) continue;
    [plot, prestige] = [next, nextPrestige];
    if (prestige > best.prestige) best = { plot, prestige };
  }
  return withoutPassengers(layoutOf(best.plot), terms);
}

function newSite(type: BuildingType, manned: boolean): Plot[number] {
  return { type, manned: manned && !isAutomated(type) };
}

function vary(plot: Plot, types: BuildingType[], random: Random): Plot {
  const next = [...plot];
  const anyLot = () => Math.floor(randomFraction(random) * plot.length);
  const [here, there] = [anyLot(), anyLot()];
  const site = plot[here];
  const roll = randomFraction(random);
  // Exchanging a whole type at once gets out of towns that no single change improves.
  if (roll < 0.04 && site) {
    const type = randomChoice(random, types);
    return plot.map((other) => (other?.type === site.type ? newSite(type, other.manned) : other));
  }
  if (roll < 0.3) [next[here], next[there]] = [plot[there]!, site!];
  else if (roll < 0.35) next[here] = null;
  else if (roll < 0.5 && site) next[here] = newSite(site.type, !site.manned);
  else next[here] = newSite(randomChoice(random, types), randomFraction(random) < 0.8);
  return next;
}

/** Clears every building that the town would not miss, so that being in a layout means something. */
function withoutPassengers(layout: Layout, terms: Terms): Layout {
  const prestige = prestigeOfLayout(layout, terms);
  const without = (passenger: Site) => layout.filter((site) => site !== passenger);
  const passenger = layout.find((site) => prestigeOfLayout(without(site), terms) >= prestige);
  return passenger ? withoutPassengers(without(passenger), terms) : layout;
}
