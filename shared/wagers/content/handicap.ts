import type { ShedProducer } from './shed';

/** What makes a wager hard. `handicaps.ts` turns it, and what has been bought so far, into the shed's `Rules`. */
export type Handicap =
  | { kind: 'fewPurchases'; most: number }
  /** Things can be bought only when it calls. */
  | { kind: 'van'; every: number }
  /** Each machine slows the kind after it. */
  | { kind: 'jealousy'; percent: number }
  /** Only the kinds bought last run. An oven or a Multiplier takes a socket too. */
  | { kind: 'sockets'; count: number }
  /** Each one bought takes its kind a step down and the others a step up, between `weariest` and 0. */
  | { kind: 'weariness'; percent: number; weariest: number }
  | { kind: 'floorSpace'; places: number; takenBy: Record<ShedProducer, number> }
  /** Buying a kind takes all the earlier ones off sale. */
  | { kind: 'oneWay' }
  /** Each Auto Clicker or machine bought raises the price of every machine and oven. */
  | { kind: 'inflation'; percent: number }
  /** Each Bigger Oven pushes out this share of every kind. */
  | { kind: 'crowdingOut'; percent: number }
  /** Each machine stands on so many of the kind before it, and only the top row works. */
  | { kind: 'pyramid'; base: number }
  /** A machine works only once a Bigger Oven has been bought after it. */
  | { kind: 'wiring' };
