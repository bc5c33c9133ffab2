import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { writePostcard } from '../../../shared/town/postcards';
import { settleWorkers } from '../../../shared/town/scoring/settle';
import { townSchema } from '../../../shared/town/state';
import { anyPlay, attempt, copyOf, played } from './any-play';
import { testTown } from './test-town';

describe('whatever the player does', () => {
  it('no worker is ever lost or in two slots', () => {
    fc.assert(
      fc.property(anyPlay, (play) => {
        played(play, ({ town, events, view }) => {
          const hired = [1, ...events.filter(({ type }) => type === 'workerHired').map(({ id }) => id)];
          const { workers, buildings } = view();
          const onBench = workers.filter(({ post }) => !post).map(({ id }) => id);
          const inSlots = town.buildings.flatMap((building, index) =>
            building.workers.slice(0, buildings[index].slots),
          );
          const byId = (first, second) => first - second;
          expect([...onBench, ...inSlots.filter(Boolean)].toSorted(byId)).toEqual(hired.toSorted(byId));
        });
      }),
      { numRuns: 40 },
    );
  });

  it('the town can be saved, and its view is never stale', () => {
    fc.assert(
      fc.property(anyPlay, (play) => {
        const game = played(play, ({ town, context, view }) => {
          const reopened = testTown({
            town: townSchema.parse(JSON.parse(JSON.stringify(town))),
            coins: context.purse.coins,
          });
          expect(settleWorkers(town.buildings)).toEqual(town.buildings);
          expect(JSON.stringify(reopened.view())).toBe(JSON.stringify(view()));
        });
        expect(attempt(testTown({ seed: 2 }), { type: 'addPostcard', text: writePostcard(game.town) })).toBe(
          true,
        );
      }),
      { numRuns: 40 },
    );
  });

  it('many rounds at once equal the same rounds one by one', () => {
    fc.assert(
      fc.property(anyPlay, fc.nat(300), (play, rounds) => {
        const atOnce = played(play);
        const oneByOne = copyOf(atOnce);
        atOnce.play(rounds);
        for (let round = 0; round < rounds; round += 1) {
          const { prestige, prestigePerRound } = oneByOne.view();
          oneByOne.play(1);
          expect(oneByOne.town.prestige).toBe(prestige + prestigePerRound);
        }
        expect([atOnce.town, atOnce.context.purse]).toEqual([oneByOne.town, oneByOne.context.purse]);
      }),
      { numRuns: 30 },
    );
  });
});
