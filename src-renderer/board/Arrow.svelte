<script lang="ts">
  import type { BoardArc } from '../../src-main/figures/drawing/ring';
  import { curvePath, pointList } from '../widgets/svg';

  interface Props {
    arc: BoardArc;
    colour: string;
    width?: number;
    dashed?: boolean;
  }

  const { arc, colour, width = 1, dashed = false }: Props = $props();
</script>

<path
  d={curvePath(arc.start, arc.control, arc.end)}
  fill="none"
  style:stroke={colour}
  stroke-width={width}
  stroke-dasharray={dashed ? '6 3' : undefined}
/>
<polygon points={pointList(arc.head)} style:fill={colour} style:stroke={colour} stroke-width={width - 1} />
