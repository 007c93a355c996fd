/** The top of the stage: what is asked, and beside it how things stand. */
export function Standing({ children, aside }: { children: string; aside: string }) {
  return (
    <div class="standing">
      <p class="headline">{children}</p>
      <p class="hint">{aside}</p>
    </div>
  );
}
