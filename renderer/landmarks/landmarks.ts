import type { LandmarksScreenView } from '../../shared/game/landmarks';
import { LANDMARK_IDS, type LandmarkId } from '../../shared/landmarks/content/landmarks';
import { MOST_LIT } from '../../shared/landmarks/content/stages';
import { msg } from '../../shared/text/phrase';
import { imageUrl } from '../art/drawing';
import { drawEvening } from '../art/landmarks/evening';
import { playSound } from '../audio/audio';
import { announce } from '../ui/announce';
import { part, setAttribute, stamp } from '../ui/dom';
import { createPicture } from '../ui/pictures';
import { say } from '../ui/say';
import type { SystemScreen } from '../ui/system-screen';
import { mountTabs } from '../ui/tabs';
import './landmarks.css';
import html from './landmarks.html?raw';
import { createPlot } from './plot';
import { SWITCHED } from './sounds';
import { mountSwitchboard } from './switchboard';
import { mountVista } from './vista';
import { describeDraft } from './words';
import { mountWorks } from './works';

export const LANDMARKS_SCREEN: SystemScreen<'landmarks'> = {
  title: msg('Landmarks'),
  size: 'full',
  mount(body, { request, ask, visit }) {
    body.className = 'landmarks-screen';
    const root = body.appendChild(stamp(html));
    const find = (name: string) => part(root, `.landmarks__${name}`);
    root.prepend(createPicture('landmarks__sky', imageUrl(drawEvening())));
    /** The lights being tried out. The view follows them a moment later. */
    let draft = request.draft;
    let chosen = request.landmark;
    let latest: LandmarksScreenView | undefined;

    const plots = LANDMARK_IDS.map((id) => createPlot(id, flip));
    find('tabs').append(...plots.map(({ tab }) => tab));
    find('switches').append(...plots.map(({ lightSwitch }) => lightSwitch));
    const showTab = mountTabs(find('tabs'), (name) => choose(LANDMARK_IDS.find((id) => id === name)));
    const vista = mountVista(find('chosen'));
    const drawWorks = mountWorks(find('chosen'), () => visit({ screen: 'commissions' }));
    const drawSwitchboard = mountSwitchboard(find('lights'), () => tryOut(undefined));

    function choose(id: LandmarkId | undefined): void {
      chosen = id;
      if (latest) update(latest);
    }

    function tryOut(next: LandmarkId[] | undefined): void {
      draft = next;
      ask({ screen: 'landmarks', draft });
    }

    function flip(id: LandmarkId): void {
      const lit = draft ?? latest?.draft ?? [];
      const next = lit.includes(id) ? lit.filter((other) => other !== id) : [...lit, id];
      if (next.length > MOST_LIT) return;
      playSound(SWITCHED);
      choose(id);
      tryOut(next);
    }

    function update(view: LandmarksScreenView): void {
      if (latest && view.cost !== 'unchanged' && String(latest.draft) !== String(view.draft))
        announce(say(describeDraft(view)));
      latest = view;
      chosen ??= firstToShow(view);
      for (const plot of plots) plot.update(view);
      const landmark = view.landmarks.find(({ id }) => id === chosen);
      if (!landmark) return;
      showTab(landmark.id);
      setAttribute(find('chosen'), 'aria-labelledby', `plot-${landmark.id}`);
      vista.update({ ...landmark, lit: view.draft.includes(landmark.id) });
      drawWorks(landmark, view);
      // Raising cannot be undone, so it has the focus only for a player who asked for this landmark.
      part(root, '.works__raise').autofocus =
        landmark.id === request.landmark && landmark.next?.status === 'ready';
      drawSwitchboard(view);
    }

    return {
      update,
      react({ event }) {
        if (event.type === 'landmarkRaised') vista.celebrate();
        if (event.type === 'landmarkRaised' || event.type === 'landmarksLit') tryOut(undefined);
      },
    };
  },
};

function firstToShow({ landmarks }: LandmarksScreenView): LandmarkId {
  const first = landmarks.find(({ next }) => next?.status === 'ready') ?? landmarks.find(({ lit }) => lit);
  return first?.id ?? LANDMARK_IDS[0];
}
