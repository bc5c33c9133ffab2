import type { Achievement } from '../basics/achievement';
import { DISH_IDS } from './content/dishes';
import { FURNITURE_IDS, OUTFIT_IDS } from './content/shop';
import { latestOpenDay, menuOn, starsFor } from './days';
import type { Cafe, CafeRecord } from './state';

type Row = Achievement<Cafe>;

const record = (name: CafeRecord) => (cafe: Cafe) => cafe.records[name] ?? 0;
const latestDay = (cafe: Cafe) => latestOpenDay(cafe.bestScores);
const furniture = (cafe: Cafe) => cafe.furniture.length;
const outfitsBought = (cafe: Cafe) => cafe.outfits.length - 1;
const threeStarDays = (cafe: Cafe) =>
  cafe.bestScores.filter((score, index) => starsFor(index + 1, score) === 3).length;

// prettier-ignore
const ROWS: [Row['id'], Row['name'], Row['description'], Row['rank'], Row['goal'], Row['progress']][] = [
  ['cafeFirstDish', 'Order up', 'Serve a customer in the Café.', 1, 1, record('dishes')],
  ['cafeFirstShift', 'Clocking off', 'Work a shift until 3:00 pm.', 1, 1, record('shifts')],
  ['cafeSecondDay', 'Asked back', 'Earn a star to open day 2 in the Café.', 1, 2, latestDay],
  ['cafeFurniture', 'A homely touch', 'Buy something to furnish the Café.', 1, 1, furniture],
  ['cafeTray', 'Both hands', 'Buy a tray that holds two dishes.', 1, 1, (cafe) => cafe.traySize - 1],
  ['cafeOutfit', 'Dressed for it', 'Buy an outfit in the Café.', 1, 1, outfitsBought],
  ['cafeManager', 'Delegation', 'Hire a manager for the Café.', 1, 1, (cafe) => Number(cafe.manager !== null)],
  ['cafeStreak', 'On a roll', 'Finish a shift in which you delight 5 customers in a row.', 1, 5, record('bestStreak')],
  ['cafeGift', 'You shouldn’t have', 'Take home a gift from a delighted customer.', 1, 1, record('gifts')],
  ['cafeDishes', 'Sensible shoes', 'Serve 100 dishes.', 1, 100, record('dishes')],
  ['cafeThreeStars', 'Rave review', 'Earn three stars on a day in the Café.', 2, 1, threeStarDays],
  ['cafeBinned', 'The bin eats well', 'Put 25 dishes in the bin.', 2, 25, record('binned')],
  ['cafeFlawless', 'Nobody leaves hungry', 'Earn three stars with no walk-outs.', 2, 1, record('flawlessShifts')],
  ['cafeManagerDay', 'In safe hands', 'Let the manager work 48 shifts.', 2, 48, record('managerShifts')],
  ['cafeFullTray', 'Balancing act', 'Serve an order of three dishes in one trip.', 2, 1, record('fullTrays')],
  ['cafeFullMenu', 'Spoilt for choice', 'Put every dish on the Café’s menu.', 2, DISH_IDS.length, (cafe) => menuOn(latestDay(cafe)).length],
  ['cafeShifts', 'Part of the furniture', 'Work 25 shifts yourself.', 2, 25, record('shifts')],
  ['cafeLongStreak', 'Mind reader', 'Finish a shift in which you delight 20 customers in a row.', 3, 20, record('bestStreak')],
  ['cafeManyDishes', 'A thousand thank-yous', 'Serve 1,000 dishes.', 3, 1000, record('dishes')],
  ['cafeManyGifts', 'Everyone’s favourite', 'Take home 25 gifts from customers.', 3, 25, record('gifts')],
  ['cafeTwelveDays', 'In all the guidebooks', 'Earn three stars on 12 different days.', 3, 12, threeStarDays],
  ['cafeAllFurniture', 'Snug', 'Buy all of the Café’s furniture.', 3, FURNITURE_IDS.length, furniture],
  ['cafeAllOutfits', 'Nothing to wear', 'Buy every outfit.', 3, OUTFIT_IDS.length - 1, outfitsBought],
  ['cafeManagerMonth', 'Employee of the month', 'Let the manager work 1,500 shifts.', 3, 1500, record('managerShifts')],
  ['cafeThirtyDays', 'An institution', 'Reach day 30 in the Café.', 4, 30, latestDay],
  ['cafeHundredShifts', 'Fred’s right hand', 'Work 100 shifts yourself.', 4, 100, record('shifts')],
];

export const CAFE_ACHIEVEMENTS: Row[] = ROWS.map(([id, name, description, rank, goal, progress]) => ({
  id,
  name,
  description,
  rank,
  goal,
  progress,
}));
