import { DAY, HOUR, MINUTE, SECOND } from '../../shared/basics/time';
import type { EarthId } from '../../shared/branches/content/sites';
import { closingStep } from '../../shared/cafe/clock';
import { STEPS_PER_SECOND } from '../../shared/cafe/content/timing';
import { rulesOf } from '../../shared/cafe/day-rules';
import type { Game } from '../../shared/game/state';
import type { TownAction } from '../../shared/town/actions';
import { BranchesPlayer } from './branches/player';
import { CAREFUL, CASUAL, type Skill } from './cafe/players';
import { visitSpecial } from './cafe/special-player';
import { ifAffordable, visitCafe } from './cafe/visit';
import { tryForGold, visitCommissions } from './commissions/player';
import { visitDistricts } from './districts/player';
import { chooseHalves } from './half-player';
import { lotsKeptBare, visitHomes } from './homes-player';
import { KitchenPlayer, type Way } from './kitchen-player';
import { purseAfterSavings, visitLandmarks } from './landmarks/player';
import { Playthrough, type Watcher } from './playthrough';
import { visitBook } from './recipes/book-player';
import { visitWindow } from './recipes/window-player';
import { visitRegulars } from './regulars-player';
import { visitTown } from './town/visit';
import { tryForPar, visitWagers } from './wagers/player';
import { WeeksPlayer } from './weeks/player';

const VISIT_EVERY = 8 * HOUR;
const ACTIVE_FINDS_CAFE = 3 * DAY;
const VISIT = 10 * MINUTE;
const SHIFT = (closingStep(rulesOf({ day: 1 })) / STEPS_PER_SECOND) * SECOND;

/** What `--without` can leave out: playing shifts, thought in building, the shop window, and weeks. */
export const OMISSIONS = ['cafe', 'town', 'window', 'weeks'] as const;

/** How a simulated player differs from the usual one. */
export interface Manner {
  way?: Way;
  /** Of the first four branches. By default the game's luck picks one. */
  order?: readonly EarthId[];
  without?: (typeof OMISSIONS)[number];
}

/** Seconds between looks at the shop. They lengthen as the game slows, which keeps long runs quick. */
function turnSeconds({ now, game }: Playthrough): number {
  // In a branch, Fred does all the shopping.
  if (game.career.branches?.left.length) return 90;
  if (now < HOUR) return 1;
  return now < 6 * HOUR ? 5 : 30;
}

/** A visit to the Café has one shift: a week's while there is one to play, and otherwise the latest day of Play. */
function cafeGoer(play: Playthrough, skill: Skill, { without }: Manner) {
  const weeks = new WeeksPlayer(play, without === 'cafe' ? null : skill);
  return {
    savings: () => weeks.savings,
    visit(): string[] {
      const { decisions = [], playedShift = false } = without === 'weeks' ? {} : weeks.visit();
      if (without !== 'cafe' && !playedShift)
        visitCafe(play.game.career.cafe, (action) => play.send({ place: 'cafe', action }));
      return decisions;
    },
  };
}

/** Leaves the Kitchen's shop only for a shift in the Café, three times a day, and not at all in its first days. */
function playActively(play: Playthrough, manner: Manner = {}): void {
  const player = new KitchenPlayer(play, manner.way);
  const cafe = cafeGoer(play, CAREFUL, manner);
  const branches = new BranchesPlayer(play, manner.order);
  for (let breakAt = ACTIVE_FINDS_CAFE; !play.isOver; breakAt += VISIT_EVERY) {
    while (play.now < breakAt && !play.isOver) {
      chooseHalves(play);
      player.takeTurn(turnSeconds(play));
    }
    if (play.isOver) return;
    hireManager(play);
    play.wait(SHIFT);
    cafe.visit();
    branches.visit();
  }
}

function hireManager(play: Playthrough): void {
  if (!play.game.career.cafe.manager)
    ifAffordable((action) => play.send({ place: 'cafe', action }), { type: 'hireManager' });
}

/** What a quiet visit leaves time for: one sitting, at whatever is short of its best medal. */
function goBackForMedals(play: Playthrough): string[] {
  return tryForGold(play) ?? tryForPar(play) ?? [];
}

/** Three visits a day, each the Kitchen, then one shift in the Café, then the Town and the other systems. */
function playCasually(play: Playthrough, { way, without, order }: Manner = {}): void {
  const player = new KitchenPlayer(play, way);
  const { career } = play.game;
  const cafe = cafeGoer(play, CASUAL, { without });
  const branches = new BranchesPlayer(play, order);
  const usesWindow = without !== 'window';
  const inTown = (action: TownAction) => play.send({ place: 'town', action });
  while (!play.isOver) {
    const shiftAt = play.now + VISIT - SHIFT;
    const halves: string[] = [];
    while (play.now < shiftAt && !play.isOver) {
      hireManager(play);
      halves.push(...chooseHalves(play, shiftAt - play.now));
      player.takeTurn(Math.min(turnSeconds(play), (shiftAt - play.now) / SECOND));
    }
    play.wait(SHIFT);
    if (play.isOver) return;
    const inCafe = cafe.visit();
    visitRegulars(play, usesWindow);
    const decisions = [
      ...player.takeDecisions(),
      ...halves,
      ...inCafe,
      ...branches.visit(),
      ...visitBook(play),
      ...visitWagers(play),
      ...visitHomes(play),
      ...visitCommissions(play),
      ...visitLandmarks(play),
      ...(without === 'town' ? [] : visitDistricts(play)),
      ...visitTown(career.town, purseAfterSavings(play, cafe.savings()), inTown, {
        atRandom: without === 'town',
        keptBare: lotsKeptBare(play),
        hasDistricts: career.districts !== null,
      }),
      ...(usesWindow ? visitWindow(play) : []),
      ...visitSpecial(play),
    ];
    play.endVisit([...decisions, ...(new Set(decisions).size > 1 ? [] : goBackForMedals(play))]);
    play.wait(VISIT_EVERY - VISIT);
  }
}

export const PLAYERS = { active: playActively, casual: playCasually };
export type PlayerName = keyof typeof PLAYERS;

/**
 * A game as a simulated player leaves it after `duration` milliseconds. Its clock started at 0:
 * set `advancedTo` to the present before saving it for the app to open.
 */
export function playedGame(player: PlayerName, duration: number, seed = 1, watchers: Watcher[] = []): Game {
  const play = new Playthrough(seed, duration, watchers);
  PLAYERS[player](play);
  return play.game;
}
