import type { CharacterId } from '../../cafe/content/characters';
import type { Line } from '../../regulars/content/story';
import { msg } from '../../text/phrase';

const THE_BLUE: Line = [
  'narrator',
  msg('It is a deep, soft blue, from edge to edge. Fred looks into it until his hat begins to tip.'),
];
// prettier-ignore
const THE_SIGN: Line[] = [
  ['narrator', msg('Mabel has been crossing the room since the first speech. She takes from her bag a little wooden sign, gone grey with age. It says “Try Later”.')],
  ['fred', 'surprised', msg('That is off my door. I looked everywhere for that.')],
];

/**
 * What each regular says as they give Fred their present, in the order that they step up.
 * `untold` is for a story that the player has not finished, so it keeps the secret and asks them back.
 */
// prettier-ignore
export const FAREWELLS: Record<CharacterId, { told: Line[]; untold: Line[] }> = {
  constable: {
    told: [
      ['constable', 'calm', msg('I have to report that the missing three years and four months have been traced. They were found all over town, sir, in small amounts. People had been using them.')],
      ['fred', 'calm', msg('Am I free to go, then?')],
      ['constable', 'happy', msg('You are. You may keep the notebook. I shall still pass at four, but by the alley. It is extremely dark, and one gets a great many stars.')],
    ],
    untold: [
      ['constable', 'cross', msg('My enquiries are not complete, sir, and I must ask you not to leave the district. However, I am advised that this is a party.')],
      ['narrator', msg('He hands over his notebook. On the last page he has written “Good sort”, and underlined it.')],
      ['constable', 'calm', msg('As for you, kindly call at my table. I have the rest of a statement to make.')],
    ],
  },
  captain: {
    told: [
      ['captain', 'happy', msg('Here’s a tale, shipmates! There was a man stood one watch for forty years, and was never relieved, and never lost a soul that steered by him.')],
      ['fred', 'calm', msg('It will be sixty by next week, Captain.')],
      ['captain', 'sad', msg('No. That one’s actual size. Here, it’s the ferry’s bell. I’ve had the clapper out.')],
    ],
    untold: [
      ['captain', 'happy', msg('A ship’s bell, Fred! Off a wreck, nine miles down. I held my breath. And I’ve had the clapper out, so it’ll never get you up.')],
      ['fred', 'calm', msg('Nine miles, Captain?')],
      ['captain', 'calm', msg('There’s a shallower version. My shipmate here shall have it, soon as the wind’s right.')],
    ],
  },
  gardener: {
    told: [
      ['gardener', 'calm', msg('It’s a pot of earth. There’s nothing in it, and you’re not to put anything. I’ve checked it twice for radishes. Dad did the label.')],
      ['narrator', msg('It says, in beautiful handwriting, “Fred. Doing next year.”')],
      ['gardener', 'happy', msg('He asked who it was from, and I said the new girl. And he said, “Put my daughter as well. She’d like him.” So it’s from both of me.')],
    ],
    untold: [
      ['gardener', 'cross', msg('It’s a pot of earth. No, there’s nothing in it. You’ve been forced for forty years, and now you’re going to lie fallow and like it.')],
      ['fred', 'calm', msg('Does it want watering?')],
      ['gardener', 'calm', msg('It doesn’t want anything. Watch how it does it. And you, come and find me. I’ve a thing or two still to dig up.')],
    ],
  },
  painter: {
    told: [
      ['painter', 'happy', msg('Silence! My masterpiece. It is called “Dawn, Slept Through”. It is the only one that I have ever done from life.')],
      THE_BLUE,
      ['painter', 'sad', msg('Twelve years you have given me your mornings. Now have one of mine. They are enormous. They go on until lunch.')],
    ],
    untold: [
      ['painter', 'cross', msg('Do not move! No, move, you are in front of it. It is called “Night, with Nothing to Do”. I have suffered horribly.')],
      THE_BLUE,
      ['painter', 'calm', msg('Hang it where it can be seen lying down. And you, with the cloth. I have not finished with you. Come back and be looked at.')],
    ],
  },
  banker: {
    told: [
      ['banker', 'calm', msg('Item one. A debt has been carried in these books since a night in February. I have been through it again. It has been repaid fourteen thousand times.')],
      ['banker', 'sad', msg('A receipt is attached. It will be found that nothing is owed by anybody. The ink has run. There was some leakage.')],
      ['fred', 'happy', msg('Thank you, Mr Sterling. That is very convenient.')],
    ],
    untold: [
      ['banker', 'calm', msg('This occasion has been allowed ninety seconds. Item one: a certificate, stating that the bearer may stop. It has been stamped.')],
      ['fred', 'calm', msg('And item two?')],
      ['banker', 'sad', msg('Item two is personal, and is held over. Your colleague may apply for it at the usual table.')],
    ],
  },
  child: {
    told: [
      ['child', 'happy', msg('It’s a tin and it’s got a whistle in and I caught it MYSELF out of the cab window. It’s for if you wake up and it’s too quiet.')],
      ['fred', 'calm', msg('I have been keeping about a thousand of yours, Pip. You had better take them home now.')],
      ['child', 'calm', msg('No, you have them. I don’t need to save them up any more. She does new ones.')],
    ],
    untold: [
      ['child', 'happy', msg('It’s a tin and it’s EMPTY and that’s the present. It’s some quiet. I got it under the stairs and I had to not talk for a whole minute.')],
      ['fred', 'happy', msg('That must have been very expensive.')],
      ['child', 'calm', msg('It was. And I’ve got loads more to tell YOU, only not now because there’s going to be cake.')],
    ],
  },
  bear: {
    told: [
      ['bear', 'calm', msg('Good evening. I am a bear. I have brought you some sleep. It is from the middle of December, which is the best part. I have put it in a bag, with leaves.')],
      ['fred', 'sad', msg('I am not sure that I remember how it goes, sir. Suppose it is not all there when I get up?')],
      ['bear', 'happy', msg('One turns round three times, and lets the world be put away. And afterwards somebody has got it all out again. I have checked every year.')],
    ],
    untold: [
      ['bear', 'calm', msg('Good evening. I have brought a pillow, such as we men use. It is from a shop. The leaves were already in it.')],
      ['fred', 'calm', msg('That is kind, sir. Was there anything else?')],
      ['bear', 'sad', msg('Yes. But it is your party. I shall try again on another day, if your friend will come and sit near me.')],
    ],
  },
  granny: {
    told: [
      ...THE_SIGN,
      ['granny', 'sad', msg('I took it the morning I woke up on your step, dear. I wanted something of that idle boy’s. I never meant to keep him so long.')],
      ['fred', 'happy', msg('He has not been far, Mabel. He has only been waiting up.')],
    ],
    untold: [
      ...THE_SIGN,
      ['granny', 'happy', msg('I won it off you at cards, dear, while you weren’t playing. Hang it up tonight. I shall be quite all right.')],
      ['granny', 'calm', msg('And you must come and sit with me. There’s a story goes with it, and you haven’t had it all.')],
    ],
  },
};

export const GUESTS = Object.keys(FAREWELLS) as CharacterId[];
