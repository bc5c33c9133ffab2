import type { Update } from '../../shared/bridge';
import type { CounterTopView } from '../../shared/game/counter-top';
import type { KitchenAction } from '../../shared/kitchen/actions';
import { batchingClicks } from '../kitchen/send';
import { onPress, part } from '../ui/dom';
import { takeUpLanguage } from '../ui/lettering';
import { useNotation } from '../ui/say';
import './counter-top.css';
import { mountLittleDonut } from './little-donut';
import { mountPlacard } from './placard';
import { mountScene } from './scene';
import { mountTill } from './till';
import { mountWindfall } from './windfall';

await takeUpLanguage();

// There is no room for a toast, and all that can be refused here is a golden donut that has just gone.
const { request } = window.bridge;
const attempt = (action: KitchenAction) => request('command', { place: 'kitchen', action });
const send = batchingClicks({ send: (action) => void attempt(action), attempt });
const openGame = (item: string | null) => void request('openGame', item);
const watch = () => void request('watch', document.hidden ? null : 'counterTop');

const things = part(document, '.counter-top__things');
const scene = mountScene(part(document, '.counter-top__scene'));
const updateTill = mountTill(things);
const updateDonut = mountLittleDonut(things, send);
const windfall = mountWindfall(things, send);
const updatePlacard = mountPlacard(things, openGame);

function draw({ view: json, events, settings }: Update): void {
  const view: CounterTopView = JSON.parse(json);
  useNotation(settings.notation);
  for (const told of events) {
    if (told.place !== 'kitchen') continue;
    scene.react(told.event);
    windfall.react(told.event);
  }
  scene.update(view.isFredRetired);
  updateTill(view.totals);
  updateDonut(view);
  windfall.update(view.totals.career?.goldenDonuts ?? 0);
  updatePlacard(view.waiting);
}

onPress(part(document, '.counter-top__control--open'), () => openGame(null));
onPress(part(document, '.counter-top__control--close'), () => void request('showCounterTop', false));
document.addEventListener('visibilitychange', watch);
window.bridge.onUpdate(draw);
watch();
