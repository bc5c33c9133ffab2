import type { AchievementRow } from '../../basics/achievement';
import { TASTE_COUNT } from '../../regulars/content/tastes';
import { msg } from '../../text/phrase';
import type { Measure } from '../measures';
import { DISH_IDS } from './dishes';
import { FURNITURE_IDS, OUTFIT_IDS } from './shop';

/** Easiest first. */
// prettier-ignore
export const ACHIEVEMENT_ROWS: AchievementRow<Measure>[] = [
  ['order-up', msg('Order Up'), 1, 'dishes', 1, msg('Serve a customer in the Café.')],
  ['clocking-off', msg('Clocking Off'), 1, 'shifts', 1, msg('Work a shift until 3:00 pm.')],
  ['asked-back', msg('Asked Back'), 1, 'latestDay', 2, msg('Earn a star to open day 2 in the Café.')],
  ['a-homely-touch', msg('A Homely Touch'), 1, 'furniture', 1, msg('Buy something to furnish the Café.')],
  ['both-hands', msg('Both Hands'), 1, 'trays', 1, msg('Buy a tray that holds two dishes.')],
  ['dressed-for-it', msg('Dressed for It'), 1, 'outfits', 1, msg('Buy an outfit in the Café.')],
  ['delegation', msg('Delegation'), 1, 'manager', 1, msg('Hire a manager for the Café.')],
  ['on-a-roll', msg('On a Roll'), 1, 'bestStreak', 5, msg('Finish a shift in which you delight 5 customers in a row.')],
  ['you-shouldnt-have', msg('You Shouldn’t Have'), 1, 'gifts', 1, msg('Take home a gift from a delighted customer.')],
  ['sensible-shoes', msg('Sensible Shoes'), 1, 'dishes', 100, msg('Serve 100 dishes.')],
  ['rave-review', msg('Rave Review'), 2, 'threeStarDays', 1, msg('Earn three stars on a day in the Café.')],
  ['the-bin-eats-well', msg('The Bin Eats Well'), 2, 'binned', 25, msg('Put 25 dishes in the bin.')],
  ['nobody-leaves-hungry', msg('Nobody Leaves Hungry'), 2, 'flawlessShifts', 1, msg('Earn three stars with no walk-outs.')],
  ['in-safe-hands', msg('In Safe Hands'), 2, 'managerShifts', 48, msg('Let the manager work 48 shifts.')],
  ['balancing-act', msg('Balancing Act'), 2, 'fullTrays', 1, msg('Serve an order of three dishes in one trip.')],
  ['spoilt-for-choice', msg('Spoilt for Choice'), 2, 'menu', DISH_IDS.length, msg('Put every dish on the Café’s menu.')],
  ['old-hand', msg('Old Hand'), 2, 'shifts', 25, msg('Work 25 shifts yourself.')],
  ['mind-reader', msg('Mind Reader'), 3, 'bestStreak', 20, msg('Finish a shift in which you delight 20 customers in a row.')],
  ['a-thousand-thank-yous', msg('A Thousand Thank-Yous'), 3, 'dishes', 1000, msg('Serve 1,000 dishes.')],
  ['everyones-favourite', msg('Everyone’s Favourite'), 3, 'gifts', 25, msg('Take home 25 gifts from customers.')],
  ['in-all-the-guidebooks', msg('In All the Guidebooks'), 3, 'threeStarDays', 12, msg('Earn three stars on 12 different days.')],
  ['snug', msg('Snug'), 3, 'furniture', FURNITURE_IDS.length, msg('Buy all of the Café’s furniture.')],
  ['nothing-to-wear', msg('Nothing to Wear'), 3, 'outfits', OUTFIT_IDS.length - 1, msg('Buy every outfit.')],
  ['employee-of-the-month', msg('Employee of the Month'), 3, 'managerShifts', 1500, msg('Let the manager work 1,500 shifts.')],
  ['an-institution', msg('An Institution'), 4, 'latestDay', 30, msg('Reach day 30 in the Café.')],
  ['freds-right-hand', msg('Fred’s Right Hand'), 4, 'shifts', 100, msg('Work 100 shifts yourself.')],
];

/** Listed once the recipe book has been met. */
// prettier-ignore
export const SPECIAL_ACHIEVEMENT_ROWS: AchievementRow<Measure>[] = [
  ['ask-about-the-special', msg('Ask About the Special'), 1, 'likedSpecials', 1, msg('Serve the special to a customer who likes it.')],
  ['made-to-measure', msg('Made to Measure'), 2, 'lovedSpecials', 1, msg('Serve a customer a special with both of the ingredients that they like.')],
  ['the-usual', msg('The Usual?'), 3, 'tastes', TASTE_COUNT, msg('Learn everything that the Café’s customers like and dislike.')],
];
