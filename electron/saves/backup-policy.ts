import { DAY, HOUR, MINUTE } from '../../shared/basics/time';
import type { BackupReason } from '../../shared/bridge';
import { FAR } from '../../shared/game/clock';

export interface Backup {
  name: string;
  /** Backups are ordered by this and not by date, which a wrong clock would muddle. */
  number: number;
  reason: BackupReason;
  madeAt: number;
}

const KEPT: Record<BackupReason, number> = {
  recent: 6,
  hourly: 12,
  daily: 14,
  reset: 5,
  import: 5,
  retire: 5,
  branch: 6,
  restore: 5,
  found: 10,
  sync: 5,
  unchosen: 10,
};

const ROLLING = [
  { reason: 'daily', every: DAY },
  { reason: 'hourly', every: HOUR },
  { reason: 'recent', every: 5 * MINUTE },
] as const;

export function isBackupReason(word: string): word is BackupReason {
  return Object.hasOwn(KEPT, word);
}

/** The rarest kind that is due. A daily backup stands in for that hour's, and so on down. Lists are newest first. */
export function backupDue(
  earlier: Backup[],
  timeSince: (backup: Backup) => number,
): BackupReason | undefined {
  return ROLLING.find(({ every }, index) => {
    const standIns: BackupReason[] = ROLLING.slice(0, index + 1).map(({ reason }) => reason);
    const latest = earlier.find(({ reason }) => standIns.includes(reason));
    return !latest || timeSince(latest) >= every;
  })?.reason;
}

/** Which of the earlier backups make way for one just made. */
export function surplusAfter({ reason, madeAt }: Backup, earlier: Backup[]): Backup[] {
  const alike = earlier.filter((backup) => backup.reason === reason);
  if (reason !== 'daily') return alike.slice(KEPT[reason] - 1);
  // A leap may be a clock set ahead. Its backup gets a spare place, and is the first to go once the clock is right.
  const hasLeapt = alike.some((backup, index) => index === 0 && Math.abs(madeAt - backup.madeAt) > FAR);
  const isFromTheFuture = (backup: Backup) => Number(backup.madeAt > madeAt + FAR);
  return alike
    .sort((a, b) => isFromTheFuture(a) - isFromTheFuture(b))
    .slice(KEPT.daily * (hasLeapt ? 2 : 1) - 1);
}
