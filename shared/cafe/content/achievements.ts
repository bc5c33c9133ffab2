import type { AchievementRow } from '../../basics/achievement';
import type { Measure } from '../measures';
import { DISH_IDS } from './dishes';
import { FURNITURE_IDS, OUTFIT_IDS } from './shop';

/** Easiest first. */
// prettier-ignore
export const ACHIEVEMENT_ROWS: AchievementRow<Measure>[] = [
  ['order-up', 'Order Up', 1, 'dishes', 1, 'Serve a customer in the Café.'],
  ['clocking-off', 'Clocking Off', 1, 'shifts', 1, 'Work a shift until 3:00 pm.'],
  ['asked-back', 'Asked Back', 1, 'latestDay', 2, 'Earn a star to open day 2 in the Café.'],
  ['a-homely-touch', 'A Homely Touch', 1, 'furniture', 1, 'Buy something to furnish the Café.'],
  ['both-hands', 'Both Hands', 1, 'trays', 1, 'Buy a tray that holds two dishes.'],
  ['dressed-for-it', 'Dressed for It', 1, 'outfits', 1, 'Buy an outfit in the Café.'],
  ['delegation', 'Delegation', 1, 'manager', 1, 'Hire a manager for the Café.'],
  ['on-a-roll', 'On a Roll', 1, 'bestStreak', 5, 'Finish a shift in which you delight 5 customers in a row.'],
  ['you-shouldnt-have', 'You Shouldn’t Have', 1, 'gifts', 1, 'Take home a gift from a delighted customer.'],
  ['sensible-shoes', 'Sensible Shoes', 1, 'dishes', 100, 'Serve 100 dishes.'],
  ['rave-review', 'Rave Review', 2, 'threeStarDays', 1, 'Earn three stars on a day in the Café.'],
  ['the-bin-eats-well', 'The Bin Eats Well', 2, 'binned', 25, 'Put 25 dishes in the bin.'],
  ['nobody-leaves-hungry', 'Nobody Leaves Hungry', 2, 'flawlessShifts', 1, 'Earn three stars with no walk-outs.'],
  ['in-safe-hands', 'In Safe Hands', 2, 'managerShifts', 48, 'Let the manager work 48 shifts.'],
  ['balancing-act', 'Balancing Act', 2, 'fullTrays', 1, 'Serve an order of three dishes in one trip.'],
  ['spoilt-for-choice', 'Spoilt for Choice', 2, 'menu', DISH_IDS.length, 'Put every dish on the Café’s menu.'],
  ['old-hand', 'Old Hand', 2, 'shifts', 25, 'Work 25 shifts yourself.'],
  ['mind-reader', 'Mind Reader', 3, 'bestStreak', 20, 'Finish a shift in which you delight 20 customers in a row.'],
  ['a-thousand-thank-yous', 'A Thousand Thank-Yous', 3, 'dishes', 1000, 'Serve 1,000 dishes.'],
  ['everyones-favourite', 'Everyone’s Favourite', 3, 'gifts', 25, 'Take home 25 gifts from customers.'],
  ['in-all-the-guidebooks', 'In All the Guidebooks', 3, 'threeStarDays', 12, 'Earn three stars on 12 different days.'],
  ['snug', 'Snug', 3, 'furniture', FURNITURE_IDS.length, 'Buy all of the Café’s furniture.'],
  ['nothing-to-wear', 'Nothing to Wear', 3, 'outfits', OUTFIT_IDS.length - 1, 'Buy every outfit.'],
  ['employee-of-the-month', 'Employee of the Month', 3, 'managerShifts', 1500, 'Let the manager work 1,500 shifts.'],
  ['an-institution', 'An Institution', 4, 'latestDay', 30, 'Reach day 30 in the Café.'],
  ['freds-right-hand', 'Fred’s Right Hand', 4, 'shifts', 100, 'Work 100 shifts yourself.'],
];
