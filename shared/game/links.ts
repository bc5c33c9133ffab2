import type { CafeLinks } from '../cafe/links';
import { managerPay } from '../cafe/manager';
import type { KitchenLinks } from '../kitchen/links';
import { spendDonuts } from '../kitchen/shop';
import { receiveGift } from '../town/gifts';
import { kitchenBonus, townLevel } from '../town/levels';
import type { TownLinks } from '../town/links';
import { playRounds } from '../town/rounds';
import type { Emit } from './events';
import type { Career } from './state';

/** The Town's level speeds up the Kitchen. */
export function kitchenLinks(career: Career, emit: Emit): KitchenLinks {
  const level = townLevel(career.town);
  return {
    townLevel: level,
    townBonus: kitchenBonus(level),
    emit: (event) => emit({ place: 'kitchen', event }),
  };
}

/** The Kitchen's oven raises the Café's pay and its donuts hire the manager; a shift is a round of the Town. */
export function cafeLinks(career: Career, emit: Emit): CafeLinks {
  const { bakery, bestOvenLevel } = career.kitchen;
  return {
    purse: career,
    bestOvenLevel,
    donuts: bakery.donuts,
    spendDonuts: (price) => spendDonuts(bakery, price),
    finishRound: () => playRounds(career.town, 1, townLinks(career, emit)),
    receiveGift: (managerShifts) => receiveGift(career.town, managerShifts, townLinks(career, emit)),
    emit: (event) => emit({ place: 'cafe', event }),
  };
}

/** The Café's coins build the Town, whose gifts are counted in the manager's pay. */
export function townLinks(career: Career, emit: Emit): TownLinks {
  return {
    purse: career,
    managerPay: managerPay(career.cafe, career.kitchen.bestOvenLevel),
    emit: (event) => emit({ place: 'town', event }),
  };
}
