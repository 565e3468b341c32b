import type { ReactNode } from "react";
import { preload } from "react-dom";
import { roomPath } from "../../../lib/client/http.ts";
import { codeOf, type CodeRoute } from "../../route-code.ts";

export default async function Layout({ children, ...route }: CodeRoute & { children: ReactNode }): Promise<ReactNode> {
  // The answer names the system whose screens to fetch. Asked for now, it is there before the script that needs it.
  preload(roomPath(await codeOf(route)), { as: "fetch", crossOrigin: "anonymous" });
  return children;
}
