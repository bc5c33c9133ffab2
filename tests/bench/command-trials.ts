import type { Command } from '../../shared/game/commands';
import type { Game } from '../../shared/game/state';
import { finishBatch, openLastRiddles } from './book-setups';
import { BRANCHES_COMMANDS } from './branch-setups';
import { LANDMARKS_COMMANDS } from './landmark-setups';
import { COMMISSIONS_COMMANDS } from './commission-setups';
import {
  addFriend,
  asItIs,
  catchSplitDonut,
  clearMiddle,
  enrich,
  findEveryRecipe,
  fullWindow,
  knowRegular,
  largePostcard,
  middleBuilding,
  type SetupOfEach,
  startShift,
  withCafe,
} from './setups';
import { WAGERS_COMMANDS } from './wager-setups';
import { WEEKS_COMMANDS } from './week-setups';

const otherThanMiddle = (game: Game) => (middleBuilding(game).type === 'house' ? 'apartment' : 'house');

/** A new kind of command does not compile until it has a row here. */
export const COMMANDS: {
  [Place in Command['place']]: SetupOfEach<Extract<Command, { place: Place }>['action']>;
} = {
  kitchen: {
    click: asItIs,
    buy: (game) => ({ ...enrich(game), item: 'autoClicker' }),
    setBulk: (game) => ({ ...enrich(game), bulk: 'max' }),
    buyUpgrade: (game) => ({ upgrade: game.career.kitchen.branch.run.upgrades[0]!, ...enrich(game) }),
    buyAllUpgrades: enrich,
    catchGolden: asItIs,
    takeHalf: (game) => (catchSplitDonut(game), { half: 'ring' }),
    retire: asItIs,
    buyPerk: ({ career }) => ({ perk: career.kitchen.branch.perks.pop()! }),
    setAutoBuyer: (game) => ({ ...enrich(game), on: true }),
    saveFor: () => ({ offer: 'planet' }),
  },
  cafe: {
    startShift: ({ career }) => ({ day: career.cafe.bestScores.length }),
    step: (game) => ({ ...startShift(game), steps: 600, input: { x: 1, y: 0, use: false } }),
    pause: startShift,
    resume: startShift,
    abandonShift: startShift,
    closeReceipt: asItIs,
    setRelaxed: () => ({ relaxed: true }),
    buyTray: withCafe({ traySize: 1 }, {}),
    buyOutfit: withCafe({ outfit: 'apron', outfits: ['apron'] }, { outfit: 'chef' }),
    wearOutfit: ({ career }) => ({ outfit: career.cafe.outfits[0]! }),
    buyFurniture: withCafe({ furniture: [] }, { furniture: 'cat' }),
    hireManager: withCafe({ manager: null }, {}),
  },
  town: {
    place: clearMiddle,
    replace: (game) => ({ id: middleBuilding(game).id, building: otherThanMiddle(game) }),
    move: (game) => ({ id: middleBuilding(game).id, x: 7, y: 7 }),
    sell: (game) => ({ id: middleBuilding(game).id }),
    hire({ career: { town } }) {
      town.buildings = town.buildings.map((building) => ({
        ...building,
        workers: building.workers.map((id) => (id === town.workers.at(-1)!.id ? null : id)),
      }));
      town.workers = town.workers.slice(0, -1);
      return { candidate: town.candidates[0]!.id };
    },
    assign: ({ career: { town } }) => ({
      worker: town.workers[0]!.id,
      building: town.buildings[0]!.id,
      slot: 0,
    }),
    bench: ({ career }) => ({ worker: career.town.workers[0]!.id }),
    dismiss: ({ career }) => ({ worker: career.town.workers[0]!.id }),
    assignBest: asItIs,
    seatBench({ career: { town } }) {
      town.buildings = town.buildings.map((building) => ({ ...building, workers: [] }));
      return {};
    },
    undo(game) {
      clearMiddle(game);
      return {};
    },
    rename: () => ({ name: 'Benchmark Bay' }),
    addPostcard: (game) => ({ text: largePostcard(game) }),
    removeFriend: addFriend,
    readNews: asItIs,
  },
  recipes: {
    startBatch: openLastRiddles,
    taste: finishBatch,
    scrapBatch: finishBatch,
    arrangeWindow: fullWindow,
    saveArrangement: (game) => ({ slot: 0, ...fullWindow(game) }),
    wear: findEveryRecipe,
    chooseSpecial: findEveryRecipe,
  },
  regulars: {
    readChapter: (game) => ({ ...knowRegular(game), chapter: 1 }),
    moveIn: (game) => ({
      ...knowRegular(game),
      building: game.career.town.buildings.find(({ type }) => type === 'house')!.id,
    }),
  },
  wagers: WAGERS_COMMANDS,
  weeks: WEEKS_COMMANDS,
  commissions: COMMISSIONS_COMMANDS,
  landmarks: LANDMARKS_COMMANDS,
  surprises: { find: () => ({ id: 'cuckoo' }) },
  branches: BRANCHES_COMMANDS,
  game: {
    reset: asItIs,
    switchRules: () => ({ to: 'classic' }),
    dismissHint: () => ({ id: 'first-shift' }),
  },
};
