import { randomSeed } from '../../basics/random';
import { Refusal } from '../../basics/refusal';
import type { Benefit } from '../../game/content/benefit';
import type { Effect } from '../../kitchen/content/effects';
import { describeEffect } from '../../kitchen/words/effects';
import { msg } from '../../text/phrase';
import type { Givens, Twist, TwistContext } from '../twist';
import { marketOf } from './market';
import type { Route, Stops } from './state';
import { FANCIES, LINE, STATION_IDS, STATIONS, WARES } from '../content/stations';
import { boughtBy, callsAhead, callsOf } from './timetable';

export const ROUTE: Twist<Route> = {
  begin: (context) => departure([], context),
  renew: ({ stops }, context) => departure(stops, context),
  benefits: routeBenefits,
  errand(route, context) {
    if (route.stops.length === 0) return msg('The train is waiting for a route.');
    if (!route.isSettled) return msg('The stations have new wares and new favourites.');
    return hasNewFancy(route, context) ? msg('Some stations have one more favourite.') : null;
  },
  feat: (route, { now }) => boughtBy(route, now).length,
};

function departure(stops: Stops, { random, now, leeway }: TwistContext): Route {
  const speed = leeway.trainSpeed;
  return { seed: randomSeed(random), stops, setAt: now, lead: null, speed, bought: [], isSettled: false };
}

/** Those that have come. They wait for the player to confirm a route. */
export function fanciesDue({ kitchenAge }: TwistContext): number {
  return Math.min(STATION_IDS.length, FANCIES.stations * Math.floor(kitchenAge / FANCIES.every));
}

export function hasNewFancy({ fancies = 0 }: Route, context: TwistContext): boolean {
  return fanciesDue(context) > fancies;
}

/** The route as it would be with these stops from now on. */
export function rerouted(route: Route, stops: Stops, context: TwistContext): Route {
  const { now, leeway } = context;
  const fancies = fanciesDue(context);
  if (stops.join() === route.stops.join() && route.speed === leeway.trainSpeed)
    return { ...route, isSettled: true, fancies };
  // Nobody chose the call that a retirement began, so the first route after one need not wait for it.
  const [next] = route.isSettled ? callsAhead(route, now, 1) : [];
  return {
    seed: route.seed,
    stops: [...stops],
    setAt: now,
    lead: next ? { station: next.station, from: next.from } : null,
    speed: leeway.trainSpeed,
    bought: boughtBy(route, now),
    isSettled: true,
    fancies,
  };
}

export function setRoute(route: Route, stops: Stops, context: TwistContext): Route {
  if (stops.length < LINE.fewestStops)
    throw new Refusal(
      'routeTooShort',
      msg('A route needs at least {count, plural, one {# station} other {# stations}}.', {
        count: LINE.fewestStops,
      }),
    );
  context.emit({ type: 'routeSet' });
  return rerouted(route, stops, context);
}

function routeBenefits(route: Route, givens: Givens): Benefit[] {
  const allCalls = callsOf(route);
  return marketOf(route, givens).flatMap(({ station, favours, ware, wareEffect }): Benefit[] => {
    const calls = allCalls.filter((call) => call.station === station);
    const aboardAt = route.bought.includes(station) ? 0 : calls.find(({ buys }) => buys)?.until;
    if (aboardAt === undefined) return [];
    const favour: Effect = { kind: 'family', producers: favours, factor: LINE.favour };
    const { name } = STATIONS[station];
    const bought: Benefit = {
      id: `${ware}-ware`,
      source: msg('{ware}, from {station}', { ware: WARES[ware].name, station: name }),
      kitchen: [{ kind: 'scheduled', from: aboardAt, until: Infinity, effect: wareEffect }],
      does: msg('After the train’s first call there: {effect}', { effect: describeEffect(wareEffect) }),
    };
    const favoured: Benefit = {
      id: `${station}-station`,
      source: name,
      kitchen: calls
        .filter(({ buys }) => !buys)
        .map(({ from, until, every }) => ({ kind: 'scheduled', from, until, every, effect: favour })),
      does: msg('At each call but the first: {effect}', { effect: describeEffect(favour) }),
    };
    return calls.length > 0 ? [bought, favoured] : [bought];
  });
}
