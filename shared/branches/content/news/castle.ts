import type { NewsLine } from '../../../kitchen/content/news';
import { msg } from '../../../text/phrase';

// prettier-ignore
export const CASTLE_NEWS: NewsLine[] = [
  ['branchDonuts', 0, msg('We have opened in the castle. It has ninety rooms, and a draught for each.'), 1e-12],
  ['branchDonuts', 1e-30, msg('Our first customer walked in through the wall. The donut fell straight through him, poor man.'), 1e-9],
  ['branchDonuts', 1e-26, msg('I have found a big chair to keep the flour on. People keep bowing to the flour.'), 1e-6],
  ['fryer', 1, msg('The guards saw Doris’s hot oil and carried her up to the battlements. We have had words.')],
  ['branchDonuts', 1e-22, msg('A castle is a ring of wall with a gap in the middle. I felt at home at once.')],
  ['branchDonuts', 1e-18, msg('We are under siege. No, I beg your pardon: it is the queue.')],
  ['glazer', 1, msg('The moat is now glaze. The swans go round very slowly.')],
  ['robot', 1, msg('The robot has been talking to the suit of armour all week. It says he is a good listener.')],
  ['branchDonuts', 1e-14, msg('I pulled a spoon out of some old dough, and now I am apparently king of somewhere.')],
  ['branchDonuts', 1e-12, msg('The knights have asked for a round table with a hole in it. It is easier for the waiter.')],
  ['branchDonuts', 1e-10, msg('The royal taster has been tasting since Thursday. He says one cannot be too careful.')],
  ['branchDonuts', 1e-8, msg('There is a princess upstairs who has slept for a hundred years. I have asked who her agent is.')],
  ['portal', 1, msg('The wizard says that he could have done a portal, if anyone had asked.')],
  ['branchDonuts', 1e-7, msg('We do deliveries by catapult now. Please stand in your garden with your mouth open.')],
  ['branchDonuts', 1e-6, msg('The jousting has been ruined. They just ride up and down collecting donuts on the poles.')],
  ['branchDonuts', 1e-5, msg('The cat has been made a duchess. There has been no change in her manner.')],
  ['branchDonuts', 0.0001, msg('Something in the cellar is breathing. On the other hand, the floor is lovely and warm.')],
  ['dragon', 1, msg('I have found out why the rent is low. She is called Maureen, and she does the caramel.')],
  ['branchDonuts', 0.001, msg('A knight came to slay the dragon. They are doing the washing-up together.')],
  ['branchDonuts', 0.005, msg('The alchemist has turned gold into donuts. He says he cannot believe he had it backwards.')],
  ['dragon', 25, msg('The dragons sleep on a heap of donuts and know if one is missing. It has saved on stocktaking.')],
  ['branchDonuts', 0.02, msg('We are in the tapestry now. They have caught my eye bags exactly.')],
  ['branchDonuts', 0.08, msg('The crown has gone missing. There is a lemon one on the cushion, and the king looks well in it.')],
  ['dragon', 50, msg('The dragons have begun to copy me. There are fifty of them on the roof, sighing.')],
  ['branchDonuts', 0.3, msg('The ghost has finished his unfinished business. It was a raspberry one. He is staying anyway.')],
  ['branchDonuts', 1, msg('I have been knighted. They said, “Arise, Sir Fred,” and I said, “Give me a minute.”')],
  ['branchDonuts', 10, msg('I have had the drawbridge up all afternoon. Every home should have one.')],
  ['branchDonuts', 1000, msg('The minstrels have got to “happily ever after”. I have asked what time that starts.')],
];
