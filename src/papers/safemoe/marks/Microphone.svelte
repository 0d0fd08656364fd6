<!-- Its head is at 0,0, and its handle hangs below. -->
<path class="halo" style:stroke-width="2" d="M-4,6h8l-1.5,20h-5z" />
<circle class="halo" style:stroke-width="2" r="7.5" />
<path
  class="thin"
  color="var(--page)"
  stroke-width="0.8"
  d="M-6,-2.5h12M-6,2h12M-2.5,-6v12M2.5,-6v12"
/>
