import type { ReactNode } from "react";
import { StagePage } from "../../../components/stage/stage-page.tsx";

export const metadata = { title: "Watch" };

export default async function Page({ params }: { params: Promise<{ token: string }> }): Promise<ReactNode> {
  return <StagePage entrance={{ token: (await params).token }} />;
}
