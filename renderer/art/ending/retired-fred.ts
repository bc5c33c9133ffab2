import type { Mood } from '../../../shared/regulars/content/story';
import { mirrored } from '../forms';
import { nightcap } from '../nightcap';
import { drawSitter, head } from '../regulars/portraits';
import type { Sitter } from '../regulars/sitter';
import { fred, retiredFred } from '../regulars/sitters/fred';
import { path } from '../shapes';

const READY_FOR_BED: Sitter = { ...fred, hat: nightcap() };

export function drawFredInNightcap(mood: Mood): string {
  return drawSitter(READY_FOR_BED, mood);
}

export function restedHead(mood: Mood | 'asleep'): string {
  const shut = mirrored(path('M12 -1q11 12 22 0', 'none', 'stroke-width="4"'));
  return mood === 'asleep' ? head(retiredFred, 'calm', shut) : head(retiredFred, mood);
}
