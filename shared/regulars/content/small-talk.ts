import type { CharacterId } from '../../cafe/content/characters';
import { msg, type Phrase } from '../../text/phrase';

/** What each says while they have nothing to ask for: `before` their story has begun, and `after` it is told. */
// prettier-ignore
export const SMALL_TALK: Record<CharacterId, { before: Phrase; after: Phrase }> = {
  constable: {
    before: msg('Might I have a word? It concerns the baker. Try to look as though we are discussing jam.'),
    after: msg('I have started a list of the stars. Several have moved since Tuesday. Enquiries continue.') },
  granny: {
    before: msg('Don’t mind me, dear. Do you play cards at all? No? Oh, good.'),
    after: msg('I’ve given the alarm clock to a quarry, dear. They say it’s a bit much.') },
  child: {
    before: msg('I’m not allowed to talk to new people so you’ll have to hurry up and be an old one.'),
    after: msg('Mum does THREE now and the last one’s for the cow.') },
  captain: {
    before: msg('Keep the coffee coming, shipmate, and one day I’ll tell you about this thumb.'),
    after: msg('The sea? It’s all right, shipmate. There’s a fair bit of it.') },
  painter: {
    before: msg('Not now. I am looking at something, and it has almost given in.'),
    after: msg('Tomorrow’s is to be like a trifle seen through tears. He has been working on it all week.') },
  banker: {
    before: msg('An appointment is being considered. You will be notified.'),
    after: msg('I was four minutes late on Thursday. It is hoped to repeat this.') },
  gardener: {
    before: msg('I’ll have a proper look at you when you’ve put some roots down.'),
    after: msg('He’s taken me on for good. Third time this week.') },
  bear: {
    before: msg('Please carry on. I am just sitting here in the usual way, with my knees.'),
    after: msg('Good afternoon. I am a bear from near here. I should like my table, please.') },
};
