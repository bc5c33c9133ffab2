import type { BuildingType } from '../content/catalogue';
import type { Slot } from '../content/roles';
import type { TownBenefits } from '../context';
import { figuresOf, type StaffedBuilding } from '../figures';
import type { Lot } from '../lots';
import { findBuilding } from '../plans';
import { scoreAndExplain, type Explanation } from '../scoring/explain';
import { slotAt, type ScoredBuilding } from '../scoring/score';
import type { Status } from '../scoring/stats';
import { refundFor } from '../shop';
import { skillInSlot } from '../skills';
import type { Town } from '../state';
import { postsOf } from '../workers';

/** A building as the map shows it. */
export interface BuildingView extends Lot {
  id: number;
  type: BuildingType;
  status: Status;
  /** With Reach. */
  range: number;
  /** With Staff. */
  slots: number;
  filled: number;
  /** Each round. */
  prestige: number;
}

interface SlotView extends Slot {
  /** By Staff. */
  added: boolean;
  /** False for an added slot while the building's own are all empty. */
  open: boolean;
  worker: number | null;
  /** The skill that each of the town's workers would use here, best first. */
  fits: { worker: number; skill: number }[];
  /** The first of those who is on the bench. */
  bestOnBench: number | null;
}

export interface BuildingDetails extends Explanation {
  building: BuildingView;
  slots: SlotView[];
  /** Coins for selling it. */
  refund: number;
}

export function viewBuilding({ place, stats, prestige }: ScoredBuilding<StaffedBuilding>): BuildingView {
  const { type, x, y, status, range, slots } = stats;
  return {
    id: place.id,
    type,
    x,
    y,
    status,
    range,
    slots,
    filled: place.workers.filter(Boolean).length,
    prestige,
  };
}

/** Null once the building is gone: a panel may still be asking about one just sold. */
export function detailBuilding(town: Town, id: number, benefits: TownBenefits): BuildingDetails | null {
  const { score, skills } = figuresOf(town);
  const scored = score.buildings.find(({ place }) => place.id === id);
  if (!scored) return null;
  const { place, stats } = scored;
  const { workers } = findBuilding(town, id);
  const posts = postsOf(town.buildings);
  const slots = Array.from({ length: stats.slots }, (_, index): SlotView => {
    const slot = slotAt(place.type, index);
    const added = index >= stats.building.slots.length;
    const fits = [...skills]
      .map(([worker, theirs]) => ({ worker, skill: skillInSlot(theirs, slot) }))
      .sort((first, second) => second.skill - first.skill);
    return {
      ...slot,
      added,
      open: !added || stats.status === 'manned',
      worker: workers[index] ?? null,
      fits,
      bestOnBench: fits.find(({ worker }) => !posts.has(worker))?.worker ?? null,
    };
  });
  const places = score.buildings.map((building) => building.place);
  return {
    building: viewBuilding(scored),
    slots,
    refund: refundFor(place.type, benefits),
    ...scoreAndExplain(places, stats.index).explanation,
  };
}
