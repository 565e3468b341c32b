// What a planner shows only when it is asked to.
export { Area } from "./area.tsx";
export { MoreActions } from "./more-actions.tsx";
export { SlotTools } from "./slot-tools.tsx";
