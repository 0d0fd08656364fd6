import { whole } from '../../../charts/format';
import type { Readout } from '../../../figure/definition';
import { chance } from '../marks/chance';
import { landedOn, OWNER, RUNS, type Flow } from '../model/flow';

/** How much of the owner a flow lets through: as sampled, and exactly. */
export const LEAKED: Record<'landed' | 'leak', Readout<{ flow: Flow }>> = {
  landed: {
    label: 'Edits of you',
    value: ({ flow }) => landedOn(flow, OWNER).length,
    format: (count) => `${whole(count)} of ${RUNS}`,
    role: 'harm',
  },
  leak: { label: 'Leak', value: ({ flow }) => flow.leak, format: chance, role: 'harm' },
};
