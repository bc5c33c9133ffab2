import type { Update } from '../../shared/bridge';
import type { CounterTopView } from '../../shared/game/counter-top';
import { asAmount } from '../../shared/text/phrase';
import { drawStrip, drawStripLife, STRIP } from '../art/counter-top';
import { mountFlipbook } from '../kitchen/painting/flipbook';
import { mountPainting } from '../kitchen/painting/painting';
import { batchingClicks } from '../kitchen/send';
import { motionAllowed, onPress, part, setText } from '../ui/dom';
import { setFigure } from '../ui/figure';
import { showAmount } from '../ui/numbers';
import { currentLanguage, say, useNotation } from '../ui/say';
import { translateMarkup } from '../ui/translate-markup';
import './counter-top.css';
import { mountWindfall } from './windfall';
import { mountPlacard } from './placard';
import { mountLittleDonut } from './little-donut';

const CHEERED_FOR_MS = 2500;

translateMarkup(document.documentElement);
document.documentElement.lang = currentLanguage().tag;

// There is no room for a toast, and all that can be refused here is a golden donut that has just gone.
const { request } = window.bridge;
const attempt: Parameters<typeof batchingClicks>[0]['attempt'] = (action) =>
  request('command', { place: 'kitchen', action });
const send = batchingClicks({ send: (action) => void attempt(action), attempt });
const openGame = (item: string | null) => void request('openGame', item);

const night = matchMedia('(prefers-color-scheme: dark)');
const count = part(document, '.counter-top__count');
const rate = part(document, '.counter-top__rate');
const things = part(document, '.counter-top__things');
const showStrip = mountPainting(part(document, '.counter-top__scene'), STRIP, drawStrip);
const life = mountFlipbook(part(document, '.counter-top__life'), STRIP, drawStripLife);
const updateDonut = mountLittleDonut(things, send);
const updateWindfall = mountWindfall(things, send);
const placard = mountPlacard(things, openGame);
let cheeredAt = -Infinity;

function draw({ view: json, events, settings }: Update): void {
  const view: CounterTopView = JSON.parse(json);
  const { donuts, donutsPerSecond, career } = view.totals;
  const goldenDonuts = career?.goldenDonuts ?? 0;
  useNotation(settings.notation);

  const figure = showAmount(donuts);
  setFigure(count, figure);
  count.style.setProperty('--letters', String(figure.length));
  const perSecond = asAmount(donutsPerSecond, { decimals: 1, round: 'nearest', brief: true });
  setText(rate, say('{donuts} a second', { donuts: perSecond }));
  updateDonut(view);
  updateWindfall(goldenDonuts);
  placard.update(view.waiting);

  const now = performance.now();
  if (events.some(({ event }) => event.type === 'goldenCaught')) cheeredAt = now;
  showStrip(night.matches ? 'night' : 'day');
  if (now - cheeredAt < CHEERED_FOR_MS) life.show('happy');
  else life.show(goldenDonuts > 0 ? 'surprised' : 'tired');
  // Fred moves in the frame that the count needs anyway, so he costs no frame of his own.
  if (motionAllowed() && events.length === 0) life.beat(++beats);
}

let beats = 0;
const watch = () => void request('watch', document.hidden ? null : 'counterTop');

for (const control of document.querySelectorAll('button[aria-label].counter-top__control'))
  control.setAttribute('title', control.ariaLabel ?? '');
onPress(part(document, '.counter-top__control--open'), () => openGame(null));
onPress(part(document, '.counter-top__control--close'), () => void request('showCounterTop', false));
document.addEventListener('visibilitychange', watch);
window.bridge.onUpdate(draw);
watch();
