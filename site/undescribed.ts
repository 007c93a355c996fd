import { type ProjectReflection, type Reflection, ReflectionKind } from "typedoc";

const CALLED = ReflectionKind.Function | ReflectionKind.Method | ReflectionKind.Constructor;

/** A callback's parameters are told of in the comment on the callback. */
function isParameter({ kind, parent }: Reflection): boolean {
  return kind === ReflectionKind.Parameter && parent!.parent!.kindOf(CALLED);
}

function isOption({ kind, parent }: Reflection): boolean {
  return kind === ReflectionKind.Property && parent!.name.endsWith("Options");
}

/** The parameters and options whose cell in the reference would be empty. */
export function undescribed(project: ProjectReflection): string[] {
  return Object.values(project.reflections)
    .filter((reflection) => isParameter(reflection) || isOption(reflection))
    .filter(({ comment }) => !comment?.summary.length)
    .map((reflection) => reflection.getFriendlyFullName());
}
