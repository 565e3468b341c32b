export type { Command } from "../room/commands/schema.ts";
export type { EntryView } from "../room/views.ts";
export { Refusal, type RefusalCode } from "../rules/refusal.ts";
export type { Client, Status } from "./client.ts";
export { connect, type Entrance } from "./connect.ts";
export { createRoom, deleteRoom, type CreatedRoom, type NewRoom } from "./http.ts";
export { newKey } from "./keys.ts";
export type { Result } from "./outbox.ts";
export type { CombatantView, FightView, View } from "./view.ts";
