/** An SVG marker that keeps its size, whatever the width of the line. */
export function Arrowhead({ id, size }: { id: string; size: number }) {
  return (
    <marker
      id={id}
      viewBox="0 0 8 8"
      refX={7}
      refY={4}
      markerWidth={size}
      markerHeight={size}
      markerUnits="userSpaceOnUse"
      orient="auto"
    >
      <path d="M0,0.5L8,4L0,7.5z" />
    </marker>
  );
}
