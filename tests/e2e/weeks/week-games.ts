import { closingStep } from '../../../shared/cafe/clock';
import { rulesOf } from '../../../shared/cafe/day-rules';
import { starScoresAt } from '../../../shared/cafe/terms';
import { IMPROVEMENT_IDS } from '../../../shared/weeks/content/improvements';
import { act } from '../../unit/game/games';
import { begunGame, look, playDays, playWeek, send, takeFirst, weeksGame } from '../../unit/weeks/test-weeks';

/** A first week with 9 stars, paused half a second before the end of Friday, which has the score for `stars`. */
export function fridayNearlyOver(stars) {
  const game = begunGame({ coins: 100_000 });
  playDays(game, [3, 2, 2, 2]);
  send(game, 'playDay', { day: takeFirst(game) });
  const { shift } = game.career.cafe;
  shift.steps = closingStep(rulesOf(shift)) - 30;
  const score = [0, ...starScoresAt(shift.terms)][stars];
  Object.assign(shift.tally, { score, arrivals: 24, served: 22, dishes: 44 });
  return game;
}

/** At the menu before Tuesday's twists, one of which goes well with Monday's and one of which clashes with it. */
export function tuesdayWithPairings() {
  for (let seed = 1; seed < 500; seed++) {
    const game = begunGame({ seed });
    playDays(game, [1]);
    act(game, 'cafe', { type: 'closeReceipt' });
    const [helped, hindered] = ['helps', 'hinders'].map((wanted) =>
      look(game).week.draft.cards.findIndex(({ pairings }) =>
        pairings.some(({ kind, other }) => kind === wanted && 'twist' in other),
      ),
    );
    if (helped >= 0 && hindered >= 0) return { game, helped, hindered };
  }
  throw new Error('No deal has both kinds of pairing.');
}

/** The most that the planner has to hold: every improvement, back issues, and four twists with the fifth to choose. */
export function busiestFriday() {
  const game = weeksGame({ bestStars: Array(9).fill(12), improvements: [...IMPROVEMENT_IDS] });
  for (const tier of [8, 9]) playWeek(game, tier, [2, 3, 1, 2, 3]);
  send(game, 'beginWeek', { tier: 10, floorPlan: 'twoRooms' });
  playDays(game, [3, 2, 3, 0]);
  return game;
}
