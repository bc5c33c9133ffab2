import type { Keyword } from '../../../shared/town/content/keywords';
import { create, setAttribute, setShown, setText } from '../../ui/dom';
import { keyedList } from '../../ui/keyed-list';
import './facts.css';
import { createKeyword } from './keyword';

export interface Fact {
  label: string;
  value?: string;
  /** What the value is now, when it would change. */
  was?: string;
  tone?: 'good' | 'bad' | undefined;
  /** The keyword that the label starts with. */
  keyword?: Keyword | null;
}

/** A list of labels with their figures, hidden while it is empty. */
export function mountFacts(list: HTMLElement): (facts: Fact[]) => void {
  const draw = keyedList<Fact & { key: string }>(
    list,
    ({ key }) => key,
    ({ keyword }) => {
      const element = create('li', 'facts__row');
      const [label, words] = [create('span', 'facts__label'), create('span', '')];
      const [was, value] = [create('span', 'facts__was'), create('strong', '')];
      const word = keyword ? createKeyword(keyword) : null;
      label.append(word ?? '', words);
      element.append(label, was, value);
      return {
        element,
        update(fact) {
          setText(words, fact.label.slice(word?.textContent.length));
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
