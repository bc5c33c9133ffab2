import { showDialog } from '../ui/dialog';
import { create } from '../ui/dom';
import { KEY_TABLE } from './key-table';
import './keys.css';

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
