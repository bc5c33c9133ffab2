import { msgFor } from '../../../shared/text/phrase';
import type { Keyword } from '../../../shared/town/content/keywords';
import { create, setAttribute, setShown, setText } from '../../ui/dom';
import { keyedList } from '../../ui/keyed-list';
import { say } from '../../ui/say';
import './facts.css';
import { createKeyword } from './keyword';

export interface Fact {
  label: string;
  value?: string;
  /** What the value is now, when it would change. */
  was?: string;
  tone?: 'good' | 'bad' | undefined;
  /** The keyword that the label names. */
  keyword?: Keyword | null;
}

/** A list of labels with their figures, hidden while it is empty. */
export function mountFacts(list: HTMLElement): (facts: Fact[]) => void {
  const draw = keyedList<Fact & { key: string }>(
    list,
    ({ key }) => key,
    ({ keyword }) => {
      const element = create('li', 'facts__row');
      const label = create('span', 'facts__label');
      const [before, after] = [create('span', ''), create('span', '')];
      const [was, value] = [create('span', 'facts__was'), create('strong', '')];
      const word = keyword ? createKeyword(keyword) : null;
      label.append(before, word ?? '', after);
      was.dataset.becomes = say(msgFor('read out between two figures', 'becomes'));
      const figures = create('span', 'facts__figures');
      figures.append(was, value);
      element.append(label, figures);
      return {
        element,
        update(fact) {
          // The keyword explains itself, wherever in the sentence a language puts it.
          const name = word?.textContent ?? '';
          const at = fact.label.indexOf(name);
          if (word) setShown(word, at >= 0);
          setText(before, at >= 0 ? fact.label.slice(0, at) : fact.label);
          setText(after, at >= 0 ? fact.label.slice(at + name.length) : '');
          setText(was, fact.was ?? '');
          setText(value, fact.value ?? '');
          setAttribute(value, 'class', `facts__value facts__value--${fact.tone ?? 'plain'}`);
        },
      };
    },
  );
  return (facts) => {
    setShown(list, facts.length > 0);
    draw(facts.map((fact, index) => ({ ...fact, key: `${index} ${fact.keyword}` })));
  };
}
