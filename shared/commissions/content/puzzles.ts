import { recordOf } from '../../basics/lists';
import { allRounders, readPuzzle, worker, type PuzzleRow } from './puzzle';
import { COMMISSION_IDS, type CommissionId } from './vales';

const PRESTIGE = { of: 'prestige' } as const;

/** After changing a row, set its medals from `npm run search-commissions`. */
// prettier-ignore
const ROWS: Record<CommissionId, PuzzleRow> = {
  'little-dunking': {
    goal: PRESTIGE, map: '~.~* .^.. ~.^. *~~.', standing: [],
    hand: ['garage', 'garage', 'garage', 'garage'], workers: allRounders(4, 1),
    medals: { bronze: 80, silver: 140, gold: 160 },
  },
  'much-kneading': {
    goal: PRESTIGE, map: '*..~ .^~~ ..^. *.**', standing: [],
    hand: ['house', 'canteen', 'trade-school'],
    workers: [worker(9, 9, 1, 1), worker(8, 1, 1, 1), worker(1, 8, 1, 1), worker(1, 1, 8, 1), worker(1, 1, 6, 7), worker(3, 2, 2, 2), worker(2, 3, 2, 2)],
    medals: { bronze: 500, silver: 730, gold: 758 },
  },
  'far-sopping': {
    goal: PRESTIGE, map: '*~~.. .~~.^ 0~~.. ^~~^. **~..', standing: ['big-office'],
    hand: ['van', 'garage', 'garage', 'market-stall'], workers: allRounders(7, 3),
    medals: { bronze: 280, silver: 380, gold: 401 },
  },
  'thrice-over': {
    goal: PRESTIGE, map: '0.*~~.* 1*.~~.. *.^.... ~~..^.~ ~...^*2 *..^..3 ~~~.*4*', standing: ['windmill', 'windmill', 'windmill', 'windmill', 'windmill'],
    hand: ['office', 'office', 'office', 'office', 'office', 'office'], workers: allRounders(6, 1),
    medals: { bronze: 600, silver: 815, gold: 832 },
  },
  'long-stretching': {
    goal: PRESTIGE, map: '0.~~*. ~~~..~ ~~*.~^ ~..~~~ *..~~~ ~.*.~1', standing: ['factory', 'department-store'],
    hand: ['canteen', 'van', 'van', 'market-stall'], workers: allRounders(14, 4),
    medals: { bronze: 1500, silver: 2030, gold: 2147 },
  },
  'idle-end': {
    goal: { of: 'jobs' }, map: '0*..~1 .^~~.* *.~^.. .~~..* .*~.^. ^...*2', standing: ['garage', 'office', 'garage'],
    hand: ['research-building', 'research-building', 'van'], workers: allRounders(19, 2),
    medals: { bronze: 13, silver: 18, gold: 19 },
  },
  'dozing-green': {
    goal: { of: 'building', type: 'vertical-farm' }, map: '....~ .^~~~ *..^. ~~.*~ ....^', standing: [],
    hand: ['vertical-farm', 'canteen', 'canteen', 'market-stall', 'water-tower'], workers: allRounders(4, 5),
    medals: { bronze: 360, silver: 1550, gold: 1851 },
  },
  'twin-spouts': {
    goal: PRESTIGE, map: '*.~..* .^~~.. *.0.^. ~~~~*. ~...1* *..~~~', standing: ['department-store', 'bank'],
    hand: ['water-tower', 'water-tower', 'canteen', 'coffee-roastery'], workers: allRounders(10, 5),
    medals: { bronze: 2300, silver: 3090, gold: 3181 },
  },
  'chipping-sundry': {
    goal: { of: 'building', type: 'department-store' }, map: '0*..1* .~.^~~ *~^.*. ^~.*~. 2~.^~~ *..*..', standing: ['windmill', 'windmill', 'garage'],
    hand: ['department-store', 'office', 'office', 'canteen', 'windmill', 'market-stall'], workers: allRounders(5, 5),
    medals: { bronze: 300, silver: 1440, gold: 1504 },
  },
  'hush-hollow': {
    goal: PRESTIGE, map: '0*~~~* *.~^~. ~..*.. ~..1*. ~*..~. *..^~~', standing: ['radio-mast', 'bank'],
    hand: ['recording-studio', 'recording-studio', 'canteen', 'coworking-loft', 'van'], workers: allRounders(12, 6),
    medals: { bronze: 2600, silver: 3500, gold: 3664 },
  },
  'great-proving': {
    goal: PRESTIGE, map: '..*~~ .0.^~ *..*. ~^... ~~.*.', standing: ['factory'],
    hand: ['canteen', 'canteen', 'coworking-loft', 'recording-studio', 'warehouse'], workers: allRounders(10, 6),
    medals: { bronze: 2600, silver: 3750, gold: 3935 },
  },
  cogglesby: {
    goal: PRESTIGE, map: '0~~.*1 ~..^.. *..*~* .^.~~. .*.... 2**~~.', standing: ['windmill', 'solar-farm', 'windmill'],
    hand: ['robot-workshop', 'robot-workshop', 'water-tower', 'windmill', 'van'], workers: allRounders(3, 6),
    medals: { bronze: 2700, silver: 3700, gold: 4203 },
  },
  basking: {
    goal: { of: 'building', type: 'hotel' }, map: '*.^..* ~~~.^. .~0~.* ^.~~.. *..^*1 ..^.~.', standing: ['hotel', 'big-office'],
    hand: ['solar-farm', 'solar-farm', 'solar-farm', 'house', 'van'], workers: allRounders(5, 7),
    medals: { bronze: 1100, silver: 1800, gold: 2407 },
  },
  'peeping-stoke': {
    goal: PRESTIGE, map: '.*^*~~ .*..~. ^..*.. ~~^.^. ~.*..^ *^.^*.', standing: [],
    hand: ['stock-exchange', 'bank', 'bank', 'recording-studio', 'recording-studio', 'coworking-loft'], workers: allRounders(14, 7),
    medals: { bronze: 4500, silver: 6100, gold: 6370 },
  },
  snuffing: {
    goal: PRESTIGE, map: '..~~. *..*. *10.^ ~**.. ....*', standing: ['apartment', 'bank'],
    hand: ['recording-studio', 'coffee-roastery', 'coffee-roastery', 'canteen', 'office'], workers: allRounders(14, 7),
    medals: { bronze: 1400, silver: 1900, gold: 2192 },
  },
  'ample-magna': {
    goal: PRESTIGE, map: '0.~*.~. .~.^.~~ *.~*~~. .^~~.^. ~~~..*. *.^.*1. ..*.*^.', standing: ['drone-port', 'hotel'],
    hand: ['exhibition-hall', 'warehouse', 'warehouse', 'post-office', 'van'], workers: allRounders(12, 8),
    medals: { bronze: 6000, silver: 9800, gold: 11050 },
  },
  'share-alike': {
    goal: PRESTIGE, map: '..~~~ .*..~ ^.0.* ..^.. *..*.', standing: ['water-tower'],
    hand: ['vertical-farm', 'coffee-roastery', 'canteen', 'canteen', 'market-stall', 'office'], workers: allRounders(12, 8),
    medals: { bronze: 2900, silver: 3920, gold: 4061 },
  },
  evenly: {
    goal: { of: 'least' }, map: '0...~~ .^.*~. *.~~.. .~~..* ~*..^. 2*.*.1', standing: ['garage', 'garage', 'house'],
    hand: ['big-office', 'office', 'office', 'van'], workers: [...allRounders(2, 10), ...allRounders(6, 2)],
    medals: { bronze: 28, silver: 53, gold: 59 },
  },
  swotting: {
    goal: { of: 'training' }, map: '0*~~.*. .~~~... *~^.~~~ .**.*~. ..^.~~* ~~~.^*~ ~.*.~~1', standing: ['stadium', 'factory'],
    hand: ['trade-school', 'library', 'nursery', 'van'], workers: allRounders(12, 1),
    medals: { bronze: 650, silver: 1000, gold: 1200 },
  },
  'bounty-quay': {
    goal: { of: 'gifts' }, map: '*..~~~~ *0.^..~ ~**~.~~ .^~.~.. ~~~.~~* ~~~~^.~ .~.~.~~', standing: ['house'],
    hand: ['container', 'container', 'container', 'container', 'radio-mast', 'radio-mast'], workers: allRounders(5, 8),
    medals: { bronze: 15, silver: 21, gold: 26 },
  },
  'choosy-cross': {
    goal: { of: 'building', type: 'film-studio' }, map: '*~~.^~ ~0~~*. ^~~~.* ..^~.. .~.*^. ..*..*', standing: ['film-studio'],
    hand: ['hotel', 'coworking-loft', 'library', 'warehouse', 'van', 'van'], workers: allRounders(9, 9),
    medals: { bronze: 1800, silver: 3200, gold: 3580 },
  },
  utterly: {
    goal: { of: 'building', type: 'stadium' }, map: '0~~.*^~ ~~~^~~. ~~.~.^. .^~*~~~ *..~~*~ .~.^~~~ ..*^.~~', standing: ['stadium'],
    hand: ['data-center', 'nursery', 'fire-station', 'water-tower', 'house'], workers: allRounders(7, 9),
    medals: { bronze: 3800, silver: 5400, gold: 6430 },
  },
  'forlorn-hope': {
    goal: PRESTIGE, map: '...~* .0.~. *~..^ ~~.1. *.~~.', standing: ['factory', 'factory'],
    hand: ['biodome', 'biodome', 'warehouse', 'canteen', 'windmill'], workers: allRounders(20, 9),
    medals: { bronze: 10000, silver: 13700, gold: 14040 },
  },
  crowning: {
    goal: PRESTIGE, map: '*..~~^. .^.*~.. ..0.^.* ~*.~~*. ~~^.~.. *..*^.~ ..^..~~', standing: ['apartment'],
    hand: ['headquarters', 'launch-pad', 'observatory', 'observatory', 'library', 'canteen'], workers: [...allRounders(4, 10), ...allRounders(9, 5)],
    medals: { bronze: 22000, silver: 53000, gold: 56968 },
  },
};

export const PUZZLES = recordOf(COMMISSION_IDS, (id) => readPuzzle(ROWS[id]));
