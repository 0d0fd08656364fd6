<!-- The penalty area, seen from behind the spot. The goal line is at y = 0. -->
<g class="safe">
  <path fill-opacity="0.13" d="M0,0h340v92q0,10 -10,10H10q-10,0 -10,-10z" />
  <path fill-opacity="0.09" d="M0,12h340v16H0zM0,48h340v26H0z" />
</g>
<g color="var(--page)">
  <path class="line" d="M1,1H339M12,1 2,28H338L328,1" />
  <ellipse fill="currentColor" cx="150" cy="90" rx="15" ry="4" />
</g>
