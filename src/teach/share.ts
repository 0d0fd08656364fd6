import type { Sharing } from './sharing';

export function openShare(current: () => Sharing): void {
  void current;
}
