import { hash } from 'node:crypto';

const BLOCK = 64;
const DIGEST = 32;

export const sha256 = (data: string | Uint8Array): string => hash('sha256', data);

/** Gives, in hex, the HMAC-SHA256 of a text of at most 64 ASCII characters. */
export type Signer = (text: string) => string;

// Shared by all signers, none of which is ever interrupted.
const inner = Buffer.alloc(2 * BLOCK);
const outer = Buffer.alloc(BLOCK + DIGEST);
const innerUpTo = Array.from({ length: BLOCK + 1 }, (_, length) => inner.subarray(0, BLOCK + length));
let padded: Uint8Array | undefined;

/** RFC 2104 in two one-shot hashes. `createHmac` takes twice as long, and is needed for each die and each event. */
export function signerOf(secret: Uint8Array): Signer {
  const key = secret.length > BLOCK ? hash('sha256', secret, 'buffer') : secret;
  return (text) => {
    const message = innerUpTo[text.length];
    if (!message) throw new Error('The text is too long to sign');
    for (let index = 0; padded !== key && index < BLOCK; index++) {
      inner[index] = (key[index] ?? 0) ^ 0x36;
      outer[index] = (key[index] ?? 0) ^ 0x5c;
    }
    padded = key;
    inner.write(text, BLOCK, 'latin1');
    outer.write(hash('sha256', message, 'binary'), BLOCK, 'latin1');
    return sha256(outer);
  };
}
