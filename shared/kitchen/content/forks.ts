import { msg } from '../../text/phrase';
import type { Upgrade } from './upgrade';

type Side = Pick<Upgrade, 'id' | 'name' | 'line' | 'picture' | 'effects'>;

function fork(needs: Upgrade['needs'], one: Side, other: Side): Upgrade[] {
  return [
    { ...one, needs, markup: 2, rival: other.id },
    { ...other, needs, markup: 2, rival: one.id },
  ];
}

/**
 * Pairs of which a Kitchen may have only one, so that each can be run a different way.
 * Saves are checked for that, so never pair up upgrades that are already released.
 */
export const FORKS = [
  ...fork(
    [3, 'oven'],
    {
      id: 'sleeves-up',
      name: msg('Sleeves Up'),
      line: msg('If you want a thing done properly, poke it yourself.'),
      picture: { kind: 'fork', sign: 'rolling-pin' },
      effects: [{ kind: 'handShare', percent: 4 }],
    },
    {
      id: 'feet-up',
      name: msg('Feet Up'),
      line: msg('Dough rises best when nobody is watching. I have built a life on this.'),
      picture: { kind: 'fork', sign: 'hammock' },
      effects: [{ kind: 'everything', factor: 1.1 }],
    },
  ),
  ...fork(
    [7, 'oven'],
    {
      id: 'trust-to-luck',
      name: msg('Trust to Luck'),
      line: msg('The horse said I could keep it.'),
      picture: { kind: 'fork', sign: 'horseshoe' },
      effects: [
        { kind: 'goldenRate', factor: 1.25 },
        { kind: 'goldenSize', factor: 1.5 },
      ],
    },
    {
      id: 'like-clockwork',
      name: msg('Like Clockwork'),
      line: msg('No surprises. At my age that is a kind of present.'),
      picture: { kind: 'fork', sign: 'clock' },
      effects: [{ kind: 'everything', factor: 1.15 }],
    },
  ),
  ...fork(
    [9, 'oven'],
    {
      id: 'old-ways',
      name: msg('The Old Ways'),
      line: msg('Oil, sugar, a belt and a tin man. Just as Mother did it.'),
      picture: { kind: 'fork', sign: 'kettle' },
      effects: [{ kind: 'speed', producers: ['fryer', 'glazer', 'conveyor', 'robot'], factor: 2 }],
    },
    {
      id: 'new-frontiers',
      name: msg('New Frontiers'),
      line: msg('I don’t understand any of it, but it smells right.'),
      picture: { kind: 'fork', sign: 'rocket' },
      effects: [{ kind: 'speed', producers: ['volcano', 'portal', 'planet'], factor: 1.3 }],
    },
  ),
];
