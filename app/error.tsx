"use client";

import type { ReactNode } from "react";
import { DeadEnd } from "../components/ui/dead-end.tsx";

export default function ErrorPage(): ReactNode {
  return <DeadEnd title="This screen stumbled" message="Your seat and everything you locked in are safe." canReload />;
}
