export { InputError } from "@games/internal";
