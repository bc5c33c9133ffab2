import type { Phrase } from '../../../shared/text/phrase';
import { part, setShown, setText } from '../../ui/dom';
import { say } from '../../ui/say';

/** Returns a function that puts words in a part of `root`, and hides the part when there are none. */
export function writerFor(root: ParentNode): (selector: string, words: Phrase | null | false) => void {
  return (selector, words) => {
    const element = part(root, selector);
    setShown(element, Boolean(words));
    if (words) setText(element, say(words));
  };
}
