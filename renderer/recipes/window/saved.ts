import { RECIPES } from '../../../shared/recipes/content/recipes';
import type { Arrangement } from '../../../shared/recipes/window/state';
import type { ShopWindowView } from '../../../shared/recipes/window/view';
import { asList, msgFor } from '../../../shared/text/phrase';
import { playSound } from '../../audio/audio';
import { announce } from '../../ui/announce';
import { onPress, part, setEnabled, setText, stamp } from '../../ui/dom';
import { keyedList, type Row } from '../../ui/keyed-list';
import { createPicture } from '../../ui/pictures';
import { say } from '../../ui/say';
import { sendCommand } from '../../ui/send-command';
import { whenChanged } from '../../ui/when-changed';
import { recipeUrl } from './pictures';
import './saved.css';
import html from './saved.html?raw';
import slotHtml from './slot.html?raw';
import { SAVED } from './sounds';

interface Slot {
  slot: number;
  saved: Arrangement | null;
  draft: Arrangement;
}

/** The saved arrangements. Each can be tried out, or replaced by the one in the window. */
export function mountSaved(root: HTMLElement, tryOut: (arrangement: Arrangement) => void) {
  const list = part(root.appendChild(stamp(html)), '.saved__slots');
  const show = keyedList<Slot>(
    list,
    ({ slot }) => slot,
    (first) => slotRow(first, tryOut),
  );
  return (view: ShopWindowView): void =>
    show(view.saved.map((saved, slot) => ({ slot, saved, draft: view.draft.stands })));
}

function slotRow(first: Slot, tryOut: (arrangement: Arrangement) => void): Row<Slot> {
  const element = stamp(slotHtml);
  const trial = part(element, '.saved__try');
  const keep = part(element, '.saved__keep');
  const { slot } = first;
  const number = slot + 1;
  let latest = first;

  onPress(trial, () => latest.saved && tryOut(latest.saved));
  onPress(keep, () => {
    sendCommand({ place: 'recipes', action: { type: 'saveArrangement', slot, arrangement: latest.draft } });
    playSound(SAVED);
    announce(say('Saved as arrangement {number}.', { number }));
  });

  const update = whenChanged((shown: Slot) => {
    latest = shown;
    const { saved, draft } = shown;
    const recipes = saved?.filter((id) => id !== null) ?? [];
    const names = asList(
      recipes.map((id) => RECIPES[id].name),
      'and',
    );
    setEnabled(trial, saved !== null);
    setEnabled(keep, draft.some(Boolean) && String(draft) !== String(saved));
    if (saved) {
      trial.replaceChildren(...recipes.map((id) => createPicture('saved__donut', recipeUrl(id, 'small'))));
      trial.ariaLabel = say('Try arrangement {number}: {names}', { number, names });
      setText(keep, say(msgFor('a saved arrangement', 'Replace')));
      keep.ariaLabel = say('Replace arrangement {number}', { number });
    } else {
      setText(trial, say(msgFor('a saved arrangement', 'None')));
      trial.ariaLabel = say('Arrangement {number}: none', { number });
      setText(keep, say(msgFor('an arrangement', 'Save')));
      keep.ariaLabel = say('Save as arrangement {number}', { number });
    }
  });
  return { element, update };
}
