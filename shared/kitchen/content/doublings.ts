import { msg, type Phrase } from '../../text/phrase';
import { MACHINE_IDS, type HomeMachineId } from './items';
import type { Upgrade } from './upgrade';

/** A machine can be doubled on owning each of these many. They are part of saved ids, so only add to them. */
const DOUBLING_COUNTS = [10, 25, 50, 75, 100, 150];

/** A name and Fred's line for each doubling, in that order. */
// prettier-ignore
const ROWS: Record<HomeMachineId, [name: Phrase, line: Phrase][]> = {
  fryer: [
    [msg('Fresh Oil'), msg('The old oil has gone to live on a farm.')],
    [msg('Second Basket'), msg('I was warned about putting them all in one.')],
    [msg('Honest Thermostat'), msg('The last one only told me what I wanted to hear.')],
    [msg('Copper Bottoms'), msg('Stop giggling. It spreads the heat.')],
    [msg('Deeper Frying'), msg('We lowered a rope. It came back crispy.')],
    [msg('The Eternal Sizzle'), msg('Hold a shell to your ear. That is us, now.')],
  ],
  glazer: [
    [msg('Wider Spout'), msg('More of a good thing, slightly to the left as well.')],
    [msg('Vanilla Rapids'), msg('Gentle, as rapids go. Bring a spoon.')],
    [msg('Sugar Mist'), msg('On sunny mornings there is a rainbow, and you can lick it.')],
    [msg('Salmon Ladder'), msg('The donuts swim back up for a second coat.')],
    [msg('Spring Thaw'), msg('Somewhere upstream, a glacier of icing lets go.')],
    [msg('Wonder of the World'), msg('A man went over it in a barrel. He keeps beautifully.')],
  ],
  conveyor: [
    [msg('Buttered Rollers'), msg('Quieter, faster, and the mice have taken up skating.')],
    [msg('Express Lane'), msg('For donuts with twelve sprinkles or fewer.')],
    [msg('Banked Corners'), msg('We lose far fewer out of the window.')],
    [msg('Loop the Loop'), msg('It does nothing for the flavour, but they come off happier.')],
    [msg('One-Sided Belt'), msg('I gave it half a twist. Now nobody can find the underneath.')],
    [msg('Early Arrivals'), msg('They get there just before they leave. It plays havoc with the receipts.')],
  ],
  robot: [
    [msg('Proper Aprons'), msg('They have nothing to spill on, but they stand up straighter.')],
    [msg('Extra Elbows'), msg('That is where the grease comes from.')],
    [msg('Tea Breaks'), msg('They just hold the mugs. It seems to help.')],
    [msg('Grandmother Chip'), msg('All measurements are now “about that much, dear”.')],
    [msg('Electric Dreams'), msg('One of them dreamt of a square donut. We sat with him a while.')],
    [msg('Tiny Pensions'), msg('They work twice as hard now that they, too, can long to retire.')],
  ],
  orchard: [
    [msg('Cocoa Mulch'), msg('The worms have never looked so well.')],
    [msg('Sprinkler System'), msg('It was a misunderstanding, but I am keeping it.')],
    [msg('Icing Bees'), msg('They do the little zigzags. Nobody showed them.')],
    [msg('Grafted Crullers'), msg('A twisty sort of branch, but a good heart.')],
    [msg('Second Autumn'), msg('I asked nicely, and we are having it instead of February.')],
    [msg('The Old Ring Tree'), msg('You can tell its age by counting the, well, all of it.')],
  ],
  volcano: [
    [msg('Seedless Lava'), msg('The eruptions no longer get stuck in your teeth.')],
    [msg('Pectin Plates'), msg('The geologist corrected my spelling. Then she tasted it.')],
    [msg('Gingham Lid'), msg('It keeps the pressure up and the wasps out.')],
    [msg('Marmalade Vent'), msg('A bitter little opening. We get along.')],
    [msg('Ring of Fire'), msg('I saw the name on a map and assumed it was one of ours.')],
    [msg('Custard Core'), msg('We drilled to the centre of the Earth. I had always hoped.')],
  ],
  portal: [
    [msg('Welcome Mat'), msg('Whatever comes through now wipes its feet. All of them.')],
    [msg('Rounder Nothing'), msg('The old nothing had corners.')],
    [msg('Two-Way Traffic'), msg('Yesterday it returned a sock I lost as a boy.')],
    [msg('The Other Fred'), msg('He is tired too. We wave.')],
    [msg('Hole in the Hole'), msg('Do not think about it while carrying a tray.')],
    [msg('Everywhere at Once'), msg('Deliveries have never been simpler, or harder to explain.')],
  ],
  planet: [
    [msg('Sugar Moons'), msg('They pull the glaze in and out twice a day.')],
    [msg('Sprinkle Comets'), msg('Make a wish. Mine is a chair.')],
    [msg('Warmer Orbit'), msg('Not too near, not too far. Golden brown on both sides.')],
    [msg('Full-Fat Milky Way'), msg('At last, something big enough to dunk them in.')],
    [msg('Baker’s Dozen Suns'), msg('I ordered twelve. It is nice when people keep up the custom.')],
    [msg('The Shape of Everything'), msg('The astronomers have measured the universe. You will never guess.')],
  ],
};

export const DOUBLINGS = MACHINE_IDS.flatMap((machine) =>
  ROWS[machine].map(([name, line], index): Upgrade => {
    const count = DOUBLING_COUNTS[index];
    if (!count) throw new Error(`There are more doublings of the ${machine} than counts`);
    return {
      id: `${machine}-${count}`,
      name,
      line,
      picture: { kind: 'doubling', machine, tier: index + 1 },
      effects: [{ kind: 'speed', producers: [machine], factor: 2 }],
      needs: [count, machine],
      markup: 5,
    };
  }),
);
