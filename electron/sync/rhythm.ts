import { MINUTE } from '../../shared/basics/time';

const TICKS_BETWEEN_READS = 60;
const QUIET_TICKS_BEFORE_WRITING = 5;
const MOST_TICKS_UNWRITTEN = 30;

/** When the folder is next read and written. It is told of each tick, and of each read and write as it begins. */
export class Rhythm {
  private sinceRead = Infinity;
  private readAt = 0;
  private sinceAction = 0;
  private unwrittenFor: number | null = null;

  tick(hasActed: boolean): void {
    this.sinceRead += 1;
    this.sinceAction = hasActed ? 0 : this.sinceAction + 1;
    if (this.unwrittenFor !== null) this.unwrittenFor += 1;
    else if (hasActed) this.unwrittenFor = 0;
  }

  /** The clock tells of a sleep whose waking event went missing, and the ticks go on if it stops. */
  isReadDue(now: number): boolean {
    return this.sinceRead >= TICKS_BETWEEN_READS || Math.abs(now - this.readAt) >= MINUTE;
  }

  /** In the first lull after an action, and in any case within the minute. */
  get isWriteDue(): boolean {
    if (this.unwrittenFor === null) return false;
    return this.sinceAction >= QUIET_TICKS_BEFORE_WRITING || this.unwrittenFor >= MOST_TICKS_UNWRITTEN;
  }

  noteRead(now: number): void {
    this.sinceRead = 0;
    this.readAt = now;
  }

  noteWrite(): void {
    this.unwrittenFor = null;
  }
}
