import type { MachineId } from './items';

/** A machine can be doubled on owning each of these many. They are part of saved ids, so only add to them. */
export const DOUBLING_COUNTS = [10, 25, 50, 75, 100, 150];

/** A name and Fred's line for each doubling, in that order. */
export const DOUBLINGS: Record<MachineId, [name: string, line: string][]> = {
  fryer: [
    ['Fresh Oil', 'The old oil has gone to live on a farm.'],
    ['Second Basket', 'I was warned about putting them all in one.'],
    ['Honest Thermostat', 'The last one only told me what I wanted to hear.'],
    ['Copper Bottoms', 'Stop giggling. It spreads the heat.'],
    ['Deeper Frying', 'We lowered a rope. It came back crispy.'],
    ['The Eternal Sizzle', 'Hold a shell to your ear. That is us, now.'],
  ],
  glazer: [
    ['Wider Spout', 'More of a good thing, slightly to the left as well.'],
    ['Vanilla Rapids', 'Gentle, as rapids go. Bring a spoon.'],
    ['Sugar Mist', 'On sunny mornings there is a rainbow, and you can lick it.'],
    ['Salmon Ladder', 'The donuts swim back up for a second coat.'],
    ['Spring Thaw', 'Somewhere upstream, a glacier of icing lets go.'],
    ['Wonder of the World', 'A man went over it in a barrel. He keeps beautifully.'],
  ],
  conveyor: [
    ['Buttered Rollers', 'Quieter, faster, and the mice have taken up skating.'],
    ['Express Lane', 'For donuts with twelve sprinkles or fewer.'],
    ['Banked Corners', 'We lose far fewer out of the window.'],
    ['Loop the Loop', 'It does nothing for the flavour, but they come off happier.'],
    ['One-Sided Belt', 'I gave it half a twist. Now nobody can find the underneath.'],
    ['Early Arrivals', 'They get there just before they leave. It plays havoc with the receipts.'],
  ],
  robot: [
    ['Proper Aprons', 'They have nothing to spill on, but they stand up straighter.'],
    ['Extra Elbows', 'That is where the grease comes from.'],
    ['Tea Breaks', 'They just hold the mugs. It seems to help.'],
    ['Grandmother Chip', 'All measurements are now “about that much, dear”.'],
    ['Electric Dreams', 'One of them dreamt of a square donut. We sat with him a while.'],
    ['Tiny Pensions', 'They work twice as hard now that they, too, can long to retire.'],
  ],
  orchard: [
    ['Cocoa Mulch', 'The worms have never looked so well.'],
    ['Sprinkler System', 'It was a misunderstanding, but I am keeping it.'],
    ['Icing Bees', 'They do the little zigzags. Nobody showed them.'],
    ['Grafted Crullers', 'A twisty sort of branch, but a good heart.'],
    ['Second Autumn', 'I asked nicely, and we are having it instead of February.'],
    ['The Old Ring Tree', 'You can tell its age by counting the, well, all of it.'],
  ],
  volcano: [
    ['Seedless Lava', 'The eruptions no longer get stuck in your teeth.'],
    ['Pectin Plates', 'The geologist corrected my spelling. Then she tasted it.'],
    ['Gingham Lid', 'It keeps the pressure up and the wasps out.'],
    ['Marmalade Vent', 'A bitter little opening. We get along.'],
    ['Ring of Fire', 'I saw the name on a map and assumed it was one of ours.'],
    ['Custard Core', 'We drilled to the centre of the Earth. I had always hoped.'],
  ],
  portal: [
    ['Welcome Mat', 'Whatever comes through now wipes its feet. All of them.'],
    ['Rounder Nothing', 'The old nothing had corners.'],
    ['Two-Way Traffic', 'Yesterday it returned a sock I lost as a boy.'],
    ['The Other Fred', 'He is tired too. We wave.'],
    ['Hole in the Hole', 'Do not think about it while carrying a tray.'],
    ['Everywhere at Once', 'Deliveries have never been simpler, or harder to explain.'],
  ],
  planet: [
    ['Sugar Moons', 'They pull the glaze in and out twice a day.'],
    ['Sprinkle Comets', 'Make a wish. Mine is a chair.'],
    ['Warmer Orbit', 'Not too near, not too far. Golden brown on both sides.'],
    ['Full-Fat Milky Way', 'At last, something big enough to dunk them in.'],
    ['Baker’s Dozen Suns', 'I ordered twelve. It is nice when people keep up the custom.'],
    ['The Shape of Everything', 'The astronomers have measured the universe. You will never guess.'],
  ],
};
