import type { Message } from './phrase';

/** A font cut down to the letters that a language needs and Fredoka lacks. */
export interface Face {
  /** Its name, in the folder of catalogues. */
  file: string;
  /** The range that it serves, as CSS writes it: "550 1000". */
  weight: string;
}

export interface Language {
  /** A BCP 47 tag, which settles plurals and lists. */
  tag: string;
  /** The player's own variety of it, which settles separators and dates: Mexico's decimal point is Spain's comma. */
  variety?: string;
  /** Translations, by `keyOf` their English. What is missing is said in English. */
  catalogue: Record<string, string>;
  faces: Face[];
}

/** A language as Settings lists it. */
export interface LanguageOnOffer {
  tag: string;
  /** In the language itself. */
  name: string;
  /** Enough to write that name. */
  faces: Face[];
}

export const ENGLISH: Language = { tag: 'en-GB', catalogue: {}, faces: [] };
export const ENGLISH_ON_OFFER: LanguageOnOffer = { tag: 'en', name: 'English', faces: [] };

/** The setting's value for whichever language the system has. */
export const SYSTEM_LANGUAGE = 'system';

/** The tag that figures and dates are written by. */
export function formatsOf({ tag, variety }: Language): string {
  return variety ?? tag;
}

/** As gettext joins them. */
export function keyOf({ source, context }: Pick<Message, 'source' | 'context'>): string {
  return context ? `${context}\u0004${source}` : source;
}
