import { useReading } from "../../work/use-answer";
import type { BoardForm } from "./fields";
import { READERS } from "./readers";
import { READ_MATCH } from "./tasks";

export function useMatch({ values }: BoardForm) {
  return useReading(READ_MATCH, READERS.match, { text: values.match });
}
