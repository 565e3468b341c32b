import type { ReactNode } from "react";
import { GmPage } from "../../../../components/gm/gm-page.tsx";
import { codeOf, type CodeRoute } from "../../../route-code.ts";

export const metadata = { title: "GM" };

export default async function Page(route: CodeRoute): Promise<ReactNode> {
  return <GmPage code={await codeOf(route)} />;
}
