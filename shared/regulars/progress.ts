import { sumOf } from '../basics/lists';
import { CHARACTER_IDS, type CharacterId } from '../cafe/content/characters';
import { CHAPTERS } from './content/chapters';
import { FRIENDSHIP_NEEDED } from './content/friendship';
import type { Chapter } from './content/story';
import type { Regulars } from './state';

export function chaptersReadOf(regulars: Regulars, who: CharacterId): number {
  return regulars.chaptersRead[who] ?? 0;
}

/** There is none once their story is told. */
export function nextChapter(regulars: Regulars, who: CharacterId): Chapter | undefined {
  return CHAPTERS[who][chaptersReadOf(regulars, who)];
}

/** How much more their next chapter needs. */
export function friendshipLacking(regulars: Regulars, who: CharacterId): number {
  const needed = FRIENDSHIP_NEEDED[who][chaptersReadOf(regulars, who)] ?? 0;
  return Math.max(0, needed - (regulars.friendship[who] ?? 0));
}

/** Other people's chapters that their next one still waits for. */
export function chaptersAwaited(regulars: Regulars, who: CharacterId): NonNullable<Chapter['after']> {
  const after = nextChapter(regulars, who)?.after ?? [];
  return after.filter(([other, chapter]) => chaptersReadOf(regulars, other) < chapter);
}

/** Whether the chapter that gives this has been read. */
export function hasGiven(
  regulars: Regulars,
  who: CharacterId,
  gift: Extract<Chapter['gives'], string>,
): boolean {
  return CHAPTERS[who].slice(0, chaptersReadOf(regulars, who)).some(({ gives }) => gives === gift);
}

export function allChaptersRead(regulars: Regulars): number {
  return sumOf(CHARACTER_IDS, (who) => chaptersReadOf(regulars, who));
}
