import { CAFE_KEYS } from '../cafe/keys';
import { KITCHEN_KEYS } from '../kitchen/keys';
import { TOWN_KEYS } from '../town/keys';
import { showDialog } from '../ui/dialog';
import { create } from '../ui/dom';
import './keys.css';

const KEY_TABLE: Record<string, [keys: string[], does: string][]> = {
  Everywhere: [
    [['1', '2', '3'], 'Kitchen, Café, Town'],
    [['Tab'], 'Move to the next control'],
    [['Enter', 'Space'], 'Press it'],
    [['Esc'], 'Close or cancel'],
    [['Ctrl', '+', '−'], 'Zoom (Cmd on a Mac)'],
    [['?'], 'This list'],
  ],
  Town: TOWN_KEYS,
  Kitchen: KITCHEN_KEYS,
  Café: CAFE_KEYS,
};

export function openKeys(): void {
  const root = create('div', 'keys');
  for (const [heading, rows] of Object.entries(KEY_TABLE)) {
    const list = create('dl', 'keys__list');
    for (const [keys, does] of rows) {
      const term = create('dt', 'keys__keys');
      term.append(...keys.map((key) => create('kbd', '', key)));
      list.append(term, create('dd', '', does));
    }
    const group = create('section', 'card card--inset');
    group.append(create('h3', 'card__title', heading), list);
    root.append(group);
  }
  showDialog('Keys', root, 'large');
}
