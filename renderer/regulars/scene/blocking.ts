import type { CharacterId } from '../../../shared/cafe/content/characters';
import type { Line, Mood } from '../../../shared/regulars/content/story';

type Speaker = CharacterId | 'fred';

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

/** A face keeps the look of its last line, though a start or a scowl soon passes. */
export function moodAt(actor: Speaker, lines: readonly Line[], at: number): Mood {
  const spokenAt = lines.findLastIndex(([speaker], index) => speaker === actor && index <= at);
  const line = lines[spokenAt];
  if (!line || line[0] === 'narrator') return 'calm';
  const isFleeting = line[1] === 'surprised' || line[1] === 'cross';
  return isFleeting && at - spokenAt > 2 ? 'calm' : line[1];
}

/** For a chapter's postcard: the last look of theirs that is not calm. */
export function liveliestMood(actor: Speaker, lines: readonly Line[]): Mood {
  return lines.map((_, at) => moodAt(actor, lines, at)).findLast((mood) => mood !== 'calm') ?? 'calm';
}

/** The owner stands on the left and guests on the right. A guest who is ever on with an earlier one stands further in. */
export function markOf(
  actor: Speaker,
  owner: CharacterId,
  lines: readonly Line[],
): 'left' | 'right' | 'inner' {
  if (actor === owner) return 'left';
  const cast = castOf(owner, lines);
  const meets = (other: Speaker) =>
    lines.some((_, at) => isGuestOn(actor, lines, at) && isGuestOn(other, lines, at));
  return cast.slice(1, cast.indexOf(actor)).some(meets) ? 'inner' : 'right';
}
