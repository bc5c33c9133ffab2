import { HOUR } from '../shared/basics/time';
import { NOTICES, type Notice } from '../shared/game/notices';
import type { Preferences } from './preferences';

const QUIET_TIME = HOUR;

/** Decides which of the notifications that the player asked for is due. News in a quiet hour waits for its end. */
export class Notifier {
  /** For each of `NOTICES`, the count that is no news to the player. */
  private known: number[] = [];

  constructor(private readonly preferences: Preferences) {}

  /** The player has the game before them, and sees for themselves. */
  seen(counts: number[]): void {
    this.known = [...counts];
  }

  /** The notice to send now, if any. It is then taken as sent. */
  take(counts: number[], now: number): Notice | undefined {
    const { settings, notifiedAt } = this.preferences.current;
    this.known = NOTICES.map(({ setting }, kind) => {
      const count = counts[kind] ?? 0;
      return settings[setting] ? Math.min(count, this.known[kind] ?? 0) : count;
    });
    // Either way, so that a clock which is put back a year does not silence the game for as long.
    if (notifiedAt !== null && Math.abs(now - notifiedAt) < QUIET_TIME) return undefined;

    const due = counts.findIndex((count, kind) => count !== this.known[kind]);
    if (due < 0) return undefined;
    this.known[due] = counts[due] ?? 0;
    this.preferences.change({ notifiedAt: now });
    return NOTICES[due];
  }
}
