import type { Metadata } from "next";
import type { ReactNode } from "react";
import { PlayerPage } from "../../../components/player/player-page.tsx";
import { codeOf, type CodeRoute } from "../../route-code.ts";
import { unfurlRoom } from "../../unfurl.ts";

export async function generateMetadata(route: CodeRoute): Promise<Metadata> {
  return unfurlRoom(
    `Join room ${await codeOf(route)}`,
    "Give a name and take a seat. No account, and nothing to install.",
  );
}

export default async function Page(route: CodeRoute): Promise<ReactNode> {
  return <PlayerPage code={await codeOf(route)} />;
}
