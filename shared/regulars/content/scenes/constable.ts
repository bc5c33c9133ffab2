import { msg } from '../../../text/phrase';
import type { Scene } from '../story';

// prettier-ignore
export const CONSTABLE_SCENES: Scene[] = [
  // 1. Two Hours Unaccounted For
  { setting: 'cafe', lines: [
    ['narrator', msg('A policeman has been watching you over the top of a donut. He turns to a clean page in his notebook. They are all clean.')],
    ['constable', 'calm', msg('Dunk, Constable. You will be the new person. You are not obliged to say anything.')],
    ['narrator', msg('You say nothing.')],
    ['constable', 'happy', msg('Very good. Keep that up.')],
    ['constable', 'calm', msg('I have patrolled this town by night for twenty-two years, in which time there has been one incident. It turned out to be a coat.')],
    ['constable', 'calm', msg('However. I draw your attention to the baker. At what hour does he rise? Four. It is well known. He tells people at bus stops.')],
    ['constable', 'calm', msg('I have made enquiries of a cookery book. For a shop that opens at eight, the dough need not be started until six.')],
    ['constable', 'surprised', msg('That is two hours a night for forty years. I make it three years and four months, and nobody has reported them missing.')],
    ['fred', 'calm', msg('Morning, Constable. Am I still under suspicion?')],
    ['constable', 'cross', msg('You are, sir. What takes place on these premises between four o’clock and six?')],
    ['fred', 'calm', msg('Five, usually.')],
    ['narrator', msg('Fred puts another donut on the plate and goes back in. The constable writes down “five”, and underlines it.')],
    ['constable', 'happy', msg('He is beginning to crack.')],
  ] },
  // 2. The Stake-Out
  { setting: 'street', lines: [
    ['narrator', msg('Ten to four in the morning. You and the constable are hiding opposite the bakery, directly under the street lamp.')],
    ['constable', 'calm', msg('A less experienced officer would have chosen the alley. Observe how dark the alley is. Anything could be in it. We shall not be using the alley.')],
    ['narrator', msg('You hand over the Night Shift. He identifies it, and takes it into custody.')],
    ['constable', 'calm', msg('Four o’clock. Light on in shop. Suspect at window, in dressing gown. Half past four. Suspect at window. Five o’clock. Suspect has scratched.')],
    ['constable', 'cross', msg('He does not read. He does not sit down. I have known sentries take it less seriously.')],
    ['narrator', msg('The shop door opens. Fred crosses the road with two cups, looking carefully at the sky.')],
    ['fred', 'calm', msg('I am just going to leave these on this wall, where I often leave tea.')],
    ['fred', 'calm', msg('And I might mention to the wall that this street lamp will be off on Thursday, for mending. So I shall have the blind right up, and the back light on too.')],
    ['narrator', msg('He returns to his window. The constable’s pencil has stopped.')],
    ['constable', 'sad', msg('I have never said a word to him about street lamps.')],
    ['constable', 'cross', msg('Put down that he attempted to bribe a wall.')],
  ] },
  // 3. Lighting-Up Time
  { setting: 'home', lines: [
    ['narrator', msg('You have no trouble finding the constable’s new home. Moths are arriving from other parishes. Inside, you count fourteen lamps.')],
    ['constable', 'calm', msg('They are lost property. I am keeping them lit in case the owners should pass.')],
    ['narrator', msg('There is one in the wardrobe. There is a small one in the bread bin.')],
    ['constable', 'cross', msg('You have a very persistent way of saying nothing. Have you had training?')],
    ['constable', 'sad', msg('Very well. I wish to make a statement. I, the undersigned, do not care for the dark.')],
    ['constable', 'calm', msg('I put in for nights when I joined, thinking that it would wear off. I am informed that these things take time.')],
    ['constable', 'sad', msg('In those days it was four hundred and six paces from one street lamp to the next. I did them counting aloud, with my eyes shut, so that it was my own dark.')],
    ['constable', 'calm', msg('One night I opened them half-way, and there was the bakery, all lit. That made it two hundred and three, twice. A man can do two hundred and three.')],
    ['constable', 'calm', msg('So I opened a case. An officer cannot stand outside a shop every night for no reason.')],
    ['narrator', msg('You sign as witness. He files the statement in the bread bin.')],
    ['constable', 'calm', msg('In return, should any of your golden donuts be found wandering, I shall hold them here until you call.')],
    ['constable', 'happy', msg('There is no hurry about calling. They give off quite a good glow.')],
  ] },
  // 4. The Accomplice
  { setting: 'cafe-night', lines: [
    ['narrator', msg('The constable stands a good while before the Blue Lamp in the window. Then he comes in, with something heavy under his cape.')],
    ['constable', 'calm', msg('There has been a development. Last night I dropped my pencil, and in recovering it I faced, for the first time, the way that the suspect faces.')],
    ['constable', 'surprised', msg('There is a second light. It comes on just after his, and goes off at ten past. He has an accomplice.')],
    ['constable', 'calm', msg('Witnesses state that it was always at the top of the hill. Then, one Tuesday, it moved across town.')],
    ['constable', 'calm', msg('I recall the day, as I was helping an elderly lady to move house. I carried her lamp.')],
    ['narrator', msg('He looks at his notebook. You can see it coming from a long way off, like a bus.')],
    ['constable', 'surprised', msg('Oh.')],
    ['constable', 'sad', msg('I have solved something. I shall have to write it up. It will be read out. People will go and look at them.')],
    ['narrator', msg('He tears out the page, folds it in four, dips it in his tea and eats it.')],
    ['constable', 'calm', msg('The evidence has been mislaid. Enquiries continue.')],
    ['narrator', msg('He opens his cape, and sets on your counter the old blue lamp from over the police station door.')],
    ['constable', 'calm', msg('Give that a home. They are fitting a modern one, which goes out if nobody has moved for a while.')],
    ['constable', 'sad', msg('I told them, that is just when you want it.')],
  ] },
  // 5. The Arrest
  { setting: 'castle', lines: [
    ['narrator', msg('Ten at night. Fred comes to straighten the King’s Ransom, and a hand falls on his shoulder.')],
    ['constable', 'cross', msg('Fred the Baker, I arrest you for being awake on fourteen thousand occasions. You will be held until morning in the royal bedchamber.')],
    ['fred', 'happy', msg('Is this your first? Oh, well done. Mind your sleeves, I am all flour.')],
    ['narrator', msg('The constable locks the door and sits against it, between two candles. At ten to four there is a small knock from inside.')],
    ['fred', 'sad', msg('Constable. There is a lantern on top of the north tower. It can just be seen from home. I would come straight back.')],
    ['constable', 'calm', msg('The prisoner will lie down. It will be attended to. How are the stairs lit?')],
    ['fred', 'sad', msg('They aren’t. The draught blows everything out. You take the matches up and feel your way.')],
    ['constable', 'sad', msg('I see. How many steps?')],
    ['fred', 'calm', msg('Two hundred and three.')],
    ['narrator', msg('You climb behind him, blind. He counts aloud. At two hundred and three the counting stops, and there is only breathing. Then the boots go on.')],
    ['narrator', msg('At the top, a match flares. Far off, at the very edge of the country, one speck of light comes on in reply. He salutes it.')],
    ['constable', 'cross', msg('Three hundred and sixty. He has lied to a police officer.')],
    ['narrator', msg('He steps away from the lantern to mop his neck, and tips back his head. He has spent all his nights under street lamps, or with his eyes shut.')],
    ['constable', 'surprised', msg('All these stars. Has anybody reported them?')],
  ] },
];
