import { recordOf } from '../../basics/lists';
import { HOUR } from '../../basics/time';
import { BRANCH_MACHINE_IDS, type ProducerId } from '../../kitchen/content/items';
import { msg, type Phrase } from '../../text/phrase';

/** What a machine knows of where it stands. */
interface Footing {
  stepsBelow: number;
  stepsAbove: number;
  /** The help that it is given itself, in percent. */
  gets: number;
  /** How many kinds newer the one above it is. Negative for an older one. */
  newerBy: number;
}

interface Help {
  rule: Phrase;
  /** What the one above makes more, in percent. */
  gives: (footing: Footing) => number;
  /** It gives the same to the one above that. */
  reachesTwo?: true;
  /** The one below makes this share of what it would. */
  scorches?: number;
}

const BRANCH_MACHINE_HELP: Help = {
  rule: msg('They are shy: they give 150% to Ring Planets, and 10% to anyone else.'),
  gives: ({ newerBy }) => (newerBy === -1 ? 150 : 10),
};

export const HELPS: Record<ProducerId, Help> = {
  autoClicker: { rule: msg('They lend a hand: 80%, wherever they stand.'), gives: () => 80 },
  fryer: {
    rule: msg('Heat rises: 15% for each step above them.'),
    gives: ({ stepsAbove }) => 15 * stepsAbove,
  },
  glazer: {
    rule: msg('They put a shine on old things: 150% to an older kind, and 20% to a newer.'),
    gives: ({ newerBy }) => (newerBy < 0 ? 150 : 20),
  },
  conveyor: { rule: msg('They pass on as much help as they get.'), gives: ({ gets }) => gets },
  robot: {
    rule: msg('They learn by example: they give twice the help that they get, up to 300%.'),
    gives: ({ gets }) => Math.min(300, 2 * gets),
  },
  orchard: {
    rule: msg('Roots go down: 15% for each step below them.'),
    gives: ({ stepsBelow }) => 15 * stepsBelow,
  },
  volcano: {
    rule: msg('They give 150%, but the kind below them makes only a quarter as much.'),
    gives: () => 150,
    scorches: 0.25,
  },
  portal: {
    rule: msg('They reach further: 45% to each of the next two steps.'),
    gives: () => 45,
    reachesTwo: true,
  },
  planet: {
    rule: msg('Opposites attract: 20% for each place between the two kinds in the shop.'),
    gives: ({ newerBy }) => 20 * Math.abs(newerBy),
  },
  ...recordOf(BRANCH_MACHINE_IDS, () => BRANCH_MACHINE_HELP),
};

/** Each is on one step, until Fred retires. */
export const FEATURE_IDS = ['sun', 'stove', 'draught', 'creak'] as const;
export type FeatureId = (typeof FEATURE_IDS)[number];

/** As a Kitchen ages, its bare steps gain these in turn. None does harm, so a stair left alone loses nothing. */
export const COMFORTS: readonly FeatureId[] = ['sun', 'sun', 'sun', 'stove', 'sun', 'stove'];
export const COMFORT_EVERY = 12 * HOUR;

interface Feature {
  name: Phrase;
  rule: Phrase;
  /** Factors, for whoever stands there. */
  makes?: number;
  gets?: number;
  gives?: number;
}

export const FEATURES: Record<FeatureId, Feature> = {
  sun: { name: msg('Sunny window'), rule: msg('The kind on this step makes three times as much.'), makes: 3 },
  stove: { name: msg('Warm stove'), rule: msg('The kind on this step gives 50% more help.'), gives: 1.5 },
  draught: { name: msg('Cold draught'), rule: msg('No help reaches this step.'), gets: 0 },
  creak: {
    name: msg('Creaky board'),
    rule: msg('The kind on this step dare not move, and gives no help.'),
    gives: 0,
  },
};
