import { asSentences, msg, msgFor } from '../../../shared/text/phrase';
import type { LeaderboardRow } from '../../../shared/town/views/friends';
import { shortTownName, townName } from '../../../shared/town/words/names';
import { mountComplaint } from '../../ui/complaint';
import { onPress, part, setText, stamp } from '../../ui/dom';
import { keyedList } from '../../ui/keyed-list';
import { attemptRequest, request } from '../../ui/request';
import { say, sayValue } from '../../ui/say';
import { showToast } from '../../ui/toast';
import { liveDialog } from '../../ui/live-dialog';
import { setPicture } from '../../ui/pictures';
import type { Controls } from '../controls';
import type { Situation } from '../mode';
import { thumbnailUrl } from '../pictures';
import { askTown } from '../questions';
import './friends.css';
import html from './friends.html?raw';
import { createRival } from './rival';

export function openFriends(controls: Controls) {
  return liveDialog<Situation>({ title: say('Friends'), body: stamp(html), size: 'large' }, (body, close) => {
    const find = (name: string) => part(body, `.friends__${name}`);
    const pasted = part(body, '.friends__text', HTMLTextAreaElement);
    const complain = mountComplaint(body);
    let ownName = '';
    const writePostcard = () => askTown({ type: 'postcard', suggestedName: ownName });

    async function visit(id: string): Promise<void> {
      const town = await askTown({ type: 'visit', id });
      if (!town) return;
      close();
      controls.enter({ doing: 'visiting', visit: town });
    }

    async function copy(): Promise<void> {
      const text = await writePostcard();
      if (text && (await request('copyText', text)) !== null)
        showToast({ text: say('Your postcard is copied. Paste it to a friend.') });
    }

    async function save(): Promise<void> {
      const contents = await writePostcard();
      const name = `${say(msgFor('name of a file', 'Postcard from {town}', { town: shortTownName(ownName) }))}.txt`;
      if (contents && (await request('saveFile', { name, contents })))
        showToast({ text: say('Your postcard is saved.') });
    }

    async function add(text = pasted.value): Promise<void> {
      const outcome = await controls.attempt({ type: 'addPostcard', text });
      complain(outcome.ok ? '' : outcome.reason);
      if (outcome.ok) pasted.value = '';
    }

    async function open(): Promise<void> {
      const picked = await attemptRequest('pickFile', 'postcard');
      if (!picked.ok) complain(picked.reason);
      else if (picked.answer !== null) await add(picked.answer);
    }

    for (const [name, task] of Object.entries({ copy, save, add, open }))
      onPress(find(name), () => void task());
    onPress(find('picture'), controls.savePicture);
    const drawBoard = keyedList<LeaderboardRow>(
      find('board'),
      ({ id }) => id,
      ({ id }) =>
        createRival({
          visit: () => void visit(id),
          remove: () => controls.send({ type: 'removeFriend', id }),
        }),
    );

    return ({ view }) => {
      const { leaderboard, buildings, friendGiftCoins } = view;
      ownName = sayValue(townName(view));
      drawBoard(leaderboard);
      setText(find('greeting'), say('Greetings from {town}!', { town: ownName }));
      const [grandest] = buildings.toSorted((first, second) => second.prestige - first.prestige);
      setPicture(part(body, '.friends__stamp', HTMLImageElement), thumbnailUrl(grandest?.type ?? 'garage'));
      const gift = msg(
        'A new friend’s town brings a gift of {coins, plural, one {# coin} other {# coins}}.',
        { coins: friendGiftCoins },
      );
      setText(
        find('gift'),
        say(asSentences(friendGiftCoins > 0 && gift, msg('A newer postcard replaces the older.'))),
      );
    };
  });
}
