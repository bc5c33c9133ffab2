import fc from 'fast-check';
import { expect, it } from 'vitest';
import { DAY, HOUR, SECOND } from '../../../shared/basics/time';
import { askTown } from '../../../shared/game/queries';
import { viewGame, viewTotals } from '../../../shared/game/view';
import { LANDMARK_IDS } from '../../../shared/landmarks/content/landmarks';
import { MOST_LIT, STAGES } from '../../../shared/landmarks/content/stages';
import { prestigeForLevel } from '../../../shared/town/levels';
import { act, reloaded, wait } from '../game/games';
import { gameWith, light, raise, screenOf } from './games';

const anyLights = fc.subarray([...LANDMARK_IDS], { maxLength: MOST_LIT });
const anyStages = (stages = STAGES) =>
  fc.record(Object.fromEntries(LANDMARK_IDS.map((id) => [id, fc.constantFrom(...stages)])));
const townOf = (game) => viewGame(game, 'town').screen.view;

function started(stages, lit) {
  const game = gameWith({ ...stages }, lit);
  act(game, 'kitchen', { type: 'click' });
  return game;
}

/** The coins are those of a day really gone by, in a town with no level left to bring a gift. */
function measure(game) {
  const later = reloaded(game);
  later.career.town.prestige = prestigeForLevel(100);
  wait(later, DAY);
  return {
    donutsPerSecond: Number(viewTotals(game).donutsPerSecond),
    prestigePerRound: townOf(game).prestigePerRound,
    coinsADay: later.career.coins - game.career.coins,
  };
}

function expectRises(rises, before, after) {
  for (const name of Object.keys(before))
    expect(rises[name], name).toBeCloseTo((after[name] / before[name] - 1) * 100, 6);
}

it('changes by what the preview of the lights said', () => {
  fc.assert(
    fc.property(anyStages(), anyLights, anyLights, (stages, lit, draft) => {
      fc.pre(lit.join() !== draft.join());
      const game = started(stages, lit);
      const [{ rises }, before] = [screenOf(game, draft), measure(game)];
      light(game, ...draft);
      expectRises(rises, before, measure(game));
    }),
    { numRuns: 15 },
  );
});

it('brings what was said of the next stage, for its price', () => {
  fc.assert(
    fc.property(anyStages([1, 2]), fc.constantFrom(...LANDMARK_IDS), (stages, id) => {
      const game = started(stages, [id]);
      const { next } = screenOf(game).landmarks.find((landmark) => landmark.id === id);
      game.career.coins = next.price;
      raise(game, id, next.stage);
      expect(game.career.coins).toBe(0);
      expectRises(next.rises, measure(started(stages, [])), measure(game));
    }),
    { numRuns: 12 },
  );
});

it('counts the bell in the Town’s own previews', () => {
  const lot = fc.record({ x: fc.nat(7), y: fc.nat(7) });
  fc.assert(
    fc.property(anyStages(), fc.nat(), lot, (stages, index, to) => {
      const game = started(stages, ['clock-tower']);
      const { buildings, prestigePerRound: before } = townOf(game);
      const plan = { type: 'move', id: buildings[index % buildings.length].id, ...to };
      const preview = askTown(game, { type: 'preview', plan });
      fc.pre(preview.possible);
      act(game, 'town', plan);
      expect(preview.result.prestigePerRound).toEqual({ before, after: townOf(game).prestigePerRound });
    }),
    { numRuns: 12 },
  );
});

it('gives the same closed as open', () => {
  const gaps = fc.array(fc.oneof(fc.nat(SECOND), fc.nat(5 * HOUR), fc.nat(2 * DAY)), {
    minLength: 2,
    maxLength: 12,
  });
  fc.assert(
    fc.property(anyStages(), anyLights, gaps, (stages, lit, shortGaps) => {
      const open = started(stages, lit);
      open.career.kitchen.golden.waiting = 1;
      act(open, 'kitchen', { type: 'catchGolden' });
      const closed = reloaded(open);
      for (const gap of shortGaps) wait(open, gap);
      wait(closed, open.advancedTo - closed.advancedTo);
      const [one, other] = [open, closed].map(({ career: { coins, landmarks, town } }) => ({
        coins,
        landmarks,
        town,
      }));
      expect(other).toEqual(one);
      const [made, madeClosed] = [open, closed].map(({ career }) => career.kitchen.lifetimeDonuts);
      expect(made.div(madeClosed).minus(1).abs().toNumber()).toBeLessThan(1e-20);
    }),
    { numRuns: 20 },
  );
});
