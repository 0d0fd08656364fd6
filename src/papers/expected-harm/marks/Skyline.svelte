<!-- The Scheme: a city at night, with the dark spreading across it. 148 units square, around 0,0. -->
<script lang="ts">
  import { square } from '../../../charts/glyphs';
  import { filled } from '../../../math/linear';

  /** Night is dark in either theme, so these are not colour roles. */
  const [SKY, FAR, NEAR, LIT, UNLIT] = ['#27406b', '#1d3054', '#0e1626', '#ffd772', '#27344d'];
  const [STREET, PANE, STOREY] = [62, 4.5, 9];
  const TOWERS = [
    { x: -68, bays: 2, storeys: 6 },
    { x: -44, bays: 3, storeys: 10 },
    { x: -11, bays: 2, storeys: 7 },
    { x: 13, bays: 3, storeys: 8 },
    { x: 46, bays: 2, storeys: 5 },
  ];
  const walls = TOWERS.map(
    ({ x, bays, storeys }) =>
      `M${x},${STREET}v${-STOREY * storeys - 5}h${STOREY * bays + 4}V${STREET}z`,
  ).join('');
  const windows = TOWERS.flatMap(({ x, bays, storeys }) =>
    filled(bays * storeys, (i) => {
      const at = {
        x: x + 6.5 + STOREY * (i % bays),
        y: STREET - 6 - STOREY * Math.floor(i / bays),
      };
      // The edge of the blackout is ragged.
      return { at, lit: at.x < -34 + ((i * 7) % 11) * 4 };
    }),
  );
  const panes = (on: boolean): string =>
    windows.map(({ at, lit }) => (lit === on ? square(at, PANE) : '')).join('');
</script>

<rect x="-74" y="-74" width="148" height="148" rx="10" fill={SKY} />
<path fill="#f4efdc" d="M46,-60a14,14 0 1 0 15,19a12,12 0 0 1 -15,-19z" />
<path
  stroke="#f4efdc"
  stroke-width="2"
  stroke-linecap="round"
  d="M-58,-56h0M-8,-60h0M14,-44h0M-60,-28h0M2,-28h0M64,-18h0"
/>
<path fill={FAR} d="M-74,62V8h20v-26h16v20h20v-22l10,-9 10,9v30h34v-14h22v18h16V62z" />
<path
  fill={NEAR}
  d="{walls}M-38,-33v-8h8l1.5,-20 1.5,20h8v8zM-74,61h148v3q0,10 -10,10h-128q-10,0 -10,-10z"
/>
<path fill={UNLIT} d={panes(false)} />
<path fill={LIT} d={panes(true)} />
