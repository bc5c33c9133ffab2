import { msg } from '../../../text/phrase';
import type { Scene } from '../story';

// prettier-ignore
export const CHILD_SCENES: Scene[] = [
  // 1. Did She?
  { setting: 'cafe', lines: [
    ['narrator', msg('Something goes past at table height, comes back, and turns out to be a child.')],
    ['child', 'happy', msg('Are you new? I’m Pip and I’m six and three quarters and I’ve got a wobbly tooth and it’s not this one it’s THIS one. Where’s Fred?')],
    ['fred', 'calm', msg('Morning, Pip.')],
    ['child', 'calm', msg('Did she?')],
    ['fred', 'calm', msg('Twice.')],
    ['child', 'happy', msg('Good.')],
    ['narrator', msg('That seems to be all. Fred goes back in. Pip climbs the chair opposite yours, by the difficult route.')],
    ['child', 'calm', msg('My mum drives the Night train. She goes to work when I go to bed and she goes to bed when I go to school, so we mostly do notes.')],
    ['child', 'happy', msg('And it comes through here at four o’clock and doesn’t stop, and she does the whistle two times and that’s for ME.')],
    ['child', 'calm', msg('One’s good night and one’s good morning, because four o’clock is both.')],
    ['child', 'sad', msg('Only I’m always asleep. I’ve tried and tried and my record’s twenty past eight. So Fred listens for me, because he’s up anyway.')],
    ['child', 'calm', msg('He’s got about a thousand of my whistles now. He says he’s keeping them somewhere dry.')],
  ] },
  // 2. The Plan
  { setting: 'cafe-night', lines: [
    ['narrator', msg('Pip has ordered four Mud Pies, and paid in very warm coins. There is a diagram.')],
    ['child', 'calm', msg('It’s not a plan. But if it was, one donut makes me go fast for two hours, so four is eight hours, and that’s four o’clock.')],
    ['child', 'calm', msg('Dad’s coming at half past eight to carry me home, but he’s wrong.')],
    ['narrator', msg('The first goes well. After the second, Pip explains every dinosaur. After the third, Pip goes by the window several times, on the outside.')],
    ['child', 'happy', msg('I’m not even tired! I did do four o’clock once, when I had a bad ear. But it was Mum’s night off and she was there cuddling me, so it was wasted.')],
    ['child', 'calm', msg('She walked me round the streets in a blanket and I saw Fred in his window. And he wasn’t doing baking. He did this.')],
    ['narrator', msg('Pip lifts a mug of milk a very little way, gravely, towards something far off.')],
    ['child', 'calm', msg('And I said who’s he doing it to, and Mum said nobody. But you can’t do it to nobody. I’ve tried, and your arm won’t go.')],
    ['child', 'calm', msg('I’m just going to look at this last one from lower down.')],
    ['narrator', msg('It is twenty-five past eight. Fred eases the donut out from under the sleeping face, puts it in a bag, and writes “New Record” on the bag.')],
    ['fred', 'sad', msg('Straight off, with no run-up, and one ear in the icing. I had a gift for it myself, once.')],
  ] },
  // 3. Research
  { setting: 'home', lines: [
    ['narrator', msg('Pip gives you the tour of the new home. It takes twenty seconds, and includes under the bed.')],
    ['child', 'happy', msg('And round the corner there’s a whole room of books and they just LET you take them. I got one on owls and one on trains.')],
    ['child', 'calm', msg('Owls do it by sleeping in the day. I asked at school and they said no.')],
    ['narrator', msg('The book on trains is lying face down in the corner, about as far as it could be thrown.')],
    ['child', 'cross', msg('That one’s stupid. It’s got the rules in. It says drivers must not whistle in a town at night unless there’s a cow on the line.')],
    ['child', 'sad', msg('Mum always does the rules. She does them even when I’m losing and it’s my birthday.')],
    ['child', 'sad', msg('So maybe she only said she would. And Fred says “twice” because he’s nice. He said my haircut was nice, and I did it myself.')],
    ['narrator', msg('There is a note on the pillow, in quick grown-up writing, with a space left for the answer. The space has been rubbed out so often that it is furry.')],
    ['child', 'sad', msg('I’m not going to ask her. If you ask, then you know.')],
    ['narrator', msg('Pip presses the light switch off and on about forty times.')],
    ['child', 'calm', msg('I like pressing things when I’m thinking. I could do your big donut, if you want. I’ve got quite a lot of thinking.')],
    ['child', 'sad', msg('There might be a cow. There might be a cow every night.')],
  ] },
  // 4. Instructions
  { setting: 'cafe', lines: [
    ['narrator', msg('Fred has come out to look at the Busy Bee. Pip is walking round him with a crayon, breathing loudly.')],
    ['child', 'cross', msg('Shut your eyes. No, not like there’s going to be a bang. Like there’s nothing next.')],
    ['fred', 'calm', msg('I am not sure I have that one.')],
    ['narrator', msg('Pip has to make it up. It takes most of the blue. It shows Fred fast asleep and smiling, with enormous feet.')],
    ['child', 'calm', msg('It’s not a picture, it’s instructions. That’s where your head goes.')],
    ['fred', 'happy', msg('It is very clear.')],
    ['child', 'sad', msg('Because I worked it out. You’re tired because you have to get up for my whistle. So it’s me that’s doing it. So you can stop. I don’t need it. I’m nearly seven.')],
    ['narrator', msg('Fred gets down on one knee. It sounds like somebody treading on a basket.')],
    ['fred', 'calm', msg('I was up for thirty years before you were thought of, Pip, and there was nothing to listen to at all. Yours is the bit I look forward to.')],
    ['child', 'surprised', msg('So it’s somebody ELSE’S fault?')],
    ['fred', 'calm', msg('It is mine. But thank you for offering.')],
    ['narrator', msg('Pip gives you the drawing, to go on the wall where he can study it, and marches as far as the door, and stops.')],
    ['child', 'sad', msg('I don’t need it. But did she?')],
    ['fred', 'happy', msg('Twice.')],
  ] },
  // 5. Twice
  { setting: 'train', lines: [
    ['narrator', msg('Pip is stowed behind the flour in the bakery carriage, with a note from Dad and half a Caterpillar. The driver has not been told.')],
    ['fred', 'calm', msg('Wake up, Pip. It is five to four. This is how I do it: I go to bed first.')],
    ['child', 'surprised', msg('You can get to it from the OTHER SIDE?')],
    ['narrator', msg('You carry a tray up the train, and Pip walks behind your legs. The door of the cab is open a crack. There is a back, in a blue jacket.')],
    ['child', 'sad', msg('I’ve changed my mind. Let’s go back. It’s all right if she doesn’t. I’d just rather Fred told me.')],
    ['narrator', msg('The town comes round the bend, and Fred lifts his mug to it. The line is perfectly clear. The driver looks along the roofs until she finds one, and reaches up.')],
    ['narrator', msg('It is much softer than you expected. She must have practised. Twice.')],
    ['narrator', msg('She takes down the logbook and writes, “Four o’clock. Cow.” It says the same all the way up the page.')],
    ['child', 'surprised', msg('But she thinks I’m at home.')],
    ['fred', 'calm', msg('Yes.')],
    ['child', 'surprised', msg('She thinks I’m ASLEEP. She does it when I can’t even hear.')],
    ['fred', 'calm', msg('Yes.')],
    ['narrator', msg('Pip dries both eyes on your apron, takes a deep breath, and pushes the door wide open.')],
    ['child', 'happy', msg('Moo.')],
  ] },
];
