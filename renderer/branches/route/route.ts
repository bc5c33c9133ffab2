import { LINE, type StationId } from '../../../shared/branches/content/stations';
import type { Stops } from '../../../shared/branches/route/state';
import type { RouteView } from '../../../shared/branches/route/view';
import { asDuration, msg } from '../../../shared/text/phrase';
import { playSound } from '../../audio/audio';
import { announce } from '../../ui/announce';
import { create } from '../../ui/dom';
import { say } from '../../ui/say';
import type { SystemScreen } from '../../ui/system-screen';
import { showToast } from '../../ui/toast';
import { act } from '../twists/act';
import { mountBriefing } from '../twists/briefing';
import { PICKED_UP, PUT_DOWN } from '../twists/sounds';
import '../twists/twist-room.css';
import { mountVerdict } from '../twists/verdict';
import { mountDepartures } from './departures';
import { mountItinerary } from './itinerary';
import { mountRailway } from './railway';
import './route.css';
import { describeDraft, isChanged, promptFor } from './words';

export const ROUTE_SCREEN: SystemScreen<'route'> = {
  title: msg('The route'),
  size: 'full',
  mount(body, { request, ask }) {
    body.className = 'twist-room route';
    /** What is being tried out. The view follows it a moment later. */
    let draft = request.draft;
    let latest: RouteView | undefined;
    const stops = () => draft ?? latest?.standing ?? [];

    const brief = mountBriefing(body, 'route', () =>
      msg('What the route that stands multiplies all production by, over a lap with its wares aboard.'),
    );
    const showRailway = mountRailway(body, toggle);
    const side = body.appendChild(create('div', 'twist-room__side'));
    const showItinerary = mountItinerary(side, { remove: toggle, move });
    const showDepartures = mountDepartures(side);
    const showVerdict = mountVerdict(side, {
      confirm: () => act({ type: 'setRoute', stops: stops() }),
      undo: () => tryOut(undefined),
    });

    function tryOut(next: Stops | undefined): void {
      draft = next;
      ask({ screen: 'route', draft });
    }

    function toggle(station: StationId): void {
      const isStop = stops().includes(station);
      if (!isStop && stops().length >= LINE.mostStops) {
        const text = say('A route has at most {count} stops. Take one off first.', { count: LINE.mostStops });
        return showToast({ text, tone: 'refusal' });
      }
      playSound(isStop ? PICKED_UP : PUT_DOWN);
      tryOut(isStop ? stops().filter((stop) => stop !== station) : [...stops(), station]);
    }

    function move(station: StationId, by: number): void {
      const from = stops().indexOf(station);
      if (from < 0 || !stops()[from + by]) return;
      playSound(PUT_DOWN);
      tryOut(
        stops()
          .toSpliced(from, 1)
          .toSpliced(from + by, 0, station),
      );
    }

    function update(view: RouteView): void {
      if (latest && String(latest.stops) !== String(view.stops)) announce(say(describeDraft(view)));
      latest = view;
      const { prospects, standingProspects } = view;
      brief({ ...view, factor: standingProspects?.settled ?? 1, prompt: promptFor(view) });
      showRailway(view);
      showItinerary(view);
      showDepartures(view);
      const labels = [
        ['soon', msg('The next {time}', { time: asDuration(view.soonSeconds) })],
        ['settled', msg('With its wares aboard')],
      ] as const;
      showVerdict({
        lines: labels.map(([span, label]) => ({
          label,
          standing: standingProspects?.[span] ?? null,
          tried: prospects?.[span] ?? null,
        })),
        isChanged: isChanged(view),
        mayConfirm:
          prospects !== null && (isChanged(view) || !view.isSettled || view.hasNewFancy || view.maySpeedUp),
      });
    }

    return {
      update,
      react({ event }) {
        if (event.type === 'routeSet') tryOut(undefined);
      },
    };
  },
};
