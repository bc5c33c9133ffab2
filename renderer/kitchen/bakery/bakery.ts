import type { SiteId } from '../../../shared/branches/content/sites';
import type { BranchesScenery } from '../../../shared/branches/scenery';
import type { Scenery } from '../../../shared/game/scenery';
import type { ScreenRequest } from '../../../shared/game/system-screens';
import { ITEMS, type ItemId } from '../../../shared/kitchen/content/items';
import type { KitchenEvent } from '../../../shared/kitchen/events';
import type { KitchenView } from '../../../shared/kitchen/views/types';
import { asList, msg, type Phrase } from '../../../shared/text/phrase';
import { imageUrl } from '../../art/drawing';
import type { FredMood } from '../../art/fred';
import { copiesShown, middleOf, type BakeryContents } from '../../art/kitchen/bakery';
import { daylightAt, type Daylight } from '../../art/kitchen/daylight';
import { drawSparkle } from '../../art/kitchen/icons';
import { OVEN_PLACES } from '../../art/kitchen/oven';
import { motionAllowed, part, setAttribute, setShown, setText, stamp } from '../../ui/dom';
import { firstFrame } from '../../ui/first-frame';
import { say } from '../../ui/say';
import { whenLoaded } from '../parts/when-loaded';
import type { Send } from '../send';
import './bakery.css';
import html from './bakery.html?raw';
import { mountGolden } from './golden';
import { mountLayers } from './layers';

const PLACES: Record<SiteId, Phrase> = {
  home: msg('The bakery'),
  harbour: msg('The Harbour shop, a boathouse on the quay'),
  lodge: msg('The Mountain lodge, a hall of logs in the snow'),
  train: msg('The Night train, a dining car with the dark going by'),
  castle: msg('The Castle, a great hall over the battlements'),
  moon: msg('The Moon, a glass dome with the Earth in its sky'),
};

const CHEERED_FOR_MS = 2500;
const DOZES_AFTER_MS = 90_000;

const night = matchMedia('(prefers-color-scheme: dark)');
/** Classic's window follows the theme, and not the time of day. */
const themeLight = (): Daylight => (night.matches ? 'night' : 'morning');

/** The scene in the middle, with Fred's news under it. */
export function mountBakery(root: HTMLElement, send: Send, openScreen: (request: ScreenRequest) => void) {
  const bakery = root.appendChild(stamp(html));
  const scene = part(bakery, '.bakery__scene');
  const sparkle = part(bakery, '.bakery__sparkle', HTMLImageElement);
  const nook = part(bakery, '[data-nook]');
  const news = part(bakery, '.bakery__news');
  const story = part(bakery, '.bakery__story');
  const layers = mountLayers(bakery);
  const golden = mountGolden(part(bakery, '.bakery__frame'), send, openScreen);
  const front = part(bakery, '.bakery__front');
  const showDoors = whenLoaded<Scenery>(async () => {
    await firstFrame;
    return (await import('./doors')).mountDoors(front, openScreen);
  });
  const drawers = part(bakery, '.bakery__drawers');
  const showDrawers = whenLoaded<BranchesScenery>(async () => {
    await firstFrame;
    return (await import('../../branches/drawers/drawers')).mountDrawers(drawers, openScreen);
  });
  let cheeredAt = -Infinity;
  let stirredAt = performance.now();

  function mood(goldenDonuts = 0): FredMood {
    const now = performance.now();
    if (now - cheeredAt < CHEERED_FOR_MS) return 'happy';
    if (goldenDonuts > 0) return 'surprised';
    return now - stirredAt > DOZES_AFTER_MS ? 'asleep' : 'tired';
  }

  /** The surprises that are laid over him have to know whether he is asleep, and a poke wakes him. */
  function showFred(feeling: FredMood): void {
    layers.showFred(feeling);
    setAttribute(nook, 'data-fred', feeling);
  }

  nook.addEventListener('click', () => {
    stirredAt = performance.now();
    if (nook.dataset.fred === 'asleep') showFred('surprised');
  });

  function sparkleAt(item: ItemId): void {
    if (item === 'autoClicker' || !motionAllowed()) return;
    const { left, top } = middleOf(layers.premises(), item);
    sparkle.src ||= imageUrl(drawSparkle());
    sparkle.style.left = `${left * 100}%`;
    sparkle.style.top = `${top * 100}%`;
    sparkle.animate({ scale: [0.3, 1, 1.15], opacity: [1, 1, 0] }, { duration: 550, easing: 'ease-out' });
  }

  return {
    update(view: KitchenView, scenery: Scenery): void {
      const { career } = view;
      const light = scenery.surprises ? daylightAt(scenery.surprises.now) : themeLight();
      const site = scenery.branches?.site ?? 'home';
      layers.show({
        site,
        light,
        owned: career?.ownedUpgrades ?? [],
        contents: contentsOf(view),
        isRetired: scenery.branches?.hasEnded ?? false,
      });
      showFred(mood(career?.goldenDonuts));
      setAttribute(scene, 'aria-label', say(describe(view, site)));
      setShown(news, career !== null);
      scene.classList.toggle('bakery__scene--alone', career === null);
      setText(story, career ? say(career.news) : '');
      golden.update(career);
      setShown(front, scenery.recipes !== null);
      if (scenery.recipes) showDoors(scenery);
      setShown(drawers, scenery.branches !== null);
      if (scenery.branches) showDrawers(scenery.branches);
    },
    react(event: KitchenEvent): void {
      if (event.type === 'goldenAppeared') return;
      stirredAt = performance.now();
      if (event.type === 'clicked') return;
      cheeredAt = stirredAt;
      showFred('happy');
      if (event.type === 'bought') sparkleAt(event.item);
    },
    beat(count: number): void {
      layers.beat(count);
      golden.beat(count);
    },
  };
}

function contentsOf({ core, career }: KitchenView): BakeryContents {
  const fullness = core.multipliers.count / (career?.oven.room ?? OVEN_PLACES);
  const copies = career?.machines
    .filter(({ count }) => count > 0)
    .map(({ id, count }) => [id, copiesShown(count)] as const);
  return {
    ovenLevel: career?.oven.count ?? 0,
    ovenDonuts: Math.ceil(Math.min(1, fullness) * OVEN_PLACES),
    copies: Object.fromEntries(copies ?? []),
  };
}

function describe({ career }: KitchenView, site: SiteId): Phrase {
  const place = PLACES[site];
  const machines = career?.machines.filter(({ count }) => count > 0).map(({ id }) => ITEMS[id].plural) ?? [];
  return machines.length > 0
    ? msg('{place}: Fred, his oven, his cat, {machines}', { place, machines: asList(machines, 'commas') })
    : msg('{place}: Fred, his oven, his cat', { place });
}
