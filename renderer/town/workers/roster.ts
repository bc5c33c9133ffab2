import { WORKERS_A_PAGE as PAGE } from '../../../shared/town/content/numbers';
import { onPress, part, setEnabled, setShown, setText, stamp } from '../../ui/dom';
import { keyedList, type Row } from '../../ui/keyed-list';
import { say } from '../../ui/say';
import html from './roster.html?raw';

/** A list of workers, a page at a time: a town may have hundreds. `onPage` hears of each page before it is drawn. */
export function mountRoster<Entry extends { id: number }>(
  parent: HTMLElement,
  createRow: (entry: Entry) => Row<Entry>,
  onPage: (entries: Entry[]) => void = () => {},
) {
  const root = parent.appendChild(stamp(html));
  const find = (name: string) => part(root, `.roster__${name}`);
  const drawRows = keyedList(find('workers'), ({ id }) => id, createRow);
  let entries: Entry[] = [];
  let page = 0;

  function turnTo(wanted: number): void {
    page = Math.max(0, Math.min(wanted, Math.ceil(entries.length / PAGE) - 1));
    const [start, end] = [page * PAGE, Math.min((page + 1) * PAGE, entries.length)];
    onPage(entries.slice(start, end));
    drawRows(entries.slice(start, end));
    setShown(find('nobody'), entries.length === 0);
    setShown(find('pages'), entries.length > PAGE);
    setEnabled(find('previous'), start > 0);
    setEnabled(find('next'), end < entries.length);
    setText(
      find('place'),
      say('{first} to {last} of {total}', { first: start + 1, last: end, total: entries.length }),
    );
  }

  onPress(find('previous'), () => turnTo(page - 1));
  onPress(find('next'), () => turnTo(page + 1));
  return (latest: Entry[], fromTheTop = false): void => {
    entries = latest;
    turnTo(fromTheTop ? 0 : page);
  };
}
