import { msg } from '../../../text/phrase';
import type { Scene } from '../story';

// prettier-ignore
export const PAINTER_SCENES: Scene[] = [
  // 1. Do Not Move
  { setting: 'cafe', lines: [
    ['painter', 'cross', msg('Do not move! You, with the cloth. That look of having no idea. I have been searching for it for years.')],
    ['narrator', msg('A woman in a beret draws furiously for a minute, and shows you. It is the teapot.')],
    ['painter', 'calm', msg('You were in the way, but you gave it something. I am Odile. You will know my dawns.')],
    ['painter', 'happy', msg('“Dawn with Gulls”. “Dawn, Unrepentant”. “Dawn Number Fifty”, before which a bishop had to be given a chair.')],
    ['painter', 'happy', msg('Each is sold before it is dry, and each to a different stranger. They send a boy with an envelope. They are too moved to come.')],
    ['painter', 'calm', msg('Anybody can do a sunset. It is simply left lying about. But the dawn must be hunted! One rises in the dark. One lies in wet grass. One suffers.')],
    ['narrator', msg('It is ten past twelve. Down one side of her face runs the crease of a pillow.')],
    ['painter', 'cross', msg('It is a duelling scar.')],
    ['fred', 'calm', msg('Your croissant, Odile. Will you be wanting the usual afterwards? It was a nice one today.')],
    ['painter', 'surprised', msg('Not in front of the staff!')],
    ['narrator', msg('Fred nods, and goes. She snatches up the pencil, turns back to you, and throws it down again.')],
    ['painter', 'cross', msg('Now you have begun to have an idea. It is ruined.')],
  ] },
  // 2. The Usual
  { setting: 'kitchen', lines: [
    ['narrator', msg('At noon you take the Early Bird through to the back. Odile is sitting on a sack of flour with her eyes shut. Neither of them hears you.')],
    ['fred', 'calm', msg('It started about ten to six, behind the gasworks. A sort of green, like the inside of a gooseberry.')],
    ['fred', 'happy', msg('Then a long thin pink, like ham. Then somebody seemed to knock over the apricot jam, and it got on everything, even the pigeons.')],
    ['painter', 'happy', msg('Even the pigeons. Oh, I am going to be magnificent.')],
    ['narrator', msg('The plate clinks. She opens one eye.')],
    ['painter', 'cross', msg('So. Now you know. Odile has never seen a dawn. Fetch the newspapers. Fetch the bishop.')],
    ['painter', 'sad', msg('I have tried. I once paid a man to stand by my bed at five and play the trombone. I am told that he was very good.')],
    ['painter', 'calm', msg('Then, twelve years ago, I asked this person what sort of morning it had been, as one asks anybody. And he told me.')],
    ['fred', 'calm', msg('Well, I am standing there. It seemed a waste, only me having it.')],
    ['painter', 'sad', msg('One critic has written that my skies make him strangely hungry. I live in terror of that man.')],
    ['narrator', msg('She takes the Early Bird off the plate, bites it, and shuts her eyes again.')],
    ['painter', 'calm', msg('You may stay. But breathe quietly. He is coming to the custard.')],
  ] },
  // 3. Nineteen Freds
  { setting: 'home', lines: [
    ['narrator', msg('By evening Odile has unpacked one cup, and nineteen canvases that stand facing the wall. The Windmill turns in her new window.')],
    ['painter', 'happy', msg('Look at it. It waves its arms all day, and somehow there is flour. It is the only colleague I have ever respected.')],
    ['painter', 'cross', msg('No, you may not see those. No. It is useless to go on standing there. Oh, very well.')],
    ['narrator', msg('They are all of Fred. Each is finished, apart from the face.')],
    ['painter', 'calm', msg('Sixty dawns I have had from him, and sold to sixty admirers, and he will not take a penny. So, a portrait! A tired man! What could be easier?')],
    ['painter', 'cross', msg('I tried the tiredness of work, and it came out as a horse. I tried the tiredness of sorrow, and got my aunt.')],
    ['painter', 'calm', msg('I know what it is. I am never wrong about a face. It is the look of a shopkeeper who has been paid too much, and is running after the customer.')],
    ['painter', 'sad', msg('But for forty years? What can he have been given?')],
    ['narrator', msg('She turns them back to the wall one by one, and gives the last a small pat.')],
    ['painter', 'cross', msg('I have seen your shop window, by the way. I had to go and sit in a church. I shall come on Monday and move everything.')],
    ['painter', 'calm', msg('Do not thank me. He stands in it every night. If I cannot get the face, I can at least get the frame.')],
  ] },
  // 4. The Twentieth Fred
  { setting: 'street', lines: [
    ['narrator', msg('Odile has found a way to reach four in the morning: she has not gone to bed. Her easel is on the pavement, facing the shop. It is her ninth coffee.')],
    ['painter', 'happy', msg('First I paint him. Then the sun comes up, I turn round, and I see it at last. Why is it so cold? Does anybody know about this?')],
    ['narrator', msg('The light goes on. Fred takes his place beside the Still Life, looks over her head at something across the roofs, and waits.')],
    ['painter', 'sad', msg('There he goes, running after his customer. It is no use. I can feel the horse coming on.')],
    ['narrator', msg('Somewhere behind you, something very small must have happened. Fred lifts his mug a little way.')],
    ['painter', 'surprised', msg('Oh! He has caught up.')],
    ['painter', 'cross', msg('Yellow. Give me the yellow. Not that one, that is for bananas. Be quiet, you are always about to speak.')],
    ['narrator', msg('She paints for two hours. The glass turns green, then pink. Gold slides down over Fred’s face, and she swears at it, and puts it in.')],
    ['narrator', msg('Behind her is the finest sunrise that you have ever seen. You tug her sleeve. She hits you with a brush.')],
    ['painter', 'happy', msg('There. It is small, but I saw all of it. Hang it in the Café, it is not for sale. I cannot think where all that gold came from.')],
    ['painter', 'happy', msg('And now, the dawn! I am ready.')],
    ['narrator', msg('She turns round. It is a quarter past six on an ordinary day. The shop door opens, and Fred brings out a sack of flour for her to sit on.')],
    ['fred', 'calm', msg('It started behind the gasworks.')],
  ] },
  // 5. The Real Thing
  { setting: 'lodge', lines: [
    ['narrator', msg('You have carried Odile on to the terrace of the lodge, in her bedding. You hold the Red Sky under her nose, and she says terrible things.')],
    ['painter', 'calm', msg('I am awake. I am facing east. There is nothing between me and it but a goat. Let it begin.')],
    ['narrator', msg('The black turns dark grey. The dark grey turns grey. It comes on to drizzle.')],
    ['painter', 'calm', msg('When does it start?')],
    ['fred', 'sad', msg('That was it.')],
    ['painter', 'cross', msg('That? That is a dishcloth! Where is the gooseberry? Where is the jam? Is it because of the goat?')],
    ['fred', 'sad', msg('No, they are mostly like that. You get a good one about once a fortnight.')],
    ['painter', 'surprised', msg('You have told me a good one every day for twelve years.')],
    ['fred', 'calm', msg('Well, you had come all that way, and shut your eyes. And I have a lot of time to think what would be nice.')],
    ['painter', 'sad', msg('The violet one, with the burnt edges? The one like a peach falling downstairs?')],
    ['fred', 'calm', msg('Fog. And sleet.')],
    ['painter', 'surprised', msg('Then I have never painted the sky at all. All this time, I have been painting the inside of a baker.')],
    ['narrator', msg('She gives the drizzle another minute, to be fair to it. Then she turns her chair to the wall, and shuts her eyes.')],
    ['painter', 'happy', msg('Well? What sort of morning has it been?')],
  ] },
];
