import { bestOf } from '../../../shared/basics/lists';
import { randomChoice, randomInteger, shuffled, type Random } from '../../../shared/basics/random';
import { DAY, SECOND } from '../../../shared/basics/time';
import type { BranchesAction } from '../../../shared/branches/actions';
import type { TwistId } from '../../../shared/branches/content/twists';
import type { Stops } from '../../../shared/branches/route/state';
import { LINE, STATION_IDS } from '../../../shared/branches/content/stations';
import { steadyFactor } from '../../../shared/branches/outlook';
import { rerouted } from '../../../shared/branches/route/route';
import { prospectsOf, type RouteView } from '../../../shared/branches/route/view';
import { STAIR, withComforts } from '../../../shared/branches/stair/stair';
import type { Steps } from '../../../shared/branches/stair/state';
import { viewTwist } from '../../../shared/game/branches';
import type { Playthrough } from '../playthrough';

/** Attends to one twist's screen, knowing only what it shows. Returns what was chosen, if anything. */
type TwistPlayer = (play: Playthrough, random: Random) => string[];

const send = (play: Playthrough, action: BranchesAction) => play.send({ place: 'branches', action });

/** A change that the preview puts below this is not worth the bother. */
const WORTH_CHANGING = 1.02;
/** How many a player tries against the preview in one visit. */
const TRIES = { stairs: 40, newRoutes: 40, routeChanges: 12 };

/** From the ribbon's bar, and the time that it has taken to fill so far. */
function timeLeft(play: Playthrough): number {
  const { ribbon, sites } = play.open({ screen: 'branches' })!;
  const stayed = sites.find(({ isHere }) => isHere)!.shop!.stayedSeconds * SECOND;
  return stayed < 5 * DAY ? 20 * DAY : Math.max(DAY, stayed / ribbon.progress - stayed);
}

function eachOrder(
  play: Playthrough,
  pick: (board: NonNullable<ReturnType<typeof ships>>['board']) => number,
) {
  const chosen: string[] = [];
  for (let view = ships(play)!; view.freeBerths > 0 && view.board.length > 0; view = ships(play)!) {
    const order = pick(view.board);
    chosen.push(view.board[order].good);
    send(play, { type: 'sendShip', order });
  }
  return chosen;
}
const ships = (play: Playthrough) => play.open({ screen: 'ships' });

function eachOffer(play: Playthrough, pick: (view: NonNullable<ReturnType<typeof hall>>) => number) {
  const chosen: string[] = [];
  for (let view = hall(play)!; view.offer.length > 0; view = hall(play)!) {
    const heirloom = view.offer[pick(view)]?.id ?? null;
    if (heirloom) chosen.push(heirloom);
    send(play, { type: 'answerOffer', heirloom });
  }
  return chosen;
}
const hall = (play: Playthrough) => play.open({ screen: 'heirlooms' });

/** Tries one change after another against the preview, and keeps those that help. */
function tinker<Draft>(
  most: number,
  first: Draft,
  worth: (draft: Draft) => number,
  change: (draft: Draft) => Draft,
) {
  let best = { draft: first, worth: worth(first) };
  for (let tries = 0; tries < most; tries++) {
    const draft = change(best.draft);
    const tried = { draft, worth: worth(draft) };
    if (tried.worth > best.worth) best = tried;
  }
  return best;
}

function withHallPlaced(steps: Steps, waiting: Steps): Steps {
  const queue = [...waiting];
  return steps.map((id) => id ?? queue.shift() ?? null);
}

function moved<Item>(items: readonly Item[], random: Random): Item[] {
  const place = () => randomInteger(random, 0, items.length - 1);
  const [from, to] = [place(), place()];
  if (randomInteger(random, 0, 1) === 0) return items.with(from, items[to]).with(to, items[from]);
  return items.toSpliced(from, 1).toSpliced(to, 0, items[from]);
}

/** The stations whose kinds make most, as the chart shows them. */
function richestStations({ stations, plainShares }: RouteView): Stops {
  const share = ({ favours }: (typeof stations)[number]) =>
    favours.reduce((sum, id) => sum + plainShares[id], 0);
  return stations
    .toSorted((one, other) => share(other) - share(one))
    .slice(0, LINE.fewestStops)
    .map(({ station }) => station);
}

function changedRoute(stops: Stops, random: Random): Stops {
  const other = randomChoice(
    random,
    STATION_IDS.filter((id) => !stops.includes(id)),
  );
  const place = randomInteger(random, 0, stops.length - 1);
  const changes = [stops.with(place, other), stops.with(place, other), moved(stops, random)];
  if (stops.length < LINE.mostStops) changes.push(stops.toSpliced(place, 0, other));
  if (stops.length > LINE.fewestStops) changes.push(stops.toSpliced(place, 1));
  return randomChoice(random, changes);
}

export const THINKERS: Record<TwistId, TwistPlayer> = {
  // The most for each hour of the berth, over the rest of the stay.
  ships(play) {
    const left = timeLeft(play);
    return eachOrder(play, (board) => {
      const worth = ({ gain, toll, hours }: (typeof board)[number]) =>
        (gain * Math.max(0, (left / DAY) * 24 - hours) - toll * hours) / (hours + 2);
      return board.indexOf(bestOf(board, worth)!);
    });
  },

  stair(play, random) {
    const view = play.open({ screen: 'stair' })!;
    const isOnlyComfort = view.isSettled && view.inTheHall.length === 0;
    if (isOnlyComfort && !view.hasNewComfort) return [];
    const worth = viewTwist(
      play.game.career,
      'stair',
      (stair, context, outlook) => (steps: Steps) =>
        steadyFactor(outlook, STAIR.benefits({ ...withComforts(stair, context), steps }, context)),
    )!;
    const best = tinker(TRIES.stairs, withHallPlaced(view.standing, view.inTheHall), worth, (steps) =>
      moved(steps, random),
    );
    const steps = isOnlyComfort && best.worth < WORTH_CHANGING * view.factor ? view.standing : best.draft;
    send(play, { type: 'arrangeStair', steps });
    return steps.join() === view.standing.join() ? [] : [steps.join()];
  },

  // It looks again whenever the stations change, or every ware on its route is aboard.
  route(play, random) {
    const view = play.open({ screen: 'route' })!;
    const isNews = !view.isSettled || view.hasNewFancy;
    if (!isNews && view.timetable.some(({ buys }) => buys)) return [];
    const worthOf = (prospects: RouteView['prospects']) =>
      prospects ? 2 * prospects.soon + prospects.settled : 0;
    const worth = viewTwist(
      play.game.career,
      'route',
      (route, context, outlook) => (draft: Stops) =>
        worthOf(prospectsOf(rerouted(route, draft, context), context, outlook)),
    )!;
    const first = view.isSettled ? view.standing : richestStations(view);
    const best = tinker(isNews ? TRIES.newRoutes : TRIES.routeChanges, first, worth, (stops) =>
      changedRoute(stops, random),
    );
    const keeps = view.isSettled && best.worth < WORTH_CHANGING * worthOf(view.prospects);
    if (isNews || !keeps) send(play, { type: 'setRoute', stops: keeps ? view.standing : best.draft });
    return keeps ? [] : [best.draft.join()];
  },

  // Choosy while there are more offers than hooks.
  heirlooms: (play) =>
    eachOffer(play, ({ offer, waiting, hooks, taken }) => {
      const best = bestOf(offer, ({ factor }) => factor)!;
      return best.factor >= (waiting > hooks - taken.length ? 1.12 : 1.02) ? offer.indexOf(best) : -1;
    }),
};

/** A thinker who presses Let Fred choose, which is no decision. */
export const LEAVING_IT_TO_FRED: typeof THINKERS = {
  ...THINKERS,
  heirlooms(play) {
    if (hall(play)!.waiting > 0) send(play, { type: 'leaveOffersToFred' });
    return [];
  },
};

/** They answer all that the game asks, as promptly, but by lot. */
export const GUESSERS: Record<TwistId, TwistPlayer> = {
  ships: (play, random) => eachOrder(play, (board) => randomInteger(random, 0, board.length - 1)),

  stair(play, random) {
    const { isSettled, hasNewComfort, inTheHall, standing } = play.open({ screen: 'stair' })!;
    if (isSettled && !hasNewComfort && inTheHall.length === 0) return [];
    const steps = shuffled(random, withHallPlaced(standing, inTheHall));
    send(play, { type: 'arrangeStair', steps });
    return [steps.join()];
  },

  route(play, random) {
    const { isSettled, hasNewFancy } = play.open({ screen: 'route' })!;
    if (isSettled && !hasNewFancy) return [];
    const stops = shuffled(random, STATION_IDS).slice(
      0,
      randomInteger(random, LINE.fewestStops, LINE.mostStops),
    );
    send(play, { type: 'setRoute', stops });
    return [stops.join()];
  },

  heirlooms: (play, random) => eachOffer(play, ({ offer }) => randomInteger(random, 0, offer.length - 1)),
};
