import { PLACE_TITLES } from '../../shared/game/content/places';
import { asList, msg, msgFor, type Phrase, type Value } from '../../shared/text/phrase';
import { CAFE_KEYS } from '../cafe/keys';
import { KITCHEN_KEYS } from '../kitchen/keys';
import { TOWN_KEYS } from '../town/keys';
import { showDialog } from '../ui/dialog';
import { create } from '../ui/dom';
import { say, sayValue } from '../ui/say';
import './keys.css';

type KeyRow = [keys: Value[], does: Value];

const COMMON_KEYS: KeyRow[] = [
  [['1', '2', '3'], asList(Object.values(PLACE_TITLES), 'commas')],
  [['4'], msg('Ready for you')],
  [[msgFor('key', 'Tab')], msg('Move to the next control')],
  [[msgFor('key', 'Enter'), msgFor('key', 'Space')], msgFor('the control that has the focus', 'Press it')],
  [[msgFor('key', 'Esc')], msg('Close or cancel')],
  [[msgFor('key', 'Ctrl'), '+', '−'], msg('Zoom (Cmd on a Mac)')],
  [['L'], msg('Look something up, even over another screen')],
  [['P'], msg('Poke about: the arrows go from thing to thing')],
  [['?'], msgFor('the list of keys', 'This list')],
];

const GROUPS: [heading: Phrase, rows: KeyRow[]][] = [
  [msgFor('where a key works', 'Everywhere'), COMMON_KEYS],
  [PLACE_TITLES.town, TOWN_KEYS],
  [PLACE_TITLES.kitchen, KITCHEN_KEYS],
  [PLACE_TITLES.cafe, CAFE_KEYS],
];

export function openKeys(): void {
  const root = create('div', 'keys');
  for (const [heading, rows] of GROUPS) {
    const list = create('dl', 'keys__list');
    for (const [keys, does] of rows) {
      const term = create('dt', 'keys__keys');
      term.append(...keys.map((key) => create('kbd', '', sayValue(key))));
      list.append(term, create('dd', '', sayValue(does)));
    }
    const group = create('section', 'card card--inset');
    group.append(create('h3', 'card__title', say(heading)), list);
    root.append(group);
  }
  showDialog(say(msgFor('keyboard', 'Keys')), root, 'large');
}
