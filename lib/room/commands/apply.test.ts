import { describe, expect, it } from "vitest";
import { attack, GM, lobby, POWER, refusalOf } from "../testing/table.ts";
import { commandSchema } from "./schema.ts";

const [OWNER, OTHER] = ["seat of Ada", "seat of Bram"];

/** A room in which every command has something to act on. */
function busyRoom() {
  const table = lobby({
    Ada: {},
    Bram: {},
    Kay: { as: { claimable: true } },
    Orc: { as: {} },
    Bot: { as: { bot: true } },
  });
  const own = (name) => table.send(OWNER, { type: "add", sheet: { name } });
  const [fighter, victim, doomed] = [
    own("Squire"),
    table.add("Imp", { as: {}, hp: 0 }),
    table.add("Rat", { as: {}, hp: 0 }),
  ];
  const encounter = table.gm("start", { combatants: [fighter, "Orc", "Bot"] });
  table.act(GM, { do: "kill", by: "Kay", target: victim });
  table.act(GM, { do: "stop-kill", target: victim });
  table.act(GM, { do: "kill", by: "Kay", target: doomed });
  table.gm("start", { combatants: [table.add("Cat", { as: {} }), table.add("Dog", { as: {} })] });
  table.choose({ Cat: attack("Dog", POWER), Dog: attack("Cat", POWER) });
  table.gm("undo", { toCorrect: true });
  table.edit("Orc", { hp: 9 });
  const [step, corrected] = [table.stepOf("Orc").id, table.stepOf("Cat").id];
  return { table, fighter, encounter, step, corrected, offer: Object.keys(table.room.offers)[0] };
}

const { fighter, encounter, step, corrected, offer } = busyRoom();
const sheet = { name: "New" };
const RIGHTS = [
  ["adding a character", { type: "add", sheet }, [GM, OWNER, OTHER]],
  ["adding a bot", { type: "add", sheet, bot: true }, [GM]],
  ["adding a veiled NPC", { type: "add", sheet, veiled: true }, [GM]],
  ["adding a character to claim", { type: "add", sheet, claimable: true }, [GM]],
  ["adding a hidden NPC", { type: "add", sheet, hidden: true }, [GM]],
  ["adding copies", { type: "add", sheet, count: 2 }, [GM]],
  ["importing", { type: "import", characters: [{ sheet }] }, [GM]],
  ["handing a player's character to a bot", { type: "assign", combatant: "Ada", to: "bot" }, [GM, OWNER]],
  ["handing it to the GM", { type: "assign", combatant: "Ada", to: "gm" }, [GM]],
  ["handing it to another player", { type: "assign", combatant: "Ada", to: "player", seat: OTHER }, [GM]],
  ["taking over a bot", { type: "assign", combatant: "Bot", to: "player" }, [GM]],
  ["setting a condition", { type: "edit", combatant: "Ada", conditions: { dead: true } }, [GM]],
  ["editing one's own along with another's", { type: "edit", combatant: "Ada", also: ["Bram"], harm: 1 }, [GM]],
  ["changing the settings", { type: "settings", joining: "locked" }, [GM]],
  ["resetting", { type: "reset", encounter }, [GM]],
  ["letting a bot choose", { type: "stand-in", combatant: fighter, step }, [GM]],
  ["pausing", { type: "pause", paused: true, encounter }, [GM]],
  ["adding a modifier", { type: "modify", combatant: fighter, damage: 2, step }, [GM]],
  ["giving up a correction", { type: "choose-again", step: corrected }, [GM]],
  ["deleting chat", { type: "delete-chat", entry: 1 }, [GM]],
  ["letting a player in", { type: "admit", seat: OWNER }, [GM]],
  ["renaming a player", { type: "edit-seat", seat: OWNER, name: "Eve" }, [GM]],
  ["removing a player", { type: "remove-seat", seat: OWNER }, [GM]],
  ["issuing a pass", { type: "pass", seat: OWNER, pass: "p".repeat(22) }, [GM]],
  ["ending a loan", { type: "end-loan", seat: OWNER }, [GM]],
  ["replacing the watch link", { type: "replace-watch-link" }, [GM]],
  [
    "choosing for one's own along with another's",
    { type: "choose", combatant: fighter, also: ["Orc"], choice: attack("Bot", POWER), step },
    [],
  ],
  ["claiming", { type: "claim", combatant: "Kay" }, [OWNER, OTHER]],
  ["editing a player's character", { type: "edit", combatant: "Ada", sheet }, [GM, OWNER]],
  ["editing an unclaimed character", { type: "edit", combatant: "Kay", sheet }, [GM]],
  ["removing a player's character", { type: "remove", combatant: "Ada" }, [GM, OWNER]],
  ["changing the options", { type: "configure", options: { pace: "stepwise" } }, [GM]],
  ["starting", { type: "start" }, [GM]],
  ["reinforcing", { type: "reinforce", combatants: ["Ada"], encounter }, [GM]],
  ["choosing for a player", { type: "choose", combatant: fighter, choice: attack("Orc", POWER), step }, [OWNER]],
  ["choosing for an NPC", { type: "choose", combatant: "Orc", choice: attack("Bot", POWER), step }, [GM]],
  ["choosing for a bot", { type: "choose", combatant: "Bot", choice: attack("Orc", POWER), step }, []],
  ["forcing the reveal", { type: "reveal", step }, [GM]],
  ["ending", { type: "end", encounter }, [GM]],
  ["chatting", { type: "chat", text: "Duck!" }, [GM, OWNER, OTHER]],
  ["undoing", { type: "undo" }, [GM]],
  ["healing", { type: "act", action: { do: "heal", target: "Imp", amount: 1 } }, [GM]],
  ["skipping a recovery", { type: "act", action: { do: "recover", target: "Imp" } }, [GM]],
  ["declaring a kill", { type: "act", action: { do: "kill", target: "Imp", by: "Ada" } }, [OWNER]],
  ["stopping a kill", { type: "act", action: { do: "stop-kill", target: "Rat" } }, [GM, OWNER, OTHER]],
  [
    "stopping a kill in a character's name",
    { type: "act", action: { do: "stop-kill", target: "Rat", by: "Ada" } },
    [OWNER],
  ],
  ["joining an offered fight", { type: "join-offer", offer, combatant: "Ada" }, [OWNER]],
  ["calling off an offered fight", { type: "dismiss-offer", offer }, [GM]],
];

describe("who may send what", () => {
  it.each(RIGHTS)("%s is open to its own seats, and refused with a reason to the rest", (_, command, allowed) => {
    for (const seat of [GM, OWNER, OTHER]) {
      const answer = refusalOf(() => busyRoom().table.send(seat, command));
      expect(answer, seat).toMatch(allowed.includes(seat) ? /^accepted$/ : /^forbidden: .+\.$/);
    }
    expect(refusalOf(() => busyRoom().table.send("no seat", command))).toMatch(/^wrong-key/);
  });

  it("is settled above for every command there is", () => {
    const types = commandSchema.options.map(({ shape }) => shape.type.value);
    expect(new Set(RIGHTS.map(([, { type }]) => type))).toEqual(new Set(types));
  });
});

describe("a malformed command", () => {
  it.each([
    [null, "The command"],
    [{ type: "dance" }, "is not a known command"],
    [{ type: "remove" }, "combatant: must be an id"],
    [{ type: "undo", twice: true }, "twice"],
    [{ type: "add", sheet: [] }, "sheet: must be an object"],
    [{ type: "act", action: { do: "heal", target: "Ada", amount: 0 } }, "amount: must be at least 1"],
  ])("such as %j is refused by its fault", (command, reason) => {
    expect(refusalOf(() => lobby({ Ada: {} }).send(GM, command))).toMatch(new RegExp(`^invalid: .*${reason}`));
  });

  it.each(["__proto__", "constructor"])("finds nothing under the id %s", (id) => {
    const { table } = busyRoom();
    expect(refusalOf(() => table.gm("remove", { combatant: id }))).toMatch(/^not-found/);
    expect(refusalOf(() => table.gm("end", { encounter: id }))).toMatch(/^not-found/);
    expect(refusalOf(() => table.gm("dismiss-offer", { offer: id }))).toMatch(/^stale/);
  });
});
