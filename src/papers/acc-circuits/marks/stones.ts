// Where the candidates lie, as stones: in a table of senders and channels, or in and under a sieve.
import { max, range, sum } from 'd3-array';
import { tenth, type Point } from '../../../charts/geometry';
import { heap } from '../../../charts/pile';
import { channelOf, componentOf } from '../model/acc';
import { partOf } from '../model/components';

export interface Stone extends Point {
  r: number;
}

/** The finest dust is enlarged to this radius, to be seen. */
export const SPECK = 1.6;
const radius = (credit: number, unit: number): number =>
  tenth(Math.max(SPECK, unit * Math.sqrt(Math.abs(credit))));

export const TABLE = { left: 38, top: 82, across: 17, gap: 7, widest: 13 };

export const columnAt = (component: number): number =>
  TABLE.left + TABLE.across * component + TABLE.gap * partOf(component);

/** A column for each sender, and a row of this height for each channel. */
export function tabled(credit: number[], rise: number, sized: boolean): Stone[] {
  const unit = TABLE.widest / Math.sqrt(max(credit, Math.abs) || 1);
  return credit.map((own, id) => ({
    x: columnAt(componentOf(id)),
    y: TABLE.top + rise * channelOf(id),
    r: sized ? radius(own, unit) : 6,
  }));
}

export const SIEVE = { mesh: 118, floor: 254, holds: 4 };

/** The sieve keeps the stones of most credit, and at least `signals` of them. The rest heap up. */
export function sifted(
  credit: number[],
  signals: number,
): { stones: Stone[]; held: number[]; dust: number[]; slot: number } {
  const size = (id: number): number => Math.abs(credit[id]);
  const ranked = range(credit.length).sort((a, b) => credit[b] - credit[a] || a - b);
  const held = ranked.slice(0, Math.max(SIEVE.holds, signals));
  const dust = ranked.slice(held.length).sort((a, b) => size(b) - size(a) || a - b);
  const slot = 300 / held.length;
  // One scale for all, as large as the sieve and the space under it allow.
  const unit = Math.min(
    Math.min(33, slot / 2 - 1) / Math.sqrt(max(held, size)!),
    Math.sqrt(1000 / sum(dust, size)),
    20 / Math.sqrt(size(dust[0])),
  );
  const stones: Stone[] = [];
  held.forEach((id, i) => {
    const r = radius(credit[id], unit);
    stones[id] = { x: tenth(20 + slot * (i + 0.5)), y: SIEVE.mesh + 6 - r, r };
  });
  const radii = dust.map((id) => radius(credit[id], unit));
  heap(
    radii.map((r) => 2 * (r + 1)),
    { x: 170, y: SIEVE.floor, width: 200 },
  ).forEach((place, i) => (stones[dust[i]] = { ...place, r: radii[i] }));
  return { stones, held, dust, slot };
}
