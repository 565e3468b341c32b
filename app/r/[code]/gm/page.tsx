import type { Metadata } from "next";
import type { ReactNode } from "react";
import { GmPage } from "../../../../components/gm/gm-page.tsx";
import { codeOf, type CodeRoute } from "../../../route-code.ts";
import { unfurlRoom } from "../../../unfurl.ts";

export async function generateMetadata(route: CodeRoute): Promise<Metadata> {
  return unfurlRoom(`Run room ${await codeOf(route)}`, "The GM's private link. Whoever has it runs the room.");
}

export default async function Page(route: CodeRoute): Promise<ReactNode> {
  return <GmPage code={await codeOf(route)} />;
}
