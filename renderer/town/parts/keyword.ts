import { KEYWORDS, type Keyword } from '../../../shared/town/content/keywords';
import { create } from '../../ui/dom';
import { say } from '../../ui/say';
import { attachTip, type Tip } from '../../ui/tip';
import './keyword.css';

export function createKeyword(keyword: Keyword): HTMLElement {
  const { name, explanation } = KEYWORDS[keyword];
  return explain(create('span', 'keyword', say(name)), () => ({
    title: say(name),
    lines: [say(explanation)],
  }));
}

/** Makes a word explain itself on hover, and gives it a tab stop so that it does on focus. */
export function explain(word: HTMLElement, describe: () => Tip): HTMLElement {
  word.tabIndex = 0;
  attachTip(word, describe);
  return word;
}
