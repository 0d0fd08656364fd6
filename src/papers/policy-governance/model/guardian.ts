// The guardian. It is handed a ticket and never a credential, and it imports no rule and no matcher.
import { verify, type Signed } from './signing';

/** The paper's capability. */
export type Ticket = Signed<{ asset: string; operation: string; key: string; expiry: number }>;

export interface Door {
  asset: string;
  operation: string;
  /** The public key of the one engine that this door trusts. */
  engineKey: string;
}

export type Inspection = Record<'signature' | 'asset' | 'operation' | 'expiry', boolean>;

export const inspect = (door: Door, ticket: Ticket, now: number): Inspection => ({
  signature: verify(ticket, door.engineKey),
  asset: ticket.claims.asset === door.asset,
  operation: ticket.claims.operation === door.operation,
  expiry: now < ticket.claims.expiry,
});

export const opens = (inspection: Inspection): boolean => Object.values(inspection).every(Boolean);
