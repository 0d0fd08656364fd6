<!-- Ada in her lab coat, 100 wide and 130 high, from the middle of its hem. -->
<g class="ink">
  <circle cy="-117" r="13" />
  <ellipse cy="-83" rx="33" ry="30" />
  <path class="hollow" d="M-49,0q0,-36 36,-43h26q36,7 36,43z" />
  <path class="method" d="M-13,-43h26l-13,36z" />
  <path class="wash" stroke="currentColor" d="M-8,-56v14l8,9l8,-9v-14z" />
  <path
    class="thin"
    stroke-width="1.3"
    d="M-13,-43l-10,15l9,3l-4,6l18,19l18,-19l-4,-6l9,-3l-10,-15M24,-12h14"
  />
  <path
    class="wash"
    stroke="currentColor"
    d="M-26,-82q18,-3 28,-18q8,14 24,18q0,32 -26,32t-26,-32z"
  />
  <g class="thin" stroke-width="1.6">
    <circle cx="-11" cy="-75" r="8" />
    <circle cx="11" cy="-75" r="8" />
    <path d="M-3,-76h6M-7,-61q7,6 14,0" />
  </g>
  <path class="line" style:stroke-width="4.5" d="M-10,-75v.1M12,-75v.1" />
</g>
