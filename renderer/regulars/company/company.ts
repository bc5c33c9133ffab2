import { CHARACTER_IDS, CHARACTERS, type CharacterId } from '../../../shared/cafe/content/characters';
import { CHAPTERS } from '../../../shared/regulars/content/chapters';
import type { RegularView } from '../../../shared/regulars/view';
import { asSentences, msg, type Phrase } from '../../../shared/text/phrase';
import { playSound } from '../../audio/audio';
import { part, setAttribute, setShown, setText, stamp } from '../../ui/dom';
import { createPicture, setPicture } from '../../ui/pictures';
import { say } from '../../ui/say';
import { mountTabs } from '../../ui/tabs';
import { portraitUrl } from '../faces';
import { heartUrl, settingUrl, tokenUrl } from '../pictures';
import { VOICES } from '../sounds';
import './company.css';
import html from './company.html?raw';
import './seat.css';
import seatHtml from './seat.html?raw';

/** The eight, side by side at the counter. Each is a tab. */
export function mountCompany(root: HTMLElement, onChoose: (who: CharacterId) => void) {
  const company = root.appendChild(stamp(html));
  const list = part(company, '.company__seats');
  setPicture(part(company, '.company__room', HTMLImageElement), settingUrl('cafe'));
  const seats = new Map(CHARACTER_IDS.map((who) => [who, mountSeat(list, who)]));
  const showChosen = mountTabs(list, (name) => {
    const who = CHARACTER_IDS.find((id) => id === name);
    if (!who) return;
    playSound(VOICES[who]);
    onChoose(who);
  });
  let shownAsChosen: CharacterId | undefined;

  return {
    update(people: RegularView[], chosen: CharacterId): void {
      if (chosen !== shownAsChosen) showChosen((shownAsChosen = chosen));
      for (const person of people) seats.get(person.who)?.(person, person.who === chosen);
    },
  };
}

function mountSeat(list: HTMLElement, who: CharacterId) {
  const seat = list.appendChild(stamp(seatHtml));
  const portrait = part(seat, '.seat__portrait', HTMLImageElement);
  const bubble = part(seat, '.seat__bubble', HTMLImageElement);
  const news = part(seat, '.seat__news');
  const hearts = CHAPTERS[who].map(() => createPicture('seat__heart'));
  seat.dataset.tab = who;
  part(seat, '.seat__hearts').append(...hearts);
  setText(part(seat, '.seat__name'), say(CHARACTERS[who].name));

  return (person: RegularView, isChosen: boolean) => {
    const sign = signOf(person);
    const count = person.hearts.filter((fill) => fill === 1).length;
    setAttribute(seat, 'autofocus', isChosen ? '' : null);
    setPicture(portrait, portraitUrl(who, isChosen || person.ready ? 'happy' : 'calm'));
    hearts.forEach((heart, index) => setPicture(heart, heartUrl(person.hearts[index] ?? 0)));
    setShown(bubble, sign !== null);
    if (sign) setPicture(bubble, sign.picture);
    const friendship = msg('{count, plural, one {# heart} other {# hearts}} of friendship.', { count });
    setText(news, say(asSentences(friendship, sign?.words)));
  };
}

/** A request that waits for an ingredient gets no bubble, since nothing can be done about it yet. */
function signOf({ ready, request }: RegularView): { picture: string; words: Phrase } | null {
  if (ready) return { picture: tokenUrl('story'), words: msg('Has a story to tell.') };
  if (!request || request.step === 'met' || request.step === 'ingredients') return null;
  return { picture: tokenUrl('request'), words: msg('Has a request.') };
}
