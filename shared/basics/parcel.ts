import CRC32 from 'crc-32';
import { Base64 } from 'js-base64';
import { withValues, type Values } from '../text/phrase';
import { PARCEL_REFUSALS, type ParcelKind } from './parcel-refusals';
import { Refusal } from './refusal';

export type { ParcelKind };

/**
 * A parcel is JSON made fit to travel through chats and text editors, as exports and postcards do:
 * `DONUT-SAVE:<Base64 of the JSON>:<CRC-32 of the Base64>:END`.
 */
const PARCELS: Record<ParcelKind, { label: string; megabytes: number }> = {
  save: { label: 'SAVE', megabytes: 5 },
  postcard: { label: 'POSTCARD', megabytes: 1 },
};

const MEGABYTE = 1024 * 1024;
// Line wrapping, invisible marks, and the ">" of a quoted reply.
const NOISE = /[\s\u00ad\u200b-\u200f\u2060>]+/g;
const OPENING = /DONUT\p{Pd}(SAVE|POSTCARD):/u;
const ENDING = ':END';
const BODY = /^([A-Za-z0-9+/=]*):([0-9a-f]{8}):END/;

export function packParcel(kind: ParcelKind, contents: unknown): string {
  const payload = Base64.encode(JSON.stringify(contents));
  return `DONUT-${PARCELS[kind].label}:${payload}:${checksumOf(payload)}${ENDING}`;
}

/** The parcel's JSON, whatever surrounds it in `text`. The caller still has to check its shape. */
export function unpackParcel(kind: ParcelKind, text: string): unknown {
  const { label } = PARCELS[kind];
  refuseOversized(kind, text.length);
  const tidy = text.replace(NOISE, '');
  if (tidy === '') throw refusal('empty', kind);

  const opening = OPENING.exec(tidy);
  if (!opening) {
    if (tidy.includes(ENDING)) throw refusal('startMissing', kind);
    throw refusal('notOurs', kind, { opening: `DONUT-${label}:` });
  }
  if (opening[1] !== label) throw refusal('otherKind', kind);

  const rest = tidy.slice(opening.index + opening[0].length);
  if (!rest.includes(ENDING)) throw refusal('cutShort', kind, { ending: ENDING });
  const [, payload = '', checksum] = BODY.exec(rest) ?? [];
  if (checksum !== checksumOf(payload)) throw refusal('damaged', kind);
  try {
    return JSON.parse(Base64.decode(payload));
  } catch {
    throw refusal('damaged', kind);
  }
}

export function refuseOversized(kind: ParcelKind, size: number): void {
  const { megabytes } = PARCELS[kind];
  if (size > megabytes * MEGABYTE) throw refusal('tooBig', kind, { megabytes });
}

function refusal(id: keyof typeof PARCEL_REFUSALS, kind: ParcelKind, values: Values = {}): Refusal {
  return new Refusal(id, withValues(PARCEL_REFUSALS[id][kind], values));
}

function checksumOf(payload: string): string {
  return (CRC32.bstr(payload) >>> 0).toString(16).padStart(8, '0');
}
