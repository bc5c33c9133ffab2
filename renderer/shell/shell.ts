import type { Update } from '../../shared/bridge';
import type { GameView } from '../../shared/game/view';
import { isLong } from '../../shared/game/words/absence';
import { playMusicOf, playSound, setVolumes, startMusic } from '../audio/audio';
import { receiveSync } from '../sync/sync';
import { part } from '../ui/dom';
import { keepFocusInView } from '../ui/focus';
import { followFred } from '../ui/fred';
import { hangIcons } from '../ui/pictures';
import { guardPresses } from '../ui/presses';
import { request } from '../ui/request';
import { followSettings, receiveSettings } from '../ui/settings';
import { refreshTip } from '../ui/tip';
import { mountAlerts } from './alerts';
import { mountGuide } from './guide';
import { mountLookUp } from './look-up';
import { mountMasthead } from './masthead';
import { showNote } from './notes';
import { lettered } from './opening';
import { mountReady } from './ready';
import './shell.css';
import { BUTTON } from './sounds';
import { mountStage } from './stage';
import { loadSurprises } from './surprises';
import { tellOfSystems } from './system-notes';
import { mountTotals } from './totals';
import { mountWelcome } from './welcome';

// An `await` here would have the bundler split the launch into chunks, which load one after another.
void lettered.then(mountShell);

function mountShell(): void {
  hangIcons(document);
  guardPresses();
  keepFocusInView();

  const surprises = loadSurprises();
  const stage = mountStage(part(document, '.shell__main'), part(document, '.awning__signs'), surprises.beat);
  const updateMasthead = mountMasthead(part(document, '.masthead'));
  const updateTotals = mountTotals(part(document, '.totals'));
  const updateAlerts = mountAlerts(part(document, '.alerts'));
  const updateGuide = mountGuide(part(document, '.guide'), stage.leadTo);
  const updateReady = mountReady(part(document, '.totals'), stage.leadTo);
  const welcome = mountWelcome(part(document, '.shell__header'), stage.leadTo);
  mountLookUp(part(document, '.guide'), stage.arriveAt);

  window.bridge.onUpdate(draw);

  function draw({ view: json, events, settings, alerts, sync }: Update): void {
    const view: GameView = JSON.parse(json);
    receiveSettings(settings);
    followFred(view.scenery);
    updateAlerts(alerts);
    receiveSync(sync);
    updateMasthead(view);
    updateTotals(view);
    updateGuide(view);
    updateReady(view.ready);
    welcome.update(view);
    stage.update(view);
    void playMusicOf(view.scenery.branches?.site ?? 'home');
    surprises.update(view);
    refreshTip();
    for (const event of events) {
      if (event.place !== 'game') stage.react(event);
      else if (event.event.type === 'led') stage.arriveAt(event.event.to);
      else if (event.event.type === 'returned' && view.totals.career && isLong(event.event.absence))
        welcome.show(event.event.absence, view);
      else showNote(event.event);
      surprises.react(event);
    }
    void tellOfSystems(events);
  }
}

followSettings(({ theme, musicVolume, effectsVolume, muted }) => {
  document.documentElement.dataset.theme = theme;
  setVolumes({ music: musicVolume, effects: effectsVolume, muted });
});

for (const gesture of ['pointerdown', 'keydown'])
  document.addEventListener(gesture, startMusic, { once: true });

document.addEventListener('click', (event) => {
  if (!(event.target instanceof Element)) return;
  const control = event.target.closest('.button, .masthead__entry, .ready__item, [role="tab"]');
  if (control && control.ariaDisabled !== 'true') playSound(BUTTON);

  const link = event.target.closest('a');
  if (!link?.href.startsWith('https:')) return;
  event.preventDefault();
  void request('openLink', link.getAttribute('href') ?? '');
});
