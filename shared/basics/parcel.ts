import CRC32 from 'crc-32';
import { Base64 } from 'js-base64';
import { Refusal } from './refusal';

/**
 * A parcel is JSON made fit to travel through chats and text editors, as exports and postcards do:
 * `DONUT-SAVE:<Base64 of the JSON>:<CRC-32 of the Base64>:END`.
 */
const PARCELS = {
  save: { label: 'SAVE', noun: 'saved game', megabytes: 5, opensIn: 'Settings, under Saves' },
  postcard: { label: 'POSTCARD', noun: 'postcard', megabytes: 1, opensIn: 'the Town, under Friends' },
} as const;
export type ParcelKind = keyof typeof PARCELS;

const MEGABYTE = 1024 * 1024;
// Line wrapping, invisible marks, and the ">" of a quoted reply.
const NOISE = /[\s\u00ad\u200b-\u200f\u2060>]+/g;
const OPENING = /DONUT\p{Pd}(SAVE|POSTCARD):/u;
const BODY = /^([A-Za-z0-9+/=]*):([0-9a-f]{8}):END/;

export function packParcel(kind: ParcelKind, contents: unknown): string {
  const payload = Base64.encode(JSON.stringify(contents));
  return `DONUT-${PARCELS[kind].label}:${payload}:${checksumOf(payload)}:END`;
}

/** The parcel's JSON, whatever surrounds it in `text`. The caller still has to check its shape. */
export function unpackParcel(kind: ParcelKind, text: string): unknown {
  const { label, noun } = PARCELS[kind];
  refuseOversized(kind, text.length);
  const tidy = text.replace(NOISE, '');
  if (tidy === '') throw new Refusal(`There is no ${noun} here: the text is empty.`);

  const opening = OPENING.exec(tidy);
  if (!opening) {
    if (tidy.includes(':END')) throw new Refusal(`The start of this ${noun} is missing. Copy all of it.`);
    throw new Refusal(`This is not a Donut Maker Clicker ${noun}: those start with “DONUT-${label}:”.`);
  }
  const found = opening[1] === PARCELS.save.label ? PARCELS.save : PARCELS.postcard;
  if (found.label !== label) {
    throw new Refusal(`This is a ${found.noun}, not a ${noun}. Open it in ${found.opensIn}.`);
  }

  const rest = tidy.slice(opening.index + opening[0].length);
  if (!rest.includes(':END')) throw new Refusal(`This ${noun} is cut short. Copy all of it, up to “:END”.`);
  const damaged = new Refusal(`This ${noun} is damaged: some of its text was changed or lost on the way.`);
  const [, payload = '', checksum] = BODY.exec(rest) ?? [];
  if (checksum !== checksumOf(payload)) throw damaged;
  try {
    return JSON.parse(Base64.decode(payload));
  } catch {
    throw damaged;
  }
}

export function refuseOversized(kind: ParcelKind, size: number): void {
  const { noun, megabytes } = PARCELS[kind];
  if (size > megabytes * MEGABYTE)
    throw new Refusal(`This is too big to be a ${noun}: the limit is ${megabytes} MB.`);
}

function checksumOf(payload: string): string {
  return (CRC32.bstr(payload) >>> 0).toString(16).padStart(8, '0');
}
