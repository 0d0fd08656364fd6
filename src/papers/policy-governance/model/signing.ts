// Ed25519 in plain JavaScript, because browsers withhold Web Crypto from plain-HTTP addresses.
import { getPublicKey, hashes, sign as signBytes, verify as verifyBytes } from '@noble/ed25519';
import { sha512 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';

hashes.sha512 = sha512;

export interface Signed<Claims> {
  claims: Claims;
  signature: string;
}

/** Keys follow from names so that a link replays exactly. That would be useless as real security. */
const secretOf = (signer: string): Uint8Array => sha512(utf8ToBytes(signer)).slice(0, 32);

const bytesOf = (claims: object): Uint8Array =>
  utf8ToBytes(JSON.stringify(claims, Object.keys(claims).sort()));

export const publicKeyOf = (signer: string): string => bytesToHex(getPublicKey(secretOf(signer)));

export const sign = <Claims extends object>(signer: string, claims: Claims): Signed<Claims> => ({
  claims,
  signature: bytesToHex(signBytes(bytesOf(claims), secretOf(signer))),
});

export const verify = ({ claims, signature }: Signed<object>, publicKey: string): boolean =>
  verifyBytes(hexToBytes(signature), bytesOf(claims), hexToBytes(publicKey));
