export { OddsButton } from "./odds-button.tsx";
