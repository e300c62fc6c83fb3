<polygon points="-6,4 -7,-4 -3,-0.5 0,-6 3,-0.5 7,-4 6,4" style:fill="var(--gold)" />
