import type { NewsLine } from '../../../kitchen/content/news';
import { msg } from '../../../text/phrase';

// prettier-ignore
export const LODGE_NEWS: NewsLine[] = [
  ['branchDonuts', 0, msg('We have opened on the mountain. I shall say more when I have got my breath back.'), 1e-12],
  ['branchDonuts', 1e-30, msg('Our first customer was a goat. It had the bag, and left the donut.'), 1e-9],
  ['branchDonuts', 1e-26, msg('The dough rises faster up here. I have had to fetch one down with a broom.'), 1e-6],
  ['fryer', 1, msg('Doris came up by cable car. She kept her lid shut the whole way.')],
  ['branchDonuts', 1e-22, msg('I dusted forty with what I thought was sugar. They were very cold, and then they were very wet.')],
  ['branchDonuts', 1e-18, msg('I called “Who’s next?” out of the window, and the mountain has been asking ever since.')],
  ['robot', 1, msg('The robot has learned to yodel. We had the engineer out, but he says it is meant to sound like that.')],
  ['branchDonuts', 1e-15, msg('The rescue dog now carries a donut instead of brandy. People are getting lost on purpose.')],
  ['branchDonuts', 1e-12, msg('I dropped one outside the door. By the time it reached the village it was a roundabout.')],
  ['orchard', 1, msg('The orchard is above the tree line. Nobody has had the heart to tell it.')],
  ['branchDonuts', 1e-10, msg('I went upstairs for something on Monday. I have sent a postcard down to ask what it was.')],
  ['branchDonuts', 1e-8, msg('I tried skiing. It is a long way to go for a lie-down.')],
  ['volcano', 25, msg('Hot jam and deep snow. We have invented a pudding the size of a county.')],
  ['branchDonuts', 1e-7, msg('There are large footprints by the bins. Whoever it is leaves the right money.')],
  ['branchDonuts', 1e-6, msg('The large footprints have asked if we do a loyalty card.')],
  ['branchDonuts', 1e-5, msg('The cuckoo has stopped calling the hour. It just comes out and looks at the tray.')],
  ['branchDonuts', 0.0001, msg('A climber was asked why he came up. He said, “Because it is jam.”')],
  ['glacier', 1, msg('The glacier has arrived. It set off some time before I was born, and says it is sorry to be late.')],
  ['branchDonuts', 0.001, msg('We have had an avalanche of sprinkles. Nobody was hurt, and the village has never looked better.')],
  ['branchDonuts', 0.005, msg('The bears have put off hibernating, in case they miss anything.')],
  ['glacier', 25, msg('They have found a mammoth in the icing. It is perfectly well, and does not want to be rescued.')],
  ['branchDonuts', 0.02, msg('The surveyors say the mountain has grown. I have been stacking the spares round the back.')],
  ['branchDonuts', 0.08, msg('The yeti has started on the counter. We are going through a lot of hairnets.')],
  ['glacier', 50, msg('Scholars have declared a new Icing Age. Wrap up, and bring a spoon.')],
  ['branchDonuts', 0.3, msg('People climb up to ask me the meaning of life. I say there is a hole in it, and to enjoy the rest.')],
  ['branchDonuts', 1, msg('We have planted our ribbon on the summit. It turns out that was the top stair all along.')],
  ['branchDonuts', 10, msg('Snowed in. Fire lit, cat on knee. I have asked them not to hurry with the plough.')],
  ['branchDonuts', 1000, msg('The mountain has come to us. I understand that is unusual.')],
];
