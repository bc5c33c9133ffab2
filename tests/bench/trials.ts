import type { RequestName, Requests } from '../../shared/bridge';
import { LINKS } from '../../shared/game/content/links';
import { PLACES, type PlaceName } from '../../shared/game/content/places';
import { meet } from '../../shared/game/introductions';
import type { ScreenRequest } from '../../shared/game/system-screens';
import { toExport } from '../../shared/save/format';
import type { TownQuestion } from '../../shared/game/queries';
import { WORKERS_A_PAGE } from '../../shared/town/content/numbers';
import { atTheEnding } from '../balance/branches/seed';
import { openLastRiddles } from './book-setups';
import { BRANCHES_SCREENS } from './branch-setups';
import { COMMANDS } from './command-trials';
import { tryOtherLights } from './landmark-setups';
import { holdBuilding } from './commission-setups';
import {
  addFriend,
  asItIs,
  catchSplitDonut,
  clearMiddle,
  findEveryRecipe,
  fullWindow,
  knowRegular,
  middleBuilding,
  type Setup,
  type SetupOfEach,
} from './setups';
import { takeRival } from './sync-setups';
import { longList } from './wager-setups';
import { draftFriday } from './week-setups';

// These tables are typed over the bridge, and `npm run typecheck` reads them: a new request, question
// or screen does not compile until it has a row here.

export interface Trial {
  label: string;
  name: RequestName;
  /** The place on screen meanwhile. */
  watching: PlaceName | null;
  setUp: Setup<unknown>;
}

const nothing = () => null;

const QUESTIONS: SetupOfEach<TownQuestion> = {
  preview: (game) => ({ plan: { type: 'place', ...clearMiddle(game) } }),
  staffing: ({ career: { town } }) => ({
    options: town.workers.slice(0, WORKERS_A_PAGE).map(({ id }) => ({ type: 'dismiss', worker: id })),
  }),
  lotsToPlace: (game) => ({ building: clearMiddle(game).building }),
  replacements: (game) => ({ id: middleBuilding(game).id }),
  lotsToMove: (game) => ({ id: middleBuilding(game).id }),
  building: (game) => ({ id: middleBuilding(game).id }),
  postcard: asItIs,
  visit: addFriend,
  homes: knowRegular,
};

const SCREENS: SetupOfEach<ScreenRequest, 'screen'> = {
  stats: () => ({}),
  recipeBook: (game) => ({ draft: openLastRiddles(game).donut }),
  shopWindow: (game) => ({ draft: fullWindow(game).arrangement }),
  special(game) {
    findEveryRecipe(game);
    return {};
  },
  splitDonut: catchSplitDonut,
  regulars: knowRegular,
  districts(game) {
    meet(game.career, 'districts');
    return {};
  },
  wagers: (game) => ({ ...longList(game), bulk: 10 }),
  weeks: draftFriday,
  commissions: holdBuilding,
  landmarks: tryOtherLights,
  ending(game) {
    atTheEnding(game);
    return {};
  },
  ...BRANCHES_SCREENS,
};

const OTHER_REQUESTS: {
  [Name in Exclude<RequestName, 'watch' | 'command' | 'askTown' | 'openScreen'>]: Setup<
    Requests[Name]['payload']
  >;
} = {
  listAchievements: nothing,
  listThingsMet: nothing,
  changeSettings: () => ({ theme: 'night' }),
  showCounterTop: () => true,
  openGame: nothing,
  canPlaceWindows: nothing,
  listLanguages: nothing,
  exportSave: nothing,
  previewImport: (game) => toExport(game),
  importSave: (game) => toExport(game),
  listBackups: nothing,
  restoreBackup: (_game, backup) => backup,
  openSaveFolder: nothing,
  dismissRecovery: nothing,
  answerSync: takeRival,
  pickFolder: nothing,
  pickFile: () => 'save',
  saveFile: (game) => ({ name: 'export.txt', contents: toExport(game) }),
  copyText: (game) => toExport(game),
  openLink: () => Object.values(LINKS).find(Boolean)!,
  exit: nothing,
};

/** Every request, with each kind of command, question and screen. `exit` comes last. */
export const TRIALS: Trial[] = [
  ...PLACES.map((place): Trial => ({
    label: `watch ${place}`,
    name: 'watch',
    watching: null,
    setUp: () => place,
  })),
  ...Object.entries(COMMANDS).flatMap(([place, actions]) =>
    Object.entries<Setup<object>>(actions).map(([type, setUp]): Trial => ({
      label: `${place} ${type}`,
      name: 'command',
      watching: PLACES.find((name) => name === place) ?? 'town',
      setUp: (...given) => ({ place, action: { type, ...setUp(...given) } }),
    })),
  ),
  ...Object.entries<Setup<object>>(QUESTIONS).map(([type, setUp]): Trial => ({
    label: `askTown ${type}`,
    name: 'askTown',
    watching: 'town',
    setUp: (...given) => ({ type, ...setUp(...given) }),
  })),
  ...Object.entries<Setup<object>>(SCREENS).map(([screen, setUp]): Trial => ({
    label: `openScreen ${screen}`,
    name: 'openScreen',
    watching: 'kitchen',
    setUp: (...given) => ({ screen, ...setUp(...given) }),
  })),
  ...Object.entries(OTHER_REQUESTS).map(([name, setUp]): Trial => ({
    label: name,
    name: name as RequestName,
    watching: 'town',
    setUp,
  })),
];
