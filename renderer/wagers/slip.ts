import { msg, msgFor, type Phrase } from '../../shared/text/phrase';
import { WAGERS, type WagerId } from '../../shared/wagers/content/wagers';
import type { SlipView, WagersView } from '../../shared/wagers/view';
import { part, setText, stamp } from '../ui/dom';
import { DAY_IN_SECONDS } from '../ui/durations';
import { say } from '../ui/say';
import { propUrl } from './pictures';
import './slip.css';
import html from './slip.html?raw';

export function createSlip(id: WagerId) {
  const element = stamp(html);
  element.id = `wager-${id}`;
  element.dataset.tab = id;
  part(element, '.slip__picture', HTMLImageElement).src = propUrl(id);
  setText(part(element, '.slip__name'), say(WAGERS[id].name));

  function update({ slips, shed }: WagersView): void {
    const slip = slips.find((other) => other.id === id);
    if (!slip) return;
    setText(part(element, '.slip__state'), say(shed?.wager === id ? msg('Under way') : stateOf(slip)));
    element.classList.toggle('slip--closed', !slip.open);
    element.classList.toggle('slip--won', slip.best !== null);
  }

  return { element, update };
}

function stateOf({ open, opensIn, best, medal }: SlipView): Phrase {
  if (medal) return msg('Won, within par');
  if (best !== null) return msg('Won, over par');
  if (open) return msg('On offer');
  const days = Math.ceil(opensIn / DAY_IN_SECONDS);
  return days > 0
    ? msg('In {days, plural, one {# day} other {# days}}', { days })
    : msgFor('a wager that is still to come', 'Not yet');
}
