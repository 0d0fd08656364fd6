import { plain, whole } from '../../../charts/format';

export const pounds = (thousands: number): string => `£${whole(thousands)}k`;

export const inFull = (thousands: number): string => `£${whole(1000 * thousands)}`;

/** To three decimals at most: 0.6, 0.575. */
export const short = (value: number): string => plain(Number(value.toFixed(3)));
