import type { Metadata } from "next";
import { headers } from "next/headers";

/** What a chat app shows for a pasted link. Its picture needs a whole address, which only the request knows. */
export async function unfurl(title: string, description: string): Promise<Metadata> {
  const request = await headers();
  const origin = `${request.get("x-forwarded-proto") === "https" ? "https" : "http"}://${request.get("host") ?? ""}`;
  const images = [{ url: `${origin}/card.jpg`, width: 1200, height: 630, alt: "Three stones on a dark table" }];
  return {
    title,
    description,
    openGraph: { siteName: "Threestone", title, description, images },
    twitter: { card: "summary_large_image" },
  };
}

/** A room is for those who were given its link. */
export async function unfurlRoom(title: string, description: string): Promise<Metadata> {
  return { ...(await unfurl(title, description)), robots: { index: false } };
}
