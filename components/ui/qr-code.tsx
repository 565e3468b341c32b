import type { ReactNode } from "react";
import { encode } from "uqr";

export function QrCode({ link }: { link: string }): ReactNode {
  const { data, size } = encode(link, { border: 3 });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg
      role="img"
      aria-label="QR code"
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
      className="size-full"
    >
      <rect width={size} height={size} className="fill-ink" />
      <path d={squares.join("")} className="fill-well" />
    </svg>
  );
}
