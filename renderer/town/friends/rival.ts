import type { LeaderboardRow } from '../../../shared/town/views/friends';
import { townName } from '../../../shared/town/words/names';
import { confirm } from '../../ui/confirm';
import { onPress, part, setAttribute, setShown, setText, stamp } from '../../ui/dom';
import type { Row } from '../../ui/keyed-list';
import { showAmount } from '../../ui/numbers';
import { say, sayValue } from '../../ui/say';
import { showScore } from '../words';
import './rival.css';
import html from './rival.html?raw';

/** One town on the leaderboard. */
export function createRival({ visit, remove }: Record<'visit' | 'remove', () => void>): Row<LeaderboardRow> {
  const element = stamp(html);
  const find = (name: string) => part(element, `.rival__${name}`);

  async function askToRemove(): Promise<void> {
    const question = say('You will need a postcard from {town} to visit it again.', {
      town: find('name').textContent,
    });
    if (await confirm(say('Remove this town?'), question, say('Yes, remove'))) remove();
  }

  onPress(find('visit'), visit);
  onPress(find('remove'), () => void askToRemove());
  return {
    element,
    update(row) {
      const { rank, yours } = row;
      const town = sayValue(townName(row));
      setText(find('rank'), showAmount(rank));
      find('rank').classList.toggle('rival__rank--first', rank === 1);
      setText(find('name'), town);
      setText(find('score'), showScore(row));
      setShown(find('you'), yours);
      for (const button of ['visit', 'remove']) setShown(find(button), !yours);
      setAttribute(find('visit'), 'aria-label', say('Visit {town}', { town }));
      setAttribute(find('remove'), 'aria-label', say('Remove {town}', { town }));
    },
  };
}
