import type { Metadata, Viewport } from "next";
import type { ReactNode } from "react";
import "./globals.css";

export const metadata: Metadata = {
  title: { default: "Threestone", template: "%s · Threestone" },
  icons: { icon: "/icon.svg", apple: "/icon-192.png" },
  description: "Everyone chooses in secret on their own phone, and the table sees it all at once.",
};

export const viewport: Viewport = { themeColor: "#12161d", colorScheme: "dark" };

export default function Layout({ children }: { children: ReactNode }): ReactNode {
  return (
    <html lang="en">
      <body>{children}</body>
    </html>
  );
}
