import { imageUrl } from '../art/drawing';
import type { Vignette } from '../art/surprises/vignette';
import { create, motionAllowed, onPress, part, setAttribute, setShown, setText, stamp } from '../ui/dom';
import { keyedList } from '../ui/keyed-list';
import { createPicture } from '../ui/pictures';
import { say } from '../ui/say';
import './nook.css';
import html from './nook.html?raw';
import { NOOKS, SPOTS, VOICES, type NookId, type SpotId, type Voice } from './nooks';
import type { Moment, Sight, Skit } from './surprise';
import type { WithId } from './table';

const SPOT_IDS = Object.keys(SPOTS) as SpotId[];
/** How far a traveller goes to either side of the window's middle, in the Kitchen's units. */
const STROLL = 175;
const BOB = 3;

export type Nook = ReturnType<typeof mountNook>;

/** Lays things to poke over a scene, and shows what comes of them. */
export function mountNook(root: HTMLElement, id: NookId, onPoke: (spot: SpotId) => void) {
  const nook = root.appendChild(stamp(html));
  const find = (name: string) => part(nook, `.nook__${name}`);
  const bubble = find('bubble');
  const spots = find('spots');
  const size = NOOKS[id];
  const across = (units: number) => `${(units / size.width) * 100}%`;
  const down = (units: number) => `${(units / size.height) * 100}%`;
  /** Each moves its picture to where it should be at a step of idle motion. */
  const movers = new Set<(step: number) => void>();
  let playing: HTMLElement | undefined;
  let latest: Moment;

  function place(element: HTMLElement, [left = 0, top = 0, width = 0, height = 0]: number[]): void {
    Object.assign(element.style, {
      left: across(left),
      top: down(top),
      width: across(width),
      height: down(height),
    });
  }

  function hang({ left, top, width, height, svg }: Vignette, ...looks: (string | undefined)[]): HTMLElement {
    const picture = createPicture('nook__picture', imageUrl(svg));
    for (const look of looks) if (look) picture.classList.add(`nook__picture--${look}`);
    place(picture, [left, top, width, height]);
    return picture;
  }

  function sightRow({ picture, outside }: Sight) {
    const vignette = picture(latest);
    const element = hang(vignette, outside === 'crossing' ? outside : undefined);
    const move = (step: number) => {
      const strolled = outside === 'crossing' && motionAllowed() ? (latest.along * 2 - 1) * STROLL : 0;
      element.style.translate = `${(strolled / vignette.width) * 100}% ${(((step % 2) * BOB) / vignette.height) * 100}%`;
    };
    if (outside === 'crossing' || outside === 'bobbing') {
      movers.add(move);
      move(0);
    }
    return { element, update() {}, remove: () => void movers.delete(move) };
  }

  const keyOf = (sight: WithId<Sight>) =>
    `${sight.id} ${sight.outside === 'crossing' ? latest.traveller : ''}`;
  const showOutside = keyedList<WithId<Sight>>(find('outside'), keyOf, sightRow);
  const showInside = keyedList<WithId<Sight>>(find('inside'), keyOf, sightRow);

  for (const spot of SPOT_IDS) {
    const [home, area, name] = SPOTS[spot];
    if (home !== id) continue;
    const button = spots.appendChild(create('button', 'nook__spot'));
    Object.assign(button, { type: 'button', tabIndex: -1, ariaLabel: say(name) });
    button.toggleAttribute('data-rapid', true);
    place(button, area);
    onPress(button, () => onPoke(spot));
    // Or the Town's map would take the pointer for a drag.
    button.addEventListener('pointerdown', (event) => event.stopPropagation());
  }

  /** Until it is called, a screen reader meets a new game's few buttons, and no more. */
  const nameSpots = () => setAttribute(spots, 'aria-hidden', null);
  spots.addEventListener('focusin', nameSpots);

  function clear(): void {
    playing?.remove();
    setShown(bubble, false);
  }

  return {
    clear,
    nameSpots,
    setOpen: (isOpen: boolean) => setShown(nook, isOpen),
    showSights(sights: WithId<Sight>[], moment: Moment): void {
      latest = moment;
      showOutside(sights.filter(({ outside }) => outside));
      showInside(sights.filter(({ outside }) => !outside));
    },
    showPicture(vignette: Vignette, { entrance, isOutside }: Skit): void {
      playing = hang(vignette, 'skit', entrance);
      if (isOutside) find('glass').append(playing);
      else spots.before(playing);
    },
    showWords(words: string, voice: Voice): void {
      const [x, y] = VOICES[voice];
      bubble.style.setProperty('--x', across(x));
      bubble.style.setProperty('--y', down(y));
      bubble.classList.toggle('nook__bubble--cat', voice === 'cat');
      bubble.classList.toggle('nook__bubble--under', voice === 'cafeFred');
      setText(bubble, words);
      setShown(bubble, true);
    },
    step(step: number): void {
      for (const move of movers) move(step);
    },
  };
}
