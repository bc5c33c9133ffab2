import { pairId, PAIRS, TWIST_WORDS, type TwistId } from '../../../shared/branches/content/twists';
import { asSentences } from '../../../shared/text/phrase';
import { part, setShown, setText, stamp } from '../../ui/dom';
import { createPicture } from '../../ui/pictures';
import { say } from '../../ui/say';
import { createOption } from '../parts/option';
import { tokenUrl, twistUrl } from '../parts/pictures';
import { nameTwists } from '../parts/words';
import './pairs.css';
import html from './pairs.html?raw';

/** The six pairs of twists, to pick one. Each that has been won wears a ribbon. */
export function mountPairs(root: HTMLElement, pick: (pair: TwistId[]) => void): (pairsWon: string[]) => void {
  const page = root.appendChild(stamp(html));
  const rules = part(page, '.pairs__rules');
  setText(
    rules,
    say('Both are in play for the whole stay. A pair that you have won a ribbon with is marked.'),
  );

  const ribbons = PAIRS.map((pair) => {
    const words = pair.map((twist) => TWIST_WORDS[twist]);
    const name = nameTwists(pair);
    const { element } = createOption(
      { group: 'pair', name, pictures: pair.map((twist) => twistUrl(twist)) },
      () => {
        setText(rules, say(asSentences(...words.map(({ rule }) => rule))));
        pick(pair);
      },
    );
    const ribbon = createPicture('option__picture', tokenUrl('ribbon'), say('Ribbon won'));
    part(page, '.pairs__choices').appendChild(element).append(ribbon);
    return { id: pairId(pair), ribbon };
  });

  return (pairsWon) => {
    for (const { id, ribbon } of ribbons) setShown(ribbon, pairsWon.includes(id));
  };
}
