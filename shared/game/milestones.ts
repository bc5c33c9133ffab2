import { kitchenBonus, townLevel } from '../town/levels';
import { awardAchievements } from './achievements';
import { ignoreEvents, type Emit } from './events';
import { withListeners } from './listeners';
import type { Game } from './state';

/** Runs a change to the Career, then marks the level and achievements it led to. Silent while Classic is played. */
export function markingMilestones(
  game: Game,
  emit: Emit,
  change: (emit: Emit) => void,
  { onlyAfterEvents = false } = {},
): void {
  const { career } = game;
  const tell = game.playing === 'career' ? emit : ignoreEvents;
  const levelBefore = townLevel(career.town);
  const events = withListeners(career, change);
  for (const event of events) tell(event);
  if (onlyAfterEvents && events.length === 0) return;

  const level = townLevel(career.town);
  if (level > levelBefore)
    tell({ place: 'game', event: { type: 'levelUp', level, kitchenBonus: kitchenBonus(level) } });
  for (const achievement of awardAchievements(career)) {
    tell({ place: 'game', event: { type: 'achievement', achievement } });
  }
}
