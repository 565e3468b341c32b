import type { Metadata } from "next";
import { unfurl } from "./unfurl.ts";

export { Home as default } from "../components/home/home.tsx";

export function generateMetadata(): Promise<Metadata> {
  return unfurl(
    "Threestone: choose in secret, reveal as one",
    "Combat for tabletop and live-action games, played on everyone's own phone.",
  );
}
