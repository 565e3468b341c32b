import { useEffect, useState } from "react";
import { createDirector, type Director } from "../../lib/client/director.ts";
import { useTable } from "../room/room-context.ts";

export function useDirector(): Director {
  const { store } = useTable();
  const [director] = useState(() => createDirector(store, () => !document.hidden));
  useEffect(() => director.start(), [director]);
  return director;
}
