import { HOUR, MINUTE, SECOND } from '../../shared/basics/time';
import type { CafeAction } from '../../shared/cafe/actions';
import { closingStep } from '../../shared/cafe/clock';
import { STEPS_PER_SECOND } from '../../shared/cafe/content/timing';
import { rulesOf } from '../../shared/cafe/day-rules';
import type { Game } from '../../shared/game/state';
import type { TownAction } from '../../shared/town/actions';
import { visitSpecial } from './cafe/special-player';
import { ifAffordable, visitCafe } from './cafe/visit';
import { visitDistricts } from './districts/player';
import { lotsKeptBare, visitHomes } from './homes-player';
import { KitchenPlayer, type Way } from './kitchen-player';
import { purseAfterSavings, visitLandmarks } from './landmarks/player';
import { Playthrough, type Watcher } from './playthrough';
import { visitBook } from './recipes/book-player';
import { visitWindow } from './recipes/window-player';
import { visitRegulars } from './regulars-player';
import { visitTown } from './town/visit';

const VISIT_EVERY = 8 * HOUR;
const VISIT = 10 * MINUTE;
const SHIFT = (closingStep(rulesOf({ day: 1 })) / STEPS_PER_SECOND) * SECOND;

/** What `--without` can leave out: playing shifts, thought in building, and the shop window. */
export const OMISSIONS = ['cafe', 'town', 'window'] as const;

/** How a simulated player differs from the usual one. */
interface Manner {
  way?: Way;
  without?: (typeof OMISSIONS)[number];
}

/** Seconds between looks at the shop. They lengthen as the game slows, which keeps long runs quick. */
function turnSeconds({ now }: Playthrough): number {
  if (now < HOUR) return 1;
  return now < 6 * HOUR ? 5 : 30;
}

/** Never leaves the Kitchen's shop. */
function playActively(play: Playthrough, { way }: Manner = {}): void {
  const player = new KitchenPlayer(play, way);
  while (!play.isOver) player.takeTurn(turnSeconds(play));
}

/** Three visits a day, each the Kitchen, then one shift in the Café, then the Town and the other systems. */
function playCasually(play: Playthrough, { way, without }: Manner = {}): void {
  const player = new KitchenPlayer(play, way);
  const { career } = play.game;
  const inCafe = (action: CafeAction) => play.send({ place: 'cafe', action });
  const usesWindow = without !== 'window';
  const inTown = (action: TownAction) => play.send({ place: 'town', action });
  while (!play.isOver) {
    const shiftAt = play.now + VISIT - SHIFT;
    while (play.now < shiftAt && !play.isOver) {
      if (!career.cafe.manager) ifAffordable(inCafe, { type: 'hireManager' });
      player.takeTurn(Math.min(turnSeconds(play), (shiftAt - play.now) / SECOND));
    }
    play.wait(SHIFT);
    if (play.isOver) return;
    if (without !== 'cafe') visitCafe(career.cafe, inCafe);
    visitRegulars(play, usesWindow);
    play.endVisit([
      ...player.takeDecisions(),
      ...visitBook(play),
      ...visitHomes(play),
      ...visitLandmarks(play),
      ...(without === 'town' ? [] : visitDistricts(play)),
      ...visitTown(career.town, purseAfterSavings(play), inTown, {
        atRandom: without === 'town',
        keptBare: lotsKeptBare(play),
      }),
      ...(usesWindow ? visitWindow(play) : []),
      ...visitSpecial(play),
    ]);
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
