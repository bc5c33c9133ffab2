import { describe, expect, it } from 'vitest';
import { bestOf } from '../../../shared/basics/lists';
import { HOUR, SECOND } from '../../../shared/basics/time';
import { HEIRLOOM_IDS } from '../../../shared/branches/content/heirlooms';
import { COMFORT_EVERY } from '../../../shared/branches/content/helps';
import { STAY } from '../../../shared/branches/heirlooms/worth';
import { ONCE_SETTLED } from '../../../shared/branches/outlook';
import { FANCIES, LINE } from '../../../shared/branches/content/stations';
import { SOON } from '../../../shared/branches/route/view';
import { GOOD_IDS, GOODS } from '../../../shared/branches/content/goods';
import { climb } from '../../../shared/branches/stair/climb';
import { NO_LEEWAY } from '../../../shared/branches/content/leeway';
import { MACHINE_IDS } from '../../../shared/kitchen/content/items';
import { inBranch } from '../../balance/branches/seed';
import { reloaded, wait } from '../game/games';
import { decide, grant, look, madeBy, quietShop, rateOf, readyToLeave, retire } from './shops';

/** What the game makes in `ms`, over what it would have made had nothing been decided. */
function gainFrom(game, action, ms) {
  const made = (one) => {
    const before = one.career.kitchen.branch.donutsMade;
    wait(one, ms);
    return one.career.kitchen.branch.donutsMade.minus(before).toNumber();
  };
  const untouched = reloaded(game);
  decide(game, action);
  return made(game) / made(untouched);
}

it('refuses a twist that the shop does not have', () => {
  expect(() => decide(quietShop('lodge'), { type: 'sendShip', order: 0 })).toRefuse('noSuchTwist');
});

describe('ships', () => {
  it.each([1, 2, 3, 4, 5, 6])(
    'take their toll at sea and give their gain for good, as posted (seed %d)',
    (seed) => {
      const game = quietShop('harbour', { seed });
      const { board } = look(game, 'ships');
      const order = board.findIndex(({ good }) => good !== 'bricks');
      const { toll, gain, hours, good, crates } = board[order];
      const before = rateOf(game);
      decide(game, { type: 'sendShip', order });
      wait(game, hours * HOUR - 1);
      expect(rateOf(game) / before).toBeCloseTo(1 - toll, 6);
      wait(game, 1);
      expect(rateOf(game) / before).toBeCloseTo(1 + gain, 6);
      retire(game);
      expect(game.career.branches.here.twists.ships.crates).toEqual({ [good]: crates });
    },
  );

  it('need a berth, and leave orders waiting for as long as it takes', () => {
    const game = quietShop('harbour');
    const send = () => decide(game, { type: 'sendShip', order: 0 });
    send();
    send();
    expect(send).toRefuse('noBerth');
    const posted = () => look(game, 'ships').board.map(({ good, crates, hours }) => [good, crates, hours]);
    const board = posted();
    wait(game, 1000 * HOUR);
    expect(posted()).toEqual(board);
    expect(look(game, 'ships').freeBerths).toBe(2);
  });

  it('go gently with a new shop, and ask for each kind as it arrives', () => {
    const game = inBranch(readyToLeave(), 'harbour', { isNew: true });
    const asked = (field) => new Set(look(game, 'ships').board.map((order) => order[field]));
    expect([asked('producer'), asked('percent')]).toEqual([new Set(['autoClicker']), new Set([50])]);
    wait(game, 24 * HOUR);
    expect(asked('producer').size).toBeGreaterThan(1);
  });

  it('never bring more than the warehouse holds', () => {
    const game = quietShop('harbour');
    while (look(game, 'ships').board.length > 0) {
      decide(game, { type: 'sendShip', order: 0 });
      wait(game, 30 * HOUR);
    }
    const { crates } = game.career.branches.here.twists.ships;
    expect(GOOD_IDS.map((good) => crates[good])).toEqual(GOOD_IDS.map((good) => GOODS[good].most));
    expect(game.career.achievements).toContain('full-warehouse');
  });
});

describe('the stair', () => {
  const producers = ['autoClicker', ...MACHINE_IDS, 'glacier'];
  const bare = Array(10).fill(null);
  const climbed = (seed, steps) => climb({ seed, steps }, { producers, leeway: NO_LEEWAY });
  // The first deal whose four lowest steps are plain.
  let plain = 0;
  while (climbed(plain, bare).some(({ feature }, step) => feature && step < 4)) plain++;
  const factors = (...kinds) =>
    climbed(plain, [...kinds, ...bare].slice(0, 10))
      .slice(0, kinds.length)
      .map(({ factor }) => factor);

  it.each([
    [
      ['autoClicker', 'conveyor', 'robot', 'planet'],
      [1, 1.8, 1.8, 2.6],
    ],
    [
      ['fryer', 'orchard', 'planet', 'autoClicker'],
      [1, 2.35, 1.15, 2.6],
    ],
    [
      ['glazer', 'fryer', null, 'robot'],
      [1, 2.5, 1, 1],
    ],
    [
      ['glazer', 'volcano', 'robot', 'planet'],
      [0.25, 1.2, 2.5, 4],
    ],
    [
      ['portal', 'glacier', 'planet'],
      [1, 1.45, 2.95],
    ],
  ])('works the help up %j', (kinds, expected) => {
    expect(factors(...kinds)).toEqual(expected);
  });

  it('does what its preview says', () => {
    const game = quietShop('lodge');
    const steps = look(game, 'stair').inTheHall.toReversed();
    const preview = look(game, 'stair', { draft: steps });
    wait(game, ONCE_SETTLED);
    const [before, plainRate] = [madeBy(game), rateOf(game)];
    decide(game, { type: 'arrangeStair', steps });
    expect(rateOf(game) / plainRate).toBeCloseTo(preview.factor, 6);
    for (const { producer, factor } of preview.steps)
      expect(madeBy(game)[producer] / before[producer]).toBeCloseTo(factor, 6);
  });

  it('keeps its order when Fred retires, while its features move', () => {
    const game = quietShop('lodge');
    decide(game, { type: 'arrangeStair', steps: producers });
    const features = () => look(game, 'stair').steps.map(({ feature }) => feature);
    const before = features();
    retire(game);
    expect(look(game, 'stair')).toMatchObject({
      standing: producers,
      isSettled: false,
      isOfLastKitchen: true,
    });
    expect(features()).not.toEqual(before);
  });

  it('gains a comfort as the Kitchen ages, which counts once confirmed and goes when Fred retires', () => {
    const game = quietShop('lodge');
    const confirm = () => decide(game, { type: 'arrangeStair', steps: producers });
    const features = () => look(game, 'stair').steps.filter(({ feature }) => feature).length;
    confirm();
    wait(game, COMFORT_EVERY);
    const { hasNewComfort, factor, standingFactor } = look(game, 'stair');
    expect([hasNewComfort, features(), factor > standingFactor]).toEqual([true, 5, true]);
    const before = rateOf(game);
    confirm();
    expect(rateOf(game) / before).toBeCloseTo(factor / standingFactor, 6);
    expect(look(reloaded(game), 'stair')).toMatchObject({ hasNewComfort: false, standingFactor: factor });
    wait(game, 100 * COMFORT_EVERY);
    confirm();
    expect(features()).toBe(10);
    retire(game);
    expect([features(), look(game, 'stair').hasNewComfort]).toEqual([4, false]);
  });

  it('has no place for a machine that has not come', () => {
    const game = inBranch(readyToLeave(), 'lodge', { isNew: true });
    expect(() => decide(game, { type: 'arrangeStair', steps: producers })).toRefuse('notArrived');
  });
});

describe('the route', () => {
  const stops = ['halt', 'summit', 'mills'];
  const set = (game, to = stops) => decide(game, { type: 'setRoute', stops: to });

  it('needs three stations', () => {
    expect(() => set(quietShop('train'), ['halt', 'end'])).toRefuse('routeTooShort', { count: 3 });
  });

  it('buys on its first lap, and has each station’s favour on every later one', () => {
    const game = quietShop('train');
    set(game);
    const { timetable, stations } = look(game, 'route');
    expect(timetable.map(({ station, buys }) => [station, buys])).toEqual([
      ...stops.map((station) => [station, true]),
      ...stops.map((station) => [station, false]),
    ]);
    const [favoured] = stations.find(({ station }) => station === 'halt').favours;
    const lap = timetable[3].startsIn * SECOND;
    wait(game, 100 * lap - 1);
    const onTheWay = madeBy(game);
    wait(game, 1);
    expect(madeBy(game)[favoured] / onTheWay[favoured]).toBeGreaterThan(LINE.favour / 2);
    wait(game, LINE.call);
    expect(madeBy(game)).toEqual(onTheWay);
  });

  it.each([1, 2, 3])('makes what its preview says (seed %d)', (seed) => {
    const game = quietShop('train', { seed });
    const { prospects } = look(game, 'route', { draft: stops });
    expect(gainFrom(game, { type: 'setRoute', stops }, SOON)).toBeCloseTo(prospects.soon, 6);
  });

  it('finishes its call before a new route, and cannot be made to stay', () => {
    const game = quietShop('train');
    set(game);
    wait(game, HOUR);
    const calls = () =>
      look(game, 'route')
        .timetable.slice(0, 2)
        .map(({ station, endsIn }) => [station, endsIn]);
    const before = calls();
    set(game);
    expect(calls()).toEqual(before);
    set(game, ['end', 'halt', 'spa']);
    expect(calls()).toEqual([before[0], ['end', expect.any(Number)]]);
  });

  it('goes on undisturbed when confirmed after a retirement', () => {
    const game = quietShop('train');
    set(game);
    retire(game);
    wait(game, 5 * HOUR);
    const { timetable } = look(game, 'route');
    set(game);
    expect(look(game, 'route')).toMatchObject({ timetable, isSettled: true });
  });

  it('gains favourites as the Kitchen ages, which count once confirmed and take none away', () => {
    const game = quietShop('train');
    const favours = () => look(game, 'route').stations.map((station) => station.favours);
    set(game);
    const before = favours();
    wait(game, FANCIES.every);
    expect(favours().flat()).toHaveLength(8 + FANCIES.stations);
    wait(game, 100 * FANCIES.every);
    expect(favours()).toEqual(before.map((kinds) => expect.arrayContaining(kinds)));
    const { hasNewFancy, prospects, standingProspects, timetable } = look(game, 'route');
    expect([hasNewFancy, prospects.settled > standingProspects.settled]).toEqual([true, true]);
    set(game);
    expect(look(reloaded(game), 'route')).toMatchObject({
      hasNewFancy: false,
      standingProspects: prospects,
      timetable,
    });
    retire(game);
    expect(favours().flat()).toHaveLength(8);
  });

  it('keeps its wares through a change of route, and its route through a retirement', () => {
    const game = quietShop('train');
    const aboard = () => look(game, 'route').stations.filter(({ isBought }) => isBought).length;
    set(game);
    wait(game, 24 * HOUR);
    set(game, ['junction', 'viaduct', 'spa', 'sands', 'end']);
    wait(game, 48 * HOUR);
    expect([aboard(), game.career.achievements.includes('grand-tour')]).toEqual([8, true]);
    retire(game);
    expect([aboard(), look(game, 'route').standing.length]).toEqual([0, 5]);
  });
});

describe('heirlooms', () => {
  const answer = (game, heirloom) => decide(game, { type: 'answerOffer', heirloom });
  const takeFirst = (game) => answer(game, look(game, 'heirlooms').offer[0].id);

  it('are offered three to an oven level, and wait', () => {
    const game = quietShop('castle');
    const { offer, waiting } = look(game, 'heirlooms');
    expect([offer.length, waiting]).toEqual([3, game.career.kitchen.branch.run.ovenLevel]);
    const other = HEIRLOOM_IDS.find((id) => offer.every((one) => one.id !== id));
    expect(() => answer(game, other)).toRefuse('notOnOffer');
    for (let level = 0; level < waiting; level++) answer(game, null);
    expect(() => answer(game, null)).toRefuse('notOnOffer');
  });

  it.each([1, 2, 3, 4, 5, 6])('do what their offer says (seed %d)', (seed) => {
    const game = quietShop('castle', { seed });
    takeFirst(game);
    const { id, factor } = look(game, 'heirlooms').offer.find((one) => one.id !== 'bellows');
    expect(gainFrom(game, { type: 'answerOffer', heirloom: id }, STAY)).toBeCloseTo(factor, 6);
  });

  it('can be left to Fred, who takes the biggest gain in each offer', () => {
    const game = quietShop('castle');
    const byHand = reloaded(game);
    for (let { offer } = look(byHand, 'heirlooms'); offer.length > 0; { offer } = look(byHand, 'heirlooms')) {
      const best = bestOf(offer, ({ factor }) => factor);
      answer(byHand, best.factor >= 1.02 ? best.id : null);
    }
    const leave = () => decide(game, { type: 'leaveOffersToFred' });
    leave();
    expect(look(game, 'heirlooms').taken).toHaveLength(5);
    expect(look(game, 'heirlooms')).toEqual(look(byHand, 'heirlooms'));
    expect(leave).toRefuse('notOnOffer');
  });

  it('fill five hooks and then eight, and go when Fred retires, but for the family silver', () => {
    const game = quietShop('castle');
    for (const hooks of [5, 6, 7]) {
      while (look(game, 'heirlooms').waiting > 0) takeFirst(game);
      const { taken, secondsToNextHook } = look(game, 'heirlooms');
      expect(taken).toHaveLength(hooks);
      wait(game, (secondsToNextHook - 1) * SECOND);
      expect(look(game, 'heirlooms').waiting).toBe(0);
      wait(game, SECOND);
    }
    takeFirst(game);
    wait(game, 1000 * HOUR);
    expect(look(game, 'heirlooms')).toMatchObject({ waiting: 0, secondsToNextHook: null });
    const { taken } = look(game, 'heirlooms');
    expect(taken).toHaveLength(8);
    const keeping = reloaded(game);
    grant(keeping, 'family-silver');
    for (const one of [game, keeping]) retire(one);
    expect(game.career.achievements).toContain('never-says-no');
    expect([game, keeping].map((one) => look(one, 'heirlooms').taken)).toEqual([[], taken.slice(0, 2)]);
  });
});
