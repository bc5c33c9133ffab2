import { addCapped } from '../../basics/counting';
import { randomChoice, randomSeed } from '../../basics/random';
import { Refusal } from '../../basics/refusal';
import { msg } from '../../text/phrase';
import type { Twist, TwistContext } from '../twist';
import { shipsBenefits } from './benefits';
import { boardOf, homeAt } from './board';
import { GOOD_IDS, GOODS } from '../content/goods';
import type { Ships } from './state';

export const SHIPS: Twist<Ships> = {
  begin: (context) => ({ ...newBoard(context), wind: newWind(context), voyages: [], crates: {} }),
  renew: (ships, context) => ({ ...ships, ...newBoard(context), wind: newWind(context) }),
  tidy: (ships, context) => withNewKinds(unload(ships, context), context),
  benefits: shipsBenefits,
  errand: (ships, context) =>
    freeBerths(ships, context) > 0 && boardOf(ships, context).length > 0
      ? msg('A berth is empty, and there are orders on the board.')
      : null,
  feat: ({ crates }) => GOOD_IDS.filter((good) => (crates[good] ?? 0) >= GOODS[good].most).length,
};

export function freeBerths({ voyages }: Ships, { leeway }: TwistContext): number {
  return Math.max(0, leeway.berths - voyages.length);
}

/** The ships that were not chosen sail on, and others post their orders. */
export function sendShip(ships: Ships, place: number, context: TwistContext): Ships {
  const order = boardOf(ships, context)[place];
  if (!order) throw new Refusal('noSuchOrder', msg('That order is not on the board.'));
  if (freeBerths(ships, context) === 0)
    throw new Refusal('noBerth', msg('Every berth has a ship at sea. Wait for one to come home.'));
  context.emit({ type: 'shipSailed' });
  return { ...ships, ...newBoard(context), voyages: [...ships.voyages, { ...order, sailedAt: context.now }] };
}

function newBoard({ random, arrived }: TwistContext) {
  return { seed: randomSeed(random), kindsKnown: arrived.length };
}

function newWind({ random }: TwistContext) {
  return randomChoice(random, GOOD_IDS);
}

function withNewKinds(ships: Ships, { arrived }: TwistContext): Ships {
  return arrived.length > ships.kindsKnown ? { ...ships, kindsKnown: arrived.length } : ships;
}

function unload(ships: Ships, { now, emit }: TwistContext): Ships {
  const home = ships.voyages.filter((voyage) => homeAt(voyage) <= now);
  if (home.length === 0) return ships;
  const crates = { ...ships.crates };
  for (const { good, crates: load } of home) {
    crates[good] = addCapped(crates[good] ?? 0, load);
    emit({ type: 'shipHome', good, crates: load });
  }
  return { ...ships, crates, voyages: ships.voyages.filter((voyage) => !home.includes(voyage)) };
}
