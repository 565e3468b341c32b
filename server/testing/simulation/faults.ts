import { vi } from "vitest";
import { pick } from "../../../lib/rules/dice.ts";
import * as pacing from "../../pacing.ts";

const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Everything that goes wrong in a simulated evening. `seen` counts each kind. */
export function faults(lab, random, witness, seen) {
  const note = (kind) => void (seen[kind] = (seen[kind] ?? 0) + 1);
  const chance = (percent) => random(100) < percent;
  let [roughness, outageUntil] = [pick([0, 2, 5, 20], random), 0];
  let slipperiness = pick([0, 3, 15], random);

  lab.wire.weather = (frame) => {
    if (!chance(roughness)) return [1];
    // Socket.IO's own greetings are only ever lost or late.
    const isOurs = typeof frame !== "string" || /^4[23[]/.test(frame);
    const kind = pick(isOurs ? ["lost", "late", "repeated"] : ["lost", "late"], random);
    note(`frame ${kind}`);
    return { lost: [], late: [2 + random(3000)], repeated: [1, 2 + random(3000)] }[kind];
  };

  let forgetfulness = pick([0, 20, 100], random);
  lab.wire.route = (up) => pick(up, random);
  lab.bus.delays = () => {
    if (!chance(forgetfulness)) return [1];
    note("notice lost");
    return [];
  };

  lab.disk.intercept(async (rows, append) => {
    const slip = chance(slipperiness) ? pick(["slow", "refused", "unconfirmed"], random) : null;
    const kind = Date.now() < outageUntil ? "refused" : slip;
    if (kind) note(`write ${kind}`);
    if (kind === "slow") await sleep(random(2500));
    if (kind === "refused") throw new Error("disk I/O error");
    // Row by row, so that the witness knows whose lost.
    const lost = [];
    for (const row of rows) {
      const [code] = await append([row]);
      if (code) lost.push(code);
      else witness.stored([row]);
    }
    if (lost.length > 0) note("write lost");
    if (kind === "unconfirmed") throw new Error("connection lost");
    return lost;
  });

  let weariness = pick([0, 5, 50], random);
  vi.spyOn(pacing, "stamina").mockReturnValue(() => chance(weariness));
  vi.spyOn(pacing, "paced").mockImplementation(async (work) => {
    note("command broken off");
    for (let step; !step?.done; step = work.next()) await sleep(random(weariness > 0 ? 60 : 1));
  });

  const events = {
    "server restarted"() {
      const node = random(lab.wire.servers.length);
      lab.crash({ node, silent: chance(30) });
      setTimeout(() => lab.start(node), random(3000));
    },
    "link cut": (device) => lab.wire.cut({ device, silent: chance(50) }),
    outage: () => (outageUntil = Date.now() + random(pick([2000, 20_000], random))),
  };
  return {
    note,
    strike(device) {
      if (!chance(5)) return;
      const kind = pick(Object.keys(events), random);
      note(kind);
      events[kind](device);
    },
    cease() {
      roughness = slipperiness = forgetfulness = weariness = outageUntil = 0;
    },
  };
}
