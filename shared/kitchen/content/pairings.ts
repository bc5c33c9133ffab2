import { msg, type Phrase } from '../../text/phrase';
import type { ProducerId } from './items';
import type { Upgrade } from './upgrade';

// prettier-ignore
const PAIRING_ROWS: [producer: ProducerId, partner: ProducerId, percent: number, name: Phrase, line: Phrase][] = [
  ['autoClicker', 'fryer', 5, msg('Heatproof Gloves'), msg('They can work right beside the oil now, and they show off about it.')],
  ['autoClicker', 'robot', 10, msg('Firm Handshakes'), msg('The robots have been giving the gloves career advice.')],
  ['fryer', 'conveyor', 2, msg('Door-to-Door Dough'), msg('The fryers never have to get up. Some people have all the luck.')],
  ['glazer', 'orchard', 3, msg('Blossom Honey'), msg('The petals drift into the falls. I pretend it was the plan.')],
  ['conveyor', 'volcano', 4, msg('Downhill All the Way'), msg('We start the belt at the crater and try to keep up.')],
  ['robot', 'portal', 4, msg('Exchange Students'), msg('They come back with new recipes and a slight accent.')],
  ['orchard', 'planet', 4, msg('Room to Grow'), msg('A whole world, and not one neighbour to mind the branches.')],
  ['volcano', 'planet', 2, msg('Jam Tides'), msg('High jam is at ten past six. Move your deckchair.')],
];

/** An older producer speeds up with every one of a newer that is owned. */
export const PAIRINGS = PAIRING_ROWS.map(([producer, partner, percent, name, line]): Upgrade => ({
  id: `${producer}-with-${partner}`,
  name,
  line,
  picture: { kind: 'pairing', producer, partner },
  effects: [{ kind: 'pairing', producer, partner, percent }],
  needs: [15, partner],
  markup: 4,
}));

// prettier-ignore
const APPRENTICE_ROWS: [producer: ProducerId, count: number, percent: number, name: Phrase, line: Phrase][] = [
  ['autoClicker', 150, 0.015, msg('Looking Over Shoulders'), msg('No eyes, no shoulders, and still they pick things up.')],
  ['fryer', 90, 0.03, msg('Old Fryer, New Tricks'), msg('She was here first, and she will not be shown up by a tree.')],
  ['glazer', 90, 0.03, msg('Finishing School'), msg('Whoever made the donut, it comes here to learn some polish.')],
  ['conveyor', 90, 0.03, msg('Carrying the Team'), msg('Somebody has to, and it was going that way.')],
  ['robot', 90, 0.04, msg('Evening Classes'), msg('This term: Geology, Astronomy and Advanced Sighing.')],
  ['orchard', 90, 0.04, msg('Deep Roots'), msg('They have got into everything, and they are taking notes.')],
  ['volcano', 90, 0.05, msg('Rumbling Along'), msg('It hears what the others are up to and gets all worked up.')],
  ['portal', 90, 0.05, msg('Borrowed Gravity'), msg('The planets were not using all of it.')],
];

/** These tie an early producer to the later ones, so that it is never left behind. */
export const APPRENTICES = APPRENTICE_ROWS.map(([producer, count, percent, name, line]): Upgrade => ({
  id: `${producer}-apprentice`,
  name,
  line,
  picture: { kind: 'apprentice', producer },
  effects: [{ kind: 'apprentice', producer, percent }],
  needs: [count, producer],
  markup: 3,
}));
