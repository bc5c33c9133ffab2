import { msg } from '../../../text/phrase';
import type { Scene } from '../story';

// prettier-ignore
export const GARDENER_SCENES: Scene[] = [
  // 1. Pot-Bound
  { setting: 'cafe', lines: [
    ['narrator', msg('A young woman in a straw hat looks behind your ears, and presses the top of your head with her thumb to see if you are dry.')],
    ['gardener', 'calm', msg('Hm. Just been moved. You’ll droop for a bit, then you’ll take. I’m Posy. I do the gardens.')],
    ['gardener', 'happy', msg('People are no different. The constable wants more light. The banker’s pot-bound. The Captain’s gone to seed, and it suits him.')],
    ['gardener', 'calm', msg('The big gentleman in the small hat dies back every winter, and we don’t mention it.')],
    ['fred', 'calm', msg('What am I, Posy?')],
    ['gardener', 'cross', msg('Rhubarb. Got up early in the dark, year after year. It comes out very sweet, and it can’t stand up by itself.')],
    ['narrator', msg('Fred takes something from under the counter and passes it to her, low down. It is a man’s slipper, wet through.')],
    ['fred', 'calm', msg('It was by the step. Did he settle?')],
    ['gardener', 'sad', msg('About six. Thanks.')],
    ['narrator', msg('She puts it in her pocket with the string, and sees you looking.')],
    ['gardener', 'cross', msg('Me? I’m a nettle. Thrive anywhere, need nothing doing, and I wouldn’t poke about in me if I were you.')],
    ['narrator', msg('She yawns until her hat slips. Then she picks up her can and waters the fern, the other fern, and the umbrellas.')],
    ['gardener', 'calm', msg('They were looking dry.')],
  ] },
  // 2. The New Girl
  { setting: 'garden', lines: [
    ['narrator', msg('You deliver a box of First Snow to a back garden. An old man in a tie is going along the roses, telling each its full name. Posy follows with the bucket.')],
    ['gardener', 'calm', msg('That’s Dad. Head gardener at the Castle, he was. He’s got four thousand plants by heart, in Latin, and he’s not dropped one.')],
    ['gardener', 'calm', msg('It’s only the other things that have gone. Tuesdays. What the kettle’s for.')],
    ['narrator', msg('He takes a donut, thanks you, and asks if you have met the new girl. She started this morning, he says. She shows promise.')],
    ['gardener', 'happy', msg('Thank you, sir.')],
    ['narrator', msg('He moves on to the next rose.')],
    ['gardener', 'sad', msg('I’ve started this morning for two years now. I used to tell him, and he’d be so ashamed. Then he’d lose it, and I’d have to do it to him again.')],
    ['gardener', 'calm', msg('So I thought, well, I could do with a job. And he never once said I showed promise when I was his daughter.')],
    ['narrator', msg('She tips the bucket into your empty box. It is all petals, in every colour that there is.')],
    ['gardener', 'calm', msg('He takes them off a week too soon now. They’re perfectly good. Put them on something. There’ll be more tomorrow.')],
    ['narrator', msg('From the far end, the old man calls that if she keeps this up he may take her on for good.')],
    ['gardener', 'happy', msg('Fingers crossed.')],
  ] },
  // 3. Fallow
  { setting: 'home', lines: [
    ['narrator', msg('The boxes are in, and Posy’s father has gone to bed, satisfied that it is a good hotel. She sits on the back step, facing the bare ground.')],
    ['gardener', 'calm', msg('Everyone asks what I’m going to put in it. Nothing. That’s what it’s for.')],
    ['gardener', 'happy', msg('Everything else I look at wants watering, or tying up, or its other slipper. That doesn’t want anything. Look at it. Useless.')],
    ['narrator', msg('You look at it together. It is very good.')],
    ['gardener', 'calm', msg('Dad always left one bed empty at the Castle. The duchess used to complain. He’d say, “It isn’t doing nothing, madam. It is doing next year.”')],
    ['gardener', 'calm', msg('Same with your lot in town who’ve no job yet. Send them round. I’ll stand them somewhere sheltered and be rude to them. They’ll come on.')],
    ['narrator', msg('Her eyes have almost closed when she leans forward. Along the near edge, somebody has drawn a furrow, dead straight.')],
    ['gardener', 'cross', msg('He’s been out here. When? I only went to find the sheets. One bit of nothing, I asked for, and he’s gone and sown it!')],
    ['narrator', msg('There is a label, in beautiful handwriting. “Radishes. For the new girl, who looks tired.”')],
    ['gardener', 'sad', msg('I can’t stand radishes. He never could remember that, even before.')],
    ['narrator', msg('She goes and fills the watering can.')],
  ] },
  // 4. The Other Mug
  { setting: 'kitchen', lines: [
    ['narrator', msg('Half past four in the morning. Posy arrives at a run, in boots and pyjamas. Her father is sitting by the fryer with a blanket and a mug of tea.')],
    ['gardener', 'sad', msg('Third time this month. He wakes up thinking there’s a frost coming, and then he doesn’t know the streets. So he heads for the light, like a bean.')],
    ['fred', 'calm', msg('We have been covering up the buns, in case.')],
    ['gardener', 'calm', msg('I never asked how you had the tea ready, that first time. It was already poured, he said. And the door on the latch.')],
    ['fred', 'calm', msg('I always do two. And I never lock it. Somebody might knock, and I might not hear.')],
    ['gardener', 'surprised', msg('For forty years? Who’s it for?')],
    ['fred', 'calm', msg('Whoever it is. Mostly I drink it myself, at five. It has been nice having it go to someone.')],
    ['narrator', msg('You bring out the Forget-Me-Not. The old man gives its Latin name, and says that he grew the real thing for his little girl. She used to eat them.')],
    ['narrator', msg('He does not see much of her now, he says. He expects that she is busy.')],
    ['gardener', 'sad', msg('I expect she thinks about you all day long, sir.')],
    ['narrator', msg('He says that is a kind thing to say, and that she should have put a coat on.')],
    ['narrator', msg('Next day there is a pot on the Café counter, crowded with small blue flowers. One stalk has been bitten off.')],
    ['gardener', 'cross', msg('They’re for you. Keep them damp. And don’t look at me like that, I wanted to know what I saw in them.')],
  ] },
  // 5. The Pear Tree
  { setting: 'castle', lines: [
    ['narrator', msg('The Castle garden, in frost. Posy’s father has eaten his Winter Palace, condemned the hedges, and set off faster than he has walked in years.')],
    ['gardener', 'sad', msg('I thought it might bring something back. Daft. You don’t get a thing to flower by showing it where it used to.')],
    ['gardener', 'cross', msg('He’s not even going the right way. Sir! There’s nothing down there but the compost!')],
    ['narrator', msg('Behind the compost, against a warm wall, stands a pear tree. He planted it, he tells you, the week that his daughter was born.')],
    ['gardener', 'surprised', msg('I’d forgotten this. He’s remembered it, and I’d forgotten.')],
    ['narrator', msg('There is a post beside it, with a notch for every birthday. They stop at about the level of Posy’s shoulder.')],
    ['gardener', 'sad', msg('I was eleven. I said it was babyish, and I wouldn’t come.')],
    ['narrator', msg('He runs his thumb up the notches and on past them, working it out. Good soil, he says. Plenty of sun. Stubborn stock.')],
    ['narrator', msg('He holds his hand out flat in the air. She will be about this high by now, he says. He has never been wrong about a plant, but he is a little low.')],
    ['narrator', msg('Posy takes off her hat. She walks in under his hand, and bends her knees.')],
    ['narrator', msg('He looks at his hand, and at what is under it. “There you are,” he says. “You’ve come on.”')],
    ['narrator', msg('By the gate she is the new girl again. He thanks her for her day’s work, and asks if she has far to go.')],
    ['gardener', 'happy', msg('Not far, sir. I live with my dad.')],
  ] },
];
