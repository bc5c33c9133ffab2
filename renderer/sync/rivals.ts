import type { Side, SyncQuestion } from '../../shared/sync/question';
import type { Said } from '../../shared/text/phrase';
import { mountComplaint } from '../ui/complaint';
import { onPress, part, setText, stamp } from '../ui/dom';
import { fredUrl } from '../ui/fred';
import { liveDialog, type LiveDialog } from '../ui/live-dialog';
import { attemptRequest } from '../ui/request';
import { say } from '../ui/say';
import { showToast } from '../ui/toast';
import { mountContender } from './contender';
import './rivals.css';
import html from './rivals.html?raw';

/** Shows both games, and asks which goes on. Neither answer has the focus, since it may open in the middle of play. */
export function askAboutRivals(): LiveDialog<Said<SyncQuestion>> {
  const title = say('Which game will you keep?');
  return liveDialog({ title, body: stamp(html), size: 'large' }, (root, close) => {
    const complain = mountComplaint(root);
    let id = '';

    async function choose(keep: Side): Promise<void> {
      const outcome = await attemptRequest('answerSync', { id, keep });
      if (!outcome.ok) return complain(outcome.reason);
      close();
      showToast({ text: say('That game goes on. The other is among the backups.') });
    }

    part(root, '.rivals__face', HTMLImageElement).src = fredUrl('surprised');
    onPress(part(root, '.rivals__later'), close);
    const games = part(root, '.rivals__games');
    const cards = (['ours', 'theirs'] as const).map((side) =>
      mountContender(games, side, () => void choose(side)),
    );

    return (question) => {
      id = question.id;
      setText(
        part(root, '.rivals__story'),
        question.isSameCareer
          ? say('This game was played on two computers before they could compare notes. Only one can go on.')
          : say('The sync folder holds another Career. Only one can go on.'),
      );
      for (const update of cards) update(question);
    };
  });
}
