<!-- An answer, which we never open. Around 0,0. -->
<rect class="hollow" x="-27" y="-18" width="54" height="36" rx="3" />
<path class="thin" stroke-width="1.5" d="M-26,-17L0,4L26,-17M-26,17L-8,-2M26,17L8,-2" />
<circle class="harm" cy="3" r="5.5" />
