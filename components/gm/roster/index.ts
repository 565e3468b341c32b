export { RosterButton } from "./roster-button.tsx";
