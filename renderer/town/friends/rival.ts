import type { LeaderboardRow } from '../../../shared/town/views/friends';
import { confirm } from '../../ui/confirm';
import { onPress, part, setAttribute, setShown, setText, stamp } from '../../ui/dom';
import type { Row } from '../../ui/keyed-list';
import { showAmount } from '../../ui/numbers';
import './rival.css';
import html from './rival.html?raw';

/** One town on the leaderboard. */
export function createRival({ visit, remove }: Record<'visit' | 'remove', () => void>): Row<LeaderboardRow> {
  const element = stamp(html);
  const find = (name: string) => part(element, `.rival__${name}`);

  async function askToRemove(): Promise<void> {
    const question = `You will need a postcard from ${find('name').textContent} to visit it again.`;
    if (await confirm('Remove this town?', question, 'Yes, remove')) remove();
  }

  onPress(find('visit'), visit);
  onPress(find('remove'), () => void askToRemove());
  return {
    element,
    update({ rank, name, level, prestige, yours }) {
      setText(find('rank'), `${rank}`);
      find('rank').classList.toggle('rival__rank--first', rank === 1);
      setText(find('name'), name);
      setText(find('standing'), `Level ${level} · ${showAmount(prestige)} prestige`);
      setShown(find('you'), yours);
      for (const button of [find('visit'), find('remove')]) {
        setShown(button, !yours);
        setAttribute(button, 'aria-label', `${button.textContent} ${name}`);
      }
    },
  };
}
