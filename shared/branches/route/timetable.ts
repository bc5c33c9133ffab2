import { sumOf } from '../../basics/lists';
import { MINUTE } from '../../basics/time';
import type { Route } from './state';
import { LINE, STATIONS, type StationId } from '../content/stations';

/** The train stands at a station, and perhaps does so again `every` so long. */
export interface Call {
  station: StationId;
  from: number;
  until: number;
  every?: number;
  /** It pays for the station's ware, which is aboard when it ends, and so has no favour. */
  buys: boolean;
}

export function travelTime(from: StationId, to: StationId, speed: number): number {
  const distance = Math.hypot(STATIONS[from].x - STATIONS[to].x, STATIONS[from].y - STATIONS[to].y);
  return Math.round((distance * LINE.travel) / speed / MINUTE) * MINUTE;
}

/** Every call that the train will ever make on this route. */
export function callsOf({ stops, setAt, lead, speed, bought }: Route): Call[] {
  const calls: Call[] = [];
  const aboard = new Set(bought);
  const callAt = (station: StationId, from: number) => ({ station, from, until: from + LINE.call });
  if (lead) {
    calls.push({ ...callAt(lead.station, lead.from), buys: !aboard.has(lead.station) });
    aboard.add(lead.station);
  }

  const legs = stops.map((station, index) =>
    travelTime(station, stops[index + 1] ?? stops[0] ?? station, speed),
  );
  const every = sumOf(legs, (leg) => LINE.call + leg);
  // A route that begins where the train stands counts that call as its first, so no station is had twice running.
  const isUnderWay = lead !== null && lead.station === stops[0];
  let from = setAt;
  if (lead && stops[0])
    from = isUnderWay ? lead.from : lead.from + LINE.call + travelTime(lead.station, stops[0], speed);
  for (const [index, station] of stops.entries()) {
    const buys = !aboard.has(station);
    if (buys) calls.push({ ...callAt(station, from), buys });
    const favoursFrom = buys || (isUnderWay && index === 0) ? from + every : from;
    calls.push({ ...callAt(station, favoursFrom), every, buys: false });
    from += LINE.call + (legs[index] ?? 0);
  }
  return calls;
}

/** The next `count` calls, starting with any that is being made `now`. */
export function callsAhead(route: Route, now: number, count: number): Call[] {
  return callsOf(route)
    .flatMap(({ every, ...call }) => {
      if (!every) return call.until > now ? [call] : [];
      const missed = Math.max(0, Math.floor((now - call.until) / every) + 1);
      return Array.from({ length: count }, (_, lap) => {
        const later = (missed + lap) * every;
        return { ...call, from: call.from + later, until: call.until + later };
      });
    })
    .sort((one, other) => one.from - other.from)
    .slice(0, count);
}

/** The stations whose wares are aboard, in the order bought. */
export function boughtBy(route: Route, now: number): StationId[] {
  const paid = callsOf(route).filter(({ buys, until }) => buys && until <= now);
  return [...route.bought, ...paid.map(({ station }) => station)];
}
