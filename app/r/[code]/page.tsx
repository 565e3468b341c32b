import type { ReactNode } from "react";
import { PlayerPage } from "../../../components/player/player-page.tsx";
import { codeOf, type CodeRoute } from "../../route-code.ts";

export const metadata = { title: "Play" };

export default async function Page(route: CodeRoute): Promise<ReactNode> {
  return <PlayerPage code={await codeOf(route)} />;
}
