import { LINE, STATIONS, WARES } from '../../../shared/branches/content/stations';
import type { RouteView } from '../../../shared/branches/route/view';
import { ITEMS } from '../../../shared/kitchen/content/items';
import { asDuration, asList, asSentences, msg, type Phrase } from '../../../shared/text/phrase';
import { asPercent } from '../../kitchen/parts/wording';
import { asTimes } from '../twists/words';

export type StallView = RouteView['stations'][number];

export function isChanged({ stops, standing }: RouteView): boolean {
  return String(stops) !== String(standing);
}

export function promptFor(view: RouteView): Phrase {
  if (!view.prospects)
    return msg(
      'Click any {fewest} to {most} stations, in the order of calling. Nothing changes until you confirm.',
      {
        fewest: LINE.fewestStops,
        most: LINE.mostStops,
      },
    );
  if (!view.isSettled && !isChanged(view))
    return msg('The stations have new wares and favourites. Change the route, or confirm it as it is.');
  if (view.hasNewFancy && !isChanged(view))
    return msg(
      'Some stations favour one more kind. It counts once you confirm a route, this one or another.',
    );
  if (view.maySpeedUp && !isChanged(view))
    return msg('The new engine is waiting. Confirm a route, and it sets off for stop 1.');
  return msg(
    'A call lasts {time}. The first buys the ware, kept until I retire. At each later one, the favoured make {factor}.',
    { time: asDuration(LINE.call / 1000), factor: asTimes(LINE.favour) },
  );
}

export function describeDraft({ stops, prospects }: RouteView): Phrase {
  const stations = asList(
    stops.map((stop) => STATIONS[stop].name),
    'commas',
  );
  return asSentences(
    stops.length > 0 ? msg('Calling at {stations}.', { stations }) : msg('The route has no stops.'),
    prospects && msg('With its wares aboard it comes to {factor}.', { factor: asTimes(prospects.settled) }),
  );
}

export function shareFavoured({ favours }: StallView, { plainShares }: RouteView): number {
  return favours.reduce((sum, id) => sum + plainShares[id], 0);
}

export function describeStall(stall: StallView, view: RouteView): Phrase[] {
  const ware = { ware: WARES[stall.ware].name, does: stall.wareDoes };
  const favour = msg('Favours {machines}, which make {share} of everything with no train.', {
    machines: asList(
      stall.favours.map((id) => ITEMS[id].plural),
      'and',
    ),
    share: asPercent(shareFavoured(stall, view)),
  });
  const isEarly = stall.favours.some((id) => !view.arrived.includes(id));
  return [
    asSentences(favour, isEarly && msg('It favours a kind that has not come to this shop yet.')),
    stall.isBought
      ? msg('{ware}, already aboard: {does}', ware)
      : msg('{ware}, for the first call here: {does}', ware),
  ];
}
