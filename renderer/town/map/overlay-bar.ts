import { BUILDINGS } from '../../../shared/town/content/catalogue';
import { findAt, type Lot } from '../../../shared/town/lots';
import { lotName } from '../../../shared/town/words/lots';
import { create, onPress, part, setAttribute, setShown, setText, stamp } from '../../ui/dom';
import { createPicture } from '../../ui/pictures';
import { say } from '../../ui/say';
import { onShortcut } from '../../ui/shortcuts';
import { attachTip } from '../../ui/tip';
import { ratingsQuery, type Situation } from '../mode';
import { signUrl } from '../pictures';
import { repeatedQuestion } from '../questions';
import './overlay-bar.css';
import html from './overlay-bar.html?raw';
import { OVERLAYS, type Interest, type OverlayId, type Reading } from './overlays';
import type { Setting } from './scene';
import { watchForChange } from './watch';

const IDS = Object.keys(OVERLAYS) as OverlayId[];
/** A smaller town is taken in at a glance, and a new player has enough to look at. */
const BUILDINGS_BEFORE_OVERLAYS = 6;

/** A button for each overlay, of which at most one is on. O goes through them in turn. */
export function mountOverlayBar(parent: HTMLElement, onChange: () => void) {
  const root = parent.appendChild(stamp(html));
  let chosen: OverlayId | undefined;
  let offered: OverlayId[] = [];
  let reading: Reading | null = null;
  const [isOtherHand, isOutOfDate] = [watchForChange(), watchForChange()];
  const askRatings = repeatedQuestion<NonNullable<ReturnType<typeof ratingsQuery>>>(onChange);

  function choose(id: OverlayId | undefined): void {
    chosen = id;
    onChange();
  }

  const buttons = IDS.map((id) => {
    const { name, sign } = OVERLAYS[id];
    const button = part(root, '.overlay-bar__buttons').appendChild(
      create('button', 'button overlay-bar__button'),
    );
    button.type = 'button';
    button.ariaLabel = say(name);
    button.append(createPicture('', signUrl(sign)));
    attachTip(button, () => ({ lines: [say(name)] }));
    onPress(button, () => choose(id === chosen ? undefined : id));
    return { id, button };
  });
  onShortcut('o', root, () => choose(offered[chosen ? offered.indexOf(chosen) + 1 : 0]));

  function drawBar(): void {
    setShown(root, offered.length > 0);
    for (const { id, button } of buttons) {
      setShown(button, offered.includes(id));
      setAttribute(button, 'aria-pressed', id === chosen);
    }
    setText(part(root, '.overlay-bar__caption'), reading ? say(reading.caption) : '');
  }

  /** It takes a search, so it is asked only for the overlay that shows it. */
  function rateEveryLot({ mode, view }: Situation, isWanted: boolean): Interest['ratings'] {
    const query = isWanted ? ratingsQuery(mode) : null;
    if (isOtherHand(JSON.stringify(query))) askRatings(null, view.revision);
    return query ? askRatings({ ...query, takenToo: true }, view.revision) : undefined;
  }

  /** Answers with what the chosen overlay makes of the town: the very same, for as long as that holds. */
  return (setting: Setting, situation: Situation, pointed: Lot | null): Reading | null => {
    offered = IDS.filter(
      (id) =>
        setting.built.length >= BUILDINGS_BEFORE_OVERLAYS &&
        !(situation.mode.doing === 'visiting' && OVERLAYS[id].ownTownOnly) &&
        (id !== 'districts' || setting.districts !== undefined),
    );
    if (chosen && !offered.includes(chosen)) chosen = undefined;
    const overlay = chosen && OVERLAYS[chosen];
    const focus = overlay?.heeds === 'focus' ? pointed : null;
    const ratings = rateEveryLot(situation, overlay?.heeds === 'ratings');
    if (isOutOfDate(setting, chosen, focus?.x, focus?.y, ratings)) {
      reading = overlay?.read(setting, { focus, ratings }) ?? null;
      drawBar();
    }
    // Figures leave no room for a label on the map. A preview's title names what it is aimed at.
    const building =
      reading?.marks?.length && pointed && !situation.preview && findAt(setting.built, pointed);
    setText(
      part(root, '.overlay-bar__pointed'),
      building
        ? say('{building}, {lot}', { building: BUILDINGS[building.type].name, lot: lotName(building) })
        : '',
    );
    return reading;
  };
}
