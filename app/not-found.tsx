import type { ReactNode } from "react";
import { DeadEnd } from "../components/ui/dead-end.tsx";

export default function NotFound(): ReactNode {
  return <DeadEnd title="Nothing here" message="There is no page at this address." />;
}
