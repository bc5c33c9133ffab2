import type { NewsLine } from '../../../kitchen/content/news';
import { msg } from '../../../text/phrase';

// prettier-ignore
export const HARBOUR_NEWS: NewsLine[] = [
  ['branchDonuts', 0, msg('We have opened on the quay. The floor goes up and down twice a day, and so does my breakfast.'), 1e-12],
  ['branchDonuts', 1e-30, msg('Our first customer was a gull. So were the next eleven. None has paid.'), 1e-9],
  ['branchDonuts', 1e-26, msg('I have been told to call the left of the shop “port”. I had been calling it “the oven”.'), 1e-6],
  ['fryer', 1, msg('Doris has come with us. People keep asking her for chips, and she is being very brave.')],
  ['branchDonuts', 1e-22, msg('The tide came in and looked round. It did not buy anything, but it did do the floor.')],
  ['branchDonuts', 1e-18, msg('A man fell off the pier and we threw him a large glazed. He has eaten his way back into danger.')],
  ['robot', 1, msg('The robot does not care for the salt air. I have knitted it a jersey.')],
  ['branchDonuts', 1e-15, msg('The cat has seen where fish come from. She has not spoken to me since.')],
  ['branchDonuts', 1e-12, msg('The lighthouse keeper has asked for a dozen. There are two hundred steps. I have asked him to open a window.')],
  ['volcano', 1, msg('A new island came up in the night, full of jam. The charts are being redone in red.')],
  ['branchDonuts', 1e-10, msg('A crab has moved into a donut. It says it is only until it finds somewhere.')],
  ['branchDonuts', 1e-8, msg('The shipping forecast mentioned us: sugar, moderate, becoming sticky later.')],
  ['planet', 1, msg('The new planet is pulling on the tide. High water is now whenever it likes.')],
  ['branchDonuts', 1e-7, msg('I put a message in a bottle, asking for a day off. It has come back, marked “no”.')],
  ['branchDonuts', 1e-6, msg('Pirates boarded us at dawn. They queued beautifully.')],
  ['branchDonuts', 1e-5, msg('A mermaid has applied for Saturdays. She is very good, but she will not do the stairs.')],
  ['branchDonuts', 0.0001, msg('The gulls have elected a spokesman. His terms are “all of them”.')],
  ['trawler', 1, msg('The trawler is back with a full net. We throw the little ones in again, to grow their holes.')],
  ['branchDonuts', 0.001, msg('There has been a kraken. It wears one on each arm and thinks nobody has noticed.')],
  ['branchDonuts', 0.005, msg('The sea is now two parts in a hundred glaze. The fish look wonderful.')],
  ['trawler', 25, msg('The fleet sings on the way home. It is all one verse, going round, with nothing in the middle.')],
  ['branchDonuts', 0.02, msg('Atlantis has come up to see what the smell is.')],
  ['branchDonuts', 0.08, msg('They have made me an admiral. It is the same hat, sideways.')],
  ['trawler', 50, msg('One of the skippers swears he saw a white one, as big as a church. We have given him some leave.')],
  ['branchDonuts', 0.3, msg('A whale has had one stuck on its spout since Tuesday. It is the happiest I have seen a whale.')],
  ['branchDonuts', 1, msg('They broke a bottle of milk on the shop and tied a ribbon to it. I am hoping we do not launch.')],
  ['branchDonuts', 10, msg('I took a boat out by myself, and sat. Nothing bit. I cannot recommend it highly enough.')],
  ['branchDonuts', 1000, msg('The sea has been out for three days. We think it is sleeping it off.')],
];
