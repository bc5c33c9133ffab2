import fc from 'fast-check';
import { Amount } from '../../../shared/basics/amount';
import { Refusal } from '../../../shared/basics/refusal';
import { DAY, HOUR, MINUTE } from '../../../shared/basics/time';
import { FURNITURE_IDS } from '../../../shared/cafe/content/shop';
import { advanceGame } from '../../../shared/game/advance';
import { applyCommand, commandSchema } from '../../../shared/game/commands';
import { ignoreEvents } from '../../../shared/game/events';
import { newGame } from '../../../shared/game/state';
import { ITEM_IDS } from '../../../shared/kitchen/content/items';
import { PERK_IDS } from '../../../shared/kitchen/content/perks';
import { UPGRADES } from '../../../shared/kitchen/content/upgrades';
import { toSave } from '../../../shared/save/format';
import { readSave } from '../../../shared/save/read';

export const START = Date.UTC(2026, 2, 1, 9);

export const act = (game, place, action, emit = ignoreEvents) =>
  applyCommand(game, commandSchema.parse({ place, action }), emit);
export const wait = (game, ms, emit = ignoreEvents) => advanceGame(game, game.advancedTo + ms, emit);
export const reloaded = (game) => readSave(JSON.stringify(toSave(game)));

/** A game with something going on everywhere: both Kitchens baking, a manager hired and a Garage manned. */
export function busyGame({ seed = 1, donuts = '1e9', coins = 5000 } = {}) {
  const game = newGame(START, seed);
  Object.assign(game.classic, { autoClickers: 3, multipliers: 2 });
  Object.assign(game.career.kitchen.branch.run.core, {
    donuts: new Amount(donuts),
    autoClickers: 10,
    multipliers: 5,
  });
  game.career.coins = coins;
  act(game, 'cafe', { type: 'hireManager' });
  act(game, 'town', { type: 'place', building: 'garage', x: 2, y: 2 });
  act(game, 'town', { type: 'assignBest' });
  return game;
}

const small = fc.integer({ min: 1, max: 6 });
const lot = { x: fc.nat(6), y: fc.nat(6) };
const direction = fc.constantFrom(-1, 0, 1);
const command = (place, type, fields = {}) =>
  fc.record({ place: fc.constant(place), action: fc.record({ type: fc.constant(type), ...fields }) });

const commands = fc.oneof(
  command('kitchen', 'click'),
  { weight: 4, arbitrary: command('kitchen', 'buy', { item: fc.constantFrom(...ITEM_IDS) }) },
  command('kitchen', 'setBulk', { bulk: fc.constantFrom(1, 10, 100, 'max') }),
  command('kitchen', 'buyUpgrade', { upgrade: fc.constantFrom(...UPGRADES.map(({ id }) => id)) }),
  command('kitchen', 'buyAllUpgrades'),
  command('kitchen', 'catchGolden'),
  command('kitchen', 'retire'),
  command('kitchen', 'buyPerk', { perk: fc.constantFrom(...PERK_IDS) }),
  command('cafe', 'startShift', { day: fc.constantFrom(1, 2) }),
  {
    weight: 3,
    arbitrary: command('cafe', 'step', {
      steps: fc.nat(600),
      input: fc.record({ x: direction, y: direction, use: fc.boolean() }),
    }),
  },
  command('cafe', 'buyTray'),
  command('cafe', 'buyFurniture', { furniture: fc.constantFrom(...FURNITURE_IDS) }),
  {
    weight: 2,
    arbitrary: command('town', 'place', {
      building: fc.constantFrom('garage', 'van', 'office', 'house'),
      ...lot,
    }),
  },
  command('town', 'move', { id: small, ...lot }),
  command('town', 'sell', { id: small }),
  command('town', 'hire', { candidate: small }),
  command('town', 'assignBest'),
  command('town', 'rename', { name: fc.string({ unit: 'binary' }) }),
  command('game', 'switchRules', { to: fc.constantFrom('career', 'career', 'classic') }),
);

const gaps = fc.oneof(fc.nat(MINUTE), fc.nat(HOUR), fc.integer({ min: -DAY, max: 3 * DAY }));

/** A starting fortune and what a player then does, sensible or not, with the clock jumping about in between. */
export const histories = fc.record({
  seed: fc.nat(),
  donuts: fc.constantFrom('1e7', '1e12', '1e24'),
  coins: fc.constantFrom(100, 100_000),
  steps: fc.array(fc.record({ gap: gaps, command: commands }), { maxLength: 40, size: 'max' }),
});

/** Returns whether the rules allowed it. Anything but a Refusal is a bug, and is thrown. */
export function attempt(game, { place, action }) {
  try {
    act(game, place, action);
    return true;
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

export function playOut({ steps, ...start }) {
  const game = busyGame(start);
  for (const { gap, command } of steps) {
    wait(game, gap);
    attempt(game, command);
  }
  return game;
}
