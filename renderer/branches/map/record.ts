import type { SiteView } from '../../../shared/branches/view';
import { asAmount, asDuration, msg, msgFor, type Phrase } from '../../../shared/text/phrase';
import { asFactor } from '../../kitchen/parts/wording';
import { create, setText } from '../../ui/dom';
import { keyedList } from '../../ui/keyed-list';
import { say } from '../../ui/say';
import { asGoal, nameTwists } from '../parts/words';
import './record.css';

type Entry = [name: Phrase, figure: Phrase];

/** The figures of a shop that has been opened. */
export function mountRecord(list: HTMLElement): (site: SiteView) => void {
  list.classList.add('record');
  const show = keyedList<Entry>(
    list,
    ([name]) => say(name),
    ([name]) => {
      const [element, value] = [create('div', 'record__entry'), create('dd', 'record__figure')];
      element.append(create('dt', '', say(name)), value);
      return { element, update: ([, figure]) => setText(value, say(figure)) };
    },
  );
  return (site) => show(entriesOf(site));
}

function entriesOf({ shop, ribbon }: SiteView): Entry[] {
  if (!shop) return [];
  const { twists } = shop;
  const entries: (Entry | false | null)[] = [
    twists.length > 0 && [
      msg('{count, plural, one {Twist} other {Twists}}', { count: twists.length }),
      nameTwists(twists),
    ],
    [msg('Donuts made'), asAmount(shop.donutsMade)],
    [msg('The ribbon'), asGoal(shop.ribbon)],
    ribbon && [msg('Ribbon won in'), asDuration(ribbon.tookSeconds)],
    ribbon && [msg('Rosettes for going beyond'), asAmount(ribbon.beyond)],
    shop.freight !== 1 && [msg('Freight'), asFactor(shop.freight)],
    [msg('Time in this shop'), asDuration(shop.stayedSeconds)],
    [msgFor('a total in Stats', 'Retirements'), asAmount(shop.retirements)],
    [msgFor('what Fred retires with', 'Sprinkles'), asAmount(shop.sprinkles)],
  ];
  return entries.filter((entry) => Array.isArray(entry));
}
