import { msg, type Message } from '../text/phrase';

export type ParcelKind = 'save' | 'postcard';

/** What can be wrong with a parcel, by the kind that was expected. */
export const PARCEL_REFUSALS = {
  empty: {
    save: msg('There is no saved game here: the text is empty.'),
    postcard: msg('There is no postcard here: the text is empty.'),
  },
  startMissing: {
    save: msg('The start of this saved game is missing. Copy all of it.'),
    postcard: msg('The start of this postcard is missing. Copy all of it.'),
  },
  notOurs: {
    save: msg('This is not a Donut Maker Clicker saved game: those start with “{opening}”.'),
    postcard: msg('This is not a Donut Maker Clicker postcard: those start with “{opening}”.'),
  },
  otherKind: {
    save: msg('This is a postcard, not a saved game. Open it in the Town, under Friends.'),
    postcard: msg('This is a saved game, not a postcard. Open it in Settings, under Saves.'),
  },
  cutShort: {
    save: msg('This saved game is cut short. Copy all of it, up to “{ending}”.'),
    postcard: msg('This postcard is cut short. Copy all of it, up to “{ending}”.'),
  },
  damaged: {
    save: msg('This saved game is damaged: some of its text was changed or lost on the way.'),
    postcard: msg('This postcard is damaged: some of its text was changed or lost on the way.'),
  },
  tooBig: {
    save: msg('This is too big to be a saved game: the limit is {megabytes} MB.'),
    postcard: msg('This is too big to be a postcard: the limit is {megabytes} MB.'),
  },
} satisfies Record<string, Record<ParcelKind, Message>>;
