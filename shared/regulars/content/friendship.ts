import type { CharacterId } from '../../cafe/content/characters';

/** What each regular gains. Whole numbers, so that a long absence comes to the same as many short ones. */
export const FRIENDSHIP = {
  managerShift: 20,
  /** For a whole order, served by the player. The others are added to it. */
  order: 20,
  delighted: 10,
  suitedSpecial: 40,
};

/** The manager works 48 shifts a day. */
const A_DAY = 48 * FRIENDSHIP.managerShift;
const days = (...counts: number[]) => counts.map((count) => Math.round(count * A_DAY));

/**
 * The friendship that each chapter needs, in days of the manager's shifts. No two fall together,
 * so that a visit seldom brings more than one, and another is always on its way.
 */
// prettier-ignore
export const FRIENDSHIP_NEEDED: Record<CharacterId, number[]> = {
  constable: days(0,    2,    8,  62, 100),
  granny:    days(0.25, 3.5,  13, 37, 120),
  child:     days(2.5,  7.5,  16, 30, 90),
  captain:   days(3,    9,    22, 43, 80),
  painter:   days(4,    10.5, 28, 49, 85),
  banker:    days(5.5,  12,   32, 68, 95),
  gardener:  days(1.5,  6.5,  25, 75, 105),
  bear:      days(0.75, 4.75, 19, 55, 112),
};
