import { addCapped } from '../basics/counting';
import { Refusal } from '../basics/refusal';
import type { CharacterId } from '../cafe/content/characters';
import { msg } from '../text/phrase';
import type { RegularsContext } from './context';
import { chaptersReadOf, nextChapter } from './progress';
import { isChapterReady } from './requests';
import type { Regulars } from './state';

/** Chapters count from 1. One that has been read before gives nothing more. */
export function readChapter(
  regulars: Regulars,
  who: CharacterId,
  chapter: number,
  context: RegularsContext,
): void {
  const read = chaptersReadOf(regulars, who);
  if (chapter <= read) {
    regulars.records.chaptersReread = addCapped(regulars.records.chaptersReread, 1);
    return;
  }
  if (chapter > read + 1 || !isChapterReady(regulars, who, context))
    throw new Refusal('chapterNotReady', msg('That chapter is not ready yet.'));

  const gives = nextChapter(regulars, who)?.gives;
  regulars.chaptersRead[who] = chapter;
  regulars.requestsMet = regulars.requestsMet.filter((other) => other !== who);
  context.emit({ type: 'chapterRead', who, chapter, gives });
}
