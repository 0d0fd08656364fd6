import { whole } from '../../../charts/format';

export const pounds = (thousands: number): string => `£${whole(thousands)}k`;
