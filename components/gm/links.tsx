import { KeyRound, Link2, Tv } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useTable, useView } from "../room/room-context.ts";
import { CopyLink, Invite, Qr } from "../room/share.tsx";
import { Button, buttonStyle } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";

function Section({ title, about, children }: { title: string; about: string; children: ReactNode }): ReactNode {
  return (
    <div className="grid grid-cols-1 gap-2 border-t border-line pt-3">
      <h3 className="text-lg">{title}</h3>
      <p className="-mt-2 text-sm text-faint">{about}</p>
      {children}
    </div>
  );
}

export function Links({ code }: { code: string }): ReactNode {
  const { key } = useTable().store.client;
  const { gm } = useView();
  const [shown, setShown] = useState<"nothing" | "links" | "key">("nothing");
  const gmPath = `/r/${code}/gm#${key}`;
  return (
    <>
      <a href={`/r/${code}/watch`} target="_blank" className={buttonStyle("quiet")}>
        <Tv aria-hidden className="size-5" />
        <span className="max-lg:sr-only">Open the table&apos;s screen</span>
      </a>
      <Button look="quiet" icon={Link2} onClick={() => setShown("links")}>
        <span className="max-sm:sr-only">Links</span>
      </Button>
      {shown !== "nothing" && (
        <Dialog title="Links" onClose={() => setShown("nothing")}>
          <Invite code={code} />
          <Section title="For an audience" about="It shows the fights, and gives away neither the code nor a seat.">
            <CopyLink path={`/w/${gm?.watchToken ?? ""}`}>Copy the public watch link</CopyLink>
          </Section>
          <Section
            title="For you alone"
            about="It runs this room from any device. Keep a copy: there is no other way back in."
          >
            <CopyLink path={gmPath}>Copy your GM link</CopyLink>
            {shown === "key" ? (
              <Qr path={gmPath} className="mx-auto w-48" />
            ) : (
              <Button icon={KeyRound} onClick={() => setShown("key")}>
                Show it as a QR code
              </Button>
            )}
          </Section>
        </Dialog>
      )}
    </>
  );
}
