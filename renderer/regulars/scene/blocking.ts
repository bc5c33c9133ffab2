import type { CharacterId } from '../../../shared/cafe/content/characters';
import type { Line, Mood } from '../../../shared/regulars/content/story';

export type Speaker = CharacterId | 'fred';

/** A guest who is silent for more lines than this has left the room. */
const LONGEST_SILENCE = 3;

/** Whoever the story belongs to, and then their guests in order of appearance. */
export function castOf(owner: CharacterId, lines: readonly Line[]): Speaker[] {
  return [...new Set([owner, ...lines.flatMap(([speaker]) => (speaker === 'narrator' ? [] : speaker))])];
}

/** A guest is on from the narration just before a line of theirs to that just after, and through short silences. */
export function isGuestOn(guest: Speaker, lines: readonly Line[], at: number): boolean {
  const last = lines.findLastIndex(([speaker], index) => speaker === guest && index <= at);
  const next = lines.findIndex(([speaker], index) => speaker === guest && index >= at);
  const isNarrated = lines[at]?.[0] === 'narrator';
  if (last >= 0 && (at - last <= 1 || (next >= 0 && next - last - 1 <= LONGEST_SILENCE))) return true;
  return isNarrated && next === at + 1;
}

/** A face keeps the look of its last line. */
export function moodAt(actor: Speaker, lines: readonly Line[], at: number): Mood {
  const line = lines.findLast(([speaker], index) => speaker === actor && index <= at);
  return line && line[0] !== 'narrator' ? line[1] : 'calm';
}
