import { load, save } from "./storage";

interface Kept {
  readonly view?: string;
  readonly current?: number;
  readonly first?: number;
  readonly linked?: Record<string, number>;
}

/** When links were opened on a page in this tab, which tells a link from a way back. */
export class Visits {
  current: number;
  /** The view that was open last, in this tab or else in any. */
  readonly lastView: unknown;
  private readonly first: number;
  /** By work, the visit in which a link last replaced it. */
  private readonly linked: Record<string, number>;

  constructor(private readonly path: string) {
    const kept = (load("sessionStorage", `visit:${path}`) ?? {}) as Kept;
    this.current = kept.current ?? Date.now();
    this.first = kept.first ?? this.current;
    this.linked = kept.linked ?? {};
    this.lastView = kept.view ?? load("localStorage", `view:${path}`);
  }

  /** Whether a work, as it stands, came from the address of an entry of that visit. */
  continues(visit: number | undefined, work: string): boolean {
    return visit !== undefined && visit >= (this.linked[work] ?? this.first);
  }

  begin(works: Iterable<string>): void {
    this.current = Math.max(Date.now(), this.current + 1);
    for (const work of works) this.linked[work] = this.current;
  }

  /** Where the tab could not store all its work, the address must stand in for it after a reload. */
  store(view: string | undefined, hasAllWork: boolean): void {
    const { current, first, linked } = this;
    save("sessionStorage", `visit:${this.path}`, {
      view,
      ...(hasAllWork && { current, first, linked }),
    });
  }
}
