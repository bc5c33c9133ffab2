import type { ProducerId } from '../../kitchen/content/items';
import { msg, type Message } from '../../text/phrase';
import type { Family } from '../../town/content/building';

/** Ids are saved, and written on postcards. */
export const FAMILY_IDS = ['basic', 'union-friendly', 'corporate', 'service', 'start-up'] as const;

/** Whose districts speed up each producer. A machine of any Kitchen must have a row here to compile. */
export const SPED_UP_BY: Record<ProducerId, Family> = {
  autoClicker: 'basic',
  fryer: 'basic',
  glazer: 'union-friendly',
  orchard: 'union-friendly',
  conveyor: 'corporate',
  robot: 'corporate',
  volcano: 'service',
  portal: 'start-up',
  planet: 'start-up',
  trawler: 'basic',
  glacier: 'union-friendly',
  sleeper: 'service',
  dragon: 'corporate',
  bouncer: 'start-up',
};

interface DistrictRow {
  /** How many points make its machines 1% faster. */
  pointsToAPercent: number;
  /** Fred's word on it. */
  line: Message;
  /** A district's place in this list is saved, so add only at the end. */
  names: readonly [Message, ...Message[]];
}

// prettier-ignore
export const DISTRICTS: Record<Family, DistrictRow> = {
  basic: {
    // Its buildings are so cheap that they bunch up by accident.
    pointsToAPercent: 4,
    line: msg('Cobbles, and somebody in every shed who can mend a fryer with a spoon.'),
    names: [msg('Crumb Lane'), msg('The Old Cobbles'), msg('Tinkers’ Yard'), msg('Pudding End'), msg('Spanner Row'), msg('Teacake Corner')],
  },
  'union-friendly': {
    pointsToAPercent: 2,
    line: msg('Red brick and long tea breaks. Glaze and fruit both come out better for not being rushed.'),
    names: [msg('Tea Break Green'), msg('Fair Shares'), msg('Banner Walk'), msg('The Commons'), msg('Half-Day Gardens'), msg('Elevenses')],
  },
  corporate: {
    pointsToAPercent: 2,
    line: msg('Marble underfoot. They have timed the robots with a stopwatch, and the robots know it.'),
    names: [msg('The Round Mile'), msg('Pinstripe Plaza'), msg('Dividend Wharf'), msg('Ledger Court'), msg('The Third Quarter'), msg('Upper Margin')],
  },
  service: {
    pointsToAPercent: 2,
    line: msg('Blue flagstones, always swept. It takes a great many sensible people to keep a volcano going.'),
    names: [msg('Lamplighters’ Quay'), msg('Parcel Parade'), msg('Ladder Street'), msg('The Sidings'), msg('Second Post'), msg('Hosepipe Hill')],
  },
  'start-up': {
    pointsToAPercent: 2,
    line: msg('Even the pavement is six-sided. They say that they understand the portals, and I let them.'),
    names: [msg('Sprinkle Valley'), msg('Beanbag Heights'), msg('Eureka Mews'), msg('Pivot Park'), msg('Napkin Square'), msg('Version Two')],
  },
};
