import type { ReactNode } from "react";
import { StagePage } from "../../../../components/stage/stage-page.tsx";
import { codeOf, type CodeRoute } from "../../../route-code.ts";

export const metadata = { title: "Watch" };

export default async function Page(route: CodeRoute): Promise<ReactNode> {
  return <StagePage entrance={{ code: await codeOf(route), watch: true }} />;
}
