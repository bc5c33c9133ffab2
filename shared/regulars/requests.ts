import { CHARACTER_IDS, type CharacterId } from '../cafe/content/characters';
import { BRANCHES_BEFORE_THE_LAST, CHAPTERS_EACH } from './content/chapters';
import type { RegularsContext } from './context';
import { chaptersAwaited, chaptersReadOf, friendshipLacking, nextChapter } from './progress';
import type { Regulars } from './state';

/** True, too, of a chapter that asks for nothing. */
export function isRequestMet(regulars: Regulars, who: CharacterId, context: RegularsContext): boolean {
  const request = nextChapter(regulars, who)?.request;
  if (!request || regulars.requestsMet.includes(who)) return true;
  switch (request.kind) {
    case 'find':
      return context.found.includes(request.recipe);
    case 'special':
      return context.special === request.recipe;
    case 'window':
      return context.onShow.includes(request.recipe);
    case 'home':
      return context.isHappy(who);
  }
}

export function awaitsBranches(regulars: Regulars, who: CharacterId, context: RegularsContext): boolean {
  return (
    chaptersReadOf(regulars, who) === CHAPTERS_EACH - 1 && context.branchesOpened < BRANCHES_BEFORE_THE_LAST
  );
}

export function isChapterReady(regulars: Regulars, who: CharacterId, context: RegularsContext): boolean {
  return (
    nextChapter(regulars, who) !== undefined &&
    friendshipLacking(regulars, who) === 0 &&
    chaptersAwaited(regulars, who).length === 0 &&
    !awaitsBranches(regulars, who, context) &&
    isRequestMet(regulars, who, context)
  );
}

/** Remembers the requests that are met just now, so that nobody has to keep a special or a stand for one. */
export function noteRequestsMet(regulars: Regulars, context: RegularsContext): void {
  for (const who of CHARACTER_IDS) {
    const isOpen = nextChapter(regulars, who)?.request && !regulars.requestsMet.includes(who);
    if (!isOpen || !isRequestMet(regulars, who, context)) continue;
    regulars.requestsMet.push(who);
    context.emit({ type: 'requestMet', who, chapterReady: isChapterReady(regulars, who, context) });
  }
}
