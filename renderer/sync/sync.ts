import type { SyncQuestion } from '../../shared/sync/question';
import type { SyncView } from '../../shared/sync/view';
import type { Said } from '../../shared/text/phrase';
import type { LiveDialog } from '../ui/live-dialog';

type Follower = (view: Said<SyncView> | null) => void;

/** The page's copy of how the sync folder stands, or `null` with none chosen. */
let view: Said<SyncView> | null = null;
const followers: Follower[] = [];
let dialog: LiveDialog<Said<SyncQuestion>> | undefined;

/** Calls `follow` now and after every change. */
export function followSync(follow: Follower): void {
  followers.push(follow);
  follow(view);
}

export function receiveSync(latest: Said<SyncView> | null): void {
  if (JSON.stringify(latest) === JSON.stringify(view)) return;
  const wasAsking = Boolean(view?.question);
  view = latest;
  for (const follow of followers) follow(view);
  // A question that was put off does not open again by itself, however its games move on.
  if (!view?.question) dialog?.close();
  else if (wasAsking) dialog?.update(view.question);
  else void openSyncQuestion();
}

export async function openSyncQuestion(): Promise<void> {
  const { askAboutRivals } = await import('./rivals');
  if (!view?.question) return;
  dialog = askAboutRivals();
  dialog.update(view.question);
}
