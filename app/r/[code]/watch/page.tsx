import type { Metadata } from "next";
import type { ReactNode } from "react";
import { StagePage } from "../../../../components/stage/stage-page.tsx";
import { codeOf, type CodeRoute } from "../../../route-code.ts";
import { unfurlRoom } from "../../../unfurl.ts";

export async function generateMetadata(route: CodeRoute): Promise<Metadata> {
  return unfurlRoom(`Watch room ${await codeOf(route)}`, "The table's screen: every reveal, as it happens.");
}

export default async function Page(route: CodeRoute): Promise<ReactNode> {
  return <StagePage entrance={{ code: await codeOf(route), watch: true }} />;
}
