import type { NewsLine } from '../../../kitchen/content/news';
import { msg } from '../../../text/phrase';

// prettier-ignore
export const TRAIN_NEWS: NewsLine[] = [
  ['branchDonuts', 0, msg('We have opened on the night train. The shop is now a mile from where I began this sentence.'), 1e-12],
  ['branchDonuts', 1e-30, msg('Our first customer was the ticket inspector. He punched a hole in it, and could not see what he had done.'), 1e-9],
  ['branchDonuts', 1e-26, msg('I have learned to pour on the straights and to ice on the bends.'), 1e-6],
  ['fryer', 1, msg('Doris likes to face the engine. Otherwise she comes over all spitty.')],
  ['branchDonuts', 1e-22, msg('It is always night here, so I am always up late instead of early. It makes a nice change.')],
  ['branchDonuts', 1e-18, msg('A dozen went missing in the tunnel. A small detective has asked us all to stay in the dining car.')],
  ['branchDonuts', 1e-16, msg('The detective has solved it. Everybody did it. He has sugar on his moustache.')],
  ['conveyor', 1, msg('The belt runs backwards at just the speed of the train. Those donuts have never left the station.')],
  ['branchDonuts', 1e-12, msg('Somebody pulled the emergency cord. We were out of custard, so the guard let it go.')],
  ['orchard', 1, msg('We are delayed by the wrong kind of donuts on the line.')],
  ['branchDonuts', 1e-10, msg('The cat has a first-class ticket. Nobody knows how. I am in second.')],
  ['branchDonuts', 1e-8, msg('We lost a wheel outside the junction, and I lent them a stale one. It has done nine hundred miles.')],
  ['portal', 1, msg('The driver took a portal for a tunnel. We arrived last Wednesday, and were still late.')],
  ['branchDonuts', 1e-7, msg('Bandits rode alongside for an hour. We passed them a bag, and they passed us the exact change.')],
  ['branchDonuts', 1e-6, msg('A man on a platform has written down the number of one of my donuts. He seemed thrilled.')],
  ['branchDonuts', 1e-5, msg('The engine now runs on crumbs. It goes no faster, but the smoke has a following.')],
  ['branchDonuts', 0.0001, msg('Lost property has nine hundred holes in it. Nobody can describe theirs.')],
  ['sleeper', 1, msg('We have coupled on a Sleeper Car. Please click quietly.')],
  ['branchDonuts', 0.001, msg('Towns have started moving nearer to the line.')],
  ['branchDonuts', 0.005, msg('I dreamed I was making donuts, and woke up to find that they counted.')],
  ['sleeper', 25, msg('The Sleeper Cars all snore in time. The driver has given up using the whistle.')],
  ['branchDonuts', 0.02, msg('The train is now so long that the back is in yesterday. Their donuts are fresher.')],
  ['branchDonuts', 0.08, msg('The timetable has been replaced with the menu. Complaints are down.')],
  ['sleeper', 50, msg('The engine has caught up with the last carriage. We are a ring. I might have known.')],
  ['branchDonuts', 0.3, msg('The dawn has been chasing us for weeks. I left one on a fence for it.')],
  ['branchDonuts', 1, msg('We went through the ribbon at ninety miles an hour. I am told that there was a speech.')],
  ['branchDonuts', 10, msg('I slept from one end of the country to the other. I hear that it is lovely.')],
  ['branchDonuts', 1000, msg('This is the end of the line, says the guard. He has been saying it for six hundred miles.')],
];
