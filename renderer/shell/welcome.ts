import type { Absence } from '../../shared/game/absence';
import type { Destination, ReadyItem } from '../../shared/game/ready';
import type { GameView } from '../../shared/game/view';
import { describeAbsence, describeWhereabouts, greetAfter } from '../../shared/game/words/absence';
import { asSentences, msg } from '../../shared/text/phrase';
import { announce } from '../ui/announce';
import { onPress, part, setAttribute, setShown, setText, stamp } from '../ui/dom';
import { fredUrl } from '../ui/fred';
import { say } from '../ui/say';
import './welcome.css';
import html from './welcome.html?raw';

const NOTHING_WAITS = msg('Nothing is waiting for you but the Kitchen’s shop.');

/** After a long absence: what happened, where things stand, and the first thing to do. It stays until it is put away. */
export function mountWelcome(header: HTMLElement, leadTo: (destination: Destination) => void) {
  let note: HTMLElement | undefined;
  let first: ReadyItem | undefined;
  let donutsOnReturn = 0;

  function putAway(): void {
    if (note?.contains(document.activeElement)) part(header, '[role="tab"][aria-selected="true"]').focus();
    note?.remove();
    note = undefined;
  }

  function update({ totals, scenery: { branches }, ready }: GameView): void {
    if (!note) return;
    // Classic, a reset or an older save is not the game that the note tells of.
    if (!totals.career || Number(totals.lifetimeDonuts) < donutsOnReturn) return putAway();
    first = ready?.[0];
    const meter = part(note, '.meter');
    setText(part(note, '.welcome__whereabouts'), say(describeWhereabouts(branches)));
    setShown(meter, branches !== null);
    setAttribute(meter, 'value', (branches?.ribbon.progress ?? 0).toFixed(2));
    setText(part(note, '.welcome__errand'), say(first?.text ?? NOTHING_WAITS));
  }

  function show(absence: Absence, view: GameView): void {
    putAway();
    donutsOnReturn = Number(view.totals.lifetimeDonuts);
    note = header.appendChild(stamp(html));
    const [title, story] = [greetAfter(absence), describeAbsence(absence)];
    note.ariaLabel = say(title);
    part(note, '.welcome__fred', HTMLImageElement).src = fredUrl('happy');
    setText(part(note, '.welcome__title'), say(title));
    setText(part(note, '.welcome__story'), say(story));
    onPress(part(note, '.welcome__close'), putAway);
    onPress(part(note, '.welcome__lead'), () => {
      putAway();
      leadTo(first ?? { place: 'kitchen' });
    });
    update(view);
    announce(say(asSentences(title, story, describeWhereabouts(view.scenery.branches), first?.text ?? null)));
  }

  return { show, update };
}
