import { msg, msgFor, type Phrase } from '../../text/phrase';
import type { BuildingType } from '../../town/content/catalogue';
import type { CommissionId } from './vales';

interface Village {
  name: Phrase;
  /** Stands for it on the map of the vales. */
  emblem: BuildingType;
  letter: Phrase;
  /** The idea that silver needs, in Fred's words. It names no lot. */
  hint: Phrase;
}

// prettier-ignore
export const VILLAGES: Record<CommissionId, Village> = {
  'little-dunking': {
    name: msgFor('a village', 'Little Dunking'), emblem: 'garage',
    letter: msg('We have bought four Garages. Nobody here owns a car, but we hear that it is how you began. Please tell us where to put them. They are in the vicar’s way.'),
    hint: msg('A range is a square, corners and all. Two Garages that only touch at a corner are neighbours too.'),
  },
  'much-kneading': {
    name: msgFor('a village', 'Much Kneading'), emblem: 'trade-school',
    letter: msg('Our custom is that the best job goes to whoever turns up first. We begin to suspect that this is why the postman teaches icing. Move anyone you like.'),
    hint: msg('Skill is worth most where the base value is highest, and an AND slot wants someone good at both. Choose the school, and change who sits where.'),
  },
  'far-sopping': {
    name: msgFor('a village', 'Far Sopping'), emblem: 'big-office',
    letter: msg('We built our Big Office in a dry summer. It has been on the far side of the river ever since, and its staff can only wave. We can pay in blueberries.'),
    hint: msg('A Van adds to its neighbours’ range. Give that to the building with the most to hand out.'),
  },
  'thrice-over': {
    name: msgFor('a village', 'Thrice Over'), emblem: 'office',
    letter: msg('We ordered one Office, and to be safe we ordered it again, and so on. We put them all in a heap, and the last few seem to do nothing but hold meetings.'),
    hint: msg('A building takes Prestige from only three givers of a type. A fourth Office is wasted on it, so send that one to somebody who has fewer.'),
  },
  'long-stretching': {
    name: msgFor('a village', 'Long Stretching'), emblem: 'canteen',
    letter: msg('Our two big employers are on two small islands, and lunch is thrown. The soup has been a particular disappointment. Can one Canteen be made to reach?'),
    hint: msg('Reach adds up: two Vans beside one building give it two more lots. They do nothing for each other.'),
  },
  'idle-end': {
    name: msgFor('a village', 'Idle End'), emblem: 'research-building',
    letter: msg('Nineteen of us share one bench, and it is starting to sag. Never mind prestige. Find everybody something to do, even if it is research.'),
    hint: msg('Staff adds a slot to every building in range, and two givers add two. With more range they would cover more.'),
  },
  'dozing-green': {
    name: msgFor('a village', 'Dozing Green'), emblem: 'vertical-farm',
    letter: msg('Only four of us are awake at any one time. We should like a prize-winning farm, and we do not mind if the rest of the village is just for show.'),
    hint: msg('A building that counts its neighbours counts the un-manned ones too. Put your people where the work is, and leave the rest dark.'),
  },
  'twin-spouts': {
    name: msgFor('a village', 'Twin Spouts'), emblem: 'water-tower',
    letter: msg('Our Water Towers were left to us by two sisters who had not spoken for fifty years. The will is clear that they must not have to look at each other.'),
    hint: msg('The towers must be out of each other’s range, but their ranges may overlap. Whatever stands in the middle gets both.'),
  },
  'chipping-sundry': {
    name: msgFor('a village', 'Chipping Sundry'), emblem: 'department-store',
    letter: msg('Our Department Store is to sell one of everything, and its manager wishes to see one of everything from her window. Two of anything gives her a headache.'),
    hint: msg('The store counts kinds of building, so a second Office is nothing to it. Spend the near lots on what it has not seen yet.'),
  },
  'hush-hollow': {
    name: msgFor('a village', 'Hush Hollow'), emblem: 'recording-studio',
    letter: msg('Since the Radio Mast went up, our microphones hear everything. Our last record was forty minutes of the Bank counting. It sold rather well, but we are artists.'),
    hint: msg('More range is not always a kindness. A studio that gets Reach notices neighbours that it could have ignored.'),
  },
  'great-proving': {
    name: msgFor('a village', 'Great Proving'), emblem: 'coworking-loft',
    letter: msg('The Factory says that it is the biggest, and should have both Canteens. The band says something too, but it is hard to make out. Please settle it with arithmetic.'),
    hint: msg('Teamwork multiplies Flair. Pile it on a building whose Flair is already working, however small it looks.'),
  },
  cogglesby: {
    name: msgFor('a village', 'Cogglesby'), emblem: 'robot-workshop',
    letter: msg('Dear Sir or Madam or Other Unit. This village has three (3) humans and is very fond of them. Kindly arrange matters so that they need do very little. This letter was written by a human.'),
    hint: msg('One worker is enough to switch on a whole effect, and automated buildings need none. Let both workshops look after the same machines.'),
  },
  basking: {
    name: msgFor('a village', 'Basking'), emblem: 'hotel',
    letter: msg('The brochure promises that our Hotel runs on sunshine. The Solar Farms have come, and it turns out that they keep it all to themselves. The guests arrive on Friday.'),
    hint: msg('A Solar Farm has no range until it is given Reach. Give it enough to touch the Hotel, and too little to see the Big Office.'),
  },
  'peeping-stoke': {
    name: msgFor('a village', 'Peeping Stoke'), emblem: 'stock-exchange',
    letter: msg('Our brokers long to support the arts. Our artists will not work within sight of a broker. We are looking for an arrangement involving a hedge.'),
    hint: msg('Range is not mutual. The exchange can help a studio from further off than the studio can see.'),
  },
  snuffing: {
    name: msgFor('a village', 'Snuffing'), emblem: 'apartment',
    letter: msg('The people in the Apartment know everybody’s business, and pass it on. Now everyone knows what everyone is doing, and nobody can bear it. We cannot move them. We have asked.'),
    hint: msg('An un-manned building’s effect is off. Sometimes the best thing a worker can do is sit on the bench.'),
  },
  'ample-magna': {
    name: msgFor('a village', 'Ample Magna'), emblem: 'exhibition-hall',
    letter: msg('Our Drone Port does wonders with two chairs. The Hotel, which has plenty, says that the new Exhibition Hall should be next to the Hotel. The Hotel chairs the committee.'),
    hint: msg('Staff is worth most to a building with few slots and a lot of Flair. Fill the new seats, even if others go short.'),
  },
  'share-alike': {
    name: msgFor('a village', 'Share Alike'), emblem: 'coffee-roastery',
    letter: msg('The farm wants both Canteens and so does the roastery. We proposed sawing them in half, to see who truly loved them, and both sides went to fetch a saw.'),
    hint: msg('Counting a neighbour does not use it up. One Canteen can count for everyone who has it in range.'),
  },
  evenly: {
    name: msgFor('a village', 'Evenly'), emblem: 'house',
    letter: msg('We judge a village by whoever is doing worst in it. At present that is a Garage, and we have all been round with soup. This letter is signed in a circle.'),
    hint: msg('Only the weakest building counts. Cover everyone with Prestige first, and then give your best workers to whoever is last.'),
  },
  swotting: {
    name: msgFor('a village', 'Swotting'), emblem: 'library',
    letter: msg('We wood like all our workers to be edjucated, as fast as posible. They are mostly at the Stadium or the Factory and will not come to us. It is quite urgent.'),
    hint: msg('Training counts once for every worker that it covers. Stretch the schools to where the most people sit.'),
  },
  'bounty-quay': {
    name: msgFor('a village', 'Bounty Quay'), emblem: 'container',
    letter: msg('Presents wash up here in Containers, and we ask no questions. The customs officer, who lives in the House, asks a great many. Please arrange things tactfully.'),
    hint: msg('Every one of these gifts has a condition. Keep the masts apart, and mind that their Reach does not show a Container the House.'),
  },
  'choosy-cross': {
    name: msgFor('a village', 'Choosy Cross'), emblem: 'film-studio',
    letter: msg('Everybody in the village wants to help with the film. The director says that some of them are helping and some are merely nearby. She will not say which.'),
    hint: msg('Most Teamwork is only for one family or one role. Read whom each is for, and waste no near lot on one that the studio cannot use.'),
  },
  utterly: {
    name: msgFor('a village', 'Utterly'), emblem: 'stadium',
    letter: msg('Our Stadium is on an island, which has done wonders for our home record. Everyone would gladly help the team, as long as somebody else helps them first.'),
    hint: msg('A condition is checked from the giver’s lot. What it needs can stand behind it, well out of the Stadium’s sight.'),
  },
  'forlorn-hope': {
    name: msgFor('a village', 'Forlorn Hope'), emblem: 'biodome',
    letter: msg('We have two Biodomes, which cannot abide Factories or each other, and two Factories, and hardly a dry lot between them. We do not expect much. We never have.'),
    hint: msg('A penalty for having a nuisance in range counts once, however many there are. Give up on one dome, and let it take them all.'),
  },
  crowning: {
    name: msgFor('a village', 'Crowning'), emblem: 'launch-pad',
    letter: msg('Here the road ends, so we have decided to carry on upwards. Everything must be just so, and the Apartment must not be woken. We are told that there is nobody left to ask but you.'),
    hint: msg('One building can outweigh all the rest. Give the Launch Pad both Observatories, every bit of Teamwork and the best crew, and only then think of the others.'),
  },
};
