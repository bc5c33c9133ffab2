import { msg, type Phrase } from '../../text/phrase';
import type { RecipeId } from './recipes';

/**
 * How Fred remembers each recipe, and what he says once it is found. A riddle leans only on the ingredients'
 * descriptions, and leaves two to eight of the 216 donuts.
 */
// prettier-ignore
export const RIDDLES: Record<RecipeId, { riddle: Phrase; line: Phrase }> = {
  'old-faithful': {
    riddle: msg('The first I ever sold. A smooth ring, blushing pink, under every colour I could find.'),
    line: msg('That’s her. You have been poking her all this time, and never been introduced.'),
  },
  'night-shift': {
    riddle: msg('Dark as the street at four, in a coat as white as the milk on the step. What goes on top, I had to crack open.'),
    line: msg('I made these for the milkman. We have never seen each other in colour.'),
  },
  'first-snow': {
    riddle: msg('White fell on white all night, and in the morning there was a smooth round hill under it.'),
    line: msg('It makes the whole shop go quiet. I never found out how.'),
  },
  'early-bird': {
    riddle: msg('Golden underneath, and yellow as the first sun above. A squirrel got up even earlier for the topping.'),
    line: msg('Sharp enough to open one eye. You eat a second for the other.'),
  },
  carousel: {
    riddle: msg('It twists like the poles at the fair. Its coat began in a flower, and it wears every colour there is.'),
    line: msg('Eat it clockwise. A man went the other way once, and had to sit down.'),
  },
  'sunday-best': {
    riddle: msg('Hair in plaits, cheeks stained from berry-picking, and a white lace collar over it all.'),
    line: msg('Mother kept these for visitors. We used to pray for the vicar to be called away.'),
  },
  'mud-pie': {
    riddle: msg('A child’s recipe. Take something the colour of a puddle, squash a berry on it, and empty the paintbox over the top.'),
    line: msg('I was five. It has improved a good deal since I left out the mud.'),
  },
  castaway: {
    riddle: msg('He was marooned with a coil of rope and two trees. He squeezed the fruit of one, and cracked open what fell from the other.'),
    line: msg('Nobody to talk to and nothing to get up for. I think about that man a lot.'),
  },
  'nest-egg': {
    riddle: msg('A smooth, heavy purse with a yellow shine on it, and a store laid up in shells against the winter.'),
    line: msg('I put one by every week for my old age. I do not recommend the early ones.'),
  },
  'lie-in': {
    riddle: msg('How I imagine nine in the morning: a dark room, a clean white sheet, and something soft thrown over the top.'),
    line: msg('So that is what it tastes like. Don’t wake me.'),
  },
  'helter-skelter': {
    riddle: msg('You hear it crack when you bite, and then you pull a sour face. The top is pure sugar, to apologise.'),
    line: msg('Over in four seconds, and you go straight to the back of the queue.'),
  },
  sweetheart: {
    riddle: msg('I was as light as air that summer, and pink to the ears. But there was a shell to get through first.'),
    line: msg('I made it for somebody. She said it needed another minute, and she was right.'),
  },
  'busy-bee': {
    riddle: msg('A golden ring, in a coat that took ten thousand small workers all summer. They brought back every colour they saw.'),
    line: msg('They start at dawn and never complain. I find them very hard to be around.'),
  },
  'long-winter': {
    riddle: msg('A dark den, and all that a large animal would take to bed with him: something sticky, and something off a tree.'),
    line: msg('One of these will see you through to March.'),
  },
  sundown: {
    riddle: msg('A crisp evening, with yellow light poured over everything and the first white moths settling.'),
    line: msg('So that is what goes on at the other end of the day.'),
  },
  'harvest-home': {
    riddle: msg('Twisted like a sheaf of corn, and glazed the same colour. For the top, we shook a tree.'),
    line: msg('We carried the first one round the village on a cart. It was a small cart.'),
  },
  'window-box': {
    riddle: msg('A plain, smooth pot, painted with the juice of some fruit. I planted it, and it bloomed.'),
    line: msg('The only garden I ever had time for. Do not water it.'),
  },
  'still-life': {
    riddle: msg('Just as the old painters liked it: a dark table, a dish of fruit, and what has dropped from the vase.'),
    line: msg('Nobody has ever finished painting one. They get as far as the bite.'),
  },
  'wedding-ring': {
    riddle: msg('Two strands wound into one, and dressed in white. Then everybody threw something colourful.'),
    line: msg('The best man ate the real one. They are still very happy.'),
  },
  meadow: {
    riddle: msg('Something soft and light to lie on. Everything above it came from flowers, one way or another.'),
    line: msg('Check it for ladybirds. They do no harm, but they don’t pay.'),
  },
  'after-dinner': {
    riddle: msg('Brown as the gravy, with a leaf to cool you down, and something to crack open while the others talk.'),
    line: msg('There is always room for it. That is what the hole is for.'),
  },
  'village-green': {
    riddle: msg('Rolled perfectly smooth, grassed over, and hung with bunting in every colour.'),
    line: msg('We had to put up a little sign, or people played bowls on it.'),
  },
  'cold-snap': {
    riddle: msg('It breaks like a frozen twig, it makes your breath cold, and it has gone white overnight.'),
    line: msg('The only donut that I serve with a scarf.'),
  },
  'blue-lamp': {
    riddle: msg('Round and smooth as a constable, and in the same blue uniform. What is on top had to be coaxed out of its shell.'),
    line: msg('Put one in the window and the whole street behaves.'),
  },
  fireworks: {
    riddle: msg('Dark ground below, deep blue sky above, and then every colour at once.'),
    line: msg('People say “ooh” at the first bite and “aah” at the second. Keep the cat indoors.'),
  },
  'forget-me-not': {
    riddle: msg('I gave it a twist, to remind me of something. There were berries, I think, and somebody had brought flowers.'),
    line: msg('Oh. Yes. That was it.'),
  },
  lifebelt: {
    riddle: msg('A ring light enough to float, painted with berries so that it shows. It came back crusted by the sea.'),
    line: msg('It has saved three men, all of them from a bad morning.'),
  },
  'rock-pool': {
    riddle: msg('A brown stone, green with weed, and something glittering on it when the sun comes out.'),
    line: msg('Look in the middle before you bite. There was a crab once.'),
  },
  'ships-wheel': {
    riddle: msg('Bound with rope, varnished yellow, and white with forty years of weather.'),
    line: msg('Hold it in both hands and you will feel that you know where you are going.'),
  },
  'red-sky': {
    riddle: msg('It drifted over at sunset, turned pink, and began to come down white.'),
    line: msg('At night it is a delight. In the morning it is also a delight. Shepherds exaggerate.'),
  },
  'rainbows-end': {
    riddle: msg('First, what the rain comes out of. Then yellow sunshine. Then, of course, all the colours.'),
    line: msg('I dug where it came down and found this. I have not been back for the pot.'),
  },
  daydream: {
    riddle: msg('It floated by, white and weightless. I had been picking berries, and I nodded off with something soft scattered over me.'),
    line: msg('Sorry, did you say something?'),
  },
  'string-of-pearls': {
    riddle: msg('Beads on a string, with nothing on them but white, and more white.'),
    line: msg('A duchess wore one to the opera. By the interval it was a bracelet.'),
  },
  caterpillar: {
    riddle: msg('A row of plump little segments, chasing its own tail. It is the colour of what it eats, and it has been up a tree.'),
    line: msg('Eat it soon. I left one a fortnight and it flew off.'),
  },
  'blossom-express': {
    riddle: msg('Little round carriages, coupled in a loop. They ran through fruit country, and came home full of blossom.'),
    line: msg('The only train I know that is better for being held up.'),
  },
  'kings-ransom': {
    riddle: msg('A hard brown chest with corners, running over with something yellow. Each jewel on top came in its own shell.'),
    line: msg('They offered the king back for one. The court thought it over for some time.'),
  },
  jester: {
    riddle: msg('Spicy enough to shock the queen, sour enough to worry the king, and dressed in every colour.'),
    line: msg('It is allowed to tell you the truth, which is that you will have another.'),
  },
  'winter-palace': {
    riddle: msg('Walls hard enough to build with, a roof that began in a flower, and a soft white fall on top.'),
    line: msg('Two hundred rooms, and the only warm one is the middle.'),
  },
  'milky-way': {
    riddle: msg('Dark underneath, stained with berries above, and glittering as far as you can see.'),
    line: msg('You are here. No, a little to the left. You have just eaten us.'),
  },
  'closing-time': {
    riddle: msg('The last of the day: smooth and round, under a white dust sheet. I locked the door and looked up, and there was the topping.'),
    line: msg('I always meant to eat this one myself, sitting down. Would you mind?'),
  },
};
