import { DAY } from '../../../shared/basics/time';
import { BRANCHES } from '../../../shared/branches/content/sites';
import { PRIVILEGE_IDS, PRIVILEGES } from '../../../shared/branches/content/privileges';
import { STATION_IDS } from '../../../shared/branches/content/stations';
import { newShed } from '../../../shared/wagers/state';

const FAR_AHEAD = Number.MAX_SAFE_INTEGER;
const FOREIGN = BRANCHES.castle.machine;
const VOYAGE = { producer: 'autoClicker', percent: 100, hours: 6, good: 'tea', crates: 5, sailedAt: 0 };
const [STATION] = STATION_IDS;

/** Edits that the schema allows but play never makes. Each is given the JSON of a Career at the Harbour with all four twists. */
export const EDITS = {
  'all four twists at once': () => {},
  'twists at home': ({ branches }) => (branches.here.site = 'home'),
  'a branch with no twist': ({ branches }) => (branches.here.twists = {}),
  'another branch’s machine on the stair': ({ branches }) =>
    branches.here.twists.stair.steps.splice(0, 3, 'autoClicker', FOREIGN, BRANCHES.moon.machine),
  'another branch’s machine in the shop': ({ kitchen: { branch } }) => {
    branch.run.machines[FOREIGN] = 50;
    branch.run.pinned = FOREIGN;
  },
  'a ship’s machine that is not in the shop': ({ branches, kitchen }) =>
    branches.here.twists.ships.voyages.push({ ...VOYAGE, producer: FOREIGN, sailedAt: kitchen.timePlayed }),
  'more ships than berths, which stop every machine': ({ branches, kitchen }) => {
    kitchen.branch.run.machines = {};
    branches.here.twists.ships.voyages = Array(10).fill({ ...VOYAGE, sailedAt: kitchen.timePlayed });
  },
  'a voyage far in the future': ({ branches }) =>
    branches.here.twists.ships.voyages.push({ ...VOYAGE, sailedAt: FAR_AHEAD }),
  'more crates than the warehouse holds': ({ branches }) => {
    branches.here.twists.ships.crates = { tea: FAR_AHEAD, timber: FAR_AHEAD };
    branches.here.twists.ships.voyages.push(VOYAGE);
  },
  'a route of one stop': ({ branches }) => (branches.here.twists.route.stops = [STATION]),
  'a route set far in the future': ({ branches }) =>
    Object.assign(branches.here.twists.route, { stops: STATION_IDS.slice(0, 3), setAt: FAR_AHEAD }),
  'a train with a call to make and no route': ({ branches, kitchen }) =>
    (branches.here.twists.route.lead = { station: STATION, from: kitchen.timePlayed + DAY }),
  'privileges without their parents': ({ branches }) =>
    (branches.privileges = PRIVILEGE_IDS.filter((id) => PRIVILEGES[id].after)),
  'a branch with home’s rank': ({ branches }) => (branches.here.rank = 0),
  'home with the last rank': ({ branches }) => Object.assign(branches.here, { site: 'home', twists: {} }),
  'a ribbon won before the shop opened': ({ branches }) =>
    Object.assign(branches.here, { openedAt: FAR_AHEAD, ribbonAt: 0 }),
  'a shed with more donuts than a double holds': ({ wagers }) => {
    wagers.shed = JSON.parse(JSON.stringify({ ...newShed('electrician', []), phase: 'running' }));
    wagers.shed.kitchen.lifetimeDonuts = wagers.shed.kitchen.branch.run.core.donuts = '1e400';
  },
  'an ending with no shop behind it': ({ branches }) => Object.assign(branches, { left: [], ribbons: {} }),
};
